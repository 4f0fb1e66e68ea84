import { derived } from "../../core/collections.ts";
import type { Cube } from "../model/cube.ts";
import type { State } from "../model/formula.ts";
import { difference, NONE, union, type Values } from "../model/values.ts";
import { HIGHEST, type Relaxation, UNREACHED } from "./relaxation.ts";
import { WIN } from "./relaxed-graph.ts";
import type { Samples } from "./samples.ts";

/** The values that each variable may come to have. No move leads out of this cube. */
export function reachableFrom(relaxation: Relaxation, state: State, barred: number[] = []): Cube {
  relaxation.explore(state, -1, barred);
  return reached(relaxation);
}

function reached(relaxation: Relaxation): Cube {
  return relaxation.graph.stretches.flatMap((stretches, variable): Cube => {
    const had = [...stretches].filter(([node]) => relaxation.reaches(node));
    return had.length === stretches.size ? [] : [[variable, had.reduce((all, [, values]) => union(all, values), NONE)]];
  });
}

/** The same, as a cube for each variable that holds the values which it can never have. */
export function unreachableFrom(relaxation: Relaxation, state: State): Cube[] {
  return reachableFrom(relaxation, state).map(([variable, values]) => [
    [variable, difference(relaxation.model.variables[variable]?.domain as Values, values)],
  ]);
}

/** Adds some facts to the last exploration, unless that leads to a node to be avoided or is not allowed. Costs are not kept up. */
function granted(relaxation: Relaxation, facts: number[], avoided: Set<number>, isAllowed: () => boolean): boolean {
  const { costs, needs, outputs, firstOutput } = relaxation;
  const fresh = facts.filter((node) => !relaxation.reaches(node));
  const touched = [...fresh];
  for (const node of fresh) (needs[node] as number)--;
  let at = 0;
  for (; at < fresh.length && !avoided.has(fresh[at] as number); at++) {
    const node = fresh[at] as number;
    for (let edge = firstOutput[node] as number; edge < (firstOutput[node + 1] as number); edge++) {
      const output = outputs[edge] as number;
      touched.push(output);
      if (--(needs[output] as number) === 0) fresh.push(output);
    }
  }
  for (const node of fresh) costs[node] = HIGHEST;
  const isGranted = at === fresh.length && (at === 0 || isAllowed());
  for (const node of isGranted ? [] : fresh) costs[node] = UNREACHED;
  for (const node of isGranted ? [] : touched) (needs[node] as number)++;
  relaxation.budget.spend(2 + (touched.length >> 2));
  return isGranted;
}

/** Adds facts to what the relaxed game can reach from a state, whole variables first, while it keeps clear of some nodes and states. */
function grownFrom(relaxation: Relaxation, state: State, nodes: number[], others: State[]): Cube {
  const missing = (variable: number): number[] =>
    [...(relaxation.graph.stretches[variable]?.keys() ?? [])].filter((node) => !relaxation.reaches(node));
  const isReached = (other: State): boolean =>
    other.every((value, variable) => relaxation.reaches(relaxation.nodeOf(variable, value)));
  const avoided = new Set(nodes);
  const grants = (facts: number[]): boolean => granted(relaxation, facts, avoided, () => !others.some(isReached));
  relaxation.explore(state, -1);
  const lacks = [...state.keys()].map(missing).sort((a, b) => a.length - b.length);
  for (const node of lacks.filter((facts) => !grants(facts)).flat()) if (!grants([node])) avoided.add(node);
  return reached(relaxation);
}

/** For a state from which not even the relaxed game can be won, a large cube around it of which that is true too. */
export const deadCubeAround = (relaxation: Relaxation, state: State): Cube => grownFrom(relaxation, state, [WIN], []);

const MOST_WITNESSES = 30;
/** The samples that have stopped cubes from growing, and are likely to again. */
const witnessesOf = derived((_: Samples): State[] => []);

/**
 * If nothing that follows a state is like any sample, as when a key is locked in its own chest, a large cube around it of which
 * that is true too. It is a far better guess at what play never reaches than the samples alone can give.
 */
export function strayCubeAround(relaxation: Relaxation, samples: Samples, state: State): Cube | undefined {
  if (samples.find(reachableFrom(relaxation, state)) >= 0) return undefined;
  const witnesses = witnessesOf(samples);
  witnesses.splice(0, witnesses.length - MOST_WITNESSES);
  for (;;) {
    const cube = grownFrom(relaxation, state, [], witnesses);
    const sample = samples.states[samples.find(cube)];
    if (sample === undefined) return cube;
    witnesses.push(sample);
  }
}

/** Whether the relaxed game can get back, from a state, each value of one next to it. That is seldom far. */
export function mayReturn(relaxation: Relaxation, state: State, earlier: State): boolean {
  const lost: number[][] = [];
  for (let at = 0; at < state.length; at++)
    if (state[at] !== earlier[at]) lost.push([relaxation.nodeOf(at, earlier[at] as number)]);
  relaxation.spread(state, lost, []);
  return lost.every(([node]) => relaxation.reaches(node as number));
}

/** Whether the relaxed game can be won from a state next to one from which it can. */
export const isOpenBeside = (relaxation: Relaxation, state: State, open: State): boolean =>
  mayReturn(relaxation, state, open) || relaxation.reaches(WIN);
