import { takesTurn } from "../rules/world/actions/standard.ts";
import { Adventurer } from "../rules/world/adventurer.ts";
import type { WorldEvent } from "../rules/world/events.ts";
import { perform } from "../rules/world/perform.ts";
import type { Action } from "../rules/world/world.ts";
import type { Game } from "./game.ts";
import type { State } from "./state.ts";

export type Command = Action;
export type GameEvent = WorldEvent;

export interface Step {
  state: State;
  events: GameEvent[];
  /** Then `state` is the one that was given, and the one event says why. */
  refused: boolean;
}

/** Plays one command. The same state and command always give the same result. */
export function step(game: Game, state: State, command: Command): Step {
  if (state.status !== "playing") return { state, events: [{ type: "refused", reason: "game over" }], refused: true };
  const adventurer = new Adventurer(game.world, state.world);
  const events: GameEvent[] = [];
  const outcome = perform(adventurer, command, events);
  if (outcome === "refused") return { state, events: events.slice(-1), refused: true };

  const status = outcome === "won" || outcome === "lost" ? outcome : "playing";
  const turn = state.turn + (takesTurn(command) ? 1 : 0);
  const unchanged = turn === state.turn && status === "playing" && adventurer.state === state.world;
  return { state: unchanged ? state : { ...state, turn, status, world: adventurer.state }, events, refused: false };
}
