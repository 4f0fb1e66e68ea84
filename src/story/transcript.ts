import { printable } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import type { State } from "../engine/state.ts";
import type { GameEvent } from "../engine/step.ts";
import { layOut, line, type Passage, wordsIn } from "../language/passage.ts";
import { settingWords } from "../rules/caves/settings.ts";
import { type Host, type Reply, Story } from "./story.ts";

/** A recorded play, or a walkthrough: each line that starts with "> " is a command. */
export interface Transcript {
  seed: string;
  settings: string[];
  commands: string[];
}

export function readTranscript(text: string): Transcript {
  const lines = text.replaceAll("\u00a0", " ").split(/\r\n?|\n/);
  const first = lines.findIndex((line) => line.startsWith("> "));
  const header = (name: string): string =>
    (first < 0 ? lines : lines.slice(0, first))
      .map((line) => new RegExp(`^[#\\s]*${name}\\s*:(.*)`, "i").exec(line)?.[1])
      .find((value) => value !== undefined)
      ?.trim() ?? "";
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

/** A reply followed by its prompt. A menu that is named after the room just described needs no heading of its own. */
export function withPrompt(story: Story, { passages, before, quit }: Omit<Reply, "events">): Passage[] {
  if (quit) return passages;
  const prompt = story.prompt(before);
  if (prompt.length === 0) return passages.length > 0 ? passages : [line("Done.")];
  const described = passages.findLast(({ kind }) => kind === "heading");
  const repeated = described
    ? prompt.findIndex((each) => each.kind === "heading" && wordsIn(each) === wordsIn(described))
    : -1;
  const apart = prompt.map((each, i) =>
    i === 0 || (repeated >= 0 && i === repeated + 1) ? { ...each, isApart: true } : each,
  );
  return [...passages, ...apart.filter((_, i) => i !== repeated)];
}

/** The first lines of a transcript, which say how to begin the same game again. */
export function headerOf({ seed, delve }: State): string {
  const settings = delve && delve.errand === undefined ? `settings: ${settingWords(delve.settings).join(" ")}\n` : "";
  return `seed: ${seed}\n${settings}\n`;
}

/** Plays a transcript's commands afresh, and gives all that a recording of that would hold. */
export function transcribe(
  game: Game,
  { seed, settings, commands }: Transcript,
  host: Host = {},
): { text: string; events: GameEvent[] } {
  const story = new Story(game, { seed, settings }, host);
  const events: GameEvent[] = [];
  let text = headerOf(story.state) + inWriting(withPrompt(story, { passages: story.opening() }));
  for (const typed of commands) {
    const reply = story.enter(typed);
    events.push(...reply.events);
    text += exchange(typed, withPrompt(story, reply));
  }
  return { text, events };
}
