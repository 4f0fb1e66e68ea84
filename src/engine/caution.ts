import { atlasOf } from "../rules/world/atlas.ts";
import { runsEachTurn } from "../rules/world/script.ts";
import type { Game } from "./game.ts";
import type { State } from "./state.ts";
import { type Command, type GameEvent, step } from "./step.ts";
import { adventurerIn } from "./view.ts";

/** Whether a command might do something that the player could not simply reverse. */
export function isLasting(game: Game, state: State, command: Command): boolean {
  const { state: after, events } = step(game, state, command);
  const [from, to] = [adventurerIn(game, state).room, adventurerIn(game, after).room];
  const noWayBack =
    from !== to &&
    !atlasOf(game.world)
      .room(to)
      .exits.some((exit) => exit.to === from);
  const isFree = after.turn === state.turn && after.world === state.world;
  return (
    (!game.undo && !isFree) || after.status !== state.status || noWayBack || events.some((event) => lasts(game, event))
  );
}

function lasts(game: Game, event: GameEvent): boolean {
  if (event.type === "did") return event.action.verb === "eat";
  const rule = event.type === "traced" && event.rule !== undefined && game.world.rules[event.rule];
  return rule ? !runsEachTurn(rule) && rule.deeds.some(({ kind }) => kind !== "say" && kind !== "score") : false;
}
