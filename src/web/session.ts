import { Hints } from "../assist/hints/hints.ts";
import { complaintFrom } from "../core/complaint.ts";
import { randomTag } from "../core/tags.ts";
import type { Game } from "../engine/game.ts";
import type { Command, GameEvent } from "../engine/step.ts";
import type { View } from "../engine/view.ts";
import { describeSurroundings, narrate } from "../language/narrator.ts";
import { note, type Passage, refusal } from "../language/passage.ts";
import { withPrompt } from "../story/prompting.ts";
import { Autosave } from "../story/saves/autosave.ts";
import { type Moment, readSave, writeSave } from "../story/saves/format.ts";
import { resumableIn, survey } from "../story/saves/listing.ts";
import type { SaveFile } from "../story/saves/storage.ts";
import { SaveStore } from "../story/saves/store.ts";
import { type Reply, Story } from "../story/story.ts";
import { Recording } from "../story/transcript.ts";
import { Unready } from "../story/unready.ts";
import { download } from "./download.ts";
import { HintWorker } from "./hint-worker.ts";
import { browserStorage, persistStorage, preference } from "./storage.ts";

/** A command and its reply. */
export interface Exchange {
  id: number;
  typed?: string;
  passages: Passage[];
  events: GameEvent[];
}

/** Older exchanges leave the page, so that turn 2,000 is drawn as quickly as turn 2. */
const EXCHANGES_SHOWN = 120;

/** Shared, because the studio carries exchanges from one session into the next. */
let exchangesMade = 0;

/** A line that only asks for one of the hero's pages is answered with a dialog, in place of words. */
function pageAskedFor({ game, state }: Story, { events: [event], passages }: Reply): string | undefined {
  if (event?.type !== "hero" || event.what !== "shown" || event.page === "everything") return undefined;
  return narrate(game, [event], state).length === passages.length ? event.page : undefined;
}

/** A story played in a page, with its saves in the browser. */
export class Session {
  readonly story: Story;
  readonly saves: SaveStore;
  /** None in the studio, which keeps the author's place in its own way. */
  readonly autosave: Autosave | undefined;
  readonly typedLines: string[] = [];
  exchanges: Exchange[] = [];
  view: View;
  /** Why the game is not being autosaved, or "". */
  fault = "";
  isThinking = false;
  hasQuit = false;
  /** False once the browser has declined to keep the saves for good. */
  isPersistent: boolean | undefined;
  /** Which of the hero's pages is open, such as the map or the journal. */
  heroPage: string | undefined;
  onChange = (): void => {};
  private readonly hintWorker: HintWorker;
  protected recording: Recording;
  /** Lines that were entered while a hint was being worked out. */
  private readonly queued: string[] = [];

  constructor(
    readonly game: Game,
    { autosaves } = { autosaves: true },
  ) {
    this.saves = new SaveStore(game, browserStorage(game));
    this.autosave = autosaves ? new Autosave(game, this.saves.storage, randomTag) : undefined;
    this.hintWorker = new HintWorker(game);
    const transcribe = (): string => {
      this.recording.skipLine();
      download(`${game.title}.txt`, this.recording.text());
      return "The transcript of this sitting is being downloaded.";
    };
    const host = { saves: this.saves, adviser: new Hints(game, this.hintWorker), transcribe };
    this.story = new Story(game, { seed: randomTag() }, host);
    this.recording = new Recording(this.story);
    this.view = this.story.view();
  }

  /** Begins the game that a link names, or carries on with this tab's own game, or else with the newest. */
  open(link: URLSearchParams, isReturning: boolean): void {
    const [seed, settings] = [link.get("seed"), link.get("settings")];
    const isLinked = Boolean(seed || settings);
    const { saves, warnings } = survey(this.saves.storage);
    const ownName = isLinked && !isReturning ? undefined : preference("sessionStorage", this.tabKey);
    const own = saves.find(({ name }) => name === ownName);
    const save = own ?? (isLinked ? undefined : resumableIn(saves, this.game.edition));
    let passages: Passage[] | undefined;
    let source: (Moment & SaveFile) | undefined;
    const fault = complaintFrom(() => {
      if (save) {
        source = this.saves.restore(save.name);
        this.story.resume(source);
        passages = [...this.story.banner(), ...this.resumed("Carrying on from where you left off.")];
      } else if (isLinked) {
        passages = this.story.begin({ seed: seed ?? randomTag(), settings: settings?.split(/[\s,]+/).filter(Boolean) });
        this.recording = new Recording(this.story);
      }
    });
    // The worker starts while the player reads, so that a first hint need not wait for it.
    setTimeout(() => this.hintWorker.started(), 500);
    this.story.host.autosave = this.autosave;
    this.autosave?.open(this.story, source);
    preference("sessionStorage", this.tabKey, source?.name ?? "");
    const refusals = (fault ? [`This is a new game, because ${fault}.`] : warnings).map((each) => refusal(each));
    if (source) this.askToPersist();
    this.show([...refusals, ...(passages ?? this.story.opening())]);
  }

  enter(typed: string): void {
    if (typed.trim() !== "" && typed !== this.typedLines.at(-1)) this.typedLines.push(typed);
    if (this.isThinking) this.queued.push(typed);
    else this.answer(typed, this.story.enter(typed));
  }

