import { LIMITS } from "../core/limits.ts";
import { printable } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import type { GameEvent } from "../engine/step.ts";
import { layOut, line, type Passage, wordsIn } from "../language/passage.ts";
import { setupOf } from "./setup.ts";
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
  const text = printable(layOut(passages));
  return `${text.includes("> ") ? text.replace(/^> /gm, " > ") : text}\n`;
}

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

/** The transcript of a story as it is played. It is kept from the start, so that it can be asked for at any time. */
export class Recording {
  private readonly told: string[] = [];
  private isAskedFor = false;

  /** Begins with how to start the same game again, and the opening. */
  open(story: Story, passages: Passage[]): void {
    const { seed, settings } = setupOf(story.state);
    this.told.push(
      `seed: ${seed}\n${settings.length > 0 ? `settings: ${settings.join(" ")}\n` : ""}\n${inWriting(passages)}`,
    );
  }

  /** Gives one exchange in writing, and whether it was kept. */
  add(line: string, { passages, events }: Pick<Reply, "passages" | "events">): { written: string; isKept: boolean } {
    const typed = line.length > LIMITS.line ? `${line.slice(0, 60)}…` : line;
    // Joined, it is one string to keep, and not a tree of its pieces.
    const written = ["\n> ", printable(typed), "\n", inWriting(passages)].join("");
    // The order to record is no part of the story, unless its line also made a move that a replay would need.
    const isKept = !this.isAskedFor || events.length > 0;
    this.isAskedFor = false;
    if (isKept) this.told.push(written);
    return { written, isKept };
  }

  /** A client calls this when the line being answered is the order `transcript`. */
  skipLine(): void {
    this.isAskedFor = true;
  }

  text(): string {
    return this.told.join("");
  }
}

/** Plays a transcript's commands afresh, and gives all that a recording of that would hold. */
export function transcribe(
  game: Game,
  { seed, settings, commands }: Transcript,
  host: Host = {},
): { text: string; events: GameEvent[] } {
  const story = new Story(game, { seed, settings }, host);
  const events: GameEvent[] = [];
  const recording = new Recording();
  recording.open(story, withPrompt(story, { passages: story.opening() }));
  for (const typed of commands) {
    const reply = story.enter(typed);
    events.push(...reply.events);
    recording.add(typed, { ...reply, passages: withPrompt(story, reply) });
  }
  return { text: recording.text(), events };
}
