import type { Game } from "../engine/game.ts";
import { chapterPage, chapters } from "./manual.ts";
import { galleryPage, gamePage } from "./pages.ts";
import { studioPage } from "./studio.ts";

const RESERVED = ["index", "studio"];

/** A gallery of some games, with the studio and the manual: how to make each page, by its path. All links are relative. */
export function siteOf(games: Map<string, Game>): Map<string, () => string> {
  const paths = new Map(
    [...games].map(([name, game]) => [`${RESERVED.includes(name) ? "play-" : ""}${name}.html`, game]),
  );
  const manual = chapters();
  return new Map([
    ["index.html", () => galleryPage(paths)],
    ["studio.html", () => studioPage()],
    ...[...paths].map(([path, game]) => [path, () => gamePage(game, "index.html")] as const),
    ...manual.map((chapter) => [`manual/${chapter.name}.html`, () => chapterPage(chapter, manual)] as const),
  ]);
}
