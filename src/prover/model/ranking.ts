import type { State } from "./formula.ts";

/**
 * Orders all states, like words in a dictionary: by the first of these variables in which their ranks differ.
 * Any ranking is sound. A good one puts tools below what they are for.
 */
export interface Ranking {
  /** The most significant first. */
  order: number[];
  /** For each variable, the rank of each of its values. */
  ranks: Int32Array[];
}

/** The variable by which `after` is above `before`, or -1 if it is not above. */
export function raisedBy({ order, ranks }: Ranking, before: State, after: State): number {
  for (const variable of order) {
    if (before[variable] === after[variable]) continue;
    const rankOf = ranks[variable] as Int32Array;
    const rise = (rankOf[after[variable] as number] as number) - (rankOf[before[variable] as number] as number);
    if (rise !== 0) return rise > 0 ? variable : -1;
  }
  return -1;
}
