import { unique } from "../../core/collections.ts";
import { holdsIn, type Valuation } from "../logic/formula.ts";
import type { Move } from "../model/model.ts";
import { isAlive, isWalk, type Machine, movesOf, type Position, type Trail } from "./machine.ts";

/** The moves of a route that are more than a way of getting somewhere. */
export const stopsOf = (moves: Move[]): Move[] => moves.filter((move, i) => !isWalk(move) || i === moves.length - 1);

/** Walks to each stop by the shortest way and does its action, passing over any that cannot be done. */
export function follow(machine: Machine, from: Valuation, stops: Move[]): Trail {
  let trail: Trail = { position: from };
  for (const stop of stops) {
    const { room, action } = stop;
    if (!isAlive(trail)) break;
    const walk = machine.walkTo(trail, room);
    if (walk === undefined) continue;
    // Where chance decides how an action goes, the way that it went before is the one wanted.
    const move = holdsIn(stop.guard, walk.position)
      ? stop
      : machine.options(walk.position).find((option) => option.action === action);
    if (move) trail = machine.play(walk, move);
  }
  return trail;
}

/** Cuts out whatever a route can do without and still end well, for as long as `steps` last. */
export function shortened(
  machine: Machine,
  from: Valuation,
  moves: Move[],
  endsWell: (end: Position) => boolean,
  steps: number,
): Move[] {
  let [best, stops] = [moves, moves];
  const tryWith = (fewer: Move[]): boolean => {
    const trail = follow(machine, from, fewer);
    const route = movesOf(trail);
    if (route.length > best.length || !endsWell(trail.position)) return false;
    [best, stops] = [route, fewer];
    return true;
  };
  machine.budget.within(steps, () => {
    tryWith(stopsOf(moves));
    for (const thing of unique(stops.flatMap(({ action }) => action?.things ?? [])))
      tryWith(stops.filter(({ action }) => !action?.things.includes(thing)));
    for (let size = Math.max(1, stops.length >> 2); size > 0; ) {
      const before = stops.length;
      for (let at = stops.length - size; at >= 0; at -= size) tryWith(stops.toSpliced(at, size));
      if (size > 1 || stops.length === before) size >>= 1;
    }
  });
  return inPlainestWords(machine, from, best);
}

/** Many actions may do the same. The model lists first the one that the author would think of first. */
function inPlainestWords(machine: Machine, from: Valuation, moves: Move[]): Move[] {
  const positions = positionsAlong(machine, from, moves);
  const nameOf = (position: Position): string => (typeof position === "string" ? position : machine.keyOf(position));
  return moves.map((move, i) => {
    const [here, wanted] = [{ position: positions[i] as Valuation }, nameOf(positions[i + 1] as Position)];
    return (
      machine.options(here.position).find((option) => nameOf(machine.play(here, option).position) === wanted) ?? move
    );
  });
}

/** The fewest moves that lead to a position that is wanted, by trying every state in turn. */
export function shortestTo(machine: Machine, isWanted: (position: Position) => boolean): Move[] | undefined {
  const reached = new Map<string, Trail<Valuation>>([[machine.keyOf(machine.start), { position: machine.start }]]);
  for (const trail of reached.values()) {
    for (const next of machine.everyTurn(trail)) {
      const key = isAlive(next) ? machine.keyOf(next.position) : "";
      machine.budget.spend(20);
      if (reached.has(key)) continue;
      if (isWanted(next.position)) return movesOf(next);
      if (isAlive(next)) reached.set(key, next);
    }
  }
  return undefined;
}

/** The trail after each move, with `from` first. */
export function trailsAlong(machine: Machine, from: Valuation, moves: Move[]): Trail[] {
  const trails: Trail[] = [{ position: from }];
  for (const move of moves) trails.push(machine.play(trails.at(-1) as Trail<Valuation>, move));
  return trails;
}

export const positionsAlong = (machine: Machine, from: Valuation, moves: Move[]): Position[] =>
  trailsAlong(machine, from, moves).map(({ position }) => position);
