import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import open from "open";
import { Complaint } from "../core/complaint.ts";

/** Gives a page, or answers for itself and gives true. Undefined means that there is no such page. */
export type Routes = (path: string, response: ServerResponse) => string | true | undefined;

export interface ServeOptions {
  port?: number;
  open?: boolean;
  /** The page to begin at. */
  path?: string;
}

/** A browser keeps saves by address, so the address should be the same next time. */
const USUAL_PORT = 4747;

/** Serves on this machine only, prints the address and, if asked, opens it. */
export async function serve(routes: Routes, options: ServeOptions, usualPort = USUAL_PORT): Promise<void> {
  const server = createServer(({ headers, url = "/" }, response) => {
    // Another site's name can be made to point at this machine, and must get nothing.
    const isLocal = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/.test(headers.host ?? "");
    const page = isLocal ? routes(url.split("?")[0] as string, response) : undefined;
    if (page === true) return;
    const failure = isLocal ? 404 : 403;
    response.writeHead(page ? 200 : failure, {
      "content-type": "text/html; charset=utf-8",
      "cache-control": "no-store",
      "cross-origin-resource-policy": "same-origin",
    });
    response.end(page ?? "There is no such page.");
  });
  for (let port = options.port ?? usualPort; !server.listening; port++) {
    await once(server.listen(port, "127.0.0.1"), "listening").catch(({ code }: NodeJS.ErrnoException) => {
      if (code === "EADDRINUSE" && options.port === undefined && port < usualPort + 20) return;
      throw new Complaint(
        `Cannot serve on port ${port}, because ${code === "EADDRINUSE" ? "it is in use" : `the system refused (${code})`}. Choose another with --port.`,
      );
    });
  }
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${options.path ?? ""}`;
  process.stdout.write(`${address}\nPress Ctrl-C to stop.\n`);
  if (options.open === false) return;
  // With no browser to open, the address above is all that is needed.
  await open(address).catch(() => {});
}
