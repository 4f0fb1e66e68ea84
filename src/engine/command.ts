import type { Action } from "../rules/world/world.ts";

/** Something that a player does. It is for the world, unless it names another rule set. */
export interface Command extends Action {
  rules?: "cave" | "hero";
  /** It is a step on the way to somewhere else, so the room that it leads to is not described. */
  isPassing?: boolean;
}

export const heroCommand = (verb: string, things: string[] = [], word?: string): Command => ({
  rules: "hero",
  verb,
  things,
  word,
});

export const caveCommand = (verb: string, rest: Pick<Action, "direction" | "word"> = {}): Command => ({
  rules: "cave",
  verb,
  things: [],
  ...rest,
});
