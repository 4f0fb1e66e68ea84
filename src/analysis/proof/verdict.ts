import { type Budget, Exhausted, ifAffordable, MILLION } from "../budget.ts";
import { FALSE, type Formula } from "../logic/formula.ts";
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
import { positionsAlong, shortened } from "../search/route.ts";
import { Argument } from "./chapters.ts";
import { StateSpace } from "./exact.ts";
import { Legs } from "./legs.ts";
import { bestTrap, type Trap } from "./trap.ts";

const ARGUING = "sorting the safe moves from the risky";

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
  /** The steps that making sure of a trap may take. */
  private patience = 6 * MILLION;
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
    this.announce(ARGUING);
    const timeless = this.space ? undefined : withoutStages(machine.model);
    const argument = timeless && budget.within(50 * MILLION, () => new Argument(timeless, budget));
    const suspects = argument?.suspects() ?? new Set();
    const looksSafe = argument !== undefined && suspects.size === 0;
    const losesThings = timeless && [...suspects].some((action) => action?.verb === "drop");
    const byChapters = this.arguing(() => argument);
    const byLegs = this.arguing(() => timeless && new Legs(timeless, budget));
    const count = (): boolean => this.count();

    for (const effort of [1, 10, 60]) {
      const hunt = (seed: string) => (): boolean => this.hunt(suspects, `${effort}${seed}`);
      const isFirst = effort === 1 && !looksSafe;
      // In the order in which they most often decide, each with its millions of steps.
      const methods: [number, (() => boolean) | false | undefined][] = [
        [0.5, isFirst && count],
        [2, isFirst && (() => this.hasten(suspects))],
        [1, suspects.size > 0 && hunt("a")],
        [15, byChapters],
        [3, losesThings && hunt("b")],
        [20, losesThings && byLegs],
        [8, () => this.ambush(suspects, effort)],
        [6, count],
        [2, hunt("c")],
      ];
      if (methods.some(([millions, method]) => method && budget.within(effort * millions * MILLION, method))) return;
    }
    try {
      this.count();
    } catch (error) {
      if (!(error instanceof Exhausted && error.resource === "memory")) throw error;
      this.hunt(suspects, "last");
    }
  }

  /** An argument as a method. One that has failed, and not merely run out of steps, is not tried again. */
  private arguing(argumentOf: () => Pick<Argument, "isProof"> | undefined): () => boolean {
    let hasFailed = false;
    return () => {
      if (hasFailed || this.verdict === "dead-end") return false;
      this.announce(ARGUING);
      hasFailed = !argumentOf()?.isProof();
      return !hasFailed && this.conclude("proved", "argument");
    };
  }

  /** Whether the game can be won from a position. False is always certain; true is if every state was counted. */
  private mayWin(position: Position): boolean {
    if (typeof position === "string") return position === "won";
    return this.space ? this.space.canWin(position) : this.optimist.guess(position) !== undefined;
  }

  private readonly isDeadEnd = (position: Position): boolean =>
    position === "lost" ? !this.machine.model.game.deathsAllowed : !this.mayWin(position);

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

  private count(): boolean {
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
    const moves = haste(this.machine, this.walkthrough ?? [], this.isDeadEnd, suspects);
    return moves !== undefined && this.trapped("search", () => moves);
  }

  private hunt(suspects: Set<Move["action"]>, seed: string): boolean {
    this.announce("hunting for a dead end");
    const moves = hunt(this.machine, this.walkthrough ?? [], this.isDeadEnd, suspects, seed);
    return this.trapped("search", () => moves);
  }

  /** False if the verdict is known but this trap's fatal move is not, so that the search goes on for a plainer one. */
  private trapped(method: Prover["method"], someTrap: () => Move[]): boolean {
    const { budget, machine, optimist } = this;
    const polish = (): Trap | undefined => {
      budget.within(1.5 * MILLION, () => this.countStates());
      this.announce("shortening the way into the dead end");
      return bestTrap(
        { machine, optimist, isExact: this.space !== undefined, isDeadEnd: this.isDeadEnd },
        someTrap,
        this.patience,
      );
    };
    this.conclude("dead-end", method);
    this.trap = budget.unlimited(() => ifAffordable(polish));
    this.patience *= 2;
    return this.trap !== undefined;
  }

  /** Plans a way to lose, or to a moment at which a formula holds. */
  private routeInto(moment: Formula = FALSE): Move[] | undefined {
    const { model } = this.machine;
    return routeInto(model, this.budget, moment, model.game.deathsAllowed ? undefined : "lost");
  }
}
