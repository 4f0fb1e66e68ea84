import { join, parse, resolve } from "node:path";
import { wordsOf } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import { gamePage } from "../publishing/pages.ts";
import { type ServeOptions, serve } from "../publishing/server.ts";
import { siteOf } from "../publishing/site.ts";
import { studioPage } from "../publishing/studio.ts";
import { bundledGames, openGame } from "./games.ts";
import { writeOutput } from "./output-file.ts";

async function gamesNamed(names: string[]): Promise<Map<string, Game>> {
  const games = new Map<string, Game>();
  for (const name of names.length > 0 ? names : bundledGames().map((game) => game.name)) {
    const stem = wordsOf(parse(resolve(name)).name).join("-") || "game";
    games.set(games.has(stem) ? `${stem}-${games.size + 1}` : stem, await openGame(name));
  }
  return games;
}

/** Serves one game, or a gallery of the bundled ones with the studio and the manual. */
export async function web(name: string | undefined, options: ServeOptions): Promise<void> {
  if (name !== undefined) {
    const game = await openGame(name);
    return serve((path) => (path === "/" ? gamePage(game) : undefined), options);
  }
  const pages = siteOf(await gamesNamed([]));
  await serve((path) => (pages.get(path.slice(1) || "index.html") ?? pages.get(`${path.slice(1)}.html`))?.(), options);
}

export async function studio({ output, ...options }: ServeOptions & { output?: string }): Promise<void> {
  if (output === undefined) await web(undefined, { ...options, path: "studio.html" });
  else writeOutput(output, studioPage());
}

export async function site(folder: string, names: string[]): Promise<void> {
  for (const [path, make] of siteOf(await gamesNamed(names))) writeOutput(join(folder, path), make());
}
