import type { Cube } from "../model/cube.ts";
import type { State } from "../model/formula.ts";
import { difference, NONE, union, type Values } from "../model/values.ts";
import type { Relaxation } from "./relaxation.ts";
import { WIN } from "./relaxed-graph.ts";

/** The values that each variable may come to have. No move leads out of this cube. */
export function reachableFrom(relaxation: Relaxation, state: State, more: number[] = [], barred: number[] = []): Cube {
  relaxation.explore(state, -1, more, barred);
  return relaxation.graph.stretches.flatMap((stretches, variable): Cube => {
    const reached = [...stretches].filter(([node]) => relaxation.reaches(node));
    return reached.length === stretches.size
      ? []
      : [[variable, reached.reduce((all, [, values]) => union(all, values), NONE)]];
  });
}

/** The same, as a cube for each variable that holds the values which it can never have. */
export function unreachableFrom(relaxation: Relaxation, state: State): Cube[] {
  return reachableFrom(relaxation, state).map(([variable, values]) => [
    [variable, difference(relaxation.model.variables[variable]?.domain as Values, values)],
  ]);
}

/** For a state from which not even the relaxed game can be won, a large cube around it of which that is true too. */
export function deadCubeAround(relaxation: Relaxation, state: State): Cube {
  const more: number[] = [];
  const stillDead = (nodes: number[]): boolean =>
    !relaxation.explore(state, WIN, [...more, ...nodes]) && more.push(...nodes) > 0;
  const missing = (variable: number): number[] =>
    [...(relaxation.graph.stretches[variable]?.keys() ?? [])].filter((node) => !relaxation.reaches(node));
  const halving = (nodes: number[]): void => {
    if (nodes.length === 0 || stillDead(nodes) || nodes.length === 1) return;
    halving(nodes.slice(0, nodes.length >> 1));
    halving(nodes.slice(nodes.length >> 1));
  };
  const lacks = (): number[][] => reachableFrom(relaxation, state, more).map(([variable]) => missing(variable));
  for (const nodes of lacks().sort((a, b) => a.length - b.length)) stillDead(nodes);
  for (const nodes of lacks()) halving(nodes);
  return reachableFrom(relaxation, state, more);
}
