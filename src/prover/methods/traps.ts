import { MILLION } from "../budget.ts";
import { Induction } from "../checker/checker.ts";
import { type Cube, pointCube } from "../model/cube.ts";
import type { State } from "../model/formula.ts";
import { NO_PICKS, type Step } from "../model/machine.ts";
import { pauseIn } from "../model/model.ts";
import { Kind, Outcome, statementsIn } from "../model/program.ts";
import { difference, includes, type Values } from "../model/values.ts";
import type { Oracle } from "../search/oracle.ts";
import { deadCubeAround, unreachableFrom } from "../search/reachable.ts";
import { type Attempt, attempted, plainly, shortened, statesAlong } from "../search/route.ts";
import { winBySightseeing } from "../search/sightseeing.ts";
import { covers, type Refutation, refuted } from "./refutation.ts";

/** Steps from the start, of which the last throws the game away. */
export interface Trap {
  steps: Step[];
  before: State;
  /** Undefined if the last step loses the game outright. */
  after: State | undefined;
  /** A win was found from just before the last step. If not, the game may have been lost earlier. */
  isFatal: boolean;
}

const EFFORT = { repair: 2 * MILLION, refutation: 20 * MILLION, shortening: 3 * MILLION };
const MOST_REVISIONS = 3;
const MOST_RETRIES = 4;

/** Turns ways into a dead end into short traps, and passes on each that is of a new kind. */
export class Traps {
  /** The states that it has been shown cannot be won, besides those that the relaxed game cannot. */
  readonly refutations: Refutation[] = [];
  /** Finds refutations that are of the whole game, and not of one state. That takes a while, so it waits until they are needed. */
  general: (() => Refutation[]) | undefined;
  private readonly kinds = new Set<string>();
  private retries = 0;
  private induction: Induction | undefined;

  constructor(
    private readonly oracle: Oracle,
    /** Says whether the trap was confirmed. If not, others of its kind get a try. */
    private readonly onTrap: (trap: Trap) => boolean,
  ) {}

  /** Whether a state is known to be dead, without any search. */
  isDead(state: State): boolean {
    return this.refutations.some((each) => covers(each, state)) || !this.oracle.relaxation.explore(state);
  }

  /** A cube of dead states around one that is known to be dead. */
  deadCubeAround(state: State): Cube {
    const { relaxation, model } = this.oracle;
    if (!relaxation.explore(state)) return deadCubeAround(relaxation, state);
    const refutation = this.refutations.find((each) => covers(each, state));
    if (!Array.isArray(refutation)) return pointCube(state);
    const box = new Map<number, Values>();
    for (const cube of refutation.toSorted((a, b) => a.length - b.length)) {
      const missed = cube.filter(([variable, values]) => !includes(values, state[variable] as number));
      const [variable, values] = missed.find(([each]) => box.has(each)) ?? (missed[0] as Cube[0]);
      box.set(variable, difference(box.get(variable) ?? (model.variables[variable]?.domain as Values), values));
    }
    return [...box];
  }

  /** Takes in the `general` refutations, the first time. */
  widen(): void {
    const { general } = this;
    this.general = undefined;
    if (general) this.refutations.push(...this.oracle.budget.unlimited(general));
  }

  /** Searches for a reason why a state is dead. */
  refute(state: State, effort = EFFORT.refutation): boolean {
    if (this.isDead(state)) return true;
    const refutation = refuted(this.oracle, state, effort);
    return refutation !== undefined && this.refutations.push(refutation) > 0;
  }

  /** Takes turns at looking for a win and for a reason why there is none, with more effort each time. With `isThorough`, it uses the slower ways to each. */
  judge(state: State, most = EFFORT.refutation, isThorough = false): "alive" | "dead" | undefined {
    const { oracle } = this;
    for (let effort = EFFORT.repair; effort <= most; effort *= 3) {
      if (this.isDead(state)) return "dead";
      const isHard = effort > EFFORT.repair;
      const tour = (): Step[] | undefined => winBySightseeing(oracle, state, effort / 8);
      const win = oracle.winFrom(state, effort) ?? (isHard && isThorough && oracle.budget.within(effort, tour));
      if (win && isHard) oracle.learn(state, win, MILLION / 2);
      if (win) return "alive";
      if (isThorough) this.widen();
      if (this.refute(state, effort / 2)) return "dead";
    }
    return undefined;
  }

