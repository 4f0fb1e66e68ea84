import { atlasOf } from "../rules/world/atlas.ts";
import { runsEachTurn } from "../rules/world/script.ts";
import type { Game } from "./game.ts";
import type { State } from "./state.ts";
import { type Command, type GameEvent, step } from "./step.ts";
import { adventurerIn } from "./view.ts";

/** A command is `lasting` if the player could not simply reverse it, and `grave` if it also loses, goes one way or cannot be undone. */
export function riskOf(game: Game, state: State, command: Command): "grave" | "lasting" | undefined {
  const { state: after, events } = step(game, state, command);
  const [from, to] = [adventurerIn(game, state).room, adventurerIn(game, after).room];
  const noWayBack =
    from !== to &&
    !atlasOf(game.world)
      .room(to)
      .exits.some((exit) => exit.to === from);
  const isFree = after.turn === state.turn && after.world === state.world;
  if ((!game.undo && !isFree) || after.status === "lost" || noWayBack) return "grave";
  return after.status !== state.status || events.some((event) => lasts(game, event)) ? "lasting" : undefined;
}

function lasts(game: Game, event: GameEvent): boolean {
  if (event.type === "did") return event.action.verb === "eat";
  const rule = event.type === "traced" && event.rule !== undefined && game.world.rules[event.rule];
  return rule ? !runsEachTurn(rule) && rule.deeds.some(({ kind }) => kind !== "say" && kind !== "score") : false;
}
