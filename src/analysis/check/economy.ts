import { greaterEq, lessEq, solve } from "yalps";
import { type Pairs, sum } from "../../core/collections.ts";
import { listed } from "../../core/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { DEALS, type Deal, termsOf } from "../../rules/items/dealing.ts";
import { type Good, isUnique } from "../../rules/items/items.ts";
import type { Origin } from "../../rules/world/world.ts";
import { type Finding, finding } from "./wording.ts";

interface Trade {
  deal: Deal;
  good: Good;
  terms: Pairs<number>;
  origin: Origin;
}

/** Shops always pay less than they charge, so the fault most likely lies in the first of these that a cycle has. */
const SUSPECTS: Deal[] = ["craft", "reforge", "dismantle", "buy"];

/**
 * Finds a round of deals that ends with more of something and no less of anything, if there is one.
 * That is a linear programme: how often to do each deal, for the greatest gain with no loss.
 */
export function profitableCycle(campaign: Campaign): Finding | undefined {
  const trades = tradesIn(campaign);
  const { status, result, variables } = solve({
    direction: "maximize",
    objective: "gain",
    constraints: new Map([
      ["effort", lessEq(1)],
      ...["gold", ...campaign.goods.map(({ id }) => id)].map((id) => [`have ${id}`, greaterEq(0)] as const),
    ]),
    variables: trades.map((trade) => [trade, coefficientsOf(trade)] as const),
  });
  if (status !== "optimal" || result <= 1e-6) return undefined;
  const cycle = inOrder(trades.filter((trade) => variables.some(([used]) => used === trade)));
  const [culprit] = SUSPECTS.flatMap((suspect) => cycle.filter(({ deal }) => deal === suspect));
  const steps = listed(cycle.map(({ deal, good }) => `${deal} ${good.name}`));
  return finding((culprit as Trade).origin, `A player can make something from nothing, again and again: ${steps}.`);
}

function tradesIn({ goods, recipes, shops }: Campaign): Trade[] {
  const stocked = new Set(shops.flatMap(({ sells }) => sells));
  return DEALS.flatMap((deal) =>
    goods.flatMap((good): Trade[] => {
      const recipe = deal === "craft" ? recipes.find(({ makes }) => makes === good.id) : undefined;
      const isPossible = deal === "buy" ? stocked.has(good.id) : deal !== "sell" || shops.length > 0;
      // A free key is no cycle: nobody is given a second.
      const terms = isPossible && !isUnique(good) && termsOf(deal, good, recipe);
      return terms ? [{ deal, good, terms, origin: (recipe ?? good).origin }] : [];
    }),
  );
}

function coefficientsOf({ terms }: Trade): Map<string, number> {
  const net = new Map([
    ["effort", 1],
    ["gain", sum(terms.map(([, amount]) => amount))],
  ]);
  for (const [id, amount] of terms) net.set(`have ${id}`, (net.get(`have ${id}`) ?? 0) + amount);
  return net;
}

/** The order in which a player with some gold would do them: each after those that supply it. */
function inOrder(trades: Trade[]): Trade[] {
  const supplies = (from: Trade, to: Trade): boolean =>
    from !== to &&
    from.terms.some(([id, given]) => id !== "gold" && given > 0 && to.terms.some(([each, n]) => each === id && n < 0));
  const first =
    trades.find((trade) => !trades.some((other) => supplies(other, trade))) ??
    trades.find(({ deal }) => deal !== "sell") ??
    trades[0];
  return first ? [first, ...inOrder(trades.filter((trade) => trade !== first))] : [];
}
