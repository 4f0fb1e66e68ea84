import { Exhausted } from "../budget.ts";
import { Encoding } from "../checker/encoding.ts";
import { type Literal, negated } from "../checker/solver.ts";
import { Transition } from "../checker/transition.ts";
import { type Cube, contains } from "../model/cube.ts";
import { ROOM, type State } from "../model/formula.ts";
import type { Machine, Step } from "../model/machine.ts";
import { followersIn, pauseIn } from "../model/model.ts";
import { Outcome } from "../model/program.ts";
import { only, range } from "../model/values.ts";
import { chaptersOf, orderingsOf, thresholdsOf } from "../search/chapters.ts";
import { breachesOf, exchangesIn, type Law, lawOf, pursesIn } from "../search/conservation.ts";
import { generalised } from "../search/generalisation.ts";
import type { Oracle } from "../search/oracle.ts";
import { probe } from "../search/probing.ts";
import { deadCubeAround } from "../search/reachable.ts";
import { Regression } from "../search/regression.ts";
import type { Samples } from "../search/samples.ts";
import { Mutexes } from "./mutexes.ts";

/** A guess that play never enters a cube, made because its seed has a step into what the parent rules out. */
interface Lemma {
  cube: Cube;
  seed: Cube;
  parent?: Lemma | Ending;
  step?: Step;
  /** How many steps into it, or into the lemmas that were guessed for it, have had to be ruled out. */
  doubts: number;
  /** While this is assumed, the solver keeps out of the cube. */
  isActive: Literal;
}

type Ending = Outcome.Won | Outcome.Lost;

const WALKS_AFTER_A_SURPRISE = 3;
const GUESSES_FOR_EACH_SOLVER = 60;
const MOST_CREDIT = 8;
const EFFORT_FOR_EACH_DOUBT = 60_000;

/**
 * Learns what play cannot reach, by backward reachability with guesses (BRAB, as in the model checker Cubicle). Each cube is
 * grown for as long as no sample is in it. A step into it from elsewhere gives another cube to rule out, or a new sample.
 */
export class Invariants {
  /** Cubes that play has been shown never to enter. */
  readonly unreachable: Cube[];
  /** Guesses at what is spent on what. */
  laws: Law[] = [];
  private readonly machine: Machine;
  private readonly regression: Regression;
  private encoded: { encoding: Encoding; transition: Transition; goesOn: Literal[]; guesses: number };
  private credit = MOST_CREDIT;
  private lemmas: Lemma[] = [];

  constructor(
    private readonly oracle: Oracle,
    readonly samples: Samples,
    /** Cubes that are already known not to be entered. */
    known: Cube[],
  ) {
    const { machine } = oracle;
    this.machine = machine;
    this.regression = new Regression(machine);
    this.unreachable = [...known];
    this.encoded = this.encodedAfresh();
  }

  /** Shows that play never enters a cube and gives -1, or else gives a sample that is in it. */
  exclude(seed: Cube, isAsWideAsNeeded = false): number {
    for (;;) {
      const sample = this.samples.find(seed);
      if (
        sample >= 0 ||
        this.tryToExclude(isAsWideAsNeeded ? seed : generalised(this.machine, this.samples, seed).cube, seed)
      )
        return sample;
    }
  }

  /** Tries just one guess. If it is wrong, the samples now show that. */
  tryToExclude(cube: Cube, seed = cube): boolean {
    // A guess that ran out of steps is taken up where it was left.
    const [first] = this.lemmas;
    this.discard((lemma) => first?.seed !== seed || this.samples.find(lemma.cube) >= 0);
    const root = first && this.lemmas[0] === first ? first : this.guess(cube, seed);
    return this.settle(() => !this.lemmas.includes(root));
  }

  /** Shows that the game never ends this way, or else has the samples note how it does. */
  rulesOut(ending: Ending): boolean {
    this.discard(() => true);
    return this.settle(() => this.samples.wayTo(({ value }) => value === ending) !== undefined, ending);
  }

  /** Checks each lemma against the rest, until all hold together or the aim is refuted. */
  private settle(hasFailed: () => boolean, ending?: Ending): boolean {
    let checked = new Set<Lemma | Ending>();
    while (!hasFailed()) {
      const next =
        this.lemmas.findLast((lemma) => !checked.has(lemma)) ?? (checked.has(ending as Ending) ? undefined : ending);
      if (next === undefined) {
        for (const { cube } of this.lemmas) this.accept(cube);
        this.discard(() => true);
        return true;
      }
      const entry = this.entryTo(next);
      if (entry === undefined) checked.add(next);
      else if (this.block(next, ...entry)) checked = new Set();
    }
    return false;
  }

