// The deeds that the loader writes itself, where the author has used a shorthand.
import { type Expression, type Value, value } from "../../core/expression.ts";
import type { Text } from "../../core/text.ts";
import type { Deed } from "../../rules/world/deeds.ts";

export const saying = (text: Text | undefined): Deed[] => (text ? [{ kind: "say", text }] : []);

export const assigning = (variable: string, to: Value | Expression): Deed => ({
  kind: "set",
  variable,
  to: typeof to === "object" ? to : value(to),
});

export const provided = (condition: Expression, yes: Deed[], no: Deed[] = []): Deed => ({
  kind: "if",
  condition,
  yes,
  no,
});

/** Runs the first option that holds. */
export const firstOf = (options: [Expression, Deed[]][]): Deed => ({
  kind: "cases",
  options: options.map(([condition, deeds]) => ({ weight: 1, condition, deeds })),
});
