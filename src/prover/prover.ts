import { Exhausted, MILLION } from "./budget.ts";
import { forbiddenIn, isRankProof, type RankProof } from "./checker/checker.ts";
import { Exhaustion } from "./checker/exhaustion.ts";
import { Hunt } from "./methods/hunt.ts";
import { Invariants } from "./methods/invariants.ts";
import { RankSearch } from "./methods/rank.ts";
import { Reversal } from "./methods/reversal.ts";
import { type Trap, Traps } from "./methods/traps.ts";
import type { State } from "./model/formula.ts";
import type { Step } from "./model/machine.ts";
import { Outcome } from "./model/program.ts";
import type { Oracle } from "./search/oracle.ts";
import { guessRanking } from "./search/ranking-guess.ts";
import { unreachableFrom } from "./search/reachable.ts";
import { statesAlong } from "./search/route.ts";
import { Samples } from "./search/samples.ts";

/** What the prover tells of as it goes. */
export interface Listener {
  onPhase(phase: string): void;
  /** Says whether the trap was replayed and is new, and if so whether the author meant it. */
  onTrap(trap: Trap): "accidental" | "meant" | undefined;
}

const EFFORT = {
  counting: MILLION,
  spoiling: 6 * MILLION,
  suspects: 12 * MILLION,
  basics: 15 * MILLION,
  quickProof: 12 * MILLION,
  reversal: 150 * MILLION,
};
const WALKS = { quick: 60, blind: 600, ledBack: 20, forGuesses: 150 };
const MOST_ROUNDS = 8;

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
  private readonly found = { accidental: 0, meant: 0 };
  private reversal: Reversal | undefined;
  private learned: Invariants | undefined;

  /** The oracle may know some wins already. */
  constructor(
    readonly oracle: Oracle,
    private readonly listener: Listener,
  ) {
    this.samples = new Samples(oracle.machine, oracle.model.start);
    this.traps = new Traps(oracle, (trap) => {
      const kind = listener.onTrap(trap);
      if (kind) this.found[kind]++;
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
    for (let effort = 4 * MILLION; ; effort *= 4) {
      const isHopeless = this.all?.mayWin.size === 0;
      const win = oracle.known(start) ?? (isHopeless ? undefined : oracle.winFrom(start, effort));
      if (win) return oracle.routes.length > 0 ? win : oracle.learn(start, win);
      if (isHopeless || (traps.refute(start, effort > 16 * MILLION ? effort / 4 : 0) && traps.confirms(start))) break;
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

  private search(win: Step[]): void {
    const { oracle, samples, listener, found } = this;
    listener.onPhase("looking for dead ends");
    samples.follow(win);
    const hunt = new Hunt(oracle, samples, this.traps, win);
    const briefly = (work: () => void, effort = EFFORT.spoiling): void => void oracle.budget.within(effort, work);
    this.hunt = hunt;
    const states = statesAlong(oracle.machine, oracle.model.start, win);
    const reversal = new Reversal(
      oracle,
      () => this.invariants(),
      (steps) => this.traps.follow(steps),
    );
    briefly(() => hunt.wander(WALKS.quick, false), MILLION);
    this.reversal = !this.hasTraps() && reversal.isPromising(states, win) ? reversal : undefined;
    if (this.reverses(EFFORT.quickProof)) return;

    briefly(() => hunt.dawdle());
    for (const pass of ["first", "last", "each room"] as const) briefly(() => hunt.spoil(pass));
    // Many games are proved in less time than a thorough hunt takes.
    if (!this.hasTraps() && !this.reversal && oracle.budget.within(EFFORT.quickProof, () => this.rank(states))) return;
    listener.onPhase("looking for dead ends");
    for (let round = 0, before = -1; round < MOST_ROUNDS && before < found.accidental + found.meant; round++) {
      before = found.accidental + found.meant;
      briefly(() => hunt.wander(WALKS.blind, false));
      briefly(() => hunt.wander(WALKS.ledBack, true));
      briefly(() => hunt.recombine(WALKS.blind), (this.hasTraps() ? 1 : 4) * EFFORT.spoiling);
      hunt.investigate(2, EFFORT.suspects);
    }
    if (found.accidental > 0) return;
    if (!this.reverses(EFFORT.reversal)) this.rank(states);
  }

  /** Says whether it has proved the game. It also comes upon dead ends that the hunt missed. It can be stopped and taken up again. */
  private rank(win: State[]): boolean {
    const { oracle, samples, found } = this;
    this.listener.onPhase("looking for a proof");
    const invariants = this.invariants();
    this.ranks ??= oracle.budget.unlimited(
      () => new RankSearch(oracle, invariants, this.traps, guessRanking(oracle, samples, win)),
    );
    const isSafe = forbiddenIn(oracle.model).every((ending) => invariants.rulesOut(ending));
    if (!isSafe) this.traps.follow(samples.wayTo(Outcome.Lost) as Step[]);
    let proof: RankProof | undefined;
    while (proof === undefined && found.accidental === 0) proof = this.ranks.run();
    const isProved =
      proof !== undefined &&
      !this.hasTraps() &&
      oracle.budget.unlimited(() => isRankProof(oracle.model, proof, oracle.budget));
    if (isProved) this.conclude("proved");
    return isProved;
  }

  private hasTraps(): boolean {
    return this.found.accidental + this.found.meant > 0;
  }

  /** Says whether the proof by undoing has succeeded. If it fails outright, it is not tried again. */
  private reverses(effort: number): boolean {
    try {
      const isProved = this.hasTraps()
        ? false
        : this.oracle.budget.within(effort, () => this.reversal?.proves() ?? false);
      if (isProved) this.conclude("proved");
      if (isProved === false) this.reversal = undefined;
    } catch (error) {
      if (!(error instanceof Exhausted && error.resource === "methods")) throw error;
      this.reversal = undefined;
    }
    return this.verdict === "proved";
  }

  private invariants(): Invariants {
    const { relaxation, model, budget } = this.oracle;
    this.learned ??= budget.unlimited(() => {
      this.samples.wander(Math.max(WALKS.forGuesses, model.moves.length));
      const invariants = new Invariants(this.oracle, this.samples, unreachableFrom(relaxation, model.start));
      invariants.learnBasics(statesAlong(this.oracle.machine, model.start, this.win ?? []), EFFORT.basics);
      return invariants;
    });
    return this.learned;
  }
}
