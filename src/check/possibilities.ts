import { entry } from "../core/collections.ts";
import type { Expression } from "../core/expression.ts";
import { type Budget, MILLION } from "../prover/budget.ts";
import { truthIn } from "../prover/checker/boxes.ts";
import { Exhaustion } from "../prover/checker/exhaustion.ts";
import type { WholeModel } from "../prover/model/build.ts";
import { type Formula, holds, ROOM, type State, supportOf } from "../prover/model/formula.ts";
import { Machine, type Step } from "../prover/model/machine.ts";
import { Kind, Outcome } from "../prover/model/program.ts";
import { includes, intersection, membersOf, only, type Values } from "../prover/model/values.ts";
import { reachableFrom } from "../prover/search/reachable.ts";
import { Relaxation } from "../prover/search/relaxation.ts";
import { WIN } from "../prover/search/relaxed-graph.ts";
import { Samples } from "../prover/search/samples.ts";

const STEPS_FOR_COUNTING = MILLION / 2;
const WALKS = 30;

/** What may happen in a game. It errs only towards too much, and in a game that is small enough to count, not at all. */
export class Possibilities {
  private readonly machine: Machine;
  private readonly relaxation: Relaxation;
  private readonly box: Values[];
  private readonly states: State[] | undefined;
  private readonly fired: Set<number>;
  private entered: Set<number> | undefined;
  private readonly known = new Map<Formula, boolean>();

  /** The model must be thorough. It is counted only if it `mayBeSmall`. */
  constructor(
    private readonly model: WholeModel,
    budget: Budget,
    mayBeSmall: boolean,
  ) {
    this.machine = new Machine(model, budget);
    this.relaxation = new Relaxation(model, budget);
    const reachable = new Map(reachableFrom(this.relaxation, model.start));
    this.box = [...model.start.keys()].map(
      (variable) => reachable.get(variable) ?? (model.variables[variable]?.domain as Values),
    );
    this.fired = this.rulesReached();
    const counted = budget.within(mayBeSmall ? STEPS_FOR_COUNTING : 0, () => {
      const { states } = new Exhaustion(this.machine, model.start);
      return Array.from({ length: states.size }, (_, number) => states.at(number));
    });
    const fired = counted && budget.within(8 * STEPS_FOR_COUNTING, () => this.rulesFiredIn(counted));
    [this.states, this.fired] = [counted, fired ?? this.fired];
  }

  can(condition: Expression): boolean {
    const { box, states } = this;
    const formula = this.model.formulaOf(condition);
    if (
      [...supportOf(formula)].some(
        (variable) => variable >= box.length || this.model.variables[variable]?.fact.startsWith("(guess"),
      )
    )
      return true;
    return entry(this.known, formula, () => {
      this.machine.budget.spend(50);
      if (states) return states.some((state) => holds(formula, state));
      const rooms = intersection(box[ROOM] as Values, this.model.formulas.valuesWhere(formula, true, ROOM));
      return (
        truthIn(formula, box) ?? membersOf(rooms).some((room) => truthIn(formula, box.with(ROOM, only(room))) !== false)
      );
    });
  }

  /** No state follows an ending, so a room may be entered without any state being in it. */
  mayEnter(room: string): boolean {
    const number = this.model.variables[ROOM]?.names.indexOf(room) as number;
    return this.entered ? this.entered.has(number) : includes(this.box[ROOM] as Values, number);
  }

  fires(rule: number): boolean {
    return this.fired.has(rule);
  }

  /** Those of some rules that a wandering player can leave unable ever to fire, while `isPending` still holds for them. */
  forfeited(rules: number[], isPending: (rule: number) => Expression): number[] {
    const { model, relaxation } = this;
    const samples = new Samples(this.machine, model.start);
    const lost = new Set<number>();
    for (const sample of rules.length > 0 ? samples.wander(WALKS) : []) {
      const state = samples.states[sample] as State;
      relaxation.explore(state, -1);
      const isAlive = relaxation.reaches(WIN);
      const open = this.rulesReached();
      for (const rule of rules)
        if (isAlive && !open.has(rule) && holds(model.formulaOf(isPending(rule)), state)) lost.add(rule);
    }
    return rules.filter((rule) => lost.has(rule));
  }

  private rulesReached(): Set<number> {
    const { relaxation } = this;
    return new Set(
      relaxation.graph.passed.flatMap(([node, { kind, value }]) =>
        kind === Kind.Mark && relaxation.reaches(node) ? [value] : [],
      ),
    );
  }

  private rulesFiredIn(states: State[]): Set<number> {
    const { machine, model } = this;
    const [fired, entered] = [new Set<number>(), new Set([model.start[ROOM] as number])];
    const note = (state: State, step: Step): void => {
      for (const { statement } of machine.trace(state, step)) {
        if (statement.kind === Kind.Mark) fired.add(statement.value);
        else if (statement.kind === Kind.Set && statement.variable === ROOM && machine.outcome !== Outcome.Refused)
          entered.add(statement.value);
      }
    };
    for (const state of states)
      for (const move of model.moves.keys()) {
        const steps: Step[] = [];
        machine.outcomes(state, move, "any", (_, __, picks) => steps.push({ move, picks }) < 0);
        for (const step of steps) note(state, step);
      }
    this.entered = entered;
    return fired;
  }
}
