import type { Budget } from "../budget.ts";
import { type Atom, FALSE, type Formula, TRUE } from "../logic/formula.ts";
import { Optimist } from "../search/optimist.ts";
import type { Model } from "./model.ts";

/**
 * Leaves out the moves that not even an optimist can make, and the values that not even an optimist reaches: every
 * place but the hand, for a lamp that cannot be put down. No reachable state can tell the difference.
 */
export function withoutTheImpossible(model: Model, budget: Budget): Model {
  const { logic } = model.variables;
  const { range, enabled } = new Optimist(model, budget).explore([]);
  const settled = (atom: Atom): Formula => {
    const values = range[atom.variable] as number[];
    const listed = atom.values.filter((value) => values.includes(value));
    if (listed.length === values.length) return atom.negated ? FALSE : TRUE;
    return logic.is(atom.variable, listed, atom.negated);
  };
  const possible = new Set(enabled);
  const done = new Map<Formula, Formula>();
  const moves = model.moves
    .filter((move) => possible.has(move))
    .map((move) => ({ ...move, guard: logic.rewrite(move.guard, settled, done) }));
  return { ...model, moves };
}
