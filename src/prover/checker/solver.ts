import type { Budget } from "../budget.ts";
import { Activity } from "./activity.ts";

/** Twice a variable's number, plus one if it is negated. */
export type Literal = number;

export const YES: Literal = 0;
export const NO: Literal = 1;
export const negated = (literal: Literal): Literal => literal ^ 1;

const [UNSET, HOLDS, FAILS] = [0, 1, 2];
/** While a clause is learnt: a variable is in it or follows from it, or is known not to. */
const [COVERED, UNCOVERED] = [1, 2];
const DEEPEST_IMPLICATION = 12;
const NO_CLAUSE = -1;
const CONFLICTS_BETWEEN_RESTARTS = 100;
/** A fixed order of decisions makes some questions very hard. After so many conflicts, ever fewer preferences are heeded. */
const PATIENCE = 500;
/** How many learnt clauses are kept at first, and how many more after each time that half are forgotten. */
const LEARNT = { first: 4000, more: 500 };

function doubled<T extends Int32Array | Uint8Array>(array: T): T {
  const larger = new (array.constructor as new (length: number) => T)(2 * array.length);
  larger.set(array);
  return larger;
}

/** An incremental SAT solver with clause learning, in the manner of MiniSat. */
export class Solver {
  /** Clauses, end to end: each is its length and then its literals, of which the first two are watched. */
  private clauses = new Int32Array(1024);
  private used = 0;
  /** For each literal, the clauses that watch it, each followed by a literal that would make a visit needless. */
  private readonly watches: number[][] = [];
  /** How much of each list is in use. Shortening a list is slow. */
  private counts = new Int32Array(512);
  private values = new Uint8Array(512);
  private levels = new Int32Array(256);
  private reasons = new Int32Array(256);
  private phases = new Uint8Array(256);
  private seen = new Uint8Array(256);
  private trail = new Int32Array(256);
  private assigned = 0;
  private propagated = 0;
  /** Where in the trail each decision is. */
  private readonly decisions: number[] = [];
  private readonly activity = new Activity();
  private isContradictory = false;
  /** Where each learnt clause is, and how many decisions it tied together: its "glue", as in the solver Glucose. */
  private learnt = new Map<number, number>();
  private mostLearnt = LEARNT.first;

  constructor(private readonly budget: Budget) {
    this.add([this.fresh()]);
  }

  get size(): number {
    return this.watches.length >> 1;
  }

  fresh(): Literal {
    const variable = this.size;
    if (variable === this.levels.length) {
      [this.values, this.phases, this.seen] = [doubled(this.values), doubled(this.phases), doubled(this.seen)];
      this.counts = doubled(this.counts);
      [this.levels, this.reasons, this.trail] = [doubled(this.levels), doubled(this.reasons), doubled(this.trail)];
    }
    this.watches.push([], []);
    this.phases[variable] = 1;
    this.activity.offer(variable);
    return 2 * variable;
  }

  /** Whether a literal holds in the solution that was just found. */
  holds(literal: Literal): boolean {
    return this.values[literal] === HOLDS;
  }

  add(literals: Literal[]): void {
    this.backtrack(0);
    const open: Literal[] = [];
    for (const literal of literals) {
      if (this.values[literal] === HOLDS || open.includes(negated(literal))) return;
      if (this.values[literal] === UNSET && !open.includes(literal)) open.push(literal);
    }
    if (open.length === 0) this.isContradictory = true;
    else if (open.length === 1) this.assign(open[0] as Literal, NO_CLAUSE);
    else this.store(open);
  }

