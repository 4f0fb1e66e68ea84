import * as v from "valibot";
import { derived } from "../../core/collections.ts";
import { Complaint } from "../../core/complaint.ts";
import type { Value } from "../../core/expression.ts";
import { integer } from "../../core/record.ts";
import type { Renaming } from "../../core/renaming.ts";
import { EMPTY, entriesOf, tableOf } from "../../core/table.ts";
import { Adventurer, type WorldState } from "./adventurer.ts";
import { atlasOf } from "./atlas.ts";
import { ROOM, visitedFact } from "./facts.ts";
import type { FactOwners } from "./saved-facts.ts";
import { FactReader } from "./saved-facts.ts";
import { PLAYER, type World } from "./world.ts";

/** The world's part of a save. Facts are pairs because an id may be any word, `__proto__` included. */
export const worldRecord = () =>
  v.object({
    facts: v.array(v.strictTuple([v.string(), v.union([v.boolean(), integer(), v.string()])])),
    visited: v.array(v.string()),
    from: v.nullable(v.string()),
  });

export type WorldRecord = v.InferOutput<ReturnType<typeof worldRecord>>;

/** The starting room is written down, so that a save stays put if the author moves the start. */
export const beginWorld = ({ start }: World): WorldState => ({
  facts: tableOf<Value>([[ROOM, start]]),
  contents: EMPTY,
  room: start,
  visited: tableOf([[start, true]]),
  from: null,
});

// Each turn is autosaved, and most turns leave most of these as they were.
const sortedFacts = derived((facts: WorldState["facts"]) => entriesOf(facts).sort(([a], [b]) => (a < b ? -1 : 1)));
const sortedRooms = derived((visited: WorldState["visited"]) =>
  entriesOf(visited)
    .map(([room]) => room)
    .sort(),
);

export const recordWorld = ({ facts, visited, from }: WorldState): WorldRecord => ({
  facts: sortedFacts(facts),
  visited: sortedRooms(visited),
  from,
});

/** Rebuilds a world, which its author may have edited since. */
export function restoreWorld(world: World, record: WorldRecord, renaming: Renaming, owners: FactOwners): WorldState {
  const atlas = atlasOf(world);
  const roomOf = (id: string): string | undefined => renaming.find("room", id, (each) => atlas.rooms.has(each));
  const adventurer = new Adventurer(world, {
    ...beginWorld(world),
    visited: tableOf(record.visited.flatMap((id) => roomOf(id) ?? []).map((room) => [room, true])),
    from: (record.from !== null && roomOf(record.from)) || null,
  });
  const reader = new FactReader(atlas, renaming, owners, record.facts);
  for (const [fact, value] of record.facts.flatMap(([name, saved]) => reader.current(name, saved))) {
    const [owner = "", property] = fact.split(".");
    if (property === "place" && owner !== PLAYER) adventurer.move(owner, value as string);
    adventurer.write(fact, value);
  }
  // The game may have begun to ask about a room since the save was made.
  for (const [room] of entriesOf(adventurer.state.visited))
    if (atlas.variables.has(visitedFact(room)) && !adventurer.read(visitedFact(room)))
      adventurer.write(visitedFact(room), true);
  const knotted = thingInsideItself(
    atlas.things.keys(),
    (thing) => atlas.things.has(thing) && adventurer.placeOf(thing),
  );
  if (knotted) throw new Complaint(`it would leave "${knotted}" inside itself`);
  return adventurer.state;
}

/** A thing that is inside itself, however deeply, if there is one. `placeOf` is false for what is no thing. */
export function thingInsideItself(
  things: Iterable<string>,
  placeOf: (id: string) => string | false,
): string | undefined {
  const settled = new Set<string>();
  for (const thing of things) {
    const path = new Set<string>();
    for (let id: string | false = thing; id !== false && !settled.has(id); id = placeOf(id)) {
      if (path.has(id)) return id;
      path.add(id);
    }
    for (const id of path) settled.add(id);
  }
  return undefined;
}
