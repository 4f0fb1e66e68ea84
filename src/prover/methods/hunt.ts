import { grouped } from "../../core/collections.ts";
import { SEAT } from "../../rules/world/facts.ts";
import { MILLION } from "../budget.ts";
import { ROOM, type State } from "../model/formula.ts";
import { NO_PICKS, type Step } from "../model/machine.ts";
import { Outcome, type Statement, statementsIn } from "../model/program.ts";
import { keysWithoutCopiesIn, withCopiesIn } from "../search/copies.ts";
import type { Oracle } from "../search/oracle.ts";
import { allOf, droppingsIn, packingsIn, resetsIn } from "../search/packing.ts";
import { probe } from "../search/probing.ts";
import { deadCubeAround, isOpenBeside, mayReturn } from "../search/reachable.ts";
import { Regression } from "../search/regression.ts";
import { type Attempt, attempted, statesAlong, waiting } from "../search/route.ts";
import { Samples } from "../search/samples.ts";
import { squanderings } from "../search/squandering.ts";
import type { Task } from "../tasks.ts";
import type { Traps } from "./traps.ts";

const WAITS = { short: 60, long: 1500 };
const WALKS = { quick: 60, blind: 600, ledBack: 20 };
const EFFORT = { piece: 6 * MILLION, suspects: 12 * MILLION, doom: MILLION, errand: MILLION / 4 };
/** How many times it asks, of each way to die, whether the turn before was already too late. */
const TRIES_AT_EACH_DEATH = 3;
const MOST_ROUNDS = 8;
const REPAIR = MILLION;
/** How many of the win's steps follow a deviation that is made in very many places. */
const LOOKAHEAD = 15;

/** Looks for dead ends by spoiling a win in many ways, and by wandering from it. */
export class Hunt {
  /** How many wandering players were led back to a win. */
  ledBack = 0;
  /** How many were neither led back nor shown to be in a dead end. */
  unjudged = 0;
  /** Samples from which no win was found, and that are not known to be dead. */
  private readonly suspects: number[] = [];
  /** Steps from points of the win, after which the rest of it did not win. */
  private readonly upsets: [at: number, Step[]][] = [];
  private readonly deaths = new Map<Statement | undefined, number>();
  private readonly states: State[];
  private readonly tried = new Set<string>();
  private lossesSeen = 0;

  constructor(
    private readonly oracle: Oracle,
    private readonly samples: Samples,
    private readonly traps: Traps,
    private readonly win: Step[],
  ) {
    this.states = statesAlong(oracle.machine, oracle.model.start, win);
  }

  /** The cheap ways come first. It ends after a round in which `count` of the traps found has not grown. */
  *run(count: () => number): Task {
    const briefly = (work: () => void, effort = EFFORT.piece): undefined =>
      void this.oracle.budget.within(effort, work);
    yield briefly(() => this.wander(WALKS.quick, false), MILLION);
    yield briefly(() => this.dawdle());
    for (const pass of ["first", "last", "each room"] as const) yield briefly(() => this.spoil(pass));
    if (count() === 0) yield briefly(() => this.smuggle());
    if (count() === 0) yield briefly(() => this.squander());
    for (let round = 0, before = -1; round < MOST_ROUNDS && before < count(); round++) {
      before = count();
      yield briefly(() => this.wander(WALKS.blind, false));
      yield briefly(() => this.wander(WALKS.ledBack, true));
      for (let left = before > 0 ? 1 : 4; left > 0; left--) yield briefly(() => this.recombine(WALKS.blind / 4));
      yield void this.investigate(2, EFFORT.suspects);
    }
  }

  /**
   * Judges where each upset leads, once it can never be taken back. The relaxed game overlooks some losses, such as a suit without
   * which the air kills, or two coins left on the wrong side of a one-way door.
   */
  *sift(): Task {
    const { traps } = this;
    const judged = new Set<string>();
    for (const [at, upset] of this.upsets) {
      const key = `${upset.map(({ move }) => move)}`;
      const steps = judged.has(key) ? undefined : this.untilLasting(at, upset);
      if (steps === undefined) continue;
      judged.add(key);
      const { end } = this.attempt(this.states[at] as State, steps);
      if (traps.judge(end, EFFORT.piece, upset.length > 1) === "dead")
        traps.follow([...this.win.slice(0, at), ...steps]);
      yield;
    }
  }

  /** Goes on wandering for as long as it is asked to. Each round has samples of its own, so memory does not grow. */
  *roam(): Task {
    const { machine, model, budget } = this.oracle;
    for (let round = 0; ; round++) {
      const samples = new Samples(machine, model.start, `${round}`);
      samples.follow(this.win);
      yield void budget.within(EFFORT.piece, () => this.wander(WALKS.blind, false, samples));
    }
  }

