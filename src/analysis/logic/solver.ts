import type { Budget } from "../budget.ts";
import { type Atom, admits, conjuncts, FALSE, type Formula, type Logic, TRUE } from "./formula.ts";

/** Decides small questions about formulas by trying cases. */
export class Solver {
  private readonly known = new Map<Formula, boolean>([
    [TRUE, true],
    [FALSE, false],
  ]);

  constructor(
    private readonly logic: Logic,
    private readonly budget: Budget,
  ) {}

  implies(premise: Formula, conclusion: Formula): boolean {
    const given = conjuncts(premise);
    return conjuncts(conclusion).every(
      (part) => given.includes(part) || !this.canHold(this.logic.and(premise, this.logic.not(part))),
    );
  }

  canHold(formula: Formula): boolean {
    let result = this.known.get(formula);
    if (result === undefined) {
      result = this.search(formula);
      this.known.set(formula, result);
    }
    return result;
  }

  /** Simplifies each part of a conjunction by the atoms beside it. */
  simplified(formula: Formula): Formula {
    const parts = conjuncts(formula);
    const atoms = new Map(parts.flatMap((part) => (part.of ? [] : [[part.variable, part] as const])));
    if (atoms.size === 0 || atoms.size === parts.length) return formula;
    const done = new Map<Formula, Formula>();
    const replace = (atom: Atom): Formula => {
      const fact = atoms.get(atom.variable);
      if (fact === undefined) return atom;
      if (!fact.negated && fact.values.length === 1) return admits(atom, fact.values[0] as number) ? TRUE : FALSE;
      const both = this.logic.and(fact, atom);
      return both === fact ? TRUE : both === FALSE ? FALSE : atom;
    };
    const result = this.logic.and(...parts.map((part) => (part.of ? this.logic.rewrite(part, replace, done) : part)));
    this.budget.spend(20 + 20 * done.size);
    return result === formula ? formula : this.simplified(result);
  }

  private search(formula: Formula): boolean {
    const simple = this.simplified(formula);
    if (simple !== formula) return this.canHold(simple);
    const open = conjuncts(formula).filter((part) => part.of);
    // Counting constraints are wide, and are usually settled by the time that the others are.
    let atom = open.reduce((a, b) => ((b.of?.length ?? 0) < (a.of?.length ?? 0) ? b : a), open[0] ?? TRUE);
    if (atom === TRUE) return true;
    while (atom.of) atom = atom.of[0] as Formula;
    return [atom, this.logic.not(atom)].some((choice) => this.canHold(this.logic.and(formula, choice)));
  }
}
