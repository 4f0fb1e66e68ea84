import { greaterEq, lessEq, solve } from "yalps";
import { type Finding, finding, theRule } from "../assist/wording.ts";
import { type Pairs, sum } from "../core/collections.ts";
import { ALWAYS, factsIn, holds } from "../core/expression.ts";
import { listed } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import { tallyOf } from "../rules/rpg/campaign/tallies.ts";
import { errandOf } from "../rules/rpg/campaign/yields.ts";
import type { Deal } from "../rules/rpg/items/dealing.ts";
import { isUnique } from "../rules/rpg/items/items.ts";
import { tradesIn } from "../rules/rpg/outline/trade.ts";
import { ROOM } from "../rules/world/facts.ts";
import type { Origin, Room, Rule, World } from "../rules/world/world.ts";

interface Trade {
  deal: Deal | "choose";
  name: string;
  terms: Pairs<number>;
  origin: Origin;
}

/** Shops always pay less than they charge, so the fault most likely lies in the first of these that a cycle has. */
const SUSPECTS: Trade["deal"][] = ["choose", "craft", "reforge", "dismantle", "buy"];

/**
 * Finds a round of deals that ends with more of something and no less of anything, if there is one.
 * That is a linear programme: how often to do each deal, for the greatest gain with no loss.
 */
export function profitableCycle({ campaign, world }: Game): Finding | undefined {
  if (campaign === undefined) return undefined;
  // A free key is no cycle: nobody is given a second.
  const deals = tradesIn(campaign).filter(({ good }) => !isUnique(good));
  const trades = [
    ...deals.map((trade): Trade => ({ ...trade, name: trade.good.name })),
    ...world.rules.flatMap((rule) => barterIn(rule, world)),
  ];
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
  const steps = listed(cycle.map(({ deal, name }) => `${deal} ${name}`));
  return finding((culprit as Trade).origin, `A player can make something from nothing, again and again: ${steps}.`);
}

/** A rule that only swaps fixed amounts, as often as the hero has what it takes. */
function barterIn(rule: Rule, { rooms }: World): Trade[] {
  const { deeds, when = ALWAYS, once, label, origin } = rule;
  const errands = deeds.filter(({ kind }) => kind !== "say").map(errandOf);
  const terms = errands.flatMap((errand): Pairs<number> => {
    if (errand?.type !== "gain" && errand?.type !== "spend") return [["", Number.NaN]];
    return errand.amounts.map(([what, amount]) => [
      what,
      (amount.op === "value" ? Number(amount.value) : Number.NaN) * (errand.type === "gain" ? 1 : -1),
    ]);
  });
  const spent = terms.flatMap(([what, amount]) => (amount < 0 ? [tallyOf(what)] : []));
  const isPlain =
    terms.every(([, amount]) => !Number.isNaN(amount)) &&
    factsIn(when).every((name) => spent.includes(name) || name === ROOM);
  const suitsTheRich = ({ id }: Room): boolean =>
    holds(when, { read: (name) => (name === ROOM ? id : Number.MAX_SAFE_INTEGER), ask: () => false });
  const name = label ? `"${label}"` : theRule(rule);
  return isPlain && !once && spent.length > 0 && rooms.some(suitsTheRich)
    ? [{ deal: "choose", name, terms: terms.filter(([what]) => what !== "xp"), origin }]
    : [];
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
