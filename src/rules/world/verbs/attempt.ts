import type { Expression } from "../../../core/expression.ts";
import type { Atlas } from "../atlas.ts";
import type { Effect } from "../effects.ts";
import type { Action } from "../world.ts";

/** What a standard behaviour is given to write its cases with. */
export interface Attempt {
  atlas: Atlas;
  /** Where the turn began. */
  room: string;
  action: Action;
  /** Reports that the action was done. */
  done: Effect;
  /** Unless `ready` holds, implies another action, and stops if `ready` still does not hold. */
  first(ready: Expression, verb: string, ...things: string[]): Effect;
  /** Another action in place of this one, with that action's own rules. */
  instead(action: Action): Effect[];
}

/** A verb's standard behaviour. `thing` and `other` are "" where the action names none. */
export type Behaviour = (attempt: Attempt, thing: string, other: string) => Effect[];

/** An action on one thing, or on one thing with another. */
export const actionOf = (verb: string, things: string[]): Action =>
  things.length === 2 ? { verb, things, preposition: "with" } : { verb, things };
