import { grouped } from "../../core/collections.ts";
import type { Game } from "../../engine/game.ts";
import { BOTS, type BotName } from "../bots/bots.ts";
import { type Batch, seedOfRun } from "./batch.ts";
import { type Build, buildsOf, type Run } from "./run.ts";
import { type Summary, summarise } from "./summary.ts";

export interface SimulateOptions {
  /** For each build and bot. By default it is 100, or in a long game as few as give an interval 25 points wide. */
  runs?: number;
  seed?: string;
  bots?: readonly BotName[];
  /** 1 plays every run on this thread. The result is the same with any number. */
  threads?: number;
  /** Called with each build's summaries, in order, as soon as they are ready. */
  onBuild?(summaries: Summary[]): void;
  onProgress?(done: number, total: number): void;
}

export interface Simulation {
  builds: Summary[];
  /** A run that was won, if any was. */
  firstWin: { build: Build; bot: BotName; seed: string } | null;
}

const BATCH = 25;

/** A simulation's batches, which can be played anywhere and in any order, and what becomes of their results. */
export function scheduleOf(
  game: Game,
  options: SimulateOptions,
): { batches: Batch[]; record(batch: Batch, runs: Run[]): void; simulation: Simulation } {
  const { runs = 100, seed = "1", bots = BOTS, onProgress, onBuild } = options;
  const isOpen = options.runs === undefined && game.campaign !== undefined;
  const size = isOpen ? runs : BATCH;
  const batches = buildsOf(game).flatMap((build) =>
    bots.flatMap((bot) =>
      Array.from(
        { length: Math.ceil(runs / size) },
        (_, i): Batch => ({ build, bot, seed, isOpen, from: i * size, to: Math.min(runs, (i + 1) * size) }),
      ),
    ),
  );
  const results = new Map<Batch, Run[]>();
  const untold = [...grouped(batches, ({ build }) => build).values()];
  const simulation: Simulation = { builds: [], firstWin: null };
  const tell = (ofBuild: Batch[]): void => {
    const summaries = [...grouped(ofBuild, ({ bot }) => bot)].map(([bot, group]) => {
      const [{ build }, all] = [group[0] as Batch, group.flatMap((batch) => results.get(batch) ?? [])];
      const won = all.findIndex(({ status }) => status === "won");
      if (won >= 0) simulation.firstWin ??= { build, bot, seed: seedOfRun(seed, won) };
      return summarise(game, build.name, bot, all);
    });
    simulation.builds.push(...summaries);
    onBuild?.(summaries);
  };
  const record = (batch: Batch, played: Run[]): void => {
    results.set(batch, played);
    while (untold[0]?.every((each) => results.has(each))) tell(untold.shift() as Batch[]);
    onProgress?.(results.size, batches.length);
  };
  return { batches, record, simulation };
}
