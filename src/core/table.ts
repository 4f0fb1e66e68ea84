import { hash } from "./hash.ts";

/**
 * An immutable map that is plain JSON: an object, which splits by hash into a list of smaller tables
 * as it grows. A write copies one short path, so a turn's cost does not grow with the play so far.
 */
export type Table<T> = { readonly [key: string]: T } | readonly Table<T>[];

const BITS = 3;
const BRANCHES = 1 << BITS;
const LEAF_SIZE = 16;

const isSplit = <T>(table: Table<T>): table is readonly Table<T>[] => Array.isArray(table);
const branchOf = (code: number, depth: number): number => (code >>> (depth * BITS)) & (BRANCHES - 1);

export function lookUp<T>(table: Table<T>, key: string): T | undefined {
  let node = table;
  if (isSplit(node)) {
    const code = hash(key);
    for (let depth = 0; isSplit(node); depth++) node = node[branchOf(code, depth)] as Table<T>;
  }
  return Object.hasOwn(node, key) ? node[key] : undefined;
}

export function put<T>(table: Table<T>, key: string, value: T, depth = 0): Table<T> {
  if (isSplit(table)) {
    const branch = branchOf(hash(key), depth);
    return table.with(branch, put(table[branch] as Table<T>, key, value, depth + 1));
  }
  const grown = { ...table, [key]: value };
  return Object.hasOwn(table, key) || Object.keys(table).length < LEAF_SIZE
    ? grown
    : tableOf(Object.entries(grown), depth);
}

export function tableOf<T>(entries: [string, T][], depth = 0): Table<T> {
  if (entries.length <= LEAF_SIZE || (depth + 1) * BITS > 32) return Object.fromEntries(entries);
  const branches = Array.from({ length: BRANCHES }, (): [string, T][] => []);
  for (const entry of entries) branches[branchOf(hash(entry[0]), depth)]?.push(entry);
  return branches.map((branch) => tableOf(branch, depth + 1));
}

export function entriesOf<T>(table: Table<T>): [string, T][] {
  return isSplit(table) ? table.flatMap((branch) => entriesOf(branch)) : Object.entries(table);
}
