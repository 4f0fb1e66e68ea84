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

/** The nearest spot from `from`, in one of the directions, that suits and is at least `least` away. */
function nearest(from: Spot, directions: string[], suits: (spot: Spot) => boolean, least = 1): Spot {
  for (let distance = least; ; distance++) {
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
  const unfollowed: [string, Spot][] = [];
  const settle = (first: string, near: Spot, directions: string[], least = 1): Spot => {
    const floor = [...floorFrom(first)];
    const origin = nearest(
      near,
      directions,
      (at) => floor.every(([, spot]) => !taken.has(keyOf(moved(at, spot)))),
      least,
    );
    for (const [id, spot] of floor) {
      spots.set(id, moved(origin, spot));
      taken.add(keyOf(moved(origin, spot)));
      unfollowed.push([id, moved(origin, spot)]);
    }
    return origin;
  };

  // Each unconnected part goes at least as far out as the last, so that the crowded middle is not searched again.
  let radius = 1;
  for (const { id: first } of rooms) {
    if (spots.has(first)) continue;
    const { x, y } = settle(first, { x: 0, y: 0 }, ANYWHERE, radius);
    radius = Math.max(Math.abs(x), Math.abs(y));
    for (const [id, spot] of unfollowed) {
      const exits = exitsOf.get(id) ?? [];
      for (const { direction, to } of exits) {
        if (to === undefined || spots.has(to)) continue;
        const ways = [...(PREFERRED.get(direction) ?? []), ...ANYWHERE];
        const unclaimed = ways.filter((way) => exits.every((exit) => exit.direction !== way));
        settle(to, spot, unclaimed.length > 0 ? unclaimed : ways);
      }
    }
    unfollowed.length = 0;
  }
  const all = [...spots.values()];
  const corner = { x: Math.min(...all.map(({ x }) => x)), y: Math.min(...all.map(({ y }) => y)) };
  return new Map([...spots].map(([id, spot]) => [id, moved(spot, corner, -1)]));
}
