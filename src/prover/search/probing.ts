import { best } from "../../core/collections.ts";
import { type Cube, contains } from "../model/cube.ts";
import type { State } from "../model/formula.ts";
import { Outcome } from "../model/program.ts";
import type { Oracle } from "./oracle.ts";
import type { Estimate } from "./relaxation.ts";
import type { Samples } from "./samples.ts";

const STARTS_FOR_EACH_LITERAL = 3;
const WALKS_AFTER_A_SURPRISE = 4;

/** The relaxed plan into a cube, from any state. */
export function estimatorFor({ relaxation }: Oracle, cube: Cube): (state: State) => Estimate | undefined {
  const literals = cube.map(([variable, values]) => relaxation.graph.nodesOf(variable, values));
  return (state) => relaxation.estimateFor(state, literals);
}

/**
 * Tries to play into a cube that holds no sample, from samples that nearly are in it. A wrong guess is refuted far sooner this
 * way than by working back from it one move at a time.
 */
export function probe(oracle: Oracle, samples: Samples, cube: Cube, effort: number): boolean {
  const estimate = estimatorFor(oracle, cube);
  const since = samples.states.length;
  const starts = [...cube.keys()]
    .flatMap((at) => samples.some(cube.toSpliced(at, 1), STARTS_FOR_EACH_LITERAL))
    .slice(0, 12);
  const distances = new Map(
    [...starts, ...samples.some([], 2)].flatMap((sample) => {
      const { length = -1 } = estimate(samples.states[sample] as State) ?? {};
      return length < 0 ? [] : [[sample, length]];
    }),
  );
  for (let tries = 0; tries < 2 && distances.size > 0; tries++) {
    const [from] = best(distances, ([, distance]) => -distance) as [number, number];
    distances.delete(from);
    const steps = oracle.planner.plan(
      samples.states[from] as State,
      { estimate, isMet: (state, outcome) => outcome === Outcome.Done && contains(cube, state) },
      effort / 2,
    );
    if (steps === undefined) continue;
    samples.explore(
      steps.reduce((at, step) => samples.step(at, step), from),
      WALKS_AFTER_A_SURPRISE,
    );
    return true;
  }
  return samples.find(cube, since) >= 0;
}
