import { Exhausted } from "../budget.ts";

const MOST_SLOTS = 1 << 25;

/** A map from three integers to one, in a typed array: a `Map` with string keys is ten times slower. */
export class Memo {
  private slots = new Int32Array(4 * 256);
  private count = 0;

  /** -1 if there is no entry. */
  get(a: number, b: number, c: number): number {
    return (this.slots[this.find(a, b, c) + 3] as number) - 1;
  }

  set(a: number, b: number, c: number, value: number): number {
    if (++this.count * 6 > this.slots.length) this.grow();
    const { slots } = this;
    const at = this.find(a, b, c);
    slots[at] = a;
    slots[at + 1] = b;
    slots[at + 2] = c;
    slots[at + 3] = value + 1;
    return value;
  }

  private find(a: number, b: number, c: number): number {
    const { slots } = this;
    const mixed = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c, 0xc2b2ae35);
    let at = ((mixed ^ (mixed >>> 15)) << 2) & (slots.length - 1);
    while (slots[at + 3] !== 0 && (slots[at] !== a || slots[at + 1] !== b || slots[at + 2] !== c)) {
      at = (at + 4) & (slots.length - 1);
    }
    return at;
  }

  private grow(): void {
    const old = this.slots;
    if (old.length / 4 >= MOST_SLOTS) throw new Exhausted("memory");
    this.slots = new Int32Array(old.length * 2);
    for (let from = 0; from < old.length; from += 4) {
      if (old[from + 3] === 0) continue;
      const to = this.find(old[from] as number, old[from + 1] as number, old[from + 2] as number);
      for (let i = 0; i < 4; i++) this.slots[to + i] = old[from + i] as number;
    }
  }
}
