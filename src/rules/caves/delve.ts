import type { Dice } from "../../core/random.ts";
import { EMPTY, lookUp, put, type Table } from "../../core/table.ts";
import type { Action } from "../world/world.ts";
import type { Shot } from "./careful.ts";
import type { Cave } from "./cave.ts";
import { type Dungeon, digitAt, hoardAt, mazeOf } from "./dungeon.ts";
import { generate } from "./generator.ts";
import { beside, flight, type Smell, smellAt, WAYS, type Way } from "./grid.ts";
import type { Settings } from "./settings.ts";

/** What has happened in one cell. */
export interface Marks {
  /** As it was when the player was last there, if they have been. */
  smell?: Smell;
  /** The player has met the monster here, and lived. */
  met?: boolean;
  arrowsTaken?: number;
  looted?: boolean;
  hits?: number;
  /** What came of the last shot one cave in each direction. */
  shots?: (Shot | null)[];
}

/** The gems that the player holds, in a form that picking up and losing do not copy. */
export interface Purse {
  gems: Table<string>;
  oldest: number;
  next: number;
}

/** One visit to a cave. */
export interface Delve {
  cave: string;
  /** The errand that it is part of. None when the cave is the whole game. */
  errand?: string;
  settings: Settings;
  dungeon: Dungeon;
  at: number;
  arrows: number;
  purse: Purse;
  bumps: number;
  slain: number;
  marks: Table<Marks>;
}

export type CaveEvent =
  | {
      type: "cave";
      what: "entered" | "moved" | "looked" | "bumped" | "escaped" | "eaten" | "reached" | "left" | "arrow" | "carrying";
      cave: string;
    }
  | { type: "cave"; what: "gathered"; cave: string; arrows: number; gems: string[] }
  | { type: "cave"; what: "shot"; cave: string; result: Shot; atWall: boolean }
  | { type: "cave"; what: "looted" | "robbed"; cave: string; gems: string[] }
  | { type: "cave"; what: "refused"; cave: string; reason: CaveRefusal };

export type CaveRefusal =
  "no arrow here" | "no treasure here" | "no arrows" | "out of range" | "no way out" | "not here" | "nowhere new";

export const marksAt = ({ marks }: Delve, cell: number): Marks => lookUp(marks, `${cell}`) ?? {};
export const arrowsAt = (delve: Delve, cell: number): number =>
  digitAt(delve.dungeon.arrows, cell) - (marksAt(delve, cell).arrowsTaken ?? 0);
export const treasureAt = (delve: Delve, cell: number): string[] =>
  marksAt(delve, cell).looted ? [] : hoardAt(delve.dungeon, cell);
export const livesAt = (cave: Cave, delve: Delve, cell: number): boolean =>
  digitAt(delve.dungeon.monsters, cell) === 1 && (marksAt(delve, cell).hits ?? 0) < cave.monster.hits;

/** Oldest first. */
export const gemsIn = ({ gems, oldest, next }: Purse): string[] =>
  Array.from({ length: next - oldest }, (_, i) => lookUp(gems, `${oldest + i}`) as string);

export const withGems = (purse: Purse, found: string[]): Purse =>
  found.reduce(({ gems, oldest, next }, gem) => ({ gems: put(gems, `${next}`, gem), oldest, next: next + 1 }), purse);

export const EMPTY_PURSE: Purse = { gems: EMPTY, oldest: 0, next: 0 };

export function beginDelve(cave: Cave, settings: Settings, dice: Dice, errand?: string): Delve {
  const dungeon = generate(cave, settings, dice);
  return arrive(cave, {
    cave: cave.id,
    errand,
    settings,
    dungeon,
    at: dungeon.start,
    arrows: cave.arrows,
    purse: EMPTY_PURSE,
    bumps: 0,
    slain: 0,
    marks: EMPTY,
  });
}

const marked = (delve: Delve, cell: number, marks: Marks): Delve => ({
  ...delve,
  marks: put(delve.marks, `${cell}`, { ...marksAt(delve, cell), ...marks }),
});

/** Notes the smell where the player stands. */
export const arrive = (cave: Cave, delve: Delve): Delve =>
  marked(delve, delve.at, { smell: smellAt(mazeOf(delve.dungeon), delve.at, (cell) => livesAt(cave, delve, cell)) });

export interface CaveTurn {
  delve: Delve;
  events: CaveEvent[];
  ending?: "won" | "lost" | "left";
}

