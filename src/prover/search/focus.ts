import { derived } from "../../core/collections.ts";
import { ROOM, type State } from "../model/formula.ts";
import { type Machine, NO_PICKS, type Step } from "../model/machine.ts";
import type { Model } from "../model/model.ts";
import { statementsIn } from "../model/program.ts";
import type { Estimate, Relaxation } from "./relaxation.ts";
import { WIN } from "./relaxed-graph.ts";

/** A smaller problem: the steps put down what a win can do without, and the moves leave it alone and put down nothing else without cause. */
export interface Focus {
  steps: Step[];
  state: State;
  allows(move: number, isHelpful: boolean): boolean;
  estimate(state: State): Estimate | undefined;
}

/** For the place of each thing that can be put down, the moves that do so, and all the moves that name it. */
const movesByThing = derived(({ moves, variables }: Model) =>
  variables.flatMap(({ fact, kind }, variable) => {
    const naming = [...moves.keys()].filter((move) => moves[move]?.command.things.some((id) => fact === `${id}.place`));
    const drops = naming.filter((move) =>
      statementsIn(moves[move]?.program ?? []).some((each) => each.variable === variable && each.from === ROOM),
    );
    return kind === "place" && drops.length > 0 ? [{ variable, naming, drops }] : [];
  }),
);

/** Sets aside as many things as the relaxed game can be won without, since each one multiplies the states of a search. */
export function focusFrom(machine: Machine, relaxation: Relaxation, from: State): Focus {
  const focus = { steps: [] as Step[], state: from };
  const [barred, banned]: [number[], Set<number>] = [[], new Set()];
  const dropping = new Set(movesByThing(machine.model).flatMap(({ drops }) => drops));
  for (const { variable, naming, drops } of movesByThing(machine.model)) {
    const step = drops
      .map((move) => ({ move, picks: NO_PICKS }))
      .find((each) => typeof machine.after(focus.state, each) !== "number");
    const state = step ? (machine.after(focus.state, step) as State) : focus.state;
    const own = relaxation.nodeOf(variable, state[variable] as number);
    const others = [...(relaxation.graph.stretches[variable]?.keys() ?? [])].filter((node) => node !== own);
    if (!relaxation.explore(state, WIN, [...barred, ...others])) continue;
    barred.push(...others);
    for (const move of naming) banned.add(move);
    if (step) Object.assign(focus, { steps: [...focus.steps, step], state });
  }
  return {
    ...focus,
    allows: (move, isHelpful) => !banned.has(move) && (isHelpful || !dropping.has(move)),
    estimate: (state) => (relaxation.explore(state, WIN, barred) ? relaxation.planFor([WIN]) : undefined),
  };
}
