import { entry } from "../../core/collections.ts";
import type { Budget } from "../budget.ts";
import { type Atom, admits, type Formula, TRUE, UNKNOWN, type Valuation } from "../logic/formula.ts";
import { isUndoing, type Model, type Move } from "../model/model.ts";
import { STAGE, WHERE } from "../model/variables.ts";

/** The values that each variable might have. */
export type Range = number[][];

export const rangeOf = (state: Valuation): Range => Array.from(state, (value) => (value === UNKNOWN ? [] : [value]));

/** False only if no state within the range satisfies the formula. A variable that no move mentions keeps its first value. */
export function mayHold(formula: Formula, range: Range, known = new Map<Formula, boolean>()): boolean {
  if (formula.of === undefined) return (range[formula.variable] ?? [0]).some((value) => admits(formula, value));
  return entry(known, formula, () => formula.of.filter((part) => mayHold(part, range, known)).length >= formula.count);
}

interface Node {
  formula: Formula;
  parts: Node[];
  parents: Node[];
  guards: Move[];
  /** The exploration that the fields below belong to. */
  round: number;
  missing: number;
  /** When it came to hold, or 0. */
  since: number;
  /** For an atom: the move that made it hold. */
  cause: Move | undefined;
}

/**
 * Explores a game as if nothing were ever lost: a variable keeps every value that it has had. That takes linear
 * time. What even an optimist cannot reach is truly out of reach, and an optimist's way to win is a good guess at a real one.
 */
export class Optimist {
  /** The values reached by the last exploration. */
  range: Range = [];
  /** The moves whose guards came to hold in it. */
  enabled: Move[] = [];
  private readonly nodes = new Map<Formula, Node>();
  private readonly positive: (Node[] | undefined)[][];
  private readonly negative: Node[][];
  private readonly reachedIn: Int32Array[];
  private readonly lastResorts: Set<Move>;
  private round = 0;
  private clock = 0;

  constructor(
    private readonly model: Model,
    private readonly budget: Budget,
  ) {
    const { sizes } = model.variables.logic;
    this.positive = sizes.map(() => []);
    this.negative = sizes.map(() => []);
    this.reachedIn = sizes.map((size) => new Int32Array(size));
    for (const move of model.moves) this.nodeOf(move.guard).guards.push(move);
    const ways = new Set(
      model.moves.flatMap(({ room, sets }) => (sets.has(WHERE) ? `${room} ${sets.get(WHERE)}` : [])),
    );
    const isOneWay = ({ room, sets }: Move): boolean => sets.has(WHERE) && !ways.has(`${sets.get(WHERE)} ${room}`);
    this.lastResorts = new Set(model.moves.filter((move) => isUndoing(move) || (move.stage === 0 && isOneWay(move))));
  }

  /** Reaches all that it can, with only the moves that are `allowed`. */
  explore(from: Range, allowed?: (move: Move) => boolean): this {
    this.spread(from, false, allowed);
    return this;
  }

  mayWin(from: Range): boolean {
    return this.spread(from, true) !== undefined;
  }

  /** The moves of an optimist's win, last first, or undefined if the game is certainly lost. */
  guess(state: Valuation): Set<Move> | undefined {
    const win = this.spread(rangeOf(state), true);
    if (win === undefined) return undefined;
    const moves = new Set([win]);
    const needed = new Set([this.nodes.get(win.guard) as Node]);
    for (const { formula, parts, cause } of needed) {
      if (formula.of) {
        const held = parts.filter(({ round, since }) => round === this.round && since > 0);
        for (const part of held.sort((a, b) => a.since - b.since).slice(0, formula.count)) needed.add(part);
      } else if (cause) {
        moves.add(cause);
        needed.add(this.nodes.get(cause.guard) as Node);
      }
    }
    return moves;
  }

  private spread(from: Range, stopAtWin: boolean, allowed?: (move: Move) => boolean): Move | undefined {
    this.round++;
    this.clock = 0;
    this.range = this.reachedIn.map(() => []);
    this.enabled = [...(this.nodes.get(TRUE)?.guards ?? [])];
    for (let variable = 0; variable < this.range.length; variable++)
      for (const value of from[variable] ?? [0]) this.reach(variable, value);
    for (let stage = 0; stage < (this.model.variables.logic.sizes[STAGE] as number); stage++) this.reach(STAGE, stage);
    const win = this.makeMoves(stopAtWin, allowed);
    this.budget.spend(4 * this.range.length + 3 * this.clock + this.enabled.length);
    return win;
  }

  /** On the way to a win, nothing is given up, nor a one-way exit taken, while there is anything else to do. */
  private makeMoves(stopAtWin: boolean, allowed?: (move: Move) => boolean): Move | undefined {
    const { enabled } = this;
    const putOff: Move[] = [];
    for (let [next, late] = [0, 0]; next < enabled.length || late < putOff.length; ) {
      const isLate = next === enabled.length;
      const move = (isLate ? putOff[late++] : enabled[next++]) as Move;
      if (stopAtWin && move.ends === "won") return move;
      if (stopAtWin && !isLate && this.lastResorts.has(move)) putOff.push(move);
      else if (allowed?.(move) ?? true) for (const [variable, value] of move.sets) this.reach(variable, value, move);
    }
    return undefined;
  }

  private reach(variable: number, value: number, cause?: Move): void {
    const reachedIn = this.reachedIn[variable] as Int32Array;
    if (reachedIn[value] === this.round) return;
    reachedIn[value] = this.round;
    const count = (this.range[variable] as number[]).push(value);
    for (const node of this.positive[variable]?.[value] ?? []) this.satisfy(node, cause);
    // These are in descending order of length, and one that excludes fewer values than were reached already holds.
    for (const node of this.negative[variable] as Node[]) {
      const atom = node.formula as Atom;
      if (atom.values.length < count - 1) break;
      if (admits(atom, value)) this.satisfy(node, cause);
    }
  }

  private satisfy(node: Node, cause: Move | undefined): void {
    if (node.round !== this.round) {
      node.round = this.round;
      node.missing = node.formula.of ? node.formula.count : 1;
      node.since = 0;
    }
    if (--node.missing !== 0) return;
    node.since = ++this.clock;
    node.cause = cause;
    for (const move of node.guards) this.enabled.push(move);
    for (const parent of node.parents) this.satisfy(parent, undefined);
  }

  private nodeOf(formula: Formula): Node {
    return entry(this.nodes, formula, () => {
      const parts = formula.of?.map((part) => this.nodeOf(part)) ?? [];
      const node: Node = { formula, parts, parents: [], guards: [], round: 0, missing: 0, since: 0, cause: undefined };
      for (const part of parts) part.parents.push(node);
      if (formula.of) return node;
      const { variable, values, negated } = formula;
      const [positive, negative] = [this.positive[variable] as Node[][], this.negative[variable] as Node[]];
      if (negated)
        negative.splice(
          negative.findLastIndex((other) => (other.formula as Atom).values.length >= values.length) + 1,
          0,
          node,
        );
      else for (const value of values) positive[value] = [...(positive[value] ?? []), node];
      return node;
    });
  }
}
