// Whatever search finds is confirmed here before it becomes a verdict. See docs/soundness.md for the arguments.
import { grouped } from "../../core/collections.ts";
import type { Budget } from "../budget.ts";
import { type Cube, contains } from "../model/cube.ts";
import type { State } from "../model/formula.ts";
import type { Step } from "../model/machine.ts";
import type { Model } from "../model/model.ts";
import { Outcome } from "../model/program.ts";
import type { Ranking } from "../model/ranking.ts";
import { isGoodPlan } from "./boxes.ts";
import { Encoding } from "./encoding.ts";
import { negated } from "./solver.ts";
import { Transition } from "./transition.ts";

/** Steps that win, or raise the ranking, from every state of a cube. */
export interface Plan {
  cube: Cube;
  steps: Step[];
}

/** That every state which play can reach has a plan. */
export interface RankProof {
  /** Cubes that play never enters. */
  unreachable: Cube[];
  ranking: Ranking;
  plans: Plan[];
}

/** Confirms inductive invariants. */
export class Induction {
  private readonly encoding: Encoding;
  private readonly transition: Transition;

  constructor(model: Model, budget: Budget) {
    this.encoding = new Encoding(model, budget);
    this.transition = new Transition(this.encoding);
  }

  /** Whether play from a state never enters any of these cubes, nor ends in one of the ways given. */
  neverEnters(from: State, cubes: Cube[], endings: (Outcome.Won | Outcome.Lost)[]): boolean {
    const { encoding, transition } = this;
    const { solver } = encoding;
    const isOutside = solver.fresh();
    for (const cube of cubes) encoding.exclude(cube, negated(isOutside));
    const goesOn = transition.goesOn();
    // Cubes that begin alike are asked about together.
    const isEntered = (alike: Cube[]): boolean => {
      const enters = alike.map((cube) =>
        encoding.and(cube.map(([variable, values]) => transition.after.has(variable, values))),
      );
      return alike.some((cube) => contains(cube, from)) || solver.solve([isOutside, ...goesOn, encoding.or(enters)]);
    };
    const holds =
      !endings.some((ending) => solver.solve([isOutside, transition.ends(ending)])) &&
      ![...grouped(cubes, ([first]) => `${first}`).values()].some(isEntered);
    solver.add([negated(isOutside)]);
    return holds;
  }
}

export const forbiddenIn = ({ deathsAllowed }: Model): Outcome.Lost[] => (deathsAllowed ? [] : [Outcome.Lost]);

/** Each plan ends higher than it began, and there are only so many states, so following plans must come to a win. */
export function isRankProof(model: Model, { unreachable, ranking, plans }: RankProof, budget: Budget): boolean {
  if (!plans.every(({ cube, steps }) => isGoodPlan(model, ranking, cube, steps, budget))) return false;
  const uncovered = new Encoding(model, budget);
  for (const cube of [...unreachable, ...plans.map(({ cube }) => cube)]) uncovered.exclude(cube);
  return (
    !uncovered.solver.solve() && new Induction(model, budget).neverEnters(model.start, unreachable, forbiddenIn(model))
  );
}
