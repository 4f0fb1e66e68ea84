import { known, type Pairs, withValue } from "../../../core/collections.ts";
import { printable } from "../../../core/words.ts";
import { look } from "../../world/perform.ts";
import { type Campaign, catalogueOf, type HeroOrigin, ORIGINS } from "../campaign/campaign.ts";
import type { CampaignRefusal } from "../campaign/events.ts";
import type { HeroTurn } from "../campaign/hero-context.ts";
import { HERO_NAME } from "../campaign/tallies.ts";
import { freePoints } from "./growth.ts";
import { type Build, barTo, originsOf } from "./hero.ts";

export const LONGEST_NAME = 30;

export function christen(rpg: HeroTurn, typed: string): CampaignRefusal | undefined {
  const name = printable(typed).replace(/\s+/g, " ").trim();
  if (rpg.hero.making !== "name" || name === "" || [...name].length > LONGEST_NAME) return "not offered";
  rpg.adventurer.write(HERO_NAME, name);
  askNext(rpg, 0);
  return undefined;
}

export function become(rpg: HeroTurn, id: string): CampaignRefusal | undefined {
  const { making } = rpg.hero;
  const origin = rpg.campaign.origins.find((each) => each.kind === making && each.id === id);
  if (origin === undefined) return "not offered";
  adopt(rpg, origin);
  rpg.host.tell({ type: "hero", what: "became", id: `${origin.kind} ${id}` });
  askNext(rpg, ORIGINS.indexOf(origin.kind) + 1);
  return undefined;
}

function adopt(rpg: HeroTurn, { kind, id }: HeroOrigin): void {
  rpg.rebuild({ origins: withValue(rpg.hero.build.origins, kind, id) });
}

/** Moves on to the next question that has more than one answer. */
function askNext(rpg: HeroTurn, from: number): void {
  const { campaign } = rpg;
  for (const kind of ORIGINS.slice(from)) {
    const [only, another] = catalogueOf(campaign).origins.get(kind) ?? [];
    if (another) {
      rpg.change({ making: kind });
      return;
    }
    if (only) adopt(rpg, only);
  }
  outfit(rpg);
  rpg.change({ making: "points" });
  if (freePoints(campaign, rpg.hero.build) === 0) setOut(rpg);
}

/** What a new hero is given. A class may list a weapon for each race, and the first that suits is the one given. */
export function kitOf(campaign: Campaign, build: Build): Pairs<number> {
  const slots = new Set<string>();
  return [campaign, ...originsOf(campaign, build)]
    .flatMap(({ items }) => items)
    .filter(([id]) => {
      const good = known(catalogueOf(campaign).goods, id);
      return !good.gear || (!barTo(campaign, build, good) && slots.size < slots.add(good.gear.slot).size);
    });
}

function outfit(rpg: HeroTurn): void {
  for (const [id, count] of kitOf(rpg.campaign, rpg.hero.build)) {
    const { gear } = rpg.good(id);
    rpg.exchange([[id, count]]);
    if (gear) rpg.rebuild({ gear: withValue(rpg.hero.build.gear, gear.slot, id) });
  }
}

export function setOut(rpg: HeroTurn): undefined {
  const { campaign, host } = rpg;
  rpg.change({ making: "done" });
  rpg.refill(100);
  host.tell({ type: "said", text: host.print(campaign.story) });
  look(host, true);
}
