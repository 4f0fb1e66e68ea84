import { solve } from "yalps";
import { NOWHERE } from "../../rules/world/world.ts";
import type { Cube } from "../model/cube.ts";
import { ROOM, type State } from "../model/formula.ts";
import { isTotal, type Model, type Total, type Variable } from "../model/model.ts";
import { difference, includes, only } from "../model/values.ts";
import type { Samples } from "./samples.ts";

/** A law takes a cube for each way that its terms can come out. */
const MOST_TERMS = 7;

/** That a variable has a value, which counts as 1, or has not. */
type Term = [variable: number, value: number];

function termsFor(model: Model, { parts }: Total): Term[] {
  return model.variables.flatMap(({ kind, names, domain }, variable): Term[] => {
    const isOwn = variable === ROOM || isTotal(model, variable) || parts.some((part) => part.variable === variable);
    const values = new Set([model.start[variable] as number, kind === "place" ? names.indexOf(NOWHERE) : -1]);
    return isOwn ? [] : [...values].filter((value) => includes(domain, value)).map((value) => [variable, value]);
  });
}

/** Whole weights for a few of the terms, such that in each step that has been seen, the total changes as their sum does. */
function weightsFor(samples: Samples, total: number, terms: Term[]): [Term, weight: number][] {
  const changes = new Map<string, [total: number, terms: number[]]>();
  const note = (before: State, after: State): void => {
    const row = terms.map(([at, value]) => Number(after[at] === value) - Number(before[at] === value));
    const change = (after[total] as number) - (before[total] as number);
    changes.set(`${change} ${row.join("")}`, [change, row]);
  };
  samples.eachStep(note, total);
  for (const [variable, value] of terms)
    samples.eachStep(
      (before, after) => (before[variable] === value || after[variable] === value) && note(before, after),
      variable,
    );
  const rows = [...changes.values()];
  // Each weight is the difference of two that are not negative, and the least sum of those has few terms.
  const columns = terms.flatMap((_, at) =>
    [1, -1].map((sign): [Term | number, [number, number][]] => [
      sign * (at + 1),
      [[-1, 1], ...rows.flatMap(([, row], index): [number, number][] => (row[at] ? [[index, sign * row[at]]] : []))],
    ]),
  );
  const { variables } = solve({
    direction: "minimize",
    objective: -1,
    constraints: rows.map(([change], index) => [index, { equal: change }] as const),
    variables: columns,
  });
  const weights = variables.map(([key, size]): [Term, number] => [
    terms[Math.abs(key as number) - 1] as Term,
    Math.sign(key as number) * size,
  ]);
  return weights.every(([, weight]) => Number.isInteger(weight)) ? weights : [];
}

/**
 * Guesses that so many identical things are gone as have been spent on what there is to show for them, as a place invariant of a
 * Petri net would say. Gives the cubes in which that is not so.
 */
export function conservationOf(model: Model, samples: Samples, total: Total): Cube[] {
  const { start, variables } = model;
  const weights = weightsFor(samples, total.variable, termsFor(model, total));
  if (weights.length === 0 || weights.length > MOST_TERMS) return [];
  const allBut = (variable: number, value: number): Cube[0] => {
    const { domain } = variables[variable] as Variable;
    return [variable, value < 0 ? domain : difference(domain, only(value))];
  };
  const cases = weights.reduce<[Cube, sum: number][]>(
    (all, [[variable, value], weight]) =>
      all.flatMap(([cube, sum]): [Cube, number][] => {
        const base = sum - weight * Number(start[variable] === value);
        return [
          [[...cube, [variable, only(value)]], base + weight],
          [[...cube, allBut(variable, value)], base],
        ];
      }),
    [[[], start[total.variable] as number]],
  );
  return cases.map(([cube, sum]) => [...cube, allBut(total.variable, sum)]);
}
