import { entry, unique } from "../../core/collections.ts";
import { SEAT } from "../../rules/world/facts.ts";
import type { Budget } from "../budget.ts";
import { flowOf, type Point } from "../model/flow.ts";
import { type Formula, Op, ROOM, supportOf, TRUE } from "../model/formula.ts";
import { allStatements, isTotal, type Model, type Variable } from "../model/model.ts";
import { imageOf, isEnding, Kind, Outcome, type Program, type Statement, type Table } from "../model/program.ts";
import {
  difference,
  intersection,
  isSubset,
  membersOf,
  overlaps,
  range,
  soleMember,
  union,
  type Values,
} from "../model/values.ts";

/** Counters with more values than this are followed only by the stretches that their tests tell apart. */
const MOST_VALUES = 32;
const FEW_ROOMS = 6;
const MOST_REGIONS = 3;

/** What a node that is no move's doing has for its move, and what the end of a turn has. */
export const FREE = -2;
export const END_OF_TURN = -1;
/** The nodes that every graph has. */
export const ALWAYS = 0;
const NEVER = 1;
export const WIN = 2;

/** The points at which each variable's tests change their answer. */
function boundariesOf(model: Model): number[][] {
  const found = model.variables.map(({ size }) => new Set([0, size]));
  const seen = new Set<Formula>();
  const read = (formula: Formula): void => {
    if (seen.size === seen.add(formula).size) return;
    if (formula.op === Op.In) for (const flip of formula.values) found[formula.variable]?.add(flip);
    formula.parts.forEach(read);
  };
  for (const { when } of allStatements(model)) read(when);
  return found.map((flips) => [...flips].sort((a, b) => a - b));
}

/**
 * The delete relaxation of a model, as an AND/OR graph: a value once had is never lost. Whatever play can reach, the graph
 * reaches, so it gives both an estimate of the way to a win and a quick proof that there is none.
 */
export class RelaxedGraph {
  readonly inputs: number[][] = [[], [], []];
  readonly isAnd: boolean[] = [true, false, false];
  /** The move that each node is an effect of. */
  readonly moves: number[] = [FREE, FREE, FREE];
  /** For each variable, the node of each value. */
  readonly facts: Int32Array[];
  /** Like `facts`, but a thing that is left lying about is the same in any room that no rule tells apart. */
  readonly features: Int32Array[];
  /** For each variable, the values that each of its nodes stands for. */
  readonly stretches: Map<number, Values>[];
  /** The nodes at which each mark and each ending is passed. */
  readonly passed: [node: number, Statement][] = [];
  /** The room that each effect takes the player to, for those that do. */
  readonly walks = new Map<number, number>();
  /** For each room, the effects that leave a thing there, unless some rule asks whether that thing is in just that room. */
  readonly drops = new Map<number, number[]>();
  private readonly boundaries: number[][];
  private readonly regions = new Map<number, Values[]>();
  private readonly tests = new Map<number | string, number>();

  constructor(
    private readonly model: Model,
    private readonly budget: Budget,
  ) {
    const boundaries = boundariesOf(model);
    this.boundaries = boundaries;
    this.stretches = model.variables.map(() => new Map());
    this.facts = model.variables.map(({ kind, size, domain }, variable) => {
      const nodes = new Int32Array(size).fill(NEVER);
      const cuts =
        kind === "counter" && size > MOST_VALUES ? (boundaries[variable] as number[]) : membersOf(range(0, size));
      for (let at = 1; at < cuts.length; at++) {
        const values = [cuts[at - 1] as number, cuts[at] as number] as const;
        if (!overlaps(values, domain)) continue;
        const node = this.add(false, []);
        nodes.fill(node, ...values);
        this.stretches[variable]?.set(node, values);
      }
      return nodes;
    });
    const rooms = this.variable(ROOM).size;
    this.features = this.facts.map((nodes, variable) => {
      if (
        variable === ROOM ||
        this.variable(variable).kind !== "place" ||
        !isSubset(range(0, rooms - 1), this.variable(variable).domain)
      )
        return nodes;
      const firstLike = (room: number): number => boundaries[variable]?.findLast((cut) => cut <= room) as number;
      return nodes.map((node, value) =>
        value < rooms && value !== model.start[variable] ? -(nodes[firstLike(value)] as number) : node,
      );
    });
    for (const [move, { program }] of model.moves.entries()) this.addProgram(program, move);
    this.addProgram(model.endOfTurn, END_OF_TURN);
  }

