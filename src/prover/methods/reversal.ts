import { entry } from "../../core/collections.ts";
import { MILLION } from "../budget.ts";
import { forbiddenIn, Induction } from "../checker/checker.ts";
import { type Timeless, timeless } from "../checker/clocks.ts";
import { type Change, type Imitation, isProgress } from "../checker/progress.ts";
import { type Excuse, isHarmless } from "../checker/reversal.ts";
import { type Cube, contains } from "../model/cube.ts";
import { ROOM, type State } from "../model/formula.ts";
import { type Machine, NO_PICKS, type Step } from "../model/machine.ts";
import { loadIn, mayLose } from "../model/model.ts";
import { difference, includes, only, type Values } from "../model/values.ts";
import { Oracle } from "../search/oracle.ts";
import { PlanRegression } from "../search/plan-regression.ts";
import { deadCubeAround } from "../search/reachable.ts";
import { Regression } from "../search/regression.ts";
import { undoing, writtenByMoves } from "../search/undoing.ts";
import type { Task } from "../tasks.ts";
import type { Invariants } from "./invariants.ts";

/** A move that needs more excuses or more effort than this is better left to the ranking. */
const MOST_EXCUSES = 400;
const EFFORT = { move: 40 * MILLION, win: 2 * MILLION, dead: 5 * MILLION, unreachable: MILLION };

function withChange(state: State, change: Change): State {
  const changed = state.slice();
  for (const [variable, , to] of change) changed[variable] = to;
  return changed;
}

/**
 * Proves a game in which nearly every move can be undone, however many things there are to leave lying about. It takes each move
 * alone, so its cost is a sum over the moves.
 */
export class Reversal {
  private readonly still: Timeless;
  private readonly machine: Machine;
  private readonly oracle: Oracle;
  private readonly changes = new Map<string, boolean>();
  /** How many more guesses may be left unsettled. */
  private patience = 3;
  private readonly used = new Set<Cube>();

  constructor(
    private readonly timed: Oracle,
    private readonly invariants: () => Invariants,
    private readonly onDeadEnd: (steps: Step[]) => void,
  ) {
    this.still = timeless(timed.machine);
    this.oracle = this.still.model === timed.model ? timed : new Oracle(this.still.model, timed.budget);
    this.machine = this.oracle.machine;
  }

  /** Whether enough of the moves in some states can be undone for a proof to be worth trying. */
  isPromising(states: State[], steps: Step[]): boolean {
    const firsts = new Map([...steps.entries()].reverse().map(([at, { move }]) => [move, at]));
    let lasting = 0;
    return [...firsts.values()]
      .sort((a, b) => a - b)
      .every((at) => {
        const [before, after] = [states[at] as State, this.machine.after(states[at] as State, steps[at] as Step)];
        const isUndone =
          typeof after !== "number" &&
          (undoing(this.machine, this.still, after, before) ?? this.undoingAllBut(before, after));
        lasting += Number(!isUndone && at < steps.length - 1);
        return lasting <= 3;
      });
  }

  /** The caller must have a win from the start. */
  *proves(): Task<boolean> {
    const { still, timed } = this;
    for (let move = 0; move < still.firstJump; move++) {
      let left = MOST_EXCUSES;
      const excuse = (state: State): Excuse | undefined =>
        left-- > 0 && this.patience > 0 ? this.excuse(state, move) : undefined;
      if (!timed.budget.within(EFFORT.move, () => isHarmless(still, move, excuse, timed.budget))) return false;
      yield;
    }
    const forbidden = forbiddenIn(timed.model).filter(() => mayLose(timed.model));
    if (this.used.size === 0 && forbidden.length === 0) return true;
    if (!forbidden.every((ending) => this.invariants().rulesOut(ending))) return false;
    return new Induction(timed.model, timed.budget).neverEnters(
      timed.model.start,
      this.invariants().unreachable,
      forbidden,
    );
  }

