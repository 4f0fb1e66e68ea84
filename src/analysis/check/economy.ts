import { greaterEq, lessEq, solve } from "yalps";
import type { Pairs } from "../../core/collections.ts";
import { listed } from "../../core/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { DEALS, termsOf } from "../../rules/items/dealing.ts";

/**
 * Describes a round of deals that ends with more of something and no less of anything, if there is one.
 * That is a linear programme: how often to do each deal, for the greatest gain with no loss.
 */
export function profitableCycle({ goods, recipes, shops }: Campaign): string | undefined {
  const stocked = new Set(shops.flatMap(({ sells }) => sells));
  const deals = goods.flatMap((good) =>
    DEALS.flatMap((deal): [string, Pairs<number>][] => {
      const isPossible = deal === "buy" ? stocked.has(good.id) : deal !== "sell" || shops.length > 0;
      const terms =
        isPossible &&
        termsOf(
          deal,
          good,
          recipes.find(({ makes }) => makes === good.id),
        );
      return terms ? [[`${deal} ${good.name}`, terms]] : [];
    }),
  );
  const netOf = (terms: Pairs<number>): Map<string, number> =>
    terms.reduce(
      (net, [id, amount]) => net.set(`have ${id}`, (net.get(`have ${id}`) ?? 0) + amount),
      new Map<string, number>(),
    );
  const { status, result, variables } = solve({
    direction: "maximize",
    objective: "gain",
    constraints: new Map([
      ["effort", lessEq(1)],
      ...["gold", ...goods.map(({ id }) => id)].map((id) => [`have ${id}`, greaterEq(0)] as const),
    ]),
    variables: deals.map(
      ([name, terms]) =>
        [
          name,
          netOf(terms)
            .set("effort", 1)
            .set(
              "gain",
              terms.reduce((sum, [, amount]) => sum + amount, 0),
            ),
        ] as const,
    ),
  });
  return status === "optimal" && result > 1e-6
    ? `A player can make something from nothing, again and again: ${listed(variables.map(([name]) => name))}.`
    : undefined;
}
