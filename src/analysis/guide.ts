import type { Text } from "../core/text.ts";
import type { Game } from "../engine/game.ts";
import type { State } from "../engine/state.ts";
import { adventurerIn } from "../engine/view.ts";
import type { Action } from "../rules/world/world.ts";
import { Budget, ifAffordable } from "./budget.ts";
import type { Valuation } from "./logic/formula.ts";
import { abstractionOf } from "./model/abstraction.ts";
import { type Move, modelOf } from "./model/model.ts";
import { sliced } from "./model/slice.ts";
import { STAGE, WHERE } from "./model/variables.ts";
import { StateSpace } from "./proof/exact.ts";
import { isWalk, Machine, movesOf } from "./search/machine.ts";
import { Optimist } from "./search/optimist.ts";
import { planWin } from "./search/planner.ts";
import { follow, positionsAlong, shortened, stopsOf } from "./search/route.ts";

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

export type Pathfinder = Pick<Guide, "wayFrom">;

const SECONDS = 5;
const MILLION = 1_000_000;

/** Finds the way to a win from any state of one game, and keeps to that way for as long as the player does. */
export class Guide {
  private readonly budget = new Budget(0);
  private solver: { machine: Machine; optimist: Optimist } | undefined;
  /** The route last given, and how far along it each of its states is. */
  private route: Move[] = [];
  private progress = new Map<string, number>();

  constructor(private readonly game: Game) {}

  /** Reads a small game's rules ahead of the first question. A large game's would hold up the player. */
  prepare(): void {
    this.budget.extend(SECONDS);
    ifAffordable(() => this.budget.within(MILLION / 2, () => this.prepared()));
  }

  /** Drops the route, so that the next answer does not depend on what was asked before. */
  forget(): void {
    this.route = [];
    this.progress = new Map();
  }

  /** Undefined if that cannot be worked out in a few seconds. */
  wayFrom(state: State): Step[] | "none" | undefined {
    this.budget.extend(SECONDS);
    return ifAffordable(() => {
      const { machine } = this.prepared();
      const { all } = machine.model.variables;
      const { read } = abstractionOf(this.game);
      const adventurer = adventurerIn(this.game, state);
      const from = machine.start.map((_, each) =>
        each === STAGE ? 0 : (all[each]?.numbers.get(read(adventurer, all[each].fact)) ?? 0),
      );
      const done = this.progress.get(machine.keyOf(from));
      const found = done === undefined ? this.plan(from) : this.route.slice(done);
      if (found === "none") return found;
      if (done === undefined || this.isAim(this.route[done - 1])) this.adopt(from, this.focused(from, found));
      const moves = this.route.slice(this.progress.get(machine.keyOf(from)));
      return moves.map((move, i) => ({
        action: move.action as Action,
        room: all[WHERE]?.values[move.room as number] as string,
        isStop: !isWalk(move) || this.isAim(move) || i === moves.length - 1,
        isAim: this.isAim(move) || i === moves.length - 1,
        hints: this.hintsOn(move) ?? [],
      }));
    });
  }

  private prepared(): { machine: Machine; optimist: Optimist } {
    const { budget } = this;
    if (this.solver === undefined) {
      const model = sliced(modelOf(abstractionOf(this.game).game, budget, false), budget);
      this.solver = { machine: new Machine(model, budget), optimist: new Optimist(model, budget) };
    }
    return this.solver;
  }

  private plan(from: Valuation): Move[] | "none" {
    const { budget } = this;
    const { machine, optimist } = this.prepared();
    let moves = budget.within(10 * MILLION, () => planWin(machine, optimist, from));
    if (moves === undefined) {
      const space = budget.within(20 * MILLION, () => new StateSpace(machine.model, from, budget));
      moves = planWin(machine, optimist, from, (state) => space?.canWin(state) ?? true);
    }
    return moves === "none" ? moves : shortened(machine, from, moves, (end) => end === "won", 2 * MILLION);
  }

  private adopt(from: Valuation, route: Move[]): void {
    const { machine } = this.prepared();
    const positions = positionsAlong(machine, from, route).slice(0, -1) as Valuation[];
    this.route = route;
    this.progress = new Map(positions.map((state, done) => [machine.keyOf(state), done]));
  }

  /** Puts off whatever the next puzzle does not need, so that a hint's command belongs to the puzzle that it speaks of. */
  private focused(from: Valuation, route: Move[]): Move[] {
    const { machine } = this.prepared();
    let [best, stops] = [route, stopsOf(route)];
    let aim = stops.findIndex((move) => this.hintsOn(move));
    this.budget.within(2 * MILLION, () => {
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
