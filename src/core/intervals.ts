import { apply, type Expression, type Operator } from "./expression.ts";

/** The least and the most that a number may be. A flag is 0 or 1. */
export type Span = [least: number, most: number];

const truthSpan = (must: boolean, may: boolean): Span => [Number(must), Number(may)];

function applied(operator: Operator, [a, b]: Span, [c, d]: Span): Span {
  if (a === b && c === d) {
    const exact = Number(apply(operator, a, c));
    return [exact, exact];
  }
  if (operator === "==") return truthSpan(false, a <= d && c <= b);
  if (operator === "!=") return truthSpan(b < c || d < a, true);
  if (operator === "%") return [Math.min(0, c + 1), Math.max(0, d - 1)];
  if (operator === "/" && c <= 0 && d >= 0) return [-Math.max(-a, b), Math.max(-a, b)];
  // The rest only rise or only fall with each side, so their extremes are at the corners.
  const corners = [a, b].flatMap((left) => [c, d].map((right) => Number(apply(operator, left, right))));
  return [Math.min(...corners), Math.max(...corners)];
}

/** Interval arithmetic. `spanOf` answers for each part that is not a number or an operation. */
export function spanOfExpression(expression: Expression, spanOf: (leaf: Expression) => Span): Span {
  if (expression.op === "value") return [Number(expression.value), Number(expression.value)];
  if (expression.op !== "apply") return spanOf(expression);
  return applied(
    expression.operator,
    spanOfExpression(expression.left, spanOf),
    spanOfExpression(expression.right, spanOf),
  );
}
