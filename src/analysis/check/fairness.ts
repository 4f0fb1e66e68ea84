import type { Game } from "../../engine/game.ts";
import { start } from "../../engine/state.ts";
import { type Command, step } from "../../engine/step.ts";
import type { Cave } from "../../rules/caves/cave.ts";
import type { Delve } from "../../rules/caves/delve.ts";
import { CAREFUL_PERCENTAGE } from "../../rules/caves/generator.ts";
import { type Settings, settingWords } from "../../rules/caves/settings.ts";
import { Caver, withTheMap } from "../bots/caver.ts";
import type { Budget } from "../budget.ts";

const SEEDS_FOR_EACH = 40;

/** Something that gives the moves of a sure win: the careful player where that is promised, and otherwise the map. */
export function sureWinner(game: Game): (delve: Delve, turn: number) => Command {
  const caver = new Caver(game);
  return (delve, turn) =>
    delve.settings.percentage >= CAREFUL_PERCENTAGE ? caver.advise(delve, turn).command : withTheMap(game, delve);
}

/** The game's own settings many times over, and then the hardest corners that a player could choose. */
function trialsFor({ settings }: Cave): Settings[] {
  const small = { rows: 7, columns: 7, interconnectivity: 4, difficulty: 3, wrapping: false };
  const corners = [0, 10, CAREFUL_PERCENTAGE, 100].flatMap((percentage) => [
    { ...small, percentage },
    { ...small, percentage, interconnectivity: 0 },
    { ...small, percentage, interconnectivity: 50, wrapping: true },
    { ...small, percentage, rows: 12, columns: 16, difficulty: 2 },
  ]);
  return [...Array.from({ length: settings.rows * settings.columns > 900 ? 1 : 9 }, () => settings), ...corners];
}

/** Plays dungeons through the real `step`, and yields the setup of each with whether it was won without a gamble. */
export function* fairnessTrials(
  game: Game,
  cave: Cave,
  budget: Budget,
): Generator<{ seed: string; settings: string[]; isFair: boolean }> {
  let count = 0;
  for (const trial of trialsFor(cave)) {
    for (let i = 0; i < SEEDS_FOR_EACH; i++) {
      const setup = { seed: `${++count}`, settings: settingWords(trial) };
      const decide = sureWinner(game);
      let state = start(game, setup);
      let isFair = true;
      while (isFair && state.status === "playing") {
        budget.spend(300);
        const next = step(game, state, decide(state.delve as Delve, state.turn));
        isFair =
          !next.refused &&
          !next.events.some((event) => event.type === "cave" && (event.what === "escaped" || event.what === "eaten"));
        state = next.state;
      }
      yield { ...setup, isFair };
    }
  }
}
