import { entry, grouped } from "../../core/collections.ts";
import type { Budget } from "../budget.ts";
import { admits, conjuncts, FALSE, UNKNOWN, type Valuation } from "../logic/formula.ts";
import { droppable } from "../model/ballast.ts";
import type { Model, Move } from "../model/model.ts";
import { type Givens, outlookOn } from "../model/outlook.ts";
import { STAGE, WHERE } from "../model/variables.ts";
import { Machine } from "../search/machine.ts";
import { Optimist, type Range, rangeOf } from "../search/optimist.ts";
import { planWin } from "../search/planner.ts";
import { Safety } from "./safety.ts";

interface Planner {
  machine: Machine;
  optimist: Optimist;
}

const ROOMS_TO_DROP_IN = 8;
const MOST_CHAPTERS = 300;
const STEPS_PER_PLAN = 20_000_000;
const STEPS_FOR_SUSPECTS = 2_000_000;

/**
 * Tries to prove, without visiting states, that a game which can be won from its start can always be won.
 *
 * Safe moves cannot lose it. Each other move begins a chapter, which may open in any of a range of states, and
 * the chapter is sound if one plan wins from all of them. If every chapter is sound, so is the game.
 */
export class Argument {
  private readonly safety: Safety;
  private readonly planners = new Map<string, Planner>();

  /** The model must have no end-of-turn rules. */
  constructor(
    private readonly model: Model,
    private readonly budget: Budget,
  ) {
    this.safety = new Safety(model, budget);
  }

  /** The actions that are like one, in a quick sample, that could not be shown to be safe. */
  suspects(): Set<Move["action"]> {
    const kindOf = (move: Move): unknown => (move.traces.length > 0 ? move : `${move.action?.verb} ${move.room}`);
    const kinds = [...grouped(this.safety.invariants.before([]).enabled, kindOf).values()];
    const suspects = new Set<Move["action"]>();
    this.budget.within(STEPS_FOR_SUSPECTS, () => {
      for (const alike of kinds.sort((a, b) => easeOf(a[0] as Move) - easeOf(b[0] as Move))) {
        const samples = [alike[0], alike.at(-1)] as Move[];
        if (!samples.every((move) => this.safety.isSafe(move))) for (const { action } of alike) suspects.add(action);
      }
    });
    return suspects;
  }

  isProof(): boolean {
    const { model, safety } = this;
    const { start, variables } = new Machine(model, this.budget);
    const optimist = new Optimist(model, this.budget);
    const chapters = [rangeOf(start)];
    for (const opening of chapters) {
      const { range, enabled } = optimist.explore(opening, (move) => safety.isSafe(move));
      for (const move of enabled) {
        if (safety.isSafe(move) || (move.ends && model.game.deathsAllowed)) continue;
        if (move.ends) return false;
        const next = rangeAfter(range, move, safety);
        const covers = (known: Range): boolean =>
          variables.every((each) => next[each]?.every((value) => known[each]?.includes(value)));
        if (next.some((values) => values.length === 0) || chapters.slice(1).some(covers)) continue;
        const certain = Int32Array.from(next, (values) => (values.length === 1 ? (values[0] as number) : UNKNOWN));
        if (!this.winsFrom(certain) || chapters.push(next) > MOST_CHAPTERS) return false;
      }
    }
    return true;
  }

  /** Whether one plan of sure moves was found that wins, whatever the unknown variables are. */
  winsFrom(state: Valuation): boolean {
    const { model } = this;
    if (this.hasPlan(state, new Map())) return true;
    if (model.game.world.carry === undefined) return false;
    // The hands may be full of who knows what, so the plan begins by emptying them somewhere near.
    let most = 0;
    let tries = ROOMS_TO_DROP_IN;
    for (const { position } of this.plannerFor(new Map()).machine.walks({ position: state })) {
      if (typeof position === "string") continue;
      const spare = [...droppable(model, position[WHERE])].filter(([variable]) => position[variable] === UNKNOWN);
      if (spare.length > most && this.hasPlan(position, new Map(spare))) return true;
      most = Math.max(most, spare.length);
      if (--tries === 0) break;
    }
    return false;
  }

  private hasPlan(state: Valuation, givens: Givens): boolean {
    const { machine, optimist } = this.plannerFor(givens);
    return Array.isArray(this.budget.within(STEPS_PER_PLAN, () => planWin(machine, optimist, state)));
  }

  private plannerFor(givens: Givens): Planner {
    const { model, budget } = this;
    return entry(this.planners, `${[...givens.keys()]}`, () => {
      const { moves } = givens.size > 0 ? outlookOn(model, givens, FALSE) : model;
      const sure = { ...model, moves: moves.filter(({ isUnsure }) => !isUnsure) };
      return { machine: new Machine(sure, budget), optimist: new Optimist(sure, budget) };
    });
  }
}

/** Exits, rules and dropping are both the likeliest to be risky and the quickest to judge. */
const easeOf = ({ traces, action }: Move): number => (traces.length > 0 ? 0 : action?.verb === "drop" ? 1 : 2);

function rangeAfter(range: Range, move: Move, safety: Safety): Range {
  // An optimist takes every stage as reached, and a plan can begin only where the player is known to be next to move.
  const next = range.with(STAGE, [0]);
  for (const part of conjuncts(safety.premiseOf(move))) {
    if (!part.of && next[part.variable])
      next[part.variable] = next[part.variable]?.filter((value) => admits(part, value)) ?? [];
  }
  if (next.every((values) => values.length > 0)) for (const [variable, value] of move.sets) next[variable] = [value];
  return next;
}
