import { entry, unique } from "../../core/collections.ts";
import { type Atom, admits, conjuncts, FALSE, type Formula, type Threshold, TRUE } from "./formula.ts";
import { Memo } from "./memo.ts";

const ASSUMING = 0;
const BOTH = 1;
const EITHER = 2;

/** Atoms come first, because they are the quickest to rule a formula out, and those of one variable come together. */
const rankOf = (formula: Formula): number => (formula.of ? formula.id : formula.variable - 2 ** 30);

/** Parts arrive nearly in order and are few, which makes this several times as quick as `sort`. */
function insert(parts: Formula[], part: Formula): void {
  const rank = rankOf(part);
  let at = parts.length;
  for (; at > 0 && rankOf(parts[at - 1] as Formula) > rank; at--) parts[at] = parts[at - 1] as Formula;
  parts[at] = part;
}

/** Makes and simplifies the formulas of one game. */
export class Logic {
  /** How many values each variable has. */
  readonly sizes: number[] = [];
  private readonly all = [TRUE, FALSE];
  private readonly atoms = new Map<string, Formula>();
  private readonly equalities: Formula[][] = [];
  private readonly byHash = new Memo();
  private readonly results = new Memo();

  get size(): number {
    return this.all.length;
  }

  equals(variable: number, value: number): Formula {
    this.equalities[variable] ??= [];
    this.equalities[variable][value] ??= this.is(variable, [value]);
    return this.equalities[variable][value];
  }

  /** `values` must be in ascending order. */
  is(variable: number, values: number[], negated = false): Formula {
    const size = this.sizes[variable] as number;
    if (values.length === 0 || values.length === size) return (values.length === 0) === negated ? TRUE : FALSE;
    // One form for each atom: the shorter list, or of two as long, the one that is not negated.
    if (2 * values.length > size || (2 * values.length === size && negated)) {
      const listed = new Set(values);
      const others = Array.from({ length: size }, (_, value) => value).filter((value) => !listed.has(value));
      return this.is(variable, others, !negated);
    }
    return entry(this.atoms, `${variable}${negated ? "!" : "="}${values}`, () =>
      this.added({
        id: this.size,
        mentions: 1 << variable,
        negation: undefined,
        of: undefined,
        variable,
        values,
        negated,
      }),
    );
  }

  and(...parts: Formula[]): Formula {
    return this.joined(parts, true);
  }

  or(...parts: Formula[]): Formula {
    return this.joined(parts, false);
  }

  /** Like `or`, and quick for the many atoms of one variable that a comparison makes. */
  any(parts: Formula[]): Formula {
    const { variable } = (parts[0] ?? TRUE) as Atom;
    if (parts.length < 3 || parts.some((part) => part.of || part.variable !== variable || part.negated))
      return this.joined(parts, false);
    const values = new Set((parts as Atom[]).flatMap((atom) => atom.values));
    return this.is(
      variable,
      [...values].sort((a, b) => a - b),
    );
  }

  not(formula: Formula): Formula {
    if (formula.negation === undefined) {
      formula.negation = formula.of
        ? this.atLeast(
            formula.of.length - formula.count + 1,
            formula.of.map((part) => this.not(part)),
          )
        : this.is(formula.variable, formula.values, !formula.negated);
      formula.negation.negation ??= formula;
    }
    return formula.negation;
  }

  atLeast(least: number, all: Formula[]): Formula {
    if (least === 1 || least === all.length) return this.joined(all, least === all.length);
    let count = least;
    const parts: Formula[] = [];
    for (const part of all) {
      if (part === TRUE) count--;
      else if (part !== FALSE) insert(parts, part);
    }
    if (count <= 0) return TRUE;
    if (count > parts.length) return FALSE;
    return count === 1 || count === parts.length ? this.joined(parts, count > 1) : this.threshold(count, parts);
  }

  /** Rebuilds a formula with each atom replaced. `done` remembers the parts that have been. */
  rewrite(formula: Formula, replace: (atom: Atom) => Formula, done = new Map<Formula, Formula>()): Formula {
    const rewritten = (part: Formula): Formula =>
      entry(done, part, () => (part.of ? this.rebuilt(part, rewritten) : replace(part)));
    return rewritten(formula);
  }

  /** What a formula comes to when some variables have these values. */
  given(formula: Formula, values: Iterable<[variable: number, value: number]>): Formula {
    let result = formula;
    for (const [variable, value] of values) {
      if (result.mentions & (1 << variable)) result = this.assuming(result, this.equals(variable, value));
    }
    return result;
  }

