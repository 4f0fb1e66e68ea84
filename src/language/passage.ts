export type Tone = "thing" | "exit" | "command" | "good" | "bad" | "magic" | "gold" | "faint" | "strong";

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
    /** Must not be wrapped. */
    | "art";
  parts: Part[];
  /** A line that begins a new group. */
  isApart?: boolean;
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

/** An author's text, in which a blank line starts a paragraph. */
export function paragraphs(text: string, kind: Passage["kind"] = "prose"): Passage[] {
  if (!text.includes("\n")) return text === "" ? [] : [{ kind, parts: [text] }];
  return text.split(/\n\s*\n/).flatMap((each) => (each.trim() === "" ? [] : [{ kind, parts: [each] }]));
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
    text += (previous === undefined ? "" : together ? "\n" : "\n\n") + show(passage);
    previous = passage.kind;
  }
  return text;
}
