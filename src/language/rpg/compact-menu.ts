import { sum } from "../../core/collections.ts";
import { layOut, line, type Part, type Passage, toned, wordsIn } from "../passage.ts";
import type { Entry } from "./entries.ts";

/** The smallest terminal that a round of a fight must fit. */
export const SCREEN = { columns: 80, rows: 24 };

const widthOf = (parts: Part[]): number => wordsIn(line(...parts)).length;

/** The rows that passages fill, allowing for words that move down whole. */
export const rowsOf = (passages: Passage[]): number =>
  passages.length === 0
    ? 0
    : sum(
        layOut(passages)
          .split("\n")
          .map(({ length }) => (length <= SCREEN.columns ? 1 : Math.ceil(length / (SCREEN.columns - 6)))),
      );

function cellOf({ key = "", label = "", gist = [], price, lock, isHeld }: Partial<Entry>): Part[] {
  const name = isHeld ? `${label} ✓` : label;
  if (lock !== undefined) return [toned("faint", `${key} (${name})`)];
  return [toned("command", key), ` ${name}`, ...[...gist, ...(price ? [price] : [])].flatMap((part) => [" ", part])];
}

function inColumns(cells: Part[][], columns: number): Passage[] {
  const pitch = Math.floor(SCREEN.columns / columns);
  const lines: Part[][] = [];
  for (const cell of cells) {
    const last = lines.at(-1);
    const used = last ? widthOf(last) : SCREEN.columns;
    const at = Math.ceil((used + 3) / pitch) * pitch;
    if (last && at + widthOf(cell) <= SCREEN.columns) last.push(" ".repeat(at - used), ...cell);
    else lines.push([...cell]);
  }
  return lines.map((parts) => line(...parts));
}

/** A menu with only the gist of each entry, in as few columns as fit in `rows`. Failing that, it only names what can be done. */
export function compactMenu(entries: Entry[], rows: number): Passage[] {
  const names = entries.flatMap(({ key, label, lock, isHeld }) =>
    lock === undefined ? [cellOf({ key, label, isHeld })] : [],
  );
  const layouts = [2, 3, SCREEN.columns].map((columns) => inColumns(entries.map(cellOf), columns));
  return layouts.find(({ length }) => length <= rows) ?? inColumns(names, SCREEN.columns);
}

/** A round without its dice, if with them it would push itself and its `prompt` off the screen. */
export function abridged(told: Passage[], prompt: Passage[], rows = SCREEN.rows): Passage[] {
  if (rowsOf(told) + rowsOf(prompt) + 5 <= rows) return told;
  const isRemark = (part: Part): boolean =>
    typeof part !== "string" && part.tone === "faint" && part.text.startsWith(" (");
  return told.flatMap((each) =>
    each.kind === "aside" ? [] : { ...each, parts: each.parts.filter((part) => !isRemark(part)) },
  );
}
