import type { Charted } from "../../rules/world/chart.ts";
import { Canvas } from "../canvas.ts";
import { COMPASS, layOutRooms, type Spot } from "../layout.ts";
import { line, type Part, type Passage, toned } from "../passage.ts";

const NAME = 12;
const WIDTH = NAME + 2;
const COLUMN = WIDTH + 3;
const HEIGHT = 4;
const ROW = HEIGHT + 1;
/** Beyond this many rooms, no screen could show the drawing. */
const MOST_DRAWN = 150;
const STAIRS = new Set(["up", "down"]);

/** Draws rooms as boxes, and lists them for screens that the drawing does not suit. */
export function drawRooms(rooms: Charted[], here?: string): Passage[] {
  const names = new Map(rooms.map(({ id, name }) => [id, name]));
  const list = rooms.map(({ id, name, exits }) => {
    const ways = exits.map(({ direction, to }) => `${direction} ${to ? `to ${names.get(to)}` : "(unexplored)"}`);
    return line(toned("strong", name), id === here ? " (you are here)" : "", `: ${ways.join(", ") || "no exits"}`);
  });
  return isDrawable(rooms) ? [{ kind: "art", parts: drawing(rooms, names, here), alternative: list }] : list;
}

/** Boxes line up only if each character of a name takes one column. */
const isDrawable = (rooms: Charted[]): boolean =>
  rooms.length <= MOST_DRAWN && !rooms.some(({ name }) => /[^ -\u02ff\u0370-\u052f’]/.test(name));

function drawing(rooms: Charted[], names: Map<string, string>, here?: string): Part[] {
  const spots = layOutRooms(rooms);
  const canvas = new Canvas();
  const corner = ({ x, y }: Spot): Spot => ({ x: x * COLUMN + 3, y: y * ROW + 1 });
  for (const { id, name } of rooms) drawBox(canvas, corner(spots.get(id) as Spot), name, id === here);
  const undrawn: string[] = [];
  for (const { id, name, exits } of rooms) {
    const from = spots.get(id) as Spot;
    for (const { direction, to } of exits) {
      const link = linkFor(direction, from, to === undefined ? undefined : spots.get(to));
      if (link) drawLink(canvas, corner(from), ...link);
      else undrawn.push(`${name}, ${direction} ${to ? `to ${names.get(to)}` : "?"}`);
    }
  }
  const key = `\n\n? unexplored   ↕ up and down${here ? "   ╔╗ you" : ""}${undrawn.map((each) => `\n${each}`).join("")}`;
  return [...canvas.parts(), toned("faint", key)];
}

function drawBox(canvas: Canvas, { x, y }: Spot, name: string, isHere: boolean): void {
  const [a, across, b, side, c, d] = isHere ? "╔═╗║╚╝" : "┌─┐│└┘";
  const tone = isHere ? "exit" : "faint";
  canvas.write(x, y, `${a}${across?.repeat(NAME)}${b}`, tone);
  canvas.write(x, y + HEIGHT - 1, `${c}${across?.repeat(NAME)}${d}`, tone);
  const gap = name.length <= NAME ? name.length : name.lastIndexOf(" ", NAME);
  const split = gap > 0 ? gap : NAME;
  [name.slice(0, split), name.slice(split).trim()].forEach((text, row) => {
    const fitted = text.length > NAME ? `${text.slice(0, NAME - 1)}…` : text;
    canvas.write(x, y + 1 + row, `${side}${" ".repeat(NAME)}${side}`, tone);
    canvas.write(x + 1 + Math.floor((NAME - fitted.length) / 2), y + 1 + row, fitted, isHere ? "strong" : undefined);
  });
}

/** Which way an exit is drawn and with what mark, if it leads next door on the map. */
function linkFor(direction: string, from: Spot, target: Spot | undefined): [Spot, mark: string] | undefined {
  const heading = COMPASS.get(direction);
  if (target === undefined) return heading && [heading, "?"];
  const offset = { x: target.x - from.x, y: target.y - from.y };
  if (heading) return heading.x === offset.x && heading.y === offset.y ? [offset, ""] : undefined;
  return Math.max(Math.abs(offset.x), Math.abs(offset.y)) === 1
    ? [offset, STAIRS.has(direction) ? "↕" : "·"]
    : undefined;
}

function drawLink(canvas: Canvas, box: Spot, { x, y }: Spot, mark: string): void {
  const column = box.x + ([-2, WIDTH / 2, WIDTH + 1][x + 1] as number);
  const row = box.y + ([-1, 1, HEIGHT][y + 1] as number);
  if (y === 0 && mark !== "?") canvas.write(column - 1, row, "───");
  const stroke = y === 0 ? "─" : "╱│╲".charAt(x * y + 1);
  if (mark !== "" || canvas.isFree(column, row))
    canvas.write(column, row, mark || stroke, mark === "?" ? "gold" : undefined);
}
