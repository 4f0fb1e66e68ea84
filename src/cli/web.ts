import type { Game } from "../engine/game.ts";
import { galleryPage, gamePage } from "../publishing/pages.ts";
import { type ServeOptions, serve } from "../publishing/server.ts";
import { bundledGames, openGame } from "./games.ts";

/** Serves one game, or a gallery of the bundled ones. */
export async function web(name: string | undefined, options: ServeOptions): Promise<void> {
  const games = new Map<string, Game>();
  if (name !== undefined) games.set("/", await openGame(name));
  else for (const bundled of bundledGames()) games.set(`/${bundled.name}`, await openGame(bundled.name));
  await serve((path) => {
    const game = games.get(path);
    return game ? gamePage(game, path === "/" ? undefined : "/") : path === "/" ? galleryPage(games) : undefined;
  }, options);
}
