import { derived, entry } from "../../core/collections.ts";
import type { Luck } from "../../core/random.ts";
import type { Budget } from "../budget.ts";
import { type Formula, holds, type State } from "./formula.ts";
import { guardsOf, type Model, type Move } from "./model.ts";
import { Kind, Outcome, type Program, type Statement, statementsIn } from "./program.ts";

/** One move, with how each chance in it falls. */
export interface Step {
  move: number;
  /**
   * The numbers of the options that are to be taken where they are open. Any other chance takes the first that is. Negative picks
   * are for vague counters, in order: -1 is the least value, and -2 the next.
   */
  picks: readonly number[];
}

/** A statement as it was run. */
export interface Executed {
  statement: Statement;
  before: State;
  chosen: Program | undefined;
  /** What ran inside it, for those who nest a trace. */
  inner: Executed[];
}

/** Moves, filed under the conditions that they begin with, so that most are never tried. */
interface Index {
  moves: number[];
  branches: { when: Formula; index: Index }[];
}

/** What a player must be able to do, all that may happen, or that and the refusals too. */
export type Mode = "must" | "may" | "any";

export const NO_PICKS: readonly number[] = [];
const GUARDS_INDEXED = 2;

const hasDraws = derived((program: Program) =>
  statementsIn(program).some(({ kind, table }) => kind === Kind.Luck || table?.least !== table?.most),
);

function indexed(entries: [move: number, guards: Formula[]][], depth: number): Index {
  const groups = new Map<Formula | undefined, typeof entries>();
  for (const each of entries) entry(groups, depth < GUARDS_INDEXED ? each[1][depth] : undefined, () => []).push(each);
  return {
    moves: (groups.get(undefined) ?? []).map(([move]) => move),
    branches: [...groups].flatMap(([when, group]) => (when ? [{ when, index: indexed(group, depth + 1) }] : [])),
  };
}

function collect({ moves, branches }: Index, state: State, found: number[]): number[] {
  for (const move of moves) found.push(move);
  for (const { when, index } of branches) if (holds(when, state)) collect(index, state, found);
  return found;
}

/** Runs a model's moves on one state at a time. */
export class Machine {
  /** Whether the last move passed something unsure, and whether it set a counter to one of several values. */
  wasUnsure = false;
  wasVague = false;
  /** How the last step that was traced ended. */
  outcome = Outcome.Done;
  /** The last exit that was taken. */
  exit: Statement | undefined;
  private observer: ((statement: Statement, state: State, chosen: Program | undefined) => void) | undefined;
  private readonly index: Index;
  private picks = NO_PICKS;
  /** How many ways each chance of the last move could have fallen, negative for a vague counter, and how it did. */
  private readonly widths: number[] = [];
  private readonly fallen: number[] = [];
  private readonly offered: (Program | undefined)[] = [];
  private drawn = 0;
  private cursor = 0;
  private dice: Luck | undefined;

  constructor(
    readonly model: Model,
    readonly budget: Budget,
  ) {
    this.index = indexed(
      model.moves.map(({ program }, move) => [move, guardsOf(program, model.formulas)]),
      0,
    );
  }

  /** The moves that might be accepted in a state. */
  candidates(state: State): number[] {
    this.budget.spend(this.index.branches.length >> 1);
    return collect(this.index, state, []);
  }

  hasChance(move: number): boolean {
    return hasDraws((this.model.moves[move] as Move).program) || hasDraws(this.model.endOfTurn);
  }

  /** One way for a move to go from a state. */
  atRandom(state: State, move: number, dice: Luck): Step {
    if (!this.hasChance(move)) return { move, picks: NO_PICKS };
    this.dice = dice;
    try {
      this.play(state.slice(), move, NO_PICKS);
    } finally {
      this.dice = undefined;
    }
    return { move, picks: this.picksFor(this.fallen.slice(0, this.drawn)) };
  }

  /** Plays a step on a state, in place. After a refusal the state is spoilt. */
  apply(state: State, { move, picks }: Step): Outcome {
    return this.play(state, move, picks);
  }

  /** Each statement that a step runs, in order. `state` is changed as `apply` would, if `inPlace`. */
  trace(state: State, step: Step, inPlace = false): Executed[] {
    const executed: Executed[] = [];
    let before = state;
    this.observer = (statement, now, chosen) => {
      if ((executed.at(-1)?.statement.kind ?? Kind.Set) === Kind.Set) before = now.slice();
      executed.push({ statement, before, chosen, inner: [] });
    };
    try {
      this.outcome = this.apply(inPlace ? state : state.slice(), step);
    } finally {
      this.observer = undefined;
    }
    this.budget.spend(6 * executed.length);
    return executed;
  }

  /** How the chances of the last move fell, up to its first vague counter. */
  luck(): string {
    const vague = this.widths.findIndex((width, at) => width < 0 || at >= this.drawn);
    return this.fallen.slice(0, vague < 0 ? this.drawn : vague).join();
  }

