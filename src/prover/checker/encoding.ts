import { entry } from "../../core/collections.ts";
import type { Budget } from "../budget.ts";
import type { Cube } from "../model/cube.ts";
import { ROOM, type State } from "../model/formula.ts";
import type { Model, Variable } from "../model/model.ts";
import { withTotals } from "../model/model.ts";
import { includes, intersection, membersOf, only, range, type Values } from "../model/values.ts";
import { Frame } from "./frame.ts";
import { type Literal, NO, negated, Solver, YES } from "./solver.ts";

/** One state of a model, unknown, in a SAT solver. A variable is written as "at least so much" literals, made as they are needed. */
export class Encoding {
  readonly solver: Solver;
  /** The state itself, for asking formulas of and running programs on. */
  readonly frame: Frame;
  private readonly gates = new Map<string | number, Literal>();
  private readonly ladders = new Map<number, { bound: number; literal: Literal }[]>();

  constructor(
    readonly model: Model,
    readonly budget: Budget,
  ) {
    this.solver = new Solver(budget);
    this.frame = new Frame(this, (variable) => ({ kind: "unknown", variable }));
  }

  and(given: Literal[]): Literal {
    const parts = given.filter((literal, at) => literal !== YES && given.indexOf(literal) === at).sort((a, b) => a - b);
    if (parts.some((literal, at) => literal === NO || parts[at + 1] === negated(literal))) return NO;
    if (parts.length < 2) return parts[0] ?? YES;
    return entry(
      this.gates,
      parts.length === 2 ? (parts[0] as Literal) * 2 ** 26 + (parts[1] as Literal) : parts.join(),
      () => {
        const gate = this.solver.fresh();
        this.budget.spend(10 * parts.length);
        for (const part of parts) this.solver.add([negated(gate), part]);
        this.solver.add([gate, ...parts.map(negated)]);
        return gate;
      },
    );
  }

  or(parts: Literal[]): Literal {
    return negated(this.and(parts.map(negated)));
  }

  either(when: Literal, yes: Literal, no: Literal): Literal {
    if (yes === no) return yes;
    if (yes === YES || no === YES) return yes === YES ? this.or([when, no]) : this.or([negated(when), yes]);
    return this.or([this.and([when, yes]), this.and([negated(when), no])]);
  }

  /** The variable has one of the values. */
  has(variable: number, values: Values): Literal {
    return entry(this.gates, `${variable}:${values}`, () => {
      const runs: Literal[] = [];
      for (let at = 0; at < values.length; at += 2)
        runs.push(
          this.and([
            this.atLeast(variable, values[at] as number),
            negated(this.atLeast(variable, values[at + 1] as number)),
          ]),
        );
      return this.or(runs);
    });
  }

  /** The variable is the player's room. */
  isHere(variable: number): Literal {
    return entry(this.gates, `@${variable}`, () => {
      const rooms = intersection(this.variable(variable).domain, this.variable(ROOM).domain);
      const here = this.solver.fresh();
      this.solver.add([negated(here), this.has(variable, rooms)]);
      for (const room of membersOf(this.variable(ROOM).domain)) {
        const [player, thing] = [
          this.has(ROOM, only(room)),
          includes(rooms, room) ? this.has(variable, only(room)) : NO,
        ];
        this.solver.add([negated(here), negated(player), thing]);
        this.solver.add([here, negated(player), negated(thing)]);
      }
      return here;
    });
  }

  /** Rules out the states of a cube, for good or while `unless` fails. */
  exclude(cube: Cube, unless = NO): void {
    this.solver.add([unless, ...cube.map(([variable, values]) => negated(this.has(variable, values)))]);
  }

  /** The literals that a counter has so far, highest first. */
  rungsOf(variable: number): Literal[] {
    return (this.ladders.get(variable) ?? []).map(({ literal }) => literal).reverse();
  }

  /** The solution that was just found. Wherever it leaves a choice, the state is like the one given. */
  solution(like: State): State {
    const state = like.map((usual, variable) => {
      const ladder = this.ladders.get(variable) ?? [];
      const above = ladder.findIndex(({ literal }) => !this.solver.holds(literal));
      const least = ladder[(above < 0 ? ladder.length : above) - 1]?.bound ?? 0;
      return Math.max(least, Math.min(usual, (ladder[above]?.bound ?? Number.POSITIVE_INFINITY) - 1));
    });
    return withTotals(this.model, state);
  }

  private atLeast(variable: number, bound: number): Literal {
    const { domain, size } = this.variable(variable);
    if (bound <= 0 || bound >= size) return bound <= 0 ? YES : NO;
    if (!this.ladders.has(variable)) {
      this.ladders.set(variable, []);
      this.solver.add([this.has(variable, intersection(domain, range(0, size)))]);
    }
    const ladder = this.ladders.get(variable) as { bound: number; literal: Literal }[];
    const at = ladder.findLastIndex((rung) => rung.bound <= bound) + 1;
    if (ladder[at - 1]?.bound === bound) return ladder[at - 1]?.literal as Literal;
    const total = this.model.totals.find((each) => each.variable === variable);
    const literal = total
      ? this.counts(
          total.parts.map((part) => this.frame.holds(part)),
          bound,
        )
      : this.solver.fresh();
    this.solver.add([negated(literal), ladder[at - 1]?.literal ?? YES]);
    this.solver.add([literal, negated(ladder[at]?.literal ?? NO)]);
    ladder.splice(at, 0, { bound, literal });
    return literal;
  }

  /** At least so many of the literals hold: a sequential counter. */
  private counts(parts: Literal[], least: number): Literal {
    let reached = [YES, ...Array.from({ length: least }, () => NO)];
    for (const part of parts)
      reached = reached.map((so, count) => this.or([so, this.and([part, reached[count - 1] ?? YES])]));
    return reached[least] as Literal;
  }

  private variable(index: number): Variable {
    return this.model.variables[index] as Variable;
  }
}
