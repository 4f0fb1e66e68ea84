import { type Pairs, valueIn, withValue } from "../../core/collections.ts";
import { catalogueOf } from "../campaign/campaign.ts";
import type { CampaignRefusal } from "../campaign/events.ts";
import type { Standing, Venture } from "../campaign/venture.ts";
import { aimOf, cast, isHostile } from "../combat/casting.ts";
import { award } from "../hero/growth.ts";
import { barTo } from "../hero/hero.ts";
import { type Bill, type Good, isPrecious, isUnique, type Recipe, resaleOf } from "./items.ts";

export const DEALS = ["buy", "sell", "craft", "reforge", "dismantle"] as const;
export type Deal = (typeof DEALS)[number];

const paying = ({ needs, gold }: Bill): Pairs<number> =>
  [...needs, ["gold", gold] as [string, number]].map(([id, count]) => [id, -count]);

/** What changes hands in one deal for a good, or undefined if there is no such deal. `check` reads this too. */
export function termsOf(deal: Deal, good: Good, recipe?: Recipe): Pairs<number> | undefined {
  const { id, gear, price } = good;
  if (deal === "buy")
    return [
      ["gold", -price],
      [id, 1],
    ];
  if (deal === "craft") return recipe && [...paying(recipe), [id, recipe.count]];
  if (isPrecious(good)) return undefined;
  if (deal === "sell")
    return [
      [id, -1],
      ["gold", resaleOf(good)],
    ];
  if (deal === "reforge") return gear?.reforge && [[id, -1], ...paying(gear.reforge), [gear.reforge.to, 1]];
  return gear && gear.dismantles.length > 0 ? [[id, -1], ...gear.dismantles] : undefined;
}

export const recipeFor = ({ campaign }: Standing, { id }: Good): Recipe | undefined =>
  campaign.recipes.find(({ makes }) => makes === id);

/** What the shop that is open has for a hero of this level. */
export function stockFor(standing: Standing): Good[] | undefined {
  const { screens, build } = standing.hero;
  const shop = catalogueOf(standing.campaign).shops.get(screens.findLast(({ kind }) => kind === "shop")?.id ?? "");
  return shop?.sells.map((id) => standing.good(id)).filter(({ level }) => level <= build.level);
}

/** Why a deal cannot be done now, if it cannot. */
export function barToDeal(standing: Standing, deal: Deal, good: Good): CampaignRefusal | undefined {
  const recipe = deal === "craft" ? recipeFor(standing, good) : undefined;
  const terms = termsOf(deal, good, recipe);
  const { screens, build } = standing.hero;
  if (deal === "buy" || deal === "sell") {
    const stock = stockFor(standing);
    if (stock === undefined) return "no shop";
    if (deal === "buy" && !stock.includes(good)) return "not offered";
  } else if ((deal !== "craft" || recipe?.needsSmith) && !screens.some(({ kind }) => kind === "smith"))
    return "no smith";
  if (terms === undefined) return isPrecious(good) ? "precious" : "not offered";
  if (isUnique(good) && standing.count(good.id) > 0) return "have one";
  if (recipe && recipe.level > build.level) return "level";
  for (const [id, amount] of terms) {
    if (
      id === "gold"
        ? standing.gold >= -amount
        : (deal === "reforge" && id === good.id ? standing.count(id) : standing.spare(id)) >= -amount
    )
      continue;
    return id === "gold" ? "too poor" : id !== good.id ? "lacking" : standing.count(id) > 0 ? "in use" : "none held";
  }
  return undefined;
}

export function makeDeal(venture: Venture, deal: Deal, good: Good): CampaignRefusal | undefined {
  const bar = barToDeal(venture, deal, good);
  if (bar) return bar;
  const wasWorn = deal === "reforge" && valueIn(venture.hero.build.gear, good.gear?.slot ?? "") === good.id;
  const { hp, mp } = venture.hero;
  award(venture, termsOf(deal, good, recipeFor(venture, good)) ?? []);
  if (!wasWorn) return undefined;
  venture.change({ hp, mp });
  return equip(venture, venture.good(good.gear?.reforge?.to as string));
}

export function sellJunk(venture: Venture): CampaignRefusal | undefined {
  const junk = venture.held().filter(({ kind }) => kind === "junk");
  if (stockFor(venture) === undefined) return "no shop";
  if (junk.length === 0) return "none held";
  const takings = junk.reduce((gold, good) => gold + resaleOf(good) * venture.count(good.id), 0);
  award(venture, [...junk.map(({ id }): [string, number] => [id, -venture.count(id)]), ["gold", takings]]);
  return undefined;
}

export function equip(venture: Venture, good: Good): CampaignRefusal | undefined {
  const { build } = venture.hero;
  if (good.gear === undefined) return "no use";
  if (venture.spare(good.id) === 0 || valueIn(build.gear, good.gear.slot) === good.id)
    return venture.count(good.id) > 0 ? "in use" : "none held";
  const bar = barTo(venture.campaign, build, good);
  if (bar) return bar;
  venture.rebuild({ gear: withValue(build.gear, good.gear.slot, good.id) });
  venture.occasion.tell({ type: "hero", what: "equipped", id: good.id });
  return undefined;
}

export function unequip(venture: Venture, { id }: Good): CampaignRefusal | undefined {
  if (!venture.wears(id)) return "not offered";
  venture.rebuild({ gear: venture.hero.build.gear.filter(([, worn]) => worn !== id) });
  venture.occasion.tell({ type: "hero", what: "unequipped", id });
  return undefined;
}

/** Eats or drinks outside a battle. What would do no good is refused, so that it is not wasted. */
export function consume(venture: Venture, { id, use }: Good): CampaignRefusal | undefined {
  if (venture.count(id) === 0) return "none held";
  if (use === undefined || isHostile(use) || use.actions.some(({ kind }) => kind === "flee")) return "no use";
  const arena = venture.arena(venture.occasion.dice("battle"));
  const before = venture.hero;
  cast(arena, arena.hero, use, aimOf(arena, arena.hero, use, 0));
  arena.hero.state.hp = Math.max(1, arena.hero.state.hp);
  venture.withdraw(arena.hero);
  const { hp, mp, auras } = venture.hero;
  if (
    hp === before.hp &&
    mp === before.mp &&
    auras.every((active) => before.auras.includes(active)) &&
    auras.length === before.auras.length
  )
    return "no use";
  venture.exchange([[id, -1]]);
  for (const event of arena.events) venture.occasion.tell(event);
  return undefined;
}
