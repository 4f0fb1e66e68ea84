import { Complaint } from "../../core/complaint.ts";
import { startWorker } from "../../web/worker.ts";
import type { TASKS } from "./tasks.ts";

type Tasks = typeof TASKS;
export type TaskName = keyof Tasks;
export type InputOf<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type ResultOf<Name extends TaskName> = ReturnType<Tasks[Name]>;

interface Pending {
  resolve(result: never): void;
  reject(error: Error): void;
  onProgress?(progress: never): void;
}

/** Runs tasks in turn, in a worker of its own. */
export class Runner {
  private worker: Worker | undefined;
  private pending: Pending[] = [];

  run<Name extends TaskName>(
    name: Name,
    input: InputOf<Name>,
    onProgress?: Parameters<Tasks[Name]>[1],
  ): Promise<ResultOf<Name>> {
    return new Promise((resolve, reject) => {
      this.pending.push({ resolve, reject, onProgress });
      this.started().postMessage({ name, input });
    });
  }

  /** Abandons whatever is under way, which then never settles. */
  stop(): void {
    if (this.pending.length > 0) this.close();
  }

  close(): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    [this.worker, this.pending] = [undefined, []];
  }

  /** The worker, which is started if there is none. */
  started(): Worker {
    this.worker ??= Object.assign(startWorker("tasks"), {
      onmessage: ({ data }: MessageEvent) => {
        if ("progress" in data) this.pending[0]?.onProgress?.(data.progress as never);
        else if ("failure" in data) this.pending.shift()?.reject(new Complaint(data.failure));
        else this.pending.shift()?.resolve(data.result as never);
      },
      onerror: ({ message = "it could not start" }: ErrorEvent) => {
        for (const { reject } of this.pending) reject(new Complaint(`The work in the background failed: ${message}.`));
        this.close();
      },
    });
    return this.worker;
  }
}
