import { join } from "node:path";
import { Hints } from "../analysis/hints.ts";
import { Complaint } from "../core/complaint.ts";
import { LIMITS } from "../core/limits.ts";
import type { Game } from "../engine/game.ts";
import type { Setup } from "../engine/state.ts";
import { note, type Passage } from "../language/passage.ts";
import type { Shelf } from "../story/shelf.ts";
import { type Reply, Story } from "../story/story.ts";
import { exchange, headerOf, inWriting, withPrompt } from "../story/transcript.ts";
import { Recorder } from "./recorder.ts";
import { dataFolder, shelfFor } from "./saves.ts";

/** A story played from this process, with its saves and transcripts on disk. */
export class Sitting {
  readonly story: Story;
  readonly shelf: Shelf;
  readonly hints: Hints;
  private readonly recorder: Recorder;

  constructor(game: Game, setup: Setup, transcripts = join(dataFolder(game), "transcripts")) {
    this.shelf = shelfFor(game);
    this.hints = new Hints(game);
    this.recorder = new Recorder(transcripts);
    this.story = new Story(game, setup, {
      shelf: this.shelf,
      adviser: this.hints,
      transcribe: (name) => this.recorder.toggle(name),
    });
  }

  /** Begins the record with these passages, and gives them with the first prompt. */
  open(passages: Passage[]): Passage[] {
    const shown = withPrompt(this.story, { passages });
    this.recorder.add(headerOf(this.story.state) + inWriting(shown));
    return shown;
  }

  /** The reply, and the whole exchange as a transcript holds it. */
  enter(line: string): { reply: Reply; written: string } {
    const reply = this.story.enter(line);
    reply.passages = withPrompt(this.story, reply);
    const typed = line.length > LIMITS.line ? `${line.slice(0, 60)}…` : line;
    const written = exchange(typed, reply.passages);
    try {
      this.recorder.add(written);
      return { reply, written };
    } catch (error) {
      if (!(error instanceof Complaint)) throw error;
      reply.passages.push(note(`The transcript has stopped, because ${error.message}.`));
      return { reply, written: exchange(typed, reply.passages) };
    }
  }
}
