import { derived, entry, unique } from "../../core/collections.ts";
import { Dice, streamOf } from "../../core/random.ts";
import { PLAYER } from "../../rules/world/world.ts";
import type { Cube } from "../model/cube.ts";
import type { State } from "../model/formula.ts";
import { ROOM } from "../model/formula.ts";
import type { Machine, Step } from "../model/machine.ts";
import { type Model, pauseIn, withTotals } from "../model/model.ts";
import { Kind, Outcome, type Statement, statementsIn } from "../model/program.ts";
import { StateTable } from "../model/state-table.ts";
import { firstIn, SampleIndex } from "./sample-index.ts";

interface Arrival {
  from: number;
  step: Step;
}

const WALK_LENGTH = 40;

enum Sort {
  Going,
  Ruled,
  Taking,
  Dropping,
  Other,
}

const HABITS = [
  Sort.Going,
  Sort.Going,
  Sort.Going,
  Sort.Going,
  Sort.Ruled,
  Sort.Ruled,
  Sort.Taking,
  Sort.Dropping,
  Sort.Other,
  Sort.Other,
];

const sortsIn = derived(({ moves, variables }: Model) =>
  moves.map(({ program, command }): Sort => {
    const statements = statementsIn(program);
    if (statements.some(({ variable }) => variable === ROOM)) return Sort.Going;
    const last = statements.findLast(({ variable }) => variables[variable]?.kind === "place");
    if (last?.from === ROOM && command.things.length === 1) return Sort.Dropping;
    if (last && variables[last.variable]?.names[last.value] === PLAYER && command.things.length === 1)
      return Sort.Taking;
    return statements.some(({ kind }) => kind === Kind.Mark) ? Sort.Ruled : Sort.Other;
  }),
);

/** States that play can reach from a first one, each with a way to it. They are found by wandering players. */
export class Samples {
  readonly states: State[] = [];
  /** For each way to win or lose that has been seen, a step that does it, with the sample that it was made from. */
  readonly endings = new Map<Statement, Arrival>();
  readonly index: SampleIndex;
  private readonly table: StateTable;
  private readonly arrivals: (Arrival | undefined)[] = [];
  /** How many samples have each value of each variable. */
  readonly tallies: Int32Array[];
  private readonly uses: Int32Array;
  private readonly pause: number;
  private readonly landmarks = [0];
  private readonly dice: Dice;

  constructor(
    private readonly machine: Machine,
    first: State,
    seed = "samples",
  ) {
    this.dice = new Dice(streamOf(seed, "wandering"));
    const { variables, moves } = machine.model;
    this.index = new SampleIndex(this.states, machine.budget);
    this.pause = pauseIn(machine.model);
    this.table = new StateTable(first.length);
    this.tallies = variables.map(({ size }) => new Int32Array(size));
    this.uses = new Int32Array(moves.length);
    this.add(first, undefined);
  }

  stepsTo(sample: number): Step[] {
    const steps: Step[] = [];
    for (let arrival = this.arrivals[sample]; arrival; arrival = this.arrivals[arrival.from]) steps.push(arrival.step);
    return steps.reverse();
  }

  /** Tells `visit` of the states either side of each step by which a sample was first reached, if it changed a variable. */
  eachStep(visit: (before: State, after: State) => void, variable: number): void {
    const values = this.index.valuesOf(variable);
    for (const [sample, arrival] of this.arrivals.entries())
      if (arrival && values[sample] !== values[arrival.from])
        visit(this.states[arrival.from] as State, this.states[sample] as State);
  }

  /** A way to end the game as wanted, if one has been seen. */
  wayTo(isWanted: (exit: Statement) => boolean): Step[] | undefined {
    const [, last] = [...this.endings].find(([exit]) => isWanted(exit)) ?? [];
    return last && [...this.stepsTo(last.from), last.step];
  }

  /** -1 if no sample is in the cube. It looks only at those from `since` on. */
  find(cube: Cube, since = 0): number {
    const columns = cube.map((literal) => this.index.columnOf(literal)).sort((a, b) => a.count - b.count);
    return firstIn(columns, this.states.length, since);
  }

  /** Up to so many samples in a cube, picked at random. */
  some(cube: Cube, count: number): number[] {
    const picks = Array.from({ length: count }, () => this.find(cube, this.dice.between(0, this.states.length - 1)));
    return unique(picks.map((sample) => (sample < 0 ? this.find(cube) : sample))).filter((sample) => sample >= 0);
  }

