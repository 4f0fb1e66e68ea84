import { Complaint, complaintFrom } from "../core/complaint.ts";
import { printable } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import { type Label, type Moment, readLabel, readSave, writeSave } from "./save.ts";

/** Where one game's saves are kept. A failure is a `Complaint` whose message follows "because". */
export interface Storage {
  /** Where a player can find them as files, if they can. */
  folder?: string;
  /** The names of the saves, newest first. */
  names(): string[];
  read(name: string): string;
  /** Writes all of the text or none of it. */
  write(name: string, text: string): void;
  remove(name: string): void;
}

export interface SaveFile {
  name: string;
  text: string;
}

export type Listing = { name: string } & (Label | { fault: string });

const LONGEST_NAME = 40;
const AUTOSAVE = /^autosave [a-z0-9]{6}$/;

const isAutosave = (name: string): boolean => AUTOSAVE.test(name);

function listSaves(storage: Storage): Listing[] {
  return storage.names().map((name) => {
    try {
      return { name, ...readLabel(storage.read(name)) };
    } catch (error) {
      if (error instanceof Complaint) return { name, fault: error.message };
      throw error;
    }
  });
}

/** The saves to choose from at the start, and a warning for whatever cannot be read. Play can begin regardless. */
export function survey(storage: Storage): { saves: Listing[]; warnings: string[] } {
  let saves: Listing[] = [];
  const fault = complaintFrom(() => (saves = listSaves(storage)));
  const warnings = saves.flatMap((save) =>
    "fault" in save ? `The save “${save.name}” cannot be read, because ${save.fault}.` : [],
  );
  return { saves, warnings: fault ? [`Saves cannot be kept here, because ${fault}.`] : warnings };
}

export const savedAs = ({ name, displaced }: ReturnType<Shelf["save"]>): string =>
  `Saved as “${name}”.${displaced ? ` The save that had that name is now “${displaced}”.` : ""}`;

/** The save that Continue resumes: the newest autosave of a game that has not been won. */
export const resumableIn = (saves: Listing[]): (Label & { name: string }) | undefined =>
  saves.flatMap((save) => ("status" in save && save.status !== "won" && isAutosave(save.name) ? [save] : []))[0];

/** One game's saves. Nothing that another run wrote is ever overwritten. */
export class Shelf {
  /** What this run last read or wrote under each name. */
  private readonly mine = new Map<string, string>();
  private autosaveName: string | undefined;
  /** An autosave that this run has taken over, and removes once it has its own. */
  private inherited: string | undefined;

  constructor(
    private readonly game: Game,
    readonly storage: Storage,
    /** Six random letters or digits, so that runs side by side keep separate autosaves. */
    private readonly newTag: () => string,
  ) {}

  list(): Listing[] {
    return listSaves(this.storage);
  }

  /** Saves under the name given or a new one. `displaced` is where a different save of that name has gone. */
  save(moment: Moment, typed: string): SaveFile & { displaced?: string } {
    const wanted = printable(typed).normalize().trim();
    if ([...wanted].length > LONGEST_NAME) throw new Complaint(`a name can have at most ${LONGEST_NAME} characters`);
    const name = wanted === "" ? this.unused((n) => `save ${n}`) : (this.find(wanted) ?? wanted);
    let displaced: string | undefined;
    if (this.find(name) !== undefined && !this.isMine(name)) {
      let older = "";
      const fault = complaintFrom(() => (older = this.storage.read(name)));
      if (fault) throw new Complaint(`that name is taken by a save that cannot be read: ${fault}`);
      // The name is chosen after the reading, in case another run has just moved a different save aside.
      displaced = this.unused((n) => `${name} (older${n > 1 ? ` ${n}` : ""})`);
      this.storage.write(displaced, older);
    }
    return { name, text: this.write(name, moment), displaced };
  }

  /** Reads the save of this name. With none, the newest that the player made, or else the newest autosave. */
  restore(typed: string): Moment & SaveFile {
    const names = this.storage.names();
    const name = typed === "" ? (names.find((each) => !isAutosave(each)) ?? names[0]) : this.find(typed.normalize());
    if (name === undefined)
      throw new Complaint(typed === "" ? "there are no saves yet" : "there is no save of that name");
    const text = this.storage.read(name);
    const moment = readSave(this.game, text);
    this.mine.set(name, text);
    this.beginRun();
    if (isAutosave(name)) this.inherited = name;
    return { ...moment, name, text };
  }

  /** Leaves the present autosave behind, so that the run that it holds is not lost. */
  beginRun(): void {
    this.autosaveName = undefined;
    this.inherited = undefined;
  }

  /** Gives the name that it saved under. */
  autosave(moment: Moment): string {
    this.autosaveName ??= `autosave ${this.newTag()}`;
    this.write(this.autosaveName, moment);
    const { inherited } = this;
    this.inherited = undefined;
    if (inherited && this.find(inherited) && this.isMine(inherited)) this.storage.remove(inherited);
    return this.autosaveName;
  }

  private write(name: string, moment: Moment): string {
    const text = writeSave(this.game, moment);
    this.storage.write(name, text);
    this.mine.set(name, text);
    return text;
  }

  private isMine(name: string): boolean {
    return this.mine.has(name) && this.mine.get(name) === this.storage.read(name);
  }

  /** Case does not count, because on some disks it cannot. */
  private find(name: string): string | undefined {
    return this.storage.names().find((each) => each.toLowerCase() === name.toLowerCase());
  }

  private unused(nth: (n: number) => string): string {
    const names = new Set(this.storage.names().map((name) => name.toLowerCase()));
    for (let n = 1; ; n++) if (!names.has(nth(n).toLowerCase())) return nth(n);
  }
}
