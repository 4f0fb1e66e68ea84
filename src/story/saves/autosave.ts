import { Complaint, complaintFrom } from "../../core/complaint.ts";
import type { Game } from "../../engine/game.ts";
import { isUnplayed, type State } from "../../engine/state.ts";
import { type Moment, readLabel, stateIn, writeSave } from "./format.ts";
import { isReadable, listSaves, looksLikeAutosave } from "./listing.ts";
import { type SaveFile, type Storage, writeChecked } from "./storage.ts";

/**
 * The autosave of the playthrough in one tab or terminal.
 *
 * A playthrough keeps one autosave from day to day, and locks it while it is being played. Whoever carries on from a locked
 * one gets an autosave of their own. Locks can fail, so nothing is overwritten unless it is just as this client left it.
 */
export class Autosave {
  /** Why the game is not being autosaved, or "". */
  fault = "";
  private file: SaveFile | undefined;
  /** A state that needs no autosave until play moves on from it. */
  private opening: State | undefined;
  /** The state that the player has been told is not saved. */
  private forewarned: State | undefined;

  constructor(
    private readonly game: Game,
    private readonly storage: Storage,
    /** Six random letters or digits. */
    private readonly newTag: () => string,
  ) {}

  get name(): string | undefined {
    return this.file?.name;
  }

  /** Opening a game and closing it again leaves the saves as they were. `source` is the save that it opened with. */
  open(moment: Moment, source?: SaveFile): void {
    this.opening = moment.state;
    complaintFrom(() => this.takeOver(source));
  }

  /** A client calls this after each line. */
  update(moment: Moment): void {
    if (moment.state !== this.opening) this.write(moment);
  }

  /** Whether this very moment is now stored, and has been read back. */
  write(moment: Moment): boolean {
    const { storage } = this;
    this.opening = undefined;
    this.fault = complaintFrom(() => {
      const text = writeSave(this.game, moment);
      const stored = this.file && storage.read(this.file.name);
      if (stored === text) return;
      const isOwn = stored === undefined || stored === this.file?.text;
      const name = (isOwn && this.name) || `autosave ${this.newTag()}`;
      writeChecked(storage, { name, text });
      if (name !== this.name) this.adopt({ name, text });
      this.file = { name, text };
    });
    return this.fault === "";
  }

  /** Stores the playthrough before another replaces it. If it cannot, it complains, and gives way when asked again. */
  secure(moment: Moment): void {
    const { state } = moment;
    if (state === this.opening || isUnplayed(state) || this.write(moment) || this.forewarned === state) return;
    this.forewarned = state;
    throw new Complaint(`the game in progress would be lost: ${this.fault}. Ask again to go ahead anyway`);
  }

  /** Turns to another playthrough. The one that was being played stays among the saves, unless it adds nothing to them. */
  replace(last: Moment, next: Moment, source?: SaveFile): void {
    if (source === undefined || source.name !== this.name) {
      complaintFrom(() => this.dropIfRedundant(last.state));
      this.close();
      this.file = undefined;
      complaintFrom(() => this.takeOver(source));
    }
    this.write(next);
  }

  /** Lets the next tab or terminal carry on with this autosave. */
  close(): void {
    complaintFrom(() => this.file && this.storage.unlock(this.file.name));
  }

  /** For a page that was closed and has been brought back as it was. */
  reopen(): void {
    const { file } = this;
    this.file = undefined;
    complaintFrom(() => this.takeOver(file));
  }

  /** A save from another edition of the game is left alone: that edition may be another game, or may come back. */
  private takeOver(source: SaveFile | undefined): void {
    if (source === undefined || !looksLikeAutosave(source.name) || this.storage.isLocked(source.name)) return;
    const { isNamed, edition } = readLabel(source.text);
    if (!isNamed && edition === this.game.edition) this.adopt(source);
  }

  private adopt({ name, text }: SaveFile): void {
    this.file = { name, text };
    this.storage.lock(name);
  }

  private dropIfRedundant(last: State): void {
    const { file, storage } = this;
    if (file === undefined || storage.read(file.name) !== file.text) return;
    const own = stateIn(file.text);
    const isCopied = (): boolean =>
      listSaves(storage).some((save) => {
        const isSettled = save.name !== file.name && isReadable(save) && !storage.isLocked(save.name);
        return isSettled && save.edition === this.game.edition && stateIn(storage.read(save.name) ?? "{}") === own;
      });
    if ((this.fault === "" && isUnplayed(last)) || isCopied()) storage.remove(file.name);
  }
}
