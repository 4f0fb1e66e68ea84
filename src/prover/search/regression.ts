import { best, derived, sum } from "../../core/collections.ts";
import type { Cube } from "../model/cube.ts";
import { type Formula, holds, Op, ROOM, type State, supportOf, TRUE } from "../model/formula.ts";
import type { Executed, Machine, Step } from "../model/machine.ts";
import type { Move } from "../model/model.ts";
import { imageOf, Kind, Outcome, type Program, preimageOf, type Statement, writtenIn } from "../model/program.ts";
import { difference, includes, intersection, isSubset, only, overlaps, type Values } from "../model/values.ts";

/** Runs some steps, and gives all that was run, the last state and how it ended. */
export function traced(machine: Machine, from: State, steps: Step[]): [Executed[], State, Outcome] {
  const { moves, endOfTurn } = machine.model;
  const [state, trace] = [from.slice(), [] as Executed[]];
  for (const step of steps) {
    const flat = machine.trace(state, step, true);
    const next = flat.values();
    /** Says whether the program ran to its end. */
    const nest = (program: Program, into: Executed[]): boolean =>
      program.every(() => {
        const executed = next.next().value as Executed;
        into.push(executed);
        return executed.chosen ? nest(executed.chosen, executed.inner) : executed.statement.kind !== Kind.Exit;
      });
    nest((moves[step.move] as Move).program, trace);
    if (flat.some(({ statement }) => statement === endOfTurn[0])) nest(endOfTurn, trace);
  }
  return [trace, state, machine.outcome];
}

type Effect = [statement: Statement, pick?: number];

/** Each statement that does something, with the option that has to be picked for it to run, if there is one. */
const effectsIn: (program: Program) => Effect[] = derived((program: Program): Effect[] =>
  program.flatMap((each): Effect[] => {
    if (each.kind === Kind.If) return [...effectsIn(each.yes), ...effectsIn(each.no)];
    if (each.kind !== Kind.Luck) return each.kind === Kind.Mark ? [] : [[each]];
    const isUsual = (at: number): boolean => at === 0 || each.yes[0]?.when !== TRUE;
    return each.yes.flatMap(({ yes, value }, at) =>
      effectsIn(yes).map(([effect, pick]): Effect => [effect, isUsual(at) ? pick : value]),
    );
  }),
);

const alone = derived((statement: Statement): Program => [statement]);

/**
 * Works back through a run, to a cube of states around its first from which the same steps do as well. It holds only to the
 * tests that matter, so a rule that could not get in the way is ignored.
 */
export class Regression {
  protected box = new Map<number, Values>();
  private mode: "must" | "may" = "must";
  private picks = new Set<number>();

  constructor(
    protected readonly machine: Machine,
    /** What it costs to hold each variable to some values, where there is a choice. */
    private readonly costs: number[] = [],
  ) {}

  /** The states from which the steps may end in a cube, or with none, may end the game as they do. */
  towards(from: State, steps: Step[], cube: Cube = []): Cube {
    this.begin("may", steps, cube);
    this.back(traced(this.machine, from, steps)[0]);
    return this.cube();
  }

  protected begin(mode: "must" | "may", steps: Step[], cube: Cube): void {
    [this.box, this.mode] = [new Map(cube), mode];
    this.picks = new Set(steps.flatMap(({ picks }) => picks));
  }

  protected cube(): Cube {
    return [...this.box].filter(([variable, values]) => !isSubset(this.domainOf(variable), values));
  }

  private domainOf(variable: number): Values {
    return this.machine.model.variables[variable]?.domain as Values;
  }

  protected require(variable: number, values: Values): void {
    this.box.set(variable, intersection(this.box.get(variable) ?? this.domainOf(variable), values));
  }

  /** Says whether the run must go this way, and not merely may. */
  protected back(trace: Executed[]): boolean {
    let isNeeded = false;
    for (let at = trace.length - 1; at >= 0; at--) {
      const executed = trace[at] as Executed;
      const { kind } = executed.statement;
      if (kind === Kind.If || kind === Kind.Luck) isNeeded = this.backThroughChoice(executed) || isNeeded;
      else if (kind === Kind.Set) isNeeded = this.backThroughSet(executed) || isNeeded;
      else isNeeded ||= kind === Kind.Exit;
    }
    return isNeeded;
  }

