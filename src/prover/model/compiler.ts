import { entry } from "../../core/collections.ts";
import type { Expression } from "../../core/expression.ts";
import type { Case, Effect } from "../../rules/world/effects.ts";
import { placeFact } from "../../rules/world/facts.ts";
import { type Errand, HERE } from "../../rules/world/world.ts";
import type { Budget } from "../budget.ts";
import type { Conditions } from "./conditions.ts";
import { FALSE, type Formula, ROOM, supportOf, TRUE } from "./formula.ts";
import type { Variable } from "./model.ts";
import {
  branch,
  exit,
  fallsThrough,
  Kind,
  Outcome,
  type Program,
  type Statement,
  statement,
  type Table,
} from "./program.ts";
import { propagated } from "./propagation.ts";
import { includes, intersection, NONE, only, soleMember, union, type Values } from "./values.ts";
import type { Variables } from "./variables.ts";

/** The rooms that the player may be in at some point of a program. Compiling a statement brings it up to date. */
interface Whereabouts {
  rooms: Values;
}

const exactTable = (size: number, at: (value: number) => number): Table => {
  const least = Int32Array.from({ length: size }, (_, value) => at(value));
  return { least, most: least };
};

/** Turns the engine's effects into programs. */
export class Compiler {
  private readonly tables = new Map<string, Table>();
  private readonly sums = new Map<string, Program>();
  private readonly counted = new Map<number, [total: number, part: Formula][]>();
  private options = 0;

  constructor(
    private readonly variables: Variables,
    private readonly conditions: Conditions,
    private readonly begin: (errand: Errand) => Effect[],
    private readonly expand: (expression: Expression) => Expression,
    private readonly budget: Budget,
  ) {}

  /** Has each later program keep the totals that conditions have asked for. */
  keepTotals(): void {
    for (const { variable, parts } of this.conditions.totals)
      for (const part of parts)
        for (const read of supportOf(part)) entry(this.counted, read, () => []).push([variable, part]);
  }

  program(effects: Effect[]): Program {
    return propagated(this.sequence(effects, { rooms: this.variable(ROOM).domain }), this.conditions.formulas);
  }

  private sequence(effects: Effect[], where: Whereabouts): Program {
    const program: Statement[] = [];
    for (const effect of effects) {
      this.budget.spend(5);
      program.push(...this.one(effect, where));
      if (!fallsThrough(program)) break;
    }
    if (!fallsThrough(program)) where.rooms = NONE;
    return program;
  }

  private one(effect: Effect, where: Whereabouts): Program {
    const { variables } = this;
    switch (effect.kind) {
      case "cases":
        return this.cases(effect.cases, where);
      case "chance":
        return this.chance(effect.cases, where);
      case "errand":
        return this.sequence(this.begin(effect.errand), where);
      case "set":
        return this.assignment(effect.fact, effect.to, effect.to);
      case "range":
        return this.assignment(effect.fact, effect.least, effect.most);
      case "place": {
        const variable = variables.indexOf(placeFact(effect.thing));
        if (variable === undefined) return [];
        return this.set(
          effect.place === HERE
            ? { variable, ...this.roomAmong(where.rooms) }
            : { variable, value: variables.placeNumber(effect.place) },
        );
      }
      case "walk":
        where.rooms = only(variables.placeNumber(effect.room));
        return this.set({ variable: ROOM, value: variables.placeNumber(effect.room) });
      case "refuse":
      case "stop":
        return [exit(effect.kind === "stop" ? Outcome.Stopped : Outcome.Refused)];
      case "end":
        return [exit(effect.status === "won" ? Outcome.Won : Outcome.Lost, effect.origin)];
      case "unsure":
        return [statement(Kind.Unsure)];
      case "trace":
        return [statement(Kind.Mark, { origin: effect.origin, value: effect.rule })];
      default:
        return [];
    }
  }

  /** Compiled in a loop, since an author may have thousands of rules for one action. */
  private cases(cases: Case[], where: Whereabouts): Program {
    const { formulas } = this.conditions;
    const compiled: [Formula, Program][] = [];
    let [left, after] = [where.rooms, NONE];
    for (const { when: condition, run } of cases) {
      const when = this.conditions.formula(condition);
      const inner = { rooms: intersection(left, formulas.valuesWhere(when, true, ROOM)) };
      if (inner.rooms.length === 0) continue;
      left = intersection(left, formulas.valuesWhere(when, false, ROOM));
      compiled.push([left.length === 0 ? TRUE : when, this.sequence(run, inner)]);
      after = union(after, inner.rooms);
      if (left.length === 0) break;
    }
    where.rooms = union(after, left);
    return compiled.reduceRight<Program>(
      (rest, [when, run]) => [...this.guessing(when), ...branch(when, run, rest)],
      [],
    );
  }

