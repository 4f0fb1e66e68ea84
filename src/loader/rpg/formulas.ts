import type { Pairs } from "../../core/collections.ts";
import type { Expression } from "../../core/expression.ts";
import { capitalised } from "../../core/words.ts";
import type { Formula, Named } from "../../rules/rpg/combat/rulebook.ts";
import { compileExpression } from "../expressions.ts";
import { compileIcon } from "../icons.ts";
import { entries, items, type Written } from "../positions.ts";
import type { Register } from "../register.ts";
import { defaultName } from "../world/rooms.ts";
import { formulaDialect, type Reach } from "./dialects.ts";

type Source = Written<string | number>;

export function compileFormula(register: Register, written: Source, reach?: Reach): Formula;
export function compileFormula(register: Register, written: Source | undefined, reach?: Reach): Formula | undefined;
export function compileFormula(
  register: Register,
  written: Source | undefined,
  reach: Reach = "fighter",
): Formula | undefined {
  return written && compileExpression({ register, dialect: formulaDialect(register, reach) }, written, "number");
}

/** A condition about a fighter. */
export const compileTest = (
  register: Register,
  written: Written<string | boolean> | undefined,
): Expression | undefined =>
  written && compileExpression({ register, dialect: formulaDialect(register, "fighter") }, written, "flag");

export const named = (
  register: Register,
  id: string,
  raw: { name?: string; description?: string; icon?: string },
): Named => ({
  id,
  name: raw.name ?? capitalised(defaultName(id)),
  description: raw.description?.trim(),
  icon: compileIcon(register, raw),
});

/** One id or a list of them, of a kind that has a namespace to itself. */
export const idsOf = (register: Register, written: Written<string | string[]> | undefined, kind: string): string[] =>
  items(written).map((each) => register.referApart(each, kind));

export const byStat = <T, U>(
  register: Register,
  map: Record<string, T> | undefined,
  compile: (written: Written<T>) => U,
): Pairs<U> => entries(map).map(({ key, entry }) => [register.referApart(key, "stat"), compile(entry)]);

export const byItem = (register: Register, map: Record<string, number> | undefined): Pairs<number> =>
  entries(map).map(({ key, entry }) => [register.refer(key, ["item"]) ?? "", entry.value]);

export const plainly = <T>({ value }: Written<T>): T => value;
export const asPairs = <T>(map: Record<string, T> | undefined): Pairs<T> =>
  entries(map).map(({ key, entry }) => [key.value, entry.value]);