  private excuse(state: State, move: number): Excuse | undefined {
    const { machine, oracle } = this;
    // From a state that cannot arise there is seldom a way back, and it takes long to find that out.
    for (const unreachable of this.used) if (contains(unreachable, state)) return { unreachable };
    const after = machine.after(state, { move, picks: NO_PICKS }, "may");
    const undo =
      typeof after === "number" || machine.hasChance(move) ? undefined : undoing(machine, this.still, after, state);
    const partly = undo || typeof after === "number" ? undefined : this.undoingAllBut(state, after);
    if (undo || partly) return undo ? { undo } : partly;
    // What is wrong with the state is most likely in what the move sets, or in what is usually set along with that.
    const own = writtenByMoves(machine.model)[move] as number[];
    const akin = writtenByMoves(machine.model).filter(
      (written) => written.length <= 7 && written.some((each) => each !== ROOM && own.includes(each)),
    );
    const touched = new Set([...own, ...akin.flat()]);
    const local = [...touched].map((variable): Cube[0] => [variable, only(state[variable] as number)]);
    const read = new Regression(machine)
      .towards(state, [{ move, picks: NO_PICKS }])
      .filter(([variable]) => !touched.has(variable));
    const unreachable = this.ruledOut(state, [...local, ...read]);
    if (unreachable || typeof after === "number") return unreachable;
    const { relaxation } = this.timed;
    if (!relaxation.explore(after)) return this.ruledOut(state, this.deadBefore(state, after, move), move);
    const known = oracle.known(after);
    const doubted = known ? undefined : this.unlikeTheWin(state, move);
    if (doubted) return doubted;
    const steps = known ?? oracle.winFrom(after, EFFORT.win);
    if (steps)
      return { win: { steps, cube: new PlanRegression(machine).ofPlan(after, steps, { order: [], ranks: [] }) } };
    return undefined;
  }

  /** A way back that leaves only the flags which the move has changed, if those are progress. */
  private undoingAllBut(before: State, after: State): Excuse | undefined {
    const { model, budget } = this.machine;
    const but = [...before.entries()].flatMap(
      ([variable, from]): Change =>
        from !== after[variable] && model.variables[variable]?.kind === "other"
          ? [[variable, from, after[variable] as number]]
          : [],
    );
    const undo = but.length > 0 ? undoing(this.machine, this.still, after, withChange(before, but)) : undefined;
    let left = MOST_EXCUSES;
    const imitate = (state: State, move: number): Imitation | undefined =>
      left-- > 0 ? this.imitation(but, state, move) : undefined;
    return undo && entry(this.changes, `${but}`, () => budget.unlimited(() => isProgress(model, but, imitate, budget)))
      ? { undo, but }
      : undefined;
  }

  private imitation(change: Change, state: State, move: number): Imitation | undefined {
    const { machine } = this;
    const after = machine.after(state, { move, picks: NO_PICKS });
    if (typeof after === "number" || machine.hasChance(move)) return undefined;
    const isAhead = change.every(([variable, from]) => after[variable] === from);
    const steps = undoing(
      machine,
      { ...this.still, clocks: new Set() },
      withChange(state, change),
      isAhead ? withChange(after, change) : after,
    );
    return steps && { steps, isAhead };
  }

  /** A cube of states that are dead, or that the move kills. */
  private deadBefore(state: State, after: State, move: number): Cube {
    const { relaxation } = this.timed;
    if (!relaxation.explore(state)) return deadCubeAround(relaxation, state);
    return new Regression(this.machine).towards(state, [{ move, picks: NO_PICKS }], deadCubeAround(relaxation, after));
  }

  /** Where the win makes this move, tries to show that what it relies on afterwards is always so. */
  private unlikeTheWin(state: State, move: number): Excuse | undefined {
    const [route] = this.timed.routes;
    const at = route?.steps.findIndex((step) => step.move === move) ?? -1;
    for (const [variable, values] of route?.cubes[at] ?? []) {
      // A player can nearly always be somewhere else, or be carrying more.
      if (includes(values, state[variable] as number) || variable === ROOM || variable === loadIn(this.timed.model))
        continue;
      const otherwise = difference(this.timed.model.variables[variable]?.domain as Values, values);
      const excuse = this.ruledOut(state, [
        [ROOM, only(state[ROOM] as number)],
        [variable, otherwise],
      ]);
      if (excuse) return excuse;
    }
    return undefined;
  }

  private ruledOut(state: State, seed: Cube, fatal?: number): Excuse | undefined {
    const isDead = fatal !== undefined;
    const invariants = this.invariants();
    const known = (): Cube | undefined => invariants.unreachable.find((cube) => contains(cube, state));
    const effort = isDead ? EFFORT.dead : EFFORT.unreachable;
    const sample = known() ? -1 : this.timed.budget.within(effort, () => invariants.exclude(seed, isDead));
    this.patience -= Number(sample === undefined);
    if (isDead && sample !== undefined && sample >= 0)
      this.onDeadEnd([...invariants.samples.stepsTo(sample), { move: fatal, picks: NO_PICKS }]);
    const unreachable = known();
    return unreachable && this.used.add(unreachable) && { unreachable };
  }
}
