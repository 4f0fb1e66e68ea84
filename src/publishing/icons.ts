import { readFileSync } from "node:fs";
import svgpath from "svgpath";
import { unique } from "../core/collections.ts";
import { didYouMean } from "../core/spelling.ts";
import type { Game } from "../engine/game.ts";
import { PAGE_ICONS } from "../web/page-icons.ts";

let library: Record<string, string> | undefined;

/** The outline of an icon from game-icons.net. They are all read at the first call. */
export function outlineOf(name: string): string | undefined {
  library ??= JSON.parse(readFileSync(new URL("web/icons.json", import.meta.url), "utf8"));
  if (!Object.hasOwn(library as object, name)) return undefined;
  // Whole units of a 256-unit square are as fine as an icon is ever shown, and much shorter to write.
  return svgpath(library?.[name] as string)
    .abs()
    .scale(0.5)
    .round(0)
    .rel()
    .toString();
}

function iconsNamedIn(game: Game): string[] {
  const names: string[] = [];
  JSON.stringify(game, (key, value) => {
    if (key === "icon" && typeof value === "string") names.push(value);
    return value;
  });
  return unique(names);
}

/** The outlines that a game's page needs, and no others. */
export function iconsFor(game: Game): Record<string, string> {
  const { always, caves, campaign } = PAGE_ICONS;
  const names = [
    ...iconsNamedIn(game),
    ...(game.icon ? [] : always),
    ...(game.caves.length > 0 ? caves : []),
    ...(game.campaign ? [...campaign, ...always] : []),
  ];
  return Object.fromEntries(names.map((name) => [name, outlineOf(name)]).filter(([, outline]) => outline));
}

export const missingIcons = (game: Game): string[] =>
  iconsNamedIn(game).flatMap((name) =>
    outlineOf(name)
      ? []
      : [`There is no icon "${name}", so none will be shown.${didYouMean(name, Object.keys(library ?? {}))}`],
  );
