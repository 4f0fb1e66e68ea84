import { extended } from "../core/collections.ts";
import type { Command } from "./command.ts";
import type { Game } from "./game.ts";
import { RULE_SETS } from "./rule-sets.ts";
import type { State } from "./state.ts";
import { type GameEvent, Turn } from "./turn.ts";

export type { Command, GameEvent };

export interface Step {
  state: State;
  events: GameEvent[];
  /** Then the one event says why. `state` is the one that was given, unless the refusal has text that varies. */
  refused: boolean;
}

/** Plays one command. The same state and command always give the same result. */
export function step(game: Game, state: State, command: Command): Step {
  const turn = new Turn(game, state, command.isPassing);
  const played = RULE_SETS[command.rules ?? "world"].play(turn, command);
  if (played === "refused") return { state: turn.takenBack(), events: turn.events.slice(-1), refused: true };
  return { state: turn.finish(played === "turn"), events: turn.events, refused: false };
}

/** The commands that are worth trying now. Some may be refused. */
export function offered(game: Game, state: State, withSecrets = true): Command[] {
  const turn = new Turn(game, state);
  const tagged = (rules: "cave" | "hero"): Command[] =>
    RULE_SETS[rules]?.offers(turn, withSecrets).map((action) => extended(action, { rules })) ?? [];
  return [...RULE_SETS.world.offers(turn, withSecrets), ...tagged("cave"), ...tagged("hero")];
}

/** The commands that are accepted now. */
export const moves = (game: Game, state: State): Command[] => accepted(game, state, offered(game, state));

/** The commands that a player may be shown: `moves`, without those of secret rules. */
export const buttons = (game: Game, state: State): Command[] => accepted(game, state, offered(game, state, false));

function accepted(game: Game, state: State, commands: Command[]): Command[] {
  // What a battle or a cave offers is always accepted, and costs too much to try.
  const isSure = state.battle !== undefined || state.delve !== undefined;
  return commands.filter(
    (command) =>
      isSure || RULE_SETS[command.rules ?? "world"].play(new Turn(game, state, false, true), command) !== "refused",
  );
}
