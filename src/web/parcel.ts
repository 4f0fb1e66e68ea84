import { entry } from "../core/collections.ts";
import type { Game } from "../engine/game.ts";

/** What a page is given: one game, and the outlines of the icons that it needs. */
export interface Parcel {
  game: Game;
  icons: Record<string, string>;
  /** Where the other games are, if this page is one of several. */
  gallery?: string;
}

/** Any string with a space in it is prose, and a lone space takes its place in the structure. */
const GAP = " ";
/** Each object is written as the number of its shape, and then its values. A list has this number. */
const LIST = 0;
/** A shape is a list of keys. These have so few values that the value is part of the shape too. */
const TAGS = ["op", "kind", "timing"];

type Shape = (string | [key: string, value: unknown])[];

/** A parcel as text. Its prose is set apart from its structure, because each compresses better on its own. */
export function pack(parcel: Parcel): string {
  const prose: string[] = [];
  const shapes = new Map<string, number>();
  const packed = (value: unknown): unknown => {
    if (typeof value === "string" && value.includes(GAP)) return prose.push(value) && GAP;
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return [LIST, ...value.map(packed)];
    // Where things were written is of no use to a player, and would give away the author's paths.
    const fields = Object.entries(value).filter(([key, each]) => key !== "origin" && each !== undefined);
    const keys: Shape = fields.map((field) => (TAGS.includes(field[0]) ? field : field[0]));
    const shape = entry(shapes, JSON.stringify(keys), () => shapes.size + 1);
    return [shape, ...fields.filter(([key]) => !TAGS.includes(key)).map(([, each]) => packed(each))];
  };
  const structure = JSON.stringify(packed(parcel));
  return `[${JSON.stringify(prose)},[0,${[...shapes.keys()]}],${structure}]`;
}

export function unpack(text: string): Parcel {
  const [prose, shapes, structure] = JSON.parse(text) as [string[], Shape[], unknown];
  const pieces = prose.values();
  const unpacked = (value: unknown): unknown => {
    if (!Array.isArray(value)) return value === GAP ? pieces.next().value : value;
    const [shape, ...values] = value.map(unpacked) as [number, ...unknown[]];
    if (shape === LIST) return values;
    return Object.fromEntries(
      (shapes[shape] as Shape).map((key) => (Array.isArray(key) ? key : [key, values.shift()])),
    );
  };
  return unpacked(structure) as Parcel;
}
