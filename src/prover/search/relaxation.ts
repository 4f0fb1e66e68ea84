import type { Budget } from "../budget.ts";
import { ROOM, type State } from "../model/formula.ts";
import type { Model } from "../model/model.ts";
import { ALWAYS, END_OF_TURN, FREE, RelaxedGraph, WIN } from "./relaxed-graph.ts";

export const UNREACHED = 2 ** 30;
/** Costs are cut off here, which only blunts the estimate for very long ways. */
export const HIGHEST = 4095;
const MOST_MACROS = 6;

/** A way to a goal in the relaxed game. */
export interface Estimate {
  length: number;
  /** The moves that it makes. `END_OF_TURN` among them means that it lets time pass. */
  moves: Set<number>;
  /** Its parts that can be begun at once: each is a walk, and then one more move. The nearest come first. */
  macros: Leg[][];
}

/** A move of a macro, with the room that it should lead to. It may have to be waited for. */
export interface Leg {
  move: number;
  room: number | undefined;
}

/** Explores a model's relaxed graph from one state at a time: the additive heuristic, and FF's relaxed plans. */
export class Relaxation {
  readonly graph: RelaxedGraph;
  readonly costs: Int32Array;
  readonly outputs: Int32Array;
  readonly firstOutput: Int32Array;
  /** How many more of its inputs each node needs. */
  readonly needs: Int32Array;
  private readonly fresh: Int32Array;
  /** Like `fresh`, but nothing can be dropped. Much of the graph is about things left in other rooms, which a win seldom needs. */
  private readonly tidy: Int32Array;
  private readonly ownCosts: Int32Array;
  private readonly sums: Int32Array;
  private readonly supporters: Int32Array;
  private readonly heads = new Int32Array(HIGHEST + 1);
  private readonly links: Int32Array;
  /** The order in which the last exploration came to the nodes. */
  private readonly turns: Int32Array;

  constructor(
    readonly model: Model,
    readonly budget: Budget,
  ) {
    this.graph = new RelaxedGraph(model, budget);
    const { inputs, isAnd, moves } = this.graph;
    const layer = (): Int32Array => new Int32Array(inputs.length + 1);
    [this.costs, this.needs, this.sums, this.supporters, this.links, this.firstOutput] = [
      layer(),
      layer(),
      layer(),
      layer(),
      layer(),
      layer(),
    ];
    this.turns = layer();
    this.fresh = Int32Array.from(inputs, ({ length }, node) => (isAnd[node] ? length : 1));
    this.ownCosts = Int32Array.from(moves, (move) => Number(move !== FREE));
    this.tidy = this.fresh.slice();
    for (const node of [...this.graph.drops.values()].flat()) this.tidy[node] = 0;
    const { firstOutput } = this;
    for (const each of inputs) for (const input of each) (firstOutput[input] as number)++;
    for (let node = 1; node <= inputs.length; node++) (firstOutput[node] as number) += firstOutput[node - 1] as number;
    this.outputs = new Int32Array(firstOutput[inputs.length] as number);
    for (const [node, each] of inputs.entries())
      for (const input of each) this.outputs[--(firstOutput[input] as number)] = node;
  }

  /** Works out the cost of each node until it comes to the goal, and says whether it did. `barred` are facts never to have. */
  explore(state: State, goal = WIN, barred: number[] = []): boolean {
    if (goal === WIN) this.spread(state, [[goal]], barred, this.tidy);
    if (goal !== WIN || !this.reaches(goal)) this.spread(state, goal < 0 ? undefined : [[goal]], barred);
    return this.reaches(goal);
  }

  /** The relaxed plan for having one node of each list. */
  estimateFor(state: State, wanted: number[][]): Estimate | undefined {
    this.spread(state, wanted, []);
    const goals = wanted.map((nodes) => this.cheapest(nodes));
    return goals.every((node) => this.reaches(node)) ? this.planFor(goals) : undefined;
  }

  /** Dijkstra's algorithm over buckets. Most of a check's time goes here, so its loop calls nothing. */
  spread(state: State, wanted: number[][] | undefined, barred: number[], fresh = this.fresh): void {
    const { costs, needs, sums, heads, links, outputs, firstOutput, supporters, turns } = this;
    let waiting = this.seed(state, barred, fresh);
    let [work, turn, met] = [0, 0, 0];
    for (let cost = 0; waiting > 0; waiting--) {
      if (heads[cost] === -1) {
        while (wanted && met < wanted.length && this.reaches(this.cheapest(wanted[met] as number[]))) met++;
        if (met === wanted?.length) break;
        while (heads[cost] === -1) cost++;
      }
      const node = heads[cost] as number;
      heads[cost] = links[node] as number;
      const last = firstOutput[node + 1] as number;
      work += last - (firstOutput[node] as number);
      for (let at = firstOutput[node] as number; at < last; at++) {
        const output = outputs[at] as number;
        const sum = (sums[output] as number) + cost;
        sums[output] = sum;
        if (--(needs[output] as number) !== 0) continue;
        const own = Math.min(sum, HIGHEST);
        costs[output] = own;
        turns[output] = ++turn;
        supporters[output] = node;
        links[output] = heads[own] as number;
        heads[own] = output;
        waiting++;
      }
    }
    this.budget.spend(20 + (work >> 2) + (costs.length >> 6));
  }

