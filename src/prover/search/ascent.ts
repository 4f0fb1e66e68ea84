import { derived, entry, unique } from "../../core/collections.ts";
import { MILLION } from "../budget.ts";
import type { Plan } from "../checker/checker.ts";
import type { Cube } from "../model/cube.ts";
import { contains } from "../model/cube.ts";
import { ROOM, type State } from "../model/formula.ts";
import type { Step } from "../model/machine.ts";
import type { Model } from "../model/model.ts";
import { pauseIn } from "../model/model.ts";
import { Outcome, statementsIn } from "../model/program.ts";
import { raisedBy } from "../model/ranking.ts";
import { StateTable } from "../model/state-table.ts";
import { includes } from "../model/values.ts";
import { planNearby } from "./nearby.ts";
import type { Oracle } from "./oracle.ts";
import { ranked } from "./plan-regression.ts";
import { stepsTo } from "./planner.ts";
import { estimatorFor } from "./probing.ts";
import type { Guess } from "./ranking-guess.ts";
import { UNREACHED } from "./relaxation.ts";
import { attempted, type Route, shortened } from "./route.ts";

export const FIRST_EFFORT = MILLION / 2;
const QUICK_EFFORT = MILLION / 25;
const LONGEST_WAIT = { home: 1000, away: 60 };
const MOST_ROLLOUTS = 12;
const LONGEST_ROLLOUT = 30;
const MOST_PRECEDENTS = 2;
const MOST_ANALOGIES = 4;
const NEARBY_STATES = 60;
const MOST_MENDED = 3;

/** A plan that raised a variable. */
interface Analogy {
  variable: number;
  steps: Step[];
}

/** What was last spent in vain on raising a variable from some value, and what it has since cost to do without. */
interface Setback {
  effort: number;
  cost: number;
}

const thingOf = ({ variables }: Model, variable: number): string | undefined =>
  /^(.*)\.place$/.exec(variables[variable]?.fact as string)?.[1];

type Node = Parameters<typeof stepsTo>[0];

const drivenIn = derived(({ endOfTurn }: Model) =>
  unique([ROOM, ...statementsIn(endOfTurn).flatMap(({ variable }) => (variable < 0 ? [] : [variable]))]),
);

const movesByName = derived(
  ({ moves }: Model) => new Map(moves.map(({ command: { verb, things } }, move) => [`${verb} ${things}`, move])),
);

/** Finds steps from a state that win, or end higher in a ranking. */
export class Ascent {
  /** The latest plans that were hard to find. */
  private precedents: Step[][] = [];
  /** The latest plans for a thing in each place. */
  private readonly analogies = new Map<unknown, Analogy[]>();
  private readonly setbacks = new Map<string, Setback>();
  private readonly stale = new Set<string>();
  private skipped: Setback[] = [];
  private began = 0;

  constructor(
    private readonly oracle: Oracle,
    private readonly ranking: Guess,
    private readonly plans: () => Plan[],
  ) {}

  /** Lets time pass, with any luck. Where that has failed once, it is not tried again. */
  byWaiting(state: State): Step[] | undefined {
    const { machine, model } = this.oracle;
    const key = `${drivenIn(model).map((variable) => state[variable])}`;
    const move = this.stale.has(key) ? -1 : pauseIn(model);
    // Waiting for luck is worth a plan for each case only where most plans begin.
    const isHome = state[ROOM] === model.start[ROOM];
    const seen = new StateTable(state.length);
    const nodes: Node[] = [{}];
    let found: Node | undefined;
    for (
      let at = seen.add(state);
      move >= 0 && !found && at < Math.min(seen.size, isHome ? LONGEST_WAIT.home : LONGEST_WAIT.away);
      at++
    )
      machine.outcomes(seen.at(at).slice(), move, "must", (next, outcome, picks) => {
        const node = { before: nodes[at], step: { move, picks } };
        if (outcome === Outcome.Won || (outcome === Outcome.Done && raisedBy(this.ranking, state, next) >= 0))
          found = node;
        else if (outcome === Outcome.Done) nodes[seen.add(next)] ??= node;
        return found !== undefined || !isHome;
      });
    if (!found) this.stale.add(key);
    return found && stepsTo(found);
  }