  closeHeroPage(): void {
    this.heroPage = undefined;
    this.onChange();
  }

  /** Plays a command by typing it, so that a click and a typed line can never differ. */
  play(command: Command): void {
    if (!this.isThinking) this.enter(this.story.phrase(command));
  }

  /** Gives a way to take back, without trace, all that is played from now on. */
  mark(): () => void {
    const { story, exchanges, typedLines } = this;
    const [moves, lines, forget] = [story.history.moves.length, typedLines.length, this.recording.mark()];
    return () => {
      story.state = story.history.cut(moves);
      forget();
      typedLines.length = lines;
      [this.exchanges, this.view, this.heroPage] = [exchanges, story.view(), undefined];
      this.onChange();
      this.keepPlace();
    };
  }

  /** Tells the player something that is no part of the story. */
  remark(text: string): void {
    this.show([refusal(text)]);
  }

  keepPlace(): void {
    const { autosave } = this;
    autosave?.update(this.story);
    if (autosave?.name !== undefined) {
      preference("sessionStorage", this.tabKey, autosave.name);
      this.askToPersist();
    }
    if (this.fault === (autosave?.fault ?? "")) return;
    this.fault = autosave?.fault ?? "";
    this.onChange();
  }

  downloadSave(): void {
    download(`${this.game.title}.json`, writeSave(this.game, this.story));
  }

  /** Carries on from the text of a save file, which may have come from a terminal. */
  loadSave(text: string): void {
    const fault = complaintFrom(() => this.turnTo(readSave(this.game, text), "The save file has been loaded."));
    if (fault) this.remark(`That file can't be loaded, because ${fault}.`);
  }

  /** Like `Story.turnTo`, and shows where the player now stands. */
  turnTo(moment: Moment, told: string, source?: SaveFile): void {
    this.story.turnTo(moment, source);
    this.show(this.resumed(told));
    this.keepPlace();
  }

  /** Walks to a room that has been explored, by its name if that is enough. */
  travel(room: string): void {
    const { rooms } = this.game.world;
    const { name = "" } = rooms.find(({ id }) => id === room) ?? {};
    const isPlain =
      /^[\p{L} '’-]+$/u.test(name) &&
      !/\b(?:and|then)\b/i.test(name) &&
      rooms.every((other) => other.id === room || other.name !== name);
    this.enter(`go to ${isPlain ? name : `#${room}`}`);
  }

  show(passages: Passage[], typed?: string, events: GameEvent[] = []): void {
    this.view = this.story.view();
    const exchange = { id: ++exchangesMade, typed, passages: [...passages, ...this.warnings()], events };
    this.exchanges = [...this.exchanges.slice(1 - EXCHANGES_SHOWN), exchange];
    this.onChange();
  }

  close(): void {
    this.hintWorker.close();
  }

  /** Those that have to be worked out are shown when they are ready. */
  private warnings(): Passage[] {
    try {
      return this.story.warnings();
    } catch (error) {
      if (!(error instanceof Unready)) throw error;
      error.ready.then(() => {
        const warnings = this.warnings();
        if (warnings.length > 0) this.show(warnings);
      });
      return [];
    }
  }

  private askToPersist(): void {
    if (this.isPersistent !== undefined) return;
    this.isPersistent = false;
    persistStorage().then((isGranted) => {
      this.isPersistent = isGranted;
    });
  }

  /** Shows a reply. `earlier` is the part that was shown before the story had to wait for a hint. */
  private answer(typed: string, reply: Reply, earlier?: Reply): void {
    const { passages, events, quit = false, waiting } = reply;
    const saves = earlier?.saves ? [...earlier.saves, ...(reply.saves ?? [])] : reply.saves;
    const whole = earlier ? { ...reply, saves, passages: [...earlier.passages, ...passages] } : reply;
    this.hasQuit = quit;
    if (quit) this.autosave?.write(this.story);
    this.isThinking = waiting !== undefined;
    if (waiting) waiting.ready.then(() => this.answer(typed, this.story.enter(waiting.rest), whole));
    else this.recording.add(typed, { ...whole, passages: withPrompt(this.story, whole) });
    this.heroPage = pageAskedFor(this.story, reply);
    if (this.heroPage) this.onChange();
    else this.show([...passages, ...this.pageNotes(passages)], earlier ? undefined : typed, events);
    // Saving waits until the reply has been painted.
    setTimeout(() => this.keepPlace(), 20);
    const next = waiting ? undefined : this.queued.shift();
    if (next !== undefined) this.answer(next, this.story.enter(next));
  }

  /** What a reply means in a page, where it is not the same as in a terminal. */
  private pageNotes(passages: Passage[]): Passage[] {
    if (passages.some(({ isRow }) => isRow))
      return [note("You can also tap exits, things, choices and the map, in place of typing.")];
    const isMap = this.story.state.delve && passages.length > 0 && passages.every(({ kind }) => kind === "art");
    return isMap ? [note("The map on this page shows every cell that you have explored.")] : [];
  }

  private get tabKey(): string {
    return `run ${this.game.id} ${location.search}`;
  }

  private resumed(told: string): Passage[] {
    this.recording.resumed();
    return [note(told), ...describeSurroundings(this.game, this.story.state)];
  }
}
