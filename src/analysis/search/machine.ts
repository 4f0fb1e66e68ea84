import { grouped, unique } from "../../core/collections.ts";
import { isChoice } from "../../rules/world/world.ts";
import type { Budget } from "../budget.ts";
import { holdsIn, type Valuation, variablesIn } from "../logic/formula.ts";
import type { Model, Move } from "../model/model.ts";
import { STAGE, WHERE } from "../model/variables.ts";

/** Where a turn leaves the player. */
export type Position = Valuation | "won" | "lost";

/** A position, and the moves that led to it, last first. */
export interface Trail<P = Position> {
  position: P;
  move?: Move;
  before?: Trail<Valuation>;
}

export function movesOf(trail: Trail): Move[] {
  const moves: Move[] = [];
  for (let step: Trail | undefined = trail; step?.move; step = step.before) moves.push(step.move);
  return moves.reverse();
}

export const isAlive = (trail: Trail): trail is Trail<Valuation> => typeof trail.position !== "string";

export const isWalk = ({ action, sets }: Move): boolean =>
  action !== undefined && sets.has(WHERE) && (action.verb === "go" || (isChoice(action) && sets.size === 1));

/** Plays a model, one state at a time. */
export class Machine {
  readonly start: Valuation;
  /** The variables that some move reads. */
  readonly variables: number[];
  private readonly inRoom: Map<number | undefined, Move[]>;
  private readonly walksFrom: Map<number | undefined, Move[]>;
  private readonly inStage: Map<number, Move[]>;

  constructor(
    readonly model: Model,
    readonly budget: Budget,
  ) {
    const { moves, variables } = model;
    this.start = new Int32Array(variables.all.length);
    this.variables = unique([WHERE, ...variablesIn(moves.map(({ guard }) => guard))]);
    this.inStage = grouped(moves, ({ stage }) => stage);
    this.inRoom = grouped(this.inStage.get(0) ?? [], ({ room }) => room);
    this.walksFrom = grouped(moves.filter(isWalk), ({ room }) => room);
  }

  /** The same for states that have the same future. */
  keyOf(state: Valuation): string {
    return String.fromCharCode(...this.variables.map((variable) => state[variable] as number));
  }

  options(state: Valuation): Move[] {
    const near = [...(this.inRoom.get(state[WHERE]) ?? []), ...(this.inRoom.get(undefined) ?? [])];
    this.budget.spend(10 + near.length);
    return near.filter(({ guard }) => holdsIn(guard, state));
  }

  /** Makes a move whose guard holds, and runs the end-of-turn rules. `others` gains the same move with other luck. */
  play(before: Trail<Valuation>, move: Move, others?: Move[]): Trail {
    const state = before.position.slice();
    this.budget.spend(8);
    for (let next: Move | undefined = move; ; next = this.outcomeIn(state, move, others)) {
      if (next === undefined || next.ends) return { position: next?.ends ?? "lost", move, before };
      for (const [variable, value] of next.sets) state[variable] = value;
      if (state[STAGE] === 0) return { position: state, move, before };
    }
  }

  /** Makes each move that can be made, with each way that chance can then end the turn. */
  *everyTurn(before: Trail<Valuation>): Generator<Trail> {
    const moves = this.options(before.position);
    for (const move of moves) yield this.play(before, move, moves);
  }

  /** How the end-of-turn rule that is due goes. */
  private outcomeIn(state: Valuation, move: Move, others?: Move[]): Move | undefined {
    const stage = state[STAGE] as number;
    const ways = this.inStage.get(stage) ?? [];
    const isPossible = ({ guard }: Move): boolean => holdsIn(guard, state);
    if (!move.luck && !others) return ways.find(isPossible);
    const { luck = [] } = move;
    const possible = ways.filter(isPossible);
    for (let nth = 1; stage >= luck.length && nth < possible.length; nth++)
      others?.push({ ...move, luck: Object.assign(luck.slice(), { [stage]: nth }) });
    return possible[luck[stage] ?? 0] ?? possible[0];
  }

  /** A shortest walk to a room, if there is one. Any room will do for undefined. */
  walkTo(from: Trail<Valuation>, room: number | undefined): Trail<Valuation> | undefined {
    for (const walk of this.walks(from))
      if (isAlive(walk) && (room === undefined || walk.position[WHERE] === room)) return walk;
    return undefined;
  }

  /** A shortest walk to each room that walking leads to, nearest first. A walk that ends the game is included. */
  *walks(from: Trail<Valuation>): Generator<Trail> {
    const reached = new Map([[from.position[WHERE], from]]);
    yield from;
    for (const [room, trail] of reached) {
      for (const move of this.walksFrom.get(room) ?? []) {
        this.budget.spend(2);
        if (reached.has(move.sets.get(WHERE)) || !holdsIn(move.guard, trail.position)) continue;
        const next = this.play(trail, move);
        if (isAlive(next) && reached.has(next.position[WHERE])) continue;
        if (isAlive(next)) reached.set(next.position[WHERE], next);
        yield next;
      }
    }
  }
}
