import { entry } from "../core/collections.ts";
import type { Game } from "../engine/game.ts";

/** What a page is given: one game, and the outlines of the icons that it needs. */
export interface Parcel {
  game: Game;
  icons: Record<string, string>;
  /** Where the other games are, if this page is one of several. */
  gallery?: string;
}

/** The structure is a column of numbers for each key. Each number is one of these, or refers to a word or a shape that has come before. */
enum Token {
  NewShape,
  NewWord,
  Prose,
  ListStart,
  ListEnd,
  FirstKnown,
}
/** How the tokens before `FirstKnown` are written. The rest are in base 36, all of one width. */
const MARKS = "+-*()";
const widthFor = ([shapes = [], words = []]: unknown[][]): number =>
  (Token.FirstKnown + shapes.length + words.length).toString(36).length;

/** An object's shape is its list of keys. These have so few values that the value is part of the shape too. */
const TAGS = ["op", "kind", "timing"];

type Shape = (string | [key: string, value: unknown])[];

/** A parcel as text. Its prose, words, shapes and structure are set apart, because each compresses better on its own. */
export function pack(parcel: Parcel): string {
  const lists: unknown[][] = [[], [], []];
  const columns = new Map<string, number[]>();
  const known = new Map<string, number>();
  const write = (tokens: number[], kind: Token, value: unknown): void => {
    const key = kind === Token.Prose ? undefined : JSON.stringify(value);
    const reference = key && known.get(key);
    tokens.push(reference || kind);
    if (reference) return;
    lists[kind]?.push(value);
    if (key) known.set(key, Token.FirstKnown + known.size);
  };
  const visit = (value: unknown, column: string): void => {
    const tokens = entry(columns, column, () => []);
    if (Array.isArray(value)) {
      tokens.push(Token.ListStart);
      for (const each of value) visit(each ?? null, column);
      tokens.push(Token.ListEnd);
    } else if (typeof value === "object" && value !== null) {
      // Where things were written is of no use to a player, and would give away the author's paths.
      const fields = Object.entries(value).filter(([key, each]) => key !== "origin" && each !== undefined);
      write(
        tokens,
        Token.NewShape,
        fields.map((field) => (TAGS.includes(field[0]) ? field : field[0])),
      );
      for (const [key, each] of fields) if (!TAGS.includes(key)) visit(each, key);
    } else write(tokens, typeof value === "string" && value.includes(" ") ? Token.Prose : Token.NewWord, value);
  };
  visit(parcel, "");
  const width = widthFor(lists);
  const spelt = (token: number): string => MARKS[token] ?? token.toString(36).padStart(width, "0");
  return JSON.stringify([...lists, ...[...columns.values()].map((tokens) => tokens.map(spelt).join(""))]);
}

const tokensIn = (column: string, width: number): Token[] =>
  Array.from(column.matchAll(new RegExp(`\\w{${width}}|.`, "g")), ([each]) =>
    MARKS.includes(each) ? MARKS.indexOf(each) : Number.parseInt(each, 36),
  );

export function unpack(text: string): Parcel {
  const parts = JSON.parse(text) as unknown[][];
  const lists = parts.map((part, at) => (at < 3 ? part : tokensIn(`${part}`, widthFor(parts))).values());
  const known: unknown[] = [];
  const columns = new Map<string, Iterator<unknown> | undefined>();
  // The columns follow the three lists, in the order in which they are first needed.
  const next = (column: string): Token => entry(columns, column, () => lists[3 + columns.size])?.next().value as Token;
  const read = (column: string, token = next(column)): unknown => {
    if (token === Token.ListStart) {
      const list = [];
      for (let each = next(column); each !== Token.ListEnd; each = next(column)) list.push(read(column, each));
      return list;
    }
    const value = token < Token.FirstKnown ? lists[token]?.next().value : known[token - Token.FirstKnown];
    if (token === Token.NewWord || token === Token.NewShape) known.push(value);
    if (!Array.isArray(value)) return value;
    return Object.fromEntries((value as Shape).map((key) => (Array.isArray(key) ? key : [key, read(key)])));
  };
  return read("") as Parcel;
}
