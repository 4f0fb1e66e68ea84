import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Game } from "../../engine/game.ts";
import { playBatch } from "./batch.ts";
import type { SimulateOptions, Simulation } from "./schedule.ts";
import { scheduleOf } from "./schedule.ts";

/** Nearly all that a run makes is garbage a turn later, so a roomy nursery saves most of the collecting. */
const resourceLimits = { maxYoungGenerationSizeMb: 96 };

/** Has each bot play whole games with each build. */
export async function simulate(game: Game, options: SimulateOptions = {}): Promise<Simulation> {
  const { threads = availableParallelism() } = options;
  const { batches, record, simulation } = scheduleOf(game, options);
  const queue = batches.values();
  const work = async (): Promise<void> => {
    const worker =
      threads > 1
        ? new Worker(new URL("simulator.js", import.meta.url), { workerData: game, resourceLimits })
        : undefined;
    try {
      for (const batch of queue) {
        worker?.postMessage(batch);
        record(batch, worker ? (await once(worker, "message"))[0] : playBatch(game, batch));
      }
    } finally {
      await worker?.terminate();
    }
  };
  await Promise.all(Array.from({ length: Math.min(threads, batches.length) }, work));

  return simulation;
}