  /**
   * A plan for the least significant variable serves whatever the others are, and spares their plans from allowing for it. One
   * that could not be raised is tried again once doing without has cost as much as trying did.
   */
  fromBelow(state: State, onFailure: (variable: number) => boolean): Step[] | undefined {
    const { budget, machine } = this.oracle;
    for (const setback of this.skipped) setback.cost += (budget.spent - this.began) / this.skipped.length;
    this.skipped = [];
    for (const variable of this.open(state).reverse()) {
      this.began = budget.spent;
      const like = this.byAnalogy(state, variable);
      if (like) return like;
      const key = `${variable} ${state[variable]}`;
      const setback = entry(this.setbacks, key, () => ({ effort: QUICK_EFFORT / 2, cost: QUICK_EFFORT }));
      if (setback.cost >= 2 * setback.effort) {
        const steps = this.raising(state, variable, 2 * setback.effort, []);
        // A search that came upon some other rise has failed for this variable too.
        const end = steps && attempted(machine, state, steps, "must").end;
        const isOther = end && raisedBy(this.ranking, state, end) !== variable;
        if (isOther) setback.cost -= 2 * (budget.spent - this.began);
        if (steps) return isOther && onFailure(variable) ? this.fromBelow(state, onFailure) : steps;
        Object.assign(setback, { effort: 2 * setback.effort, cost: 0 });
        if (onFailure(variable)) return this.fromBelow(state, onFailure);
      }
      this.skipped.push(setback);
    }
    this.began = budget.spent;
    return undefined;
  }

  nearby(state: State): Step[] | undefined {
    const isRaised = (next: State): boolean => raisedBy(this.ranking, state, next) >= 0;
    return planNearby(this.oracle.machine, state, isRaised, this.ranking.restless, NEARBY_STATES);
  }

  /** Spends this much on the few variables that are easiest to raise. */
  easiest(state: State, effort: number): Step[] | undefined {
    const { oracle, ranking } = this;
    const easiest = this.open(state)
      .filter((variable) => !ranking.restless.has(variable))
      .sort((a, b) => this.costOf(state, a) - this.costOf(state, b))
      .slice(0, MOST_MENDED);
    const precedents = [...this.precedents, ...(effort > FIRST_EFFORT ? [(oracle.routes[0] as Route).steps] : [])];
    for (const variable of easiest) {
      const steps = this.raising(state, variable, effort / easiest.length, precedents);
      if (steps) return steps;
    }
    return undefined;
  }

  towardsWin(state: State, effort: number): Step[] | undefined {
    const isRaised = (next: State): boolean => raisedBy(this.ranking, state, next) >= 0;
    const steps = this.oracle.winFrom(state, effort, isRaised, this.precedents);
    return steps && this.polished(state, steps, effort);
  }

  /** The variables that the relaxed game can raise, the most significant first. */
  private open(state: State): number[] {
    const { model, relaxation } = this.oracle;
    relaxation.explore(state, -1);
    const open = this.ranking.order.filter((variable) => this.costOf(state, variable) < UNREACHED);
    // A plan for what is below the room would be needed once for each room, and one for a thing in a bag for each place of the bag.
    const above = open.includes(ROOM) ? open.slice(0, open.indexOf(ROOM) + 1) : open;
    const things = new Set<unknown>(above.map((variable) => thingOf(model, variable)));
    const isInBag = (variable: number): boolean =>
      thingOf(model, variable) !== undefined && things.has(model.variables[variable]?.names[state[variable] as number]);
    return [...above.filter(isInBag), ...above.filter((variable) => !isInBag(variable))];
  }

  private from(state: State, variable: number, rise: number): Cube[0] {
    const ranks = this.ranking.ranks[variable] as Int32Array;
    return [variable, ranked(ranks, "from", (ranks[state[variable] as number] as number) + rise)];
  }

  /** What it took the last exploration to raise a variable. */
  private costOf(state: State, variable: number): number {
    const { graph, costs } = this.oracle.relaxation;
    return Math.min(...graph.nodesOf(...this.from(state, variable, 1)).map((node) => costs[node] as number));
  }

