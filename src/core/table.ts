import { inserted, replaced } from "./collections.ts";
import { hash } from "./hash.ts";

/**
 * An immutable map that is plain JSON: a few keys in order with their hashes and values, which splits by hash into a list of
 * smaller tables as it grows. A write copies one short path, so a turn's cost does not grow with the play so far.
 */
export type Table<T> = Leaf<T> | readonly Table<T>[];

interface Leaf<T> {
  readonly keys: readonly string[];
  readonly codes: readonly number[];
  readonly values: readonly T[];
}

export const EMPTY: Table<never> = { keys: [], codes: [], values: [] };

const BITS = 3;
const BRANCHES = 1 << BITS;
const LEAF_SIZE = 12;
/** V8 keeps a number of so many bits unboxed. */
const CODE_BITS = 30;

/** A key's hash. A caller that uses one key often can keep it. */
export const codeOf = (key: string): number => hash(key) & ((1 << CODE_BITS) - 1);

const isSplit = <T>(table: Table<T>): table is readonly Table<T>[] => Array.isArray(table);
const canSplit = (depth: number): boolean => (depth + 1) * BITS <= CODE_BITS;
const branchOf = (code: number, depth: number): number => (code >> (depth * BITS)) & (BRANCHES - 1);

function positionIn({ keys, codes }: Leaf<unknown>, key: string, code: number): number {
  for (let at = 0; at < codes.length; at++) if (codes[at] === code && keys[at] === key) return at;
  return -1;
}

export function lookUp<T>(table: Table<T>, key: string, code = codeOf(key)): T | undefined {
  let node = table;
  for (let depth = 0; isSplit(node); depth++) node = node[branchOf(code, depth)] as Table<T>;
  const at = positionIn(node, key, code);
  return at < 0 ? undefined : node.values[at];
}

/** Gives the same table if the key has that value already. */
export function put<T>(table: Table<T>, key: string, value: T, code = codeOf(key), depth = 0): Table<T> {
  if (isSplit(table)) {
    const branch = branchOf(code, depth);
    const changed = put(table[branch] as Table<T>, key, value, code, depth + 1);
    return changed === table[branch] ? table : replaced(table, branch, changed);
  }
  const { keys, codes, values } = table;
  const at = positionIn(table, key, code);
  if (at >= 0) return values[at] === value ? table : { keys, codes, values: replaced(values, at, value) };
  if (keys.length >= LEAF_SIZE && canSplit(depth)) return put(split(table, depth), key, value, code, depth);
  let place = keys.length;
  while (place > 0 && (keys[place - 1] as string) > key) place--;
  return {
    keys: inserted(keys, place, key),
    codes: inserted(codes, place, code),
    values: inserted(values, place, value),
  };
}

function split<T>({ keys, codes, values }: Leaf<T>, depth: number): Table<T>[] {
  const leaves: { keys: string[]; codes: number[]; values: T[] }[] = [];
  while (leaves.length < BRANCHES) leaves.push({ keys: [], codes: [], values: [] });
  codes.forEach((code, at) => {
    const leaf = leaves[branchOf(code, depth)] as (typeof leaves)[0];
    leaf.keys.push(keys[at] as string);
    leaf.codes.push(code);
    leaf.values.push(values[at] as T);
  });
  return leaves;
}

export const tableOf = <T>(entries: [string, T][]): Table<T> =>
  entries.reduce<Table<T>>((table, [key, value]) => put(table, key, value), EMPTY);

export function entriesOf<T>(table: Table<T>): [string, T][] {
  if (isSplit(table)) return table.flatMap((branch) => entriesOf(branch));
  return table.keys.map((key, at) => [key, table.values[at] as T]);
}
