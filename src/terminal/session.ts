import { join } from "node:path";
import { Hints } from "../assist/hints/hints.ts";
import { complaintFrom } from "../core/complaint.ts";
import type { Game } from "../engine/game.ts";
import type { Setup, State } from "../engine/state.ts";
import { note, type Passage } from "../language/passage.ts";
import { withPrompt } from "../story/prompting.ts";
import { SaveStore } from "../story/saves/store.ts";
import { type Reply, Story } from "../story/story.ts";
import { inWriting, Recording } from "../story/transcript.ts";
import { dataFolder, storageFor } from "./saves.ts";
import { TranscriptFile } from "./transcript-file.ts";

/** A story played from this process, with its saves and transcripts on disk. */
export class TerminalSession {
  readonly story: Story;
  readonly saves: SaveStore;
  private readonly recording: Recording;
  private readonly start: State;
  private readonly file: TranscriptFile;

  constructor(game: Game, setup: Setup, transcripts = join(dataFolder(game), "transcripts")) {
    this.saves = new SaveStore(game, storageFor(game));
    this.file = new TranscriptFile(transcripts);
    this.story = new Story(game, setup, {
      saves: this.saves,
      adviser: new Hints(game),
      transcribe: (name) => {
        this.recording.skipLine();
        return this.file.toggle(name, this.recording);
      },
    });
    this.recording = new Recording(this.story);
    this.start = this.story.state;
  }

  /** Gives these passages with the first prompt. By now the story may have been resumed from a save. */
  open(passages: Passage[]): Passage[] {
    if (this.story.state !== this.start) this.recording.resumed();
    return withPrompt(this.story, { passages: [...passages, ...this.story.warnings()] });
  }

  /** The reply, fitted to a screen of so many rows, and the whole exchange as a transcript holds it, which is the same on any. */
  enter(line: string, rows?: number): { reply: Reply; written: string } {
    const reply = this.story.enter(line);
    const fitted = rows ? withPrompt(this.story, reply, rows) : undefined;
    reply.passages = withPrompt(this.story, reply);
    const { written, kept } = this.recording.add(line, reply);
    if (fitted) reply.passages = fitted;
    const fault = kept === "" ? "" : complaintFrom(() => this.file.append(kept));
    const stopped = fault && note(`The transcript has stopped, because ${fault}.`);
    const warnings = stopped ? [...this.story.warnings(), stopped] : this.story.warnings();
    if (warnings.length === 0) return { reply, written };
    reply.passages.push(...warnings);
    return { reply, written: `${written}\n${inWriting(warnings)}` };
  }
}
