import { MILLION } from "../budget.ts";
import type { Valuation } from "../logic/formula.ts";
import type { Move } from "../model/model.ts";
import type { Machine, Position } from "../search/machine.ts";
import type { Optimist } from "../search/optimist.ts";
import { planWin } from "../search/planner.ts";
import { positionsAlong, shortened, shortestTo } from "../search/route.ts";
import { StateSpace } from "./exact.ts";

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

/**
 * The shortest trap if that can be found, and otherwise some trap, cut down. Undefined if it takes more than `patience`
 * steps to be sure which of its moves is the fatal one.
 */
export function bestTrap(judge: Judge, someTrap: () => Move[], patience: number): Trap | undefined {
  const { machine, isDeadEnd, isExact } = judge;
  const shortest = isExact ? machine.budget.within(10 * MILLION, () => shortestTo(machine, isDeadEnd)) : undefined;
  if (shortest) return { moves: shortest, isShortest: true };
  const short = shortened(machine, machine.start, untilSeenLost(judge, someTrap()), isDeadEnd, 15 * MILLION);
  const cut = untilSeenLost(judge, short);
  const moves = isExact ? cut : machine.budget.within(patience, () => untilFatal(judge, cut, patience / 2));
  return moves && { moves, isShortest: false };
}

function untilSeenLost({ machine, isDeadEnd }: Judge, moves: Move[]): Move[] {
  const positions = positionsAlong(machine, machine.start, moves);
  let [hopeful, lost] = [0, moves.length];
  while (lost - hopeful > 1) {
    const middle = (hopeful + lost) >> 1;
    if (isDeadEnd(positions[middle] as Position)) lost = middle;
    else hopeful = middle;
  }
  return moves.slice(0, lost);
}

/** An optimist may be slow to notice, so it takes a plan to be sure that the game could be won before the last move. */
function untilFatal({ machine, optimist }: Judge, moves: Move[], stepsPerPlan: number): Move[] {
  const { budget } = machine;
  const positions = positionsAlong(machine, machine.start, moves);
  const canWin = (state: Valuation): boolean => {
    const plan = budget.within(stepsPerPlan, () => planWin(machine, optimist, state));
    return plan ? plan !== "none" : new StateSpace(machine.model, state, budget).canWin(state);
  };
  let fatal = moves.length;
  while (!canWin(positions[fatal - 1] as Valuation)) fatal--;
  return moves.slice(0, fatal);
}
