import type { Charted } from "../rules/world/chart.ts";

export interface Spot {
  x: number;
  y: number;
}

export const COMPASS = new Map<string, Spot>([
  ["north", { x: 0, y: -1 }],
  ["northeast", { x: 1, y: -1 }],
  ["east", { x: 1, y: 0 }],
  ["southeast", { x: 1, y: 1 }],
  ["south", { x: 0, y: 1 }],
  ["southwest", { x: -1, y: 1 }],
  ["west", { x: -1, y: 0 }],
  ["northwest", { x: -1, y: -1 }],
]);

/** Where to look for a free spot, best first, for an exit that is not on the compass. */
const PREFERRED = new Map([
  ["up", ["north", "northeast", "northwest"]],
  ["down", ["south", "southeast", "southwest"]],
]);
const ANYWHERE = ["east", "west", "south", "north", "southeast", "southwest", "northeast", "northwest"];

/** Gives each room its own spot on a grid that starts at 0, 0, keeping to the compass where it can. */
export function layOutRooms(rooms: Charted[]): Map<string, Spot> {
  const exitsOf = new Map(rooms.map(({ id, exits }) => [id, exits]));
  const spots = new Map<string, Spot>();
  const taken = new Set<string>();
  const settle = (id: string, spot: Spot): void => {
    spots.set(id, spot);
    taken.add(`${spot.x},${spot.y}`);
  };
  const freeNear = (from: Spot, directions: string[]): Spot => {
    for (let distance = 1; ; distance++) {
      for (const direction of directions) {
        const { x, y } = COMPASS.get(direction) as Spot;
        const spot = { x: from.x + x * distance, y: from.y + y * distance };
        if (!taken.has(`${spot.x},${spot.y}`)) return spot;
      }
    }
  };

  let right = -2;
  for (const { id } of rooms) {
    if (spots.has(id)) continue;
    settle(id, freeNear({ x: right + 1, y: 0 }, ["east"]));
    // Compass exits are all followed before any other, so that stairs take only the spots left over.
    const onCompass = [id];
    const others: { from: string; direction: string; to: string }[] = [];
    for (let i = 0, j = 0; i < onCompass.length || j < others.length; ) {
      const from = onCompass[i];
      const links = from === undefined ? [others[j++]] : (exitsOf.get(from) ?? []).map((exit) => ({ ...exit, from }));
      if (from !== undefined) i++;
      for (const link of links) {
        if (link?.to === undefined || spots.has(link.to) || !exitsOf.has(link.to)) continue;
        const isCompass = COMPASS.has(link.direction);
        if (!isCompass && from !== undefined) {
          others.push({ ...link, to: link.to });
          continue;
        }
        const claimed = exitsOf.get(link.from)?.map(({ direction }) => direction) ?? [];
        const ways = [...(PREFERRED.get(link.direction) ?? []), ...ANYWHERE].filter((way) => !claimed.includes(way));
        const spot = freeNear(spots.get(link.from) as Spot, isCompass ? [link.direction] : [...ways, ...ANYWHERE]);
        settle(link.to, spot);
        onCompass.push(link.to);
        right = Math.max(right, spot.x);
      }
    }
    right = Math.max(right, (spots.get(id) as Spot).x);
  }
  const all = [...spots.values()];
  const [left, top] = [Math.min(...all.map(({ x }) => x)), Math.min(...all.map(({ y }) => y))];
  return new Map([...spots].map(([id, { x, y }]) => [id, { x: x - left, y: y - top }]));
}
