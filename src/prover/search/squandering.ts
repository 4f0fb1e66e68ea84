import type { State } from "../model/formula.ts";
import { NO_PICKS, type Step } from "../model/machine.ts";
import { isTotal } from "../model/model.ts";
import { Kind, Outcome, statementsIn, writtenIn } from "../model/program.ts";
import { pursesIn } from "./conservation.ts";
import type { Oracle } from "./oracle.ts";
import { attempted } from "./route.ts";

const MOST_PAYMENTS = 30;

/** Steps from the start that make one payment for as long as the means can be found. `paid` are the nodes at which it is made. */
function paying(oracle: Oracle, step: Step, purse: number, paid: number[], effort: number): Step[] | undefined {
  const { machine, model, planner, relaxation } = oracle;
  // A total counts the copies that are gone, so it is spent upwards.
  const sign = isTotal(model, purse) ? 1 : -1;
  const canPay = (state: State, outcome = Outcome.Done): boolean => {
    const next =
      outcome === Outcome.Done && machine.candidates(state).includes(step.move) && machine.after(state, step);
    return typeof next === "object" && sign * ((next[purse] as number) - (state[purse] as number)) > 0;
  };
  const goal = { estimate: (state: State) => relaxation.estimateFor(state, [paid]), isMet: canPay };
  const steps: Step[] = [];
  let payments = 0;
  for (let state = model.start; payments < MOST_PAYMENTS; payments++) {
    const way = canPay(state) ? [] : planner.plan(state, goal, effort);
    if (way === undefined) break;
    steps.push(...way, step);
    state = attempted(machine, state, [...way, step], "may").end;
  }
  return payments > 1 ? steps : undefined;
}

/** For each rule that takes a payment more than once: the steps of a player who spends all on it. `effort` is for each errand. */
export function* squanderings(oracle: Oracle, effort: number): Generator<Step[]> {
  const { model, relaxation } = oracle;
  const { passed, moves } = relaxation.graph;
  const seen = new Set<string>();
  for (const [move, { program }] of model.moves.entries()) {
    const purse = pursesIn(model).find((variable) => writtenIn(program).includes(variable));
    const rules = statementsIn(program).flatMap(({ kind, value }) => (kind === Kind.Mark ? value : []));
    if (purse === undefined || seen.size === seen.add(`${rules}`).size) continue;
    const paid = passed.flatMap(([node, { kind }]) => (moves[node] === move && kind === Kind.Mark ? node : []));
    const steps = paid.length > 0 && paying(oracle, { move, picks: NO_PICKS }, purse, paid, effort);
    if (steps) yield steps;
  }
}
