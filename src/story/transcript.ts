import { printable } from "../core/words.ts";
import { layOut, type Passage } from "../language/passage.ts";

/** A recorded play, or a walkthrough: each line that starts with "> " is a command. */
export interface Transcript {
  seed: string;
  settings: string[];
  commands: string[];
}

export function readTranscript(text: string): Transcript {
  const lines = text.split(/\r?\n/);
  const first = lines.findIndex((line) => line.startsWith("> "));
  const header = (name: string): string =>
    (first < 0 ? lines : lines.slice(0, first))
      .find((line) => line.startsWith(`${name}:`))
      ?.slice(name.length + 1)
      .trim() ?? "";
  return {
    seed: header("seed"),
    settings: header("settings").match(/\S+/g) ?? [],
    commands: lines.flatMap((line) => (line.startsWith("> ") ? [line.slice(2).trim()] : [])),
  };
}

/** Passages as a transcript holds them. A line of the story that looks like a command is indented. */
export function inWriting(passages: Passage[]): string {
  const text = layOut(passages);
  return `${text.includes("> ") ? text.replace(/^> /gm, " > ") : text}\n`;
}

export const exchange = (typed: string, passages: Passage[]): string =>
  printable(`\n> ${typed}\n${inWriting(passages)}`);
