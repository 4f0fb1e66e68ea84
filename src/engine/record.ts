import * as z from "zod/mini";
import { recordWorld, restoreWorld, worldRecord } from "../rules/world/record.ts";
import type { Game } from "./game.ts";
import type { State } from "./state.ts";

/** A state as a save holds it: keyed by ids, and with nothing that can be worked out again. */
export const stateRecord = () =>
  z.object({
    seed: z.string(),
    turn: z.int().check(z.nonnegative()),
    status: z.enum(["playing", "won", "lost"]),
    world: worldRecord(),
  });

export type StateRecord = z.infer<ReturnType<typeof stateRecord>>;

export const commandRecord = () =>
  z.object({
    verb: z.string(),
    things: z.array(z.string()),
    direction: z.optional(z.string()),
    preposition: z.optional(z.string()),
    word: z.optional(z.string()),
  });

export function recordState({ seed, turn, status, world }: State): StateRecord {
  return { seed, turn, status, world: recordWorld(world) };
}

export function restoreState(game: Game, { seed, turn, status, world }: StateRecord): State {
  return { seed, turn, status, world: restoreWorld(game.world, world) };
}
