import { grouped } from "../../core/collections.ts";
import type { Cube } from "../model/cube.ts";
import { ROOM, type State } from "../model/formula.ts";
import { allStatements, type Model } from "../model/model.ts";
import { imageOf, type Statement, statementsIn } from "../model/program.ts";
import { difference, includes, membersOf, only, range, type Values } from "../model/values.ts";
import type { Oracle } from "./oracle.ts";
import { reachableFrom } from "./reachable.ts";
import type { Samples } from "./samples.ts";

/**
 * Guesses that play never enters some cubes. Where a win leaves rooms behind for good, a player who is still in them can have
 * done only what the relaxed game can do without going further.
 */
export function chaptersOf({ model, relaxation }: Oracle, win: State[]): Cube[] {
  const domainOf = (variable: number): Values => model.variables[variable]?.domain as Values;
  const roomsFrom = (state: State): Values => new Map(reachableFrom(relaxation, state)).get(ROOM) ?? domainOf(ROOM);
  const cubes: Cube[] = [];
  for (let at = 1; at < win.length; at++) {
    const [before, after] = [win[at - 1] as State, win[at] as State];
    const left = before[ROOM] as number;
    if (left === after[ROOM] || relaxation.explore(after, relaxation.nodeOf(ROOM, left))) continue;
    const barred = membersOf(roomsFrom(after)).map((room) => relaxation.nodeOf(ROOM, room));
    const box = new Map(reachableFrom(relaxation, model.start, barred));
    const rooms = box.get(ROOM) ?? domainOf(ROOM);
    if (!includes(rooms, left)) continue;
    for (const [variable, values] of box)
      if (variable !== ROOM)
        cubes.push([
          [ROOM, rooms],
          [variable, difference(domainOf(variable), values)],
        ]);
  }
  return cubes;
}

/** The variables that can never go back to their first value. */
function latchesIn(model: Model): number[] {
  const { variables, start } = model;
  const writes = grouped(allStatements(model), ({ variable }) => variable);
  return [...start.keys()].filter((variable) => {
    const first = start[variable] as number;
    const restores = ({ table, value }: Statement): boolean =>
      table ? includes(imageOf(table, range(0, table.least.length - 1)), first) : value === first;
    return variables[variable]?.kind !== "counter" && !(writes.get(variable) ?? []).some(restores);
  });
}

/** What is within `possible`, but that the relaxed game cannot do with a latch unchanged and without entering some rooms. */
function ruledOutBefore({ model, relaxation }: Oracle, latch: number, possible: Cube, rooms: number[] = []): Cube[] {
  const first = model.start[latch] as number;
  const others = [...(relaxation.graph.stretches[latch]?.keys() ?? [])].filter(
    (node) => node !== relaxation.nodeOf(latch, first),
  );
  const barred = [...others, ...rooms.map((room) => relaxation.nodeOf(ROOM, room))];
  const anyhow = new Map(possible);
  return reachableFrom(relaxation, model.start, barred).flatMap(([other, values]): Cube[] => {
    const later = difference(anyhow.get(other) ?? (model.variables[other]?.domain as Values), values);
    return other === latch || later.length === 0
      ? []
      : [
          [
            [latch, only(first)],
            [other, later],
          ],
        ];
  });
}

/** Cubes that play never enters. While a latch has its first value, play has done only what the relaxed game can do without changing it. */
export function orderingsOf(oracle: Oracle): Cube[] {
  const possible = reachableFrom(oracle.relaxation, oracle.model.start);
  return latchesIn(oracle.model).flatMap((latch) => ruledOutBefore(oracle, latch, possible));
}

/**
 * The relaxed game can walk through a door and leave it locked, since one move does both. So for each latch that walking sets,
 * this guesses that the rooms which were never seen before it was set cannot be.
 */
export function thresholdsOf(oracle: Oracle, samples: Samples): Cube[][] {
  const { model } = oracle;
  const walks = model.moves
    .map(({ program }) => statementsIn(program))
    .filter((all) => all.some(({ variable }) => variable === ROOM));
  const setByWalking = new Set(walks.flat().map(({ variable }) => variable));
  const possible = reachableFrom(oracle.relaxation, model.start);
  return latchesIn(model)
    .filter((latch) => setByWalking.has(latch) && model.variables[latch]?.kind === "other")
    .map((latch) => {
      const isSeen = (room: number, ...cube: Cube): boolean => samples.find([[ROOM, only(room)], ...cube]) >= 0;
      const beyond = membersOf(model.variables[ROOM]?.domain as Values).filter(
        (room) => isSeen(room) && !isSeen(room, [latch, only(model.start[latch] as number)]),
      );
      const known = new Set(ruledOutBefore(oracle, latch, possible).map(String));
      return ruledOutBefore(oracle, latch, possible, beyond).filter((cube) => !known.has(String(cube)));
    });
}
