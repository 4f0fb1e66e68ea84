import { entry, grouped, unique } from "../../core/collections.ts";
import type { Expression, Value } from "../../core/expression.ts";
import { fact as factCalled, factsIn, operation } from "../../core/expression.ts";
import { type Span, spanOfExpression } from "../../core/intervals.ts";
import type { Atlas } from "../../rules/world/atlas.ts";
import { placeFact, traitFact } from "../../rules/world/facts.ts";
import type { Query } from "../../rules/world/questions.ts";
import { answer, type Senses, type Test } from "../../rules/world/questions.ts";
import { HERE, NOWHERE, PLAYER, SEVERAL, type Trait } from "../../rules/world/world.ts";
import type { Budget } from "../budget.ts";
import { Exhausted } from "../budget.ts";
import type { Count } from "./counting.ts";
import { isCount, spelledOut } from "./counting.ts";
import { FALSE, type Formula, Formulas, holds, ROOM, TRUE } from "./formula.ts";
import type { Total, Variable } from "./model.ts";
import { intersection, membersOf, NONE, only, range, union, type Values, valuesOf } from "./values.ts";
import type { Variables } from "./variables.ts";

/** Formulas for things nested deeper than this would be too deep to walk. */
const DEEPEST = 300;

/** One case of a sum: while `when` holds, it is `spanAt` of the value of the variable `from`, or of nothing. */
export interface SumCase {
  when: Formula;
  from: number | undefined;
  /** With `last`, it covers each value up to that. */
  spanAt(value: number, last?: number): Span;
}

/** The values whose spans pass a test, by bisection. A counter may run to thousands, and most runs of it have one answer. */
function valuesBySpan(spanAt: SumCase["spanAt"], test: (span: Span) => boolean, first: number, last: number): Values {
  const span = spanAt(first, last);
  if (first === last || span[0] === span[1]) return test(span) ? range(first, last) : NONE;
  const middle = (first + last) >> 1;
  return union(valuesBySpan(spanAt, test, first, middle), valuesBySpan(spanAt, test, middle + 1, last));
}

/** Turns the game's conditions into formulas. It is the prover's `Senses`, so the world's questions keep their one definition. */
export class Conditions implements Senses<Formula> {
  readonly formulas: Formulas;
  readonly totals: Total[] = [];
  /** For each flag that stands in for a comparison, the states in which the comparison cannot be worked out. */
  readonly guesses = new Map<number, Formula>();
  private readonly compiled = new Map<Expression | string | Test, Formula>();
  private readonly chains = new Map<Test, Map<string, Formula>>();
  private readonly holders = new Map<string, string[]>();
  private readonly surroundings = new Map<string, Set<string>>();

  constructor(
    readonly atlas: Atlas,
    private readonly variables: Variables,
    private readonly expand: (expression: Expression) => Expression,
    private readonly budget: Budget,
  ) {
    this.formulas = new Formulas((index) => this.variable(index).domain);
  }

  formula(expression: Expression): Formula {
    const { formulas } = this;
    this.budget.spend(2);
    switch (expression.op) {
      case "value":
        return this.truth(expression.value === true);
      case "fact":
        return this.equals(expression.fact, true);
      case "not":
        return formulas.not(this.formula(expression.of));
      case "ask": {
        const { question, about } = expression;
        return entry(this.compiled, `${question} ${about}`, () => answer<Formula>(this, question as Query, about));
      }
      case "apply":
        return entry(this.compiled, expression, () => this.comparison(this.expand(expression) as typeof expression));
      default:
        return formulas[expression.op](expression.of.map((part) => this.formula(part)));
    }
  }

  /** When an expression that gives a flag or a word gives this one. */
  gives(expression: Expression, wanted: Value): Formula {
    if (expression.op === "value") return this.truth(expression.value === wanted);
    if (expression.op === "fact") return this.equals(expression.fact, wanted);
    return wanted ? this.formula(expression) : this.not(this.formula(expression));
  }

  /** A number between two sums of counters, split on the values of all but the largest counter. */
  casesOf([least, most = least]: [Expression, Expression?]): SumCase[] {
    const { variables, formulas } = this;
    const read = unique([least, most].flatMap(factsIn)).flatMap((fact) => variables.indexOf(fact) ?? []);
    const [from, ...others] = read.sort((a, b) => this.variable(b).size - this.variable(a).size);
    const choices = others.reduce<number[][]>(
      (lists, index) => {
        this.budget.spend(lists.length * this.variable(index).size * this.variable(from as number).size);
        return lists.flatMap((list) => membersOf(this.variable(index).domain).map((value) => [...list, value]));
      },
      [[]],
    );
    return choices.map((chosen) => ({
      when: formulas.and(others.map((index, at) => formulas.in(index, only(chosen[at] as number)))),
      from,
      spanAt(value, last = value) {
        const spanOf = (leaf: Expression): Span => {
          const { fact } = leaf as { fact: string };
          const index = variables.indexOf(fact);
          const fixed = index === undefined ? Number(variables.startOf(fact)) : chosen[others.indexOf(index)];
          const top = fixed ?? last;
          const isCeiling = index !== undefined && top === (variables.all[index] as Variable).size - 1;
          return [fixed ?? value, (isCeiling && variables.beyond.get(index)) || top];
        };
        const low = spanOfExpression(least, spanOf);
        return most === least ? low : [low[0], spanOfExpression(most, spanOf)[1]];
      },
    }));
  }

