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

/** Where to look for room, best first, beyond an exit that is not on the compass. */
const PREFERRED = new Map([
  ["up", ["north", "northeast", "northwest"]],
  ["down", ["south", "southeast", "southwest"]],
]);
const ANYWHERE = ["east", "west", "south", "north", "southeast", "southwest", "northeast", "northwest"];

type Spots = Map<string, Spot>;

const keyOf = ({ x, y }: Spot): string => `${x},${y}`;
const moved = (spot: Spot, by: Spot, times = 1): Spot => ({ x: spot.x + by.x * times, y: spot.y + by.y * times });

/** The nearest spot from `from`, in one of the directions, that suits. */
function nearest(from: Spot, directions: string[], suits: (spot: Spot) => boolean): Spot {
  for (let distance = 1; ; distance++) {
    const found = directions.map((each) => moved(from, COMPASS.get(each) as Spot, distance)).find(suits);
    if (found) return found;
  }
}

/**
 * Gives each room its own spot on a grid that starts at 0, 0. Rooms joined by compass exits form a floor
 * that keeps its shape, and each floor goes as near to the stairs that lead to it as there is space.
 */
export function layOutRooms(rooms: Charted[]): Spots {
  const exitsOf = new Map(rooms.map(({ id, exits }) => [id, exits]));
  const spots: Spots = new Map();
  const taken = new Set<string>();

  const floorFrom = (first: string): Spots => {
    const floor: Spots = new Map([[first, { x: 0, y: 0 }]]);
    const used = new Set(["0,0"]);
    for (const [id, spot] of floor) {
      for (const { direction, to } of exitsOf.get(id) ?? []) {
        if (to === undefined || !COMPASS.has(direction) || floor.has(to) || spots.has(to)) continue;
        const free = nearest(spot, [direction], (each) => !used.has(keyOf(each)));
        floor.set(to, free);
        used.add(keyOf(free));
      }
    }
    return floor;
  };
  const settle = (first: string, near: Spot, directions: string[]): void => {
    const floor = [...floorFrom(first)];
    const origin = nearest(near, directions, (at) => floor.every(([, spot]) => !taken.has(keyOf(moved(at, spot)))));
    for (const [id, spot] of floor) {
      spots.set(id, moved(origin, spot));
      taken.add(keyOf(moved(origin, spot)));
    }
  };

  const followed = new Set<string>();
  for (const { id: first } of rooms) {
    if (spots.has(first)) continue;
    settle(first, { x: 0, y: 0 }, ANYWHERE);
    for (const [id, spot] of spots) {
      if (followed.has(id)) continue;
      followed.add(id);
      const exits = exitsOf.get(id) ?? [];
      for (const { direction, to } of exits) {
        if (to === undefined || spots.has(to)) continue;
        const ways = [...(PREFERRED.get(direction) ?? []), ...ANYWHERE];
        const unclaimed = ways.filter((way) => exits.every((exit) => exit.direction !== way));
        settle(to, spot, unclaimed.length > 0 ? unclaimed : ways);
      }
    }
  }
  const all = [...spots.values()];
  const corner = { x: Math.min(...all.map(({ x }) => x)), y: Math.min(...all.map(({ y }) => y)) };
  return new Map([...spots].map(([id, spot]) => [id, moved(spot, corner, -1)]));
}
