import { grouped } from "../../core/collections.ts";
import { placeFact } from "../../rules/world/facts.ts";
import { PLAYER } from "../../rules/world/world.ts";
import type { Budget } from "../budget.ts";
import { type Atom, admits, type Formula, TRUE, variablesIn } from "../logic/formula.ts";
import type { Model, Move } from "./model.ts";
import { sliced, timeMatters } from "./slice.ts";
import { STAGE, WHERE } from "./variables.ts";

/**
 * Leaves out the things that matter only by filling the hands, as if they were never picked up.
 *
 * Each starts out of hand and can be put down anywhere at no cost, and all that any other move asks of it is that it
 * is not in hand. So a player who holds some can get to the same state without them, and could have got there without
 * taking them.
 */
export function withoutBallast(model: Model, budget: Budget): Model {
  if (model.game.world.carry === undefined || timeMatters(model)) return model;
  const { logic } = model.variables;
  const notInHand = droppable(model);
  for (const [variable, fact] of notInHand) if (!fact.of && !admits(fact, 0)) notInHand.delete(variable);
  for (const { sets, traces } of model.moves)
    if (traces.length > 0) for (const variable of sets.keys()) notInHand.delete(variable);

  while (notInHand.size > 0) {
    const done = new Map<Formula, Formula>();
    const assumed = (atom: Atom): Formula => (notInHand.get(atom.variable) === atom ? TRUE : atom);
    const moves = model.moves.map((move) => ({ ...move, guard: logic.rewrite(move.guard, assumed, done) }));
    const lighter = sliced({ ...model, moves }, budget);
    const needed = [...variablesIn(lighter.moves.map(({ guard }) => guard))].filter((variable) =>
      notInHand.delete(variable),
    );
    if (needed.length === 0) return lighter;
  }
  return model;
}

/** The places of things that can be dropped freely in one room, or else in every room, each with "not in hand". */
export function droppable({ game, variables, moves }: Model, where?: number): Map<number, Formula> {
  const { logic } = variables;
  const found = new Map<number, Formula>();
  const drops = grouped(
    moves.filter(({ action, isUnsure }) => action?.verb === "drop" && !isUnsure),
    ({ action }) => action?.things[0] as string,
  );
  for (const [thing, ways] of drops) {
    const { index, numbers } = variables.of(placeFact(thing));
    const held = numbers.get(PLAYER);
    if (held === undefined) continue;
    const isFree = ({ guard, sets, room = 0 }: Move): boolean =>
      sets.has(index) &&
      sets.get(index) !== held &&
      [...sets.keys()].every((each) => each === index || each === STAGE) &&
      logic.given(
        guard,
        new Map([
          [index, held],
          [WHERE, room],
          [STAGE, 0],
        ]),
      ) === TRUE;
    const rooms = new Set(ways.filter(isFree).map(({ room }) => room));
    if (where === undefined ? rooms.size === game.world.rooms.length : rooms.has(where))
      found.set(index, logic.is(index, [held], true));
  }
  return found;
}
