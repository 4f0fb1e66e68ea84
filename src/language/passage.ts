import { LITERAL } from "../core/text.ts";
import type { Picture } from "../rules/world/world.ts";
export type Tone = "thing" | "exit" | "command" | "good" | "bad" | "magic" | "gold" | "faint" | "strong" | Emphasis;

/** `mark` is the asterisks around emphasis, which are shown only where it cannot be. */
type Emphasis = "italic" | "bold" | "bold italic" | "mark";

export type Part =
  | string
  | { text: string; tone: Tone /** It is only for the eye, so a screen reader is spared it. */; isDecor?: boolean };

/** One paragraph or line of a reply. Clients decide how each kind and tone looks. */
export interface Passage {
  kind:
    | "title"
    /** The name of a room, or of a list. */
    | "heading"
    | "prose"
    | "refusal"
    /** From the program rather than the story. */
    | "note"
    /** Goes with what follows it: "(first opening the door)". */
    | "aside"
    /** One of several that belong together. */
    | "line"
    | "ending"
    /** Its parts say what it shows. */
    | "picture"
    /** Must not be wrapped. */
    | "art";
  parts: Part[];
  picture?: Picture;
  /** A line that begins a new group. */
  isApart?: boolean;
  /** A line whose parts are an indent, a term, padding and what the term means. */
  isRow?: boolean;
  /** For art: what to say where it cannot be shown. */
  alternative?: Passage[];
}

const of =
  (kind: Passage["kind"]) =>
  (...parts: Part[]): Passage => ({ kind, parts });

export const heading = of("heading");
export const prose = of("prose");
export const refusal = of("refusal");
export const note = of("note");
export const aside = of("aside");
export const line = of("line");
export const toned = (tone: Tone, text: string): Part => ({ text, tone });

export const artOf = (art: string | undefined): Passage[] => (art ? [{ kind: "art", parts: [art] }] : []);

export const pictureOf = (picture: Picture | undefined): Passage[] =>
  picture ? [{ kind: "picture", parts: [`[Picture: ${picture.alt}]`], picture }] : [];

/** An author's text, with `*italic*` and `**bold**` picked out. */
export function emphasised(text: string, level = 0): Part[] {
  const parts: Part[] = [];
  const tone = ([undefined, "italic", "bold", "bold italic"] as const)[level];
  const plain = (words: string): Part =>
    tone ? toned(tone, words.replaceAll(LITERAL, "")) : words.replaceAll(LITERAL, "");
  if (!text.includes("*")) return [tone ? toned(tone, text) : text];
  let from = 0;
  for (const { start, end, marks } of emphasesIn(text)) {
    const mark = toned("mark", "*".repeat(marks));
    parts.push(
      plain(text.slice(from, start)),
      mark,
      ...emphasised(text.slice(start + marks, end), level | marks),
      mark,
    );
    from = end + marks;
  }
  return [...parts, plain(text.slice(from))];
}

/** The outermost pairs of marks that stand around whole words, such as neither of those in `*7*3#`. */
function* emphasesIn(text: string): Generator<{ start: number; end: number; marks: number }> {
  const isWordy = (at: number): boolean => /[\p{L}\p{N}\u2060]/u.test(text.charAt(at));
  const isGap = (at: number): boolean => !/[^\s\u2060]/.test(text.charAt(at));
  let open: { start: number; marks: number } | undefined;
  for (const { 0: run, index } of text.matchAll(/\*+/g)) {
    const marks = run.length;
    if (open?.marks === marks && !isGap(index - 1) && !isWordy(index + marks)) {
      yield { ...open, end: index };
      open = undefined;
    } else if ((!open || open.marks === marks) && marks <= 3)
      open = isWordy(index - 1) || isGap(index + marks) ? undefined : { start: index, marks };
  }
}

/** An author's text, in which a blank line starts a paragraph. */
export function paragraphs(text: string, kind: Passage["kind"] = "prose"): Passage[] {
  if (!text.includes("\n")) return text === "" ? [] : [{ kind, parts: emphasised(text) }];
  return text.split(/\n\s*\n/).flatMap((each) => (each.trim() === "" ? [] : [{ kind, parts: emphasised(each) }]));
}

/** "a, b and c", for items that are themselves made of parts. */
export function joined(items: Part[][], conjunction = " and "): Part[] {
  const parts: Part[] = [];
  items.forEach((item, i) => {
    if (i > 0) parts.push(i === items.length - 1 ? conjunction : ", ");
    parts.push(...item);
  });
  return parts;
}

export function wordsIn({ parts }: Passage): string {
  let text = "";
  for (const part of parts) text += typeof part === "string" ? part : part.text;
  return text;
}

/** Lays passages out one under another, with a blank line wherever they do not belong together. */
export function layOut(passages: Passage[], show: (passage: Passage) => string = wordsIn): string {
  let text = "";
  let previous: Passage["kind"] | undefined;
  for (const passage of passages) {
    const together =
      previous === "heading" ||
      previous === "aside" ||
      (previous === "line" && passage.kind === "line" && !passage.isApart);
    if (previous !== undefined) text += together ? "\n" : "\n\n";
    text += show(passage);
    previous = passage.kind;
  }
  return text;
}

/** A command and what it is for, lined up in two columns. */
export const helpLine = (command: string, meaning: string): Passage => ({
  ...line("  ", toned("command", command), " ".repeat(Math.max(2, 20 - command.length)), meaning),
  isRow: true,
});
