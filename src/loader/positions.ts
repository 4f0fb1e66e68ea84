import type { LineCounter } from "yaml";
import type { Spot } from "./problems.ts";

export interface SourceFile {
  name: string;
  text: string;
  lines: LineCounter;
}

/** Where one entry of a map or list was written. */
export interface Slot {
  file: SourceFile;
  key: number;
  value: number;
  /** A scalar as it was typed: `007`, where the value is 7. */
  typed?: string;
  /** A key with no colon after it, which is what a comma inside `{ }` makes of the rest of a text. */
  stray?: boolean;
}

export type Key = string | number;

/** Like a `WeakMap`, which takes the garbage collector seconds once it has a few hundred thousand keys. */
class Annotations<T> {
  private readonly key = Symbol();

  get(owner: object): T | undefined {
    return (owner as Record<symbol, T>)[this.key];
  }

  set(owner: object, value: T): void {
    Object.defineProperty(owner, this.key, { value, writable: true });
  }
}

/** Data read from a file is plain objects and lists. This remembers where each of their entries came from. */
export const slots = new Annotations<Map<Key, Slot>>();
/** Where each object or list itself begins. */
export const beginnings = new Annotations<Slot>();

/** Validation skips a key of this name, so it is stored under another and `entries` changes it back. */
export const PROTO = ["__proto__", "__proto__ "] as const;

export function spotAt({ name, text, lines }: SourceFile, offset: number): Spot {
  const { line, col } = lines.linePos(offset);
  const source = text.slice(lines.lineStarts[line - 1], lines.lineStarts[line]).trimEnd();
  return { file: name, line: Math.max(line, 1), column: Math.max(col, 1), source };
}

export const slotOf = (owner: object, key?: Key): Slot =>
  (key !== undefined && slots.get(owner)?.get(key === PROTO[0] ? PROTO[1] : key)) || (beginnings.get(owner) as Slot);

/** A value in a game's files, which knows where it was written. */
export interface Written<T> {
  value: T;
  slot: Slot;
}

export const field = <O extends object, K extends keyof O & Key>(
  owner: O,
  key: K,
): Written<NonNullable<O[K]>> | undefined =>
  owner[key] === undefined ? undefined : { value: owner[key] as NonNullable<O[K]>, slot: slotOf(owner, key) };

/** A map's entries in the order that they were written. A problem with `key` points at the key. */
export function entries<T>(map: Record<string, T> | undefined): { key: Written<string>; entry: Written<T> }[] {
  const found = [];
  for (const [name, slot] of (map && slots.get(map)) ?? []) {
    if (!Object.hasOwn(map as object, name)) continue;
    const { file, key, typed, stray } = slot;
    found.push({
      key: { value: name === PROTO[1] ? PROTO[0] : String(name), slot: { file, key, value: key, typed, stray } },
      entry: { value: map?.[name] as T, slot },
    });
  }
  return found;
}

/** The items of something that may be one item or a list of them. */
export function items<T>(written: Written<T | T[]> | undefined): Written<T>[] {
  if (written === undefined) return [];
  const { value, slot } = written;
  return Array.isArray(value) ? value.map((item, i) => ({ value: item, slot: slotOf(value, i) })) : [{ value, slot }];
}

/** The length of a regular expression is limited. */
const LONGEST_WORD = 200;

/** Where a value is, or where `word` is within it. */
export function spotOf({ slot }: { slot: Slot }, word?: string): Spot {
  const spot = spotAt(slot.file, slot.value);
  const escaped = word?.slice(0, LONGEST_WORD).replace(/[^\p{L}\p{N}_]/gu, ".");
  const within = escaped
    ? spot.source.slice(spot.column - 1).search(new RegExp(`(?<![\\p{L}_])${escaped}(?![\\p{L}_])`, "u"))
    : 0;
  return { ...spot, column: spot.column + Math.max(within, 0) };
}
