import type { Atlas } from "./atlas.ts";
import type { Action, Pattern, Rule } from "./world.ts";

/** The rules that could be set off by acting on these things, or on nothing. */
export const rulesAround = (atlas: Atlas, things: string[]): Rule[] =>
  atlas.rulesAbout(atlas.generalVerbs, things).map(([, rule]) => rule);

/** The actions that a pattern stands for, among these things. `mostPairs` bounds one with two blanks. */
export function instancesOf(
  { wordFirst: _, it: __, ...pattern }: Pattern,
  things: string[],
  mostPairs = Number.POSITIVE_INFINITY,
): Action[] {
  const options = pattern.things.map((slot) => (slot === "*" ? things : [slot].filter((id) => things.includes(id))));
  if (pattern.things.filter((slot) => slot === "*").length > 1)
    options[pattern.things.indexOf("*")] = things.slice(0, Math.ceil(mostPairs / things.length));
  return options
    .reduce<string[][]>((lists, next) => lists.flatMap((list) => next.map((thing) => [...list, thing])), [[]])
    .map((chosen) => ({ ...pattern, things: chosen }));
}

export const keyOfAction = ({ verb, things, direction, preposition, word }: Action): string =>
  `${verb}|${things}|${direction}|${preposition}|${word}`;

/** Each action once, leaving out those whose keys have been `seen`. */
export function distinct(actions: Action[], seen = new Set<string>()): Action[] {
  return actions.filter((action) => seen.size < seen.add(keyOfAction(action)).size);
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
