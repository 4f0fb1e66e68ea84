import { PLAYER } from "../../rules/world/world.ts";
import { ROOM, type State } from "../model/formula.ts";
import type { Step } from "../model/machine.ts";
import { Outcome } from "../model/program.ts";
import type { Oracle } from "./oracle.ts";
import { WIN } from "./relaxed-graph.ts";
import { attempted, statesAlong, waiting } from "./route.ts";

const MOST_FAILURES = 4;
const SAFE_TURNS = 10;

/** The rooms, the things in hand and the flags, as nodes of the relaxed graph. */
function sightsIn({ model, relaxation }: Oracle): number[] {
  return model.variables.flatMap(({ kind, names }, variable) => {
    const nodes = [...(relaxation.graph.stretches[variable] ?? [])];
    const isSight = (value: number): boolean => variable === ROOM || kind === "other" || names[value] === PLAYER;
    return nodes.flatMap(([node, [value]]) => (isSight(value as number) ? [node] : []));
  });
}

/**
 * The relaxed game overlooks a puzzle if it has a short cut that does not really work. So this solves every puzzle that it can, as
 * a player would, the farthest first, and looks for a win after each.
 */
export function winBySightseeing(oracle: Oracle, from: State, effort: number): Step[] | undefined {
  const { machine, model, relaxation, planner } = oracle;
  if (!relaxation.explore(from)) return undefined;
  const unseen = new Set(sightsIn(oracle));
  const nodesIn = (state: State): number[] => [...state].map((value, variable) => relaxation.nodeOf(variable, value));
  const openFrom = (state: State): number[] => {
    relaxation.explore(state, -1);
    return [...unseen].filter((node) => relaxation.reaches(node));
  };
  const steps: Step[] = [];
  const failed = new Set<number>();
  for (let state = from; ; ) {
    const { costs } = relaxation;
    const open = openFrom(state).sort((a, b) => (costs[b] as number) - (costs[a] as number));
    const sight = open.find((node) => !failed.has(node) && (costs[node] as number) > 0);
    if (sight === undefined) return undefined;
    const kept = [WIN, ...open.slice(0, open.indexOf(sight))].map((node) => [node]);
    const isMet = (next: State, outcome: Outcome): boolean =>
      outcome === Outcome.Done &&
      nodesIn(next).includes(sight) &&
      attempted(machine, next, waiting(model, SAFE_TURNS), "may").outcome !== Outcome.Lost &&
      relaxation.estimateFor(next, kept) !== undefined;
    const more = planner.plan(state, { isMet, estimate: (next) => relaxation.estimate(next, sight) }, effort);
    const states = statesAlong(machine, state, more ?? []);
    for (const node of states.flatMap(nodesIn)) unseen.delete(node);
    if (more === undefined && failed.add(sight).size === MOST_FAILURES) return undefined;
    if (more === undefined) continue;
    state = states.at(-1) as State;
    steps.push(...more);
    const rest = oracle.winFrom(state, effort / 2);
    if (rest) return [...steps, ...rest];
  }
}
