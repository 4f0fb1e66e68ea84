import { Complaint } from "../core/complaint.ts";
import { LIMITS } from "../core/limits.ts";
import { readDocument } from "./document.ts";
import { type Folder, pathWithin } from "./folder.ts";
import { field, items, spotOf } from "./positions.ts";
import { BadGame, OVER_SIZE, type Problems, type Spot } from "./problems.ts";
import { main, part, type RawGame, type RawPart } from "./schema/game.ts";
import { conform } from "./shape.ts";

/** The faultless files of an earlier reading, by path. `bytes` is what their aliases stand for. */
export type Parsed = Map<string, { text: string; isMain: boolean; data: RawPart; bytes: number }>;

/** Reads the main file, then each file that it includes, depth first. Stops if any cannot be read. */
export function readParts(folder: Folder, problems: Problems, parsed?: Parsed): [RawGame, ...RawPart[]] {
  const parts: RawPart[] = [];
  const seen = new Set<string>();
  const budget = { bytes: LIMITS.sourceBytes, tokens: LIMITS.tokens };
  let isWhole = true;

  const textOf = (path: string, depth: number): string => {
    if (seen.has(path)) throw new Complaint("It is already part of the game.");
    if (depth > LIMITS.nesting) throw new Complaint(`Includes are nested past the limit of ${LIMITS.nesting}.`);
    seen.add(path);
    const text = folder.read(path);
    budget.bytes -= new TextEncoder().encode(text).length;
    if (budget.bytes < 0) throw new Complaint(`It takes the game ${OVER_SIZE}.`);
    return text;
  };

  const read = (path: string, text: string, isMain: boolean): RawPart | undefined => {
    const known = parsed?.get(path);
    if (known?.text === text && known.isMain === isMain && known.bytes <= budget.bytes) {
      budget.bytes -= known.bytes;
      return known.data;
    }
    const [faults, left] = [problems.count, budget.bytes];
    const data = readDocument(folder.shown(path), text, problems, budget) as RawPart | undefined;
    if (data) conform(data, isMain ? main : part, problems);
    if (data && problems.count === faults) parsed?.set(path, { text, isMain, data, bytes: left - budget.bytes });
    return data;
  };
  const include = (typed: string, parent: string, from: Spot, depth: number): void => {
    let data: RawPart | undefined;
    let path = typed;
    try {
      if (depth > 0) path = pathWithin(parent.replace(/[^/]*$/, ""), typed);
      data = read(path, textOf(path, depth), depth === 0);
    } catch (error) {
      if (error instanceof BadGame) throw error;
      const reason = error instanceof Complaint ? error.message : `${(error as Error).message}.`;
      problems.report(from, `Cannot read "${path}". ${reason}`);
    }
    if (data === undefined) {
      isWhole = false;
      return;
    }
    parts.push(data);
    for (const name of items(field(data, "include"))) include(name.value, path, spotOf(name), depth + 1);
  };

  include(folder.main, "", { file: folder.shown(folder.main), line: 1, column: 1, source: "" }, 0);
  // With a file missing, every id in it would be reported as unknown.
  if (!isWhole) problems.throwIfAny();
  return parts as [RawGame, ...RawPart[]];
}
