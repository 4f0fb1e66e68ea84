import type { Game } from "../../engine/game.ts";
import type { State } from "../../engine/state.ts";
import { step } from "../../engine/step.ts";
import type { Adventurer } from "../../rules/world/adventurer.ts";
import { atlasOf } from "../../rules/world/atlas.ts";
import { patternsIn } from "../../rules/world/repertoire.ts";
import { rulesFor } from "../../rules/world/script.ts";
import type { Action, Pattern } from "../../rules/world/world.ts";
import type { Lexicon } from "../lexicon.ts";
import type { Nouns } from "./nouns.ts";

/** What each part of the world's grammar works with. */
export interface Context {
  game: Game;
  state: State;
  adventurer: Adventurer;
  lexicon: Lexicon;
  nouns: Nouns;
}

/** The patterns for a verb that could apply to what is within reach. */
export function patternsNear({ adventurer, nouns }: Context, verb: string): Pattern[] {
  const near = nouns.inReach.map(({ id }) => id);
  return patternsIn(adventurer.atlas.rulesAbout([verb], near), verb);
}

/** False when a standard behaviour would refuse it. An author's refusal may be a clue, so it does not count. */
export const makesSense = ({ game, state }: Context, action: Action): boolean =>
  step(game, state, action).events[0]?.type !== "refused";

/** Whether anything would come of it. */
export function isFruitful({ game, state }: Context, action: Action): boolean {
  const { refused, events } = step(game, state, action);
  return !refused && events[0]?.type !== "idled";
}

/** Whether a rule that is no secret answers an action. */
export const hasOpenRule = ({ world }: Game, action: Action): boolean =>
  rulesFor(atlasOf(world), action).some(({ secret }) => !secret);

/** What would be told of an action, for comparing with another. */
export const outcomeOf = ({ game, state }: Context, action: Action): string =>
  JSON.stringify(step(game, state, action).events);
