import type { Command } from "./command.ts";
import type { Game } from "./game.ts";
import { RULE_SETS } from "./rule-sets.ts";
import type { State } from "./state.ts";
import { type GameEvent, Turn } from "./turn.ts";

export type { Command, GameEvent };

export interface Step {
  state: State;
  events: GameEvent[];
  /** Then `state` is the one that was given, and the one event says why. */
  refused: boolean;
}

/** Plays one command. The same state and command always give the same result. */
export function step(game: Game, state: State, command: Command): Step {
  const turn = new Turn(game, state);
  const played = RULE_SETS[command.rules ?? "world"].play(turn, command);
  if (played === "refused") return { state, events: turn.events.slice(-1), refused: true };
  return { state: turn.finish(played === "turn"), events: turn.events, refused: false };
}

/** The commands that are worth trying now. Some may be refused. */
export function offered(game: Game, state: State): Command[] {
  const turn = new Turn(game, state);
  const tagged = (rules: "cave" | "hero"): Command[] =>
    RULE_SETS[rules]?.offers(turn).map((action) => ({ ...action, rules })) ?? [];
  return [...RULE_SETS.world.offers(turn), ...tagged("cave"), ...tagged("hero")];
}

/** The commands that are accepted now. */
export function moves(game: Game, state: State): Command[] {
  // What a battle or a cave offers is always accepted, and costs too much to try.
  const isSure = state.battle !== undefined || state.delve !== undefined;
  return offered(game, state).filter((command) => isSure || !step(game, state, command).refused);
}
