import { entry } from "../../core/collections.ts";
import type { Budget } from "../budget.ts";
import { addSupport, type Formula, Formulas, Op, ROOM, TRUE } from "./formula.ts";
import type { Model, Move, Total, Variable } from "./model.ts";
import { pauseIn } from "./model.ts";
import { branch, isEnding, Kind, type Program, type Statement, statement, statementsIn } from "./program.ts";

/** The variables that winning and losing depend on: their cone of influence. */
function relevantIn(model: Model, keptMoves: Set<Move>, budget: Budget, ignored = new Set<number>()): Set<number> {
  const { moves, endOfTurn, totals } = model;
  const relevant = new Set([ROOM]);
  const seen = new Set<Formula>();
  const matters = (each: Statement): boolean =>
    isEnding(each) || (each.kind === Kind.Set && relevant.has(each.variable) && !ignored.has(each.variable));
  /** Says whether anything in the program makes a difference. */
  const mark = (program: Program): boolean => {
    let isNeeded = false;
    for (const each of program) {
      const inner = [mark(each.yes), mark(each.no)].includes(true);
      if (inner) addSupport(each.when, relevant, seen);
      // Whether one option of a chance can be avoided depends on the others.
      if (inner && each.kind === Kind.Luck) for (const option of each.yes) addSupport(option.when, relevant, seen);
      if (matters(each) && each.from >= 0) relevant.add(each.from);
      isNeeded ||= inner || matters(each) || each.kind === Kind.Exit || each.kind === Kind.Unsure;
    }
    return isNeeded;
  };
  const isWanted = ({ variable, parts, isAuxiliary }: Total): boolean =>
    relevant.has(variable) || (isAuxiliary === true && parts.some((part) => relevant.has(part.variable)));
  const pause = moves[pauseIn(model)];
  if (pause) keptMoves.add(pause);
  for (let size = 0; size !== relevant.size + keptMoves.size; ) {
    size = relevant.size + keptMoves.size;
    mark(endOfTurn);
    // A move that changes nothing relevant is only a way to let time pass, and one such is enough.
    const needsPauses = !pause && statementsIn(endOfTurn).some(matters);
    for (const move of moves) {
      budget.spend(10);
      if ((needsPauses && move.endsTurn) || statementsIn(move.program).some(matters)) keptMoves.add(move);
      if (keptMoves.has(move)) mark(move.program);
    }
    for (const { variable, parts } of totals.filter(isWanted)) {
      relevant.add(variable);
      for (const part of parts) addSupport(part, relevant, seen);
    }
  }
  return relevant;
}

/** The model with only the moves that a win is likely to need: those that matter for more than how full the hands are. */
export function direct(model: Model, budget: Budget): Model {
  const kept = new Set<Move>();
  relevantIn({ ...model, totals: [] }, kept, budget, new Set(model.totals.map(({ variable }) => variable)));
  const isStowing = ({ command: { things }, program }: Move): boolean =>
    things.length > 1 && !statementsIn(program).some(({ kind }) => kind === Kind.Mark);
  return { ...model, moves: model.moves.filter((move) => kept.has(move) && !isStowing(move)) };
}

/** A key that two programs share if they do the same. */
function keyOf(program: Program, tables: Map<unknown, number>): string {
  return program
    .map(({ kind, when, yes, no, variable, from, value, table, origin }) => {
      // Two endings are kept apart, and so are two exits to one room, since only one may be marked as fatal.
      const number = entry(tables, origin ?? table, () => tables.size);
      const detail = kind === Kind.If ? "" : value;
      return `${kind} ${when.id} ${variable} ${from} ${detail} ${number}(${keyOf(yes, tables)}|${keyOf(no, tables)})`;
    })
    .join();
}

/** The model without the variables that no ending depends on, or the moves that change nothing else. It has the same verdict. */
export function sliced(model: Model, budget: Budget): Model {
  const keptMoves = new Set<Move>();
  const kept = [...relevantIn(model, keptMoves, budget)].sort((a, b) => a - b);
  const numbers = new Map(kept.map((old, index) => [old, index]));
  const variables = kept.map((old) => model.variables[old] as Variable);
  const formulas = new Formulas((index) => (variables[index] as Variable).domain);
  const rewritten = new Map<Formula, Formula>();
  const rewrite = (formula: Formula): Formula =>
    entry(rewritten, formula, () => {
      const variable = numbers.get(formula.variable) as number;
      if (formula.op === Op.Constant) return formula;
      if (formula.op === Op.In) return formulas.in(variable, formula.values);
      return formula.op === Op.Here ? formulas.here(variable) : formulas.rebuilt(formula, formula.parts.map(rewrite));
    });
  const isSilent = (program: Program): boolean => program.every(({ kind }) => kind === Kind.Mark);
  const one = (each: Statement): Program => {
    budget.spend(5);
    if (each.kind === Kind.If) {
      const [yes, no] = [slice(each.yes), slice(each.no)];
      return isSilent(yes) && isSilent(no) ? [] : branch(rewrite(each.when), yes, no);
    }
    if (each.kind === Kind.Luck) {
      const runs = each.yes.map(({ yes }) => slice(yes));
      if (runs.every(isSilent)) return [];
      const options = each.yes.map(({ when, value }, at) =>
        statement(Kind.If, { when: rewrite(when), yes: runs[at], value }),
      );
      // A chance that nobody picks takes its first option. If that does nothing, a plan can leave out whoever it does not need.
      const doesNothing = ({ when, yes }: Statement): number => Number(when === TRUE && isSilent(yes));
      return [statement(Kind.Luck, { yes: options.sort((a, b) => doesNothing(b) - doesNothing(a)) })];
    }
    if (each.kind !== Kind.Set) return [each];
    const variable = numbers.get(each.variable);
    return variable === undefined ? [] : [statement(Kind.Set, { ...each, variable, from: numbers.get(each.from) })];
  };
  const slice = (program: Program): Program => program.flatMap(one);

  const endOfTurn = slice(model.endOfTurn);
  const tables = new Map<unknown, number>();
  const moves = new Map<string, Move>();
  for (const move of model.moves.filter((each) => keptMoves.has(each))) {
    const program = slice(move.program);
    const isIdle = isSilent(program) && (!move.endsTurn || isSilent(endOfTurn));
    if (!isIdle) entry(moves, `${move.endsTurn} ${keyOf(program, tables)}`, () => ({ ...move, program }));
  }
  return {
    variables,
    start: Array.from(kept, (old) => model.start[old] as number),
    moves: [...moves.values()],
    endOfTurn,
    totals: model.totals
      .filter(({ variable }) => numbers.has(variable))
      .map(({ variable, parts, isAuxiliary }) => ({
        isAuxiliary,
        variable: numbers.get(variable) as number,
        parts: parts.map(rewrite),
      })),
    formulas,
    deathsAllowed: model.deathsAllowed,
  };
}
