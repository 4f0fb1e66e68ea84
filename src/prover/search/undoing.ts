import { BucketQueue } from "../../core/bucket-queue.ts";
import { derived } from "../../core/collections.ts";
import type { Timeless } from "../checker/clocks.ts";
import type { State } from "../model/formula.ts";
import { type Machine, NO_PICKS, type Step } from "../model/machine.ts";
import { isTotal, loadIn, type Model } from "../model/model.ts";
import { Outcome, writtenIn } from "../model/program.ts";
import { StateTable } from "../model/state-table.ts";
import { stepsTo } from "./planner.ts";

const MOST_STATES = 400;

export const writtenByMoves = derived(({ moves }: Model) => moves.map(({ program }) => writtenIn(program)));

interface Node {
  state: State;
  before?: Node;
  step?: Step;
}

/** Looks for a short way back to a state. Setting the clocks multiplies the states, so it first tries to do without. */
export const undoing = (machine: Machine, still: Timeless, from: State, to: State): Step[] | undefined =>
  wayBack(machine, still, from, to, false) ??
  (still.clocks.size > 0 ? wayBack(machine, still, from, to, true) : undefined);

/** It prefers states that differ least from the goal, and moves that touch what differs. */
function wayBack(
  machine: Machine,
  { clocks, firstJump }: Timeless,
  from: State,
  to: State,
  setsClocks: boolean,
): Step[] | undefined {
  const { model } = machine;
  const written = writtenByMoves(model);
  const load = loadIn(model);
  const differs = (state: State, variable: number): boolean =>
    state[variable] !== to[variable] && !clocks.has(variable) && !isTotal(model, variable);
  const distanceOf = (state: State): number => {
    let distance = 0;
    for (let variable = 0; variable < state.length; variable++) if (differs(state, variable)) distance++;
    return distance;
  };
  const seen = new StateTable(from.length);
  const queue = new BucketQueue<Node>();
  queue.push(distanceOf(from), { state: from });
  for (let node = queue.pop(); node && seen.size < MOST_STATES; node = queue.pop()) {
    const { state } = node;
    if (distanceOf(state) === 0) return stepsTo(node);
    const depth = stepsTo(node).length;
    const mayJump = setsClocks && (node.step === undefined || node.step.move < firstJump);
    const touches = (each: number): boolean => differs(state, each) || (depth === 0 && each === load);
    for (const move of machine.candidates(state)) {
      const step = { move, picks: NO_PICKS };
      const isUseful = move >= firstJump ? mayJump && seen.size < MOST_STATES / 2 : written[move]?.some(touches);
      const next = isUseful ? machine.after(state, step) : Outcome.Refused;
      if (typeof next !== "number" && seen.size === seen.add(next))
        queue.push(2 * distanceOf(next) + (depth >> 1), { state: next, before: node, step });
    }
  }
  return undefined;
}
