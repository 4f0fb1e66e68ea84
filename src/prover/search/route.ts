import { entry } from "../../core/collections.ts";
import type { Cube } from "../model/cube.ts";
import { isSameState, ROOM, type State } from "../model/formula.ts";
import type { Machine, Mode, Step } from "../model/machine.ts";
import { NO_PICKS } from "../model/machine.ts";
import { type Model, pauseIn } from "../model/model.ts";
import { Outcome, statementsIn } from "../model/program.ts";
import { includes } from "../model/values.ts";
import { withCopiesIn } from "./copies.ts";
import { Regression } from "./regression.ts";
import { type Estimate, type Relaxation, UNREACHED } from "./relaxation.ts";

/** Steps that let so many turns pass, if the game has a way to. */
export function waiting(model: Model, turns: number): Step[] {
  const move = pauseIn(model);
  return Array(move < 0 ? 0 : turns).fill({ move, picks: NO_PICKS });
}

/** The first state, and each that the steps lead to, until one is refused or ends the game. */
export function statesAlong(machine: Machine, from: State, steps: Step[]): State[] {
  const states = [from];
  for (const step of steps) {
    const next = machine.after(states.at(-1) as State, step, "may");
    if (typeof next === "number") break;
    states.push(next);
  }
  return states;
}

/** What came of trying some steps in turn, and skipping those that were refused. */
export interface Attempt {
  steps: Step[];
  /** The states either side of the last step that was made. */
  before: State;
  end: State;
  outcome: Outcome;
}

/** `standInsFor` gives the steps to try in place of one that is refused. */
export function attempted(
  machine: Machine,
  from: State,
  script: Step[],
  mode: Mode,
  standInsFor?: (step: Step) => Step[],
): Attempt {
  let [before, end, next, outcome] = [from, from, from, Outcome.Done];
  const steps: Step[] = [];
  const tryOut = (step: Step): Outcome => {
    next = end.slice();
    const result = machine.apply(next, step);
    return mode === "must" && machine.wasUnsure ? Outcome.Refused : result;
  };
  for (let at = 0; at < script.length && outcome === Outcome.Done; at++) {
    let step = script[at] as Step;
    let result = tryOut(step);
    if (result === Outcome.Refused && standInsFor)
      standInsFor(step).some((other) => {
        [step, result] = [other, tryOut(other)];
        return result !== Outcome.Refused;
      });
    if (result === Outcome.Refused) continue;
    steps.push(step);
    before = end;
    end = next;
    outcome = result;
  }
  return { steps, before, end, outcome };
}

/** Leaves out detours and single steps, for as long as what remains is good enough. This is greedy action elimination. */
export function shortened(
  machine: Machine,
  from: State,
  given: Step[],
  mode: Mode,
  isGood: (attempt: Attempt) => boolean,
  effort: number,
): Step[] {
  let steps = given;
  let states = statesAlong(machine, from, steps);
  const without = (first: number, past: number): boolean => {
    const attempt = attempted(machine, states[first] as State, steps.slice(past), mode, withCopiesIn(machine.model));
    if (attempt.steps.length === 0 || !isGood(attempt)) return false;
    steps = [...steps.slice(0, first), ...attempt.steps];
    states = [...states.slice(0, first), ...statesAlong(machine, states[first] as State, attempt.steps)];
    return true;
  };
  const cutAt = (first: number): boolean => {
    const room = states[first]?.[ROOM];
    const returns = [...states.keys()].filter(
      (past) => past > first + 1 && past < steps.length && states[past]?.[ROOM] === room,
    );
    return [...returns.slice(-1), ...returns.slice(0, -1).slice(0, 6).reverse(), first + 1].some((past) =>
      without(first, past),
    );
  };
  machine.budget.within(effort, () => {
    for (let length = 0; length !== steps.length; ) {
      length = steps.length;
      for (let first = 0; first < steps.length - 1; ) if (!cutAt(first)) first++;
    }
  });
  return steps;
}

/** Where several moves do just the same, as `take` and `use` may, this picks the first, which is the plainest. */
export function plainly(machine: Machine, from: State, steps: Step[]): Step[] {
  const states = statesAlong(machine, from, steps);
  return steps.map((step, at) => {
    const [before, after] = [states[at] as State, states[at + 1]];
    const isSame = (move: number): boolean => {
      const next =
        move < step.move && after && at < steps.length - 1
          ? machine.after(before, { move, picks: step.picks })
          : Outcome.Refused;
      return typeof next !== "number" && isSameState(next, after as State);
    };
    return { ...step, move: Math.min(step.move, ...machine.candidates(before).filter(isSame)) };
  });
}

