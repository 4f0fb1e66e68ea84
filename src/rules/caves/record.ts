import * as v from "valibot";
import { Complaint } from "../../core/complaint.ts";
import { count } from "../../core/record.ts";
import { entriesOf, tableOf } from "../../core/table.ts";
import { type Delve, EMPTY_PURSE, gemsIn, withGems } from "./delve.ts";
import { digitAt } from "./dungeon.ts";
import { beside, opposite, waysIn } from "./grid.ts";

/** The dungeon is saved whole, so that a save does not depend on the generator staying as it is. */
export function delveRecord() {
  const layer = v.pipe(v.string(), v.regex(/^[0-9a-z]*$/));
  const marks = v.partial(
    v.object({
      smell: v.picklist(["none", "faint", "strong"]),
      met: v.boolean(),
      arrowsTaken: count(),
      looted: v.boolean(),
      hits: count(),
      shots: v.pipe(v.array(v.nullable(v.picklist(["miss", "wound", "kill"]))), v.length(4)),
    }),
  );
  const hoards = v.array(v.array(v.string()));
  return v.object({
    cave: v.string(),
    errand: v.optional(v.string()),
    settings: v.object({
      rows: count(),
      columns: count(),
      interconnectivity: count(),
      percentage: count(),
      difficulty: count(),
      wrapping: v.boolean(),
    }),
    dungeon: v.object({
      rows: count(),
      columns: count(),
      start: count(),
      end: count(),
      exits: layer,
      arrows: layer,
      monsters: layer,
      treasure: layer,
      hoards,
    }),
    at: count(),
    arrows: count(),
    bumps: count(),
    slain: count(),
    gems: v.array(v.string()),
    marks: v.array(v.strictTuple([count(), marks])),
  });
}

type DelveRecord = v.InferOutput<ReturnType<typeof delveRecord>>;

export function recordDelve({ purse, marks, ...rest }: Delve): DelveRecord {
  const cells = entriesOf(marks).map(([cell, each]): DelveRecord["marks"][0] => [Number(cell), each]);
  return { ...rest, gems: gemsIn(purse), marks: cells.sort(([a], [b]) => a - b) };
}

export function restoreDelve({ gems, marks, ...rest }: DelveRecord): Delve {
  const { dungeon, at } = rest;
  const { rows, columns, exits, arrows, monsters, treasure, start, end } = dungeon;
  const size = rows * columns;
  const joinsUp = (cell: number): boolean =>
    digitAt(exits, cell) < 16 &&
    waysIn(digitAt(exits, cell)).every((way) => digitAt(exits, beside(dungeon, cell, way)) & (1 << opposite(way)));
  if ([exits, arrows, monsters, treasure].some(({ length }) => length !== size))
    throw new Complaint("it is damaged (the dungeon does not fit its rows and columns)");
  if ([at, start, end, ...marks.map(([cell]) => cell)].some((cell) => cell >= size))
    throw new Complaint("it is damaged (it names a cell outside the dungeon)");
  if (!Array.from(exits).every((_, cell) => joinsUp(cell)))
    throw new Complaint("it is damaged (a passage has only one end)");
  return {
    ...rest,
    purse: withGems(EMPTY_PURSE, gems),
    marks: tableOf(marks.map(([cell, each]) => [`${cell}`, each])),
  };
}
