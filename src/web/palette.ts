import { modeOklch, modeRgb, useMode as register } from "culori/fn";
import type { Game } from "../engine/game.ts";

register(modeRgb);
const oklch = register(modeOklch);

/** A game's colours as the hues and chromas that `styles/theme.css` makes its theme from. */
export const coloursOf = ({ palette = {} }: Partial<Game>): string =>
  Object.entries(palette)
    .map(([name, colour]) => {
      const { h = 0, c = 0 } = oklch(colour) ?? {};
      return `--${name}-h:${h.toFixed()};--${name}-c:${c.toFixed(3)};`;
    })
    .join("");
