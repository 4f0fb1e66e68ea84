import type { Text } from "../../core/text.ts";
import type { Game } from "../../engine/game.ts";
import type { State } from "../../engine/state.ts";
import type { Action } from "../../rules/world/world.ts";
import type { Budget } from "../budget.ts";
import type { Valuation } from "../logic/formula.ts";
import { abstractionOf, valuationOf } from "../model/abstraction.ts";
import { type Move, modelOf, type Scope } from "../model/model.ts";
import { sliced } from "../model/slice.ts";
import { WHERE } from "../model/variables.ts";
import { isWalk, Machine, movesOf } from "./machine.ts";
import { Optimist } from "./optimist.ts";
import { planWin } from "./planner.ts";
import { follow, positionsAlong, shortened, stopsOf } from "./route.ts";

/** One action on the way to a win. */
export interface Step {
  action: Action;
  room: string;
  /** It is more than a way of getting somewhere. */
  isStop: boolean;
  /** It sets off one of the author's rules, or wins. */
  isAim: boolean;
  hints: Text[];
}

const STEPS_FOR_POLISH = 2_000_000;

/** One model of a game, and the route to a win that was last found in it. */
export class Course {
  readonly machine: Machine;
  private readonly optimist: Optimist;
  private route: Move[] = [];
  /** How far along the route each of its states is. */
  private progress = new Map<string, number>();

  constructor(
    private readonly game: Game,
    private readonly budget: Budget,
    scope?: Scope,
  ) {
    const model = sliced(modelOf(abstractionOf(game).game, budget, scope), budget);
    this.machine = new Machine(model, budget);
    this.optimist = new Optimist(model, budget);
  }

  valuationOf(state: State): Valuation {
    return valuationOf(this.game, this.machine.model, state);
  }

  /** The rest of the route, if this state is on it. */
  onwardFrom(from: Valuation): Step[] | undefined {
    const done = this.progress.get(this.machine.keyOf(from));
    if (done === undefined) return undefined;
    return this.isAim(this.route[done - 1]) ? this.adopt(from, this.route.slice(done)) : this.stepsFrom(done);
  }

  /** Finds a new route. */
  plan(from: Valuation, mayWin?: (state: Valuation) => boolean): Step[] | "none" {
    const { machine, optimist, budget } = this;
    const moves = planWin(machine, optimist, from, mayWin);
    if (moves === "none") return moves;
    return budget.unlimited(() =>
      this.adopt(
        from,
        shortened(machine, from, moves, (end) => end === "won", STEPS_FOR_POLISH),
      ),
    );
  }

  private adopt(from: Valuation, moves: Move[]): Step[] {
    const { machine } = this;
    this.route = this.focused(from, moves);
    const positions = positionsAlong(machine, from, this.route).slice(0, -1) as Valuation[];
    this.progress = new Map(positions.map((state, done) => [machine.keyOf(state), done]));
    return this.stepsFrom(0);
  }

  private stepsFrom(done: number): Step[] {
    const rooms = this.machine.model.variables.all[WHERE]?.values as string[];
    return this.route.slice(done).map((move, i, moves) => ({
      action: move.action as Action,
      room: rooms[move.room as number] as string,
      isStop: !isWalk(move) || this.isAim(move) || i === moves.length - 1,
      isAim: this.isAim(move) || i === moves.length - 1,
      hints: this.hintsOn(move) ?? [],
    }));
  }

  /** Puts off whatever the next puzzle does not need, so that a hint's command belongs to the puzzle that it speaks of. */
  private focused(from: Valuation, route: Move[]): Move[] {
    const { machine } = this;
    let [best, stops] = [route, stopsOf(route)];
    let aim = stops.findIndex((move) => this.hintsOn(move));
    this.budget.within(STEPS_FOR_POLISH, () => {
      for (let at = aim - 1; at >= 0; at--) {
        const putOff = stops.toSpliced(at, 1).toSpliced(aim, 0, stops[at] as Move);
        const trail = follow(machine, from, putOff);
        if (trail.position === "won" && stopsOf(movesOf(trail)).length === stops.length)
          [best, stops, aim] = [movesOf(trail), putOff, aim - 1];
      }
    });
    return best;
  }

  private isAim(move: Move | undefined): boolean {
    return (
      move !== undefined &&
      !(isWalk(move) && move.sets.size === 1 && !this.hintsOn(move)) &&
      move.traces.some(({ rule }) => rule !== undefined)
    );
  }

  private hintsOn({ traces }: Move): Text[] | undefined {
    return traces.map(({ rule }) => this.game.world.rules[rule ?? -1]?.hints).find((hints) => hints?.length);
  }
}
