import { type Formula, Op, supportOf } from "./formula.ts";
import { branch, fallsThrough, Kind, type Program, type Statement } from "./program.ts";
import { includes } from "./values.ts";

/** What is known at a point of a program: how a test came out, or what a variable was set to. */
type Known = [Formula, truth: boolean] | [variable: number, value: number];

/** These keep the work linear in the size of a program. */
const [MOST_KNOWN, DEEPEST] = [24, 3];

function truthOf(formula: Formula, known: Known[], depth = 0): boolean | undefined {
  const { op, parts, variable, values } = formula;
  for (const [about, value] of known) {
    if (about === formula) return value as boolean;
    if (about === variable && op === Op.In) return includes(values, value as number);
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

function through(statement: Statement, known: Known[]): [Program, Known[]] {
  const { kind, when, variable, table, value } = statement;
  if (kind === Kind.Luck) return [[statement], []];
  if (kind === Kind.Set) {
    const kept = known.filter(([about]) =>
      typeof about === "number" ? about !== variable : !supportOf(about).has(variable),
    );
    return [[statement], table ? kept : [...kept.slice(-MOST_KNOWN), [variable, value]]];
  }
  if (kind !== Kind.If) return [[statement], known];
  const truth = truthOf(when, known);
  if (truth !== undefined) return along(truth ? statement.yes : statement.no, known);
  const [yes, ifYes] = along(statement.yes, assuming(known, when, true));
  const [no, ifNo] = along(statement.no, assuming(known, when, false));
  const either = fallsThrough(no) ? ifYes.filter((each) => ifNo.includes(each)) : ifYes;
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

/** A program without the tests that earlier statements have settled: conditional constant propagation. */
export const propagated = (program: Program): Program => along(program, [])[0];
