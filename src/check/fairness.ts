import { Actor } from "../assist/bots/actor.ts";
import { sureWinner } from "../assist/bots/sure-winner.ts";
import { finding, startOf } from "../assist/wording.ts";
import type { Game } from "../engine/game.ts";
import { start } from "../engine/state.ts";
import { step } from "../engine/step.ts";
import type { Budget } from "../prover/budget.ts";
import { ifAffordable } from "../prover/budget.ts";
import type { Cave } from "../rules/caves/cave.ts";
import type { Delve } from "../rules/caves/delve.ts";
import { CAREFUL_PERCENTAGE } from "../rules/caves/generator.ts";
import { type Settings, settingWords } from "../rules/caves/settings.ts";
import type { Report } from "./report.ts";

/** The dungeon that the walkthrough is for. */
const SEED = "1";

const SEEDS_FOR_EACH = 40;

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
function* fairnessTrials(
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

/** The verdict on a game that is one cave. */
export function checkDungeons(game: Game, cave: Cave, budget: Budget): Partial<Report> {
  let seedsChecked = 0;
  const report = ifAffordable((): Partial<Report> => {
    for (const { seed, settings, isFair } of fairnessTrials(game, cave, budget)) {
      seedsChecked++;
      if (isFair) continue;
      const reason = `With seed ${seed} and settings ${settings.join(" ")}, it takes a gamble to win.`;
      return { verdict: "unfair", reasons: [finding(startOf(game), reason)] };
    }
    const actor = new Actor(game, { seed: SEED });
    return { verdict: "fair", walkthrough: actor.crossCave() ? actor.commands : null };
  });
  return { ...(report ?? { ranOutOf: "time" }), seedsChecked, seed: SEED };
}
