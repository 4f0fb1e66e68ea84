/** Thrown when a budget runs out. */
export class Exhausted extends Error {
  constructor(readonly resource: "steps" | "time" | "memory" | "methods") {
    super(`Out of ${resource}`);
  }
}

/** Allowances are counted in millions of steps. */
export const MILLION = 1_000_000;

const MOST_MEGABYTES = 300;
const STEPS_BETWEEN_LOOKS_AT_THE_CLOCK = 20_000;

/**
 * Limits a piece of analysis. Each method is given a number of steps, so that its result is the same on
 * any machine; only the limit on the whole is a time. A step is very roughly 50 nanoseconds.
 */
export class Budget {
  spent = 0;
  private nextLook = 0;
  private until = Number.POSITIVE_INFINITY;
  private readonly began = performance.now();

  constructor(
    private seconds: number,
    /** Called now and then, with the seconds that have passed. */
    private readonly tick?: (seconds: number) => void,
  ) {}

  spend(steps: number): void {
    this.spent += steps;
    if (this.spent > this.until) throw new Exhausted("steps");
    if (this.spent < this.nextLook) return;
    const { elapsed } = this;
    // Once the time is up, every step fails, or whoever passed over the first failure could go on for ever.
    if (elapsed > this.seconds) throw new Exhausted("time");
    this.nextLook = this.spent + STEPS_BETWEEN_LOOKS_AT_THE_CLOCK;
    this.tick?.(elapsed);
  }

  /** Gives up now if work that is foreseen would take more steps than are left. */
  foresee(steps: number): void {
    if (this.spent + steps > this.until) throw new Exhausted("steps");
  }

  /** Gives up if something that is growing has come to more megabytes than any one thing may have. */
  hold(megabytes: number): void {
    if (megabytes > MOST_MEGABYTES) throw new Exhausted("memory");
  }

  /** Allows at least this many seconds from now. */
  extend(seconds: number): void {
    this.seconds = Math.max(this.seconds, this.elapsed + seconds);
  }

  get elapsed(): number {
    return (performance.now() - this.began) / 1000;
  }

  /** Does the work with no limit but the time, whatever limit on steps is in force around it. */
  unlimited<T>(work: () => T): T {
    const outer = this.until;
    this.until = Number.POSITIVE_INFINITY;
    try {
      return work();
    } finally {
      this.until = outer;
    }
  }

  /** The result of the work, or undefined if it needs more than this many steps. */
  within<T>(steps: number, work: () => T): T | undefined {
    const outer = this.until;
    this.until = Math.min(outer, this.spent + steps);
    try {
      return work();
    } catch (error) {
      if (error instanceof Exhausted && error.resource === "steps" && this.spent <= outer) return undefined;
      throw error;
    } finally {
      this.until = outer;
    }
  }
}

/** The result of the work, or undefined if time or memory runs out first. */
export function ifAffordable<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Exhausted) return undefined;
    throw error;
  }
}
