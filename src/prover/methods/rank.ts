import { entry } from "../../core/collections.ts";
import { Exhausted, MILLION } from "../budget.ts";
import { isGoodPlan } from "../checker/boxes.ts";
import type { Plan } from "../checker/checker.ts";
import { isRankProof } from "../checker/checker.ts";
import { Encoding } from "../checker/encoding.ts";
import type { Literal } from "../checker/solver.ts";
import { type Cube, contains, pointCube } from "../model/cube.ts";
import { ROOM, type State } from "../model/formula.ts";
import type { Step } from "../model/machine.ts";
import type { Variable } from "../model/model.ts";
import { membersOf, only } from "../model/values.ts";
import { Ascent, FIRST_EFFORT } from "../search/ascent.ts";
import { generalised } from "../search/generalisation.ts";
import type { Oracle } from "../search/oracle.ts";
import { PlanRegression } from "../search/plan-regression.ts";
import { type Guess, LARGE_COUNTER } from "../search/ranking-guess.ts";
import { Revision } from "../search/ranking-revision.ts";
import { strayCubeAround } from "../search/reachable.ts";
import type { Task } from "../tasks.ts";
import type { Invariants } from "./invariants.ts";
import type { Traps } from "./traps.ts";

const MOST_EFFORT = 2000 * MILLION;
const STRAY_SHARE = 0.1;

/**
 * Covers every state with a plan that raises a ranking, or else with an invariant. A SAT solver picks the highest state that is
 * not yet covered. A plan is found for it, and regressed to all the states for which it does as well.
 */
export class RankSearch {
  plans: Plan[] = [];
  /** The state that it is working on, and the steps that had been spent when it took that up. */
  current: { state: State; since: number } | undefined;
  private uncovered: Encoding;
  private readonly regression: PlanRegression;
  private readonly favourites = new Map<number, Literal[]>();
  private readonly revision: Revision;
  private readonly ascent: Ascent;
  private excluded = 0;
  private wasted = 0;
  private hasDeadEnds = false;
  /** Regression has seen further than the checker can, so each new plan is checked at once. */
  private isCareful = false;

  constructor(
    private readonly oracle: Oracle,
    private readonly invariants: Invariants,
    private readonly traps: Traps,
    private readonly ranking: Guess,
  ) {
    const { machine, model, budget } = oracle;
    this.uncovered = new Encoding(model, budget);
    this.revision = new Revision(oracle, ranking, () => this.reviewPlans());
    this.ascent = new Ascent(oracle, ranking, () => this.plans);
    const costOf = (variable: number): number =>
      ranking.restless.has(variable) || !ranking.order.includes(variable) ? 5 : 2;
    this.regression = new PlanRegression(
      machine,
      model.variables.map((_, variable) => (variable === ROOM ? 0.5 : costOf(variable))),
    );
  }

  /** Goes on until all is covered, and says whether the checker agrees. A dead end that play can reach is reported, and passed over. */
  *run(): Task<boolean> {
    const { invariants, ranking } = this;
    const { model, budget } = this.oracle;
    for (;;) {
      const { uncovered } = this;
      for (; this.excluded < invariants.unreachable.length; this.excluded++)
        uncovered.exclude(invariants.unreachable[this.excluded] as Cube);
      const preferred = ranking.order.flatMap((variable) => this.favouritesOf(variable));
      if (!uncovered.solver.solve([], preferred)) {
        if (this.hasDeadEnds) return false;
        const proof = { unreachable: invariants.unreachable, ranking, plans: this.plans };
        const isConfirmed = isRankProof(model, proof, budget);
        if (isConfirmed || this.isCareful) return isConfirmed;
        this.isCareful = true;
        this.reviewPlans();
        continue;
      }
      const state = uncovered.solution(this.oracle.model.start);
      this.current = { state, since: budget.spent };
      if (this.traps.isDead(state)) yield* this.ruleOut(state);
      else if (!this.coversEasily(state)) yield* this.cover(state);
      yield;
    }
  }

  private coversEasily(state: State): boolean {
    const { ascent } = this;
    return (
      this.adopts(state, ascent.byWaiting(state)) ||
      this.adopts(
        state,
        ascent.fromBelow(state, (variable) => variable === ROOM && this.revision.clearsWayHome(state)),
      ) ||
      this.excludesStray(state) ||
      this.adopts(state, ascent.nearby(state)) ||
      this.adopts(state, ascent.easiest(state, FIRST_EFFORT)) ||
      this.adopts(state, ascent.towardsWin(state, FIRST_EFFORT))
    );
  }

  /** The state may be hard to get on from, or unreachable, or dead. Each is tried in turn, with more effort each time. */
  private *cover(state: State): Task {
    const { traps, ascent } = this;
    const seed = pointCube(state);
    for (let effort = 4 * FIRST_EFFORT; effort < MOST_EFFORT; effort *= 4) {
      if (
        this.excludesStray(state, 2 * effort) ||
        this.adopts(state, ascent.easiest(state, effort / 2)) ||
        this.excludes(seed, Math.sqrt(effort * 4 * FIRST_EFFORT) + effort / 4)
      )
        return;
      yield;
      if (this.adopts(state, ascent.towardsWin(state, effort))) return;
      if (effort > 4 * FIRST_EFFORT && traps.refute(state, effort / 2)) return yield* this.ruleOut(state);
      yield;
    }
    throw new Exhausted("methods");
  }

