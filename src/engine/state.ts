import type { WorldState } from "../rules/world/adventurer.ts";
import { beginWorld } from "../rules/world/record.ts";
import type { Game } from "./game.ts";

export type Status = "playing" | "won" | "lost";

/** One moment of play, as plain JSON. It is never changed: each step makes a new one. */
export interface State {
  seed: string;
  turn: number;
  status: Status;
  world: WorldState;
}

/** How a game is begun. The same setup and commands always give the same game. */
export interface Setup {
  seed?: string;
}

export function start(game: Game, { seed = "" }: Setup = {}): State {
  return { seed, turn: 0, status: "playing", world: beginWorld(game.world) };
}
