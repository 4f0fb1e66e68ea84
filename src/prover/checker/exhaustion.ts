import { entry } from "../../core/collections.ts";
import type { State } from "../model/formula.ts";
import type { Machine, Step } from "../model/machine.ts";
import { Outcome, type Statement } from "../model/program.ts";
import { StateTable } from "../model/state-table.ts";

/** After so many states, the cost of each is known well enough to tell whether those that are waiting can be afforded. */
const FEW = 20;

/** One way for a move to go that the player can hope for. Where a counter is vague, it leads to several states. */
interface Choice {
  from: number;
  /** How many of those are not yet known to be winnable. It is infinite if the choice is unsure, or may lose. */
  doubts: number;
}

/** Every state that play may reach from a first one, visited breadth first, and which of them can still be won. */
export class Exhaustion {
  readonly states: StateTable;
  /** For each way to win or lose, the first step that does it. */
  readonly endings = new Map<Statement, { from: number; step: Step }>();
  /** The states from which some run of luck and doubt wins, and those from which a win is sure to be possible. */
  readonly mayWin = new Set<number>();
  readonly canWin = new Set<number>();
  private readonly arrivals: ({ from: number; step: Step } | undefined)[] = [undefined];
  private readonly into: Choice[][] = [[]];
  private readonly wins: Choice[] = [];

  constructor(
    private readonly machine: Machine,
    first: State,
  ) {
    this.states = new StateTable(first.length);
    this.states.add(first);
    const { budget } = machine;
    const began = budget.spent;
    for (let from = 0; from < this.states.size; from++) {
      if (from > FEW) budget.foresee(((budget.spent - began) / from) * (this.states.size - from));
      budget.hold((this.states.size * (first.length + 100)) / 2 ** 17);
      const state = this.states.at(from);
      for (const move of machine.candidates(state)) this.follow(from, state, move);
    }
    const note = (choice: Choice): void => {
      if (--choice.doubts === 0) this.canWin.add(choice.from);
    };
    this.wins.forEach(note);
    for (const state of this.canWin) this.into[state]?.forEach(note);
    for (const { from } of this.wins) this.mayWin.add(from);
    for (const state of this.mayWin) for (const { from } of this.into[state] ?? []) this.mayWin.add(from);
  }

  isDead(state: State): boolean {
    const number = this.states.find(state);
    return number >= 0 && !this.mayWin.has(number);
  }

  /** A shortest way to a state. */
  stepsTo(state: number): Step[] {
    const steps: Step[] = [];
    for (let arrival = this.arrivals[state]; arrival; arrival = this.arrivals[arrival.from]) steps.push(arrival.step);
    return steps.reverse();
  }

  /** A shortest way to end the game as wanted, if there is one. */
  wayTo(isWanted: (exit: Statement) => boolean): Step[] | undefined {
    const [, last] = [...this.endings].find(([exit]) => isWanted(exit)) ?? [];
    return last && [...this.stepsTo(last.from), last.step];
  }

  private follow(from: number, state: State, move: number): void {
    const { machine, states } = this;
    let [choice, luck] = [{ from, doubts: 0 }, ""];
    machine.outcomes(state, move, "may", (next, outcome, picks) => {
      if (!machine.wasVague || machine.luck() !== luck) choice = { from, doubts: 0 };
      luck = machine.wasVague ? machine.luck() : "exact";
      choice.doubts +=
        machine.wasUnsure || outcome === Outcome.Lost || outcome === Outcome.Refused ? Number.POSITIVE_INFINITY : 1;
      if (outcome === Outcome.Won) this.wins.push(choice);
      if (outcome >= Outcome.Won)
        entry(this.endings, machine.exit as Statement, () => ({ from, step: { move, picks } }));
      else if (outcome === Outcome.Done) {
        const to = states.add(next);
        machine.budget.spend(next.length >> 2);
        this.arrivals[to] ??= to > 0 ? { from, step: { move, picks } } : undefined;
        this.into[to] ??= [];
        this.into[to].push(choice);
      }
      return false;
    });
  }
}
