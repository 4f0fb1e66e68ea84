import { entry } from "../../core/collections.ts";
import type { Budget } from "../budget.ts";
import { ALL, Diagrams, NONE } from "./diagrams.ts";
import { conjuncts, FALSE, type Formula, isCount, variablesOf } from "./formula.ts";
import type { Logic } from "./logic.ts";

/** Answers small questions about formulas. It may fail to see that one cannot hold, but it never says so wrongly. */
export class Solver {
  private readonly diagrams: Diagrams;
  private readonly clashes = new Map<string, boolean>();

  /** `guards` are what most questions will be made of. */
  constructor(
    private readonly logic: Logic,
    guards: Formula[],
    private readonly budget: Budget,
  ) {
    // What many guards are built on goes lowest, where they can share it.
    const uses = logic.sizes.map(() => 0);
    const compound = new Set(guards.flatMap(conjuncts).filter((part) => part.of && !isCount(part)));
    for (const part of compound)
      for (const variable of variablesOf(part)) uses[variable] = (uses[variable] as number) + 1;
    const order = [...uses.keys()].sort((a, b) => (uses[b] as number) - (uses[a] as number));
    this.diagrams = new Diagrams(
      order,
      order.map((variable) => logic.sizes[variable] as number),
      budget,
    );
  }

  implies(premise: Formula, conclusion: Formula): boolean {
    const given = conjuncts(premise);
    return conjuncts(conclusion).every(
      (part) => given.includes(part) || !this.canHold(this.logic.and(premise, this.logic.not(part))),
    );
  }

  canHold(formula: Formula): boolean {
    this.budget.spend(60);
    const parts = conjuncts(this.logic.simplified(formula));
    if (parts[0] === FALSE) return false;
    // A count ties many variables together, so it is kept out of the diagrams.
    const counts = parts.filter(isCount);
    if (counts.some((a, i) => counts.slice(i + 1).some((b) => this.clash(a, b)))) return false;

    const { diagrams } = this;
    const compound = parts.filter((part) => part.of && !isCount(part));
    const bearsOnThem = (part: Formula): boolean =>
      !part.of && compound.some((each) => each.mentions & part.mentions && variablesOf(each).has(part.variable));
    const sets = [...compound, ...parts.filter(bearsOnThem)].map((part) => diagrams.of(part));
    sets.sort((a, b) => diagrams.levelOf(a) - diagrams.levelOf(b));
    return sets.reduce((both, set) => diagrams.intersection(both, set), ALL) !== NONE;
  }

  /** Two counts cannot both be met if they need more parts than can hold, where a part and its negation are one. */
  private clash(a: Formula, b: Formula): boolean {
    return entry(this.clashes, `${a.id} ${b.id}`, () => {
      if (!a.of || !b.of || new Set(a.of).size < a.of.length || new Set(b.of).size < b.of.length) return false;
      const opposed = a.of.filter((part) => b.of.includes(this.logic.not(part))).length;
      return a.count + b.count > a.of.length + b.of.length - opposed;
    });
  }
}
