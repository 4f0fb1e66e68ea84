import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { grouped } from "../../core/collections.ts";
import type { Game } from "../../engine/game.ts";
import { BOTS, type BotName } from "../bots/bots.ts";
import { Guide } from "../hints/guide.ts";
import { type Batch, playBatch, seedOfRun } from "./batch.ts";
import { type Build, buildsOf, type Run } from "./run.ts";
import { type Summary, summarise } from "./summary.ts";

export interface SimulateOptions {
  /** For each build and bot. */
  runs?: number;
  seed?: string;
  bots?: readonly BotName[];
  /** 1 plays every run on this thread. The result is the same with any number. */
  threads?: number;
  onProgress?(done: number, total: number): void;
}

export interface Simulation {
  builds: Summary[];
  /** A run that was won, if any was. */
  firstWin: { build: Build; bot: BotName; seed: string } | null;
}

const BATCH = 25;
/** Nearly all that a run makes is garbage a turn later, so a roomy nursery saves most of the collecting. */
const resourceLimits = { maxYoungGenerationSizeMb: 96 };

/** Has each bot play whole games with each build. */
export async function simulate(game: Game, options: SimulateOptions = {}): Promise<Simulation> {
  const { runs = 100, seed = "1", bots = BOTS, threads = availableParallelism(), onProgress } = options;
  const batches = buildsOf(game).flatMap((build) =>
    bots.flatMap((bot) =>
      Array.from(
        { length: Math.ceil(runs / BATCH) },
        (_, i): Batch => ({ build, bot, seed, from: i * BATCH, to: Math.min(runs, (i + 1) * BATCH) }),
      ),
    ),
  );
  const results = new Map<Batch, Run[]>();
  const queue = batches.values();
  const work = async (): Promise<void> => {
    const worker =
      threads > 1
        ? new Worker(new URL("simulator.js", import.meta.url), { workerData: game, resourceLimits })
        : undefined;
    const guide = new Guide(game);
    try {
      for (const batch of queue) {
        worker?.postMessage(batch);
        results.set(batch, worker ? (await once(worker, "message"))[0] : playBatch(game, guide, batch));
        onProgress?.(results.size, batches.length);
      }
    } finally {
      await worker?.terminate();
    }
  };
  await Promise.all(Array.from({ length: Math.min(threads, batches.length) }, work));

  const played = [...grouped(batches, ({ build, bot }) => `${build.name} ${bot}`).values()].map((group) => ({
    ...(group[0] as Batch),
    all: group.flatMap((batch) => results.get(batch) ?? []),
  }));
  const wins = played.flatMap(({ build, bot, all }) => {
    const number = all.findIndex(({ status }) => status === "won");
    return number < 0 ? [] : [{ build, bot, seed: seedOfRun(seed, number) }];
  });
  return {
    builds: played.map(({ build, bot, all }) => summarise(game, build.name, bot, all)),
    firstWin: wins[0] ?? null,
  };
}
