import { entriesOf } from "../../core/table.ts";
import type { Action } from "../world/world.ts";
import type { Shot, Sighting } from "./careful.ts";
import type { Cave } from "./cave.ts";
import { arrowsAt, type Delve, livesAt, marksAt, treasureAt } from "./delve.ts";
import { digitAt, mazeOf } from "./dungeon.ts";
import { cellId, isTunnel, WAYS, waysIn } from "./grid.ts";

/** One cell of a map. */
export interface CellView extends Sighting {
  id: string;
  kind: "cave" | "tunnel";
  arrows: number;
  treasure: string[];
  carcass: boolean;
  shots: (Shot | null)[];
  isStart: boolean;
  /** Known only on a map that shows everything. */
  isEnd: boolean;
  visited: boolean;
}

/** What the player knows of a cell that they have been to, or with `revealed`, the truth about any. */
export function cellView(cave: Cave, delve: Delve, cell: number, revealed = false): CellView {
  const { dungeon } = delve;
  const { smell, met = false, shots = [] } = marksAt(delve, cell);
  const exits = mazeOf(dungeon).exitsAt(cell);
  const lives = livesAt(cave, delve, cell);
  return {
    cell,
    id: cellId(dungeon, cell),
    kind: isTunnel(exits) ? "tunnel" : "cave",
    exits,
    smell: smell ?? "none",
    arrows: arrowsAt(delve, cell),
    treasure: [...treasureAt(delve, cell)],
    monster: lives && (met || revealed),
    carcass: !lives && digitAt(dungeon.monsters, cell) === 1,
    shots: [...shots],
    isStart: cell === dungeon.start,
    isEnd: revealed && cell === dungeon.end,
    visited: smell !== undefined,
  };
}

export const explored = (cave: Cave, delve: Delve): CellView[] =>
  entriesOf(delve.marks).flatMap(([cell, { smell }]) => (smell ? [cellView(cave, delve, Number(cell))] : []));

export const everyCell = (cave: Cave, delve: Delve): CellView[] =>
  Array.from(delve.dungeon.exits, (_, cell) => cellView(cave, delve, cell, true));

/** Walking into a wall is allowed, but it is not offered. */
export function caveMoves(cave: Cave, delve: Delve): Action[] {
  const { exits, arrows, treasure } = cellView(cave, delve, delve.at);
  const directions = waysIn(exits).map((way) => WAYS[way]);
  const distances = Array.from({ length: delve.arrows > 0 ? cave.range : 0 }, (_, i) => `${i + 1}`);
  return [
    ...directions.map((direction) => ({ verb: "go", things: [], direction })),
    ...(arrows > 0 ? [{ verb: "pick", things: [], word: "arrow" }] : []),
    ...(treasure.length > 0 ? [{ verb: "pick", things: [], word: "treasure" }] : []),
    ...directions.flatMap((direction) => distances.map((word) => ({ verb: "shoot", things: [], direction, word }))),
    ...(delve.errand === undefined ? [] : [{ verb: "leave", things: [] }]),
  ];
}
