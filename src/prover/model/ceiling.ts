import { sum, unique } from "../../core/collections.ts";
import { type Expression, factsIn } from "../../core/expression.ts";

/** A counter with no more values than this is followed exactly. */
const ALWAYS_EXACT = 200;
/** How far a counter is followed when its sums give no better idea, and the most that spending adds to that. */
const FAR = 1000;
const FARTHEST = 200_000;

/** The numbers in an expression, leaving out those that only keep a counter within its range. */
function numbersIn(expression: Expression): number[] {
  if (expression.op === "value") return [Math.abs(Number(expression.value))];
  if (expression.op !== "apply") return [];
  const { left, operator, right } = expression;
  return operator === "min" || operator === "max" ? numbersIn(left) : [...numbersIn(left), ...numbersIn(right)];
}

function operatorsIn(expression: Expression): string {
  if (expression.op === "value") return Number(expression.value) < 0 ? "-" : "";
  return expression.op === "apply"
    ? operatorsIn(expression.left) + expression.operator + operatorsIn(expression.right)
    : "";
}

/**
 * The value of a counter that will stand for itself and all above. Any choice is sound. This one is past all that the counter
 * is compared with, and for one that can go down, past all that it could be spent on.
 */
export function ceilingOf(start: number, max: number, comparisons: Expression[], writes: Expression[]): number {
  if (max <= ALWAYS_EXACT) return max;
  const all = [...comparisons, ...writes];
  const isPlain = all.every((each) => factsIn(each).length <= 1 && !/[*/%]/.test(operatorsIn(each)));
  const asked = Math.max(isPlain ? 0 : FAR, ...comparisons.flatMap(numbersIn));
  const falls = writes.some((each) => operatorsIn(each).includes("-"));
  const given = writes.filter((each) => factsIn(each).length === 0).flatMap(numbersIn);
  const slack = Math.max(start, ...given, asked) + Math.min(FAR, sum(unique(writes.flatMap(numbersIn))));
  return Math.min(max, FARTHEST, (falls ? slack : asked) + 1);
}
