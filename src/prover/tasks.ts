import { type Budget, MILLION } from "./budget.ts";

/** Work that pauses now and then, so that other work can have a turn. */
export type Task<T = void> = Generator<undefined, T>;

const FIRST_SLICE = 8 * MILLION;

/** Repeats work that keeps what it has learnt, with more steps each time, until it is done. */
export function* inSlices<T>(budget: Budget, work: () => T): Task<T> {
  for (let steps = FIRST_SLICE; ; steps *= 1.5) {
    const result = budget.within(steps, work);
    if (result !== undefined) return result;
    yield;
  }
}
