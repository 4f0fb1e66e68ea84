import { derived, entry } from "../../core/collections.ts";
import { placeFact } from "../../rules/world/facts.ts";
import { PLAYER } from "../../rules/world/world.ts";
import { ROOM, type State } from "../model/formula.ts";
import { type Machine, NO_PICKS, type Step } from "../model/machine.ts";
import type { Model } from "../model/model.ts";
import { Kind, type Statement, statementsIn } from "../model/program.ts";

/** For each thing that can be carried with others inside it, the moves that pick it up or put something in it. Last, all that pick something up. */
export function packingsIn({ moves, variables }: Model): Set<number>[] {
  const takings = new Map<string, number>();
  const fillings = new Map<string, number[]>();
  for (const [move, { program, command }] of moves.entries()) {
    const last = statementsIn(program).findLast(({ variable }) => variables[variable]?.kind === "place");
    if (last === undefined || last.variable === ROOM || last.table) continue;
    const [thing = "", holder] = command.things;
    const place = variables[last.variable]?.names[last.value];
    if (holder !== undefined && place === holder) entry(fillings, holder, () => []).push(move);
    else if (place === PLAYER && variables[last.variable]?.fact === placeFact(thing)) entry(takings, thing, () => move);
  }
  const bags = [...fillings].filter(([bag]) => takings.has(bag));
  return [
    ...bags.map(([bag, filling]) => new Set([takings.get(bag) as number, ...filling])),
    new Set(takings.values()),
  ];
}

/** The moves that may leave something in the room. */
export const droppingsIn = derived(
  ({ moves }: Model) =>
    new Set(
      moves.flatMap(({ program }, move) =>
        statementsIn(program).some(({ variable, from }) => from === ROOM && variable !== ROOM) ? move : [],
      ),
    ),
);

/** The moves that set a flag back to what it was at the start, and do no more: switching off, shutting, taking off. */
export const resetsIn = derived(({ moves, variables, start }: Model) => {
  const isReset = ({ variable, value }: Statement): boolean =>
    variables[variable]?.kind === "other" && value === start[variable];
  const assignments = moves.map(({ program }) => statementsIn(program).filter(({ kind }) => kind === Kind.Set));
  return new Set([...moves.keys()].filter((move) => assignments[move]?.length && assignments[move].every(isReset)));
});

/** Steps that make as many of some moves as can be made, once each. Of identical things, each can be moved only after the one before. */
export function allOf(machine: Machine, from: State, moves: Set<number>): Step[] {
  const steps: Step[] = [];
  const tried = new Set<number>();
  for (let [state, made] = [from, -1]; made < steps.length; ) {
    made = steps.length;
    for (const move of machine.candidates(state).filter((each) => moves.has(each) && !tried.has(each))) {
      const step = { move, picks: NO_PICKS };
      const next = machine.after(state, step, "may");
      if (typeof next === "number") continue;
      tried.add(move);
      steps.push(step);
      state = next;
    }
  }
  return steps;
}
