import { grouped } from "../../core/collections.ts";
import type { Budget } from "../budget.ts";
import { conjuncts, variablesIn } from "../logic/formula.ts";
import { effectOf, type Model, type Move } from "./model.ts";
import { STAGE, WHERE } from "./variables.ts";

/**
 * Leaves out the variables on which no ending depends. No move that remains reads one, so two states that differ
 * only in them have the same futures, and either both can be won or neither.
 */
export function sliced(model: Model, budget: Budget): Model {
  const { logic } = model.variables;
  const relevant = new Set([WHERE]);
  const waitsIn = new Set(model.moves.filter(isFreeWait).map(({ room }) => room));

  for (;;) {
    budget.spend(10 * model.moves.length);
    const matters = (move: Move): boolean =>
      move.ends !== undefined || [...move.sets.keys()].some((each) => each !== STAGE && relevant.has(each));
    const stages = [
      ...new Set(model.moves.filter((move) => move.stage > 0 && matters(move)).map(({ stage }) => stage)),
    ];
    const projected = (move: Move): Move => {
      if ([...move.sets.keys()].every((variable) => variable !== STAGE && relevant.has(variable))) return move;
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
    const moves = merged(model, withoutRedundant(model, model.moves.filter(isKept).map(projected)));
    const before = relevant.size;
    for (const variable of variablesIn(moves.map(({ guard }) => guard))) relevant.add(variable);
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

/** How many of the least demanding moves each of the others is compared with. */
const RIVALS = 3;

/** Leaves out a move if another does the same wherever it can: `put pebble in box`, when only the box's lid matters. */
function withoutRedundant({ variables: { logic } }: Model, moves: Move[]): Move[] {
  const redundant = new Set<Move>();
  for (const alike of grouped(moves, (move) => `${move.stage} ${move.room} ${effectOf(move)}`).values()) {
    const kept: Move[] = [];
    for (const move of alike.sort((a, b) => conjuncts(a.guard).length - conjuncts(b.guard).length)) {
      const parts = conjuncts(move.guard);
      const covers = ({ guard }: Move): boolean =>
        conjuncts(guard).every((part) => parts.includes(part)) ||
        logic.simplified(logic.and(move.guard, guard)) === move.guard;
      if (kept.slice(0, RIVALS).some(covers)) redundant.add(move);
      else kept.push(move);
    }
  }
  return moves.filter((move) => !redundant.has(move));
}

/** Joins the ways that one action can go, where they come to the same. */
function merged({ variables: { logic } }: Model, moves: Move[]): Move[] {
  return [...grouped(moves, (move) => move.action ?? move.stage).values()]
    .flatMap((ways) => (ways.length === 1 ? [ways] : [...grouped(ways, effectOf).values()]))
    .map((alike) =>
      alike.length === 1
        ? (alike[0] as Move)
        : { ...(alike[0] as Move), guard: logic.either(alike.map(({ guard }) => guard)) },
    );
}

/** Whether the end-of-turn rules can do anything but win. */
export const timeMatters = ({ moves }: Model): boolean =>
  moves.some(({ stage, sets, ends }) => stage > 0 && (ends === "lost" || sets.size > 1));
