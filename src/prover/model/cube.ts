import type { State } from "./formula.ts";
import { includes, only, type Values } from "./values.ts";

/** A set of states: those in which each of some variables has one of its values. */
export type Cube = readonly (readonly [variable: number, values: Values])[];

export function contains(cube: Cube, state: State): boolean {
  for (const literal of cube) if (!includes(literal[1], state[literal[0]] as number)) return false;
  return true;
}

/** The cube of just one state. */
export const pointCube = (state: State): Cube => [...state].map((value, variable) => [variable, only(value)]);
