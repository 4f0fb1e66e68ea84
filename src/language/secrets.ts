import { derived } from "../core/collections.ts";
import { wordsOf } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import { standardVerb } from "../rules/world/verbs/verbs.ts";
import { orderedIn } from "../rules/world/world.ts";
/** The author's own verbs that some secret rule is for. */
export const secretVerbsIn = derived(
  ({ world }: Game) =>
    new Set(
      world.rules.flatMap(({ secret, patterns }) =>
        secret ? patterns.map((each) => (orderedIn(each) ?? each).verb) : [],
      ),
    ),
);

/** The words that the parser must never suggest. */
export const secretWordsIn = derived(
  (game: Game) =>
    new Set(
      game.verbs.flatMap(({ id, words }) =>
        secretVerbsIn(game).has(id) && isOwn(game, id) ? [id, ...words].flatMap(wordsOf) : [],
      ),
    ),
);

/** Whether a verb is the author's, or is a standard one that does nothing without a rule. */
export const isOwn = ({ verbs }: Game, verb: string): boolean =>
  verbs.some(({ id }) => id === verb) && standardVerb(verb)?.behaviour === undefined;
