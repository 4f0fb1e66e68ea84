import { refuse } from "../effects.ts";
import { type Action, isChoice } from "../world.ts";
import type { Behaviour } from "./attempt.ts";
import { GOING } from "./going.ts";
import { HANDLING } from "./handling.ts";
import { IDLING } from "./idling.ts";
import { idle, NOTICING } from "./noticing.ts";
import type { Cast, Target, Verb } from "./verb.ts";
import { WORKING } from "./working.ts";

/** The standard verbs, by id. */
export const VERBS = new Map<string, Verb>(
  Object.entries({ ...GOING, ...HANDLING, ...WORKING, ...NOTICING, ...IDLING }),
);

export const standardVerb = (id: string): Verb | undefined => VERBS.get(id);

const notOnOffer: Behaviour = () => [refuse("not on offer")];

export function behaviourOf(action: Action): Behaviour {
  if (isChoice(action)) return notOnOffer;
  const { behaviour, needs = 0, takesAnother } = VERBS.get(action.verb) ?? {};
  const extra = action.things.length - needs;
  return behaviour && (extra === 0 || (extra === 1 && takesAnother)) ? behaviour : idle;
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
    if (record.isSynonym && !withSynonyms) continue;
    for (const target of record.targets?.(cast) ?? allTargets(record, cast)) actions.push({ verb, ...target });
  }
  return actions;
}
