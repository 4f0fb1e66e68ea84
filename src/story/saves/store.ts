import { Complaint, complaintFrom } from "../../core/complaint.ts";
import { printable } from "../../core/words.ts";
import type { Game } from "../../engine/game.ts";
import { type Moment, readSave, writeSave } from "./format.ts";
import { isReadable, listSaves, looksLikeAutosave } from "./listing.ts";
import { type SaveFile, type Storage, writeChecked } from "./storage.ts";

const LONGEST_NAME = 40;

/** `save as tea` and `restore from tea` are about "tea". */
const withoutLeadIn = (typed: string): string =>
  typed.replace(/^(?:(?:the |my )?game )?(?:as|from) +(?:["“](.*)["”]$)?/i, "$1");

export const savedAs = ({ name, displaced }: ReturnType<SaveStore["save"]>): string =>
  `Saved as “${name}”.${displaced ? ` The save that had that name is now “${displaced}”.` : ""}`;

/** The saves that a player names. One that another tab or terminal wrote is moved aside, and never overwritten. */
export class SaveStore {
  /** What this client last read or wrote under each name. */
  private readonly mine = new Map<string, string>();

  constructor(
    private readonly game: Game,
    readonly storage: Storage,
  ) {}

  /** Saves under the name given or a new one. `displaced` is where a different save of that name has gone. */
  save(moment: Moment, typed: string): SaveFile & { displaced?: string } {
    const wanted = withoutLeadIn(printable(typed).normalize().trim());
    if ([...wanted].length > LONGEST_NAME) throw new Complaint(`a name can have at most ${LONGEST_NAME} characters`);
    const name = wanted === "" ? this.unused((n) => `save ${n}`) : (this.find(wanted) ?? wanted);
    const displaced = this.moveAside(name);
    const text = writeSave(this.game, moment, looksLikeAutosave(name));
    writeChecked(this.storage, { name, text });
    this.mine.set(name, text);
    return { name, text, displaced };
  }

  /** Reads the save of this name. With none, the newest that the player made, or else the newest autosave. */
  restore(typed: string): Moment & SaveFile {
    const name = typed === "" ? this.newest() : (this.find(typed) ?? this.find(withoutLeadIn(typed)));
    const text = name === undefined ? name : this.storage.read(name);
    if (name === undefined || text === undefined)
      throw new Complaint(typed === "" ? "there are no saves yet" : "there is no save of that name");
    const moment = readSave(this.game, text);
    // An autosave may be another tab's or terminal's, however lately it was read here.
    if (!looksLikeAutosave(name)) this.mine.set(name, text);
    return { ...moment, name, text };
  }

  private newest(): string | undefined {
    const saves = listSaves(this.storage);
    return (saves.find((save) => !(isReadable(save) && save.isAutosave)) ?? saves[0])?.name;
  }

  private moveAside(name: string): string | undefined {
    let text: string | undefined;
    const fault = this.find(name) && complaintFrom(() => (text = this.storage.read(name)));
    if (fault) throw new Complaint(`that name is taken by a save that cannot be read: ${fault}`);
    if (text === undefined || text === this.mine.get(name)) return undefined;
    // The name is chosen after the reading, in case another client has just moved a different save aside.
    const displaced = this.unused((n) => `${name} (older${n > 1 ? ` ${n}` : ""})`);
    writeChecked(this.storage, { name: displaced, text });
    return displaced;
  }

  /** Case does not count, because on some disks it cannot. */
  private find(typed: string): string | undefined {
    const wanted = typed.normalize().toLowerCase();
    return this.storage.entries().find(({ name }) => name.toLowerCase() === wanted)?.name;
  }

  private unused(nth: (n: number) => string): string {
    const names = new Set(this.storage.entries().map(({ name }) => name.toLowerCase()));
    for (let n = 1; ; n++) if (!names.has(nth(n).toLowerCase())) return nth(n);
  }
}
