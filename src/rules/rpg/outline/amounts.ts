import { unique } from "../../../core/collections.ts";
import { type Expression, evaluate, fact, leavesOf, operation, value } from "../../../core/expression.ts";
import { type Span, spanOfExpression } from "../../../core/intervals.ts";
import { type Effect, oneOf } from "../../world/effects.ts";
import { UNSURE } from "../../world/outline.ts";
import type { Campaign } from "../campaign/campaign.ts";
import { countFact, PLENTY, tallyOf } from "../campaign/tallies.ts";
import { isUnique } from "../items/items.ts";

/** All the experience that the hero has ever had. */
export const EXPERIENCE = "(experience)";
/** Dice with more outcomes than this are followed only at their least and their most. */
const FEW_OUTCOMES = 6;

type Question = Expression & { op: "ask" };
const rollsOf = ({ about: [count, sides] }: Question): Span => [Number(count), Number(count) * Number(sides)];

/** The least and the most that an amount can come to, for a fighter whose level is in a span. */
export function spanOfAmount(formula: Expression, levels: Span): Span {
  const spanOf = (leaf: Expression): Span => {
    if (leaf.op === "ask" && leaf.question === "dice") return rollsOf(leaf);
    return leaf.op === "ask" && leaf.question === "level" ? levels : [0, PLENTY];
  };
  return spanOfExpression(formula, spanOf).map((end) => Math.max(0, Math.min(PLENTY, end))) as Span;
}

/** Each amount that can be rolled, in order, if nothing but one roll of dice decides it. */
function outcomesOf(formula: Expression, [level, highest]: Span): number[] | undefined {
  const unknowns = leavesOf(formula).filter(
    (leaf) => !(leaf.op === "ask" && leaf.question === "level" && level === highest),
  );
  const [dice, another] = unknowns;
  if (another || dice?.op !== "ask" || dice.question !== "dice") return undefined;
  const [least, most] = rollsOf(dice);
  const amountFor = (roll: number): number =>
    Number(evaluate(formula, { read: () => 0, ask: (question) => (question === "dice" ? roll : level) }));
  return unique(Array.from({ length: most - least + 1 }, (_, extra) => Math.max(0, amountFor(least + extra)))).sort(
    (a, b) => a - b,
  );
}

/** Writes changes to gold, goods, kills and experience as effects. It leaves out the tallies that nothing depends on. */
export class Ledger {
  private readonly uniques: Set<string>;

  constructor(
    { goods }: Campaign,
    readonly followed: Set<string>,
  ) {
    this.uniques = new Set(goods.filter(isUnique).map(({ id }) => countFact(id)));
  }

  /** Adds some amount in a span, which nobody can choose. */
  add(tally: string, least: number, most = least): Effect[] {
    if (!this.followed.has(tally) || (least === 0 && most === 0)) return [];
    const plus = (amount: number): Expression => {
      const sum = operation(fact(tally), amount < 0 ? "-" : "+", value(Math.abs(amount)));
      return this.uniques.has(tally) ? operation(sum, "min", value(1)) : sum;
    };
    return [
      least === most
        ? { kind: "set", fact: tally, to: plus(least) }
        : { kind: "range", fact: tally, least: plus(least), most: plus(most) },
    ];
  }

  /** Gives, or with a sign of -1 takes, an amount of `xp`, `gold` or an item. */
  award(what: string, formula: Expression, levels: Span, sign: 1 | -1 = 1): Effect[] {
    const tally = what === "xp" ? EXPERIENCE : tallyOf(what);
    if (!this.followed.has(tally) || (what === "xp" && sign < 0)) return [];
    const [least, most] = spanOfAmount(formula, levels);
    const anything = sign > 0 ? this.add(tally, least, most) : this.add(tally, -most, -least);
    const outcomes = outcomesOf(formula, levels);
    if (outcomes === undefined) return anything;
    const exactly = (amount: number | undefined): Effect[] => this.add(tally, sign * (amount as number));
    if (outcomes.length <= FEW_OUTCOMES) return [oneOf(...outcomes.toReversed().map(exactly))];
    return [oneOf(exactly(outcomes.at(-1)), exactly(outcomes[0]), [UNSURE, ...anything])];
  }
}
