import { byId } from "../../core/collections.ts";
import { escaped } from "../../core/markup.ts";
import { COMPASS, type Spot } from "../../language/layout.ts";
import type { Plan, PlannedExit, PlannedRoom } from "./plans.ts";

export const BOX = { width: 124, height: 46 };
const PITCH = { x: 196, y: 112 };
const CELL = 44;
const STYLE = `text{font:13px system-ui,sans-serif;text-anchor:middle;fill:#22262e}
.room rect,.cave{fill:#fffdf7;stroke:#4a5160;stroke-width:1.5}.dark rect{fill:#3b4150}.dark text{fill:#fff}
.start rect,.cave.start{stroke:#1f7a4d;stroke-width:4}.cave.end{stroke:#b3541e;stroke-width:4}.monster{fill:#b3261e}
path{fill:none;stroke:#4a5160;stroke-width:2}.conditional{stroke-dasharray:6 5;stroke:#8a4fbf}.door{fill:#b3541e}
.note{font-size:10.5px;fill:#4a5160;paint-order:stroke;stroke:#f3efe4;stroke-width:4px}.key{text-anchor:start}
.fatal rect,path.fatal{stroke:#d11a2a;stroke-width:5}.here rect{fill:#ffe9a8}.here text{fill:#22262e}`;

/** Rooms and exits to pick out, for the studio. */
export interface Highlights {
  here?: string;
  fatal?: { room: string; direction?: string };
}

/** The middle of a room, in the drawing. */
export const centreOf = ({ x, y }: Spot, pitch = PITCH): Spot => ({
  x: (x + 0.5) * pitch.x + 10,
  y: (y + 0.5) * pitch.y + 10,
});

