import { config } from "zod";
import { type Change, retested } from "../../assist/retest.ts";
import { playBatch } from "../../assist/simulation/batch.ts";
import { reportPage } from "../../assist/simulation/page.ts";
import { scheduleOf } from "../../assist/simulation/schedule.ts";
import { check } from "../../check/check.ts";
import type { DeadEnd } from "../../check/report.ts";
import { Complaint } from "../../core/complaint.ts";
import type { Game } from "../../engine/game.ts";
import type { Origin } from "../../rules/world/world.ts";
import type { Source } from "../files/files.ts";
import { authorOf } from "../source/authorship.ts";
import { chartOf } from "../source/chart.ts";
import { Compiler, type Definition } from "../source/compiler.ts";
import { type NewExit, withExit } from "../source/exits.ts";
import { renamed } from "../source/renaming.ts";

// The page's policy forbids making code from text.
config({ jitless: true });

const compiler = new Compiler();

/** A transcript beside what the game now prints, or why it cannot be replayed. */
export interface Retest {
  path: string;
  text: string;
  changes: Change[];
  fault?: string;
}

/** The work that is done off the page's thread. Each task takes one input, and may `tell` of its progress. */
export const TASKS = {
  compile: (source: Source) => compiler.compile(source),
  rename: ({ source, definition, to }: { source: Source; definition: Definition; to: string }) =>
    renamed(compiler, source, definition, to),
  addExit: ({ source, exit }: { source: Source; exit: NewExit }) => withExit(compiler, source, exit),
  locate: ({ output, near }: { output: string; near: Origin[] }) =>
    authorOf(compiler.findings.parts ?? [], output, near),
  check: (game: Game, tell: (deadEnd: DeadEnd) => void) => check(game, { onDeadEnd: (deadEnd) => tell(deadEnd) }),
  chart: ({ game, box }: { game: Game; box: { width: number; height: number } }) => chartOf(game, box),
  record: ({ game, script }: { game: Game; script: string }) => retested(game, script).text,

  retest: ({ game, transcripts }: { game: Game; transcripts: [string, string][] }) =>
    transcripts.map(([path, recorded]): Retest => {
      try {
        const { text, changes } = retested(game, recorded);
        return { path, text, changes };
      } catch (error) {
        return { path, text: recorded, changes: [], fault: (error as Error).message };
      }
    }),

  simulate(game: Game, tell: (progress: { share: number; page: string }) => void) {
    const page = (): string => (simulation.builds.length > 0 ? reportPage(game, simulation.builds) : "");
    const { batches, record, simulation } = scheduleOf(game, {
      onProgress: (done, total) => tell({ share: done / total, page: page() }),
    });
    for (const batch of batches) record(batch, playBatch(game, batch));
    return page();
  },
};

/** The other end of a `Runner`, in its worker. */
export function performTasks(): void {
  self.onmessage = ({ data: { name, input } }: MessageEvent<{ name: keyof typeof TASKS; input: never }>) => {
    try {
      self.postMessage({ result: TASKS[name](input, (progress: unknown) => self.postMessage({ progress })) });
    } catch (error) {
      const { message } = error as Error;
      self.postMessage({
        failure: error instanceof Complaint ? message : `Questwright has hit a fault of its own: ${message}`,
      });
    }
  };
}
