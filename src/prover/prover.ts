import { Exhausted, MILLION } from "./budget.ts";
import { forbiddenIn } from "./checker/checker.ts";
import { Exhaustion } from "./checker/exhaustion.ts";
import { Hunt } from "./methods/hunt.ts";
import { Invariants } from "./methods/invariants.ts";
import { overspendings } from "./methods/overspending.ts";
import { RankSearch } from "./methods/rank.ts";
import { Reversal } from "./methods/reversal.ts";
import { type Trap, Traps } from "./methods/traps.ts";
import type { Step } from "./model/machine.ts";
import type { Model } from "./model/model.ts";
import { Outcome, statementsIn } from "./model/program.ts";
import { pursesIn } from "./search/conservation.ts";
import type { Oracle } from "./search/oracle.ts";
import { guessRanking } from "./search/ranking-guess.ts";
import { unreachableFrom } from "./search/reachable.ts";
import { statesAlong } from "./search/route.ts";
import { Samples } from "./search/samples.ts";
import { winBySightseeing } from "./search/sightseeing.ts";
import { inSlices, type Task } from "./tasks.ts";

/** What came of replaying a trap. */
export type Fate = "accidental" | "meant" | "known" | "unconfirmed";

/** What the prover tells of as it goes. */
export interface Listener {
  onPhase(phase: string): void;
  onTrap(trap: Trap): Fate;
}

const EFFORT = {
  counting: MILLION,
  basics: 15 * MILLION,
  guesses: 6 * MILLION,
  headStart: 4 * MILLION,
  roaming: 5 * MILLION,
  withoutMutexes: 40 * MILLION,
};
const WALKS_FOR_GUESSES = 150;
/** How many steps the hunt takes for each of the proof's, and how many once only wandering is left. */
const SHARES = { hunting: 1 / 3, roaming: 1 / 16 };

const hasClocks = ({ endOfTurn }: Model): boolean => statementsIn(endOfTurn).some(({ table }) => table);

/** Decides whether a model can be won from every state that play can reach. Each method has its argument in docs/soundness.md. */
export class Prover {
  /** It stays undefined if there are traps, or nothing could be shown. */
  verdict: "proved" | "unwinnable" | undefined;
  method: "exact" | "structural" | undefined;
  win: Step[] | undefined;
  /** Every state, in a game that has few. */
  all: Exhaustion | undefined;
  readonly traps: Traps;
  readonly samples: Samples;
  hunt: Hunt | undefined;
  ranks: RankSearch | undefined;
  readonly found = { accidental: 0, meant: 0, known: 0, unconfirmed: 0 };
  /** The steps that the hunt is due. */
  private owed = 0;
  private learned: Invariants | undefined;

  /** The oracle may know some wins already. */
  constructor(
    readonly oracle: Oracle,
    private readonly listener: Listener,
  ) {
    this.samples = new Samples(oracle.machine, oracle.model.start);
    this.traps = new Traps(oracle, (trap) => {
      const fate = listener.onTrap(trap);
      this.found[fate]++;
      return fate !== "unconfirmed";
    });
  }

  /** Throws `Exhausted` if it has to give up. What it had found by then still stands. */
  decide(): void {
    const { oracle, listener } = this;
    listener.onPhase("looking for a win");
    this.all = oracle.budget.within(EFFORT.counting, () => new Exhaustion(oracle.machine, oracle.model.start));
    this.win = this.firstWin();
    if (this.win === undefined) return;
    if (this.all) this.readOff(this.all);
    else this.search(this.win);
  }

  private firstWin(): Step[] | undefined {
    const { oracle, traps } = this;
    const { start } = oracle.model;
    const began = oracle.budget.spent;
    for (let effort = 4 * MILLION; this.all?.mayWin.size !== 0; effort *= 4) {
      const planned = oracle.known(start) ?? oracle.winFrom(start, effort);
      // After a first try, showing that there is no win gets as much effort as has gone before.
      const share = effort > 4 * MILLION ? oracle.budget.spent - began : 0;
      if (!planned && traps.refute(start, share) && traps.confirms(start)) break;
      if (!planned && this.all?.canWin.has(0)) return this.all.wayTo(({ value }) => value === Outcome.Won);
      const win = planned ?? winBySightseeing(oracle, start, effort);
      if (win) return oracle.routes.length > 0 ? win : oracle.learn(start, win);
      if (effort > 4000 * MILLION || this.all) throw new Exhausted("methods");
    }
    this.conclude("unwinnable");
    return undefined;
  }

  private conclude(verdict: Prover["verdict"]): void {
    this.verdict = verdict;
    this.method = this.all ? "exact" : "structural";
  }