/** Plays one command. A refusal is given as its reason. */
export function playCave(
  cave: Cave,
  delve: Delve,
  { verb, direction, word }: Action,
  dice: () => Dice,
): CaveTurn | CaveRefusal {
  const way = (WAYS as readonly string[]).indexOf(direction ?? "");
  const told = (what: "looked" | "left" | "arrow" | "carrying"): CaveEvent[] => [{ type: "cave", what, cave: cave.id }];
  const { at } = delve;
  if (verb === "go" && way >= 0)
    return mazeOf(delve.dungeon).exitsAt(at) & (1 << way) ? walk(cave, delve, way, dice) : bump(cave, delve);
  if (verb === "shoot" && way >= 0) return shoot(cave, delve, way, Number(word));
  if (verb === "look" || verb === "inventory") return { delve, events: told(verb === "look" ? "looked" : "carrying") };
  if (verb === "leave")
    return delve.errand === undefined ? "no way out" : { delve, events: told("left"), ending: "left" };
  if (verb !== "pick") return "not here";
  if (word === "arrow") {
    if (arrowsAt(delve, at) === 0) return "no arrow here";
    const arrowsTaken = (marksAt(delve, at).arrowsTaken ?? 0) + 1;
    return { delve: { ...marked(delve, at, { arrowsTaken }), arrows: delve.arrows + 1 }, events: told("arrow") };
  }
  const gems = [...treasureAt(delve, at)];
  if (gems.length === 0) return "no treasure here";
  return {
    delve: { ...marked(delve, at, { looted: true }), purse: withGems(delve.purse, gems) },
    events: [{ type: "cave", what: "looted", cave: cave.id, gems }],
  };
}

function walk(cave: Cave, before: Delve, way: Way, dice: () => Dice): CaveTurn {
  const at = beside(before.dungeon, before.at, way);
  let delve = arrive(cave, { ...before, at });
  const events: CaveEvent[] = [];
  const tell = (what: "moved" | "escaped" | "eaten" | "reached"): CaveEvent[] => [
    ...events,
    { type: "cave", what, cave: cave.id },
  ];
  if (livesAt(cave, delve, at)) {
    const escapes = (marksAt(delve, at).hits ?? 0) > 0 && dice().chance(cave.monster.escape);
    delve = marked(delve, at, { met: true });
    if (!escapes) return { delve, events: tell("eaten"), ending: "lost" };
    events.push(...tell("escaped"));
  }
  return at === delve.dungeon.end
    ? { delve, events: tell("reached"), ending: "won" }
    : { delve, events: tell("moved") };
}

function bump(cave: Cave, before: Delve): CaveTurn {
  const delve = { ...before, bumps: before.bumps + 1 };
  const events: CaveEvent[] = [{ type: "cave", what: "bumped", cave: cave.id }];
  if (cave.thief === 0 || delve.bumps % cave.thief !== 0) return { delve, events };
  const { gems, oldest, next } = delve.purse;
  const stolen = oldest < next ? [lookUp(gems, `${oldest}`) as string] : [];
  const purse = { gems, oldest: oldest + stolen.length, next };
  return {
    delve: { ...delve, purse },
    events: [...events, { type: "cave", what: "robbed", cave: cave.id, gems: stolen }],
  };
}

function shoot(cave: Cave, before: Delve, way: Way, distance: number): CaveTurn | CaveRefusal {
  if (!Number.isInteger(distance) || distance < 1 || distance > cave.range) return "out of range";
  if (before.arrows === 0) return "no arrows";
  let delve = { ...before, arrows: before.arrows - 1 };
  let result: Shot = "miss";
  const target = flight(mazeOf(delve.dungeon), delve.at, way, distance);
  if (target !== undefined && livesAt(cave, delve, target)) {
    delve = marked(delve, target, { hits: (marksAt(delve, target).hits ?? 0) + 1 });
    result = livesAt(cave, delve, target) ? "wound" : "kill";
    if (result === "kill") delve.slain++;
  }
  if (distance === 1 && target !== undefined) {
    const { shots = [null, null, null, null] } = marksAt(delve, delve.at);
    delve = marked(delve, delve.at, { shots: shots.with(way, result) });
  }
  const atWall = (mazeOf(delve.dungeon).exitsAt(delve.at) & (1 << way)) === 0;
  return { delve: arrive(cave, delve), events: [{ type: "cave", what: "shot", cave: cave.id, result, atWall }] };
}
