import { Exhausted } from "../budget.ts";
import { Exhaustion } from "../checker/exhaustion.ts";
import { type Cube, contains } from "../model/cube.ts";
import type { State } from "../model/formula.ts";
import { Outcome } from "../model/program.ts";
import type { Oracle } from "../search/oracle.ts";
import { unreachableFrom } from "../search/reachable.ts";
import { Samples } from "../search/samples.ts";
import { Invariants } from "./invariants.ts";

const WALKS = 100;

/** Why a state cannot be won: all that follows it has been visited, or play from it stays out of some cubes and never wins. */
export type Refutation = Exhaustion | Cube[];

export const covers = (refutation: Refutation, state: State): boolean =>
  refutation instanceof Exhaustion ? refutation.isDead(state) : !refutation.some((cube) => contains(cube, state));

function byInvariant(oracle: Oracle, state: State): Cube[] | undefined {
  const { machine, relaxation } = oracle;
  const samples = new Samples(machine, state);
  samples.wander(WALKS);
  const invariants = new Invariants(oracle, samples, unreachableFrom(relaxation, state));
  try {
    return invariants.rulesOut(Outcome.Won) ? invariants.unreachable : undefined;
  } catch (error) {
    if (error instanceof Exhausted && error.resource === "methods") return undefined;
    throw error;
  }
}

/** Tries to show that a state cannot be won, in about this many of the budget's steps. The cheapest way comes first. */
export function refuted(oracle: Oracle, state: State, effort: number): Refutation | undefined {
  const { machine, budget } = oracle;
  const all = budget.within(effort / 10, () => new Exhaustion(machine, state));
  if (all) return all.mayWin.size === 0 ? all : undefined;
  return budget.within(effort, () => byInvariant(oracle, state));
}
