import { render } from "../../core/text.ts";
import { award, learn, reallocate, spend, spendAll } from "../hero/growth.ts";
import { type Screen, spellsOnOffer } from "../hero/hero.ts";
import { become, christen, setOut } from "../hero/making.ts";
import { consume, DEALS, equip, makeDeal, sellJunk, stockFor, unequip } from "../items/dealing.ts";
import { errandsIn } from "../world/deeds.ts";
import type { Action } from "../world/world.ts";
import { type CampaignErrand, catalogueOf } from "./campaign.ts";
import type { CampaignRefusal } from "./events.ts";
import { beginFight } from "./fights.ts";
import type { Standing, Venture } from "./venture.ts";

/** The question that must be answered before play can go on, if there is one. */
export function questionFor({
  campaign,
  hero,
  battle,
}: Standing): Exclude<Standing["hero"]["making"], "done"> | "spell" | undefined {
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
const PAGES = ["sheet", "journal", "bestiary", "everything"] as const;
const OPENED_BY_PLAYER = ["pack", "points", "recipes", "settings", "sell"] as const;

/** These only show something, so they work at any time. */
export function show(venture: Venture, { verb, word }: Action): boolean {
  const page = verb === "show" ? PAGES.find((each) => each === word) : undefined;
  if (page) venture.occasion.tell({ type: "hero", what: "shown", page });
  return page !== undefined;
}

/** Plays one of the hero's commands outside a battle. Only trying a tool takes a turn, as a round does. */
export function manage(venture: Venture, { verb, things, word = "" }: Action): CampaignRefusal | "round" | undefined {
  const { hero, campaign, occasion } = venture;
  const question = questionFor(venture);
  if (question && !ANSWERS[question].includes(verb)) return "not offered";
  const [id = ""] = things;
  switch (verb) {
    case "name":
      return christen(venture, word);
    case "become":
      return become(venture, id);
    case "learn":
      return learn(venture, id);
    case "spend": {
      const counts = word.split(" ");
      return spend(
        venture,
        things.map((stat, i) => [stat, Number(counts[i])]),
      );
    }
    case "spend_all":
      return spendAll(venture, word === "random");
    case "reallocate":
      return reallocate(venture);
    case "sell_junk":
      return sellJunk(venture);
    case "open": {
      const kind = OPENED_BY_PLAYER.find((each) => each === word);
      if (kind === undefined || (kind === "sell" && !stockFor(venture))) return kind ? "no shop" : "not offered";
      return open(venture, {
        kind,
        id: kind === "sell" ? hero.screens.findLast((each) => each.kind === "shop")?.id : undefined,
      });
    }
    case "back":
      if (question === "points") return setOut(venture);
      venture.change({ screens: hero.screens.slice(0, -1) });
      return hero.screens.length > 0 ? undefined : "not offered";
    case "adjust":
      venture.change(word === "tips" ? { told: [] } : { isBrief: word === "brief" });
      occasion.tell({ type: "hero", what: "adjusted" });
      return undefined;
  }
  const good = catalogueOf(campaign).goods.get(id);
  const deal = DEALS.find((each) => each === verb);
  if (good === undefined) return "not offered";
  if (deal) return makeDeal(venture, deal, good);
  if (verb === "try") return tryTool(venture, id) ?? "round";
  return verb === "equip"
    ? equip(venture, good)
    : verb === "unequip"
      ? unequip(venture, good)
      : verb === "consume"
        ? consume(venture, good)
        : "not offered";
}

function open(venture: Venture, screen: Screen): undefined {
  venture.change({ screens: [...venture.hero.screens.filter(({ kind }) => kind !== screen.kind), screen] });
}

function tryTool(venture: Venture, item: string): CampaignRefusal | undefined {
  const { hero, adventurer, occasion } = venture;
  const errand = errandsIn(adventurer.atlas.world).get(hero.screens.findLast(({ kind }) => kind === "use")?.id ?? "")
    ?.errand as CampaignErrand | undefined;
  if (errand?.type !== "use") return "not offered";
  if (venture.count(item) === 0) return "none held";
  if (item === errand.item) {
    venture.change({ screens: [] });
    occasion.succeed(errand.id);
  } else
    occasion.tell(
      errand.wrong ? { type: "said", text: render(errand.wrong, adventurer) } : { type: "hero", what: "wrong tool" },
    );
  return undefined;
}

/** Does what a rule of the world has asked for. */
export function runErrand(venture: Venture, errand: CampaignErrand): void {
  const { occasion } = venture;
  switch (errand.type) {
    case "fight":
      beginFight(venture, errand);
      break;
    case "gain":
    case "spend": {
      const { hero } = venture.arena(occasion.dice("loot"));
      award(
        venture,
        errand.amounts.map(([what, formula]) => [
          what,
          Math.max(0, hero.work(formula)) * (errand.type === "gain" ? 1 : -1),
        ]),
      );
      break;
    }
    case "rest":
      venture.refill(errand.percent);
      occasion.tell({ type: "hero", what: "rested" });
      break;
    case "notice":
      if (errand.quest) occasion.tell({ type: "hero", what: "accepted", id: errand.quest });
      venture.tip(errand.situation);
      break;
    case "use":
      open(venture, { kind: "use", id: errand.id });
      break;
    default:
      open(venture, { kind: errand.type, id: errand.type === "shop" ? errand.shop : undefined });
      if (errand.type === "shop") occasion.tell({ type: "hero", what: "greeted", id: errand.shop });
      venture.tip(errand.type);
  }
}