  private backThroughChoice({ statement, before, chosen, inner }: Executed): boolean {
    const { kind, yes, no } = statement;
    const others = kind === Kind.Luck ? yes.map((option) => option.yes) : [yes, no];
    const risky = others.find((other) => other !== chosen && this.isRisky(other));
    const guards = risky && kind === Kind.If ? this.guardsIn(risky, before, []) : undefined;
    const isNeeded = this.back(inner);
    const costOf = (tests: Formula[]): number =>
      sum(tests.map((test) => this.costOf(test, holds(test, before), before)));
    if (guards && !isNeeded && costOf(guards) < costOf([statement.when])) {
      for (const guard of guards) this.justify(guard, holds(guard, before), before);
      return false;
    }
    // Which option a chance takes depends on which are open.
    const tests = kind === Kind.Luck ? yes : [statement];
    if (isNeeded || risky) for (const { when } of tests) this.justify(when, holds(when, before), before);
    return isNeeded;
  }

  private isRisky(program: Program): boolean {
    return effectsIn(program).some(
      ([each, pick]) => (pick === undefined || this.picks.has(pick)) && this.mayHarm(each),
    );
  }

  /** The tests inside a branch that would keep it harmless if it ran from a state, as when a follower is not following. */
  private guardsIn(program: Program, state: State, written: number[]): Formula[] | undefined {
    const guards: Formula[] = [];
    for (const statement of program) {
      const { kind, when, yes, no } = statement;
      if (this.isRisky(alone(statement))) {
        const isKnown = kind === Kind.If && !written.some((variable) => supportOf(when).has(variable));
        const inner = isKnown && this.guardsIn(holds(when, state) ? yes : no, state, written);
        if (!inner) return undefined;
        guards.push(when, ...inner);
      }
      written.push(...writtenIn(alone(statement)));
    }
    return guards;
  }

  protected mayHarm({ kind, variable, from, value, table }: Statement): boolean {
    if (kind === Kind.Unsure) return this.mode === "must";
    if (kind === Kind.Exit) return this.mode === "may" || value !== Outcome.Won;
    const wanted = this.box.get(variable);
    if (wanted === undefined) return false;
    return table ? from !== variable || !isSubset(imageOf(table, wanted), wanted) : !includes(wanted, value);
  }

  protected backThroughSet({ statement: { variable, from, table } }: Executed): boolean {
    const wanted = this.box.get(variable);
    this.box.delete(variable);
    if (wanted && table) this.require(from, preimageOf(table, wanted, this.mode));
    return wanted !== undefined;
  }

  private justify(formula: Formula, truth: boolean, state: State): void {
    const { op, variable, values, parts } = formula;
    if (op === Op.In) this.require(variable, truth ? values : difference(this.domainOf(variable), values));
    else if (op === Op.Here) {
      const room = only(state[ROOM] as number);
      this.require(ROOM, room);
      this.require(variable, truth ? room : difference(this.domainOf(variable), room));
    } else if (op === Op.Not) this.justify(parts[0] as Formula, !truth, state);
    else if (op !== Op.Constant)
      for (const part of this.deciding(formula, truth, state)) this.justify(part, truth, state);
  }

  /** The parts of an `and` or an `or` that make it come out as it does: all of them, or else the cheapest. */
  private deciding({ op, parts }: Formula, truth: boolean, state: State): Formula[] {
    if ((op === Op.And) === truth) return parts;
    const enough = parts.filter((part) => holds(part, state) === truth);
    return enough.length === 1 ? enough : [best(enough, (part) => -this.costOf(part, truth, state)) as Formula];
  }

  private costOf(formula: Formula, truth: boolean, state: State): number {
    const { op, variable, values, parts } = formula;
    this.machine.budget.spend(2);
    if (op === Op.Not) return this.costOf(parts[0] as Formula, !truth, state);
    if (variable < 0) {
      const costs = parts.filter((part) => holds(part, state) === truth).map((part) => this.costOf(part, truth, state));
      return costs.reduce((a, b) => ((op === Op.And) === truth ? a + b : Math.min(a, b)));
    }
    const held = this.box.get(variable);
    const isImplied = held !== undefined && (truth ? isSubset(held, values) : !overlaps(held, values));
    // A thing that must be in hand is not lying here, wherever that is.
    if (op === Op.Here) return truth ? 3 : Number(!isImplied);
    return isImplied ? 0 : (this.costs[variable] ?? 2);
  }
}
