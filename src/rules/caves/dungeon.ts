import { derived } from "../../core/collections.ts";
import type { Maze } from "./grid.ts";

/** A dungeon as it was generated. Each layer has one character for each cell, a digit in base 36. */
export interface Dungeon {
  rows: number;
  columns: number;
  start: number;
  end: number;
  exits: string;
  arrows: string;
  monsters: string;
  /** 0 for none, and otherwise which of the `hoards` lies there, counting from 1. */
  treasure: string;
  hoards: string[][];
}

export const layerOf = (digits: ArrayLike<number>): string =>
  Array.from(digits, (digit) => digit.toString(36)).join("");

export function digitAt(layer: string, cell: number): number {
  const code = layer.charCodeAt(cell);
  return code - (code > 57 ? 87 : 48);
}

export const mazeOf = derived(
  ({ rows, columns, exits }: Dungeon): Maze => ({ rows, columns, exitsAt: (cell) => digitAt(exits, cell) }),
);

export const hoardAt = ({ hoards, treasure }: Dungeon, cell: number): string[] =>
  hoards[digitAt(treasure, cell) - 1] ?? [];
