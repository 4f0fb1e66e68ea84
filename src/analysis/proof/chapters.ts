import { grouped } from "../../core/collections.ts";
import type { Budget } from "../budget.ts";
import { admits, conjuncts, UNKNOWN } from "../logic/formula.ts";
import type { Model, Move } from "../model/model.ts";
import { timeMatters } from "../model/slice.ts";
import { STAGE } from "../model/variables.ts";
import { Machine } from "../search/machine.ts";
import { Optimist, type Range, rangeOf } from "../search/optimist.ts";
import { planWin } from "../search/planner.ts";
import { Safety } from "./safety.ts";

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
  private constructor(
    private readonly model: Model,
    private readonly safety: Safety,
    private readonly budget: Budget,
  ) {}

  /** Undefined for a game that this method does not suit, because the passing of time matters in it. */
  static about(game: Model, budget: Budget): Argument | undefined {
    const model = withoutStages(game);
    return model && new Argument(model, new Safety(model, budget), budget);
  }

  /** A quick sample of the actions that could not be shown to be safe. */
  suspects(): Set<Move["action"]> {
    const { model, budget } = this;
    const { enabled } = new Optimist(model, budget).explore([]);
    const kindOf = (move: Move): unknown => (move.traces.length > 0 ? move : `${move.action?.verb} ${move.room}`);
    const samples = [...grouped(enabled, kindOf).values()].map((alike) => alike.at(-1) as Move);
    const suspects = new Set<Move["action"]>();
    budget.within(STEPS_FOR_SUSPECTS, () => {
      for (const move of samples.sort((a, b) => easeOf(a) - easeOf(b)))
        if (!this.safety.isSafe(move)) suspects.add(move.action);
    });
    return suspects;
  }

  isProof(): boolean {
    const { model, safety, budget } = this;
    const machine = new Machine(model, budget);
    const optimist = new Optimist(model, budget);
    const chapters = [rangeOf(machine.start)];
    for (const opening of chapters) {
      const { range, enabled } = optimist.explore(opening, (move) => safety.isSafe(move));
      for (const move of enabled) {
        if (safety.isSafe(move) || (move.ends && model.game.deathsAllowed)) continue;
        if (move.ends) return false;
        const next = rangeAfter(range, move, safety);
        const covers = (known: Range): boolean =>
          machine.variables.every((each) => next[each]?.every((value) => known[each]?.includes(value)));
        if (next.some((values) => values.length === 0) || chapters.slice(1).some(covers)) continue;
        const certain = Int32Array.from(next, (values) => (values.length === 1 ? (values[0] as number) : UNKNOWN));
        const plan = budget.within(STEPS_PER_PLAN, () => planWin(machine, optimist, certain));
        if (!Array.isArray(plan) || chapters.push(next) > MOST_CHAPTERS) return false;
      }
    }
    return true;
  }
}

/** Exits, rules and dropping are both the likeliest to be risky and the quickest to judge. */
const easeOf = ({ traces, action }: Move): number => (traces.length > 0 ? 0 : action?.verb === "drop" ? 1 : 2);

function rangeAfter(range: Range, move: Move, safety: Safety): Range {
  const next = [...range];
  for (const part of conjuncts(safety.premiseOf(move))) {
    if (!part.of && next[part.variable])
      next[part.variable] = next[part.variable]?.filter((value) => admits(part, value)) ?? [];
  }
  if (next.every((values) => values.length > 0)) for (const [variable, value] of move.sets) next[variable] = [value];
  return next;
}

/**
 * An end-of-turn rule that can only win becomes a move that the player may make. That adds states beyond a win,
 * which can only make the argument fail. Every state but the start has just had its end of turn, provided that
 * only turns change anything, so a win that can be claimed there has been won.
 */
function withoutStages(model: Model): Model | undefined {
  const { logic } = model.variables;
  const hasStages = model.moves.some(({ stage }) => stage > 0);
  if (
    timeMatters(model) ||
    (hasStages && model.moves.some(({ stage, sets, ends }) => stage === 0 && !ends && !sets.has(STAGE)))
  )
    return undefined;
  const moves = model.moves.flatMap((move): Move[] => {
    const sets = new Map([...move.sets].filter(([variable]) => variable !== STAGE));
    const guard = hasStages ? logic.given(move.guard, new Map([[STAGE, move.stage]])) : move.guard;
    return sets.size > 0 || move.ends ? [{ ...move, stage: 0, sets, guard }] : [];
  });
  return { ...model, moves };
}