  truth(isTrue: boolean): Formula {
    return isTrue ? TRUE : FALSE;
  }

  not(formula: Formula): Formula {
    return this.formulas.not(formula);
  }

  and(first: Formula, second: () => Formula): Formula {
    return first === FALSE ? first : this.formulas.and([first, second()]);
  }

  or(first: Formula, second: () => Formula): Formula {
    return first === TRUE ? first : this.formulas.or([first, second()]);
  }

  is(thing: string, trait: Trait): Formula {
    return this.equals(traitFact(thing, trait), true);
  }

  isIn(thing: string, place: string): Formula {
    const { formulas, variables, atlas } = this;
    const { rooms, start } = atlas.thing(thing);
    const index = variables.indexOf(placeFact(thing));
    const isSeveral = rooms.length > 0 ? this.equals(placeFact(thing), SEVERAL) : FALSE;
    if (place !== HERE)
      return formulas.or([this.equals(placeFact(thing), place), rooms.includes(place) ? isSeveral : FALSE]);
    const inOneOf = (ids: string[]): Formula => formulas.in(ROOM, valuesOf(ids.map((id) => variables.placeNumber(id))));
    return formulas.or([
      index === undefined ? inOneOf([start]) : formulas.here(index),
      formulas.and([isSeveral, inOneOf(rooms)]),
    ]);
  }

  areTogether(thing: string, other: string): Formula {
    const places = [HERE, PLAYER, ...this.holdersOf(thing)];
    return this.formulas.or(places.map((place) => this.and(this.isIn(thing, place), () => this.isIn(other, place))));
  }

  isInside(thing: string, place: string, test: Test, depth = this.depthOf(thing)): Formula {
    const { formulas } = this;
    return entry(
      entry(this.chains, test, () => new Map()),
      `${thing} ${place} ${depth}`,
      () => {
        const holders = this.holdersOf(thing).filter((holder) => depth > 0 || !this.isInRing(holder));
        this.budget.spend(10 + 10 * holders.length);
        const through = holders.map((holder) =>
          this.and(formulas.and([this.isIn(thing, holder), test(this, holder)]), () =>
            this.isInside(holder, place, test, Math.min(depth - Number(this.isInRing(holder)), this.depthOf(holder))),
          ),
        );
        return formulas.or([this.isIn(thing, place), ...through]);
      },
    );
  }

  someNear(test: Test): Formula {
    return entry(this.compiled, test, () =>
      this.formulas.or([...this.atlas.things.keys()].map((thing) => test(this, thing))),
    );
  }

  holdsAtLeast(count: number, place: string, test: Test): Formula {
    const things = [...this.atlas.things.keys()];
    const parts = () => things.map((thing) => this.and(this.isIn(thing, place), () => test(this, thing)));
    return this.formulas.in(this.total(`(things in ${place})`, parts), range(count, things.length));
  }

  /** The expression with a total in place of each count. The totals must all be asked for before any program is compiled. */
  withTotals(expression: Expression): Expression {
    if (expression.op === "apply")
      return operation(this.withTotals(expression.left), expression.operator, this.withTotals(expression.right));
    if (!isCount(expression)) return expression;
    const name = `(count ${expression.about})`;
    this.total(name, () => this.partsOf(expression));
    return factCalled(name);
  }

  /** Adds a total of the copies that are nowhere, for each set of identical things that can be used up. */
  countSpentCopies(): void {
    for (const [first, rest] of this.atlas.copies) {
      const parts = [first, ...rest].map((copy) => this.isIn(copy, NOWHERE));
      if (parts.filter((part) => part !== FALSE && part !== TRUE).length > 2)
        this.total(`(${first} gone)`, () => parts, true);
    }
  }

  /** Counting in a formula would read every thing, so a count is kept in a variable of its own. */
  private total(fact: string, partsOf: () => Formula[], isAuxiliary = false): number {
    const { variables } = this;
    if (variables.indexOf(fact) === undefined) {
      const parts = partsOf().filter((part) => part !== FALSE);
      const start = [...variables.starts];
      const variable = variables.addCounter(fact, parts.filter((part) => holds(part, start)).length, parts.length);
      this.totals.push({ variable, parts, isAuxiliary });
    }
    return variables.indexOf(fact) as number;
  }

