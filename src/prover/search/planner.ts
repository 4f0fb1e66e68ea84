import { BucketQueue } from "../../core/bucket-queue.ts";
import { grouped } from "../../core/collections.ts";
import { isSameState, ROOM, type State } from "../model/formula.ts";
import { type Machine, type Mode, NO_PICKS, type Step } from "../model/machine.ts";
import { pauseIn } from "../model/model.ts";
import { Outcome, statementsIn } from "../model/program.ts";
import { StateTable } from "../model/state-table.ts";
import { Novelty, type Width } from "./novelty.ts";
import type { Estimate, Leg, Relaxation } from "./relaxation.ts";
import { END_OF_TURN } from "./relaxed-graph.ts";

/** What a search is for. */
export interface Goal {
  /** Undefined if the goal is out of reach from a state. */
  estimate(state: State): Estimate | undefined;
  /** With "may", the search takes every move that might be possible, so that finding nothing shows that there is nothing. */
  mode?: Mode;
  allows?(move: number, isHelpful: boolean): boolean;
  /** Plans that solved like problems. The search also begins from each state that trying them leads to. */
  precedents?: Step[][];
  /** Asked just after the machine has made the move that led here. */
  isMet(state: State, outcome: Outcome): boolean;
}

interface Node {
  state: number;
  before: Node | undefined;
  step: Step | undefined;
  isExpanded: boolean;
  tier: number;
  /** For a second visit: the moves that were not helpful, and the estimate. */
  rest?: { moves: number[]; length: number };
}

export function stepsTo(end: { before?: typeof end; step?: Step }): Step[] {
  const steps: Step[] = [];
  for (let node: typeof end | undefined = end; node?.step; node = node.before) steps.push(node.step);
  return steps.reverse();
}

/** How many turns the queue of helpful moves gets to itself after progress, as in LAMA. */
const BOOST = 30;
const LONGEST_LOOP = 4;
const LONGEST_WAIT = 40;

/** Which queue a state of each width goes in. */
const TIERS = { helpful: [0, 0, 0, 1, 2], all: [0, 1, 0, 1, 2] };

/** Queues that are taken strictly in order. */
class Tiers {
  readonly queues = [0, 1, 2].map(() => new BucketQueue<Node>());

  pop(): Node | undefined {
    return this.queues.find(({ size }) => size > 0)?.pop();
  }
}

/** One search. */
class Search {
  found: Step[] | undefined;
  readonly states: StateTable;
  readonly helpful = new Tiers();
  readonly all = new Tiers();

  constructor(
    private readonly machine: Machine,
    private readonly goal: Goal,
    private readonly widthOf: (before: State, after: State, estimate: number) => Width,
    from: State,
  ) {
    this.states = new StateTable(from.length);
    this.all.queues[0]?.push(0, {
      state: this.states.add(from),
      before: undefined,
      step: undefined,
      isExpanded: false,
      tier: 0,
    });
  }

  /** Queues each state along some steps, leaving out those that are refused. */
  retrace(from: State, steps: Step[]): void {
    const { machine, states, goal } = this;
    let node: Node = { state: 0, before: undefined, step: undefined, isExpanded: true, tier: 0 };
    let state = from;
    for (const step of steps) {
      const next = machine.after(state, step);
      if (next === Outcome.Refused) continue;
      const outcome = typeof next === "number" ? next : Outcome.Done;
      if (typeof next !== "number") state = next;
      const unused = states.size;
      node = { state: states.add(state), before: node, step, isExpanded: false, tier: 0 };
      if (goal.isMet(state, outcome)) this.found = stepsTo(node);
      if (this.found || outcome !== Outcome.Done) return;
      if (node.state === unused) for (const tiers of [this.all, this.helpful]) tiers.queues[0]?.push(0, node);
    }
  }

  /** Queues where a macro leads, if it can be followed. The states on the way are left for `expand` to find. */
  leap(from: Node, macro: Leg[], length: number, pause: number): void {
    const { machine, states, goal } = this;
    const first = states.at(from.state);
    let [node, state, waits]: [Node, State, number] = [from, first, pause < 0 ? 0 : LONGEST_WAIT];
    for (let at = 0; at < macro.length; ) {
      const { move, room } = macro[at] as Leg;
      let step = { move: move === END_OF_TURN ? pause : move, picks: NO_PICKS };
      let next = step.move < 0 ? Outcome.Refused : machine.after(state, step);
      if (next === Outcome.Won || (typeof next !== "number" && (room ?? next[ROOM]) === next[ROOM])) at++;
      else if (waits-- > 0) {
        step = { move: pause, picks: NO_PICKS };
        next = machine.after(state, step);
      } else return;
      const outcome = typeof next === "number" ? next : Outcome.Done;
      if (typeof next !== "number" && isSameState(next, state)) return;
      if (typeof next !== "number") state = next;
      node = { state: from.state, before: node, step, isExpanded: false, tier: 0 };
      if (outcome !== Outcome.Refused && goal.isMet(state, outcome)) this.found = stepsTo(node);
      if (this.found || outcome !== Outcome.Done) return;
    }
    if (states.size > states.add(state)) return;
    const width = this.widthOf(first, state, length);
    node.state = states.size - 1;
    node.tier = TIERS.all[width] as number;
    this.all.queues[node.tier]?.push(Math.max(0, length - 1), node);
    this.helpful.queues[TIERS.helpful[width] as number]?.push(Math.max(0, length - 1), node);
  }

