/** A set of whole numbers, as the points at which membership flips: `[2, 5, 7, 8]` is 2, 3, 4 and 7. */
export type Values = readonly number[];

export const NONE: Values = [];
export const only = (value: number): Values => [value, value + 1];
/** From `least` to `most`, both included. */
export const range = (least: number, most: number): Values => (least > most ? NONE : [least, most + 1]);

/** The numbers below `size` that pass a test. */
export function valuesWhere(size: number, test: (value: number) => boolean): Values {
  const flips: number[] = [];
  for (let value = 0; value < size; value++) if (test(value) !== (flips.length % 2 === 1)) flips.push(value);
  if (flips.length % 2 === 1) flips.push(size);
  return flips;
}

export function valuesOf(members: Iterable<number>): Values {
  const flips: number[] = [];
  for (const value of [...new Set(members)].sort((a, b) => a - b)) {
    if (flips.at(-1) === value) flips[flips.length - 1] = value + 1;
    else flips.push(value, value + 1);
  }
  return flips;
}

export function includes(values: Values, value: number): boolean {
  let at = 0;
  while (at < values.length && (values[at] as number) <= value) at++;
  return at % 2 === 1;
}

export function membersOf(values: Values): number[] {
  const members: number[] = [];
  for (let at = 0; at < values.length; at += 2)
    for (let value = values[at] as number; value < (values[at + 1] as number); value++) members.push(value);
  return members;
}

/** Merges two sets. `keeps` has a bit for each of: in neither, in `a` alone, in `b` alone, in both. */
function merged(a: Values, b: Values, keeps: number): Values {
  const flips: number[] = [];
  for (let i = 0, j = 0; i < a.length || j < b.length; ) {
    const next = Math.min(i < a.length ? (a[i] as number) : Infinity, j < b.length ? (b[j] as number) : Infinity);
    if (i < a.length && a[i] === next) i++;
    if (j < b.length && b[j] === next) j++;
    if (((keeps >> ((i & 1) + 2 * (j & 1))) & 1) !== (flips.length & 1)) flips.push(next);
  }
  return flips;
}

export const intersection = (a: Values, b: Values): Values => (a === b ? a : merged(a, b, 0b1000));
export const union = (a: Values, b: Values): Values => (a === b ? a : merged(a, b, 0b1110));
export const difference = (a: Values, b: Values): Values => merged(a, b, 0b0010);
export const isSubset = (a: Values, b: Values): boolean => a === b || difference(a, b).length === 0;
export const overlaps = (a: Values, b: Values): boolean => intersection(a, b).length > 0;
/** The set's one member, if it has just one. */
export const soleMember = (values: Values): number | undefined =>
  values.length === 2 && values[1] === (values[0] as number) + 1 ? values[0] : undefined;