  private partsOf({ about: [place = "", ...things] }: Count): Formula[] {
    return things.map((thing) => this.isIn(thing, place));
  }

  isDark(): Formula {
    const { formulas, variables } = this;
    return entry(this.compiled, "dark", () => {
      const rooms = this.atlas.world.rooms.filter(({ dark }) => dark);
      const byCondition = grouped(rooms, ({ dark }) => this.formula(dark as Expression));
      return formulas.or(
        [...byCondition].map(([dark, alike]) =>
          formulas.and([formulas.in(ROOM, valuesOf(alike.map(({ id }) => variables.placeNumber(id)))), dark]),
        ),
      );
    });
  }

  private variable(index: number): Variable {
    return this.variables.all[index] as Variable;
  }

  equals(fact: string, value: Value): Formula {
    const { variables } = this;
    const index = variables.indexOf(fact);
    if (index === undefined) return this.truth(variables.startOf(fact) === value);
    const { kind, names } = this.variable(index);
    return this.formulas.in(
      index,
      only(kind === "place" ? variables.placeNumber(value as string) : names.indexOf(value)),
    );
  }

  private comparison(expression: Expression & { op: "apply" }): Formula {
    const { formulas, variables } = this;
    const { left, right, operator } = expression;
    const typical = (side: Expression): Value => {
      if (side.op === "value" || side.op === "fact")
        return side.op === "value" ? side.value : variables.startOf(side.fact);
      return isCount(side) || (side.op === "apply" && !/[=<>]/.test(side.operator)) ? 0 : false;
    };
    if (typeof typical(left) === "number")
      return (
        spelledOut(formulas, expression, (count) => this.partsOf(count)) ?? this.numeric(this.withTotals(expression))
      );
    const namesOf = (side: Expression): Value[] => {
      const index = side.op === "fact" ? variables.indexOf(side.fact) : undefined;
      if (index !== undefined) return this.variable(index).names;
      return typeof typical(side) === "boolean" ? [false, true] : [typical(side)];
    };
    const values = namesOf(left.op === "value" ? left : right);
    const same = formulas.or(values.map((value) => formulas.and([this.gives(left, value), this.gives(right, value)])));
    return operator === "==" ? same : formulas.not(same);
  }

  private numeric(expression: Expression): Formula {
    const { formulas, variables } = this;
    return entry(this.compiled, JSON.stringify(expression), () => {
      const cases = this.casesOf([expression]);
      const where = (test: (span: Span) => boolean): Formula =>
        formulas.or(
          cases.map(({ when, from, spanAt }) => {
            if (from === undefined) return this.truth(test(spanAt(0)));
            this.budget.spend(this.variable(from).size);
            return formulas.and([when, formulas.in(from, valuesBySpan(spanAt, test, 0, this.variable(from).size - 1))]);
          }),
        );
      const sure = where(([least]) => least === 1);
      const isCapped = factsIn(expression).some((fact) => variables.beyond.has(variables.indexOf(fact) ?? -1));
      const unknown = isCapped ? where(([least, most]) => least !== most) : FALSE;
      if (unknown === FALSE) return sure;
      const guess = variables.addCounter(`(guess ${this.guesses.size})`, 0, 1);
      this.guesses.set(guess, unknown);
      return formulas.or([sure, formulas.and([unknown, formulas.in(guess, only(1))])]);
    });
  }

  private holdersOf(thing: string): string[] {
    return entry(this.holders, thing, () => {
      const index = this.variables.indexOf(placeFact(thing));
      if (index === undefined) return [this.atlas.thing(thing).start].filter((place) => this.atlas.things.has(place));
      const { domain, names } = this.variable(index);
      const notRooms = membersOf(intersection(domain, range(this.atlas.roomIds.length, names.length)));
      return notRooms.map((value) => names[value] as string).filter((place) => this.atlas.things.has(place));
    });
  }

  /** The things that can be around this one, however far out. */
  private around(thing: string): Set<string> {
    return entry(this.surroundings, thing, () => {
      const around = new Set(this.holdersOf(thing));
      for (const inner of around) for (const holder of this.holdersOf(inner)) around.add(holder);
      this.budget.spend(around.size ** 2);
      if (around.size > DEEPEST) throw new Exhausted("memory");
      return around;
    });
  }

  /** Whether a thing can hold something that at other times can hold it. */
  private isInRing(thing: string): boolean {
    return this.around(thing).has(thing);
  }

  /** How many such things can be around this one at once. Nothing is ever inside itself, so each counts once. */
  private depthOf(thing: string): number {
    return [...this.around(thing)].filter((holder) => holder !== thing && this.isInRing(holder)).length;
  }
}
