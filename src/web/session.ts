import { Hints } from "../analysis/hints.ts";
import { complaintFrom } from "../core/complaint.ts";
import { randomTag } from "../core/tags.ts";
import type { Game } from "../engine/game.ts";
import type { Setup, State } from "../engine/state.ts";
import type { Command, GameEvent } from "../engine/step.ts";
import type { View } from "../engine/view.ts";
import { describeSurroundings, narrate } from "../language/narrator.ts";
import { note, type Passage, refusal } from "../language/passage.ts";
import { type Moment, readSave, writeSave } from "../story/save.ts";
import { resumableIn, Shelf, survey } from "../story/shelf.ts";
import { type Reply, Story } from "../story/story.ts";
import { Recording, withPrompt } from "../story/transcript.ts";
import { download } from "./download.ts";
import { browserStorage, preference } from "./storage.ts";
import { Thinker } from "./thinker.ts";

/** A command and its reply. */
export interface Exchange {
  id: number;
  typed?: string;
  passages: Passage[];
  events: GameEvent[];
}

/** Older exchanges leave the page, so that turn 2,000 is drawn as quickly as turn 2. */
const EXCHANGES_SHOWN = 120;

/** Shared, because the workbench carries exchanges from one session into the next. */
let exchangesMade = 0;

/** A line that only asks for one of the hero's pages is answered with a dialog, in place of words. */
function pageAskedFor({ game, state }: Story, { events: [event], passages }: Reply): string | undefined {
  if (event?.type !== "hero" || event.what !== "shown" || event.page === "everything") return undefined;
  return narrate(game, [event], state).length === passages.length ? event.page : undefined;
}

/** A story played in a page, with its saves in the browser. */
export class Session {
  readonly story: Story;
  readonly shelf: Shelf;
  readonly typedLines: string[] = [];
  exchanges: Exchange[] = [];
  view: View;
  /** Why the game is not being autosaved, or "". */
  fault = "";
  isThinking = false;
  hasQuit = false;
  /** The character sheet, the journal or the bestiary, while one is open. */
  heroPage: string | undefined;
  onChange = (): void => {};
  /** For the workbench, which watches beside the page. */
  onTurn = (): void => {};
  private readonly thinker: Thinker;
  private recording: Recording;
  private saved: State;

  constructor(
    readonly game: Game,
    readonly options = { autosaves: true },
  ) {
    this.shelf = new Shelf(game, browserStorage(game), randomTag);
    this.thinker = new Thinker(game);
    const transcribe = (): string => {
      this.recording.skipLine();
      download(`${game.title}.txt`, this.recording.text());
      return "The transcript of this sitting has been downloaded.";
    };
    this.story = new Story(
      game,
      { seed: randomTag() },
      { shelf: this.shelf, adviser: new Hints(game, this.thinker), transcribe },
    );
    this.recording = new Recording(this.story);
    this.view = this.story.view();
    this.saved = this.story.state;
  }

  /** Carries on with this tab's own game, or begins the one that a link names, or carries on with the newest. */
  open(link: URLSearchParams): void {
    const [seed, settings] = [link.get("seed"), link.get("settings")];
    const setup: Setup | undefined =
      seed || settings ? { seed: seed ?? randomTag(), settings: settings?.split(/[\s,]+/).filter(Boolean) } : undefined;
    const { saves, warnings } = survey(this.shelf.storage);
    let passages: Passage[] | undefined;
    const fault = complaintFrom(() => {
      const own = saves.find(({ name }) => name === preference("sessionStorage", this.tabKey));
      const save = own ?? (setup ? undefined : resumableIn(saves));
      if (save)
        passages = [
          ...this.story.banner(),
          ...this.resumed(this.shelf.restore(save.name), "Carrying on from where you left off."),
        ];
      else if (setup) {
        passages = this.story.begin(setup);
        this.recording = new Recording(this.story);
      }
    });
    const opening = [
      ...(fault ? [`This is a new game, because ${fault}.`] : warnings).map((warning) => refusal(warning)),
      ...(passages ?? this.story.opening()),
    ];
    this.begin(opening);
  }

  /** Shows how the sitting opens. */
  begin(opening: Passage[]): void {
    this.saved = this.story.state;
    this.show(opening);
  }

  enter(typed: string): void {
    if (this.isThinking) return;
    if (typed.trim() !== "" && typed !== this.typedLines.at(-1)) this.typedLines.push(typed);
    this.answer(typed, this.story.enter(typed));
  }

  closeHeroPage(): void {
    this.heroPage = undefined;
    this.onChange();
  }

  /** Plays a command by typing it, so that a click and a typed line can never differ. */
  play(command: Command): void {
    this.enter(this.story.phrase(command));
  }

  /** Tells the player something that is no part of the story. */
  remark(text: string): void {
    this.show([refusal(text)]);
  }

  autosave(): void {
    const { story, fault } = this;
    if (!this.options.autosaves || (story.state === this.saved && fault === "")) return;
    this.saved = story.state;
    this.fault = complaintFrom(() => preference("sessionStorage", this.tabKey, this.shelf.autosave(story)));
    if (this.fault !== fault) this.onChange();
  }

  downloadSave(): void {
    download(`${this.game.title}.json`, writeSave(this.game, this.story));
  }

  /** Carries on from the text of a save file, which may have come from a terminal. */
  loadSave(text: string): void {
    const fault = complaintFrom(() => {
      const moment = readSave(this.game, text);
      this.shelf.beginRun();
      this.resume(moment, "The save file has been loaded.");
    });
    if (fault) this.remark(`That file can't be loaded, because ${fault}.`);
  }

  resume(moment: Moment, told: string): void {
    this.show(this.resumed(moment, told));
    this.autosave();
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
    this.exchanges = [...this.exchanges.slice(1 - EXCHANGES_SHOWN), { id: ++exchangesMade, typed, passages, events }];
    this.onChange();
    this.onTurn();
  }

  close(): void {
    this.thinker.close();
  }

  /** Shows a reply. `earlier` is the part that was shown before the story had to wait for a hint. */
  private answer(typed: string, reply: Reply, earlier?: Reply): void {
    const { passages, events, quit = false, waiting } = reply;
    const whole = earlier ? { ...reply, saves: earlier.saves, passages: [...earlier.passages, ...passages] } : reply;
    this.hasQuit = quit;
    this.isThinking = waiting !== undefined;
    if (waiting) waiting.ready.then(() => this.answer(typed, this.story.enter(waiting.order), whole));
    else this.recording.add(typed, { ...whole, passages: withPrompt(this.story, whole) });
    this.heroPage = pageAskedFor(this.story, reply);
    if (this.heroPage) this.onChange();
    else this.show(passages, earlier ? undefined : typed, events);
    // Saving waits until the reply has been painted.
    setTimeout(() => this.autosave(), 20);
  }

  private get tabKey(): string {
    return `run ${this.game.id} ${location.search}`;
  }

  private resumed(moment: Moment, told: string): Passage[] {
    this.story.resume(moment);
    this.recording.resumed();
    return [note(told), ...describeSurroundings(this.game, moment.state)];
  }
}
