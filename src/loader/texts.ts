import { type Expression, or } from "../core/expression.ts";
import type { Text, Variant } from "../core/text.ts";
import { ask } from "../rules/world/facts.ts";
import { IT } from "../rules/world/world.ts";
import { compileCondition, compileExpression, type Setting } from "./expressions.ts";
import { field, items, type Written } from "./positions.ts";
import type { RawText } from "./schema/common.ts";

export function compileText(setting: Setting, written: Written<RawText>): Text;
export function compileText(setting: Setting, written: Written<RawText> | undefined): Text | undefined;
export function compileText(setting: Setting, written: Written<RawText> | undefined): Text | undefined {
  if (written === undefined) return undefined;
  const { value, slot } = written;
  if (typeof value === "string") return [{ parts: partsOf(setting, { value, slot }) }];
  return value.map((variant) => ({
    when: compileCondition(setting, field(variant, "if")),
    parts: partsOf(setting, field(variant, "text") as Written<string>),
  }));
}

export const compileHints = (setting: Setting, raw: { hints?: RawText[] }): Text[] | undefined =>
  raw.hints && items<RawText>(field(raw, "hints")).map((hint) => compileText(setting, hint));

/** When a text has anything to say. Undefined means always. */
export const whenSpoken = (text: Text): Expression | undefined =>
  text.every(({ when }) => when) ? or(...text.map(({ when }) => when as Expression)) : undefined;

function partsOf(setting: Setting, { value, slot }: Written<string>): Variant["parts"] {
  return value
    .trim()
    .split(/(\{\{|\}\}|\{[^{}]*\}?)/)
    .flatMap((piece, i): Variant["parts"] => {
      if (i % 2 === 0) return piece === "" ? [] : [piece];
      if (piece === "{{" || piece === "}}") return [piece.charAt(0)];
      const blank = piece.slice(1, -1).trim();
      if (blank === IT && setting.hasIt) return [ask("name", IT)];
      if (piece.endsWith("}") && blank !== "") return [compileExpression(setting, { value: blank, slot })];
      setting.register.fault({ slot }, `"{" starts a variable, as in "{name}". For a brace, write "{{".`);
      return [];
    });
}
