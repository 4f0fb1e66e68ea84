import { grouped } from "../../core/collections.ts";
import type { Cube } from "../model/cube.ts";
import { ROOM, type State } from "../model/formula.ts";
import { imageOf, type Statement, statementsIn } from "../model/program.ts";
import { difference, includes, membersOf, only, range, type Values } from "../model/values.ts";
import type { Oracle } from "./oracle.ts";
import { reachableFrom } from "./reachable.ts";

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

/**
 * Cubes that play never enters. While a variable that can never go back still has its first value, play has done only what the
 * relaxed game can do without changing it.
 */
export function orderingsOf({ model, relaxation }: Oracle): Cube[] {
  const { variables, start, moves, endOfTurn } = model;
  const writes = grouped(
    [endOfTurn, ...moves.map(({ program }) => program)].flatMap(statementsIn),
    ({ variable }) => variable,
  );
  const anyhow = new Map(reachableFrom(relaxation, start));
  return [...start.entries()].flatMap(([variable, first]): Cube[] => {
    const own = relaxation.nodeOf(variable, first);
    const restores = ({ table, value }: Statement): boolean =>
      table ? includes(imageOf(table, range(0, table.least.length - 1)), first) : value === first;
    if (variables[variable]?.kind === "counter" || (writes.get(variable) ?? []).some(restores)) return [];
    const barred = [...(relaxation.graph.stretches[variable]?.keys() ?? [])].filter((node) => node !== own);
    return reachableFrom(relaxation, start, barred).flatMap(([other, values]): Cube[] => {
      const later = difference(anyhow.get(other) ?? (variables[other]?.domain as Values), values);
      return other === variable || later.length === 0
        ? []
        : [
            [
              [variable, only(first)],
              [other, later],
            ],
          ];
    });
  });
}