  /** With every state in hand, each trap is a step from a state that can be won to one that cannot. */
  private readOff(all: Exhaustion): void {
    const { machine, model } = this.oracle;
    const isClean =
      all.canWin.size === all.states.size &&
      (model.deathsAllowed || [...all.endings.keys()].every(({ value }) => value === Outcome.Won));
    this.conclude(isClean ? "proved" : undefined);
    if (isClean) return;
    this.traps.refutations.push(all);
    for (let from = 0; from < all.states.size; from++) {
      const state = all.states.at(from);
      const fatal: Step[] = [];
      for (const move of all.mayWin.has(from) ? machine.candidates(state) : [])
        machine.outcomes(state, move, "may", (next, outcome, picks) => {
          if (outcome === Outcome.Lost || (outcome === Outcome.Done && all.isDead(next))) fatal.push({ move, picks });
          return false;
        });
      for (const step of fatal) this.traps.follow([...all.stepsTo(from), step], true);
    }
  }

  /** The hunt and the proof take turns. The proof also comes upon dead ends, so it goes on until one is found that is not meant. */
  private search(win: Step[]): void {
    const { oracle, samples, listener, found } = this;
    samples.follow(win);
    if (pursesIn(oracle.model).length > 0) this.traps.general = () => overspendings(oracle, this.invariants());
    this.hunt = new Hunt(oracle, samples, this.traps, win);
    const hunting = this.hunting(this.hunt);
    const roaming = this.hunt.roam();
    const proving = this.prove(win);
    let isHunting = true;
    try {
      while (found.accidental === 0) {
        const { spent } = oracle.budget;
        const isHunts: boolean = this.owed >= (isHunting ? 0 : EFFORT.roaming);
        listener.onPhase(isHunts ? "looking for dead ends" : "looking for a proof");
        if (isHunts && isHunting) isHunting = !hunting.next().done;
        else if ((isHunts ? roaming : proving).next().done) break;
        const share = isHunting ? SHARES.hunting : SHARES.roaming;
        this.owed += (oracle.budget.spent - spent) * (isHunts ? -1 : share);
      }
    } finally {
      listener.onPhase("looking for dead ends");
      if (this.verdict === undefined) Array.from(hunting);
    }
  }

  private *hunting(hunt: Hunt): Task {
    const { found } = this;
    yield* hunt.run(() => found.accidental + found.meant);
    for (const sifting = hunt.sift(); found.accidental === 0 && !sifting.next().done; ) yield;
  }

  private *prove(win: Step[]): Task {
    const { oracle, samples, traps } = this;
    const { machine, model, budget } = oracle;
    const states = statesAlong(machine, model.start, win);
    const reversal = new Reversal(
      oracle,
      () => this.invariants(),
      (steps) => traps.follow(steps),
    );
    const isReversed = !this.hasTraps() && reversal.isPromising(states, win) && (yield* reversal.proves());
    if (isReversed && !this.hasTraps()) return this.conclude("proved");

    // Most dead ends are found in less time than it takes to set this up.
    this.owed += EFFORT.headStart;
    yield;
    const invariants = this.invariants();
    traps.widen();
    this.ranks = new RankSearch(oracle, invariants, traps, guessRanking(oracle, samples, win));
    yield;
    const isSafe = yield* inSlices(budget, () => forbiddenIn(model).every((ending) => invariants.rulesOut(ending)));
    if (!isSafe) traps.follow(samples.wayTo(({ value }) => value === Outcome.Lost) as Step[]);
    const ranking = this.ranks.run();
    let last = ranking.next();
    for (const due = budget.spent + EFFORT.withoutMutexes; !last.done && budget.spent < due; last = ranking.next())
      yield;
    if (!last.done && !hasClocks(model)) invariants.learnMutexes(EFFORT.basics);
    if ((last.done ? last.value : yield* ranking) && !this.hasTraps()) this.conclude("proved");
  }

  private hasTraps(): boolean {
    return this.found.accidental + this.found.meant > 0;
  }

  private invariants(): Invariants {
    const { relaxation, model, budget } = this.oracle;
    this.learned ??= budget.unlimited(() => {
      budget.within(EFFORT.guesses, () => this.samples.wander(Math.max(WALKS_FOR_GUESSES, model.moves.length)));
      const invariants = new Invariants(this.oracle, this.samples, unreachableFrom(relaxation, model.start));
      // Most pairs worth knowing are about what goes by a clock.
      if (hasClocks(model)) invariants.learnMutexes(EFFORT.basics);
      invariants.learnBasics(statesAlong(this.oracle.machine, model.start, this.win ?? []), EFFORT.basics);
      return invariants;
    });
    return this.learned;
  }
}