  /** The state after a step, or else how it ended. In the mode "must", what is unsure counts as refused. */
  after(state: State, step: Step, mode: Mode = "must"): State | Outcome {
    const next = state.slice();
    const outcome = this.apply(next, step);
    if (this.wasUnsure && mode === "must") return Outcome.Refused;
    return outcome === Outcome.Done ? next : outcome;
  }

  /**
   * Tells `visit` of each way that a move can go, until it gives true.
   * In the mode "must", it leaves out what is unsure. In the mode "may", it has each value of a vague counter, even
   * one that leads to a refusal.
   */
  outcomes(
    state: State,
    move: number,
    mode: Mode,
    visit: (next: State, outcome: Outcome, picks: readonly number[]) => boolean | undefined,
  ): boolean {
    for (let picks: readonly number[] | undefined = NO_PICKS; picks; ) {
      const after = state.slice();
      const outcome = this.play(after, move, picks);
      const next: number[] | undefined = this.drawn > 0 ? this.nextPicks(mode) : undefined;
      const isDoubtful =
        outcome === Outcome.Refused ? !this.wasVague || mode === "must" : this.wasUnsure && mode === "must";
      const isWanted = mode === "any" || !isDoubtful;
      if (isWanted && visit(after, outcome, picks)) return true;
      picks = next;
    }
    return false;
  }

  /** The picks that come after those of the last move, as on an odometer. */
  private nextPicks(mode: Mode): number[] | undefined {
    const { widths, fallen } = this;
    const hasMore = (at: number): boolean =>
      (fallen[at] as number) + 1 < (mode === "must" ? (widths[at] as number) : Math.abs(widths[at] as number));
    let last = this.drawn - 1;
    while (last >= 0 && !hasMore(last)) last--;
    if (last < 0) return undefined;
    return this.picksFor([...fallen.slice(0, last), (fallen[last] as number) + 1]);
  }

  /** The picks that make the last move's first few chances fall in these ways. */
  private picksFor(falls: number[]): number[] {
    const picks: number[] = [];
    falls.forEach((fall, at) => {
      const options = this.offered[at];
      if (options === undefined) picks.push(-1 - fall);
      else if (fall > 0) picks.push((options[fall] as Statement).value);
    });
    return picks;
  }

  private play(state: State, move: number, picks: readonly number[]): Outcome {
    const { program, endsTurn } = this.model.moves[move] as Move;
    this.budget.spend(10);
    this.picks = picks;
    this.cursor = 0;
    this.drawn = 0;
    this.wasUnsure = false;
    this.wasVague = false;
    const outcome = this.run(program, state);
    if (outcome > Outcome.Stopped) return outcome;
    const ending = endsTurn ? this.run(this.model.endOfTurn, state) : Outcome.Done;
    return ending === Outcome.Stopped ? Outcome.Done : ending;
  }

  private run(program: Program, state: State): Outcome {
    for (let at = 0; at < program.length; at++) {
      const statement = program[at] as Statement;
      const chosen = this.partOf(statement, state);
      this.observer?.(statement, state, chosen);
      if (chosen !== undefined) {
        const outcome = chosen.length > 0 ? this.run(chosen, state) : Outcome.Done;
        if (outcome !== Outcome.Done) return outcome;
      } else if (statement.kind === Kind.Set) state[statement.variable] = this.valueOf(statement, state);
      else if (statement.kind === Kind.Unsure) this.wasUnsure = true;
      else if (statement.kind === Kind.Exit) {
        this.exit = statement;
        return statement.value;
      }
    }
    return Outcome.Done;
  }

  private partOf(statement: Statement, state: State): Program | undefined {
    if (statement.kind === Kind.If) return holds(statement.when, state) ? statement.yes : statement.no;
    if (statement.kind !== Kind.Luck) return undefined;
    const options = statement.yes.filter(({ when }) => holds(when, state));
    const picked = options.findIndex(({ value }) => this.picks.includes(value));
    return options[this.draw(options.length, Math.max(0, picked), options)]?.yes ?? statement.no;
  }

  private valueOf({ table, from, value }: Statement, state: State): number {
    if (table === undefined) return value;
    const given = state[from] as number;
    const [least, most] = [table.least[given] as number, table.most[given] as number];
    if (least === most) return least;
    this.wasVague = true;
    const { picks } = this;
    while (this.cursor < picks.length && (picks[this.cursor] as number) >= 0) this.cursor++;
    return least + this.draw(most - least + 1, -1 - (picks[this.cursor++] ?? -1));
  }

  /** With no options, it is for a vague counter. */
  private draw(width: number, picked: number, options?: Program): number {
    if (width < 2) return 0;
    const pick = this.dice?.between(0, width - 1) ?? picked % width;
    this.widths[this.drawn] = options ? width : -width;
    this.offered[this.drawn] = options;
    this.fallen[this.drawn++] = pick;
    return pick;
  }
}
