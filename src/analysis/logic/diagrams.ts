import { entry } from "../../core/collections.ts";
import { type Budget, Exhausted } from "../budget.ts";
import { admits, type Formula, type Valuation } from "./formula.ts";
import { Memo } from "./memo.ts";

/** A set of valuations, as a node of a multi-valued decision diagram. Equal sets are equal numbers. */
export type Diagram = number;

export const NONE: Diagram = 0;
export const ALL: Diagram = 1;

const MOST_CELLS = 1 << 27;
const UNION = 0;
const INTERSECTION = 1;
const DIFFERENCE = 2;

/**
 * The diagrams over one order of variables. Level 0 is the lowest. A node is its offset in `cells`, which
 * holds its level, the next node with the same hash, and then a child for each value of that level's variable.
 * A node whose children would all be the same is left out.
 */
export class Diagrams {
  readonly levels = new Map<number, number>();
  private cells = Int32Array.from({ length: 1024 }, (_, i) => (i < 2 ? -1 : 0));
  private used = 2;
  private readonly byHash = new Memo();
  private readonly combined = new Memo();
  private readonly converted = new Map<Formula, Diagram>();

  constructor(
    /** The variable at each level. */
    readonly order: number[],
    /** How many values each level has. */
    readonly widths: number[],
    private readonly budget: Budget,
  ) {
    for (const [level, variable] of order.entries()) this.levels.set(variable, level);
  }

  /** -1 for `NONE` and `ALL`. */
  levelOf(node: Diagram): number {
    return this.cells[node] as number;
  }

  /** What is left of a set when the variable at `level`, which is not below the node's, has this value. */
  child(node: Diagram, level: number, value: number): Diagram {
    return this.cells[node] === level ? (this.cells[node + 2 + value] as number) : node;
  }

  children(node: Diagram, level: number): Diagram[] {
    const children: Diagram[] = [];
    for (let value = 0; value < (this.widths[level] as number); value++) children.push(this.child(node, level, value));
    return children;
  }

  node(level: number, children: Diagram[]): Diagram {
    let hash = 0;
    let varies = false;
    for (const child of children) {
      hash = (Math.imul(hash, 0x01000193) + child + (hash >>> 13)) | 0;
      varies ||= child !== children[0];
    }
    if (!varies) return children[0] as Diagram;
    this.budget.spend(2 + (children.length >> 2));
    const first = this.byHash.get(hash, level, 0);
    for (let node = first; node >= 0; node = this.cells[node + 1] as number) {
      let same = 0;
      while (same < children.length && this.cells[node + 2 + same] === children[same]) same++;
      if (same === children.length) return node;
    }
    const node = this.used;
    this.used += 2 + children.length;
    while (this.used > this.cells.length) this.grow();
    this.cells[node] = level;
    this.cells[node + 1] = first;
    this.cells.set(children, node + 2);
    return this.byHash.set(hash, level, 0, node);
  }

  union(a: Diagram, b: Diagram): Diagram {
    if (a === b || b === NONE) return a;
    if (a === NONE) return b;
    if (a === ALL || b === ALL) return ALL;
    return a < b ? this.combine(UNION, a, b) : this.combine(UNION, b, a);
  }

  intersection(a: Diagram, b: Diagram): Diagram {
    if (a === b || b === ALL) return a;
    if (a === ALL) return b;
    if (a === NONE || b === NONE) return NONE;
    return a < b ? this.combine(INTERSECTION, a, b) : this.combine(INTERSECTION, b, a);
  }

  difference(a: Diagram, b: Diagram): Diagram {
    if (a === b || a === NONE || b === ALL) return NONE;
    return b === NONE ? a : this.combine(DIFFERENCE, a, b);
  }

  /** The valuations that satisfy a formula. */
  of(formula: Formula): Diagram {
    return entry(this.converted, formula, () => {
      if (formula.of === undefined) {
        const level = this.levels.get(formula.variable) as number;
        return this.node(
          level,
          this.children(ALL, level).map((_, value) => (admits(formula, value) ? ALL : NONE)),
        );
      }
      const parts = formula.of.map((part) => this.of(part)).sort((a, b) => this.levelOf(a) - this.levelOf(b));
      // `reached[k]` is where at least k of the parts so far hold. Counts too low to catch up are not kept.
      const reached = [ALL, ...Array.from({ length: formula.count }, () => NONE)];
      for (const [i, part] of parts.entries()) {
        const least = Math.max(1, formula.count - (parts.length - 1 - i));
        for (let k = Math.min(formula.count, i + 1); k >= least; k--) {
          reached[k] = this.union(reached[k] as Diagram, this.intersection(reached[k - 1] as Diagram, part));
        }
      }
      return reached[formula.count] as Diagram;
    });
  }

  only(valuation: Valuation): Diagram {
    return this.order.reduce(
      (below, variable, level) =>
        this.node(
          level,
          this.children(below, level).map((_, v) => (v === valuation[variable] ? below : NONE)),
        ),
      ALL,
    );
  }

  contains(set: Diagram, valuation: Valuation): boolean {
    let node = set;
    for (let level = this.levelOf(node); level >= 0; level = this.levelOf(node)) {
      node = this.child(node, level, valuation[this.order[level] as number] as number);
    }
    return node === ALL;
  }

  /** The member of a set that differs from `like` in the fewest variables. The set must not be empty. */
  nearest(set: Diagram, like: Valuation): Valuation {
    const best = new Map<Diagram, { distance: number; value: number }>([
      [NONE, { distance: Number.POSITIVE_INFINITY, value: 0 }],
      [ALL, { distance: 0, value: 0 }],
    ]);
    const choose = (node: Diagram): { distance: number; value: number } =>
      entry(best, node, () => {
        const level = this.levelOf(node);
        const liked = like[this.order[level] as number];
        return this.children(node, level)
          .map((child, value) => ({ distance: choose(child).distance + Number(value !== liked), value }))
          .reduce((a, b) => (b.distance < a.distance ? b : a));
      });
    const member = like.slice();
    for (let node = set; node !== ALL; node = this.child(node, this.levelOf(node), choose(node).value)) {
      member[this.order[this.levelOf(node)] as number] = choose(node).value;
    }
    return member;
  }

  private combine(operation: number, a: Diagram, b: Diagram): Diagram {
    const known = this.combined.get(operation, a, b);
    if (known >= 0) return known;
    const level = Math.max(this.levelOf(a), this.levelOf(b));
    const children = new Array<Diagram>(this.widths[level] as number);
    // Most values of a wide variable lead to the same place as the one before.
    for (let value = 0, lastX = -1, lastY = -1, child = NONE; value < children.length; value++) {
      const x = this.child(a, level, value);
      const y = this.child(b, level, value);
      if (x !== lastX || y !== lastY) {
        child =
          operation === UNION
            ? this.union(x, y)
            : operation === INTERSECTION
              ? this.intersection(x, y)
              : this.difference(x, y);
      }
      children[value] = child;
      lastX = x;
      lastY = y;
    }
    this.budget.spend(2 + (children.length >> 1));
    return this.combined.set(operation, a, b, this.node(level, children));
  }

  private grow(): void {
    if (this.cells.length >= MOST_CELLS) throw new Exhausted("memory");
    const old = this.cells;
    this.cells = new Int32Array(old.length * 2);
    this.cells.set(old);
  }
}
