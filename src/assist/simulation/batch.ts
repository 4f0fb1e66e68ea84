import { sum } from "../../core/collections.ts";
import type { Game } from "../../engine/game.ts";
import type { BotName } from "../bots/bots.ts";
import type { Guide } from "../hints/guide.ts";
import type { Build, Run } from "./run.ts";
import { playOnce } from "./run.ts";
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

export function playBatch(game: Game, guide: Guide, { build, bot, seed, from, to, isOpen }: Batch): Run[] {
  const runs: Run[] = [];
  // Runs that take no time are never worth saving.
  const isCostly = (): boolean => sum(runs.map(({ turns }) => turns)) > 5000;
  const isKnown = (): boolean => {
    const [least, most] = wilson(runs.filter(({ status }) => status === "won").length, runs.length);
    return most - least <= NARROW;
  };
  while (from + runs.length < to && !(isOpen && isCostly() && isKnown())) {
    guide.forget();
    runs.push(playOnce(game, guide, { build, bot, seed: seedOfRun(seed, from + runs.length) }, "trials"));
  }
  return runs;
}
