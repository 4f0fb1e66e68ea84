import { type Expression, evaluate, holds, type Scope } from "./expression.ts";

/** An author's text: the first variant that holds is shown, with its blanks filled in. */
export type Text = Variant[];

export interface Variant {
  when?: Expression;
  parts: (string | Expression)[];
}

/** Gives "" when no variant holds. */
export function render(text: Text | undefined, scope: Scope): string {
  const variant = text?.find(({ when }) => holds(when, scope));
  let rendered = "";
  for (const part of variant?.parts ?? []) rendered += typeof part === "string" ? part : evaluate(part, scope);
  return rendered;
}
