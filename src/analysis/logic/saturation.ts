import { entry } from "../../core/collections.ts";
import type { Budget } from "../budget.ts";
import { ALL, type Diagram, type Diagrams, NONE } from "./diagrams.ts";
import { Memo } from "./memo.ts";

/** Where `guard` holds, the variables of `sets` can take those values, and the rest keep theirs. */
export interface Transition {
  guard: Diagram;
  sets: ReadonlyMap<number, number>;
}

/** A transition from one level down. Levels that it skips are left as they are. */
interface Relation {
  id: number;
  level: number;
  edges: Edge[];
}

interface Edge {
  from: number;
  to: number;
  /** Undefined when nothing lower matters. */
  below: Relation | undefined;
}

/**
 * Finds all that some transitions lead to, or all that leads to them, by saturation (Ciardo, Lüttgen and
 * Siminiceanu, 2001): each node is closed under the transitions that touch nothing above it before its parent
 * is looked at. The set is built bottom up, and never passes through the ragged shapes of a breadth-first search.
 */
export class Saturation {
  /** The edges of the transitions whose highest level is each level, by the value that they start from. */
  private readonly edgesAt: Edge[][][];
  private readonly relations = new Map<string, Relation>();
  private readonly closed = new Memo();
  private readonly fired = new Memo();

  constructor(
    private readonly diagrams: Diagrams,
    transitions: Transition[],
    private readonly direction: "forwards" | "backwards",
    private readonly budget: Budget,
  ) {
    this.edgesAt = diagrams.widths.map((width) => Array.from({ length: width }, () => []));
    const distinct = new Set(transitions.flatMap((each) => (each.guard === NONE ? [] : (this.relationOf(each) ?? []))));
    for (const { level, edges } of distinct) for (const edge of edges) this.edgesAt[level]?.[edge.from]?.push(edge);
  }

  /** The closure of a set, keeping to `bounds`. */
  close(set: Diagram, bounds: Diagram = ALL): Diagram {
    return this.saturate(this.diagrams.widths.length - 1, this.diagrams.intersection(set, bounds), bounds);
  }

  private relationOf({ guard, sets }: Transition): Relation | undefined {
    const { diagrams } = this;
    const written = [...sets].map(([variable, to]) => ({ level: diagrams.levels.get(variable) as number, to }));
    written.sort((a, b) => b.level - a.level);
    const built = new Map<number, Relation | undefined>();
    const build = (node: Diagram, next: number): Relation | undefined => {
      const write = written[next];
      const level = Math.max(diagrams.levelOf(node), write?.level ?? -1);
      if (level < 0) return undefined;
      return entry(built, node * (written.length + 1) + next, () => {
        const writes = write?.level === level;
        const edges = diagrams.children(node, level).flatMap((child, value): Edge[] => {
          if (child === NONE) return [];
          const [to, below] = [writes ? write.to : value, build(child, writes ? next + 1 : next)];
          return [this.direction === "forwards" ? { from: value, to, below } : { from: to, to: value, below }];
        });
        this.budget.spend(20 + 4 * edges.length);
        const key = `${level} ${edges.map(({ from, to, below }) => `${from}>${to}:${below?.id}`)}`;
        return entry(this.relations, key, () => ({ id: this.relations.size, level, edges }));
      });
    };
    return build(guard, 0);
  }

  private saturate(level: number, set: Diagram, bounds: Diagram): Diagram {
    if (set === NONE || set === bounds || level < 0) return set;
    const known = this.closed.get(level, set, bounds);
    if (known >= 0) return known;
    const { diagrams } = this;
    const children = diagrams
      .children(set, level)
      .map((child, value) => this.saturate(level - 1, child, diagrams.child(bounds, level, value)));
    return this.closed.set(level, set, bounds, this.settle(level, children, bounds));
  }

  /** Fires this level's transitions on children that are already saturated, until nothing is added. */
  private settle(level: number, children: Diagram[], bounds: Diagram): Diagram {
    const { diagrams } = this;
    const edgesFrom = this.edgesAt[level] as Edge[][];
    const pending = new Set<number>();
    for (const [value, child] of children.entries()) if (child !== NONE) pending.add(value);
    for (const from of pending) {
      pending.delete(from);
      const edges = edgesFrom[from] as Edge[];
      this.budget.spend(1 + edges.length);
      for (const { to, below } of edges) {
        const [before, limit] = [children[to] as Diagram, diagrams.child(bounds, level, to)];
        if (before === limit) continue;
        children[to] = diagrams.union(before, this.fire(level - 1, children[from] as Diagram, below, limit));
        if (children[to] !== before) pending.add(to);
      }
    }
    return diagrams.node(level, children);
  }

  /** The saturated image of a set under a relation. */
  private fire(level: number, set: Diagram, relation: Relation | undefined, bounds: Diagram): Diagram {
    const { diagrams } = this;
    if (set === NONE || bounds === NONE) return NONE;
    if (relation === undefined)
      return bounds === ALL ? set : this.saturate(level, diagrams.intersection(set, bounds), bounds);
    const key = relation.id * diagrams.widths.length + level;
    const known = this.fired.get(key, set, bounds);
    if (known >= 0) return known;

    const children = diagrams.children(NONE, level);
    const add = (from: number, to: number, below: Relation | undefined): void => {
      const image = this.fire(level - 1, diagrams.child(set, level, from), below, diagrams.child(bounds, level, to));
      children[to] = diagrams.union(children[to] as Diagram, image);
    };
    if (relation.level === level) for (const { from, to, below } of relation.edges) add(from, to, below);
    else for (let value = 0; value < children.length; value++) add(value, value, relation);
    this.budget.spend(2 + (children.length >> 1));
    return this.fired.set(key, set, bounds, this.settle(level, children, bounds));
  }
}
