import { valueIn, withValue } from "../../core/collections.ts";
import { render } from "../../core/text.ts";
import { printable } from "../../core/words.ts";
import { catalogueOf, type HeroOrigin, ORIGINS } from "../campaign/campaign.ts";
import type { CampaignRefusal } from "../campaign/events.ts";
import { HERO_NAME } from "../campaign/tallies.ts";
import type { Venture } from "../campaign/venture.ts";
import { sceneOf } from "../world/scene.ts";
import { freePoints } from "./growth.ts";
import { barTo, originsOf } from "./hero.ts";

export const LONGEST_NAME = 30;

export function christen(venture: Venture, typed: string): CampaignRefusal | undefined {
  const name = printable(typed).replace(/\s+/g, " ").trim();
  if (venture.hero.making !== "name" || name === "" || [...name].length > LONGEST_NAME) return "not offered";
  venture.adventurer.write(HERO_NAME, name);
  askNext(venture, 0);
  return undefined;
}

export function become(venture: Venture, id: string): CampaignRefusal | undefined {
  const { making } = venture.hero;
  const origin = venture.campaign.origins.find((each) => each.kind === making && each.id === id);
  if (origin === undefined) return "not offered";
  adopt(venture, origin);
  venture.occasion.tell({ type: "hero", what: "became", id: `${origin.kind} ${id}` });
  askNext(venture, ORIGINS.indexOf(origin.kind) + 1);
  return undefined;
}

function adopt(venture: Venture, { kind, id }: HeroOrigin): void {
  venture.rebuild({ origins: withValue(venture.hero.build.origins, kind, id) });
}

/** Moves on to the next question that has more than one answer. */
function askNext(venture: Venture, from: number): void {
  const { campaign } = venture;
  for (const kind of ORIGINS.slice(from)) {
    const [only, another] = catalogueOf(campaign).origins.get(kind) ?? [];
    if (another) {
      venture.change({ making: kind });
      return;
    }
    if (only) adopt(venture, only);
  }
  outfit(venture);
  venture.change({ making: "points" });
  if (freePoints(campaign, venture.hero.build) === 0) setOut(venture);
}

function outfit(venture: Venture): void {
  const { campaign } = venture;
  for (const [id, count] of [campaign, ...originsOf(campaign, venture.hero.build)].flatMap(({ items }) => items)) {
    const good = venture.good(id);
    const { build } = venture.hero;
    // A class may list a weapon for each race. The first that suits is the one given.
    if (good.gear && (barTo(campaign, build, good) || valueIn(build.gear, good.gear.slot))) continue;
    venture.exchange([[id, count]]);
    if (good.gear) venture.rebuild({ gear: withValue(build.gear, good.gear.slot, id) });
  }
}

export function setOut(venture: Venture): undefined {
  const { campaign, adventurer, occasion } = venture;
  venture.change({ making: "done" });
  venture.refill(100);
  occasion.tell({ type: "said", text: render(campaign.story, adventurer) });
  occasion.tell({ type: "looked", scene: sceneOf(adventurer), isNew: true });
}
