import { derived, entry, unique } from "../../core/collections.ts";
import type { Origin } from "../../rules/world/world.ts";
import { FALSE, type Formula, TRUE } from "./formula.ts";
import { difference, includes, isSubset, NONE, overlaps, range, union, type Values, valuesWhere } from "./values.ts";

export enum Kind {
  If,
  Set,
  /** Runs one of its parts whose condition holds, by chance. */
  Luck,
  Exit,
  /** What follows may be impossible, so no plan may pass this. */
  Unsure,
  /** Notes that a rule or an exit has taken effect. */
  Mark,
}

export enum Outcome {
  Done,
  /** The rest of the action is skipped, and the turn still ends. */
  Stopped,
  Refused,
  Won,
  Lost,
}

/** A function of one variable. Where `most` is above `least`, the result is somewhere between, and nobody can say where. */
export interface Table {
  least: Int32Array;
  most: Int32Array;
  /** It gives back what it is given. */
  isCopy?: boolean;
}

/** One step of a program. Every kind has every field, because one shape runs much faster than six. */
export interface Statement {
  kind: Kind;
  when: Formula;
  yes: Program;
  no: Program;
  /** What is set: to `table` of the variable `from`, or with no table, to `value`. */
  variable: number;
  from: number;
  table: Table | undefined;
  /** For an exit, its outcome. For a mark, its rule's index or -1. For an option of a chance, a number that no other has. */
  value: number;
  origin: Origin | undefined;
}

export type Program = readonly Statement[];

const EMPTY: Program = [];

export const statement = (
  kind: Kind,
  {
    when = TRUE,
    yes = EMPTY,
    no = EMPTY,
    variable = -1,
    from = -1,
    table,
    value = -1,
    origin,
  }: Partial<Statement> = {},
): Statement => ({ kind, when, yes, no, variable, from, table, value, origin });

export const exit = (outcome: Outcome, origin?: Origin): Statement => statement(Kind.Exit, { value: outcome, origin });

/** Whether a statement wins or loses the game. */
export const isEnding = ({ kind, value }: Statement): boolean => kind === Kind.Exit && value >= Outcome.Won;

/** The variables that a program may set. */
export const writtenIn = derived((program: Program): number[] =>
  unique(statementsIn(program).flatMap(({ kind, variable }) => (kind === Kind.Set ? [variable] : []))),
);

export function branch(when: Formula, yes: Program, no: Program = EMPTY): Program {
  if (when === TRUE || when === FALSE) return when === TRUE ? yes : no;
  return yes.length + no.length === 0 ? EMPTY : [statement(Kind.If, { when, yes, no })];
}

function gathered(program: Program, found: Statement[]): Statement[] {
  for (const each of program) {
    found.push(each);
    gathered(each.no, gathered(each.yes, found));
  }
  return found;
}

/** Every statement of a program, however nested. */
export const statementsIn = derived((program: Program): Statement[] => gathered(program, []));

/** Whether a program can run to its end. */
export function fallsThrough(program: Program): boolean {
  const last = program.at(-1);
  if (last?.kind === Kind.If) return fallsThrough(last.yes) || fallsThrough(last.no);
  return last?.kind !== Kind.Exit;
}

/** Whether a table only rises, and leaves out no value on the way. A counter may run to thousands, and most of its tables do. */
const isSteady = derived(({ least, most }: Table) =>
  least.every((low, at) => {
    const [earlier, high] = [most[at - 1] ?? low, most[at] as number];
    return low >= (least[at - 1] ?? 0) && high >= earlier && low <= earlier + 1;
  }),
);

/** How many of some sorted numbers are below a bound. */
function countBelow(sorted: Int32Array, bound: number): number {
  let [from, to] = [0, sorted.length];
  while (from < to) {
    const middle = (from + to) >> 1;
    if ((sorted[middle] as number) < bound) from = middle + 1;
    else to = middle;
  }
  return from;
}

/** The union of what each run of some values maps to. */
function byRuns(values: Values, mapped: (first: number, past: number) => Values): Values {
  let all = NONE;
  for (let at = 0; at < values.length; at += 2)
    all = union(all, mapped(values[at] as number, values[at + 1] as number));
  return all;
}

/** What a table may give for these values. */
export function imageOf(table: Table, values: Values): Values {
  const { least, most, isCopy } = table;
  if (isCopy) return values;
  if (isSteady(table)) return byRuns(values, (first, past) => range(least[first] as number, most[past - 1] as number));
  const runs: [from: number, to: number][] = [];
  for (let at = 0; at < values.length; at += 2)
    for (let value = values[at] as number; value < (values[at + 1] as number); value++) {
      const [from, to, last] = [least[value] as number, (most[value] as number) + 1, runs.at(-1)];
      if (last && from >= last[0] && from <= last[1]) last[1] = Math.max(last[1], to);
      else runs.push([from, to]);
    }
  return runs.reduce(union, NONE);
}

const preimages = derived((_: Table) => new Map<string, Values>());

/** The values for which a table must give, or may give, one of those wanted. */
export function preimageOf(table: Table, wanted: Values, mode: "must" | "may"): Values {
  const { least, most, isCopy } = table;
  if (isCopy) return difference(wanted, [least.length, Infinity]);
  const [lower, upper] = mode === "must" ? [least, most] : [most, least];
  if (isSteady(table))
    return byRuns(wanted, (first, past) => range(countBelow(lower, first), countBelow(upper, past) - 1));
  const test = mode === "must" ? isSubset : overlaps;
  return entry(preimages(table), `${mode}${wanted}`, () =>
    valuesWhere(least.length, (value) =>
      least[value] === most[value]
        ? includes(wanted, least[value] as number)
        : test(range(least[value] as number, most[value] as number), wanted),
    ),
  );
}