  /** The node that is reached when a formula can come out as `truth`, with the player in one of some rooms. */
  test(formula: Formula, truth: boolean, within?: Values): number {
    const { op, parts, variable, values, id } = formula;
    if (op === Op.Constant) return (formula === TRUE) === truth ? ALWAYS : NEVER;
    if (op === Op.Not) return this.test(parts[0] as Formula, !truth, within);
    const rooms = within && supportOf(formula).has(ROOM) ? within : undefined;
    const narrowed = (wanted: Values): Values => (rooms ? intersection(rooms, wanted) : wanted);
    return entry(this.tests, rooms ? `${id} ${truth} ${rooms}` : 2 * id + Number(truth), () => {
      if (op === Op.In)
        return this.anyOf(variable, narrowed(truth ? values : difference(this.variable(variable).domain, values)));
      if (op !== Op.Here)
        return this.gate(
          (op === Op.And) === truth,
          parts.map((part) => this.test(part, truth, rooms)),
        );
      const together = (room: number): number =>
        entry(this.tests, `${variable}@${room}`, () =>
          this.gate(true, [this.fact(variable, room), this.fact(ROOM, room)]),
        );
      if (truth) return this.gate(false, membersOf(narrowed(values)).map(together));
      return rooms && soleMember(rooms) !== undefined
        ? this.anyOf(variable, difference(this.variable(variable).domain, rooms))
        : ALWAYS;
    });
  }

  /** The sets of several rooms, such as the lit ones or those with no guard, in which a formula may need the player to be. */
  private regionsIn(formula: Formula, truth: boolean): Values[] {
    const { op, variable, values, parts, id } = formula;
    return entry(this.regions, 2 * id + Number(truth), () => {
      if (op !== Op.In) return unique(parts.flatMap((part) => this.regionsIn(part, truth !== (op === Op.Not))));
      if (variable !== ROOM) return [];
      if (!truth) return this.regionsIn(this.model.formulas.not(formula), true);
      return soleMember(values) === undefined ? [values] : [];
    });
  }

  /** Each effect is judged in the rooms where it can happen, so that a thing in reach elsewhere does not count. */
  private addProgram(program: Program, move: number): void {
    const { entry: first, assignments, others } = flowOf(program);
    const everywhere = this.variable(ROOM).domain;
    const walk = assignments.findIndex(([, { variable }]) => variable === ROOM);
    const isBeforeWalking = ({ time }: Point): boolean => walk < 0 || time <= walk;
    const places = new Map<Point, Values>([[first, everywhere]]);
    const roomsAt = (point: Point): Values =>
      entry(places, point, () => {
        const rooms = point.after.map(roomsAt).reduce(union);
        return isBeforeWalking(point)
          ? intersection(rooms, this.model.formulas.valuesWhere(point.when, point.truth, ROOM))
          : rooms;
      });
    const nodes = new Map<string, Map<Point, number>>();
    const reachedIn = (end: Point, rooms: Values | undefined): number => {
      const [seated, given] = this.seatedAt(end) ?? [];
      const known = entry(nodes, `${rooms} ${given && end.time} ${given?.id}`, () => new Map([[first, ALWAYS]]));
      const testAt = (point: Point): Formula => {
        const between = assignments.slice(point.time, end.time);
        const isSame =
          given && point !== seated && between.every(([, { variable }]) => !supportOf(given).has(variable));
        return isSame ? this.model.formulas.assuming(point.when, given) : point.when;
      };
      const reach = (point: Point): number =>
        entry(known, point, () => {
          const test = this.test(testAt(point), point.truth, isBeforeWalking(point) ? rooms : undefined);
          return this.gate(true, [this.gate(false, point.after.map(reach)), test]);
        });
      return reach(end);
    };
    const asked = new Map<Point, Values[]>();
    const regionsAt = (point: Point): Values[] =>
      entry(asked, point, () =>
        unique([...point.after.flatMap(regionsAt), ...this.regionsIn(point.when, point.truth)]).slice(0, MOST_REGIONS),
      );
    const ends = new Map<Point, number>();
    const nodeOf = (end: Point): number =>
      entry(ends, end, () => {
        const rooms = roomsAt(end);
        if (membersOf(rooms).length <= FEW_ROOMS) return reachedIn(end, rooms);
        if (regionsAt(end).length === 0) return reachedIn(end, undefined);
        const parts = regionsAt(end).reduce<Values[]>(
          (all, region) => all.flatMap((part) => [intersection(part, region), difference(part, region)]),
          [everywhere],
        );
        return this.gate(
          false,
          parts.filter((part) => overlaps(part, rooms)).map((part) => reachedIn(end, part)),
        );
      });
    const effects = new Map<number, number>();
    const effectAt = (point: Point): number =>
      entry(effects, nodeOf(point), () => this.add(true, [nodeOf(point)], move));
    for (const [point, { variable, from, table, value }] of assignments) {
      const reached = nodeOf(point);
      if (variable === ROOM && table === undefined) this.walks.set(effectAt(point), value);
      if (table === undefined) this.inputs[this.fact(variable, value)]?.push(effectAt(point));
      else if (isTotal(this.model, variable) && from === variable)
        this.adjusters(variable, table).push(effectAt(point));
      else this.addMapping(reached, variable, from, table, move);
    }
    for (const [point, statement] of others) {
      if (isEnding(statement) || statement.kind === Kind.Mark) this.passed.push([effectAt(point), statement]);
      if (isEnding(statement) && statement.value === Outcome.Won) this.inputs[WIN]?.push(effectAt(point));
    }
  }

