import { grouped } from "../../core/collections.ts";
import type { Budget } from "../budget.ts";
import { conjuncts, type Formula, variablesIn } from "../logic/formula.ts";
import { effectOf, type Model, type Move } from "./model.ts";
import { STAGE, WHERE } from "./variables.ts";

/**
 * Leaves out the variables on which no ending depends. No move that remains reads one, so two states that differ
 * only in them have the same futures, and either both can be won or neither.
 */
export function sliced(model: Model, budget: Budget): Model {
  const { logic } = model.variables;
  const relevant = new Set([WHERE]);
  const seen = new Set<Formula>();
  const byAction = [...grouped(model.moves, (move) => move.action ?? move.stage).values()];
  const waitsIn = new Set(model.moves.filter(isFreeWait).map(({ room }) => room));

  for (;;) {
    budget.spend(10 * model.moves.length);
    const matters = (move: Move): boolean =>
      move.ends !== undefined || [...move.sets.keys()].some((each) => each !== STAGE && relevant.has(each));
    const stages = [
      ...new Set(model.moves.filter((move) => move.stage > 0 && matters(move)).map(({ stage }) => stage)),
    ];
    const projected = (move: Move): Move => {
      const sets = new Map([...move.sets].filter(([variable]) => variable !== STAGE && relevant.has(variable)));
      const next = stages.find((stage) => stage > move.stage) ?? 0;
      if (move.sets.has(STAGE) && next !== move.stage) sets.set(STAGE, next);
      return { ...move, sets };
    };
    // An action that only lets a turn pass is needed just where the player cannot simply wait.
    const isKept = (move: Move): boolean =>
      move.stage > 0
        ? stages.includes(move.stage)
        : matters(move) || (stages.length > 0 && (isFreeWait(move) || !waitsIn.has(move.room)));
    const moves = byAction.flatMap((ways) => merged(model, ways.filter(isKept).map(projected)));
    const before = relevant.size;
    variablesIn(
      moves.map(({ guard }) => guard),
      seen,
      relevant,
    );
    if (relevant.size > before) continue;
    if (stages.length > 0) return { ...model, moves };
    const always = new Map([[STAGE, 0]]);
    return {
      ...model,
      moves:
        logic.sizes[STAGE] === 1 ? moves : moves.map((move) => ({ ...move, guard: logic.given(move.guard, always) })),
    };
  }
}

const isFreeWait = ({ stage, guard, sets, ends }: Move): boolean =>
  stage === 0 &&
  !ends &&
  sets.size === 1 &&
  sets.has(STAGE) &&
  conjuncts(guard).every((part) => !part.of && part.variable <= STAGE);

/** Joins the ways that one action can go, where they come to the same. */
function merged({ variables }: Model, ways: Move[]): Move[] {
  if (ways.length < 2) return ways;
  return [...grouped(ways, effectOf).values()].map((alike) => ({
    ...(alike[0] as Move),
    guard: variables.logic.either(alike.map(({ guard }) => guard)),
  }));
}

/** Whether the end-of-turn rules can do anything but win. */
export const timeMatters = ({ moves }: Model): boolean =>
  moves.some(({ stage, sets, ends }) => stage > 0 && (ends === "lost" || sets.size > 1));
