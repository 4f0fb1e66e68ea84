import { replaced } from "./collections.ts";
import { hash } from "./hash.ts";

/**
 * An immutable map that is plain JSON: a few keys in order with their values, which splits by hash into a list of smaller
 * tables as it grows. A write copies one short path, so a turn's cost does not grow with the play so far.
 */
export type Table<T> = { readonly keys: readonly string[]; readonly values: readonly T[] } | readonly Table<T>[];

export const EMPTY: Table<never> = { keys: [], values: [] };

const BITS = 3;
const BRANCHES = 1 << BITS;
const LEAF_SIZE = 12;

const isSplit = <T>(table: Table<T>): table is readonly Table<T>[] => Array.isArray(table);
const branchOf = (code: number, depth: number): number => (code >>> (depth * BITS)) & (BRANCHES - 1);

export function lookUp<T>(table: Table<T>, key: string): T | undefined {
  let node = table;
  if (isSplit(node)) {
    const code = hash(key);
    for (let depth = 0; isSplit(node); depth++) node = node[branchOf(code, depth)] as Table<T>;
  }
  const { keys, values } = node;
  for (let at = 0; at < keys.length; at++) if (keys[at] === key) return values[at];
  return undefined;
}

export function put<T>(table: Table<T>, key: string, value: T, depth = 0): Table<T> {
  if (isSplit(table)) {
    const branch = branchOf(hash(key), depth);
    return replaced(table, branch, put(table[branch] as Table<T>, key, value, depth + 1));
  }
  const { keys, values } = table;
  const at = keys.indexOf(key);
  if (at >= 0) return { keys, values: replaced(values, at, value) };
  if (keys.length >= LEAF_SIZE) return tableOf([...entriesOf(table), [key, value]], depth);
  const place = keys.findLastIndex((each) => each < key) + 1;
  return { keys: keys.toSpliced(place, 0, key), values: values.toSpliced(place, 0, value) };
}

export function tableOf<T>(entries: [string, T][], depth = 0): Table<T> {
  if (entries.length <= LEAF_SIZE || (depth + 1) * BITS > 32) {
    const sorted = [...new Map(entries)].sort(([a], [b]) => (a < b ? -1 : 1));
    return { keys: sorted.map(([key]) => key), values: sorted.map(([, value]) => value) };
  }
  const branches = Array.from({ length: BRANCHES }, (): [string, T][] => []);
  for (const entry of entries) branches[branchOf(hash(entry[0]), depth)]?.push(entry);
  return branches.map((branch) => tableOf(branch, depth + 1));
}

export function entriesOf<T>(table: Table<T>): [string, T][] {
  if (isSplit(table)) return table.flatMap((branch) => entriesOf(branch));
  return table.keys.map((key, at) => [key, table.values[at] as T]);
}
