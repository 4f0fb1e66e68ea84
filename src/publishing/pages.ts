import { asset } from "#assets";
import { escaped } from "../core/markup.ts";
import { type Game, isVast, soleCave } from "../engine/game.ts";
import { allDeeds } from "../rules/world/deeds.ts";
import { PAGE_ICONS } from "../web/page-icons.ts";
import { coloursOf } from "../web/palette.ts";
import { pack } from "../web/parcel.ts";
import { ICON_CREDIT, iconsFor, missingIcons, outlineOf } from "./icons.ts";

/** Nothing can be fetched, whatever a game's text holds. Only the studio of `dev` may talk to its server. */
const policy = (connect: string): string =>
  `default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; worker-src blob:; connect-src ${connect}`;

const ADVENTURE_STYLES = ["screen", "story", "choices", "dialog"];
export const ALL_STYLES = [...ADVENTURE_STYLES, "caves", "rpg", "battle"];

const emblemOf = ({ icon = PAGE_ICONS.emblem }: Partial<Game>): string => outlineOf(icon) ?? "";

/** A whole HTML document, in a game's colours. `styles` names the sheets that it needs besides the theme. */
export function page(title: string, game: Partial<Game>, styles: string[], body: string, connect = "'none'"): string {
  const colour = (game.palette?.accent ?? "#d9a441").replace("#", "%23");
  const favicon = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 256 256'><path fill='${escaped(colour)}' d='${emblemOf(game)}'/></svg>`;
  return `<!doctype html>
<html lang="en" style="${coloursOf(game)}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta http-equiv="Content-Security-Policy" content="${policy(connect)}">
${game.ifid ? `<meta property="ifiction:ifid" content="${escaped(game.ifid)}">` : ""}${game.blurb ? `<meta name="description" content="${escaped(game.blurb)}">` : ""}<title>${escaped(title)}</title><link rel="icon" href="data:image/svg+xml,${favicon}">
<style>${["theme", ...styles].map((name) => asset(`${name}.css`)).join("")}</style>
<body>${body}`;
}

/** The credits and licences for one of the build's scripts, which the game's menu shows. */
export const noticesOf = (script: string): string =>
  `<script id="notices" type="text/plain">${`${ICON_CREDIT}\n\n\n${asset(`${script}.notices.txt`)}`.replaceAll("</", "< /")}</script>`;

const withoutSolution = (game: Game): Game => ({
  ...game,
  transcripts: undefined,
  world: { ...game.world, rules: game.world.rules.map((rule) => ({ ...rule, hints: undefined })) },
});

/** The traits and fields that the smallest script does without. A thing that is only called one of these costs a kilobyte. */
const EXTRAS = /"(?:enterable|vehicle|liquid|pushable|original|pluralName|pictures?|messages)"/;

/** The smallest of the build's scripts that can play a game, and the styles that go with it. */
function playerFor(game: Game): [script: string, styles: string[]] {
  const { campaign, caves, world } = game;
  if (campaign) return ["player", ALL_STYLES];
  if (caves.length > 0) return ["dungeon", [...ADVENTURE_STYLES, "caves"]];
  // Hints steer through luck with the bots' code. The smallest scripts leave that out, and their search for vast games.
  const hasLuck = world.rules.some(({ deeds }) => allDeeds(deeds).some(({ kind }) => kind === "chance"));
  if (hasLuck || isVast(game)) return ["dungeon", ADVENTURE_STYLES];
  // The studio does not carry the smallest, which would add 76 kB to it and take under two off a page.
  const isPlain = asset("plain.notices.txt") !== "" && !EXTRAS.test(JSON.stringify(game));
  return [isPlain ? "plain" : "adventure", ADVENTURE_STYLES];
}

/** What an author should know before publishing a game's page. */
export function warningsAbout(game: Game): string[] {
  const unfiled =
    'Saves are filed under the title, and games on one site share them. Give this one an "id" or an "ifid".';
  return [...missingIcons(game), ...(game.id === game.title && !game.ifid ? [unfiled] : [])];
}

/** One game, whole, as a page that needs nothing else. `gallery` is the address of the other games. */
export function gamePage(game: Game, gallery?: string): string {
  const parcel = pack({
    icons: iconsFor(game),
    game: game.hints === false ? withoutSolution(game) : game,
    gallery,
  }).replaceAll("<", "\\u003c");
  const [player, styles] = playerFor(game);
  const body = `<div id="game"></div><noscript>This game needs JavaScript.</noscript>
<script id="parcel" type="text/plain">${parcel}</script>
${noticesOf(player)}
<script>${asset(`${player}.js`)}</script>`;
  return page(game.title, game, styles, body);
}

/** A page with no script of its own still follows the theme that was chosen in a game. */
export const THEME_SCRIPT = `<script>try{document.documentElement.style.colorScheme=localStorage.getItem("questwright theme")}catch{}</script>`;

function genreOf(game: Game): string {
  if (game.campaign) return "Role-playing game";
  return soleCave(game) ? "Dungeon" : "Text adventure";
}

/** A card for each game, by the address of its page. */
export function galleryPage(games: Map<string, Game>): string {
  const cards = [...games].map(([path, game]) => {
    const icon = `<svg class="icon" viewBox="0 0 256 256" aria-hidden="true"><path d="${emblemOf(game)}"/></svg>`;
    return `<li><a class="card" href="${escaped(path)}" style="${coloursOf(game)}">${icon}<small>${genreOf(game)}</small><h2>${escaped(game.title)}</h2><p>${escaped(game.tagline ?? "")}</p></a></li>`;
  });
  const credits = `<small>${escaped(ICON_CREDIT)}</small>`;
  return page(
    "Questwright",
    {},
    ["gallery"],
    `${THEME_SCRIPT}<main class="gallery"><h1>Questwright</h1><p>Choose a game. Each keeps your place.</p><ul>${cards.join("")}</ul><p class="invitation"><a href="studio.html">Write your own in the studio</a> · <a href="manual/tutorial.html">Read the manual</a></p><p>${credits}</p></main>`,
  );
}
