import { entry } from "../../core/collections.ts";
import { Exhausted, MILLION } from "../budget.ts";
import { isGoodPlan } from "../checker/boxes.ts";
import type { Plan, RankProof } from "../checker/checker.ts";
import { Encoding } from "../checker/encoding.ts";
import type { Literal } from "../checker/solver.ts";
import { type Cube, contains, pointCube } from "../model/cube.ts";
import { ROOM, type State } from "../model/formula.ts";
import { NO_PICKS, type Step } from "../model/machine.ts";
import { pauseIn, type Variable } from "../model/model.ts";
import { Outcome } from "../model/program.ts";
import { raisedBy } from "../model/ranking.ts";
import { membersOf, only } from "../model/values.ts";
import { generalised } from "../search/generalisation.ts";
import { planNearby } from "../search/nearby.ts";
import type { Oracle } from "../search/oracle.ts";
import { PlanRegression, ranked } from "../search/plan-regression.ts";
import { estimatorFor } from "../search/probing.ts";
import type { Guess } from "../search/ranking-guess.ts";
import { UNREACHED } from "../search/relaxation.ts";
import { attempted, type Route, shortened, statesAlong } from "../search/route.ts";
import type { Invariants } from "./invariants.ts";
import type { Traps } from "./traps.ts";

/** Where to look for a plan. A number is the effort to spend on raising one variable, or on the way to a win. */
type Search = "waiting" | "nearby" | { mending: number } | { winning: number };

const LONGEST_WAIT = 60;
/** How often the way home may be barred by a variable before that is ranked below the room. */
const PATIENCE = 3;
const FIRST_EFFORT = MILLION / 2;
const QUICK_EFFORT = MILLION / 25;
const MOST_PRECEDENTS = 2;
const MOST_EFFORT = 2000 * MILLION;
const NEARBY_STATES = 60;
const MOST_MENDED = 3;
const LARGE_COUNTER = 32;

/**
 * Covers every state with a plan that raises a ranking, or else with an invariant. A SAT solver picks the highest state that is
 * not yet covered. A plan is found for it, and regressed to all the states for which it does as well.
 */
export class RankSearch {
  plans: Plan[] = [];
  /** The state that it is working on. */
  current: State | undefined;
  private uncovered: Encoding;
  private readonly regression: PlanRegression;
  private readonly favourites = new Map<number, Literal[]>();
  private readonly bars = new Map<number, number>();
  /** The latest plans that were hard to find. */
  private precedents: Step[][] = [];
  private excluded = 0;

  constructor(
    private readonly oracle: Oracle,
    private readonly invariants: Invariants,
    private readonly traps: Traps,
    private readonly ranking: Guess,
  ) {
    const { machine, model, budget } = oracle;
    this.uncovered = new Encoding(model, budget);
    const costOf = (variable: number): number => (ranking.restless.has(variable) ? 5 : 2);
    this.regression = new PlanRegression(
      machine,
      model.variables.map((_, variable) => (variable === ROOM ? 0.5 : costOf(variable))),
    );
  }

  /** Goes on until all is covered, or it comes to a dead end that play can reach. It can then be run again, to find others. */
  run(): RankProof | undefined {
    const { invariants, ranking } = this;
    for (;;) {
      const { uncovered } = this;
      for (; this.excluded < invariants.unreachable.length; this.excluded++)
        uncovered.exclude(invariants.unreachable[this.excluded] as Cube);
      const preferred = ranking.order.flatMap((variable) => this.favouritesOf(variable));
      if (!uncovered.solver.solve([], preferred))
        return { unreachable: invariants.unreachable, ranking, plans: this.plans };
      this.current = uncovered.solution(this.oracle.model.start);
      if (!this.cover(this.current)) return undefined;
    }
  }

