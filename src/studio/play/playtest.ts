import type { Highlights } from "../../assist/maps/drawing.ts";
import type { DeadEnd } from "../../check/report.ts";
import type { Transcript } from "../../core/transcript-file.ts";
import type { Game } from "../../engine/game.ts";
import { isUnplayed, type Setup, type State } from "../../engine/state.ts";
import { note, type Passage } from "../../language/passage.ts";
import type { Conversation } from "../../language/reading.ts";
import type { History } from "../../story/history.ts";
import { memoryStorage } from "../../story/saves/storage.ts";
import { SaveStore } from "../../story/saves/store.ts";
import { setupOf } from "../../story/setup.ts";
import { Recording } from "../../story/transcript.ts";
import { Session } from "../../web/session.ts";
import { carriedOver, type Place, placeOf } from "./place.ts";

/** The last line that was typed, with the state and the conversation that it met. */
export interface LastTurn {
  typed: string;
  before: State;
  conversation: Conversation;
}

/** All that outlasts an edit or a reload. */
export interface Bookmark {
  place: Place;
  /** A transcript that leads here, which may lack the replies. */
  script: string;
}

const scriptFor = ({ seed, settings }: Required<Setup>): string =>
  `seed: ${seed}\n${settings.length > 0 ? `settings: ${settings.join(" ")}\n` : ""}`;

/** One version of a game, as its author plays it. It keeps no autosave, so that it never touches a player's. */
export class Playtest extends Session {
  last: LastTurn | undefined;
  /** As in a `Bookmark`. */
  script: string;
  /** The move that sprang the dead end which has just been played out. */
  fatal: Highlights["fatal"];
  onTurn = (): void => {};
  private readonly firstHistory: History;
  /** What was typed before that history begins. */
  private readonly earlier: string[];

  /** Begins at a bookmark from an older version. `old` is the playtest that this one replaces, if the page has had one. */
  constructor(game: Game, bookmark?: Bookmark, old?: Playtest) {
    super(game, { autosaves: false });
    const place = bookmark?.place ?? { seed: this.story.state.seed, turn: 0, typed: [] };
    const { moment, told } = carriedOver(game, place);
    this.story.resume(moment);
    const { history } = this.story;
    this.firstHistory = history;
    this.earlier = isUnplayed(history.stateAt(0))
      ? []
      : place.typed.slice(0, place.typed.length - history.moves.length);
    this.script = (told && bookmark?.script) || scriptFor(setupOf(this.story.state));
    this.typedLines.push(...(old?.typedLines ?? []));
    if (told === "") this.showOpening(this.story.opening());
    else {
      // Each pause in the author's typing is an update, and only the newest is worth reading.
      const wasUpdated = old?.last === undefined && old?.exchanges.length !== 1;
      this.exchanges = old?.exchanges.slice(0, wasUpdated ? -1 : undefined) ?? [];
      this.turnTo(this.story, old ? told : told.replace(/^Updated\./, "Carrying on from where you left off."));
    }
  }

  bookmark(): Bookmark {
    return {
      place: placeOf(this.story, this.story.history === this.firstHistory ? this.earlier : []),
      script: this.script,
    };
  }

  override enter(typed: string): void {
    this.last = { typed, before: this.story.state, conversation: structuredClone(this.story.conversation) };
    this.script += `> ${typed}\n`;
    super.enter(typed);
  }

  override show(...exchange: Parameters<Session["show"]>): void {
    super.show(...exchange);
    this.onTurn();
  }

  override mark(): () => void {
    const [takeBack, { script }] = [super.mark(), this];
    return () => {
      takeBack();
      this.script = script;
    };
  }

  override loadSave(text: string): void {
    const { state } = this.story;
    super.loadSave(text);
    if (this.story.state !== state)
      this.script += `save "player": ${text.replace(/\s*\n\s*/g, "")}\n> restore player\n`;
  }

  /** Starts afresh, and types some commands. Any saves that they restore are only lent. */
  replay({ seed, settings = [], commands, saves = [] }: Partial<Transcript> & { commands: string[] }): void {
    const { host } = this.story;
    const [own, lent] = [host.saves, new SaveStore(this.game, memoryStorage())];
    [this.exchanges, this.fatal, this.last] = [[], undefined, undefined];
    this.showOpening(this.story.begin({ seed: seed ?? this.story.state.seed, settings }));
    this.script = scriptFor(setupOf(this.story.state));
    host.saves = lent;
    for (const [count, typed] of commands.entries()) {
      for (const { name, text } of saves.filter(({ after }) => after === count)) {
        lent.storage.write(name, text);
        this.script += `save "${name}": ${text}\n`;
      }
      this.enter(typed);
    }
    host.saves = own;
  }

  playOut({ seed, commands, reasons }: DeadEnd): void {
    this.replay({ seed, commands: commands.slice(0, -1) });
    const room = this.view.room.id;
    this.enter(commands.at(-1) ?? "look");
    this.fatal = { room, direction: this.story.history.moves.at(-1)?.commands[0]?.direction };
    this.show([note(`That was the fatal move. ${reasons[0]?.message ?? ""}`)]);
  }

  /** The story is at a new start, so its transcript begins again. */
  private showOpening(opening: Passage[]): void {
    this.recording = new Recording(this.story);
    this.show(opening);
  }
}