  /** Has the checker confirm that a state is dead. */
  confirms(state: State): boolean {
    const { model, budget, relaxation } = this.oracle;
    const refutation = relaxation.explore(state)
      ? this.refutations.find((each) => covers(each, state))
      : unreachableFrom(relaxation, state);
    if (!Array.isArray(refutation)) return refutation !== undefined;
    this.induction ??= budget.unlimited(() => new Induction(model, budget));
    return budget.unlimited(() => (this.induction as Induction).neverEnters(state, refutation, [Outcome.Won]));
  }

  /** Takes steps from the start that lose the game, or that end in a state which is known to be dead. */
  follow(given: Step[], isShortest = false): void {
    const steps = this.untilDead(given);
    if (steps.length > 0 && this.isNew(steps)) this.oracle.budget.unlimited(() => this.settle(steps, isShortest));
  }

  /** Shortens a trap, and moves its end earlier for as long as the state before its last step turns out to be dead too. */
  private settle(given: Step[], isShortest: boolean): void {
    let steps = given;
    const own = new Set([this.kindOf(steps)]);
    for (let revisions = 0; ; revisions++) {
      if (!isShortest) steps = this.short(steps);
      const { before, end, outcome } = attempted(this.oracle.machine, this.oracle.model.start, steps, "may");
      const fate = this.judge(before, EFFORT.refutation, true);
      if (fate !== "dead" || revisions === MOST_REVISIONS) {
        const isConfirmed = this.onTrap({
          steps: plainly(this.oracle.machine, this.oracle.model.start, steps),
          before,
          after: outcome === Outcome.Lost ? undefined : end,
          isFatal: fate === "alive",
        });
        if (!isConfirmed && this.retries++ < MOST_RETRIES) for (const kind of own) this.kinds.delete(kind);
        return;
      }
      own.add(this.kindOf(steps));
      steps = this.untilDead(steps);
      if (steps.length === 0 || !(own.has(this.kindOf(steps)) || this.isNew(steps))) return;
    }
  }

  /** Dead stays dead, so the first dead state is found by bisection. If it is time that kills, the last step is a wait. */
  untilDead(steps: Step[]): Step[] {
    const { machine, model } = this.oracle;
    const states = statesAlong(machine, model.start, steps);
    let [alive, dead] = [-1, states.length];
    while (dead - alive > 1) {
      const middle = (alive + dead) >> 1;
      if (this.isDead(states[middle] as State)) dead = middle;
      else alive = middle;
    }
    if (dead === 0 || (dead === states.length && (model.deathsAllowed || dead > steps.length))) return [];
    const pause = { move: pauseIn(model), picks: NO_PICKS };
    const isTime = pause.move >= 0 && this.isDeadly(attempted(machine, states[alive] as State, [pause], "may"));
    return [...steps.slice(0, alive), isTime ? pause : (steps[alive] as Step)];
  }

  private isDeadly({ end, outcome }: Attempt): boolean {
    return outcome === Outcome.Done ? this.isDead(end) : outcome === Outcome.Lost && !this.oracle.model.deathsAllowed;
  }

  /** Whether it is the last step of an attempt that throws the game away. */
  isSprung(attempt: Attempt): boolean {
    return this.isDeadly(attempt) && !this.isDead(attempt.before);
  }

  short(steps: Step[]): Step[] {
    const { machine, model } = this.oracle;
    const isSame = (attempt: Attempt): boolean => attempt.steps.at(-1) === steps.at(-1) && this.isSprung(attempt);
    return shortened(machine, model.start, steps, "may", isSame, EFFORT.shortening);
  }

  private kindOf(steps: Step[]): string {
    const { machine, model } = this.oracle;
    return this.kindAt(attempted(machine, model.start, steps, "may").before, steps.at(-1) as Step);
  }

  /** Two traps are of a kind if their last steps are one move that sets off the same rules. Those of a wait include the turn's own. */
  kindAt(before: State, last: Step): string {
    const { machine, model } = this.oracle;
    const marks = machine
      .trace(before, last)
      .filter(
        ({ statement }) =>
          statement.kind === Kind.Mark &&
          (last.move === pauseIn(model) || !statementsIn(model.endOfTurn).includes(statement)),
      );
    return `${last.move} ${marks.map(({ statement }) => statement.value)}`;
  }

  private isNew(steps: Step[]): boolean {
    return this.kinds.size < this.kinds.add(this.kindOf(steps)).size;
  }
}