  /** Simplifies each part of a conjunction by the atoms beside it. */
  simplified(formula: Formula): Formula {
    const parts = conjuncts(formula);
    if (parts.length < 2) return formula;
    const result = this.rebuilt(formula as Threshold, (part) => {
      let simpler = part;
      if (part.of) for (const fact of parts) simpler = this.assuming(simpler, fact);
      return simpler;
    });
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

  /** What a formula comes to where a fact holds. Only a fact that is an atom tells it anything. */
  private assuming(formula: Formula, fact: Formula): Formula {
    if (fact.of || (formula.mentions & fact.mentions) === 0) return formula;
    if (formula.of === undefined) {
      const both = formula.variable === fact.variable ? this.combined(fact, formula, true) : formula;
      return both === fact ? TRUE : both === FALSE ? FALSE : formula;
    }
    const id = this.results.get(ASSUMING, formula.id, fact.id);
    if (id >= 0) return this.all[id] as Formula;
    const result = this.rebuilt(formula, (part) => this.assuming(part, fact));
    return this.remembered(ASSUMING, formula, fact, result);
  }

  private rebuilt(formula: Threshold, change: (part: Formula) => Formula): Formula {
    let parts = formula.of;
    for (let i = 0; i < parts.length; i++) {
      const changed = change(parts[i] as Formula);
      if (changed === parts[i]) continue;
      if (parts === formula.of) parts = parts.slice();
      parts[i] = changed;
    }
    return parts === formula.of ? formula : this.atLeast(formula.count, parts);
  }

  /** A flat "and" or "or", with one atom for each variable. */
  private joined(all: Formula[], isAnd: boolean): Formula {
    const decisive = isAnd ? FALSE : TRUE;
    const sorted: Formula[] = [];
    for (const part of all) {
      if (part === decisive) return decisive;
      if (part.of && part.count === (isAnd ? part.of.length : 1)) for (const inner of part.of) insert(sorted, inner);
      else insert(sorted, part);
    }
    const parts: Formula[] = [];
    for (const part of sorted) {
      const last = parts.at(-1);
      if (part === last) continue;
      if (part.of && part.negation && parts.includes(part.negation)) return decisive;
      if (last && !last.of && !part.of && last.variable === part.variable) {
        parts[parts.length - 1] = this.combined(last, part, isAnd);
        if (parts.at(-1) === decisive) return decisive;
      } else parts.push(part);
    }
    if (parts.length < 2) return parts[0] ?? this.not(decisive);
    return this.threshold(isAnd ? parts.length : 1, parts);
  }

  private threshold(count: number, parts: Formula[]): Formula {
    let hash = 0;
    let mentions = 0;
    for (const part of parts) {
      hash = (Math.imul(hash, 0x01000193) + part.id + (hash >>> 13)) | 0;
      mentions |= part.mentions;
    }
    for (let attempt = 0; ; attempt++) {
      const id = this.byHash.get(hash, count, attempt);
      if (id < 0) {
        this.byHash.set(hash, count, attempt, this.size);
        // A copy has no spare room at its end, and these are kept by the hundred thousand.
        return this.added({ id: this.size, mentions, negation: undefined, of: parts.slice(), count });
      }
      const known = this.all[id] as Threshold;
      if (known.of.length === parts.length && known.of.every((part, i) => part === parts[i])) return known;
    }
  }

  private combined(a: Atom, b: Atom, isAnd: boolean): Formula {
    const operation = isAnd ? BOTH : EITHER;
    const id = this.results.get(operation, a.id, b.id);
    if (id >= 0) return this.all[id] as Formula;
    const negated = isAnd ? a.negated && b.negated : a.negated || b.negated;
    const passes = (value: number): boolean =>
      isAnd ? admits(a, value) && admits(b, value) : admits(a, value) || admits(b, value);
    const values = unique([...a.values, ...b.values]).filter((value) => passes(value) !== negated);
    values.sort((x, y) => x - y);
    return this.remembered(operation, a, b, this.is(a.variable, values, negated));
  }

  private remembered(operation: number, a: Formula, b: Formula, result: Formula): Formula {
    this.results.set(operation, a.id, b.id, result.id);
    return result;
  }

  private added(formula: Formula): Formula {
    this.all.push(formula);
    return formula;
  }
}
