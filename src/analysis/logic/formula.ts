import { derived } from "../../core/collections.ts";

interface Node {
  id: number;
  /** For each variable that is mentioned, the bit of its number modulo 32: a quick way to see that one is not. */
  mentions: number;
  negation: Formula | undefined;
}

/** Variable number `variable` has one of `values`, or with `negated`, none of them. */
export interface Atom extends Node {
  of: undefined;
  variable: number;
  values: number[];
  negated: boolean;
}

/** At least `count` of the parts hold. All of them is "and", and one is "or". */
export interface Threshold extends Node {
  of: Formula[];
  count: number;
}

/** A condition on finite variables. Equal formulas are one object, and negation is found only in atoms. */
export type Formula = Atom | Threshold;

/** The value of each variable, by number. An `UNKNOWN` one satisfies no atom, so what holds would hold whatever it is. */
export type Valuation = Int32Array;
export const UNKNOWN = -1;

export const TRUE: Formula = { id: 0, mentions: 0, negation: undefined, of: [], count: 0 };
export const FALSE: Formula = { id: 1, mentions: 0, negation: TRUE, of: [], count: 1 };
TRUE.negation = FALSE;

export const admits = (atom: Atom, value: number): boolean => atom.values.includes(value) !== atom.negated;

export function holdsIn(formula: Formula, valuation: Valuation): boolean {
  if (formula.of === undefined) {
    const value = valuation[formula.variable] as number;
    return value !== UNKNOWN && admits(formula, value);
  }
  let needed = formula.count;
  let spare = formula.of.length - needed;
  for (const part of formula.of) {
    if (holdsIn(part, valuation) ? --needed === 0 : --spare < 0) break;
  }
  return needed === 0;
}

export const conjuncts = (formula: Formula): Formula[] =>
  formula.of && formula.count === formula.of.length ? formula.of : [formula];

/** A threshold that is neither "and" nor "or". */
export const isCount = (formula: Formula): boolean =>
  formula.of !== undefined && formula.count > 1 && formula.count < formula.of.length;

/** Every atom that the formulas are made of. */
export function atomsIn(formulas: Formula[]): Atom[] {
  const parts = new Set(formulas);
  const atoms: Atom[] = [];
  for (const part of parts) {
    if (part.of) for (const inner of part.of) parts.add(inner);
    else atoms.push(part);
  }
  return atoms;
}

export const variablesIn = (formulas: Formula[]): Set<number> =>
  new Set(atomsIn(formulas).map(({ variable }) => variable));

/** Like `variablesIn`, and remembered, for a part that many guards share. */
export const variablesOf = derived((formula: Formula): Set<number> => variablesIn([formula]));
