import { Dice, streamOf } from "../../core/random.ts";
import { admits, conjuncts, type Formula, holdsIn, type Valuation } from "../logic/formula.ts";
import type { Move } from "../model/model.ts";
import { STAGE, WHERE } from "../model/variables.ts";
import { isAlive, type Machine } from "./machine.ts";
import { type Optimist, rangeOf } from "./optimist.ts";

/**
 * Looks for a dead end backwards. It imagines a risky move being made at a bad moment, with things left in awkward
 * places and doors locked, and yields what it is about that moment that would make the move fatal. Whether a
 * player can really bring that about is for a planner to find out.
 */
export function* ambushes(
  machine: Machine,
  optimist: Optimist,
  risky: Move[],
  seed: string,
): Generator<{ moment: Formula; move: Move }> {
  const dice = new Dice(streamOf(seed, "ambush"));
  const { all, logic } = machine.model.variables;
  const { range } = optimist.explore(rangeOf(machine.start));
  const variables = machine.variables.filter((variable) => variable > STAGE);
  const roomName = (room: number): string => all[WHERE]?.values[room] as string;
  const tried = new Set<Formula>();

  const imagine = ({ room = 0, guard }: Move): Valuation => {
    const state = machine.start.slice();
    const [hereness, tidiness] = [dice.pick([100, 70, 40]), dice.pick([0, 30, 80])];
    const elsewhere = roomName(dice.pick(range[WHERE] as number[]));
    for (const variable of variables) {
      const values = range[variable] as number[];
      const left = all[variable]?.numbers.get(dice.chance(hereness) ? roomName(room) : elsewhere);
      if (left !== undefined && values.includes(left)) state[variable] = left;
      else if (!dice.chance(tidiness)) state[variable] = dice.pick(values);
    }
    for (const part of conjuncts(guard)) {
      if (part.of || admits(part, state[part.variable] as number)) continue;
      state[part.variable] = range[part.variable]?.find((value) => admits(part, value)) ?? 0;
    }
    return state;
  };

  while (risky.length > 0) {
    const move = dice.pick(risky);
    machine.budget.spend(10 * variables.length);
    const before = imagine(move);
    const after = holdsIn(move.guard, before) && machine.play({ position: before }, move);
    if (!after || !isAlive(after) || optimist.guess(after.position) || !optimist.guess(before)) continue;

    const bounds = rangeOf(after.position);
    const matters = (variable: number): boolean => {
      const exact = bounds[variable] as number[];
      bounds[variable] = range[variable] as number[];
      const isSaved = optimist.mayWin(bounds);
      if (isSaved) bounds[variable] = exact;
      return isSaved;
    };
    const culprits = dice.shuffled(variables).filter((variable) => !move.sets.has(variable) && matters(variable));
    const moment = logic.and(
      move.guard,
      ...culprits.map((variable) => logic.equals(variable, before[variable] as number)),
    );
    if (!tried.has(moment)) yield { moment, move };
    tried.add(moment);
  }
}
