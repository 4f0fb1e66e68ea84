import { grouped } from "../../core/collections.ts";
import { Encoding } from "../checker/encoding.ts";
import { type Literal, negated } from "../checker/solver.ts";
import { Transition } from "../checker/transition.ts";
import type { Cube } from "../model/cube.ts";
import type { State } from "../model/formula.ts";
import { pauseIn } from "../model/model.ts";
import { membersOf, NONE, union, type Values, valuesOf } from "../model/values.ts";
import { KINSHIP, kinshipIn } from "../search/kinship.ts";
import type { Oracle } from "../search/oracle.ts";
import { firstIn } from "../search/sample-index.ts";
import { Samples } from "../search/samples.ts";

const WALK = 200;

/** Some values of a variable that are treated as one. */
interface Fact {
  variable: number;
  values: Values;
  /** The later facts that it has never been seen with. If that includes itself, it has never been seen. */
  rivals: Set<Fact>;
  /** While this is assumed, the solver keeps it from them. */
  isApart?: Literal;
}

const cubesOf = ({ variable, values, rivals }: Fact): Cube[] =>
  [...grouped(rivals, (rival) => rival.variable)].map(([other, facts]): Cube => {
    const theirs = facts.map((fact) => fact.values).reduce(union, NONE);
    return other === variable
      ? [[variable, values]]
      : [
          [variable, values],
          [other, theirs],
        ];
  });

/**
 * Finds the pairs of related facts that induction can show are never true together. It begins with all the pairs that no sample has,
 * and gives up those that a step can make true, until none is left to give up. This is the Houdini algorithm.
 */
export class Mutexes {
  private readonly facts: Fact[];
  /** For each variable, the fact of each value. */
  private readonly factOf: Fact[][];
  private readonly encoding: Encoding;
  private readonly transition: Transition;

  constructor(
    private readonly oracle: Oracle,
    samples: Samples,
  ) {
    const { model, relaxation, budget } = oracle;
    this.factOf = model.variables.map(() => []);
    this.facts = model.variables.flatMap(({ domain }, variable) =>
      [...grouped(membersOf(domain), (value) => relaxation.graph.features[variable]?.[value]).values()].map(
        (members) => {
          const fact = { variable, values: valuesOf(members), rivals: new Set<Fact>() };
          for (const value of members) (this.factOf[variable] as Fact[])[value] = fact;
          return fact;
        },
      ),
    );
    // Where things lie is too varied for its pairs to be worth what they cost.
    const isPlain = (variable: number): boolean => model.variables[variable]?.kind !== "place";
    const isWorthTrying = (a: number, b: number): boolean =>
      a !== b && isPlain(a) && isPlain(b) && kinshipIn(model)(a, b) === KINSHIP.set;
    const columns = this.facts.map(({ variable, values }) => samples.index.columnOf([variable, values]));
    for (const [at, fact] of this.facts.entries()) {
      budget.spend(4 * this.facts.length);
      const isRival = (other: Fact, index: number): boolean =>
        index >= at &&
        ((index === at && isPlain(fact.variable)) || isWorthTrying(fact.variable, other.variable)) &&
        firstIn([columns[at], columns[index]] as typeof columns, samples.states.length) < 0;
      fact.rivals = new Set(this.facts.filter(isRival));
    }
    this.encoding = new Encoding(model, budget);
    this.transition = new Transition(this.encoding);
  }

  find(): Cube[] {
    for (let isSettled = false; !isSettled; ) {
      isSettled = true;
      for (const fact of this.facts)
        for (let next = this.breach(fact); next; next = this.breach(fact)) isSettled = this.giveUp(next);
    }
    return this.facts.flatMap((fact) =>
      fact.rivals.has(fact) ? [[[fact.variable, fact.values]] as Cube] : cubesOf(fact),
    );
  }

  /** The states that a step can lead to from one that breaks no mutex, if one of them has this fact with a rival. */
  private breach(fact: Fact): State[] | undefined {
    const { encoding, transition, oracle } = this;
    if (fact.rivals.size === 0) return undefined;
    const after = ({ variable, values }: Fact): Literal => transition.after.has(variable, values);
    const isBroken = encoding.solver.fresh();
    encoding.solver.add([negated(isBroken), ...[...fact.rivals].map(after)]);
    const goesOn = transition.goesOn();
    const assumed = this.facts.flatMap((each) => (each.rivals.size > 0 ? [this.apart(each)] : []));
    const isFound = encoding.solver.solve([...assumed, ...goesOn, after(fact), isBroken]);
    const [state, move] = isFound ? [encoding.solution(oracle.model.start), transition.move()] : [];
    const rivals = isFound ? [...fact.rivals].filter((rival) => encoding.solver.holds(after(rival))) : [];
    encoding.solver.add([negated(isBroken)]);
    if (state === undefined || move === undefined) return undefined;
    for (const rival of rivals) this.reconcile(fact, rival);
    // Whatever follows from that state must be allowed too, and is far cheaper to find by playing.
    const onward = new Samples(oracle.machine, state);
    const next = onward.step(0, { move: move < 0 ? pauseIn(oracle.model) : move, picks: [] });
    onward.walk(Math.max(0, next), WALK);
    return onward.states;
  }

  private giveUp(states: State[]): false {
    for (const [at, state] of states.entries()) {
      const held = [...state].map((value, variable) => this.factOf[variable]?.[value] as Fact);
      const fresh = held.filter(({ variable }) => state[variable] !== states[at - 1]?.[variable]);
      this.oracle.budget.spend(held.length * fresh.length);
      for (const fact of fresh)
        for (const other of held) {
          this.reconcile(fact, other);
          this.reconcile(other, fact);
        }
    }
    return false;
  }

  private reconcile(fact: Fact, rival: Fact): void {
    if (!fact.rivals.delete(rival) || fact.isApart === undefined) return;
    this.encoding.solver.add([negated(fact.isApart)]);
    fact.isApart = undefined;
  }

  private apart(fact: Fact): Literal {
    if (fact.isApart === undefined) {
      fact.isApart = this.encoding.solver.fresh();
      for (const { variable, values } of fact.rivals.has(fact) ? [fact] : fact.rivals)
        this.encoding.exclude(
          [
            [fact.variable, fact.values],
            [variable, values],
          ],
          negated(fact.isApart),
        );
    }
    return fact.isApart;
  }
}
