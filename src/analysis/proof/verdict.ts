import { type Budget, Exhausted, ifAffordable } from "../budget.ts";
import type { Formula, Valuation } from "../logic/formula.ts";
import { withoutBallast } from "../model/ballast.ts";
import type { Model, Move } from "../model/model.ts";
import { sliced } from "../model/slice.ts";
import { hunt } from "../search/hunt.ts";
import { Machine, type Position } from "../search/machine.ts";
import { Optimist } from "../search/optimist.ts";
import { planWin } from "../search/planner.ts";
import { positionsAlong, shortened, shortestTo } from "../search/route.ts";
import { argue } from "./chapters.ts";
import { StateSpace } from "./exact.ts";

const MILLION = 1_000_000;

/** Moves from the start, of which the last throws the game away. */
export interface Trap {
  moves: Move[];
  isShortest: boolean;
}

/**
 * Decides a game by the cheapest method that can. Each field is set as soon as it is known, so that what has been
 * shown survives running out of time.
 */
export class Prover {
  verdict: "proved" | "dead-end" | "unwinnable" | "undecided" = "undecided";
  method?: "argument" | "every state" | "search";
  walkthrough?: Move[];
  trap?: Trap;
  readonly machine: Machine;
  readonly optimist: Optimist;
  private space: StateSpace | undefined;

  constructor(
    whole: Model,
    private readonly budget: Budget,
    private readonly announce: (phase: string) => void,
  ) {
    const model = withoutBallast(sliced(whole, budget), budget);
    this.machine = new Machine(model, budget);
    this.optimist = new Optimist(model, budget);
  }

  decide(): void {
    this.announce("looking for a win");
    if (this.findWin()) this.settle();
    else this.conclude("unwinnable", this.space ? "every state" : "search");
  }

  private settle(): void {
    const { budget, machine } = this;
    this.announce("sorting the safe moves from the risky");
    const { isProof, risky } = (!this.space && budget.within(300 * MILLION, () => argue(machine.model, budget))) || {
      risky: new Set<undefined>(),
    };
    if (isProof) {
      this.conclude("proved", "argument");
      return;
    }

    // Counting states settles a small game at once, and a hunt finds most dead ends in a large one.
    for (const [counting, hunting] of [
      [3, 20],
      [40, 100],
    ] as const) {
      if (budget.within(counting * MILLION, () => this.count())) return;
      if (budget.within(hunting * MILLION, () => this.hunt(risky, `${hunting}`))) return;
    }
    try {
      this.count();
    } catch (error) {
      if (!(error instanceof Exhausted && error.resource === "memory")) throw error;
      this.hunt(risky, "last");
    }
  }

  /** Whether the game can be won from a position. False is always certain; true is if every state was counted. */
  mayWin(position: Position): boolean {
    if (typeof position === "string") return position === "won";
    return this.space ? this.space.canWin(position) : this.optimist.guess(position) !== undefined;
  }

  private isDeadEnd(position: Position): boolean {
    return position === "lost" ? !this.machine.model.game.deathsAllowed : !this.mayWin(position);
  }

  private conclude(verdict: Prover["verdict"], method: Prover["method"]): void {
    this.verdict = verdict;
    this.method = method;
  }

  private findWin(): boolean {
    const { budget, machine, optimist } = this;
    const plan = (): Move[] | "none" =>
      planWin(machine, optimist, machine.start, (state) => this.space?.canWin(state) ?? true);
    let moves = budget.within(2 * MILLION, plan);
    if (moves === undefined) budget.within(5 * MILLION, () => this.countStates());
    moves ??= budget.within(100 * MILLION, plan);
    if (moves === undefined) this.countStates();
    moves ??= plan();
    if (moves === "none") return false;
    this.walkthrough = moves;
    this.walkthrough = shortened(machine, machine.start, moves, (end) => end === "won", 20 * MILLION);
    return true;
  }

  private countStates(): StateSpace {
    this.announce("counting every state");
    const space = this.space ?? new StateSpace(this.machine.model, this.machine.start, this.budget);
    space.canWin(this.machine.start);
    this.space = space;
    return space;
  }

  private count(): true {
    const space = this.countStates();
    const dead = space.deadEnd();
    const isSound = dead === undefined && (this.machine.model.game.deathsAllowed || !space.canLose());
    this.conclude(isSound ? "proved" : "dead-end", "every state");
    if (!isSound) this.budget.unlimited(() => ifAffordable(() => this.setTrap(() => this.routeInto(dead))));
    return true;
  }

  private hunt(risky: Set<Move["action"]>, seed: string): true {
    this.announce("hunting for a dead end");
    const moves = hunt(this.machine, this.walkthrough ?? [], (position) => this.isDeadEnd(position), risky, seed);
    this.conclude("dead-end", "search");
    this.budget.unlimited(() => ifAffordable(() => this.setTrap(() => moves)));
    return true;
  }

  /** Plans a way to lose, or to get into the given state, as if that were winning. */
  private routeInto(dead: Formula | undefined): Move[] {
    const { model, start } = this.machine;
    const swapped = { won: "lost", lost: model.game.deathsAllowed ? "lost" : "won" } as const;
    const originals = new Map(
      model.moves.map((move) => [move.ends ? { ...move, ends: swapped[move.ends] } : move, move]),
    );
    const arrival: Move[] = dead ? [{ guard: dead, sets: new Map(), ends: "won", stage: 0, traces: [] }] : [];
    const perverse = { ...model, moves: [...originals.keys(), ...arrival] };
    const plan = planWin(new Machine(perverse, this.budget), new Optimist(perverse, this.budget), start);
    if (plan === "none") throw new Error("The prover found a dead end, and then no way into it.");
    return plan.flatMap((move) => originals.get(move) ?? []);
  }

  private setTrap(someTrap: () => Move[]): void {
    const { budget, machine } = this;
    const isDeadEnd = (position: Position): boolean => this.isDeadEnd(position);
    this.announce("shortening the way into the dead end");
    const shortest = this.space && budget.within(10 * MILLION, () => shortestTo(machine, isDeadEnd));
    const moves =
      shortest ??
      this.untilFatal(shortened(machine, machine.start, this.untilFatal(someTrap()), isDeadEnd, 15 * MILLION));
    this.trap = { moves, isShortest: shortest !== undefined };
  }

  /** Cuts a trap short after the move that loses the game: the one before which it could still be won. */
  private untilFatal(moves: Move[]): Move[] {
    const { budget, machine, optimist } = this;
    const positions = positionsAlong(machine, machine.start, moves);
    let fatal = positions.findIndex((position) => this.isDeadEnd(position));
    // An optimist may be slow to notice, so without a count of the states it takes a plan to be sure.
    const canWin = (state: Valuation): boolean => {
      const plan = budget.within(100 * MILLION, () => planWin(machine, optimist, state));
      return plan ? plan !== "none" : new StateSpace(machine.model, state, budget).canWin(state);
    };
    while (!this.space && !canWin(positions[fatal - 1] as Valuation)) fatal--;
    return moves.slice(0, fatal);
  }
}
