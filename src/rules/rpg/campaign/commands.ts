import { errandsIn } from "../../world/deeds.ts";
import type { Action } from "../../world/world.ts";
import { award, learn, reallocate, spend, spendAll } from "../hero/growth.ts";
import { type Screen, spellsOnOffer } from "../hero/hero.ts";
import { become, christen, setOut } from "../hero/making.ts";
import { consume, DEALS, equip, makeDeal, sellJunk, stockFor, unequip } from "../items/dealing.ts";
import { type CampaignErrand, catalogueOf } from "./campaign.ts";
import type { CampaignRefusal } from "./events.ts";
import { beginFight } from "./fights.ts";
import type { HeroContext, HeroTurn } from "./hero-context.ts";

/** The question that must be answered before play can go on, if there is one. */
export function questionFor({
  campaign,
  hero,
  battle,
}: HeroContext): Exclude<HeroContext["hero"]["making"], "done"> | "spell" | undefined {
  if (hero.making !== "done") return hero.making;
  return !battle && spellsOnOffer(campaign, hero.build).length > 0 ? "spell" : undefined;
}

const ANSWERS = {
  name: ["name"],
  race: ["become"],
  class: ["become"],
  trade: ["become"],
  spell: ["learn"],
  points: ["spend", "spend_all", "reallocate", "back"],
};
const PAGES = ["map", "pack", "sheet", "journal", "bestiary", "everything"] as const;
const OPENED_BY_PLAYER = ["pack", "points", "recipes", "settings", "sell"] as const;

/** These only show something, so they work at any time. */
export function show(rpg: HeroTurn, { verb, word }: Action): boolean {
  const page = verb === "show" ? PAGES.find((each) => each === word) : undefined;
  if (page) rpg.host.tell({ type: "hero", what: "shown", page });
  return page !== undefined;
}

/** Plays one of the hero's commands outside a battle. Only trying a tool takes a turn, as a round does. */
export function manage(rpg: HeroTurn, { verb, things, word = "" }: Action): CampaignRefusal | "round" | undefined {
  const { hero, campaign, host } = rpg;
  const question = questionFor(rpg);
  if (question && !ANSWERS[question].includes(verb)) return "not offered";
  const [id = ""] = things;
  switch (verb) {
    case "name":
      return christen(rpg, word);
    case "become":
      return become(rpg, id);
    case "learn":
      return learn(rpg, id);
    case "spend": {
      const counts = word.split(" ");
      return spend(
        rpg,
        things.map((stat, i) => [stat, Number(counts[i])]),
      );
    }
    case "spend_all":
      return spendAll(rpg, word === "random");
    case "reallocate":
      return reallocate(rpg);
    case "sell_junk":
      return sellJunk(rpg);
    case "open": {
      const kind = OPENED_BY_PLAYER.find((each) => each === word);
      if (kind === undefined || (kind === "sell" && !stockFor(rpg))) return kind ? "no shop" : "not offered";
      return open(rpg, {
        kind,
        id: kind === "sell" ? hero.screens.findLast((each) => each.kind === "shop")?.id : undefined,
      });
    }
    case "back":
      if (question === "points") return setOut(rpg);
      rpg.change({ screens: hero.screens.slice(0, -1) });
      return hero.screens.length > 0 ? undefined : "not offered";
    case "adjust":
      rpg.change(word === "tips" ? { told: [] } : { isBrief: word === "brief" });
      host.tell({ type: "hero", what: "adjusted" });
      return undefined;
  }
  const good = catalogueOf(campaign).goods.get(id);
  const deal = DEALS.find((each) => each === verb);
  if (good === undefined) return "not offered";
  if (deal) return makeDeal(rpg, deal, good);
  if (verb === "try") return tryTool(rpg, id) ?? "round";
  if (verb === "consume") return consume(rpg, good);
  if (verb === "equip") return equip(rpg, good);
  return verb === "unequip" ? unequip(rpg, good) : "not offered";
}

function open(rpg: HeroTurn, screen: Screen): undefined {
  rpg.change({ screens: [...rpg.hero.screens.filter(({ kind }) => kind !== screen.kind), screen] });
}

function tryTool(rpg: HeroTurn, item: string): CampaignRefusal | undefined {
  const { hero, adventurer, host } = rpg;
  const errand = errandsIn(adventurer.atlas.world).get(hero.screens.findLast(({ kind }) => kind === "use")?.id ?? "")
    ?.errand as CampaignErrand | undefined;
  if (errand?.type !== "use") return "not offered";
  if (rpg.count(item) === 0) return "none held";
  if (item === errand.item) {
    rpg.change({ screens: [] });
    host.succeed(errand.id);
  } else
    host.tell(errand.wrong ? { type: "said", text: host.print(errand.wrong) } : { type: "hero", what: "wrong tool" });
  return undefined;
}

/** Does what a rule of the world has asked for. */
export function runErrand(rpg: HeroTurn, errand: CampaignErrand): void {
  const { host } = rpg;
  switch (errand.type) {
    case "fight":
      beginFight(rpg, errand);
      break;
    case "gain":
    case "spend": {
      const { hero } = rpg.arena(host.dice("loot"));
      award(
        rpg,
        errand.amounts.map(([what, formula]) => [
          what,
          Math.max(0, hero.work(formula)) * (errand.type === "gain" ? 1 : -1),
        ]),
      );
      break;
    }
    case "rest":
      rpg.refill(errand.percent);
      host.tell({ type: "hero", what: "rested" });
      break;
    case "notice":
      if (errand.quest) host.tell({ type: "hero", what: "accepted", id: errand.quest });
      rpg.tip(errand.situation);
      break;
    case "use":
      open(rpg, { kind: "use", id: errand.id });
      break;
    default:
      open(rpg, { kind: errand.type, id: errand.type === "shop" ? errand.shop : undefined });
      if (errand.type === "shop") host.tell({ type: "hero", what: "greeted", id: errand.shop });
      rpg.tip(errand.type);
  }
}
