import type { Cave } from "../../rules/caves/cave.ts";
import { beside, type Grid, waysIn } from "../../rules/caves/grid.ts";
import type { CellView } from "../../rules/caves/view.ts";
import { Canvas } from "../canvas.ts";
import { type Passage, prose, type Tone, toned } from "../passage.ts";

/** By a cell's exits: north is 1, east 2, south 4 and west 8. */
const JUNCTIONS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";
/** How many cells each way are shown around the player, when the whole map does not fit. */
const WINDOWS = [8, 4];

function markOf(
  { cell, monster, isEnd, isStart, treasure, arrows, carcass, smell }: CellView,
  player: number | undefined,
): [string, Tone] | undefined {
  if (cell === player) return ["@", "exit"];
  if (isEnd) return ["E", "good"];
  if (monster) return ["M", "bad"];
  if (isStart) return ["S", "good"];
  if (treasure.length > 0) return ["$", "gold"];
  if (arrows > 0) return ["/", "thing"];
  if (smell !== "none") return smell === "strong" ? ["!", "bad"] : ["~", "gold"];
  return carcass ? ["x", "faint"] : undefined;
}

function draw(grid: Grid, cells: CellView[], player: number | undefined, isSmall: boolean): Canvas {
  const canvas = new Canvas();
  const shown = new Set(cells.map(({ cell }) => cell));
  for (const view of cells) {
    const { cell, exits, kind } = view;
    const [column, row] = [cell % grid.columns, Math.floor(cell / grid.columns)];
    const [mark, tone] = markOf(view, player) ?? [];
    if (isSmall) {
      const isVital = mark !== undefined && "@EMS".includes(mark);
      canvas.write(column, row, isVital ? mark : JUNCTIONS.charAt(exits), isVital ? tone : "faint");
      continue;
    }
    const [x, y] = [4 * column + 2, 2 * row + 1];
    canvas.write(
      x - 1,
      y,
      kind === "cave" ? "( )" : `${exits & 8 ? "─" : " "}${JUNCTIONS.charAt(exits)}${exits & 2 ? "─" : " "}`,
      kind === "cave" ? undefined : "faint",
    );
    if (mark) canvas.write(x, y, mark, tone);
    for (const way of waysIn(exits)) {
      const isKnown = shown.has(beside(grid, cell, way));
      canvas.write(
        x + ([0, 2, 0, -2][way] as number),
        y + ([-1, 0, 1, 0][way] as number),
        isKnown ? "│─".charAt(way % 2) : "?",
        isKnown ? "faint" : "gold",
      );
    }
  }
  return canvas;
}

/** Draws cells, with smaller drawings to fall back on. A map of everything shrinks, and an explorer's is cropped. */
export function drawCave(cave: Cave, grid: Grid, cells: CellView[], player: number | undefined): Passage[] {
  const isWhole = cells.length === grid.rows * grid.columns;
  const key = `\n\n( ) cave  @ you  S start${isWhole ? "  E end" : ""}\nM ${cave.monster.name}  x slain  $ treasure\n/ arrows  ~ faint  ! strong${isWhole ? "" : "  ? new"}`;
  const near = (reach: number): CellView[] =>
    cells.filter(({ cell }) => {
      const [a, b] = [cell, player ?? 0];
      return (
        Math.abs((a % grid.columns) - (b % grid.columns)) <= reach &&
        Math.abs(Math.floor(a / grid.columns) - Math.floor(b / grid.columns)) <= reach
      );
    });
  const drawings = [
    draw(grid, cells, player, false),
    ...(isWhole ? [draw(grid, cells, player, true)] : []),
    ...WINDOWS.map((reach) => draw(grid, near(reach), player, false)),
  ];
  const visited = cells.filter((each) => each.visited).length;
  const inWords = [prose(`You have explored ${visited} of the ${grid.rows} × ${grid.columns} cells.`)];
  return drawings.reduceRight<Passage[]>(
    (alternative, canvas) => [{ kind: "art", parts: [...canvas.parts(), toned("faint", key)], alternative }],
    inWords,
  );
}