  /** An upset, with as much of the win after it as it takes for its changes to last. Undefined if they can always be taken back. */
  private untilLasting(at: number, upset: Step[]): Step[] | undefined {
    const { machine, relaxation } = this.oracle;
    const before = this.states[at] as State;
    const after = this.attempt(before, upset);
    if (after.outcome !== Outcome.Done) return undefined;
    const lasts = (state: State): boolean =>
      !mayReturn(
        relaxation,
        state,
        state.map((value, each) => (before[each] === after.end[each] ? value : (before[each] as number))),
      );
    if (lasts(after.end)) return upset;
    const { steps, end } = this.attempt(before, [...upset, ...this.win.slice(at)]);
    return upset.length > 1 && lasts(end)
      ? steps.slice(0, statesAlong(machine, before, steps).findIndex(lasts))
      : undefined;
  }

  /** Lets players wander. With `leadsBack`, it also looks for a win from where each ends. */
  private wander(walks: number, leadsBack: boolean, samples = this.samples): void {
    const { traps, oracle } = this;
    for (let left = walks; left > 0; left--) {
      const [sample] = samples.wander(1) as [number];
      const state = samples.states[sample] as State;
      if (traps.isDead(state)) traps.follow(samples.stepsTo(sample));
      else if (leadsBack && oracle.winFrom(state, REPAIR)) this.ledBack++;
      else if (leadsBack) this.unjudged += Number(this.suspects.push(sample) > 0);
      this.followLosses();
    }
  }

  /** At each point of the win, waits for a long time, or puts everything down, or both, or puts down all of some identical things. Then it carries on. */
  private dawdle(): void {
    const keys = keysWithoutCopiesIn(this.oracle.model);
    for (const [at, state] of this.states.entries()) {
      const clutter = this.lettingGo(state);
      this.deviate(at, waiting(this.oracle.model, at % 16 === 0 ? WAITS.long : WAITS.short));
      if (clutter.length === 0) continue;
      for (const alike of grouped(clutter, ({ move }) => keys[move]).values())
        if (alike.length > 1 && !this.deviate(at, alike)) this.upsets.push([at, alike]);
      this.deviate(at, clutter, LOOKAHEAD);
      this.deviate(at, [...clutter, ...waiting(this.oracle.model, WAITS.short)], LOOKAHEAD);
    }
  }

  /**
   * Plays the win with all that will go into one bag, or with all that can be picked up, and puts that down at each point. A rule that
   * guards a thing seldom guards its bag, and a spare is no help once it has been brought along.
   */
  private smuggle(): void {
    const { machine, model } = this.oracle;
    for (const packing of packingsIn(model)) {
      const steps: Step[] = [];
      let state = model.start;
      for (const [at, step] of this.win.entries()) {
        const attempt = this.attempt(state, [...this.harmless(allOf(machine, state, packing), state, at), step]);
        if (attempt.outcome !== Outcome.Done) break;
        steps.push(...attempt.steps);
        state = attempt.end;
        const clutter = steps.length > at + 1 ? this.lettingGo(state) : [];
        for (const onward of clutter.length > 0 ? [this.win.slice(at + 1), this.travelFrom(at + 1)] : [])
          this.carryOn(steps, state, [...clutter, ...onward.slice(0, LOOKAHEAD), ...waiting(model, WAITS.short)]);
        // A lamp that may not be put out in the cellar can be put out at the top of the stairs.
        const resets = clutter.length > 0 ? allOf(machine, state, resetsIn(model)) : [];
        if (resets.length > 0)
          this.carryOn(steps, state, [...resets, ...this.travelFrom(at + 1).slice(0, 1), ...clutter]);
      }
    }
  }

  /** As many of some steps as the win has the time and the hands for, at one of its points. */
  private harmless(steps: Step[], from: State, at: number): Step[] {
    const kept: Step[] = [];
    for (const step of steps)
      if (this.attempt(from, [...kept, step, ...this.win.slice(at)]).outcome === Outcome.Won) kept.push(step);
    return kept;
  }

  /** Spends all that can be found on one thing. There is often more to be found than a win needs, so no one payment spoils it. */
  private squander(): void {
    const { oracle, traps } = this;
    for (const steps of squanderings(oracle, EFFORT.errand)) {
      const { end } = attempted(oracle.machine, oracle.model.start, steps, "may");
      if (traps.judge(end, EFFORT.piece / 3) === "dead") traps.follow(steps);
    }
  }

