import type { Command } from "../engine/command.ts";
import { caveOf, type Game } from "../engine/game.ts";
import type { State } from "../engine/state.ts";
import { heroContextIn, utterancesIn } from "../engine/view.ts";
import { arrowsAt, treasureAt } from "../rules/caves/delve.ts";
import { atlasOf } from "../rules/world/atlas.ts";
import { IDLING } from "../rules/world/verbs/idling.ts";
import { CaveGrammar } from "./caves/grammar.ts";
import type { Conversation, Grammar } from "./reading.ts";
import { HeroGrammar } from "./rpg/grammar.ts";
import { withDialogue } from "./world/dialogue.ts";
import { WorldGrammar } from "./world/grammar.ts";

/** The grammar of whichever rule set has the player now. */
export function grammarFor(game: Game, state: State, conversation: Conversation = {}): Grammar {
  const { delve } = state;
  if (delve)
    return new CaveGrammar(caveOf(game, delve.cave), arrowsAt(delve, delve.at), treasureAt(delve, delve.at).length > 0);
  const world = new WorldGrammar(game, state, conversation);
  const rpg = heroContextIn(game, state);
  const grammar = rpg ? new HeroGrammar(game, state, rpg, world) : world;
  const menu = utterancesIn(game, state);
  const isIdle = ({ verb, things, rules }: Command): boolean =>
    !rules && things.length === 0 && verb !== "wait" && verb in IDLING && !atlasOf(game.world).ruledVerbs.has(verb);
  return menu.length > 0 ? withDialogue(grammar, menu, isIdle) : grammar;
}