  /** A state that no lemma rules out, with a step from it into what this one does. */
  private entryTo(target: Lemma | Ending): [State, Step] | undefined {
    if (this.encoded.guesses > GUESSES_FOR_EACH_SOLVER) this.encoded = this.encodedAfresh();
    const { machine } = this;
    const { encoding, transition, goesOn } = this.encoded;
    const wanted =
      typeof target === "number"
        ? [transition.ends(target)]
        : [...goesOn, ...target.cube.map(([variable, values]) => transition.after.has(variable, values))];
    if (!encoding.solver.solve([...this.lemmas.map(({ isActive }) => isActive), ...wanted])) return undefined;
    const state = encoding.solution(this.samples.states[0] as State);
    const move = transition.move() < 0 ? pauseIn(machine.model) : transition.move();
    const step = this.stepInto(target, state, move);
    // The encoding of a vague counter allows a little more than the machine does.
    if (step === undefined) throw new Exhausted("methods");
    return [state, step];
  }

  /** Rules out the states that share a step into the target, or learns that one is real. Says whether lemmas were given up. */
  private block(target: Lemma | Ending, state: State, step: Step): boolean {
    const { samples } = this;
    const seed = this.regression.towards(state, [step], typeof target === "number" ? [] : target.cube);
    const since = samples.states.length;
    let sample = samples.find(seed);
    const dead = sample < 0 ? this.deadCubeAround(state) : undefined;
    if (sample < 0 && !dead && this.isRefuted(target)) {
      this.discard(({ cube }) => samples.find(cube, since) >= 0);
      return true;
    }
    if (sample < 0) {
      this.guess(dead ?? this.conjecture(target, seed, state), dead ?? seed, target, dead ? undefined : step);
      return false;
    }
    // The chain of seeds that led back to this one may be real as well.
    sample = this.sampleIn(target, sample, step);
    for (let at = target; typeof at !== "number" && at.parent !== undefined && at.step && sample >= 0; at = at.parent) {
      if (!contains(at.seed, samples.states[sample] as State)) break;
      sample = this.sampleIn(at.parent, sample, at.step);
    }
    if (sample >= 0) samples.explore(sample, WALKS_AFTER_A_SURPRISE);
    this.discard(({ cube }) => samples.find(cube, since) >= 0);
    if (typeof target !== "number" && this.lemmas.includes(target)) throw new Exhausted("methods");
    return true;
  }

  private conjecture(target: Lemma | Ending, seed: Cube, state: State): Cube {
    const { machine, samples } = this;
    const isBold = (typeof target === "object" && target.doubts > 2) || this.lemmas.length > 3;
    // Grown from single places, a follower's lemmas are one for each room. Grown from sets, they are one for each set.
    const narrow = seed.map(([variable, values]): Cube[0] =>
      variable === ROOM || followersIn(machine.model).includes(variable)
        ? [variable, only(state[variable] as number)]
        : [variable, values],
    );
    const isFollowed = followersIn(machine.model).some((follower) => seed.some(([variable]) => variable === follower));
    return generalised(machine, samples, isFollowed ? narrow : seed, isBold).cube;
  }

  /** In a game with no dead end, a cube of dead states is a guess that cannot be wrong. */
  private deadCubeAround(state: State): Cube | undefined {
    const { relaxation } = this.oracle;
    if (relaxation.explore(state)) return undefined;
    const cube = deadCubeAround(relaxation, state);
    return this.samples.find(cube) < 0 ? cube : undefined;
  }

  /** Tries to play into each lemma that a step casts doubt on, and harder each time that the doubts about it have grown fourfold. */
  private isRefuted(target: Lemma | Ending): boolean {
    const chain: Lemma[] = [];
    for (let at: Lemma | Ending | undefined = target; typeof at === "object"; at = at.parent) chain.unshift(at);
    const due = chain.filter(
      (lemma) => Number.isInteger(Math.log2(++lemma.doubts) / 2) && (lemma.doubts > 1 || lemma === chain[0]),
    );
    // Probing a true lemma is wasted, so it is done less where it has not been paying.
    const worthwhile = due.filter(({ doubts }) => this.credit > 0 || doubts > 4);
    const isRefuted = worthwhile.some(({ cube, doubts }) =>
      probe(this.oracle, this.samples, cube, Math.sqrt(doubts) * EFFORT_FOR_EACH_DOUBT),
    );
    this.credit = Math.min(MOST_CREDIT, this.credit + (isRefuted ? 4 : 0.1 - worthwhile.length));
    return isRefuted;
  }

