import { actionOf } from "./actions/attempt.ts";
import type { Atlas } from "./atlas.ts";
import type { Action, Pattern, Rule, Trait } from "./world.ts";
import { going } from "./world.ts";

/** The things that an action could name, and the traits that they have or could come to have. */
export interface Cast {
  things: string[];
  may(thing: string, trait: Trait): boolean;
}

const VERBS_FOR: [Trait, ...string[]][] = [
  ["openable", "open", "close"],
  ["wearable", "wear"],
  ["worn", "remove"],
  ["switchable", "switch_on", "switch_off"],
  ["edible", "eat"],
];

/**
 * Every way to change the world by standard behaviour, leaving out synonyms such as `use lamp`. With `mostPairs`, only
 * the first few of `portable` are put anywhere, so as to keep within that.
 */
export function standardActions(
  atlas: Atlas,
  room: string,
  { things, may }: Cast,
  portable: string[],
  mostPairs = Number.POSITIVE_INFINITY,
): Action[] {
  const actions: Action[] = atlas.room(room).exits.map(({ direction }) => going(direction));
  const holders = things.filter((thing) => may(thing, "container") || may(thing, "surface"));
  for (const thing of portable) actions.push({ verb: "take", things: [thing] }, { verb: "drop", things: [thing] });
  for (const thing of things) {
    for (const [trait, ...verbs] of VERBS_FOR) {
      if (may(thing, trait)) actions.push(...verbs.map((verb) => ({ verb, things: [thing] })));
    }
    const { key } = atlas.thing(thing);
    if (key !== undefined && things.includes(key)) {
      actions.push(actionOf("unlock", [thing, key]), actionOf("lock", [thing, key]));
    }
  }
  const stowed = portable.slice(0, Math.ceil(mostPairs / holders.length));
  for (const holder of holders) {
    const preposition = may(holder, "surface") ? "on" : "in";
    for (const thing of stowed)
      if (thing !== holder) actions.push({ verb: "put", things: [thing, holder], preposition });
  }
  return actions;
}

/** The rules that could be set off by acting on these things, or on nothing. */
export const rulesAround = (atlas: Atlas, things: string[]): Rule[] =>
  atlas.rulesAbout(atlas.generalVerbs, things).map(([, rule]) => rule);

/** The actions that a pattern stands for, among these things. `mostPairs` bounds one with two blanks. */
export function instancesOf(
  { wordFirst: _, ...pattern }: Pattern,
  things: string[],
  mostPairs = Number.POSITIVE_INFINITY,
): Action[] {
  const options = pattern.things.map((slot) => (slot === "*" ? things : things.includes(slot) ? [slot] : []));
  if (pattern.things.join() === "*,*") options[0] = things.slice(0, Math.ceil(mostPairs / things.length));
  return options
    .reduce<string[][]>((lists, next) => lists.flatMap((list) => next.map((thing) => [...list, thing])), [[]])
    .map((chosen) => ({ ...pattern, things: chosen }));
}

export function distinct(actions: Action[]): Action[] {
  const keyOf = ({ verb, things, direction, preposition, word }: Action): string =>
    [verb, things, direction, preposition, word].join("|");
  const byKey = new Map(actions.map((action) => [keyOf(action), action]));
  return [...byKey.values()];
}

/** A rule often lists many ways to say one thing. An action is kept if it names something that those before it do not. */
export function withoutSynonyms(actions: Action[]): Action[] {
  const named = new Set<string>();
  return actions.filter(({ things, direction }, i) => {
    const before = named.size;
    for (const each of direction ? [direction] : things) named.add(each);
    return i === 0 || named.size > before;
  });
}
