import { entry, unique } from "../../core/collections.ts";
import { and, not } from "../../core/expression.ts";
import { held, is } from "../../rules/world/facts.ts";
import type { Budget } from "../budget.ts";
import { type Formula, holdsIn, TRUE, variablesIn } from "../logic/formula.ts";
import { Solver } from "../logic/solver.ts";
import type { Model, Move } from "../model/model.ts";
import { STAGE } from "../model/variables.ts";
import { Optimist, type Range, rangeOf } from "../search/optimist.ts";

/** A change that is never taken back: once `past` holds, it holds for good. */
export interface Latch {
  variable: number;
  past: Formula;
  /** Whether a value satisfies `past`. */
  isPast(value: number | undefined): boolean;
}

/** The most that can have happened while some latches have not yet closed. */
export interface Before {
  range: Range;
  enabled: Set<Move>;
}

/** Things that are true of every reachable state, each of them checked against the moves. */
export class Invariants {
  readonly solver: Solver;
  private readonly optimist: Optimist;
  private readonly writers = new Map<number, Move[]>();
  private readonly byVariable = new Map<number, Formula[]>();
  private readonly latches = new Map<string, Latch | null>();
  private readonly befores = new Map<string, Before>();
  private storyLatches: Latch[] | undefined;

  constructor(
    private readonly model: Model,
    budget: Budget,
  ) {
    const { variables, moves, conditions, game } = model;
    const { logic } = variables;
    this.optimist = new Optimist(model, budget);
    for (const move of moves)
      for (const variable of move.sets.keys()) entry(this.writers, variable, () => []).push(move);

    const likely = game.world.things.flatMap(({ id }) => [
      conditions.formula(not(and(is(id, "open"), is(id, "locked")))),
      conditions.formula(not(and(is(id, "worn"), not(held(id))))),
    ]);
    if (game.world.carry !== undefined) likely.push(logic.not(conditions.holding(game.world.carry + 1)));
    this.solver = new Solver(
      logic,
      moves.map(({ guard }) => guard),
      budget,
    );
    for (const guess of likely) {
      const constants = [...variablesIn([guess])].filter((variable) => !this.writers.has(variable));
      const invariant = logic.given(guess, new Map(constants.map((variable) => [variable, 0])));
      if (invariant === TRUE || !this.isKept(invariant)) continue;
      for (const variable of variablesIn([invariant])) entry(this.byVariable, variable, () => []).push(invariant);
    }
  }

  /** The invariants that mention any of these variables. */
  about(variables: Iterable<number>): Formula[] {
    return [...variables].flatMap((variable) => this.byVariable.get(variable) ?? []);
  }

  /** The latch that closes when a variable goes from one value to another, if that is one. */
  latch(variable: number, from: number, to: number): Latch | undefined {
    const { logic } = this.model.variables;
    const neverReturns = from === 0 && this.latchOf(variable, logic.is(variable, [0], true), (value) => value !== 0);
    return (
      neverReturns ||
      (to !== 0 && this.latchOf(variable, logic.equals(variable, to), (value) => value === to)) ||
      undefined
    );
  }

  before(latches: Latch[]): Before {
    return entry(this.befores, latches.map(({ past }) => past.id).join(), () => {
      const start = rangeOf(new Int32Array(this.model.variables.all.length));
      const { range, enabled } = this.optimist.explore(start, (move) => !latches.some((latch) => closes(move, latch)));
      return { range, enabled: new Set(enabled) };
    });
  }

  /** What must have happened already, for a move to be possible. */
  requiredFor(move: Move): Formula[] {
    this.storyLatches ??= unique(
      this.model.moves
        .filter(({ traces }) => traces.length > 0)
        .flatMap(({ sets }) =>
          [...sets].flatMap(([variable, to]) => (variable > STAGE && this.latch(variable, 0, to)) || []),
        ),
    );
    return this.storyLatches.filter((latch) => !this.before([latch]).enabled.has(move)).map(({ past }) => past);
  }

  private latchOf(variable: number, past: Formula, isIn: (value: number) => boolean): Latch | null {
    return entry(this.latches, `${past.id}`, () => {
      const { logic } = this.model.variables;
      const leaves = ({ guard, sets }: Move): boolean =>
        !isIn(sets.get(variable) as number) && this.solver.canHold(logic.and(guard, past, ...this.about([variable])));
      const isPast = (value: number | undefined): boolean => value !== undefined && isIn(value);
      return this.writers.get(variable)?.some(leaves) ? null : { variable, past, isPast };
    });
  }

  private isKept(invariant: Formula): boolean {
    const { logic, all } = this.model.variables;
    const moves = new Set([...variablesIn([invariant])].flatMap((variable) => this.writers.get(variable) ?? []));
    const keeps = ({ guard, sets }: Move): boolean =>
      this.solver.implies(logic.and(guard, invariant), logic.given(invariant, sets));
    return holdsIn(invariant, new Int32Array(all.length)) && [...moves].every(keeps);
  }
}

export const closes = ({ sets }: Move, { variable, isPast }: Latch): boolean => isPast(sets.get(variable));
