import { asset } from "#assets";
import { escaped } from "../core/markup.ts";
import { page, THEME_SCRIPT } from "./pages.ts";

/** A page of the manual, which the build has turned into HTML. It links to the others as `NAME.html`. */
export interface Chapter {
  name: string;
  title: string;
  html: string;
}

export const chapters = (): Chapter[] => JSON.parse(asset("manual.json"));

/** A chapter as a page of a site, with links to `all` the chapters. */
export function chapterPage({ name, title, html }: Chapter, all: Chapter[]): string {
  const links = all.map(
    (each) =>
      `<a href="${each.name}.html"${each.name === name ? ' aria-current="page"' : ""}>${escaped(each.title)}</a>`,
  );
  const nav = `<nav class="contents" aria-label="Manual"><a href="../index.html">Games</a><a href="../studio.html">Studio</a>${links.join("")}</nav>`;
  return page(`${title} · Questwright`, {}, ["manual"], `${THEME_SCRIPT}${nav}<main class="manual">${html}</main>`);
}
