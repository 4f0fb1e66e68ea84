import { entry, unique } from "../../core/collections.ts";
import type { Expression } from "../../core/expression.ts";
import { type Action, HERE, IT, PLAYER } from "../../rules/world/world.ts";
import { type Census, factsIn } from "./census.ts";

/** Where things are that are not where they began. */
export type Whereabouts = [thing: string, place: string][];

function thingsIn(condition: Expression | undefined): string[] {
  if (condition?.op === "ask") return condition.about;
  if (condition?.op === "and" || condition?.op === "or") return condition.of.flatMap(thingsIn);
  return factsIn(condition).map((fact) => fact.split(".")[0] as string);
}

/**
 * By room, the taking and dropping of a player who picks up only what the game asks for, and never comes back for what
 * they put down. That is a few actions for each thing, where a careless player has some for each thing in each room.
 */
export function fetching(census: Census, left: Whereabouts): Map<string, Action[]> {
  const { atlas } = census;
  const { rooms, things, rules, carry } = atlas.world;
  const askedFor = new Set([
    ...things.flatMap(({ id, key }) => [key, census.may(id, "light") ? id : undefined]),
    ...rules.flatMap(({ patterns, when }) => [...patterns.flatMap((pattern) => pattern.things), ...thingsIn(when)]),
    ...rooms.flatMap(({ exits }) => exits.flatMap(({ when }) => thingsIn(when))),
  ]);
  const wanted = things.map(({ id }) => id).filter((id) => askedFor.has(id) && census.isPortable(id));
  const now = new Map(left);
  const byRoom = new Map<string, Action[]>();
  for (const thing of wanted) {
    const places = new Set([thing]);
    for (const place of places) {
      if (place === HERE || place === IT) for (const { id } of rooms) places.add(id);
      if (atlas.rooms.has(place)) entry(byRoom, place, () => []).push({ verb: "take", things: [thing] });
      if (!atlas.things.has(place)) continue;
      const { start, rooms: several } = atlas.thing(place);
      const moved = [place, IT].flatMap((subject) => census.moves.get(subject) ?? []);
      for (const outer of [now.get(place) ?? start, ...several, ...moved]) places.add(outer);
    }
  }
  if (carry === undefined) return byRoom;
  const held = things.filter(({ id, start }) => (now.get(id) ?? start) === PLAYER).map(({ id }) => id);
  const drops = unique([...held, ...wanted]).map((thing) => ({ verb: "drop", things: [thing] }));
  return new Map([...byRoom].map(([room, takes]) => [room, [...takes, ...drops]]));
}