const WAY_BACK = 30;

/** A plan, with the cube of states from which each tail of it does as well. Other plans can end by joining it. */
export class Route {
  readonly cubes: Cube[] = [];
  /** For each cube, its literals as numbers in `literals`, each of which lists its nodes of the relaxed graph. */
  private needs: number[][] | undefined;
  private readonly points: number[][] = [];
  /** For each cube, the literal that last kept a state out. The next state asked about is much the same. */
  private readonly blockers: (Cube[0] | undefined)[];
  private readonly literals: number[][] = [];
  /** The literals about the player's room and the clocks. They are left until last, or each step of an errand would seem a loss. */
  private readonly isPassing: boolean[] = [];

  /** With no goal, the steps must end the game. */
  constructor(
    private readonly machine: Machine,
    readonly from: State,
    readonly steps: Step[],
    goal: Cube = [],
  ) {
    const regression = new Regression(machine);
    const states = statesAlong(machine, from, steps);
    for (let at = steps.length - 1, cube = goal; at >= 0; at--) {
      cube = regression.towards(states[at] as State, [steps[at] as Step], cube);
      this.cubes.push(cube.toSorted(([a], [b]) => a - b));
    }
    this.cubes.reverse();
    this.blockers = this.cubes.map(([first]) => first);
  }

  /** The shortest tail that works from a state. */
  onwardFrom(state: State): Step[] | undefined {
    this.machine.budget.spend(this.cubes.length >> 2);
    const fails = (literal: Cube[0]): boolean => !includes(literal[1], state[literal[0]] as number);
    for (const at of this.pointsIn(state[ROOM] as number)) {
      const blocker = this.blockers[at];
      if (blocker && fails(blocker)) continue;
      this.blockers[at] = (this.cubes[at] as Cube).find(fails);
      if (!this.blockers[at]) return this.steps.slice(at);
    }
    return undefined;
  }

  /**
   * The relaxed plan for joining it where that is easiest. Each of its steps that is skipped counts for `caution`, since the relaxed game hides
   * puzzles that the route has solved.
   */
  estimate(relaxation: Relaxation, state: State, caution = 0.5): Estimate | undefined {
    this.needs ??= this.numbered(relaxation);
    relaxation.explore(state, -1);
    const nodes = this.literals.map((each) => relaxation.cheapest(each));
    const costOf = (literal: number): number => relaxation.costs[nodes[literal] as number] as number;
    let [best, least] = [-1, UNREACHED];
    for (let at = this.needs.length - 1; at >= 0; at--) {
      let cost = caution * at;
      for (const literal of this.needs[at] as number[])
        cost += this.isPassing[literal]
          ? costOf(literal) / 8 + UNREACHED * Number(costOf(literal) === UNREACHED)
          : costOf(literal);
      if (cost < least) [best, least] = [at, cost];
    }
    this.machine.budget.spend(2 * this.needs.length);
    if (best < 0) return undefined;
    const unmet = (this.needs[best] as number[]).filter((literal) => costOf(literal) > 0);
    const errands = unmet.filter((literal) => !this.isPassing[literal]);
    const plan = relaxation.planFor((errands.length > 0 ? errands : unmet).map((literal) => nodes[literal] as number));
    const { length } = plan;
    return {
      ...plan,
      length: errands.length > 0 ? length + WAY_BACK + 2 * errands.length : Math.min(length, WAY_BACK),
    };
  }

  /** Where it can be joined in a room, latest first. */
  private pointsIn(room: number): number[] {
    const allows = ([variable, values]: Cube[0]): boolean => variable !== ROOM || includes(values, room);
    this.points[room] ??= [...this.cubes.keys()].filter((at) => this.cubes[at]?.every(allows)).reverse();
    return this.points[room];
  }

  private numbered({ graph }: Relaxation): number[][] {
    const { endOfTurn, variables } = this.machine.model;
    const clocks = new Set(
      statementsIn(endOfTurn).flatMap(({ variable }) => (variables[variable]?.kind === "place" ? [] : [variable])),
    );
    const numbers = new Map<string, number>();
    const numberOf = ([variable, values]: Cube[0]): number =>
      entry(numbers, `${variable}:${values}`, () => {
        this.isPassing.push(variable === ROOM || clocks.has(variable));
        return this.literals.push(graph.nodesOf(variable, values)) - 1;
      });
    return this.cubes.map((cube) => cube.map(numberOf));
  }
}
