import { heroCommand } from "../engine/command.ts";
import type { Game } from "../engine/game.ts";
import type { Setup, State } from "../engine/state.ts";
import { start } from "../engine/state.ts";
import { step } from "../engine/step.ts";
import { settingWords } from "../rules/caves/settings.ts";

/** How to begin this very game again. Only a game that is one dungeon has settings. */
export const setupOf = ({ seed, delve }: State): Required<Setup> => ({
  seed,
  settings: delve && delve.errand === undefined ? settingWords(delve.settings) : [],
});

/** The state that a player first sees. */
export function firstState(game: Game, setup: Setup): State {
  const state = start(game, setup);
  const { campaign } = game;
  return campaign?.isIncidental ? step(game, state, heroCommand("name", [], campaign.heroName)).state : state;
}
