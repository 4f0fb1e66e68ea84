import { solve } from "yalps";
import { derived, unique } from "../../core/collections.ts";
import { NOWHERE } from "../../rules/world/world.ts";
import type { Cube } from "../model/cube.ts";
import { ROOM, type State } from "../model/formula.ts";
import { allStatements, isTotal, type Model, type Variable } from "../model/model.ts";
import { writtenIn } from "../model/program.ts";
import { difference, includes, only, range, type Values } from "../model/values.ts";
import type { Samples } from "./samples.ts";

/** A law takes a cube for each way that its terms can come out. */
const MOST_TERMS = 11;
/** In the search for a law, a step that it does not account for costs as much as so many terms. */
const COST_OF_WASTE = 5;
/** The keys of the linear program's objective, and of its slack variables. */
const [COST, WASTE] = [-1, 0];

/** That a variable has a value, which counts as 1, or has not. */
type Term = [variable: number, value: number];

/** That a counter changes as a weighted sum of terms does, as a place invariant of a Petri net would say. */
export interface Law {
  counter: number;
  weights: [Term, weight: number][];
  /** No step has been seen to spend more than that, with nothing to show for it. */
  isExact: boolean;
}

/** The counters that only the player's moves change, and that some of those lower, such as money. Also the totals of spent copies. */
export const pursesIn = derived((model: Model): number[] => {
  const spent = allStatements(model).filter(
    ({ variable, from, table }) => from === variable && table?.most.some((value, given) => value < given),
  );
  const counters = unique(spent.map(({ variable }) => variable)).filter(
    (variable) =>
      !isTotal(model, variable) &&
      !model.variables[variable]?.isCapped &&
      !writtenIn(model.endOfTurn).includes(variable),
  );
  return [...counters, ...model.totals.flatMap(({ variable, isAuxiliary }) => (isAuxiliary ? variable : []))];
});

function termsFor(model: Model, counter: number): Term[] {
  const { parts = [] } = model.totals.find(({ variable }) => variable === counter) ?? {};
  const own = new Set([ROOM, counter, ...parts.map(({ variable }) => variable)]);
  return model.variables.flatMap(({ kind, names, domain }, variable): Term[] => {
    const values = new Set([model.start[variable] as number, kind === "place" ? names.indexOf(NOWHERE) : -1]);
    return own.has(variable) || isTotal(model, variable)
      ? []
      : [...values].filter((value) => includes(domain, value)).map((value) => [variable, value]);
  });
}

/** A law with whole weights for a few terms, which fits each step that has been seen. */
export function lawOf(model: Model, samples: Samples, counter: number): Law | undefined {
  const terms = termsFor(model, counter);
  const changes = new Map<string, [counter: number, terms: number[]]>();
  const note = (before: State, after: State): void => {
    const row = terms.map(([at, value]) => Number(after[at] === value) - Number(before[at] === value));
    const change = (after[counter] as number) - (before[counter] as number);
    changes.set(`${change} ${row.join("")}`, [change, row]);
  };
  samples.eachStep(note, counter);
  for (const [variable, value] of terms)
    samples.eachStep(
      (before, after) => (before[variable] === value || after[variable] === value) && note(before, after),
      variable,
    );
  const rows = [...changes.values()];
  type Column = [key: number, coefficients: (readonly [row: number, number])[]];
  // Each weight is the difference of two that are not negative, and the least sum of those has few terms.
  const columns = terms.flatMap((_, at) =>
    [1, -1].map(
      (sign): Column => [
        sign * (at + 1),
        [
          [COST, 1],
          ...rows.flatMap(([, row], index): [number, number][] => (row[at] ? [[index, sign * row[at]]] : [])),
        ],
      ],
    ),
  );
  const wasteIn = (row: number): Column => [WASTE, [[COST, COST_OF_WASTE] as const, [row, -1] as const]];
  const waste = rows.flatMap(([change], row) => (change < 0 ? [wasteIn(row)] : []));
  const { variables } = solve({
    direction: "minimize",
    objective: COST,
    constraints: rows.map(([change], index) => [index, { equal: change }] as const),
    variables: [...columns, ...waste],
  });
  const weights = variables.flatMap(([key, size]): Law["weights"] =>
    key === WASTE ? [] : [[terms[Math.abs(key) - 1] as Term, Math.sign(key) * size]],
  );
  const isLaw =
    weights.length > 0 && weights.length <= MOST_TERMS && weights.every(([, weight]) => Number.isInteger(weight));
  return isLaw ? { counter, weights, isExact: weights.length === variables.length } : undefined;
}

/** The cubes that play from a state never enters, if a law holds: the counter is not what it says, or else is above that. */
export function breachesOf(model: Model, { counter, weights }: Law, from: State, side: "either" | "above"): Cube[] {
  const allBut = (variable: number, values: Values): Cube[0] => [
    variable,
    difference((model.variables[variable] as Variable).domain, values),
  ];
  const cases = weights.reduce<[Cube, sum: number][]>(
    (all, [[variable, value], weight]) =>
      all.flatMap(([cube, sum]): [Cube, number][] => {
        const base = sum - weight * Number(from[variable] === value);
        return [
          [[...cube, [variable, only(value)]], base + weight],
          [[...cube, allBut(variable, only(value))], base],
        ];
      }),
    [[[], from[counter] as number]],
  );
  return cases.map(([cube, sum]) => [...cube, allBut(counter, range(side === "above" ? 0 : Math.max(0, sum), sum))]);
}

/** What a law rests on: that what a step of a win makes or uses up goes with the flags that it sets. There is no flask until the hay is searched. */
export function exchangesIn(model: Model, win: State[]): Cube[] {
  const sideOf = (state: State, variable: number): Cube[0] => {
    const { kind, names, domain } = model.variables[variable] as Variable;
    const [value, gone] = [state[variable] as number, names.indexOf(NOWHERE)];
    return [variable, kind !== "place" || value === gone ? only(value) : difference(domain, only(gone))];
  };
  return win.slice(1).flatMap((after, at) => {
    const before = win[at] as State;
    const changed = [...after.keys()].filter(
      (variable) =>
        model.variables[variable]?.kind !== "counter" && `${sideOf(before, variable)}` !== `${sideOf(after, variable)}`,
    );
    return changed.flatMap((a) =>
      changed.flatMap((b): Cube[] => (a === b ? [] : [[sideOf(before, a), sideOf(after, b)]])),
    );
  });
}
