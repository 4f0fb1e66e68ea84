import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { Complaint } from "../core/complaint.ts";
import { LIMITS } from "../core/limits.ts";
import { type Routes, type ServeOptions, serve } from "../publishing/server.ts";
import { studioPage } from "../publishing/studio.ts";
import { GameFolder } from "./game-folder.ts";

const USUAL_PORT = 4777;
/** Two copies of the largest file, in base 64. */
const MOST_SENT = 3 * LIMITS.sourceBytes;

/** Only the page that was given the token may read or write, and only from this server's own address. */
const isOwn = ({ headers, url = "" }: IncomingMessage, token: string): boolean =>
  url.endsWith(`?${token}`) && [undefined, `http://${headers.host}`].includes(headers.origin);

/** Serves the studio over a game's files, and tells it whenever one of them changes. */
export async function dev(name: string, options: ServeOptions): Promise<void> {
  const token = randomUUID();
  const listeners = new Set<ServerResponse>();
  const announce = (to: Iterable<ServerResponse>): void => {
    for (const listener of to) listener.write("retry: 500\ndata: changed\n\n");
  };
  const folder = new GameFolder(name, () => announce(listeners));
  const answer = async (request: IncomingMessage): Promise<unknown> => {
    if (request.method !== "POST") return folder.listing();
    if (!(Number(request.headers["content-length"]) <= MOST_SENT)) throw new Complaint("the file is too large");
    const { path, expected, content } = (await json(request)) as Record<string, string | undefined>;
    return folder.swap(String(path), expected, content);
  };
  const routes: Routes = (path, response) => {
    if (path === "/") {
      response.setHeader("x-frame-options", "DENY");
      return studioPage(token);
    }
    if (path !== "/news" && path !== "/files") return undefined;
    if (!isOwn(response.req, token)) response.writeHead(403).end("this page is from an earlier run, so reload it");
    else if (path === "/news") {
      response.writeHead(200, { "content-type": "text/event-stream" }).on("close", () => listeners.delete(response));
      listeners.add(response);
      announce([response]);
    } else
      answer(response.req).then(
        (result) => response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(result)),
        ({ message }: Error) => response.writeHead(400, { "content-type": "text/plain" }).end(message),
      );
    return true;
  };
  await serve(routes, options, USUAL_PORT).catch((error) => {
    folder.close();
    throw error;
  });
}
