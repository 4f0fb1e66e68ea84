import { type Formula, type Formulas, Op, ROOM, supportOf, TRUE } from "./formula.ts";
import { branch, fallsThrough, imageOf, Kind, type Program, type Statement } from "./program.ts";
import { intersection, isSubset, only, overlaps, union, type Values } from "./values.ts";

/** What is known at a point of a program: how a test came out, or what a variable may have been set to. */
type Known = [Formula, truth: boolean] | [variable: number, Values];

/** These keep the work linear in the size of a program. */
const [MOST_KNOWN, DEEPEST] = [24, 3];

/** A program without the tests that earlier statements have settled: conditional propagation of sets of values. */
export function propagated(whole: Program, formulas: Formulas): Program {
  function valuesOf(variable: number, known: Known[]): Values {
    let values = formulas.valuesWhere(TRUE, true, variable);
    for (const [about, given] of known) {
      if (about === variable) values = intersection(values, given as Values);
      else if (typeof about !== "number" && supportOf(about).has(variable))
        values = intersection(values, formulas.valuesWhere(about, given as boolean, variable));
    }
    return values;
  }

  function truthOf(formula: Formula, known: Known[], depth = 0): boolean | undefined {
    const { op, parts, variable, values } = formula;
    for (const [about, truth] of known) if (about === formula) return truth as boolean;
    if (variable >= 0) {
      const possible = valuesOf(variable, known);
      return overlaps(possible, values) && ((op === Op.In && isSubset(possible, values)) || undefined);
    }
    if (parts.length === 0 || depth === DEEPEST) return undefined;
    const truths = parts.map((part) => truthOf(part, known, depth + 1));
    if (truths.includes(op === Op.Or)) return op !== Op.And;
    return truths.includes(undefined) ? undefined : op === Op.And;
  }

  function assuming(known: Known[], when: Formula, truth: boolean): Known[] {
    if (when.op === Op.Not) return assuming(known, when.parts[0] as Formula, !truth);
    return [...known.slice(-MOST_KNOWN), [when, truth]];
  }

  /** What is known after a branch, whichever way it went. */
  const joined = (a: Known[], b: Known[]): Known[] =>
    a.flatMap((each): Known[] => {
      const [about] = each;
      if (b.includes(each)) return [each];
      return typeof about === "number" ? [[about, union(valuesOf(about, a), valuesOf(about, b))]] : [];
    });

  function through(statement: Statement, known: Known[]): [Program, Known[]] {
    const { kind, when, variable, from, table, value } = statement;
    if (kind === Kind.Luck) return [[statement], []];
    if (kind === Kind.Set) {
      const kept = known.filter(([about]) =>
        typeof about === "number" ? about !== variable : !supportOf(about).has(variable),
      );
      const values = table ? from === ROOM && imageOf(table, valuesOf(ROOM, known)) : only(value);
      return [[statement], values ? [...kept.slice(-MOST_KNOWN), [variable, values]] : kept];
    }
    if (kind !== Kind.If) return [[statement], known];
    const truth = truthOf(when, known);
    if (truth !== undefined) return along(truth ? statement.yes : statement.no, known);
    const [yes, ifYes] = along(statement.yes, assuming(known, when, true));
    const [no, ifNo] = along(statement.no, assuming(known, when, false));
    const either = fallsThrough(no) ? joined(ifYes, ifNo) : ifYes;
    return [branch(when, yes, no), fallsThrough(yes) ? either : ifNo];
  }

  function along(program: Program, given: Known[]): [Program, Known[]] {
    const kept: Statement[] = [];
    let known = given;
    for (const statement of program) {
      const [part, after] = through(statement, known);
      for (const each of part) kept.push(each);
      known = after;
      if (!fallsThrough(part)) break;
    }
    return [kept, known];
  }

  return along(whole, [])[0];
}
