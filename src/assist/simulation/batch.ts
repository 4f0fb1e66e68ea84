import type { Game } from "../../engine/game.ts";
import type { BotName } from "../bots/bots.ts";
import type { Guide } from "../hints/guide.ts";
import { type Build, playOnce, type Run } from "./run.ts";

/** Some runs of one bot with one build. Each run's seed comes from its number, so it does not matter who plays it. */
export interface Batch {
  build: Build;
  bot: BotName;
  seed: string;
  from: number;
  to: number;
}

export const seedOfRun = (seed: string, number: number): string => `${seed}-${number}`;

export const playBatch = (game: Game, guide: Guide, { build, bot, seed, from, to }: Batch): Run[] =>
  Array.from({ length: to - from }, (_, i) => {
    guide.forget();
    return playOnce(game, guide, build, bot, seedOfRun(seed, from + i));
  });
