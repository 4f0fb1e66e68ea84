import * as z from "zod/mini";
import { derived, unique } from "../../core/collections.ts";
import { Complaint } from "../../core/complaint.ts";
import type { Value } from "../../core/expression.ts";
import { EMPTY, entriesOf, tableOf } from "../../core/table.ts";
import { listed } from "../../core/words.ts";
import { Adventurer, type WorldState } from "./adventurer.ts";
import { type Atlas, atlasOf } from "./atlas.ts";
import { ROOM, SCORE } from "./facts.ts";
import { NOWHERE, PLAYER, TRAITS, type World } from "./world.ts";

/** The world's part of a save. Facts are pairs because an id may be any word, `__proto__` included. */
export const worldRecord = () =>
  z.object({
    facts: z.array(z.tuple([z.string(), z.union([z.boolean(), z.int(), z.string()])])),
    visited: z.array(z.string()),
    from: z.nullable(z.string()),
  });

export type WorldRecord = z.infer<ReturnType<typeof worldRecord>>;

/** The starting room is written down, so that a save stays put if the author moves the start. */
export const beginWorld = ({ start }: World): WorldState => ({
  facts: tableOf<Value>([[ROOM, start]]),
  contents: EMPTY,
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

/** Rebuilds a world, which its author may have added to since. Complains if something needed is gone. */
export function restoreWorld(world: World, record: WorldRecord): WorldState {
  const atlas = atlasOf(world);
  const gone = unique(record.facts.flatMap(([fact, value]) => lacking(atlas, fact, value) ?? []));
  if (gone.length > 0) throw new Complaint(`it needs ${listed(gone.slice(0, 8))}, which the game no longer has`);

  const adventurer = new Adventurer(world, {
    ...beginWorld(world),
    visited: tableOf(record.visited.filter((room) => atlas.rooms.has(room)).map((room) => [room, true])),
    from: record.from !== null && atlas.rooms.has(record.from) ? record.from : null,
  });
  for (const [fact, value] of record.facts) {
    const [owner = "", property] = fact.split(".");
    if (property === "place" && owner !== PLAYER) adventurer.move(owner, value as string);
    adventurer.write(fact, value);
  }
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

/** What the game would need in order to hold this fact, if it lacks it. */
function lacking(atlas: Atlas, fact: string, value: Value): string | undefined {
  const odd = `"${fact}" to be ${JSON.stringify(value)}`;
  if (fact.startsWith("rule:"))
    return /\.(fired|scored\d*)$/.test(fact) && typeof value === "boolean" ? undefined : odd;
  if (fact === SCORE) return typeof value === "number" ? undefined : odd;
  if (fact === ROOM) return atlas.rooms.has(value as string) ? undefined : `the room "${value}"`;

  const [owner = "", property] = fact.split(".");
  const variable = atlas.variables.get(fact);
  if (variable || property === undefined) {
    if (variable === undefined) return `the variable "${owner}"`;
    const { start, max, choices } = variable;
    const inRange = typeof value !== "number" || (value >= 0 && value <= (max ?? 0));
    return typeof value === typeof start && inRange && (choices?.includes(value as string) ?? true) ? undefined : odd;
  }
  // Other rule sets keep tallies and flags here. Only something that the player holds is needed.
  if (property === "count") return value === 0 ? undefined : `the item "${owner}"`;
  if (property === "kills") return typeof value === "number" ? undefined : odd;
  if (["done", "taken", "found", "cleared"].includes(property)) return typeof value === "boolean" ? undefined : odd;
  if (!atlas.things.has(owner)) return `the thing "${owner}"`;
  if (property !== "place")
    return TRAITS.some((trait) => trait === property) && typeof value === "boolean" ? undefined : odd;
  const place = value as string;
  const exists = place === PLAYER || place === NOWHERE || atlas.rooms.has(place) || atlas.things.has(place);
  return exists ? undefined : `the place "${value}"`;
}