  private chance(cases: Case[], where: Whereabouts): Program {
    const { rooms } = where;
    const options = cases.flatMap(({ when: condition, run }) => {
      const when = this.conditions.formula(condition);
      if (when === FALSE) return [];
      const inner = { rooms };
      const yes = this.sequence(run, inner);
      where.rooms = union(where.rooms, inner.rooms);
      return [statement(Kind.If, { when, yes, value: this.options++ })];
    });
    return [...options.flatMap(({ when }) => this.guessing(when)), statement(Kind.Luck, { yes: options })];
  }

  /** Before a comparison that cannot be worked out, its flag may become either value. */
  private guessing(when: Formula): Program {
    const { guesses } = this.conditions;
    if (guesses.size === 0) return [];
    const either = { least: Int32Array.of(0, 0), most: Int32Array.of(1, 1) };
    return [...guesses]
      .filter(([variable]) => supportOf(when).has(variable))
      .flatMap(([variable, unknown]) =>
        branch(unknown, [statement(Kind.Unsure), statement(Kind.Set, { variable, from: variable, table: either })]),
      );
  }

  /** The player's room, as a value. Saying which rooms it can be makes every later analysis sharper. */
  private roomAmong(rooms: Values): Partial<Statement> {
    const value = soleMember(rooms);
    if (value !== undefined) return { value };
    const { size } = this.variable(ROOM);
    const table = entry(this.tables, `rooms ${rooms}`, () => ({
      ...exactTable(size, (room) => (includes(rooms, room) ? room : (rooms[0] as number))),
      isCopy: rooms.length === 2 && rooms[0] === 0 && rooms[1] === size,
    }));
    return { from: ROOM, table };
  }

  private assignment(fact: string, least: Expression, most: Expression): Program {
    const variable = this.variables.indexOf(fact);
    if (variable === undefined) return [];
    const { kind, names } = this.variable(variable);
    if (kind === "counter")
      return entry(this.sums, JSON.stringify([fact, least, most]), () => this.sum(variable, least, most));
    return names.reduceRight<Program>((rest, name, value) => {
      const when = this.conditions.gives(least, name);
      if (when === FALSE) return rest;
      return [...this.guessing(when), ...branch(rest.length === 0 ? TRUE : when, this.set({ variable, value }), rest)];
    }, []);
  }

  private sum(variable: number, least: Expression, most: Expression): Program {
    const top = this.variable(variable).size - 1;
    const within = (value: number): number => Math.max(0, Math.min(top, value));
    const cases = this.conditions.casesOf([this.plain(least), most === least ? undefined : this.plain(most)]);
    return cases.reduceRight<Program>((rest, { when, from = variable, spanAt }) => {
      const { size } = this.variable(from);
      this.budget.spend(4 * size);
      const spans = Array.from({ length: size }, (_, value) => spanAt(value));
      const exact = exactTable(size, (value) => within(spans[value]?.[0] as number));
      const highest = Int32Array.from(spans, ([, highest]) => within(highest));
      const table = highest.every((value, at) => value === exact.least[at]) ? exact : { ...exact, most: highest };
      const isConstant = table === exact && highest.every((value) => value === highest[0]);
      const set = this.set(isConstant ? { variable, value: highest[0] } : { variable, from, table });
      return branch(rest.length === 0 ? TRUE : when, set, rest);
    }, []);
  }

  /** An assignment, which also keeps up any total that counts what it changes. */
  private set(fields: Partial<Statement> & { variable: number }): Program {
    const counting = (step: number): Program =>
      (this.counted.get(fields.variable) ?? []).flatMap(([variable, part]) => {
        const { size } = this.variable(variable);
        const table = entry(this.tables, `total ${variable} ${step}`, () =>
          exactTable(size, (count) => Math.max(0, Math.min(size - 1, count + step))),
        );
        return branch(part, [statement(Kind.Set, { variable, from: variable, table })]);
      });
    return [...counting(-1), statement(Kind.Set, fields), ...counting(1)];
  }

  private plain(sum: Expression): Expression {
    return this.conditions.withTotals(this.expand(sum));
  }

  private variable(index: number): Variable {
    return this.variables.all[index] as Variable;
  }
}
