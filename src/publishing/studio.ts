import { asset } from "#assets";
import { ALL_STYLES, noticesOf, page } from "./pages.ts";

/** What the studio needs to publish a game, and to help with writing one. */
const CARRIED = [
  ...["theme", ...ALL_STYLES].map((name) => `${name}.css`),
  ...["adventure", "dungeon", "player"].flatMap((name) => [`${name}.js`, `${name}.notices.txt`]),
  ...["icons", "manual", "schema"].map((name) => `${name}.json`),
];

const block = (name: string, text: string): string =>
  `<script id="asset:${name}" type="application/json">${JSON.stringify(text).replaceAll("<", "\\u003c")}</script>`;

/** The studio as one page. With a `token`, it works on the folder of the server that gave it that token. */
export function studioPage(token?: string): string {
  const own = token === undefined ? block("starters.json", asset("starters.json")) : block("token", token);
  const body = `<div id="studio"></div><noscript>The studio needs JavaScript.</noscript>
${noticesOf("studio")}${CARRIED.map((name) => block(name, asset(name))).join("")}${own}
<script>${asset("studio.js")}</script>`;
  return page("Questwright studio", {}, [...ALL_STYLES, "manual", "studio", "tools"], body, token && "'self'");
}
