import { entry } from "../../core/collections.ts";
import type { Value } from "../../core/expression.ts";
import { ROOM } from "../../rules/world/facts.ts";
import { FALSE, type Formula, TRUE } from "../logic/formula.ts";
import { Logic } from "../logic/logic.ts";
import type { Census } from "./census.ts";

/** The variable for the player's room. */
export const WHERE = 0;
/** The variable that counts through the end-of-turn rules. It is 0 whenever the player is to move. */
export const STAGE = 1;

export interface Variable {
  index: number;
  fact: string;
  /** The starting value is number 0. */
  values: Value[];
  numbers: Map<Value, number>;
}

/** Numbers the facts of a game, and their values, as they are first mentioned. */
export class Variables {
  readonly logic = new Logic();
  readonly all: Variable[] = [];
  private readonly byFact = new Map<string, Variable>();

  constructor(
    private readonly census: Census,
    stages: number,
  ) {
    this.of(ROOM);
    this.add(
      "",
      Array.from({ length: stages + 1 }, (_, stage) => stage),
    );
  }

  /** A fact that can never change has one value, and no number. */
  of(fact: string): Variable {
    return entry(this.byFact, fact, () => this.add(fact, this.census.rangeOf(fact)));
  }

  is(fact: string, value: Value): Formula {
    const { index, numbers } = this.of(fact);
    const number = numbers.get(value);
    return number === undefined ? FALSE : index < 0 ? TRUE : this.logic.equals(index, number);
  }

  /** A fact and its value as numbers, unless it can never change. */
  numbered(fact: string, value: Value): [variable: number, value: number][] {
    const { index, numbers } = this.of(fact);
    const number = numbers.get(value);
    if (number === undefined) throw new Error(`The prover did not foresee that "${fact}" could be "${value}".`);
    return index < 0 ? [] : [[index, number]];
  }

  private add(fact: string, values: Value[]): Variable {
    const isNumbered = values.length > 1 || this.all.length <= STAGE;
    const variable = {
      index: isNumbered ? this.all.length : -1,
      fact,
      values,
      numbers: new Map(values.map((value, i) => [value, i])),
    };
    if (isNumbered) {
      this.all.push(variable);
      this.logic.sizes.push(values.length);
    }
    return variable;
  }
}
