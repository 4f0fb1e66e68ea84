import type { Setup, State } from "../engine/state.ts";
import { settingWords } from "../rules/caves/settings.ts";

/** How to begin this very game again. Only a game that is one dungeon has settings. */
export const setupOf = ({ seed, delve }: State): Required<Setup> => ({
  seed,
  settings: delve && delve.errand === undefined ? settingWords(delve.settings) : [],
});