  /** Whether the clauses can all hold along with the assumptions. It makes each of `preferred` hold in turn, if it easily can. */
  solve(assumptions: Literal[] = [], preferred: Literal[] = []): boolean {
    this.backtrack(0);
    for (let conflicts = 0, next = 0; !this.isContradictory; ) {
      const conflict = this.propagate();
      if (conflict !== NO_CLAUSE) {
        this.learn(conflict);
        next = 0;
        if (++conflicts % CONFLICTS_BETWEEN_RESTARTS === 0)
          this.backtrack(Math.min(assumptions.length, this.decisions.length));
        if (this.learnt.size > this.mostLearnt) this.forget();
        continue;
      }
      while (next < preferred.length && this.values[preferred[next] as Literal] !== UNSET) next++;
      const wish = next * conflicts < preferred.length * PATIENCE ? preferred[next] : undefined;
      const choice = assumptions[this.decisions.length] ?? wish ?? this.mostActive();
      if (choice === undefined) return true;
      if (this.values[choice] === FAILS) return false;
      this.decisions.push(this.assigned);
      if (this.values[choice] === UNSET) this.assign(choice, NO_CLAUSE);
    }
    return false;
  }

  private mostActive(): Literal | undefined {
    if (this.assigned === this.size) return undefined;
    let variable = this.activity.pop() as number;
    while (this.values[2 * variable] !== UNSET) variable = this.activity.pop() as number;
    return 2 * variable + (this.phases[variable] as number);
  }

  private store(literals: ArrayLike<Literal>): number {
    const at = this.used;
    this.used += literals.length + 1;
    this.budget.hold(this.used / 2 ** 17);
    while (this.used > this.clauses.length) this.clauses = doubled(this.clauses);
    this.clauses[at] = literals.length;
    for (let i = 0; i < literals.length; i++) this.clauses[at + 1 + i] = literals[i] as Literal;
    this.watch(literals[0] as Literal, at, literals[1] as Literal);
    this.watch(literals[1] as Literal, at, literals[0] as Literal);
    return at;
  }

  /** Drops the worse half of the learnt clauses, since each slows propagation. */
  private forget(): void {
    this.backtrack(0);
    const { learnt, used } = this;
    const clauses = this.clauses.slice(0, used);
    const ranked = [...learnt].sort(([a, glue], [b, other]) => glue - other || b - a);
    const kept = new Map(ranked.slice(0, ranked.length >> 1));
    [this.learnt, this.used] = [new Map(), 0];
    this.mostLearnt += LEARNT.more;
    this.counts.fill(0);
    for (let at = 0; at < used; at += (clauses[at] as number) + 1) {
      if (kept.has(at)) this.learnt.set(this.used, kept.get(at) as number);
      if (kept.has(at) || !learnt.has(at)) this.store(clauses.subarray(at + 1, at + 1 + (clauses[at] as number)));
    }
  }

  private watch(literal: Literal, clause: number, blocker: Literal): void {
    const list = this.watches[literal] as number[];
    const count = this.counts[literal] as number;
    list[count] = clause;
    list[count + 1] = blocker;
    this.counts[literal] = count + 2;
  }

  private assign(literal: Literal, reason: number): void {
    this.values[literal] = HOLDS;
    this.values[literal ^ 1] = FAILS;
    this.levels[literal >> 1] = this.decisions.length;
    this.reasons[literal >> 1] = reason;
    this.trail[this.assigned++] = literal;
  }

  /** Gives a clause that has been made false, if there is one. */
  private propagate(): number {
    const before = this.propagated;
    let conflict = NO_CLAUSE;
    while (conflict === NO_CLAUSE && this.propagated < this.assigned)
      conflict = this.falsify((this.trail[this.propagated++] as Literal) ^ 1);
    this.budget.spend(2 * (this.propagated - before));
    return conflict;
  }

  private falsify(literal: Literal): number {
    const { clauses, values } = this;
    const list = this.watches[literal] as number[];
    let [kept, conflict] = [0, NO_CLAUSE];
    for (let i = 0, count = this.counts[literal] as number; i < count; i += 2) {
      const at = list[i] as number;
      let other = list[i + 1] as Literal;
      if (values[other] !== HOLDS && conflict === NO_CLAUSE) {
        other = (clauses[at + 1] as Literal) ^ (clauses[at + 2] as Literal) ^ literal;
        if (values[other] !== HOLDS && this.rewatch(at, literal, other)) continue;
        if (values[other] === FAILS) conflict = at;
        else if (values[other] === UNSET) this.assign(other, at);
      }
      list[kept++] = at;
      list[kept++] = other;
    }
    this.counts[literal] = kept;
    return conflict;
  }

