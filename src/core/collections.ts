/** Works something out once for each immutable object, such as an index of a game. */
export function derived<Source extends object, T>(derive: (source: Source) => T): (source: Source) => T {
  const known = new WeakMap<Source, T>();
  // Nearly every call is about the same object as the one before.
  let last: Source | undefined;
  let lastResult: T;
  return (source) => {
    if (source === last) return lastResult;
    let result = known.get(source);
    if (result === undefined) {
      result = derive(source);
      known.set(source, result);
    }
    last = source;
    lastResult = result;
    return result;
  };
}

/** Works something out once for each id. */
export function memoised<T>(work: (id: string) => T): (id: string) => T {
  const known = new Map<string, T>();
  return (id) => {
    let result = known.get(id);
    if (result === undefined) {
      result = work(id);
      known.set(id, result);
    }
    return result;
  };
}

/** The map's entry for the key, which is made first if there is none. */
export function entry<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  let found = map.get(key);
  if (found === undefined) {
    found = make();
    map.set(key, found);
  }
  return found;
}

export const byId = <T extends { id: string }>(items: T[]): Map<string, T> =>
  new Map(items.map((item) => [item.id, item]));

/** For ids that the loader has already checked. */
export function known<K, V>(map: ReadonlyMap<K, V>, key: K): V {
  const found = map.get(key);
  if (found === undefined) throw new Error(`"${key}" is not part of this game.`);
  return found;
}

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

export function grouped<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) entry(groups, keyOf(item), () => []).push(item);
  return groups;
}

export const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

/** The item that scores highest, and the first of those that tie. Undefined if there are none. */
export function best<T>(items: Iterable<T>, scoreOf: (item: T) => number): T | undefined {
  let winner: T | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > highest) [winner, highest] = [item, score];
  }
  return winner;
}

/** Like `with`, which V8 runs several times as slowly. */
export function replaced<T>(items: readonly T[], at: number, item: T): T[] {
  const changed = items.slice();
  changed[at] = item;
  return changed;
}

/** Like `toSpliced`, for the same reason. */
export function inserted<T>(items: readonly T[], at: number, item: T): T[] {
  const longer = new Array<T>(items.length + 1);
  for (let i = 0; i < items.length; i++) longer[i < at ? i : i + 1] = items[i] as T;
  longer[at] = item;
  return longer;
}

/** Makes copies that have every field of some items, in one order. V8 reads those several times as fast. */
export function uniformWith<T extends object>(items: () => T[]): (item: T) => T {
  let blank: object | undefined;
  return (item) => {
    blank ??= Object.fromEntries(unique(items().flatMap(Object.keys)).map((key) => [key, undefined]));
    return Object.assign({}, blank, item);
  };
}

/** Like a spread with more fields after it, to which V8 gives a new shape every time, and then reads slowly. */
export const extended = <T extends object, More extends object>(item: T, more: More): T & More =>
  Object.assign({}, item, more);

/** Values by id, as a list, which is safe whatever the ids are and keeps their order through JSON. */
export type Pairs<T> = [id: string, value: T][];

export function valueIn<T>(pairs: Pairs<T>, id: string): T | undefined {
  for (const pair of pairs) if (pair[0] === id) return pair[1];
  return undefined;
}

export function withValue<T>(pairs: Pairs<T>, id: string, value: T): Pairs<T> {
  const at = pairs.findIndex((pair) => pair[0] === id);
  return replaced(pairs, at < 0 ? pairs.length : at, [id, value]);
}

/**
 * Like `map`, for the path of every typed command. V8 gives `map` another kind of array once it is optimised, and then has
 * to throw away the compiled code of all that reads it.
 */
export function mapped<T, U>(items: readonly T[], change: (item: T) => U): U[] {
  const results: U[] = [];
  for (const item of items) results.push(change(item));
  return results;
}
