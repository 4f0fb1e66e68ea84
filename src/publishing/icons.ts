import { asset } from "#assets";
import { unique } from "../core/collections.ts";
import { didYouMean } from "../core/spelling.ts";
import type { Game } from "../engine/game.ts";
import { PAGE_ICONS } from "../web/page-icons.ts";

/** The package that holds the icons does not say who drew which, so all of the site's artists are credited. */
const ARTISTS =
  `Lorc, Delapouite, John Colburn, Felbrigg, John Redman, Carl Olsen, Sbed, PriorBlue, Willdabeast, Viscious Speed,
  Lord Berandas, Irongamer, HeavenlyDog, Lucas, Faithtoken, Skoll, Andy Meneely, Cathelineau, Kier Heyl, Aussiesim, Sparker,
  Zeromancer, Rihlsul, Quoting, Guard13007, DarkZaitzev, SpencerDub, GeneralAce135, Zajkonur, Catsu, Starseeker,
  Pepijn Poolman, Pierre Leducq, Caro Asercion and SeregaCthtuf`.replace(/\s+/g, " ");

export const ICON_CREDIT = `Icons made by ${ARTISTS}. Available on https://game-icons.net under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/), and simplified for size.`;

let library: Record<string, string> | undefined;

/** The outline of every icon from game-icons.net, by name. */
export function allIcons(): Record<string, string> {
  library ??= JSON.parse(asset("icons.json")) as Record<string, string>;
  return library;
}

/** The SVG path of an icon, in a square of 256 units. */
export const outlineOf = (name: string): string | undefined =>
  Object.hasOwn(allIcons(), name) ? allIcons()[name] : undefined;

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
  const { emblem, caves, campaign } = PAGE_ICONS;
  const names = [
    ...iconsNamedIn(game),
    ...(game.icon ? [] : [emblem]),
    ...(game.caves.length > 0 ? caves : []),
    ...(game.campaign ? [...campaign, emblem] : []),
  ];
  return Object.fromEntries(names.map((name) => [name, outlineOf(name)]).filter(([, outline]) => outline));
}

/** A warning for each icon that a game names and that does not exist. */
export const missingIcons = (game: Game): string[] =>
  iconsNamedIn(game).flatMap((name) =>
    outlineOf(name)
      ? []
      : [`There is no icon "${name}", so none will be shown.${didYouMean(name, Object.keys(allIcons()))}`],
  );
