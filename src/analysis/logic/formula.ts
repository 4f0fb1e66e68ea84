import { entry, unique } from "../../core/collections.ts";

/** Variable number `variable` has one of `values`, or with `negated`, none of them. */
export interface Atom {
  id: number;
  variable: number;
  values: number[];
  negated: boolean;
  of?: undefined;
}

/** At least `count` of the parts hold. All of them is "and", and one is "or". */
interface Threshold {
  id: number;
  count: number;
  of: Formula[];
}

/** A condition on finite variables. Equal formulas are one object, and negation is found only in atoms. */
export type Formula = Atom | Threshold;

/** The value of each variable, by number. An `UNKNOWN` one satisfies no atom, so what holds would hold whatever it is. */
export type Valuation = Int32Array;
export const UNKNOWN = -1;

export const TRUE: Formula = { id: 0, count: 0, of: [] };
export const FALSE: Formula = { id: 1, count: 1, of: [] };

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

/** The variables that the formulas mention, leaving out parts already `seen`. */
export function variablesIn(formulas: Formula[], seen = new Set<Formula>(), found = new Set<number>()): Set<number> {
  for (const formula of formulas) {
    if (seen.has(formula)) continue;
    seen.add(formula);
    if (formula.of) variablesIn(formula.of, seen, found);
    else found.add(formula.variable);
  }
  return found;
}

/** Atoms come first, because they are the quickest to rule a formula out. */
const inOrder = (a: Formula, b: Formula): number =>
  Number(a.of !== undefined) - Number(b.of !== undefined) || a.id - b.id;

/** Makes and simplifies the formulas of one game. */
export class Logic {
  /** How many values each variable has. */
  readonly sizes: number[] = [];
  private readonly formulas = new Map<string, Formula>();
  private readonly negations = new Map([
    [TRUE, FALSE],
    [FALSE, TRUE],
  ]);

  get size(): number {
    return this.formulas.size + 2;
  }

  /** `values` must be in ascending order. */
  is(variable: number, values: number[], negated = false): Formula {
    const size = this.sizes[variable] as number;
    if (values.length === 0 || values.length === size) return (values.length === 0) === negated ? TRUE : FALSE;
    // The shorter list is the one kept, so that each atom has a single form.
    if (2 * values.length > size || (2 * values.length === size && negated)) {
      const listed = new Set(values);
      const others = Array.from({ length: size }, (_, value) => value).filter((value) => !listed.has(value));
      return this.is(variable, others, !negated);
    }
    return entry(this.formulas, `${variable}${negated ? "!" : "="}${values}`, () => ({
      id: this.size,
      variable,
      values,
      negated,
    }));
  }

  and(...parts: Formula[]): Formula {
    return this.atLeast(parts.length, parts);
  }

  or(...parts: Formula[]): Formula {
    return this.atLeast(1, parts);
  }

  /** Like `or`, and quick for the many atoms of one variable that a comparison makes. */
  any(parts: Formula[]): Formula {
    const { variable } = (parts[0] ?? TRUE) as Atom;
    if (parts.length < 3 || parts.some((part) => part.of || part.variable !== variable || part.negated))
      return this.atLeast(1, parts);
    const values = new Set((parts as Atom[]).flatMap((atom) => atom.values));
    return this.is(
      variable,
      [...values].sort((a, b) => a - b),
    );
  }

  not(formula: Formula): Formula {
    let negation = this.negations.get(formula);
    if (negation === undefined) {
      negation = formula.of
        ? this.atLeast(
            formula.of.length - formula.count + 1,
            formula.of.map((part) => this.not(part)),
          )
        : this.is(formula.variable, formula.values, !formula.negated);
      this.negations.set(formula, negation).set(negation, formula);
    }
    return negation;
  }

