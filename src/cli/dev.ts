import type { ServerResponse } from "node:http";
import { Worker } from "node:worker_threads";
import { Complaint } from "../core/complaint.ts";
import { folderAt } from "../loader/files.ts";
import type { Folder } from "../loader/folder.ts";
import { compile } from "../loader/load.ts";
import { BadGame } from "../loader/problems.ts";
import { parcelOf, workbenchPage } from "../publishing/pages.ts";
import { type ServeOptions, serve } from "../publishing/server.ts";
import type { News } from "../web/workbench/news.ts";
import { sourceOf } from "./games.ts";
import { Watcher } from "./watching.ts";

const USUAL_PORT = 4777;

/** Serves the workbench, and tells it whenever one of the game's files changes. */
export async function dev(name: string, options: ServeOptions): Promise<void> {
  const folder = folderAt(sourceOf(name));
  const listeners = new Set<ServerResponse>();
  let latest: News = {};
  let checker: Worker | undefined;
  const send = (news: News, to: Iterable<ServerResponse> = listeners): void => {
    for (const listener of to) listener.write(`data: ${JSON.stringify(news)}\n\n`);
  };
  const announce = (news: News): void => {
    latest = news.parcel ? news : { ...latest, ...news };
    send(news);
  };

  const watcher = new Watcher(() => reload());
  const watched: Folder = {
    ...folder,
    read(path) {
      watcher.watch(folder.shown(path));
      return folder.read(path);
    },
  };
  const reload = (): void => {
    try {
      const game = compile(watched);
      announce({ parcel: parcelOf(game), problems: [] });
      checker?.removeAllListeners().terminate();
      checker = new Worker(new URL("checker.js", import.meta.url), { workerData: game });
      checker
        .on("message", (report) => announce({ report }))
        .on("error", ({ message }: Error) => announce({ report: { failure: message } }));
    } catch (error) {
      if (!(error instanceof Complaint)) throw error;
      announce({
        problems:
          error instanceof BadGame
            ? error.problems
            : [{ file: name, line: 1, column: 1, source: "", message: error.message }],
      });
    }
  };
  reload();

  const routes = (path: string, response: ServerResponse): string | true | undefined => {
    if (path !== "/news") return path === "/" ? workbenchPage(latest.parcel?.game ?? {}) : undefined;
    listeners.add(
      response.writeHead(200, { "content-type": "text/event-stream" }).on("close", () => listeners.delete(response)),
    );
    send(latest, [response]);
    return true;
  };
  await serve(routes, options, USUAL_PORT).catch(async (error) => {
    watcher.close();
    await checker?.terminate();
    throw error;
  });
}