  private cover(state: State): boolean {
    const { traps } = this;
    if (traps.isDead(state)) {
      const dead = traps.deadCubeAround(state);
      return this.excludes(dead, 4 * FIRST_EFFORT) || this.ruleOut(dead);
    }
    if (
      this.raise(state, "waiting") ||
      this.raise(state, "nearby") ||
      this.raise(state, { mending: FIRST_EFFORT }) ||
      this.demotes(state) ||
      this.raise(state, { winning: FIRST_EFFORT })
    )
      return true;
    // The state may be hard to get on from, or unreachable, or dead. Each is tried in turn, with more effort each time.
    const seed = pointCube(state);
    for (let effort = 4 * FIRST_EFFORT; effort < MOST_EFFORT; effort *= 4) {
      if (
        this.raise(state, { mending: effort / 2 }) ||
        this.excludes(seed, effort) ||
        this.raise(state, { winning: effort })
      )
        return true;
      if (effort > 4 * FIRST_EFFORT && traps.refute(state, effort / 2))
        return this.ruleOut(traps.deadCubeAround(state));
    }
    throw new Exhausted("methods");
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

  /** Shows that play never enters a cube of dead states, or else reports how it does. */
  private ruleOut(dead: Cube): boolean {
    const sample = this.invariants.exclude(dead, dead.length < this.oracle.model.variables.length);
    if (sample < 0) return true;
    this.traps.follow(this.invariants.samples.stepsTo(sample));
    this.uncovered.exclude(dead);
    return false;
  }

  private stepsUp(state: State, how: Search, isRaised: (next: State) => boolean): Step[] | undefined {
    const { oracle, ranking } = this;
    if (how === "nearby") return planNearby(oracle.machine, state, isRaised, ranking.restless, NEARBY_STATES);
    if (how !== "waiting")
      return "mending" in how
        ? this.mended(state, isRaised, how.mending)
        : oracle.winFrom(state, how.winning, isRaised, this.precedents);
    const move = pauseIn(oracle.model);
    const waits = Array.from({ length: move < 0 ? 0 : LONGEST_WAIT }, () => ({ move, picks: NO_PICKS }));
    return statesAlong(oracle.machine, state, waits, "must").some(isRaised) ? waits : undefined;
  }

  /** Plans to raise just one variable, and to put back whatever that disturbs above it. The easiest few are tried. */
  private mended(state: State, isRaised: (next: State) => boolean, effort: number): Step[] | undefined {
    const { oracle, ranking } = this;
    const { relaxation, planner } = oracle;
    const from = (variable: number, rise: number): Cube[0] => {
      const ranks = ranking.ranks[variable] as Int32Array;
      return [variable, ranked(ranks, "from", (ranks[state[variable] as number] as number) + rise)];
    };
    relaxation.explore(state, -1);
    const costOf = (variable: number): number =>
      Math.min(...relaxation.graph.nodesOf(...from(variable, 1)).map((node) => relaxation.costs[node] as number));
    const open = ranking.order.filter((variable) => !ranking.restless.has(variable) && costOf(variable) < UNREACHED);
    // A plan for what is below the room would be needed once for each room.
    const last = open.includes(ROOM) ? open.indexOf(ROOM) + 1 : open.length;
    const easiest = open
      .slice(0, last)
      .sort((a, b) => costOf(a) - costOf(b))
      .slice(0, MOST_MENDED);
    let tail: Step[] | undefined;
    const isMet = (next: State, outcome: Outcome): boolean => {
      if (outcome !== Outcome.Done || isRaised(next)) return outcome !== Outcome.Lost;
      tail = effort > FIRST_EFFORT ? oracle.known(next) : undefined;
      return tail !== undefined;
    };
    for (const variable of easiest) {
      const above = ranking.order.slice(0, ranking.order.indexOf(variable));
      const estimate = estimatorFor(oracle, [from(variable, 1), ...above.map((each) => from(each, 0))]);
      const goal = { isMet, estimate };
      const precedents =
        effort > FIRST_EFFORT ? [...this.precedents, (oracle.routes[0] as Route).steps] : this.precedents;
      const steps =
        planner.plan(state, goal, QUICK_EFFORT) ??
        planner.plan(state, { ...goal, precedents }, effort / easiest.length);
      if (steps) return [...steps, ...(tail ?? [])];
    }
    return undefined;
  }

  private homeward(state: State, isGoal: (next: State) => boolean): Step[] | undefined {
    const { relaxation, planner, model } = this.oracle;
    const home = relaxation.nodeOf(ROOM, model.start[ROOM] as number);
    const isMet = (next: State, outcome: Outcome): boolean => outcome === Outcome.Done && isGoal(next);
    return state[ROOM] === model.start[ROOM]
      ? undefined
      : planner.plan(state, { isMet, estimate: (next) => relaxation.estimate(next, home) }, FIRST_EFFORT / 3);
  }

  /**
   * If the way home has to spend something, such as a ticket or a boat's mooring, every other plan would be needed once for each
   * room. So that variable is ranked below the room, and the plans that relied on its place are given up.
   */
  private demotes(state: State): boolean {
    const { oracle, ranking } = this;
    const { machine, model, budget } = oracle;
    const isHome = (next: State): boolean => next[ROOM] === model.start[ROOM];
    const way = this.homeward(state, isHome);
    const short =
      way &&
      shortened(
        machine,
        state,
        way,
        "must",
        ({ end, outcome }) => outcome === Outcome.Done && isHome(end),
        FIRST_EFFORT / 10,
      );
    const spent = short ? raisedBy(ranking, attempted(machine, state, short, "must").end, state) : -1;
    if (spent < 0 || ranking.order.indexOf(spent) >= ranking.order.indexOf(ROOM)) return false;
    this.bars.set(spent, 1 + (this.bars.get(spent) ?? 0));
    if (this.bars.get(spent) !== PATIENCE) return false;
    ranking.order.splice(ranking.order.indexOf(spent), 1);
    ranking.order.splice(ranking.order.indexOf(ROOM) + 1, 0, spent);
    budget.unlimited(() => {
      this.plans = this.plans.filter(({ cube, steps }) => isGoodPlan(model, ranking, cube, steps, budget));
      this.uncovered = new Encoding(model, budget);
      this.favourites.clear();
      this.excluded = 0;
      for (const { cube } of this.plans) this.uncovered.exclude(cube);
    });
    return true;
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

  private raise(state: State, how: Search): boolean {
    const { oracle, ranking } = this;
    const isRaised = (next: State): boolean => raisedBy(ranking, state, next) >= 0;
    let steps = this.stepsUp(state, how, isRaised);
    if (steps === undefined) return false;
    // A win that was hard to find is worth keeping, since states like this one will follow.
    const isHard = typeof how === "object" && Object.values(how).some((effort) => effort > FIRST_EFFORT);
    if (isHard && attempted(oracle.machine, state, steps, "must").outcome === Outcome.Won)
      steps = oracle.learn(state, steps);
    const raised = statesAlong(oracle.machine, state, steps).findIndex(isRaised);
    if (raised > 0) steps = steps.slice(0, raised);
    if (how !== "nearby" && how !== "waiting")
      steps = shortened(
        oracle.machine,
        state,
        steps,
        "must",
        ({ end, outcome }) => outcome === Outcome.Won || (outcome === Outcome.Done && isRaised(end)),
        FIRST_EFFORT / 10,
      );
    const cube = this.regression.ofPlan(state, steps, ranking);
    // The search took each vague counter at its least, and the plan may not hold for the rest.
    if (!contains(cube, state)) return false;
    if (isHard) this.precedents = [steps, ...this.precedents].slice(0, MOST_PRECEDENTS);
    this.plans.push({ cube, steps });
    this.uncovered.exclude(cube);
    return true;
  }
}