  atLeast(least: number, all: Formula[]): Formula {
    let count = least;
    let parts: Formula[] = [];
    for (const part of all) {
      if (part === TRUE) count--;
      else if (part !== FALSE) parts.push(part);
    }
    if (count <= 0) return TRUE;
    if (count > parts.length) return FALSE;
    if (parts.length > 1 && (count === 1 || count === parts.length)) {
      const isAnd = count > 1;
      const merged = this.merged(parts, isAnd);
      if (merged === undefined) return isAnd ? FALSE : TRUE;
      parts = merged;
      count = isAnd ? parts.length : 1;
    }
    if (parts.length === 1) return parts[0] as Formula;
    parts.sort(inOrder);
    let key = `${count}`;
    for (const { id } of parts) key += ` ${id}`;
    return entry(this.formulas, key, () => ({ id: this.size, count, of: parts }));
  }

  /** Rebuilds a formula with each atom replaced. `done` remembers the parts that have been. */
  rewrite(formula: Formula, replace: (atom: Atom) => Formula, done = new Map<Formula, Formula>()): Formula {
    if (formula.of === undefined) return replace(formula);
    return entry(done, formula, () => {
      const parts = formula.of.map((part) => this.rewrite(part, replace, done));
      return parts.every((part, i) => part === formula.of[i]) ? formula : this.atLeast(formula.count, parts);
    });
  }

  /** What a formula comes to when some variables have these values. */
  given(formula: Formula, values: ReadonlyMap<number, number>): Formula {
    return this.rewrite(formula, (atom) => {
      const value = values.get(atom.variable);
      return value === undefined ? atom : admits(atom, value) ? TRUE : FALSE;
    });
  }

  /** Simplifies each part of a conjunction by the atoms beside it. */
  simplified(formula: Formula): Formula {
    const parts = conjuncts(formula);
    const atoms = new Map<number, Atom>();
    for (const part of parts) if (!part.of) atoms.set(part.variable, part);
    if (atoms.size === 0 || atoms.size === parts.length) return formula;
    const done = new Map<Formula, Formula>();
    const replace = (atom: Atom): Formula => {
      const fact = atoms.get(atom.variable);
      if (fact === undefined) return atom;
      if (!fact.negated && fact.values.length === 1) return admits(atom, fact.values[0] as number) ? TRUE : FALSE;
      const both = this.combined(fact, atom, true);
      return both === fact ? TRUE : both === FALSE ? FALSE : atom;
    };
    const result = this.and(...parts.map((part) => (part.of ? this.rewrite(part, replace, done) : part)));
    return result === formula ? formula : this.simplified(result);
  }

  /** Like `or`, with what the parts have in common taken outside, where it can cancel what is left. */
  either(parts: Formula[]): Formula {
    if (parts.length < 2) return this.or(...parts);
    const lists = parts.map(conjuncts);
    const common = (lists[0] as Formula[]).filter((part) => lists.every((list) => list.includes(part)));
    const rests = lists.map((list) => this.and(...list.filter((part) => !common.includes(part))));
    return this.and(...common, this.any(rests));
  }

  /** Flattens an "and" or an "or", with one atom for each variable. Undefined if the parts settle it. */
  private merged(parts: Formula[], isAnd: boolean): Formula[] | undefined {
    const atoms = new Map<number, Formula>();
    const others = new Set<Formula>();
    for (const part of parts) {
      for (const each of part.of && part.count === (isAnd ? part.of.length : 1) ? part.of : [part]) {
        if (each.of) {
          if (others.has(this.negations.get(each) as Formula)) return undefined;
          others.add(each);
          continue;
        }
        const earlier = atoms.get(each.variable) as Atom | undefined;
        const atom = earlier && earlier !== each ? this.combined(earlier, each, isAnd) : each;
        if (atom.of) return undefined;
        atoms.set(each.variable, atom);
      }
    }
    return [...atoms.values(), ...others];
  }

  private combined(a: Atom, b: Atom, isAnd: boolean): Formula {
    const negated = isAnd ? a.negated && b.negated : a.negated || b.negated;
    const passes = (value: number): boolean =>
      isAnd ? admits(a, value) && admits(b, value) : admits(a, value) || admits(b, value);
    const values = unique([...a.values, ...b.values]).filter((value) => passes(value) !== negated);
    return this.is(
      a.variable,
      values.sort((x, y) => x - y),
      negated,
    );
  }
}
