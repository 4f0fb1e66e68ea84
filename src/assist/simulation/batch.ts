import { derived, sum } from "../../core/collections.ts";
import type { Game } from "../../engine/game.ts";
import type { BotName } from "../bots/bots.ts";
import { Guide } from "../hints/guide.ts";
import type { Build, Run } from "./run.ts";
import { buildsOf, playOnce } from "./run.ts";
import { wilson } from "./summary.ts";
/** Some runs of one bot with one build. Each run's seed comes from its number, so it does not matter who plays it. */
export interface Batch {
  build: Build;
  bot: BotName;
  seed: string;
  from: number;
  to: number;
  /** It may stop short, once its win rate is known closely enough. */
  isOpen: boolean;
}

/** The width of a confidence interval that is narrow enough. */
const NARROW = 0.25;

export const seedOfRun = (seed: string, number: number): string => `${seed}-${number}`;

/** A guide that has seen one fixed run through. It begins every run knowing just that much, which saves most of the planning. */
const guideFor = derived((game: Game): Guide => {
  const guide = new Guide(game);
  playOnce(game, guide, { build: buildsOf(game)[0] as Build, bot: "skilled", seed: "guide" }, "commands");
  guide.retain();
  return guide;
});

/** One run of a simulation, which comes out the same whatever was played before it. */
export function playAfresh(game: Game, player: Parameters<typeof playOnce>[2], keep: "commands" | "trials"): Run {
  const guide = guideFor(game);
  guide.forget();
  return playOnce(game, guide, player, keep);
}

export function playBatch(game: Game, { build, bot, seed, from, to, isOpen }: Batch): Run[] {
  const runs: Run[] = [];
  // Runs that take no time are never worth saving.
  const isCostly = (): boolean => sum(runs.map(({ turns }) => turns)) > 5000;
  const isKnown = (): boolean => {
    const [least, most] = wilson(runs.filter(({ status }) => status === "won").length, runs.length);
    return most - least <= NARROW;
  };
  while (from + runs.length < to && !(isOpen && isCostly() && isKnown()))
    runs.push(playAfresh(game, { build, bot, seed: seedOfRun(seed, from + runs.length) }, "trials"));
  return runs;
}
