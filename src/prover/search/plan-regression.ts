import { derived, entry } from "../../core/collections.ts";
import type { Cube } from "../model/cube.ts";
import { type State, testsIn } from "../model/formula.ts";
import type { Executed, Step } from "../model/machine.ts";
import { allStatements, type Model } from "../model/model.ts";
import type { Table } from "../model/program.ts";
import { Kind, Outcome, preimageOf, type Statement, statementsIn } from "../model/program.ts";
import { type Ranking, raisedBy } from "../model/ranking.ts";
import { isSubset, type Values, valuesWhere } from "../model/values.ts";

import { Regression, traced } from "./regression.ts";

const flattened = (trace: Executed[]): Executed[] => trace.flatMap((each) => [each, ...flattened(each.inner)]);
/** For each assignment directly under a test of its own variable, the values that it can replace. */
const replacedIn = derived((model: Model) => {
  const replaced = new Map<Statement, Values>();
  for (const { kind, when, yes } of allStatements(model))
    for (const { variable, values } of kind === Kind.If ? testsIn(when) : []) {
      const first = statementsIn(yes).find((each) => each.kind === Kind.Set && each.variable === variable);
      if (first) replaced.set(first, values);
    }
  return replaced;
});
const highestIn = derived((ranks: Int32Array) => ranks.reduce((a, b) => Math.max(a, b)));
const risingIn = derived((_: Int32Array) => derived((_table: Table) => new Map<string, Values>()));
const stretches = derived((_: Int32Array) => new Map<string, Values>());
/** The values whose rank is below this one, or else from it up. */
export const ranked = (ranks: Int32Array, side: "below" | "from", rank: number): Values =>
  entry(stretches(ranks), side + rank, () =>
    valuesWhere(ranks.length, (value) => (ranks[value] as number) < rank === (side === "below")),
  );

/** Regresses a plan that must win or raise a ranking, whatever its vague counters come to. */
export class PlanRegression extends Regression {
  /** The variables that no assignment may lower, with their ranks. */
  private guarded = new Map<number, Int32Array>();
  /** The assignment that raises the ranking. */
  private raising: Executed | undefined;

  /** The states from which the steps must win, or raise the ranking, as they do from this one. */
  ofPlan(from: State, steps: Step[], ranking: Ranking): Cube {
    this.begin("must", steps, []);
    [this.guarded, this.raising] = [new Map(), undefined];
    const [trace, end, outcome] = traced(this.machine, from, steps);
    const pivot = outcome === Outcome.Won ? -1 : raisedBy(ranking, from, end);
    const assignments = flattened(trace).filter(({ statement }) => statement.kind === Kind.Set);
    const atStart: [number, Values][] = [];
    for (const variable of ranking.order.slice(0, ranking.order.indexOf(pivot) + 1)) {
      const ranks = ranking.ranks[variable] as Int32Array;
      const own = assignments.filter(({ statement }) => statement.variable === variable);
      const rises = [...own.map(({ before }) => before), end].map(
        (state) => ranks[state[variable] as number] as number,
      );
      // After a vague assignment, nobody can say which of the next ones is the rise.
      const isVague = own.slice(0, -1).some(({ statement: { table } }) => table?.least !== table?.most);
      if (!isVague && rises.every((rank, at) => at === 0 || rank >= (rises[at - 1] as number))) {
        this.guarded.set(variable, ranks);
        if (variable === pivot) this.raising = own[rises.findIndex((rank) => rank > (rises[0] as number)) - 1];
      } else {
        this.require(variable, ranked(ranks, "from", rises.at(-1) as number));
        atStart.push([variable, ranked(ranks, "below", (rises.at(-1) as number) + Number(variable !== pivot))]);
      }
    }
    this.back(trace);
    for (const [variable, values] of atStart) this.require(variable, values);
    return this.cube();
  }

  protected override mayHarm(statement: Statement): boolean {
    const ranks = this.guarded.get(statement.variable);
    return (
      super.mayHarm(statement) ||
      (ranks !== undefined && (statement.table !== undefined || !this.neverLowers(statement, ranks)))
    );
  }

  /** Whether an assignment of a constant keeps up its variable's rank, in whatever state it runs. */
  private neverLowers(statement: Statement, ranks: Int32Array): boolean {
    const [rank, replaced] = [ranks[statement.value] as number, replacedIn(this.machine.model).get(statement)];
    return (
      rank === highestIn(ranks) || (replaced !== undefined && isSubset(replaced, ranked(ranks, "below", rank + 1)))
    );
  }

  protected override backThroughSet(executed: Executed): boolean {
    const { statement, before } = executed;
    const { variable, from, table, value } = statement;
    const [isNeeded, ranks] = [super.backThroughSet(executed), this.guarded.get(variable)];
    if (ranks === undefined) return isNeeded;

    const margin = Number(executed === this.raising);
    if (!table && margin === 0 && this.neverLowers(statement, ranks)) return isNeeded;
    if (table && from === variable) {
      const rise = (at: Int32Array, given: number): number =>
        (ranks[at[given] as number] as number) - (ranks[given] as number);
      const rising = (): Values =>
        valuesWhere(ranks.length, (given) => Math.min(rise(table.least, given), rise(table.most, given)) >= margin);
      this.require(variable, entry(risingIn(ranks)(table), `${margin}`, rising));
      return true;
    }
    const rank = ranks[table ? (table.least[before[from] as number] as number) : value] as number;
    if (table) this.require(from, preimageOf(table, ranked(ranks, "from", rank), "must"));
    this.require(variable, ranked(ranks, "below", rank + 1 - margin));
    return true;
  }
}
