import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { hash } from "./hash.ts";

/** Where a stream of random numbers has got to, as plain JSON. */
export type Stream = readonly number[];

/** Each named stream has its own sequence. Seeds are hashed because nearby ones would give alike first rolls. */
export function streamOf(seed: string, name: string): Stream {
  const generator = xoroshiro128plusFromState([0, 1, 2, 3].map((part) => hash(`${part} ${seed} ${name} ${part}`) | 0));
  for (let i = 0; i < 8; i++) generator.next();
  return generator.getState();
}

/** What decides dice and chances. A preview uses one that is rigged. */
export type Luck = Pick<Dice, "between" | "chance">;

export const WORST_LUCK: Luck = { between: (least) => least, chance: (percent) => percent >= 100 };
export const BEST_LUCK: Luck = { between: (_, most) => most, chance: (percent) => percent > 0 };

/** Draws from a stream. Keep `stream` afterwards, to carry on from there. */
export class Dice {
  private readonly generator: RandomGenerator;

  constructor(stream: Stream) {
    this.generator = xoroshiro128plusFromState(stream);
  }

  get stream(): Stream {
    return this.generator.getState();
  }

  /** Both ends are included. */
  between(least: number, most: number): number {
    // It is whole already, but V8 holds it as a fraction, which slows every sum that it goes into.
    return Math.trunc(uniformInt(this.generator, least, most));
  }

  /** True this many times in a hundred. A certainty draws nothing. */
  chance(percent: number): boolean {
    return percent >= 100 || (percent > 0 && this.between(1, 100) <= percent);
  }

  /** The list must not be empty. */
  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)] as T;
  }

  /** Undefined if there is nothing to pick from. */
  weighted<T extends { weight: number }>(items: readonly T[]): T | undefined {
    const total = items.reduce((sum, { weight }) => sum + weight, 0);
    let roll = total > 0 ? this.between(1, total) : 1;
    return items.find(({ weight }) => {
      roll -= weight;
      return roll <= 0;
    });
  }

  shuffled<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let i = shuffled.length - 1; i > 0; i--) {
      const j = this.between(0, i);
      [shuffled[i], shuffled[j]] = [shuffled[j] as T, shuffled[i] as T];
    }
    return shuffled;
  }
}
