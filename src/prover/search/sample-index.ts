import { entry } from "../../core/collections.ts";
import type { Budget } from "../budget.ts";
import type { Cube } from "../model/cube.ts";
import type { State } from "../model/formula.ts";
import { includes } from "../model/values.ts";

/** The samples in which one literal holds, as a bit for each, and how many they are. */
export interface Column {
  bits: Int32Array;
  count: number;
  read: number;
}

/** The first sample from `since` on that is in all of these columns, or -1. */
export function firstIn(columns: Column[], size: number, since = 0): number {
  for (let word = since >> 5; word << 5 < size; word++) {
    let bits = word === since >> 5 ? -1 << since : -1;
    for (let at = 0; at < columns.length && bits !== 0; at++) bits &= (columns[at] as Column).bits[word] as number;
    if (bits !== 0) return (word << 5) + 31 - Math.clz32(bits & -bits);
  }
  return -1;
}

/** Adds to `counts` the value that each sample in all of these columns has. */
export function tallyIn(columns: Column[], size: number, values: Int32Array, counts: Int32Array): void {
  for (let word = 0; word << 5 < size; word++) {
    let bits = size - (word << 5) < 32 ? ~(-1 << size) : -1;
    for (let at = 0; at < columns.length && bits !== 0; at++) bits &= (columns[at] as Column).bits[word] as number;
    for (; bits !== 0; bits &= bits - 1)
      (counts[values[(word << 5) + 31 - Math.clz32(bits & -bits)] as number] as number)++;
  }
}

function grown(array: Int32Array, least: number): Int32Array {
  if (array.length >= least) return array;
  const larger = new Int32Array(2 * least);
  larger.set(array);
  return larger;
}

/** A bitmap index on a growing list of states. */
export class SampleIndex {
  private readonly values = new Map<number, { values: Int32Array; read: number }>();
  private readonly columns = new Map<string, Column>();

  constructor(
    private readonly states: State[],
    private readonly budget: Budget,
  ) {}

  /** One variable's value in each sample. */
  valuesOf(variable: number): Int32Array {
    const { states } = this;
    const kept = entry(this.values, variable, () => ({ values: new Int32Array(0), read: 0 }));
    kept.values = grown(kept.values, states.length);
    for (; kept.read < states.length; kept.read++)
      kept.values[kept.read] = (states[kept.read] as State)[variable] as number;
    return kept.values;
  }

  columnOf([variable, wanted]: Cube[0]): Column {
    const { length } = this.states;
    const column = entry(this.columns, `${variable}:${wanted}`, () => ({ bits: new Int32Array(0), count: 0, read: 0 }));
    this.budget.spend(5 + ((length - column.read) >> 3));
    const [values, bits] = [this.valuesOf(variable), grown(column.bits, (length >> 5) + 1)];
    let { count } = column;
    for (let sample = column.read; sample < length; sample++) {
      if (!includes(wanted, values[sample] as number)) continue;
      (bits[sample >> 5] as number) |= 1 << sample;
      count++;
    }
    return Object.assign(column, { bits, count, read: length });
  }
}
