import type { Game } from "../engine/game.ts";

/** What a page is given: one game, and the outlines of the icons that it needs. */
export interface Parcel {
  game: Game;
  icons: Record<string, string>;
  /** Where the other games are, if this page is one of several. */
  gallery?: string;
}

/** The structure is a list of numbers. Each is one of these, or refers to a word or a shape that has come before. */
enum Token {
  NewShape,
  NewWord,
  Prose,
  ListStart,
  ListEnd,
  FirstKnown,
}
/** An object's shape is its list of keys. These have so few values that the value is part of the shape too. */
const TAGS = ["op", "kind", "timing"];

type Shape = (string | [key: string, value: unknown])[];

/** A parcel as text. Its prose, words, shapes and structure are set apart, because each compresses better on its own. */
export function pack(parcel: Parcel): string {
  const lists: unknown[][] = [[], [], []];
  const tokens: number[] = [];
  const known = new Map<string, number>();
  const write = (kind: Token, value: unknown): void => {
    const key = kind === Token.Prose ? undefined : JSON.stringify(value);
    const reference = key && known.get(key);
    tokens.push(reference || kind);
    if (reference) return;
    lists[kind]?.push(value);
    if (key) known.set(key, Token.FirstKnown + known.size);
  };
  const visit = (value: unknown): void => {
    if (Array.isArray(value)) {
      tokens.push(Token.ListStart);
      for (const each of value) visit(each ?? null);
      tokens.push(Token.ListEnd);
    } else if (typeof value === "object" && value !== null) {
      // Where things were written is of no use to a player, and would give away the author's paths.
      const fields = Object.entries(value).filter(([key, each]) => key !== "origin" && each !== undefined);
      write(
        Token.NewShape,
        fields.map((field) => (TAGS.includes(field[0]) ? field : field[0])),
      );
      for (const [key, each] of fields) if (!TAGS.includes(key)) visit(each);
    } else write(typeof value === "string" && value.includes(" ") ? Token.Prose : Token.NewWord, value);
  };
  visit(parcel);
  return JSON.stringify([...lists, tokens]);
}

export function unpack(text: string): Parcel {
  const lists = (JSON.parse(text) as unknown[][]).map((list) => list.values());
  const known: unknown[] = [];
  const next = (): Token => lists.at(-1)?.next().value as Token;
  const read = (token: Token): unknown => {
    if (token === Token.ListStart) {
      const list = [];
      for (let each = next(); each !== Token.ListEnd; each = next()) list.push(read(each));
      return list;
    }
    const value = token < Token.FirstKnown ? lists[token]?.next().value : known[token - Token.FirstKnown];
    if (token === Token.NewWord || token === Token.NewShape) known.push(value);
    if (!Array.isArray(value)) return value;
    return Object.fromEntries((value as Shape).map((key) => (Array.isArray(key) ? key : [key, read(next())])));
  };
  return read(next()) as Parcel;
}
