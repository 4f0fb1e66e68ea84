import * as z from "zod/mini";
import { Complaint } from "../../core/complaint.ts";
import { entriesOf, tableOf } from "../../core/table.ts";
import { type Delve, EMPTY_PURSE, gemsIn, withGems } from "./delve.ts";
import { digitAt } from "./dungeon.ts";
import { beside, opposite, waysIn } from "./grid.ts";

/** The dungeon is saved whole, so that a save does not depend on the generator staying as it is. */
export function delveRecord() {
  const count = z.int().check(z.nonnegative());
  const layer = z.string().check(z.regex(/^[0-9a-z]*$/));
  const marks = z.partial(
    z.object({
      smell: z.enum(["none", "faint", "strong"]),
      met: z.boolean(),
      arrowsTaken: count,
      looted: z.boolean(),
      hits: count,
      shots: z.array(z.nullable(z.enum(["miss", "wound", "kill"]))).check(z.length(4)),
    }),
  );
  const hoards = z.array(z.array(z.string()));
  return z.object({
    cave: z.string(),
    errand: z.optional(z.string()),
    settings: z.object({
      rows: count,
      columns: count,
      interconnectivity: count,
      percentage: count,
      difficulty: count,
      wrapping: z.boolean(),
    }),
    dungeon: z.object({
      rows: count,
      columns: count,
      start: count,
      end: count,
      exits: layer,
      arrows: layer,
      monsters: layer,
      treasure: layer,
      hoards,
    }),
    at: count,
    arrows: count,
    bumps: count,
    slain: count,
    gems: z.array(z.string()),
    marks: z.array(z.tuple([count, marks])),
  });
}

type DelveRecord = z.infer<ReturnType<typeof delveRecord>>;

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