  /** Where play has seldom been sampled, such guesses are wrong, so those that fail get only a share of the time. */
  private excludesStray(state: State, most = 4 * FIRST_EFFORT): boolean {
    const { oracle, invariants } = this;
    const { spent } = oracle.budget;
    const effort = Math.min(most, spent * STRAY_SHARE - this.wasted);
    const isShown =
      effort > FIRST_EFFORT / 2 &&
      oracle.budget.within(effort, () => {
        const cube = strayCubeAround(oracle.relaxation, invariants.samples, state);
        return cube !== undefined && invariants.tryToExclude(cube);
      });
    if (!isShown) this.wasted += oracle.budget.spent - spent;
    return isShown ?? false;
  }

  /** Tries the likeliest guesses at why a state cannot be reached. The more effort there is, the less evidence it asks for. */
  private excludes(seed: Cube, effort: number): boolean {
    const { oracle, invariants } = this;
    const isShown = oracle.budget.within(effort / 2, () => {
      while (invariants.samples.find(seed) < 0) {
        const { cube, evidence } = generalised(oracle.machine, invariants.samples, seed);
        if (
          evidence * effort ** 1.5 < (invariants.samples.states.length * FIRST_EFFORT ** 1.5) / 12 &&
          effort < MOST_EFFORT / 64
        )
          break;
        if (invariants.tryToExclude(cube, seed)) return true;
      }
      return false;
    });
    return isShown ?? false;
  }

  /** Shows that play never enters the dead states around one, or else reports how it does. */
  private *ruleOut(state: State): Task {
    const { oracle, invariants, traps } = this;
    if (this.excludesStray(state, 16 * FIRST_EFFORT)) return;
    const dead = traps.deadCubeAround(state);
    let sample: number | undefined;
    for (let effort = 4 * FIRST_EFFORT; sample === undefined; effort *= 4) {
      if (this.excludes(dead, effort)) return;
      sample = oracle.budget.within(4 * effort, () => invariants.exclude(dead, dead.length < state.length));
      // What makes this state unreachable may have nothing to do with what makes it dead.
      if (sample === undefined && this.excludes(pointCube(state), effort)) return;
      yield;
    }
    if (sample < 0) return;
    traps.follow(invariants.samples.stepsTo(sample));
    this.hasDeadEnds = true;
    this.uncovered.exclude(dead);
  }

  /** Gives up the plans that the checker does not accept. */
  private reviewPlans(): void {
    const { model, budget } = this.oracle;
    this.plans = this.plans.filter(({ cube, steps }) => isGoodPlan(model, this.ranking, cube, steps, budget));
    this.uncovered = new Encoding(model, budget);
    this.favourites.clear();
    this.excluded = 0;
    for (const { cube } of this.plans) this.uncovered.exclude(cube);
  }

  /** The literals that the solver should try first for a variable: its values, highest first. */
  private favouritesOf(variable: number): Literal[] {
    const { domain, size, kind } = this.oracle.model.variables[variable] as Variable;
    if (kind === "counter" && size > LARGE_COUNTER) return this.uncovered.rungsOf(variable);
    const ranks = this.ranking.ranks[variable] as Int32Array;
    return entry(this.favourites, variable, () =>
      membersOf(domain)
        .sort((a, b) => (ranks[b] as number) - (ranks[a] as number))
        .map((value) => this.uncovered.has(variable, only(value))),
    );
  }

  /** As much of a plan's cube as the checker accepts, around one of its states. */
  private confirmed(cube: Cube, state: State, steps: Step[]): Cube | undefined {
    const { model, budget } = this.oracle;
    const isGood = (each: Cube): boolean => isGoodPlan(model, this.ranking, each, steps, budget);
    if (isGood(cube)) return cube;
    let kept = pointCube(state);
    for (const variable of state.keys()) {
      const wider = [...kept.filter(([each]) => each !== variable), ...cube.filter(([each]) => each === variable)];
      if (isGood(wider)) kept = wider;
    }
    return isGood(kept) ? kept : undefined;
  }

  private adopts(state: State, steps: Step[] | undefined): boolean {
    if (steps === undefined) return false;
    const regressed = this.regression.ofPlan(state, steps, this.ranking);
    // The search took each vague counter at its least, and the plan may not hold for the rest.
    const cube = this.isCareful && contains(regressed, state) ? this.confirmed(regressed, state, steps) : regressed;
    if (cube === undefined || !contains(cube, state)) return false;
    this.plans.push({ cube, steps });
    this.uncovered.exclude(cube);
    this.revision.noteTools(state, steps);
    return true;
  }
}
