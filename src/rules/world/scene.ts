import { derived, mapped, memoised } from "../../core/collections.ts";
import { holds } from "../../core/expression.ts";
import type { Text } from "../../core/text.ts";
import { render } from "../../core/text.ts";
import type { Adventurer } from "./adventurer.ts";
import type { Atlas } from "./atlas.ts";
import { conditionOf } from "./script.ts";
import type { Picture } from "./world.ts";
import { PLAYER, type Trait } from "./world.ts";

/** A thing as the player sees it now. */
export interface Item {
  id: string;
  name: string;
  icon?: string;
  /** How many identical things it stands for, if more than one. */
  count?: number;
  /** What can be told at a glance. Whether it is locked cannot. */
  condition?: "worn" | "on" | "off" | "open" | "shut";
  /** What is in or on it, if that can be seen. */
  contents?: { preposition: "in" | "on"; items: Item[] };
}

export interface Way {
  direction: string;
  /** The name of the room beyond, once that has been visited. */
  to?: string;
  door?: Item;
}

/** A room as the player sees it now. */
export interface Scene {
  id: string;
  name: string;
  icon?: string;
  dark: boolean;
  description: string;
  /** What lies here, with the author's sentence for it while it is undisturbed. */
  items: { item: Item; appearance: string; scenery: boolean }[];
  exits: Way[];
  picture?: Picture;
  /** The id of what the player is in or on. */
  inside?: string;
}

// A chain of thousands of nested boxes is legal, but nobody could read it.
export const DEEPEST_SHOWN = 8;

export function itemOf(adventurer: Adventurer, id: string, depth = 0): Item {
  const is = (trait: Trait): boolean => adventurer.is(id, trait);
  const { name, icon, original = id } = adventurer.atlas.thing(id);
  const item: Item = { id: original, name, icon };
  if (is("worn")) item.condition = "worn";
  else if (is("switchable")) item.condition = is("on") ? "on" : "off";
  else if (is("openable")) item.condition = is("open") ? "open" : "shut";
  if (depth < DEEPEST_SHOWN && adventurer.showsContents(id)) {
    const items = itemsOf(adventurer, adventurer.contentsOf(id), depth + 1);
    item.contents = { preposition: is("surface") ? "on" : "in", items };
  }
  return item;
}

/** One of each set of things that cannot be told apart, with how many there are. */
function tallied(adventurer: Adventurer, things: string[]): Iterable<[string, number]> {
  if (adventurer.atlas.copies.size === 0) return mapped(things, (thing) => [thing, 1]);
  const counts = new Map<string, number>();
  for (const first of things.map((thing) => adventurer.firstLike(thing)))
    counts.set(first, (counts.get(first) ?? 0) + 1);
  return counts;
}

const several = (item: Item, count: number): Item => (count > 1 ? { ...item, count } : item);

function itemsOf(adventurer: Adventurer, things: string[], depth: number): Item[] {
  const items: Item[] = [];
  for (const [thing, count] of tallied(adventurer, things))
    items.push(several(itemOf(adventurer, thing, depth), count));
  return items;
}

export const carried = (adventurer: Adventurer): Item[] => itemsOf(adventurer, adventurer.contentsOf(PLAYER), 0);

/** An author's sentence for identical things is about all of them. */
function isUndisturbed(adventurer: Adventurer, thing: string): boolean {
  const { atlas } = adventurer;
  const { original = thing } = atlas.thing(thing);
  return [original, ...(atlas.copies.get(original) ?? [])].every(
    (copy) => adventurer.placeOf(copy) === atlas.thing(copy).start,
  );
}

/** Without a printer, varying text stays as it was last printed. */
export function sceneOf(adventurer: Adventurer, printer?: { print(text: Text | undefined): string }): Scene {
  const { atlas, seat } = adventurer;
  const { id, name, icon, description, picture } = atlas.room(adventurer.room);
  const shown = (text: Text | undefined): string => (printer ? printer.print(text) : render(text, adventurer));
  const dark = !adventurer.canSee();
  const exits = exitsOf(adventurer);
  const scene: Scene = { id, name, icon, dark, description: dark ? "" : shown(description), items: [], exits };
  const lying = dark ? [] : adventurer.contentsOf(id).filter((thing) => !exits.some(({ door }) => door?.id === thing));
  for (const [thing, count] of tallied(adventurer, lying)) {
    const { appearance } = atlas.thing(thing);
    scene.items.push({
      item: several(itemOf(adventurer, thing), count),
      appearance: appearance && thing !== seat && isUndisturbed(adventurer, thing) ? shown(appearance) : "",
      scenery: adventurer.is(thing, "scenery"),
    });
  }
  if (picture && !dark) scene.picture = picture;
  if (seat) scene.inside = seat;
  return scene;
}

/** An exit whose condition fails, and which has no `else` to explain it, is a secret. */
export function exitsOf(adventurer: Adventurer, room = adventurer.room): Way[] {
  const { atlas } = adventurer;
  const ways: Way[] = [];
  for (const { direction, to, when, refusal, door } of atlas.room(room).exits) {
    if (to === undefined || (refusal === undefined && !holds(when, adventurer))) continue;
    const way: Way = { direction };
    if (adventurer.hasVisited(to)) way.to = atlas.room(to).name;
    if (door && adventurer.ask("in", [door, room])) way.door = itemOf(adventurer, door);
    ways.push(way);
  }
  return ways;
}

const topicRules = derived((atlas: Atlas) =>
  memoised((character) =>
    atlas.rulesAbout([], [character]).flatMap(([, rule]) => {
      const pattern = rule.patterns.find(({ verb, things, word }) => verb === "ask" && things[0] === character && word);
      return pattern?.word ? [[pattern.word, rule] as const] : [];
    }),
  ),
);

/** What a character can be asked about now: the first word of each topic whose rule holds. */
export function topicsOf(adventurer: Adventurer, character: string, withSecrets: boolean): string[] {
  const topics: string[] = [];
  for (const [word, rule] of topicRules(adventurer.atlas)(character))
    if (
      (withSecrets || !rule.secret) &&
      !topics.includes(word) &&
      holds(conditionOf({ rule, it: character }), adventurer)
    )
      topics.push(word);
  return topics;
}