  /** Queues what some of a node's moves lead to. */
  expand(node: Node, moves: number[], length: number, areHelpful: boolean): void {
    const { machine, states, goal } = this;
    const state = states.at(node.state);
    moves.some((move) =>
      machine.outcomes(state, move, goal.mode ?? "must", (next, outcome, picks) => {
        if (goal.isMet(next, outcome)) this.found = [...stepsTo(node), { move, picks }];
        if (this.found || outcome !== Outcome.Done || states.size > states.add(next)) return this.found !== undefined;
        const width = this.widthOf(state, next, length);
        const child = {
          state: states.size - 1,
          before: node,
          step: { move, picks },
          isExpanded: false,
          tier: TIERS.all[width] as number,
        };
        machine.budget.spend(state.length >> 1);
        this.all.queues[child.tier]?.push(length, child);
        if (areHelpful) this.helpful.queues[TIERS.helpful[width] as number]?.push(length, child);
        return false;
      }),
    );
  }
}

/**
 * Best-first width search, with FF's heuristic evaluated lazily: the newest states first, and of those the nearest. As in
 * LAMA, it takes turns with a queue of the states that helpful moves lead to. A state's other moves wait for a second visit.
 */
export class Planner {
  private readonly pause: number;
  private readonly novelty: Novelty;
  private readonly isRestless: boolean[];

  constructor(
    readonly machine: Machine,
    readonly relaxation: Relaxation,
  ) {
    this.pause = pauseIn(machine.model);
    const daily = grouped(statementsIn(machine.model.endOfTurn), ({ variable }) => variable);
    // What the end of a turn counts, or sets in more than one way, is a clock or goes by one.
    this.isRestless = machine.model.variables.map(
      (_, variable) => variable !== ROOM && (daily.get(variable) ?? []).some(({ table }, at) => table || at > 0),
    );
    this.novelty = new Novelty(relaxation.graph.features);
  }

  /** Undefined if there is no plan, or it takes more than this many of the budget's steps to find. */
  plan(from: State, goal: Goal, effort: number): Step[] | undefined {
    return this.machine.budget.within(effort, () => this.search(from, goal));
  }

  /** Whether every state that may follow has been tried, and none wins. */
  exhausts(from: State, effort: number): boolean {
    const goal: Goal = {
      mode: "may",
      estimate: (state) => this.relaxation.estimate(state),
      isMet: (_, outcome) => outcome === Outcome.Won,
    };
    return this.machine.budget.within(effort, () => this.search(from, goal) === undefined) ?? false;
  }

  private search(from: State, goal: Goal): Step[] | undefined {
    const { machine, novelty, isRestless } = this;
    const search = new Search(
      machine,
      goal,
      (before, after, length) => novelty.of(before, after, length, isRestless),
      from,
    );
    let [best, boost] = [Number.POSITIVE_INFINITY, 0];
    novelty.forget();
    for (const steps of goal.precedents ?? []) if (search.found === undefined) search.retrace(from, steps);
    for (let turn = 0; search.found === undefined; turn++) {
      const node = (boost-- > 0 || turn % 2 === 0 ? search.helpful.pop() : undefined) ?? search.all.pop();
      if (node === undefined) return undefined;
      machine.budget.hold((search.states.size * (from.length + 40)) / 2 ** 17);
      if (node.rest) search.expand(node, node.rest.moves, node.rest.length, false);
      const length = node.isExpanded ? undefined : this.visit(search, node, goal);
      if (length !== undefined && length < best) [best, boost] = [length, BOOST];
    }
    return search.found;
  }

  /** Gives the node's estimate. */
  private visit(search: Search, popped: Node, goal: Goal): number | undefined {
    popped.isExpanded = true;
    const node = goal.mode === "may" ? popped : this.repeated(popped, search.states);
    const state = search.states.at(node.state);
    const { length, moves: wanted, macros = [] } = goal.estimate(state) ?? {};
    if (length === undefined || wanted === undefined) return undefined;
    const isHelpful = (move: number): boolean => wanted.has(move === this.pause ? END_OF_TURN : move);
    const moves = this.machine.candidates(state).filter((move) => goal.allows?.(move, isHelpful(move)) ?? true);
    search.all.queues[popped.tier]?.push(length, {
      ...node,
      rest: { moves: moves.filter((move) => !isHelpful(move)), length },
    });
    for (const macro of goal.mode === "may" ? [] : macros)
      if (search.found === undefined) search.leap(node, macro, length, this.pause);
    if (search.found === undefined) search.expand(node, moves.filter(isHelpful), length, true);
    return length;
  }

  /** After a few steps that only added to counters, repeats them for as long as nothing else comes of it. */
  private repeated(node: Node, states: StateTable): Node {
    const onlyCounts = (a: State, b: State): boolean =>
      a.every(
        (value, at) =>
          value === b[at] || this.relaxation.nodeOf(at, value) === this.relaxation.nodeOf(at, b[at] as number),
      );
    const now = states.at(node.state);
    const loop: Step[] = [];
    for (let at = node; at.before && at.step && loop.length < LONGEST_LOOP; at = at.before) {
      loop.unshift(at.step);
      const then = states.at(at.before.state);
      if (onlyCounts(then, now) && now.some((value, index) => value > (then[index] as number)))
        return this.goRound(node, loop, states, onlyCounts);
    }
    return node;
  }

  private goRound(from: Node, loop: Step[], states: StateTable, onlyCounts: (a: State, b: State) => boolean): Node {
    const first = states.at(from.state);
    let node = from;
    do {
      for (const step of loop) {
        const next = this.machine.after(states.at(node.state), step);
        if (typeof next === "number" || states.size > states.add(next)) return node;
        node = { state: states.size - 1, before: node, step, isExpanded: true, tier: 0 };
      }
    } while (onlyCounts(first, states.at(node.state)));
    return node;
  }
}