  /** A state with some variables from one sample, and the rest from a few others. */
  crossbred(): State {
    const parents = Array.from({ length: 3 }, () => this.dice.pick(this.states));
    return withTotals(
      this.machine.model,
      (parents[0] as State).map((_, variable) => this.dice.pick(parents)[variable] as number),
    );
  }

  /** Makes a few walks from a sample that has turned out to be of a new sort. */
  explore(sample: number, walks: number): void {
    for (let left = walks; left > 0; left--) this.walk(sample, 8 * left);
  }

  /** Takes a step from a sample, and gives the sample that it leads to, or -1 if it is refused or ends the game. */
  step(from: number, step: Step): number {
    const state = (this.states[from] as State).slice();
    const outcome = this.machine.apply(state, step);
    if (outcome >= Outcome.Won) entry(this.endings, this.machine.exit as Statement, () => ({ from, step }));
    return outcome === Outcome.Done ? this.add(state, { from, step }) : -1;
  }

  /** Adds the states along some steps from the first, as places for walks to begin. */
  follow(steps: Step[]): void {
    let at = 0;
    for (const step of steps) {
      at = this.step(at, step);
      if (at < 0) return;
      this.landmarks.push(at);
    }
  }

  /** Makes some walks, and gives the sample at which each ended. */
  wander(walks: number): number[] {
    const { dice, states } = this;
    const anyOne = (): number => dice.between(0, states.length - 1);
    const rarer = (a: number, b: number): number => (this.rarityOf(a) < this.rarityOf(b) ? a : b);
    return Array.from({ length: walks }, () =>
      this.walk(dice.chance(30) ? dice.pick(this.landmarks) : rarer(anyOne(), rarer(anyOne(), anyOne()))),
    );
  }

  /**
   * A walker picks a sort of move, since most moves only shift things about and it would never get far. Of two moves of that
   * sort, it makes the one that has been made less. Now and then it makes all of one sort, and so gathers or scatters things.
   */
  walk(from: number, length = WALK_LENGTH): number {
    let at = from;
    for (let left = length; left > 0; left--) {
      at = this.stroll(at);
      if (this.pause >= 0 && this.dice.chance(1)) at = this.linger(at);
    }
    return at;
  }

  private stroll(from: number): number {
    const { machine, dice, uses } = this;
    const sorts = sortsIn(machine.model);
    const all = machine.candidates(this.states[from] as State);
    const bySort: number[][] = [[], [], [], [], []];
    for (const move of all) bySort[sorts[move] as Sort]?.push(move);
    let at = from;
    for (let tries = Math.min(8, 3 * all.length); tries > 0; tries--) {
      const sort = dice.pick(HABITS);
      const moves = bySort[sort] as number[];
      if (moves.length === 0) continue;
      if (sort === Sort.Taking && dice.chance(50)) at = moves.reduce((sample, move) => this.onward(sample, move), at);
      if (sort === Sort.Dropping && dice.chance(30)) for (const move of moves) this.onward(at, move);
      const [a, b] = [dice.pick(moves), dice.pick(moves)];
      const move = (uses[a] as number) < (uses[b] as number) ? a : b;
      (uses[move] as number)++;
      const next = this.stepAtRandom(at, move);
      if (next >= 0) return next;
    }
    return at;
  }

  /** The sample after a move, or the same one if it is refused. */
  private onward(from: number, move: number): number {
    const next = this.stepAtRandom(from, move);
    return next < 0 ? from : next;
  }

  private linger(from: number): number {
    let at = from;
    for (let left = this.dice.between(5, 40); left > 0; left--) {
      const next = this.stepAtRandom(at, this.pause);
      if (next < 0) break;
      at = next;
    }
    return at;
  }

  private stepAtRandom(from: number, move: number): number {
    return this.step(from, this.machine.atRandom(this.states[from] as State, move, this.dice));
  }

  private rarityOf(sample: number): number {
    const state = this.states[sample] as State;
    let least = this.states.length;
    for (let variable = 0; variable < state.length; variable++)
      least = Math.min(least, this.tallies[variable]?.[state[variable] as number] as number);
    return least;
  }

  private add(state: State, arrival: { from: number; step: Step } | undefined): number {
    const sample = this.table.add(state);
    if (sample < this.states.length) return sample;
    this.states.push(state);
    this.arrivals.push(arrival);
    for (let variable = 0; variable < state.length; variable++)
      ((this.tallies[variable] as Int32Array)[state[variable] as number] as number)++;
    this.machine.budget.spend(20);
    this.machine.budget.hold((sample * (state.length + 40)) / 2 ** 17);
    return sample;
  }
}