  /** Plans to raise just one variable, and to put back whatever that disturbs above it. */
  private raising(state: State, variable: number, effort: number, precedents: Step[][]): Step[] | undefined {
    const { oracle, ranking } = this;
    const [, higher] = this.from(state, variable, 1);
    let tail: Step[] | undefined;
    let rollouts = MOST_ROLLOUTS;
    const isMet = (next: State, outcome: Outcome): boolean => {
      if (outcome !== Outcome.Done || raisedBy(ranking, state, next) >= 0) return outcome !== Outcome.Lost;
      tail = effort > FIRST_EFFORT ? oracle.known(next) : undefined;
      if (!tail && includes(higher, next[variable] as number) && rollouts-- > 0) tail = this.rollout(state, next);
      return tail !== undefined;
    };
    const above = ranking.order.slice(0, ranking.order.indexOf(variable));
    const goal = [this.from(state, variable, 1), ...above.map((each) => this.from(state, each, 0))];
    const found = oracle.planner.plan(state, { isMet, estimate: estimatorFor(oracle, goal), precedents }, effort);
    if (found === undefined) return undefined;
    const steps = this.polished(state, [...found, ...(tail ?? [])], effort);
    // A win would serve for many like states too, but it depends on so much that each would need a plan of its own.
    if (attempted(oracle.machine, state, steps, "must").outcome === Outcome.Won) return steps;
    const like = this.analogiesFor(state, variable);
    if (like.unshift({ variable, steps }) > MOST_ANALOGIES) like.pop();
    return steps;
  }

  /** Follows the plans that there are already, until they come out above a state. */
  private rollout(state: State, from: State): Step[] | undefined {
    const { machine, budget } = this.oracle;
    const made: Step[] = [];
    for (let [now, left] = [from, LONGEST_ROLLOUT]; left > 0; left--) {
      budget.spend(this.plans().length >> 1);
      const plan = this.plans().find(({ cube }) => contains(cube, now));
      if (plan === undefined) break;
      const { steps, end, outcome } = attempted(machine, now, plan.steps, "must");
      made.push(...steps);
      if (outcome !== Outcome.Done) break;
      if (raisedBy(this.ranking, state, end) >= 0) return made;
      now = end;
    }
    return undefined;
  }

  private analogiesFor(state: State, variable: number): Analogy[] {
    const { model } = this.oracle;
    const place = thingOf(model, variable) && model.variables[variable]?.names[state[variable] as number];
    return entry(this.analogies, place ?? `${variable} ${state[variable]}`, () => []);
  }

  /** What fetched one thing from a place is likely to fetch another. */
  private byAnalogy(state: State, variable: number): Step[] | undefined {
    const { model } = this.oracle;
    for (const analogy of this.analogiesFor(state, variable)) {
      const [old, own] = [thingOf(model, analogy.variable), thingOf(model, variable)];
      const adapted = analogy.steps.map(({ move, picks }) => {
        const { verb = "", things = [] } = model.moves[move]?.command ?? {};
        const name = `${verb} ${things.map((thing) => (thing === old ? own : thing))}`;
        return { move: old && things.includes(old) ? (movesByName(model).get(name) ?? move) : move, picks };
      });
      const steps = this.untilRaised(state, adapted);
      if (steps) return steps;
    }
    return undefined;
  }

  private untilRaised(state: State, steps: Step[]): Step[] | undefined {
    let now = state;
    for (const [at, step] of steps.entries()) {
      const next = this.oracle.machine.after(now, step);
      if (typeof next === "number") return next === Outcome.Won ? steps.slice(0, at + 1) : undefined;
      if (raisedBy(this.ranking, state, next) >= 0) return steps.slice(0, at + 1);
      now = next;
    }
    return undefined;
  }

  private polished(state: State, found: Step[], effort: number): Step[] {
    const { oracle, ranking } = this;
    const isHard = effort > FIRST_EFFORT;
    // A win that was hard to find is worth keeping, since states like this one will follow.
    const isWin = isHard && attempted(oracle.machine, state, found, "must").outcome === Outcome.Won;
    const whole = isWin ? oracle.learn(state, found) : found;
    const steps = shortened(
      oracle.machine,
      state,
      this.untilRaised(state, whole) ?? whole,
      "must",
      ({ end, outcome }) => outcome === Outcome.Won || (outcome === Outcome.Done && raisedBy(ranking, state, end) >= 0),
      FIRST_EFFORT / 10,
    );
    if (isHard) this.precedents = [steps, ...this.precedents].slice(0, MOST_PRECEDENTS);
    return steps;
  }
}
