import { LIMITS } from "../core/limits.ts";
import type { Transcript } from "../core/transcript-file.ts";
import { printable } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import type { GameEvent } from "../engine/step.ts";
import { layOut, type Passage } from "../language/passage.ts";
import { restoredFrom } from "./meta-commands.ts";
import { withPrompt } from "./prompting.ts";
import { writeSave } from "./saves/format.ts";
import type { SaveFile } from "./saves/storage.ts";
import { setupOf } from "./setup.ts";
import { type Host, type Reply, Story } from "./story.ts";

/** What a save that was not restored by typing is called. As an autosave, it gives way to any that the player makes. */
const RESUMED = "autosave resume";

const onOneLine = (json: string): string =>
  json
    .split("\n")
    .map((part) => part.trim())
    .join("");
const saveLine = ({ name, text }: SaveFile): string => `\nsave "${name}": ${onOneLine(text)}\n`;

/** Passages as a transcript holds them. A line of the story that looks like a command is indented. */
export function inWriting(passages: Passage[]): string {
  const text = printable(layOut(passages));
  return `${text.includes(">") ? text.replace(/^>(?= |$)/gm, " >") : text}\n`;
}

/** The transcript of a story as it is played. It is kept from the start, so that it can be asked for at any time. */
export class Recording {
  private readonly told: string[];
  /** The saves that a replay will have made or been given by now. */
  private readonly saves = new Map<string, string>();
  private isAskedFor = false;

  /** Begins with how to start the same game again, and the opening. The story must be at its start. */
  constructor(private readonly story: Story) {
    const { seed, settings } = setupOf(story.state);
    const opening = inWriting(withPrompt(story, { passages: story.opening() }));
    this.told = [`seed: ${seed}\n${settings.length > 0 ? `settings: ${settings.join(" ")}\n` : ""}\n${opening}`];
  }

  /** Gives one exchange in writing, and what was added to the transcript for it, which may be more or nothing. */
  add(line: string, { passages, events, saves }: Reply): { written: string; kept: string } {
    const typed = line.length > LIMITS.line ? `${line.slice(0, 60)}…` : line;
    // Joined, it is one string to keep, and not a tree of its pieces.
    const written = ["\n> ", printable(typed), "\n", inWriting(passages)].join("");
    // The order to record is no part of the story, unless its line also did something that a replay would need.
    const isKept = !this.isAskedFor || events.length > 0 || saves !== undefined;
    this.isAskedFor = false;
    if (!isKept) return { written, kept: "" };
    const kept = saves ? this.enclosed(saves) + written : written;
    this.told.push(kept);
    return { written, kept };
  }

  /** A client calls this when it has resumed the story from a save, which is recorded as though it had been typed. */
  resumed(): void {
    const { story } = this;
    const passages = withPrompt(story, { passages: restoredFrom(story, RESUMED) });
    const saves = [{ name: RESUMED, text: writeSave(story.game, story), isRestored: true }];
    this.add(`restore ${RESUMED}`, { passages, events: [], saves });
  }

  /** A client calls this when the line being answered is the order `transcript`. */
  skipLine(): void {
    this.isAskedFor = true;
  }

  /** Gives a way to forget all that is recorded from now on. */
  mark(): () => void {
    const { length } = this.told;
    return () => {
      this.told.length = length;
    };
  }

  text(): string {
    return this.told.join("");
  }

  /** The saves that a replay could not otherwise restore, in writing. */
  private enclosed(saves: NonNullable<Reply["saves"]>): string {
    let written = "";
    for (const { name, text, isRestored } of saves) {
      if (isRestored && this.saves.get(name) !== text) written += saveLine({ name, text });
      this.saves.set(name, text);
    }
    return written;
  }
}

/** Plays a transcript's commands afresh, and gives all that a recording of that would hold. */
export function transcribe(
  game: Game,
  { seed, settings, commands, saves = [] }: Transcript,
  host: Host = {},
): { text: string; events: GameEvent[]; isWon: boolean; firstRefusal?: string } {
  const story = new Story(game, { seed, settings }, host);
  const events: GameEvent[] = [];
  const recording = new Recording(story);
  let firstRefusal: string | undefined;
  for (const [count, typed] of commands.entries()) {
    for (const { name, text, after } of saves) if (after === count) host.saves?.storage.write(name, text);
    const reply = story.enter(typed);
    const refused = reply.passages.filter(({ kind }) => kind === "refusal");
    if (refused[0]) firstRefusal ??= `command ${count + 1}, "${typed}", gets "${layOut(refused)}"`;
    events.push(...reply.events);
    recording.add(typed, { ...reply, passages: withPrompt(story, reply) });
  }
  return { text: recording.text(), events, isWon: story.state.status === "won", firstRefusal };
}
