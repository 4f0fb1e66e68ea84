import { derived } from "../../core/collections.ts";
import type { Action, Pattern, Rule } from "./world.ts";

/** The patterns for one verb, among some rules. */
export function patternsIn(rules: readonly [number, Rule][], verb: string): Pattern[] {
  const patterns: Pattern[] = [];
  for (const [, rule] of rules) for (const pattern of rule.patterns) if (pattern.verb === verb) patterns.push(pattern);
  return patterns;
}

const actionIn = derived(({ wordFirst: _, it: __, ...action }: Pattern): Action => action);

/** Whether all that a pattern names is among these things. */
export function isAmong(pattern: Pattern, things: string[]): boolean {
  for (const slot of pattern.things) if (slot !== "*" && !things.includes(slot)) return false;
  return true;
}

/** The actions that a pattern stands for, among these things. `mostPairs` bounds one with two blanks. */
export function instancesOf(pattern: Pattern, things: string[], mostPairs = Number.POSITIVE_INFINITY): Action[] {
  const slots = pattern.things;
  if (!isAmong(pattern, things)) return [];
  let lists = [slots];
  for (let at = slots.indexOf("*"); at >= 0; at = slots.indexOf("*", at + 1)) {
    const isFirstOfTwo = lists[0] === slots && slots.lastIndexOf("*") > at;
    const options = isFirstOfTwo ? things.slice(0, Math.ceil(mostPairs / things.length)) : things;
    lists = lists.flatMap((list) => options.map((thing) => list.with(at, thing)));
  }
  return lists.map((chosen) => ({ ...actionIn(pattern), things: [...chosen] }));
}

export const keyOfAction = ({ verb, things, direction, preposition, word }: Action): string =>
  `${verb}|${things.length === 1 ? things[0] : things}|${direction ?? ""}|${preposition ?? ""}|${word}`;

/** Whether an action is not among those `seen`, to which it is added. */
export const isNew = (action: Action, seen: Set<string>): boolean => seen.size < seen.add(keyOfAction(action)).size;

export const distinct = (actions: Action[], seen: Set<string>): Action[] =>
  actions.filter((action) => isNew(action, seen));

/** A rule often lists many ways to say one thing. An action is kept if it names something that those before it do not. */
export function withoutSynonyms(actions: Action[]): Action[] {
  const named = new Set<string>();
  return actions.filter(({ things, direction }, i) => {
    const before = named.size;
    for (const each of direction ? [direction] : things) named.add(each);
    return i === 0 || named.size > before;
  });
}
