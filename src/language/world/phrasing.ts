import { derived } from "../../core/collections.ts";
import { wordsOf } from "../../core/words.ts";
import { ANY } from "../../rules/world/script.ts";
import { standardVerb } from "../../rules/world/verbs/verbs.ts";
import type { Action, World } from "../../rules/world/world.ts";
import { orderedIn } from "../../rules/world/world.ts";
import type { Lexicon } from "../lexicon.ts";
import { SEARCHING } from "../vocabulary.ts";

const wordFirstVerbs = derived(
  ({ rules }: World) =>
    new Set(rules.flatMap(({ patterns }) => patterns.flatMap((p) => (p.wordFirst ? [p.verb] : [])))),
);

export const verbPhrase = (lexicon: Lexicon, verb: string): string => lexicon.wordingsOf("verb", verb)[0] ?? verb;

/** An order that no rule is for. */
const ANY_ORDER = "never mind";

export const joinerOf = (verb: string): string => standardVerb(verb)?.joins ?? "with";

/** An action as a player would type it, given what to call each thing. */
export function phraseOf(world: World, lexicon: Lexicon, action: Action, call: (thing: string) => string): string {
  const { verb, things, direction, preposition, word } = action;
  const order = orderedIn(action);
  if (order)
    return `${call(things[0] as string)}, ${order.verb === ANY ? ANY_ORDER : phraseOf(world, lexicon, order, call)}`;
  if (direction !== undefined) {
    const lead = things.map((thing) => `${verbPhrase(lexicon, verb)} ${call(thing)} `);
    return lead + (lexicon.wordingsOf("direction", direction)[0] ?? direction);
  }
  if (things.length === 1 && word === undefined && preposition === undefined)
    return `${verbPhrase(lexicon, verb)} ${call(things[0] as string)}`;
  const objects = things.map(call);
  if (word !== undefined)
    objects[wordFirstVerbs(world).has(verb) ? "unshift" : "push"](
      /[.;!?,"]/.test(word) ? wordsOf(word).join(" ") : word,
    );
  const [first, second] = objects;
  const isLooking = verb === "search" && SEARCHING.includes(preposition ?? "") && !second;
  const wording = verbPhrase(lexicon, isLooking ? "look" : verb);
  const words =
    second === undefined ? [wording, preposition, first] : [wording, first, preposition ?? joinerOf(verb), second];
  return words.filter((each) => each !== undefined).join(" ");
}
