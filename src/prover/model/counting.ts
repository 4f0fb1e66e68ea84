import type { Expression } from "../../core/expression.ts";
import { holds as holdsIn, leavesOf } from "../../core/expression.ts";
import { FALSE, type Formula, type Formulas, TRUE } from "./formula.ts";

export type Count = Expression & { op: "ask"; question: "count" };

export const isCount = (expression: Expression): expression is Count =>
  expression.op === "ask" && expression.question === "count";

/** A formula is walked as a tree, which has a branch for each way to choose so many of the things. */
const MOST_WAYS = 300;

const waysToChoose = (count: number, from: number): number =>
  count <= 0 ? 1 : (waysToChoose(count - 1, from) * (from - count + 1)) / count;

/**
 * A comparison of one count with constants, as a formula on the things themselves. Unlike a total, it lets relaxed
 * reachability see that one coin is not two. Undefined if it is not of that form, or would be too large.
 */
export function spelledOut(
  formulas: Formulas,
  comparison: Expression,
  partsOf: (count: Count) => Formula[],
): Formula | undefined {
  const [count, another] = leavesOf(comparison);
  if (count === undefined || another || !isCount(count)) return undefined;
  const parts = partsOf(count).filter((part) => part !== FALSE);
  const holdsFor = (number: number): boolean => holdsIn(comparison, { read: () => 0, ask: () => number });
  const turns = parts.flatMap((_, below) => (holdsFor(below) === holdsFor(below + 1) ? [] : below + 1));
  if (turns.some((least) => waysToChoose(least, parts.length) > MOST_WAYS)) return undefined;
  const atLeast = (least: number, from = 0): Formula => {
    if (least === 0 || least > parts.length - from) return least === 0 ? TRUE : FALSE;
    return formulas.or([
      formulas.and([parts[from] as Formula, atLeast(least - 1, from + 1)]),
      atLeast(least, from + 1),
    ]);
  };
  const starts = [0, ...turns];
  return formulas.or(
    starts.map((least, at) => {
      const next = starts[at + 1];
      return holdsFor(least) ? formulas.and([atLeast(least), next ? formulas.not(atLeast(next)) : TRUE]) : FALSE;
    }),
  );
}
