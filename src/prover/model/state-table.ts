import type { State } from "./formula.ts";

/** A set of states that numbers them in the order that they were added. They are kept end to end. */
export class StateTable {
  size = 0;
  private values: Int32Array;
  private readonly blank: State;
  private slots = new Int32Array(64).fill(-1);

  constructor(private readonly width: number) {
    this.values = new Int32Array(32 * width);
    this.blank = Array.from({ length: width }, () => 0);
  }

  /** The state's number. It is `size - 1` afterwards if the state is new. */
  add(state: State): number {
    const slot = this.slotOf(state);
    if ((this.slots[slot] as number) >= 0) return this.slots[slot] as number;
    for (let at = 0; at < state.length; at++) this.values[this.size * this.width + at] = state[at] as number;
    this.slots[slot] = this.size++;
    if (2 * this.size >= this.slots.length) this.grow();
    return this.size - 1;
  }

  /** -1 if it is not here. */
  find(state: State): number {
    return this.slots[this.slotOf(state)] as number;
  }

  at(number: number): State {
    const state = this.blank.slice();
    for (let at = 0; at < state.length; at++) state[at] = this.values[number * this.width + at] as number;
    return state;
  }

  private slotOf(state: State): number {
    const { width, slots, values } = this;
    let hash = 0;
    for (let at = 0; at < width; at++) hash = Math.imul(hash ^ (state[at] as number), 0x9e3779b1) + (hash >>> 15);
    for (let slot = (hash ^ (hash >>> 16)) & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const base = (slots[slot] as number) * width;
      let at = 0;
      while (base >= 0 && at < width && values[base + at] === state[at]) at++;
      if (base < 0 || at === width) return slot;
    }
  }

  private grow(): void {
    const values = new Int32Array(4 * this.values.length);
    values.set(this.values);
    this.values = values;
    this.slots = new Int32Array(4 * this.slots.length).fill(-1);
    for (let number = 0; number < this.size; number++) this.slots[this.slotOf(this.at(number))] = number;
  }
}
