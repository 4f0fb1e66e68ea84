import type { Cave } from "../../rules/caves/cave.ts";
import type { Delve } from "../../rules/caves/delve.ts";
import { beside, type Grid, waysIn } from "../../rules/caves/grid.ts";
import { type CellView, everyCell, explored } from "../../rules/caves/view.ts";
import { Canvas } from "../canvas.ts";
import { type Part, type Passage, prose, type Tone, toned } from "../passage.ts";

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
  if (carcass) return ["x", "faint"];
  if (smell === "none") return undefined;
  return smell === "strong" ? ["!", "bad"] : ["~", "gold"];
}

function drawSmall(grid: Grid, cells: CellView[], player: number | undefined): Canvas {
  const canvas = new Canvas();
  for (const view of cells) {
    const [mark, tone] = markOf(view, player) ?? [];
    const isVital = mark !== undefined && "@EMS".includes(mark);
    const [column, row] = [view.cell % grid.columns, Math.floor(view.cell / grid.columns)];
    canvas.write(column, row, isVital ? mark : JUNCTIONS.charAt(view.exits), isVital ? tone : "faint");
  }
  return canvas;
}

const tunnelOf = (exits: number): string =>
  `${exits & 8 ? "─" : " "}${JUNCTIONS.charAt(exits)}${exits & 2 ? "─" : " "}`;

function draw(grid: Grid, cells: CellView[], known: Set<number>, player: number | undefined): Canvas {
  const canvas = new Canvas();
  for (const view of cells) {
    const { cell, exits, kind } = view;
    const [mark, tone] = markOf(view, player) ?? [];
    const [x, y] = [4 * (cell % grid.columns) + 2, 2 * Math.floor(cell / grid.columns) + 1];
    if (kind === "cave") canvas.write(x - 1, y, "( )");
    else canvas.write(x - 1, y, tunnelOf(exits), "faint");
    if (mark) canvas.write(x, y, mark, tone);
    for (const way of waysIn(exits)) {
      const [column, row] = [x + ([0, 2, 0, -2][way] as number), y + ([-1, 0, 1, 0][way] as number)];
      if (known.has(beside(grid, cell, way))) canvas.write(column, row, "│─".charAt(way % 2), "faint");
      else canvas.write(column, row, "?", "gold");
    }
  }
  return canvas;
}

/** Draws cells, with smaller drawings to fall back on. A map of everything shrinks, and an explorer's is cropped. */
export function drawCave(cave: Cave, grid: Grid, cells: CellView[], player: number | undefined): Passage[] {
  const isWhole = cells.length === grid.rows * grid.columns;
  const known = new Set(cells.map(({ cell }) => cell));
  const landmarks = `${player === undefined ? "" : "@ you  "}S start  ${isWhole ? "E end" : "? unexplored"}`;
  const monster = `M ${cave.monster.name}`;
  const key = `${landmarks}\n( ) cave  $ treasure  / arrows\n${monster}  x slain\n~ faint smell  ! strong smell`;
  const centre = player ?? cells.find(({ isStart }) => isStart)?.cell ?? 0;
  const near = (reach: number): CellView[] =>
    cells.filter(
      ({ cell }) =>
        Math.abs((cell % grid.columns) - (centre % grid.columns)) <= reach &&
        Math.abs(Math.floor(cell / grid.columns) - Math.floor(centre / grid.columns)) <= reach,
    );
  const drawing = (shown: CellView[], legend: string, isSmall = false): Part[] => [
    ...(isSmall ? drawSmall(grid, shown, player) : draw(grid, shown, known, player)).parts(),
    toned("faint", `\n\n${legend}`),
  ];
  const drawings = [
    drawing(cells, key),
    ...(isWhole ? [drawing(cells, `${landmarks}\n${monster}`, true)] : []),
    ...WINDOWS.map((reach) => drawing(near(reach), `Only this part fits the screen.\n${key}`)),
  ];
  const visited = cells.filter((each) => each.visited).length;
  const inWords = [prose(`You have explored ${visited} of the ${grid.rows} × ${grid.columns} cells.`)];
  return drawings.reduceRight<Passage[]>((alternative, parts) => [{ kind: "art", parts, alternative }], inWords);
}

/** What has been explored, or the whole dungeon once the game `isOver`. */
export const drawDelve = (cave: Cave, delve: Delve, isOver: boolean): Passage[] =>
  drawCave(cave, delve.dungeon, (isOver ? everyCell : explored)(cave, delve), delve.at);
