import { derived, replaced } from "../../core/collections.ts";
import type { Budget } from "../budget.ts";
import type { Cube } from "../model/cube.ts";
import { type Formula, Op, ROOM, TRUE, testsIn } from "../model/formula.ts";
import type { Step } from "../model/machine.ts";
import type { Model, Move } from "../model/model.ts";
import type { Table } from "../model/program.ts";
import { imageOf, Kind, Outcome, type Program, type Statement } from "../model/program.ts";
import type { Ranking } from "../model/ranking.ts";
import {
  intersection,
  isSubset,
  membersOf,
  only,
  overlaps,
  range,
  soleMember,
  union,
  type Values,
} from "../model/values.ts";

/** How a variable's rank compares with what it was at first, in every state of a box. */
enum Trend {
  Unknown,
  NoLower,
  Higher,
}

/** Many states at once: each variable has any of its values. */
interface Box {
  values: Values[];
  trends: Trend[];
}

/** Undefined if the formula holds in some states of the box and not in others, or if that is not plain. */
export function truthIn(formula: Formula, box: Values[]): boolean | undefined {
  const { op, variable, values, parts } = formula;
  if (op === Op.Constant) return formula === TRUE;
  if (op === Op.In || op === Op.Here) {
    const [own, wanted] = [box[variable] as Values, op === Op.In ? values : (box[ROOM] as Values)];
    if (!overlaps(own, wanted)) return false;
    return (isSubset(own, wanted) && (op === Op.In || soleMember(wanted) !== undefined)) || undefined;
  }
  let isKnown = true;
  for (const part of parts) {
    const truth = truthIn(part, box);
    if (truth === undefined) isKnown = false;
    else if (op === Op.Not || truth === (op === Op.Or)) return op === Op.Not ? !truth : truth;
  }
  return isKnown ? op === Op.And : undefined;
}

/** A box that holds all the states of another in which a formula does. */
function narrowed({ values, trends }: Box, formula: Formula): Box {
  const kept = values.slice();
  for (const { variable, values: wanted } of testsIn(formula))
    kept[variable] = intersection(kept[variable] as Values, wanted);
  return { values: kept, trends };
}

function joined(a: Box | undefined, b: Box | undefined): Box | undefined {
  if (a === undefined || b === undefined || a === b) return a ?? b;
  return {
    values: a.values.map((values, variable) => union(values, b.values[variable] as Values)),
    trends: a.trends.map((trend, variable) => Math.min(trend, b.trends[variable] as Trend)),
  };
}

const spans = derived((ranks: Int32Array) =>
  derived((values: Values): [number, number] => {
    const all = membersOf(values).map((value) => ranks[value] as number);
    return [all.reduce((a, b) => Math.min(a, b), Infinity), all.reduce((a, b) => Math.max(a, b), -1)];
  }),
);

function trendBetween(ranks: Int32Array, before: Values, after: Values): Trend {
  const rise = spans(ranks)(after)[0] - spans(ranks)(before)[1];
  return rise < 0 ? Trend.Unknown : 1 + Math.sign(rise);
}

/** The least that a table does for the rank of any of some values. */
const trendOf = derived((ranks: Int32Array) =>
  derived(({ least, most }: Table) => {
    const trends = least.map((value, given) => trendBetween(ranks, only(given), range(value, most[given] as number)));
    return (values: Values): Trend =>
      membersOf(values).reduce((all, given) => Math.min(all, trends[given] as Trend), Trend.Higher);
  }),
);

/** Runs moves on a box of states. Whatever happens in any of them happens in the box. */
class BoxRun {
  /** The ways in which some state has left the run, and whether one has passed something unsure. */
  readonly outcomes = new Set<Outcome>();
  isUnsure = false;
  private stopped: Box | undefined;
  private picks: readonly number[] = [];

  constructor(
    private readonly model: Model,
    private readonly ranks: Int32Array[],
    private readonly budget: Budget,
  ) {}