  /** A move from a state, with whichever luck takes it to the target. */
  private stepInto(target: Lemma | Ending, state: State, move: number): Step | undefined {
    let step: Step | undefined;
    this.machine.outcomes(state, move, "may", (next, outcome, picks) => {
      if (typeof target === "number" ? outcome === target : outcome === Outcome.Done && contains(target.cube, next))
        step = { move, picks };
      return step !== undefined;
    });
    return step;
  }

  private sampleIn(target: Lemma | Ending, from: number, { move }: Step): number {
    const step = this.stepInto(target, this.samples.states[from] as State, move);
    return step ? this.samples.step(from, step) : -1;
  }

  private guess(cube: Cube, seed: Cube, parent?: Lemma | Ending, step?: Step): Lemma {
    const lemma = { cube, seed, parent, step, doubts: 0, isActive: this.encoded.encoding.solver.fresh() };
    this.encoded.encoding.exclude(cube, negated(lemma.isActive));
    this.encoded.guesses++;
    this.lemmas.push(lemma);
    return lemma;
  }

  /** Gives up some lemmas, and those that were guessed for their sake. */
  private discard(isWrong: (lemma: Lemma) => boolean): void {
    const gone = new Set<Lemma | Ending | undefined>();
    for (const lemma of this.lemmas) {
      if (!gone.has(lemma.parent) && !isWrong(lemma)) continue;
      gone.add(lemma);
      this.encoded.encoding.solver.add([negated(lemma.isActive)]);
    }
    this.lemmas = this.lemmas.filter((lemma) => !gone.has(lemma));
  }

  /** What was encoded for guesses that have been given up slows every later question, so the solver is replaced now and then. */
  private encodedAfresh(): Invariants["encoded"] {
    const { model, budget } = this.machine;
    return budget.unlimited(() => {
      const encoding = new Encoding(model, budget);
      const transition = new Transition(encoding);
      for (const cube of this.unreachable) encoding.exclude(cube);
      for (const lemma of this.lemmas) {
        lemma.isActive = encoding.solver.fresh();
        encoding.exclude(lemma.cube, negated(lemma.isActive));
      }
      return {
        encoding,
        transition,
        goesOn: transition.goesOn(),
        guesses: 0,
      };
    });
  }

  /** Learns which pairs of facts are never true together. It takes longer than many a proof, and shortens the long ones. */
  learnMutexes(effort: number): void {
    const { oracle } = this;
    for (const cube of oracle.budget.within(effort, () => new Mutexes(oracle, this.samples).find()) ?? [])
      this.accept(cube);
  }

  /** Learns what can be had wholesale: what must come before what, what lies untouched beyond one-way moves, how much can be held, and what has been spent. */
  learnBasics(win: State[], effort: number): void {
    const { oracle } = this;
    for (const cube of orderingsOf(oracle)) this.accept(cube);
    const { model } = oracle;
    const overloads = model.totals.flatMap(({ variable, parts, isAuxiliary }): Cube[] => {
      const most = this.samples.tallies[variable]?.findLastIndex((count) => count > 0) as number;
      return isAuxiliary ? [] : [[[variable, range(most + 1, parts.length)]]];
    });
    this.learnTogether([...overloads, ...chaptersOf(oracle, win)], effort);
    for (const guesses of thresholdsOf(oracle, this.samples)) this.learnTogether(guesses, effort / 10);
    // A solver counts slowly, but nothing else can stand in for these.
    this.laws = pursesIn(model).flatMap((purse) => lawOf(model, this.samples, purse) ?? []);
    if (this.laws.length > 0) this.learnTogether(exchangesIn(model, win), effort);
    for (const law of this.laws.filter(({ isExact }) => isExact))
      this.learnTogether(breachesOf(model, law, model.start, "either"), 10 * effort);
  }

  private learnTogether(guesses: Cube[], effort: number): void {
    this.discard(() => true);
    this.oracle.budget.within(effort, () => {
      for (const cube of guesses) if (this.samples.find(cube) < 0) this.guess(cube, cube);
      this.settle(() => false);
    });
  }

  private accept(cube: Cube): void {
    this.unreachable.push(cube);
    this.encoded.encoding.exclude(cube);
  }
}
