import { type Budget, Exhausted, ifAffordable } from "../budget.ts";
import { FALSE, type Formula, type Valuation } from "../logic/formula.ts";
import { withoutBallast } from "../model/ballast.ts";
import type { Model, Move } from "../model/model.ts";
import { withoutTheImpossible } from "../model/possible.ts";
import { sliced } from "../model/slice.ts";
import { withoutStages } from "../model/timeless.ts";
import { ambushes } from "../search/ambush.ts";
import { haste, hunt } from "../search/hunt.ts";
import { Machine, type Position } from "../search/machine.ts";
import { Optimist } from "../search/optimist.ts";
import { planWin, routeInto } from "../search/planner.ts";
import { positionsAlong, shortened, shortestTo } from "../search/route.ts";
import { Argument } from "./chapters.ts";
import { StateSpace } from "./exact.ts";
import { Legs } from "./legs.ts";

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
    const model = withoutBallast(sliced(withoutTheImpossible(whole, budget), budget), budget);
    this.machine = new Machine(model, budget);
    this.optimist = new Optimist(model, budget);
  }

  decide(): void {
    this.announce("looking for a win");
    if (this.findWin()) this.settle();
    else this.conclude("unwinnable", this.space ? "every state" : "search");
  }

  /** Each method gets a little effort before any gets a lot. */
  private settle(): void {
    const { budget, machine } = this;
    this.announce("sorting the safe moves from the risky");
    const timeless = this.space ? undefined : withoutStages(machine.model);
    let argument = timeless && budget.within(50 * MILLION, () => new Argument(timeless, budget));
    let legs = timeless && new Legs(timeless, budget);
    const suspects = argument?.suspects() ?? new Set();
    const losesThings = [...suspects].some((action) => action?.verb === "drop");
    const argue = (): boolean => {
      this.announce("sorting the safe moves from the risky");
      if (argument?.isProof()) return this.conclude("proved", "argument");
      argument = undefined;
      return false;
    };
    const argueByLegs = (): boolean => {
      if (legs?.isProof()) return this.conclude("proved", "argument");
      legs = undefined;
      return false;
    };
    if ((suspects.size > 0 || !argument) && budget.within(MILLION / 2, () => this.count())) return;
    if (budget.within(2 * MILLION, () => this.hasten(suspects))) return;
    for (const effort of [1, 10, 60]) {
      const within = (millions: number, method: () => boolean): boolean =>
        budget.within(effort * millions * MILLION, method) === true;
      const hunt = (seed: string) => (): boolean => this.hunt(suspects, `${effort}${seed}`);
      if ((suspects.size > 0 && within(1, hunt("a"))) || within(15, argue)) return;
      if (losesThings && (within(3, hunt("b")) || within(20, argueByLegs))) return;
      if (within(8, () => this.ambush(suspects, effort)) || within(6, () => this.count())) return;
      if (within(2, hunt("c"))) return;
    }
    try {
      this.count();
    } catch (error) {
      if (!(error instanceof Exhausted && error.resource === "memory")) throw error;
      this.hunt(suspects, "last");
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

  private conclude(verdict: Prover["verdict"], method: Prover["method"]): true {
    this.verdict = verdict;
    this.method = method;
    return true;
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
    if (space.isProof()) return this.conclude("proved", "every state");
    return this.trapped("every state", () => {
      const moves = this.routeInto(space.deadEnd());
      if (moves === undefined) throw new Error("The prover found a dead end, and then no way into it.");
      return moves;
    });
  }

  private ambush(suspects: Set<Move["action"]>, effort: number): boolean {
    const { machine, optimist, budget } = this;
    this.announce("hunting for a dead end");
    const canDie = !machine.model.game.deathsAllowed && machine.model.moves.some(({ ends }) => ends === "lost");
    const death = canDie && budget.within(MILLION, () => this.routeInto());
    if (death) return this.trapped("search", () => death);
    const risky = machine.model.moves.filter(({ action }) => action && suspects.has(action));
    for (const { moment, move } of ambushes(machine, optimist, risky, `${effort}`)) {
      const moves = budget.within(effort * MILLION, () => this.routeInto(moment));
      if (moves === undefined) continue;
      const endOf = (route: Move[]): Position => positionsAlong(machine, machine.start, route).at(-1) as Position;
      const trap = endOf(moves) === "lost" ? moves : [...moves, move];
      if (this.isDeadEnd(endOf(trap))) return this.trapped("search", () => trap);
    }
    return false;
  }

  private hasten(suspects: Set<Move["action"]>): boolean {
    const moves = haste(this.machine, this.walkthrough ?? [], (position) => this.isDeadEnd(position), suspects);
    return moves !== undefined && this.trapped("search", () => moves);
  }

  private hunt(suspects: Set<Move["action"]>, seed: string): true {
    this.announce("hunting for a dead end");
    const moves = hunt(this.machine, this.walkthrough ?? [], (position) => this.isDeadEnd(position), suspects, seed);
    return this.trapped("search", () => moves);
  }

  private trapped(method: Prover["method"], someTrap: () => Move[]): true {
    this.budget.unlimited(() => ifAffordable(() => this.setTrap(someTrap)));
    return this.conclude("dead-end", method);
  }

  /** Plans a way to lose, or to a moment at which a formula holds. */
  private routeInto(moment: Formula = FALSE): Move[] | undefined {
    const { model } = this.machine;
    return routeInto(model, this.budget, moment, model.game.deathsAllowed ? undefined : "lost");
  }

  private setTrap(someTrap: () => Move[]): void {
    const { budget, machine } = this;
    const isDeadEnd = (position: Position): boolean => this.isDeadEnd(position);
    budget.within(1.5 * MILLION, () => this.countStates());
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
    let [hopeful, fatal] = [0, moves.length];
    while (fatal - hopeful > 1) {
      const middle = (hopeful + fatal) >> 1;
      if (this.isDeadEnd(positions[middle] as Position)) fatal = middle;
      else hopeful = middle;
    }
    // An optimist may be slow to notice, so without a count of the states it takes a plan to be sure.
    const canWin = (state: Valuation): boolean => {
      const plan = budget.within(100 * MILLION, () => planWin(machine, optimist, state));
      return plan ? plan !== "none" : new StateSpace(machine.model, state, budget).canWin(state);
    };
    while (!this.space && !canWin(positions[fatal - 1] as Valuation)) fatal--;
    return moves.slice(0, fatal);
  }
}
