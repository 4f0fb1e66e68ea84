import type { Atlas } from "../atlas.ts";
import { refuse } from "../effects.ts";
import { type Action, anyOrderTo, isChoice, isReply, orderedIn } from "../world.ts";
import type { Behaviour } from "./attempt.ts";
import { GOING } from "./going.ts";
import { HANDLING } from "./handling.ts";
import { IDLING } from "./idling.ts";
import { idle, NOTICING } from "./noticing.ts";
import { POURING } from "./pouring.ts";
import { SITTING } from "./sitting.ts";
import type { Cast, Target, Verb } from "./verb.ts";
import { WORKING } from "./working.ts";

/** The standard verbs, by id. */
export const VERBS = new Map<string, Verb>(
  Object.entries({ ...GOING, ...HANDLING, ...WORKING, ...NOTICING, ...SITTING, ...POURING, ...IDLING }),
);

export const standardVerb = (id: string): Verb | undefined => VERBS.get(id);

const notOnOffer: Behaviour = () => [refuse("not on offer")];

/** An order that no rule answers is left to the character's rule for any order, and otherwise declined. */
const decline: Behaviour = ({ action, instead }, actor) =>
  orderedIn(action)?.verb === "any" ? [refuse("declined", actor)] : instead(anyOrderTo(actor));

export function behaviourOf(atlas: Atlas, action: Action): Behaviour {
  const verb = VERBS.get(action.verb);
  if (verb === undefined) {
    if (orderedIn(action)) return decline;
    return isChoice(action) || isReply(action) ? notOnOffer : idle;
  }
  const { behaviour, needs, takesAnother, appliesTo } = verb;
  const extra = action.things.length - needs;
  const fits = (extra === 0 || (extra === 1 && takesAnother)) && appliesTo?.(atlas, action) !== false;
  return behaviour && fits ? behaviour : idle;
}

export const takesTurn = ({ verb }: Action): boolean => !VERBS.get(verb)?.isFree;

/** Every way to fill a verb's blanks, whether or not it makes sense. */
export function allTargets({ needs, takesAnother, joins = "with" }: Verb, { things, mostPairs }: Cast): Target[] {
  const pairs = (): Target[] =>
    things
      .slice(0, Math.ceil(mostPairs / things.length))
      .flatMap((first) => things.map((second) => ({ things: [first, second], preposition: joins })));
  const withSoMany = (count: number): Target[] => {
    if (count === 2) return pairs();
    return count === 0 ? [{ things: [] }] : things.map((thing) => ({ things: [thing] }));
  };
  return [...withSoMany(needs), ...(takesAnother ? withSoMany(needs + 1) : [])];
}

const ACTIVE = [...VERBS].filter(([, { behaviour }]) => behaviour);

/** Every way to change the world by standard behaviour. */
export function standardActions(cast: Cast, withSynonyms: boolean): Action[] {
  const actions: Action[] = [];
  for (const [verb, record] of ACTIVE) {
    if (record.isSynonym && !record.isOffered && !withSynonyms) continue;
    for (const target of record.targets?.(cast) ?? allTargets(record, cast)) actions.push({ verb, ...target });
  }
  return actions;
}