/** A plan as one SVG document. */
export function drawingOf(title: string, plan: Plan, highlights: Highlights = {}): string {
  const isDungeon = plan.end !== undefined;
  const pitch = isDungeon ? { x: CELL, y: CELL } : PITCH;
  const centre = (spot: Spot): Spot => centreOf(spot, pitch);
  const extent = (axis: "x" | "y"): number =>
    plan.rooms.reduce((most, room) => Math.max(most, room[axis] + 1), 0) * pitch[axis] + 20;
  const [width, height] = [Math.max(extent("x"), 480), extent("y") + 24];
  const rooms = byId(plan.rooms);
  const links = plan.rooms.flatMap((room) =>
    room.exits.map((exit) =>
      isDungeon ? passage(centre(room), exit) : link(room, rooms.get(exit.to) as PlannedRoom, exit, centre, highlights),
    ),
  );
  const boxes = plan.rooms.map((room) => (isDungeon ? cell : box)(plan, room, centre(room), highlights));
  const key = isDungeon
    ? "green: start · orange: end · ● monster · ◆ treasure · number: arrows"
    : "green: start · ■ door · dashes: condition · arrow: one way · dark box: dark room";
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" role="img"><title>${escaped(title)}</title>
<style>${STYLE}</style><marker id="arrow" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="6" markerHeight="6" orient="auto"><polygon points="0,0 10,5 0,10" fill="#4a5160"/></marker>
<rect width="${width}" height="${height}" fill="#f3efe4"/>
${links.join("")}
${boxes.join("\n")}
<text class="note key" x="12" y="${height - 10}">${key}</text></svg>\n`;
}

function box({ start }: Plan, { id, name, isDark }: PlannedRoom, { x, y }: Spot, { here, fatal }: Highlights): string {
  const lines = (name.match(/\S.{0,16}(?=\s|$)|\S+/g) ?? [name])
    .map((line) => (line.length > 18 ? `${line.slice(0, 17)}…` : line))
    .slice(0, 2);
  const classes = [
    "room",
    id === start && "start",
    isDark && "dark",
    id === here && "here",
    id === fatal?.room && !fatal.direction && "fatal",
  ].filter(Boolean);
  const text = lines.map(
    (line, i) => `<text x="${x}" y="${y + 4 + (i - (lines.length - 1) / 2) * 15}">${escaped(line)}</text>`,
  );
  return `<g class="${classes.join(" ")}"><title>${escaped(id)}</title><rect x="${x - BOX.width / 2}" y="${y - BOX.height / 2}" width="${BOX.width}" height="${BOX.height}" rx="7"/>${text.join("")}</g>`;
}

/** An exit leaves its box on the side that its direction names, so even a bent one shows which way it goes. */
function link(
  from: PlannedRoom,
  to: PlannedRoom,
  exit: PlannedExit,
  centre: (spot: Spot) => Spot,
  { fatal }: Highlights,
): string {
  const back = to.exits.find((each) => each.to === from.id);
  const sideOf = (room: Spot, other: Spot, direction = ""): Spot =>
    COMPASS.get(direction) ?? {
      x: Math.sign(other.x - room.x),
      y: Math.sign(other.y - room.y) || Number(other.x === room.x),
    };
  const [out, into] = [sideOf(from, to, exit.direction), sideOf(to, from, back?.direction)];
  const port = (room: Spot, side: Spot, beyond = 0): Spot => ({
    x: centre(room).x + side.x * (BOX.width / 2 + beyond),
    y: centre(room).y + side.y * (BOX.height / 2 + beyond),
  });
  const [a, b, c, d] = [port(from, out), port(from, out, 28), port(to, into, 28), port(to, into)];
  const along = (t: number): Spot => {
    const mix = (axis: "x" | "y"): number =>
      (1 - t) ** 3 * a[axis] + 3 * (1 - t) ** 2 * t * b[axis] + 3 * (1 - t) * t ** 2 * c[axis] + t ** 3 * d[axis];
    return { x: Math.round(mix("x")), y: Math.round(mix("y")) };
  };
  const isFatal = fatal?.room === from.id && fatal.direction === exit.direction;
  const isPlain = !exit.condition && !isFatal;
  const classes = [exit.condition && "conditional", isFatal && "fatal"].filter(Boolean).join(" ");
  const tip = escaped(
    [exit.direction, exit.door && `through ${exit.door}`, exit.condition && `if ${exit.condition}`]
      .filter(Boolean)
      .join(", "),
  );
  // Of two exits that share a line, the one with something to show draws it.
  const isDrawnByOther = back !== undefined && isPlain && (back.condition !== undefined || from.id > to.id);
  const path = isDrawnByOther
    ? ""
    : `<path class="${classes}" d="M${a.x} ${a.y}C${b.x} ${b.y} ${c.x} ${c.y} ${d.x} ${d.y}"${back ? "" : ' marker-end="url(#arrow)"'}><title>${tip}</title></path>`;
  const [middle, near] = [along(0.5), along(0.2)];
  const door = exit.door
    ? `<rect class="door" x="${middle.x - 5}" y="${middle.y - 5}" width="10" height="10"><title>${escaped(exit.door)}</title></rect>`
    : "";
  const isNamed = !COMPASS.has(exit.direction) && exit.direction.length <= 6;
  return (
    path +
    door +
    (isNamed
      ? `<text class="note" x="${near.x + (out.x === 0 ? 18 : 0)}" y="${near.y + (out.x === 0 ? 4 : -5)}">${escaped(exit.direction)}</text>`
      : "")
  );
}

function passage({ x, y }: Spot, { direction }: PlannedExit): string {
  const side = COMPASS.get(direction) as Spot;
  return `<path d="M${x} ${y}l${(side.x * CELL) / 2} ${(side.y * CELL) / 2}"/>`;
}

function cell({ start, end }: Plan, { id, exits, stock }: PlannedRoom, { x, y }: Spot): string {
  const shape =
    exits.length === 2
      ? ""
      : `<circle class="cave${id === start ? " start" : ""}${id === end ? " end" : ""}" cx="${x}" cy="${y}" r="15"/>`;
  const marks = `${stock?.monster ? '<tspan class="monster">●</tspan>' : ""}${stock?.treasure.length ? "◆" : ""}${stock?.arrows || ""}`;
  return `${shape}<text class="note" x="${x}" y="${y + 4}">${marks}</text>`;
}
