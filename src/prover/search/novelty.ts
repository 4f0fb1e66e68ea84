import type { State } from "../model/formula.ts";

const BITS = 2 ** 23;

/** What is new in a state, the most telling first. What changes by itself, as a clock does, tells less. */
export enum Width {
  Fact,
  Pair,
  RestlessFact,
  RestlessPair,
  Old,
}

/** Width-based search's measure of a state, among those of its kind. It remembers by hashing, so it may miss something new. */
export class Novelty {
  private readonly bits = new Int32Array(BITS >> 5);
  private readonly touched: number[] = [];

  /** `facts` numbers each value of each variable. Values that share a number are not told apart. */
  constructor(private readonly facts: Int32Array[]) {}

  forget(): void {
    for (const word of this.touched) this.bits[word] = 0;
    this.touched.length = 0;
  }

  /** Only facts that `before` lacks are looked at. */
  of(before: State, after: State, kind: number, isRestless: boolean[]): Width {
    const { facts } = this;
    let width = Width.Old;
    for (let variable = 0; variable < after.length; variable++) {
      if (after[variable] === before[variable]) continue;
      const fact = (facts[variable] as Int32Array)[after[variable] as number] as number;
      for (let other = 0; other < after.length; other++) {
        if (!this.isNew(fact, (facts[other] as Int32Array)[after[other] as number] as number, kind)) continue;
        const own = other === variable ? Width.Fact : Width.Pair;
        width = Math.min(width, own + 2 * Number(isRestless[variable] || isRestless[other]));
      }
    }
    return width;
  }

  private isNew(a: number, b: number, kind: number): boolean {
    const mixed = Math.imul(Math.imul(a + b, 0x9e3779b1) ^ Math.imul(a * b + kind * 7919, 0x85ebca6b), 0xc2b2ae35);
    const bit = (mixed ^ (mixed >>> 15)) & (BITS - 1);
    const word = this.bits[bit >> 5] as number;
    if (word & (1 << bit)) return false;
    if (word === 0) this.touched.push(bit >> 5);
    this.bits[bit >> 5] = word | (1 << bit);
    return true;
  }
}