  /** Starts an exploration afresh, and gives the number of nodes that cost nothing. */
  private seed(state: State, barred: number[], fresh: Int32Array): number {
    const { costs, needs, heads, links } = this;
    costs.fill(UNREACHED);
    heads.fill(-1);
    needs.set(fresh);
    for (const node of this.graph.drops.get(state[ROOM] as number) ?? []) needs[node] = this.fresh[node] as number;
    this.sums.set(this.ownCosts);
    for (const node of barred) needs[node] = 0;
    let count = 0;
    const give = (node: number): void => {
      costs[node] = needs[node] = 0;
      links[node] = heads[0] as number;
      heads[0] = node;
      count++;
    };
    give(ALWAYS);
    for (let variable = 0; variable < state.length; variable++) give(this.nodeOf(variable, state[variable] as number));
    return count;
  }

  nodeOf(variable: number, value: number): number {
    return (this.graph.facts[variable] as Int32Array)[value] as number;
  }

  /** Whether the last exploration came to a node. */
  reaches(node: number): boolean {
    return node >= 0 && (this.costs[node] as number) < UNREACHED;
  }

  /** Undefined if the goal cannot be reached even in the relaxed game. */
  estimate(state: State, goal = WIN): Estimate | undefined {
    return this.explore(state, goal) ? this.planFor([goal]) : undefined;
  }

  /** Of the nodes for some values of a variable, the one that the last exploration found cheapest. */
  cheapest(nodes: number[]): number {
    let best = nodes[0] as number;
    for (const node of nodes) if ((this.costs[node] as number) < (this.costs[best] as number)) best = node;
    return best;
  }

  /** The relaxed plan for some nodes that the last exploration came to. */
  planFor(goals: number[]): Estimate {
    const { inputs, isAnd, moves: doers } = this.graph;
    const moves = new Set<number>();
    const used = new Set(goals.filter((goal) => (this.costs[goal] as number) > 0));
    let length = 0;
    for (const node of used) {
      const move = doers[node] as number;
      if (move !== FREE) length++;
      if (move >= END_OF_TURN) moves.add(move);
      for (const input of isAnd[node] ? (inputs[node] as number[]) : [this.supporters[node] as number])
        if ((this.costs[input] as number) > 0) used.add(input);
    }
    return { length, moves, macros: this.macrosIn([...used], goals) };
  }

  /** Following these looks far ahead for the price of one estimate, as in the planner YAHSP. */
  private macrosIn(plan: number[], goals: number[]): Leg[][] {
    const { inputs, isAnd, moves, walks } = this.graph;
    const { costs } = this;
    /** The last move of the walk that leads to a node: -1 if there is none, and -2 if it takes more than walking. */
    const lastWalks = new Map<number, number>();
    const before = new Map<number, number>();
    const ends: number[] = [];
    const lastWalkTo = (node: number): number => (costs[node] === 0 ? -1 : (lastWalks.get(node) ?? -2));
    for (const node of plan.filter((each) => this.reaches(each)).sort((a, b) => this.turnOf(a) - this.turnOf(b))) {
      const earlier = isAnd[node]
        ? (inputs[node] as number[]).map(lastWalkTo)
        : [lastWalkTo(this.supporters[node] as number)];
      if (earlier.includes(-2)) continue;
      const last = earlier.reduce((a, b) => (a < 0 || (b >= 0 && this.turnOf(b) > this.turnOf(a)) ? b : a), -1);
      before.set(node, last);
      if (walks.has(node)) lastWalks.set(node, node);
      else if ((moves[node] as number) <= END_OF_TURN) lastWalks.set(node, last);
      else ends.push(node);
    }
    return [...ends, ...goals.map(lastWalkTo)].slice(0, MOST_MACROS).flatMap((end) => {
      const macro: Leg[] = [];
      for (let node = end; node >= 0; node = before.get(node) as number)
        macro.push({ move: moves[node] as number, room: walks.get(node) });
      return macro.length > 0 ? [macro.reverse()] : [];
    });
  }

  private turnOf(node: number): number {
    return this.turns[node] as number;
  }
}
