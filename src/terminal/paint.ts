import { styleText } from "node:util";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { printable } from "../core/words.ts";
import { layOut, type Part, type Passage, type Tone, wordsIn } from "../language/passage.ts";

type Style = Parameters<typeof styleText>[0];

const TONES: Record<Tone, Style> = {
  thing: "yellow",
  exit: "cyan",
  command: "cyan",
  good: "green",
  bad: "red",
  magic: "blueBright",
  gold: "yellow",
  faint: "dim",
  strong: "bold",
  italic: "italic",
  bold: "bold",
  "bold italic": ["bold", "italic"],
  mark: "dim",
};
const KINDS: Partial<Record<Passage["kind"], Style>> = {
  title: ["bold", "yellow"],
  heading: "bold",
  ending: "bold",
  aside: "dim",
  picture: "dim",
  note: "italic",
};
/** Longer lines than this are tiring to read, however wide the window. */
const WIDEST = 88;

export interface Screen {
  columns: number;
  colour: boolean;
  /** For screen readers: no art, no colour, and no line breaks within a paragraph. */
  plain: boolean;
}

/** Passages as a terminal shows them. */
export function paint(passages: Passage[], screen: Screen): string {
  const fits = (art: Passage): boolean =>
    wordsIn(art)
      .split("\n")
      .every((row) => stringWidth(row) <= screen.columns);
  const shown = (each: Passage): Passage[] =>
    each.kind !== "art" || (!screen.plain && fits(each)) ? [each] : (each.alternative ?? []).flatMap(shown);
  return layOut(passages.flatMap(shown), (passage) => paintOne(passage, screen));
}

function paintOne({ kind, parts }: Passage, { columns, colour, plain }: Screen): string {
  const styled = (style: Style | undefined, text: string): string =>
    style && colour ? styleText(style, text, { validateStream: false }) : text;
  const paintPart = (part: Part): string => {
    if (typeof part !== "string" && ((part.isDecor && plain) || (part.tone === "mark" && colour))) return "";
    if (typeof part !== "string") return styled(TONES[part.tone], printable(part.text));
    const text = printable(part);
    return colour && kind !== "art" ? text.replace(/`([^`]+)`/g, (_, command) => styled("cyan", command)) : text;
  };
  const text = styled(KINDS[kind], parts.map(paintPart).join(""));
  if (plain || kind === "art" || columns === Number.POSITIVE_INFINITY) return text;
  if (kind === "ending") return `${styled("dim", "* * *")}  ${text}  ${styled("dim", "* * *")}`;

  const width = Math.max(10, Math.min(columns - 1, WIDEST));
  if (stringWidth(text) <= width) return text;
  // A row of a table wraps under its last column, if that leaves room.
  const columnsBefore =
    kind === "line" ? parts.findLastIndex((part) => typeof part === "string" && /^ {2,}$/.test(part)) + 1 : 0;
  const head = parts.slice(0, columnsBefore).map(paintPart).join("");
  const indent = stringWidth(head);
  if (indent === 0 || indent > width / 2) return wrapAnsi(text, width, { hard: true });
  const tail = wrapAnsi(parts.slice(columnsBefore).map(paintPart).join(""), width - indent, { hard: true });
  return head + tail.replaceAll("\n", `\n${" ".repeat(indent)}`);
}