  /** The states in which the game goes on after a move. */
  move(box: Box, move: number, picks: readonly number[]): Box | undefined {
    const { program, endsTurn } = this.model.moves[move] as Move;
    this.picks = picks;
    const part = (statements: Program, from: Box | undefined): Box | undefined => {
      this.stopped = undefined;
      return joined(this.run(statements, from), this.stopped);
    };
    return part(endsTurn ? this.model.endOfTurn : [], part(program, box));
  }

  private run(program: Program, from: Box | undefined): Box | undefined {
    let box = from;
    for (const statement of program) box = box && this.one(statement, box);
    return box;
  }

  private one(statement: Statement, box: Box): Box | undefined {
    const { kind, when, yes, no, value } = statement;
    this.budget.spend(8);
    if (kind === Kind.Set) return this.set(statement, box);
    if (kind === Kind.Luck) return this.luck(statement, box);
    if (kind === Kind.If) {
      const truth = truthIn(when, box.values);
      return truth === undefined ? this.any([yes, no], box, narrowed(box, when)) : this.run(truth ? yes : no, box);
    }
    this.isUnsure ||= kind === Kind.Unsure;
    if (kind !== Kind.Exit) return box;
    if (value === Outcome.Stopped) this.stopped = joined(this.stopped, box);
    else this.outcomes.add(value);
    return undefined;
  }

  /** Any of the programs may be the one that runs. The first does so only in the states of `first`. */
  private any(programs: Program[], box: Box, first = box): Box | undefined {
    return programs.map((program, at) => this.run(program, at === 0 ? first : box)).reduce(joined);
  }

  /** The option that is taken is the first that is open, of those that are picked and then of all. */
  private luck({ yes: options }: Statement, box: Box): Box | undefined {
    const possible: Program[] = [];
    for (const { when, yes } of [...options.filter(({ value }) => this.picks.includes(value)), ...options]) {
      const truth = truthIn(when, box.values);
      if (truth !== false) possible.push(yes);
      if (truth) return this.any(possible, box);
    }
    return this.any([...possible, []], box);
  }

  private set({ variable, from, table, value }: Statement, { values, trends }: Box): Box {
    const [old, ranks] = [values[variable] as Values, this.ranks[variable]];
    const now = table ? imageOf(table, values[from] as Values) : only(value);
    if (ranks === undefined) return { values: replaced(values, variable, now), trends };
    const step = table && from === variable ? trendOf(ranks)(table)(old) : trendBetween(ranks, old, now);
    const trend = step && trends[variable] && Math.max(step, trends[variable]);
    return { values: replaced(values, variable, now), trends: replaced(trends, variable, trend as Trend) };
  }
}

function boxOf({ variables }: Model, cube: Cube): Box {
  const values = variables.map(({ domain }) => domain);
  for (const [variable, wanted] of cube) values[variable] = wanted;
  return { values, trends: values.map(() => Trend.NoLower) };
}

/** Whether, from every state of a cube, the steps surely win or end higher in the ranking. */
export function isGoodPlan(model: Model, ranking: Ranking, cube: Cube, steps: Step[], budget: Budget): boolean {
  const run = new BoxRun(model, ranking.ranks, budget);
  const first = boxOf(model, cube);
  const last = steps.reduce<Box | undefined>((box, { move, picks }) => box && run.move(box, move, picks), first);
  if (run.isUnsure || run.outcomes.has(Outcome.Refused) || run.outcomes.has(Outcome.Lost)) return false;
  if (last === undefined) return true;
  for (const variable of ranking.order) {
    const overall = trendBetween(
      ranking.ranks[variable] as Int32Array,
      first.values[variable] as Values,
      last.values[variable] as Values,
    );
    const trend = Math.max(overall, last.trends[variable] as Trend);
    if (trend !== Trend.NoLower) return trend === Trend.Higher;
  }
  return false;
}
