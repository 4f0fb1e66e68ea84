import type { Command } from "../../engine/command.ts";
import type { Game } from "../../engine/game.ts";
import type { Delve } from "../../rules/caves/delve.ts";
import { CAREFUL_PERCENTAGE } from "../../rules/caves/generator.ts";
import { Caver, withTheMap } from "./caver.ts";
/** Something that gives the moves of a sure win: the careful player where that is promised, and otherwise the map. */
export function sureWinner(game: Game): (delve: Delve, turn: number) => Command {
  const caver = new Caver(game);
  return (delve, turn) =>
    delve.settings.percentage >= CAREFUL_PERCENTAGE ? caver.advise(delve, turn).command : withTheMap(game, delve);
}