  /** Makes each move that can be made along the win, and then carries on with the win. A first pass makes each move just once. */
  private spoil(pass: "first" | "last" | "each room"): void {
    const { machine } = this.oracle;
    const points = [...this.states.entries()];
    for (const [at, state] of pass === "last" ? points.reverse() : points)
      for (const move of machine.candidates(state)) {
        const key = `${pass} ${move} ${pass === "each room" ? state[ROOM] : ""}`;
        const ways: Step[] = [];
        if (!this.tried.has(key))
          machine.outcomes(state, move, "may", (_, __, picks) => ways.push({ move, picks }) >= 8);
        if (ways.length > 0) this.tried.add(key);
        for (const step of ways)
          if (pass === "each room") this.deviate(at, [step], LOOKAHEAD);
          else if (!this.deviate(at, [step])) this.upsets.push([at, [step]]);
      }
  }

  /** Mixes samples into states that may never arise. Where a move would throw one of those away, it tries to play into it. */
  private recombine(trials: number): void {
    const { samples, oracle, traps } = this;
    const { machine, relaxation } = oracle;
    for (let left = trials; left > 0; left--) {
      const state = samples.crossbred();
      if (!relaxation.explore(state)) continue;
      const steps = machine.candidates(state).map((move) => ({ move, picks: NO_PICKS }));
      const step = steps.find((each) => {
        const next = this.tried.has(`${each.move} ${state[ROOM]}`) ? Outcome.Refused : machine.after(state, each);
        return typeof next !== "number" && !isOpenBeside(relaxation, next, state);
      });
      if (step === undefined) continue;
      this.tried.add(`${step.move} ${state[ROOM]}`);
      const brink = new Regression(machine).towards(
        state,
        [step],
        deadCubeAround(relaxation, machine.after(state, step) as State),
      );
      if (samples.find(brink) >= 0 || probe(oracle, samples, brink, REPAIR))
        traps.follow([...samples.stepsTo(samples.find(brink)), step]);
    }
  }

  /** Spends more on some of the suspects. */
  private investigate(count: number, effort: number): void {
    const { samples, traps } = this;
    for (const sample of this.suspects.splice(0, count)) {
      const fate = traps.judge(samples.states[sample] as State, effort);
      if (fate === "dead") traps.follow(samples.stepsTo(sample));
      this.unjudged -= Number(fate !== undefined);
      this.ledBack += Number(fate === "alive");
    }
  }

  /** The steps of the win, from one on, that only get the player about. With these alone, the work on the way is left undone. */
  private travelFrom(first: number): Step[] {
    const ways = this.oracle.model.variables.flatMap(({ fact }, at) => (at === ROOM || fact === SEAT ? at : []));
    const isTravel = (at: number): boolean => ways.some((way) => this.states[at]?.[way] !== this.states[at + 1]?.[way]);
    return this.win.filter((_, at) => at >= first && isTravel(at));
  }

  private lettingGo(state: State): Step[] {
    return allOf(this.oracle.machine, state, droppingsIn(this.oracle.model));
  }

  private attempt(from: State, steps: Step[]): Attempt {
    return attempted(this.oracle.machine, from, steps, "may", withCopiesIn(this.oracle.model));
  }

  private deviate(at: number, steps: Step[], onward = this.win.length): boolean {
    return this.carryOn(this.win.slice(0, at), this.states[at] as State, [
      ...steps,
      ...this.win.slice(at, at + onward),
    ]);
  }

  /** Tries some steps from the state that the `earlier` ones lead to, and reports them if they throw the game away. False if they neither do that nor win. */
  private carryOn(earlier: Step[], from: State, steps: Step[]): boolean {
    const { machine, model } = this.oracle;
    const { outcome, before, end, steps: made } = this.attempt(from, steps);
    if (outcome === Outcome.Won) return true;
    const isThrown =
      outcome === Outcome.Lost ? !model.deathsAllowed || this.isDoomed(before, machine.exit) : this.traps.isDead(end);
    if (isThrown) this.traps.follow([...earlier, ...made]);
    return isThrown;
  }

  /** Whether the state before a death is dead already. It often is where time kills, as when the air runs out. */
  private isDoomed(state: State, death: Statement | undefined): boolean {
    const tries = this.deaths.get(death) ?? 0;
    const isDaily = statementsIn(this.oracle.model.endOfTurn).some((each) => each === death);
    if (!isDaily || tries === TRIES_AT_EACH_DEATH) return this.traps.isDead(state);
    this.deaths.set(death, tries + 1);
    return this.traps.refute(state, EFFORT.doom);
  }

  private followLosses(): void {
    const { samples } = this;
    if (this.oracle.model.deathsAllowed || samples.endings.size === this.lossesSeen) return;
    for (const [{ value }, { from, step }] of [...samples.endings].slice(this.lossesSeen))
      if (value === Outcome.Lost) this.traps.follow([...samples.stepsTo(from), step]);
    this.lossesSeen = samples.endings.size;
  }
}
