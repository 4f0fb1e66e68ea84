import { mapped, unique } from "../../core/collections.ts";
import { holds } from "../../core/expression.ts";
import { render } from "../../core/text.ts";
import type { Adventurer } from "./adventurer.ts";
import { conditionOf } from "./script.ts";
import { PLAYER, type Trait } from "./world.ts";

/** A thing as the player sees it now. */
export interface Item {
  id: string;
  name: string;
  icon?: string;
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
}

// A chain of thousands of nested boxes is legal, but nobody could read it.
export const DEEPEST_SHOWN = 8;

export function itemOf(adventurer: Adventurer, id: string, depth = 0): Item {
  const is = (trait: Trait): boolean => adventurer.is(id, trait);
  const { name, icon } = adventurer.atlas.thing(id);
  const item: Item = { id, name, icon };
  if (is("worn")) item.condition = "worn";
  else if (is("switchable")) item.condition = is("on") ? "on" : "off";
  else if (is("openable")) item.condition = is("open") ? "open" : "shut";
  if (depth < DEEPEST_SHOWN && adventurer.showsContents(id)) {
    const items = adventurer.contentsOf(id).map((inner) => itemOf(adventurer, inner, depth + 1));
    item.contents = { preposition: is("surface") ? "on" : "in", items };
  }
  return item;
}

export const carried = (adventurer: Adventurer): Item[] =>
  mapped(adventurer.contentsOf(PLAYER), (id) => itemOf(adventurer, id));

export function sceneOf(adventurer: Adventurer): Scene {
  const { atlas } = adventurer;
  const { id, name, icon, description } = atlas.room(adventurer.room);
  const dark = !adventurer.canSee();
  const exits = exitsOf(adventurer);
  const lying = dark ? [] : adventurer.contentsOf(id);
  const items = mapped(
    lying.filter((thing) => !exits.some(({ door }) => door?.id === thing)),
    (thing) => {
      const { appearance, start } = atlas.thing(thing);
      return {
        item: itemOf(adventurer, thing),
        appearance: appearance && adventurer.placeOf(thing) === start ? render(appearance, adventurer) : "",
        scenery: adventurer.is(thing, "scenery"),
      };
    },
  );
  return { id, name, icon, dark, description: dark ? "" : render(description, adventurer), items, exits };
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

/** What a character can be asked about now: the first word of each topic whose rule holds. */
export function topicsOf(adventurer: Adventurer, character: string): string[] {
  const topics = adventurer.atlas.rulesAbout([], [character]).flatMap(([, rule]) => {
    const pattern = rule.patterns.find(({ verb, things, word }) => verb === "ask" && things[0] === character && word);
    return pattern?.word && holds(conditionOf({ rule, it: character }), adventurer) ? [pattern.word] : [];
  });
  return unique(topics);
}