  /**
   * The last test of what the player is in that a point must have passed, with nothing changed since. The other tests are read
   * in its light, or a boat would go wherever one can walk, and a walker wherever a boat can.
   */
  private seatedAt(point: Point): [Point, Formula] | undefined {
    const { when, truth, after, time } = point;
    const passed = truth ? when : this.model.formulas.not(when);
    const isOfSeat = [...supportOf(when)].some((variable) => this.variable(variable).fact === SEAT);
    if (isOfSeat && (truth || passed.op === Op.In || passed.op === Op.And)) return [point, passed];
    return after.length === 1 && after[0]?.time === time ? this.seatedAt(after[0]) : undefined;
  }

  /** The effects that change a total in one way. They share one mapping, since nearly every move may change how much is carried. */
  private adjusters(variable: number, table: Table): number[] {
    const images = [...(this.stretches[variable]?.values() ?? [])].map((values) => imageOf(table, values));
    const node = entry(this.tests, `${variable}:${images.join(" ")}`, () => {
      const any = this.add(false, []);
      this.addMapping(any, variable, variable, table, FREE);
      return any;
    });
    return this.inputs[node] as number[];
  }

  /** Once a node is reached, each value of one variable gives another variable what a table says. */
  private addMapping(reached: number, variable: number, from: number, table: Table, move: number): void {
    for (const [source, values] of this.stretches[from] ?? []) {
      const targets = this.nodesOf(variable, imageOf(table, values)).filter((node) => node !== source);
      const effect = targets.length > 0 ? this.add(true, [reached, source], move) : NEVER;
      for (const target of targets) this.inputs[target]?.push(effect);
      const isDrop = from === ROOM && this.variable(variable).kind === "place" && variable !== ROOM && move >= 0;
      if (isDrop && effect !== NEVER && !values.every((cut) => this.boundaries[variable]?.includes(cut)))
        entry(this.drops, values[0] as number, () => []).push(effect);
    }
  }

  private fact(variable: number, value: number): number {
    return this.facts[variable]?.[value] ?? NEVER;
  }

  nodesOf(variable: number, values: Values): number[] {
    const nodes: number[] = [];
    for (let at = 0; at < values.length; at += 2) {
      for (let value = values[at] as number; value < (values[at + 1] as number); ) {
        const node = this.fact(variable, value);
        if (node !== NEVER) nodes.push(node);
        value = this.stretches[variable]?.get(node)?.[1] ?? value + 1;
      }
    }
    return nodes;
  }

  private anyOf(variable: number, values: Values): number {
    return this.gate(false, this.nodesOf(variable, values));
  }

  private gate(isAnd: boolean, given: number[]): number {
    const [unit, zero] = isAnd ? [ALWAYS, NEVER] : [NEVER, ALWAYS];
    const inputs = given.filter((node) => node !== unit);
    if (inputs.includes(zero)) return zero;
    return inputs.length > 1 ? this.add(isAnd, inputs) : (inputs[0] ?? unit);
  }

  private add(isAnd: boolean, inputs: number[], move = FREE): number {
    this.budget.spend(3 + inputs.length);
    this.budget.hold(this.inputs.length / 8000);
    this.isAnd.push(isAnd);
    this.moves.push(move);
    return this.inputs.push(inputs) - 1;
  }

  private variable(index: number): Variable {
    return this.model.variables[index] as Variable;
  }
}
