import type { Valuation } from "../logic/formula.ts";
import type { Move } from "../model/model.ts";
import type { Machine, Position } from "../search/machine.ts";
import type { Optimist } from "../search/optimist.ts";
import { planWin } from "../search/planner.ts";
import { positionsAlong, shortened, shortestTo } from "../search/route.ts";
import { StateSpace } from "./exact.ts";

const MILLION = 1_000_000;

/** Moves from the start, of which the last throws the game away. */
export interface Trap {
  moves: Move[];
  isShortest: boolean;
}

interface Judge {
  machine: Machine;
  optimist: Optimist;
  /** True is always certain. */
  isDeadEnd(position: Position): boolean;
  /** False is certain too, because every state has been counted. */
  isExact: boolean;
}

/** The shortest trap if that can be found, and otherwise some trap, cut down. */
export function bestTrap(judge: Judge, someTrap: () => Move[]): Trap {
  const { machine, isDeadEnd, isExact } = judge;
  const shortest = isExact ? machine.budget.within(10 * MILLION, () => shortestTo(machine, isDeadEnd)) : undefined;
  if (shortest) return { moves: shortest, isShortest: true };
  const moves = shortened(machine, machine.start, untilFatal(judge, someTrap()), isDeadEnd, 15 * MILLION);
  return { moves: untilFatal(judge, moves), isShortest: false };
}

/** Cuts a trap short after the move that loses the game: the one before which it could still be won. */
function untilFatal({ machine, optimist, isDeadEnd, isExact }: Judge, moves: Move[]): Move[] {
  const { budget } = machine;
  const positions = positionsAlong(machine, machine.start, moves);
  let [hopeful, fatal] = [0, moves.length];
  while (fatal - hopeful > 1) {
    const middle = (hopeful + fatal) >> 1;
    if (isDeadEnd(positions[middle] as Position)) fatal = middle;
    else hopeful = middle;
  }
  // An optimist may be slow to notice, so without a count of the states it takes a plan to be sure.
  const canWin = (state: Valuation): boolean => {
    const plan = budget.within(100 * MILLION, () => planWin(machine, optimist, state));
    return plan ? plan !== "none" : new StateSpace(machine.model, state, budget).canWin(state);
  };
  while (!isExact && !canWin(positions[fatal - 1] as Valuation)) fatal--;
  return moves.slice(0, fatal);
}
