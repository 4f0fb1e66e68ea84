import { allDeeds } from "../../rules/world/deeds.ts";
import type { Model, Move } from "./model.ts";
import { timeMatters } from "./slice.ts";
import { STAGE } from "./variables.ts";

/**
 * An end-of-turn rule that can only win becomes a move that the player may make. That adds states beyond a win,
 * which can only make the argument fail. Every state but the start has just had its end of turn, provided that
 * only turns change anything and chance has no say in it, so a win that can be claimed there has been won.
 * Undefined if time matters more than that.
 */
export function withoutStages(model: Model): Model | undefined {
  const { logic } = model.variables;
  const hasStages = model.moves.some(({ stage }) => stage > 0);
  const needsLuck = ({ traces }: Move): boolean =>
    traces.some(({ rule = -1 }) =>
      allDeeds(model.game.world.rules[rule]?.deeds ?? []).some(({ kind }) => kind === "chance"),
    );
  if (
    timeMatters(model) ||
    model.moves.some((move) => move.stage > 0 && needsLuck(move)) ||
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
