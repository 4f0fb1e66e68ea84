import type { Pairs } from "../../../core/collections.ts";
import { ALWAYS, and, type Expression, fact, factsIn, not, operation, or, value } from "../../../core/expression.ts";
import { type OutlinedMove, requiring, UNSURE } from "../../world/outline.ts";
import type { Origin } from "../../world/world.ts";
import type { Campaign } from "../campaign/campaign.ts";
import { atLeast, countFact, LEVEL, tallyOf } from "../campaign/tallies.ts";
import { DEALS, type Deal, gainsByReforging, termsOf } from "../items/dealing.ts";
import { type Good, isUnique } from "../items/items.ts";
import type { Ledger } from "./amounts.ts";
import { heroMove } from "./move.ts";

/** Which shop is open, and whether a smith is. */
export const SHOP = "(shop)";
export const SMITH = "(smith)";

/** One deal that a game allows. */
export interface Trade {
  deal: Deal;
  good: Good;
  terms: Pairs<number>;
  level: number;
  /** Holds where it can be made. */
  place: Expression;
  origin: Origin;
}

export function tradesIn(campaign: Campaign): Trade[] {
  const { goods, recipes, shops } = campaign;
  const tradeOf = (deal: Deal, good: Good): Trade[] => {
    const recipe = deal === "craft" ? recipes.find(({ makes }) => makes === good.id) : undefined;
    const terms = termsOf(deal, good, recipe);
    const dealers = shops.filter(({ sells }) => deal === "sell" || sells.includes(good.id));
    const isAtShop = deal === "buy" || deal === "sell";
    if (!terms || (isAtShop && dealers.length === 0) || (deal === "reforge" && !gainsByReforging(campaign, good)))
      return [];
    const workshop = recipe?.needsSmith === false ? ALWAYS : fact(SMITH);
    const place = isAtShop ? or(...dealers.map(({ id }) => operation(fact(SHOP), "==", value(id)))) : workshop;
    return [
      {
        deal,
        good,
        terms,
        place,
        level: deal === "buy" ? good.level : (recipe?.level ?? 1),
        origin: (recipe ?? good).origin,
      },
    ];
  };
  return DEALS.flatMap((deal) => goods.flatMap((good) => tradeOf(deal, good)));
}

/** The tallies that a deal asks about. */
export const needsOf = ({ terms, good, level }: Trade): string[] => [
  ...terms.filter(([, amount]) => amount < 0).map(([id]) => tallyOf(id)),
  ...(isUnique(good) ? [countFact(good.id)] : []),
  ...(level > 1 ? [LEVEL] : []),
];

/** A deal that needs something which is not followed may or may not be possible. */
export function dealing(ledger: Ledger, trade: Trade, isFree: Expression): OutlinedMove {
  const { deal, good, terms, level, place, origin } = trade;
  const needs = [
    ...terms.filter(([, amount]) => amount < 0).map(([id, amount]) => atLeast(tallyOf(id), -amount)),
    ...(isUnique(good) ? [not(atLeast(countFact(good.id), 1))] : []),
    ...(level > 1 ? [atLeast(LEVEL, level)] : []),
  ];
  const known = needs.filter((need) => factsIn(need).every((tally) => ledger.followed.has(tally)));
  const changes = terms.flatMap(([id, amount]) => ledger.add(tallyOf(id), amount));
  return {
    ...heroMove(
      deal,
      [good.id],
      [requiring(and(place, isFree, ...known)), ...(known.length < needs.length ? [UNSURE] : []), ...changes],
    ),
    origin,
  };
}

/** Whether eating or drinking is accepted depends on the hero's health, which is not followed. */
export const consuming = (ledger: Ledger, { id, origin }: Good): OutlinedMove => ({
  ...heroMove("consume", [id], [requiring(atLeast(countFact(id), 1)), UNSURE, ...ledger.add(countFact(id), -1)]),
  origin,
});
