import type { Game } from "../engine/game.ts";
import type { State } from "../engine/state.ts";
import type { Conversation, Grammar } from "./reading.ts";
import { WorldGrammar } from "./world/grammar.ts";

/** The grammar of whichever rule set has the player now. */
export function grammarFor(game: Game, state: State, conversation: Conversation = {}): Grammar {
  return new WorldGrammar(game, state, conversation);
}