  /** Has a clause watch another literal in place of one that has failed, if it has one. */
  private rewatch(at: number, failed: Literal, other: Literal): boolean {
    const { clauses, values } = this;
    for (let k = at + 3, end = at + (clauses[at] as number); k <= end; k++) {
      const literal = clauses[k] as Literal;
      if (values[literal] === FAILS) continue;
      clauses[at + 1] = other;
      clauses[at + 2] = literal;
      clauses[k] = failed;
      this.watch(literal, at, other);
      return true;
    }
    return false;
  }

  /** Learns the clause at the first unique implication point of a conflict, and jumps back to where it has one literal left. */
  private learn(conflict: number): void {
    const { seen, levels, trail, clauses } = this;
    this.isContradictory = this.decisions.length === 0;
    if (this.isContradictory) return;
    const earlier: Literal[] = [];
    let [pivot, open, at] = [-2, 0, this.assigned];
    for (let clause = conflict; pivot < 0 || open > 0; clause = this.reasons[pivot >> 1] as number) {
      for (let k = clause + (clauses[clause] as number); k > clause; k--) {
        const variable = (clauses[k] as Literal) >> 1;
        if (seen[variable] || variable === pivot >> 1 || levels[variable] === 0) continue;
        seen[variable] = COVERED;
        this.activity.bump(variable);
        if (levels[variable] === this.decisions.length) open++;
        else earlier.push(clauses[k] as Literal);
      }
      do pivot = trail[--at] as Literal;
      while (!seen[pivot >> 1]);
      seen[pivot >> 1] = 0;
      open--;
    }
    const marked = earlier.map((literal) => literal >> 1);
    const needed = earlier
      .filter((literal) => !this.isImplied(literal >> 1, marked))
      .sort((a, b) => (levels[b >> 1] as number) - (levels[a >> 1] as number));
    for (const variable of marked) seen[variable] = 0;
    this.activity.decay();
    this.budget.spend(50 + 4 * earlier.length);
    if (needed.length > 0) this.learnt.set(this.used, new Set(needed.map((literal) => levels[literal >> 1])).size);
    this.backtrack(needed.length > 0 ? (levels[(needed[0] as Literal) >> 1] as number) : 0);
    this.assign(negated(pivot), needed.length > 0 ? this.store([negated(pivot), ...needed]) : NO_CLAUSE);
  }

  /** Whether a variable's value follows from the rest of the clause being learnt. Each that it settles is added to `marked`. */
  private isImplied(variable: number, marked: number[], depth = 0): boolean {
    const { clauses, seen, levels } = this;
    const reason = this.reasons[variable] as number;
    if (reason === NO_CLAUSE || depth > DEEPEST_IMPLICATION) return false;
    for (let k = reason + (clauses[reason] as number); k > reason; k--) {
      const cause = (clauses[k] as Literal) >> 1;
      if (cause === variable || levels[cause] === 0) continue;
      if (seen[cause] === 0) {
        seen[cause] = this.isImplied(cause, marked, depth + 1) ? COVERED : UNCOVERED;
        marked.push(cause);
      }
      if (seen[cause] === UNCOVERED) return false;
    }
    return true;
  }

  private backtrack(level: number): void {
    if (this.decisions.length <= level) return;
    const mark = this.decisions[level] as number;
    while (this.assigned > mark) {
      const literal = this.trail[--this.assigned] as Literal;
      this.values[literal] = UNSET;
      this.values[literal ^ 1] = UNSET;
      this.phases[literal >> 1] = literal & 1;
      this.activity.offer(literal >> 1);
    }
    this.propagated = mark;
    while (this.decisions.length > level) this.decisions.pop();
  }
}
