import type { Game } from "../engine/game.ts";
import type { State } from "../engine/state.ts";
import { type Command, step } from "../engine/step.ts";

/** What one typed command did: `take all` is one move, of several commands. */
export interface Move {
  typed: string;
  commands: Command[];
}

const CHECKPOINT_EVERY = 50;

/** The moves so far. Any earlier moment is replayed from the checkpoint before it. */
export class History {
  readonly moves: Move[] = [];
  private readonly checkpoints: State[];

  constructor(
    private readonly game: Game,
    first: State,
  ) {
    this.checkpoints = [first];
  }

  add(move: Move, after: State): void {
    if (this.moves.push(move) % CHECKPOINT_EVERY === 0) this.checkpoints.push(after);
  }

  /** The state after this many moves. */
  stateAt(count: number): State {
    const checkpoint = Math.floor(count / CHECKPOINT_EVERY);
    const since = this.moves.slice(checkpoint * CHECKPOINT_EVERY, count);
    return since.reduce((state, move) => replay(this.game, state, move), this.checkpoints[checkpoint] as State);
  }

  /** Forgets all but the first `count` moves, and gives the state after them. */
  cut(count: number): State {
    this.moves.length = count;
    this.checkpoints.length = Math.floor(count / CHECKPOINT_EVERY) + 1;
    return this.stateAt(count);
  }

  /** At least the last `count` moves, if there are so many, and the state before them. */
  tail(count: number): { from: State; moves: Move[] } {
    const checkpoint = Math.floor(Math.max(0, this.moves.length - count) / CHECKPOINT_EVERY);
    return { from: this.checkpoints[checkpoint] as State, moves: this.moves.slice(checkpoint * CHECKPOINT_EVERY) };
  }
}

export const replay = (game: Game, from: State, { commands }: Move): State =>
  commands.reduce((state, command) => step(game, state, command).state, from);
