import { unique } from "./collections.ts";

/** Everything that a game can remember is a flag, a whole number or a word. */
export type Value = boolean | number | string;

export type Operator = "==" | "!=" | "<" | "<=" | ">" | ">=" | "+" | "-" | "*" | "/" | "%" | "min" | "max";

/** A condition or formula. A rule set gives `ask` its meaning, and says where facts are kept. */
export type Expression =
  | { op: "value"; value: Value }
  | { op: "fact"; fact: string }
  | { op: "ask"; question: string; about: string[] }
  | { op: "not"; of: Expression }
  | { op: "and" | "or"; of: Expression[] }
  | { op: "apply"; operator: Operator; left: Expression; right: Expression };

export interface Scope {
  read(fact: string): Value;
  ask(question: string, about: string[]): Value;
}

/** The loader has checked the types, so only `==` and `!=` ever see anything but numbers. */
export function apply(operator: Operator, left: Value, right: Value): Value {
  const a = left as number;
  const b = right as number;
  switch (operator) {
    case "+":
      return a + b;
    case "*":
      return a * b;
    case "-":
      return a - b;
    case "==":
      return a === b;
    case "!=":
      return a !== b;
    case "<":
      return a < b;
    case "<=":
      return a <= b;
    case ">":
      return a > b;
    case ">=":
      return a >= b;
    case "/":
      return b === 0 ? 0 : Math.floor(a / b);
    case "%":
      return b === 0 ? 0 : a - b * Math.floor(a / b);
    case "min":
      return Math.min(a, b);
    case "max":
      return Math.max(a, b);
  }
}

export function evaluate(expression: Expression, scope: Scope): Value {
  switch (expression.op) {
    case "value":
      return expression.value;
    case "fact":
      return scope.read(expression.fact);
    case "ask":
      return scope.ask(expression.question, expression.about);
    case "not":
      return !evaluate(expression.of, scope);
    case "and":
      for (const part of expression.of) if (!evaluate(part, scope)) return false;
      return true;
    case "or":
      for (const part of expression.of) if (evaluate(part, scope)) return true;
      return false;
    case "apply":
      return apply(expression.operator, evaluate(expression.left, scope), evaluate(expression.right, scope));
  }
}

export const holds = (condition: Expression | undefined, scope: Scope): boolean =>
  condition === undefined || evaluate(condition, scope) === true;

export const value = (value: Value): Expression => ({ op: "value", value });
export const fact = (fact: string): Expression => ({ op: "fact", fact });
export const not = (of: Expression): Expression => ({ op: "not", of });
export const and = (...parts: Expression[]): Expression => ({
  op: "and",
  of: parts.flatMap((part) => (part.op === "and" ? part.of : part)).filter((part) => part !== ALWAYS),
});
export const or = (...of: Expression[]): Expression => ({ op: "or", of });
export const operation = (left: Expression, operator: Operator, right: Expression): Expression => ({
  op: "apply",
  operator,
  left,
  right,
});
export const ALWAYS = value(true);

/** The facts and questions in an expression. */
export function leavesOf(expression: Expression): Expression[] {
  if (expression.op === "apply") return [...leavesOf(expression.left), ...leavesOf(expression.right)];
  if ("of" in expression) return [expression.of].flat().flatMap(leavesOf);
  return expression.op === "value" ? [] : [expression];
}

export const factsIn = (expression: Expression): string[] =>
  unique(leavesOf(expression).flatMap((leaf) => (leaf.op === "fact" ? [leaf.fact] : [])));
