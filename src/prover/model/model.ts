import { best, derived } from "../../core/collections.ts";
import type { Value } from "../../core/expression.ts";
import type { Command } from "../../engine/command.ts";
import { type Origin, PLAYER } from "../../rules/world/world.ts";
import { type Formula, type Formulas, holds, Op, ROOM, type State } from "./formula.ts";
import { Kind, Outcome, type Program, type Statement, statementsIn } from "./program.ts";
import type { Values } from "./values.ts";

/** One of the game's facts, with its values numbered from 0. */
export interface Variable {
  fact: string;
  kind: "place" | "counter" | "other";
  /** What each number stands for. A counter has none: its numbers are themselves. */
  names: Value[];
  size: number;
  /** The numbers that it can ever hold. */
  domain: Values;
  /** It is a counter whose last number stands for any more. */
  isCapped?: boolean;
}

/** Whether a variable is the model's own, and not one that an author would know. */
export const isInternal = ({ fact }: Variable): boolean => fact.startsWith("(");

/** One thing that a player can do. */
export interface Move {
  command: Command;
  program: Program;
  /** The model's `endOfTurn` follows it. */
  endsTurn: boolean;
  /** What a move of another rule set's is blamed on. */
  origin?: Origin;
}

/** A variable that is always the number of these formulas that hold. */
export interface Total {
  variable: number;
  parts: Formula[];
  /** No rule reads it. It lets an invariant say how many identical things are gone, without saying which. */
  isAuxiliary?: boolean;
}

/** A game as programs over variables with finite domains. Its size is that of the rules. */
export interface Model {
  variables: Variable[];
  start: State;
  moves: Move[];
  endOfTurn: Program;
  totals: Total[];
  formulas: Formulas;
  /** Losing is no dead end. */
  deathsAllowed: boolean;
}

/** Conditions without which a program is refused, from the tests that it begins with. */
export function guardsOf(program: Program, formulas: Formulas): Formula[] {
  const refuses = (branch: Program): boolean =>
    branch.some(({ kind, value }) => kind === Kind.Exit && value === Outcome.Refused) &&
    branch.every(({ kind }) => kind === Kind.Exit || kind === Kind.Mark);
  const [first, ...rest] = program;
  if (first?.kind === Kind.Mark) return guardsOf(rest, formulas);
  if (first?.kind !== Kind.If || refuses(first.yes) === refuses(first.no)) return [];
  const [guard, onward] = refuses(first.yes) ? [formulas.not(first.when), first.no] : [first.when, first.yes];
  return [...(guard.op === Op.And ? guard.parts : [guard]), ...guardsOf([...onward, ...rest], formulas)];
}

export const isTotal = ({ totals }: Model, variable: number): boolean =>
  totals.some((total) => total.variable === variable);

/** A variable's fact, which for the place of a copy is that of the first of its kind. */
export const originalOf = ({ variables }: Model, variable: number): string | undefined =>
  variables[variable]?.fact.replace(/\/\d+\.place$/, ".place");

/** The total of what is in hand, in a game with a carry limit. */
export const loadIn = ({ totals, variables }: Model): number | undefined =>
  totals.find(({ variable }) => variables[variable]?.fact === `(things in ${PLAYER})`)?.variable;

/** Brings a state's totals into line with the rest of it, in place. */
export function withTotals({ totals }: Model, state: State): State {
  for (const { variable, parts } of totals) state[variable] = parts.filter((part) => holds(part, state)).length;
  return state;
}

/** The move that only lets a turn pass, and is never refused, or -1. Of several, it is the shortest to type. */
export const pauseIn = derived(
  ({ moves }: Model): number =>
    best(
      [...moves.keys()].filter((move) => moves[move]?.endsTurn && moves[move].program.length === 0),
      (move) => {
        const { verb, things } = (moves[move] as Move).command;
        return -(verb.length + 100 * things.length);
      },
    ) ?? -1,
);

/** The statements of the end of a turn, and of every move. */
export const allStatements = derived(({ moves, endOfTurn }: Model): Statement[] =>
  [endOfTurn, ...moves.map(({ program }) => program)].flatMap(statementsIn),
);

export const mayLose = (model: Model): boolean =>
  allStatements(model).some(({ kind, value }) => kind === Kind.Exit && value === Outcome.Lost);

/** The variables that the end of a turn may set to the player's room. */
export const followersIn = derived(({ endOfTurn }: Model) =>
  statementsIn(endOfTurn).flatMap(({ variable, from }) => (from === ROOM ? [variable] : [])),
);

export const hasLuck = derived((model: Model) => allStatements(model).some(({ kind }) => kind === Kind.Luck));
