import { derived, entry } from "../../core/collections.ts";
import { difference, includes, intersection, isSubset, NONE, soleMember, union, type Values } from "./values.ts";

/** A value for each of a model's variables. It is a plain array because a typed one takes thirty times as long to copy. */
export type State = number[];

export function isSameState(a: State, b: State): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** The variable that holds the player's room. Every place variable numbers the rooms as it does. */
export const ROOM = 0;

export enum Op {
  Constant,
  /** The variable has one of the values. */
  In,
  /** The variable, which is a place, is the player's room. */
  Here,
  Not,
  And,
  Or,
}

/** A condition on a state. Equal formulas are the same object. */
export interface Formula {
  id: number;
  op: Op;
  variable: number;
  values: Values;
  parts: Formula[];
}

export const FALSE: Formula = { id: 0, op: Op.Constant, variable: -1, values: NONE, parts: [] };
export const TRUE: Formula = { id: 1, op: Op.Constant, variable: -1, values: NONE, parts: [] };

export function holds(formula: Formula, state: State): boolean {
  const { parts } = formula;
  switch (formula.op) {
    case Op.In:
      return includes(formula.values, state[formula.variable] as number);
    case Op.Here:
      return state[formula.variable] === state[ROOM];
    case Op.And:
      for (let at = 0; at < parts.length; at++) if (!holds(parts[at] as Formula, state)) return false;
      return true;
    case Op.Or:
      for (let at = 0; at < parts.length; at++) if (holds(parts[at] as Formula, state)) return true;
      return false;
    case Op.Not:
      return !holds(parts[0] as Formula, state);
    default:
      return formula === TRUE;
  }
}

/** Adds the variables that a formula reads. `seen` holds the formulas that have been read already. */
export function addSupport(formula: Formula, variables: Set<number>, seen = new Set<Formula>()): Set<number> {
  if (seen.has(formula)) return variables;
  seen.add(formula);
  if (formula.variable >= 0) variables.add(formula.variable);
  if (formula.op === Op.Here) variables.add(ROOM);
  for (const part of formula.parts) addSupport(part, variables, seen);
  return variables;
}

/** The tests of single variables that a formula cannot hold without. */
export const testsIn = (formula: Formula): Formula[] =>
  (formula.op === Op.And ? formula.parts : [formula]).filter(({ op }) => op === Op.In);

export const supportOf = derived((formula: Formula) => addSupport(formula, new Set()));

/** Far more than a game within its limits can have. */
const MOST_VARIABLES = 2 ** 24;

/** Makes simplified formulas over some variables. */
export class Formulas {
  private readonly made = new Map<string, Formula>();
  private readonly bounds = new Map<number, Values>();

  constructor(private readonly domainOf: (variable: number) => Values) {}

  in(variable: number, wanted: Values): Formula {
    const domain = this.domainOf(variable);
    const values = intersection(wanted, domain);
    if (values.length === 0) return FALSE;
    return isSubset(domain, values) ? TRUE : this.node(`${variable}:${values}`, Op.In, variable, values, []);
  }

  here(variable: number): Formula {
    const rooms = intersection(this.domainOf(variable), this.domainOf(ROOM));
    if (rooms.length === 0 || soleMember(rooms) !== undefined)
      return this.and([this.in(ROOM, rooms), this.in(variable, rooms)]);
    return this.node(`@${variable}`, Op.Here, variable, rooms, []);
  }

  not(formula: Formula): Formula {
    const { op, variable, values, parts, id } = formula;
    if (op === Op.Constant) return formula === TRUE ? FALSE : TRUE;
    if (op === Op.In) return this.in(variable, difference(this.domainOf(variable), values));
    return op === Op.Not ? (parts[0] as Formula) : this.node(`!${id}`, Op.Not, -1, NONE, [formula]);
  }

  and(parts: Formula[]): Formula {
    return this.junction(Op.And, parts, TRUE, FALSE);
  }

  or(parts: Formula[]): Formula {
    return this.junction(Op.Or, parts, FALSE, TRUE);
  }

  /** The same kind of formula, of other parts. */
  rebuilt({ op }: Formula, parts: Formula[]): Formula {
    if (op === Op.Not) return this.not(parts[0] as Formula);
    return op === Op.And ? this.and(parts) : this.or(parts);
  }

  /** What is left of a formula in the states where another holds. */
  assuming(formula: Formula, given: Formula): Formula {
    const { op, variable, values, parts } = formula;
    if (formula === given || (given.op === Op.And && given.parts.includes(formula))) return TRUE;
    const known = op === Op.In && testsIn(given).find((test) => test.variable === variable);
    if (known)
      return this.in(
        variable,
        isSubset(known.values, values) ? this.domainOf(variable) : intersection(values, known.values),
      );
    return parts.length > 0 && [...supportOf(given)].some((each) => supportOf(formula).has(each))
      ? this.rebuilt(
          formula,
          parts.map((part) => this.assuming(part, given)),
        )
      : formula;
  }

  /** The values of a variable outside which a formula cannot come out as `truth`. */
  valuesWhere(formula: Formula, truth: boolean, of: number): Values {
    const all = this.domainOf(of);
    const { op, parts, variable, values } = formula;
    if (op === Op.Constant) return (formula === TRUE) === truth ? all : NONE;
    if (op === Op.Here) return truth && (of === ROOM || of === variable) ? values : all;
    if (op === Op.In && variable !== of) return all;
    if (op === Op.In) return truth ? values : difference(all, values);
    if (op === Op.Not) return this.valuesWhere(parts[0] as Formula, !truth, of);
    return entry(this.bounds, 2 * (formula.id * MOST_VARIABLES + of) + Number(truth), () =>
      parts.map((part) => this.valuesWhere(part, truth, of)).reduce((op === Op.And) === truth ? intersection : union),
    );
  }

  private junction(op: Op, given: Formula[], unit: Formula, zero: Formula): Formula {
    const parts: Formula[] = [];
    // Tests of one variable merge into one.
    const tests = new Map<number, number>();
    for (const part of given.flatMap((each) => (each.op === op ? each.parts : each))) {
      const at = part.op === Op.In ? tests.get(part.variable) : undefined;
      if (at !== undefined) {
        const { values } = parts[at] as Formula;
        parts[at] = this.in(part.variable, (op === Op.And ? intersection : union)(values, part.values));
      } else if (part !== unit) {
        if (part.op === Op.In) tests.set(part.variable, parts.length);
        parts.push(part);
      }
      if (parts[at ?? parts.length - 1] === zero) return zero;
    }
    const kept = [...new Set(parts)];
    if (kept.length < 2) return kept[0] ?? unit;
    return this.node(`${op}(${kept.map(({ id }) => id)}`, op, -1, NONE, kept);
  }

  private node(key: string, op: Op, variable: number, values: Values, parts: Formula[]): Formula {
    return entry(this.made, key, () => ({ id: this.made.size + 2, op, variable, values, parts }));
  }
}
