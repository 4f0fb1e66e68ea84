import { MILLION } from "../budget.ts";
import { Induction } from "../checker/checker.ts";
import type { Cube } from "../model/cube.ts";
import { Outcome } from "../model/program.ts";
import { breachesOf, type Law } from "../search/conservation.ts";
import type { Oracle } from "../search/oracle.ts";
import type { Invariants } from "./invariants.ts";

const EFFORT = 30 * MILLION;
/** The most that a game may have to spare. */
const MOST_SPARE = 12;

function refutationBy({ model, budget }: Oracle, law: Law, unreachable: Cube[]): Cube[] | undefined {
  const induction = new Induction(model, budget);
  for (let wasted = 1; wasted <= MOST_SPARE + 1; wasted++) {
    const poorer = model.start.with(law.counter, (model.start[law.counter] as number) - wasted);
    const cubes = [...breachesOf(model, law, poorer, "above"), ...unreachable];
    if (induction.neverEnters(poorer, cubes, [Outcome.Won])) return cubes;
  }
  return undefined;
}

/** The relaxed game never runs out of money. These show, for each purse, that nobody who has wasted too much of it can win. */
export function overspendings(oracle: Oracle, { laws, unreachable }: Invariants): Cube[][] {
  return laws
    .map((law) => oracle.budget.within(EFFORT, () => refutationBy(oracle, law, unreachable)))
    .filter((cubes) => cubes !== undefined);
}
