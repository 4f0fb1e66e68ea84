import type { Game } from "../engine/game.ts";

/** What a page is given: one game, and the outlines of the icons that it needs. */
export interface Parcel {
  game: Game;
  icons: Record<string, string>;
  /** Where the other games are, if this page is one of several. */
  gallery?: string;
}

/** Stands for a piece of prose, which is any string that holds one. */
const GAP = " ";

/** A parcel as text. Its prose is set apart from its structure, because each compresses better on its own. */
export function pack(parcel: Parcel): string {
  const prose: string[] = [];
  const structure = JSON.stringify(parcel, (key, value) => {
    // Where things were written is of no use to a player, and would give away the author's paths.
    if (key === "origin") return undefined;
    if (typeof value !== "string" || !value.includes(GAP)) return value;
    prose.push(value);
    return GAP;
  });
  return `${JSON.stringify(prose)}\n${structure}`;
}

export function unpack(text: string): Parcel {
  const [prose = "", structure = ""] = text.split("\n");
  const pieces = (JSON.parse(prose) as string[]).values();
  return JSON.parse(structure, (_, value) => (value === GAP ? pieces.next().value : value));
}
