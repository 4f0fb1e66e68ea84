import { unique } from "../../core/collections.ts";
import { type Content, type Files, freePath, isSame, type Source } from "./files.ts";
import { Journal } from "./journal.ts";
import type { Store } from "./store.ts";
import { keepVersion } from "./versions.ts";

const SAVE_AFTER_MS = 150;
const RETRY_MS = 5000;
const VERSION_EVERY_MS = 120_000;

/** What a project tells the page. */
export interface Listener {
  /** `isLocal` is true of an edit in this page, and false of a change that was read from the store. */
  onFiles(isLocal: boolean): void;
  onStatus(): void;
}

/**
 * A game's files as the author has them, kept in step with a store. Each file is merged three ways: what is here, what is
 * stored, and what both last agreed on. Where both have changed, both are kept.
 */
export class Project implements Source {
  files: Files = new Map();
  /** Why the store cannot be read or written, or "". */
  fault = "";
  /** The store could not be read, so it may hold changes that have not been seen. */
  isCutOff = false;
  /** The copies that were made of files which had changed in two places. */
  conflicts: string[] = [];
  listener: Listener | undefined;
  private agreed: Files = new Map();
  private readonly journal: Journal;
  private isJournalled = true;
  private versionedAt = 0;
  private work = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private stopWatching = (): void => {};

  constructor(
    readonly id: string,
    readonly main: string,
    readonly store: Store,
  ) {
    this.journal = new Journal(id);
  }

  /** Reads the store, and takes up any edits that a tab left unsaved. `fresh` is the files of a new game. */
  async open(fresh: Files = new Map()): Promise<this> {
    this.files = new Map(fresh);
    await this.sync(true);
    if (fresh.size > 0) await this.keepVersion("any edit");
    for (const { unsaved, forget } of this.isCutOff ? [] : this.journal.leftOver()) {
      for (const { path, text, base } of unsaved) {
        if (this.files.get(path) === base) this.files.set(path, text);
        else if (this.files.get(path) !== text) this.setAside(path, text);
      }
      this.changed();
      if (this.isJournalled) forget();
    }
    this.stopWatching = this.store.watch(() => this.sync(true));
    return this;
  }

  async close(): Promise<void> {
    await this.sync();
    clearTimeout(this.timer);
    this.stopWatching();
  }

  get unsaved(): string[] {
    return unique([...this.files.keys(), ...this.agreed.keys()]).filter(
      (path) => !isSame(this.files.get(path), this.agreed.get(path)),
    );
  }

  /** Closing the page now would lose something. */
  get isAtRisk(): boolean {
    return this.unsaved.some(
      (path) => this.fault !== "" || !this.isJournalled || typeof this.files.get(path) === "object",
    );
  }

  /** Writes or removes some files. The version before is kept every so often, and always if there is a `reason`. */
  change(changes: Iterable<[string, Content | undefined]>, reason?: string): void {
    const all = new Map(changes);
    if (reason || Date.now() - this.versionedAt > VERSION_EVERY_MS) this.keepVersion(reason ?? "typing", all);
    for (const [path, content] of all) {
      if (content === undefined) this.files.delete(path);
      else this.files.set(path, content);
    }
    this.changed();
  }

  /** Saves what has changed here, after taking in what has changed there if it `mayHaveChanged`. */
  sync(mayHaveChanged = false): Promise<void> {
    this.work = this.work.then(async () => {
      try {
        if (mayHaveChanged || this.isCutOff) await this.pull();
        while (!(await this.push())) await this.pull();
        this.fault = "";
      } catch (error) {
        this.fault = (error as Error).message;
        this.syncIn(RETRY_MS);
      }
      this.writeJournal();
      this.listener?.onStatus();
    });
    return this.work;
  }

  private changed(): void {
    this.writeJournal();
    this.syncIn(SAVE_AFTER_MS);
    this.listener?.onFiles(true);
  }

  private syncIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sync(), ms);
  }

  private async pull(): Promise<void> {
    const stored = await this.store.read().catch((error) => {
      this.isCutOff = true;
      throw error;
    });
    this.isCutOff = false;
    const changed = unique([...stored.keys(), ...this.agreed.keys()]).filter(
      (path) => !isSame(stored.get(path), this.agreed.get(path)),
    );
    const unsaved = new Set(this.unsaved);
    // Another tab saves several times a second, and keeps versions of its own.
    const isDue = this.store.folder !== undefined || Date.now() - this.versionedAt > VERSION_EVERY_MS;
    if (isDue && changed.some((path) => this.agreed.has(path))) this.keepVersion("a change made elsewhere");
    const clashes = changed.filter((path) => unsaved.has(path) && !isSame(stored.get(path), this.files.get(path)));
    for (const path of changed) {
      const theirs = stored.get(path);
      if (theirs === undefined && !unsaved.has(path)) this.files.delete(path);
      // A file that was removed on one side and edited on the other stays.
      else if (theirs !== undefined && !(unsaved.has(path) && this.files.has(path))) this.files.set(path, theirs);
    }
    this.agreed = stored;
    for (const path of clashes)
      if (stored.has(path) && !isSame(stored.get(path), this.files.get(path)))
        this.setAside(path, stored.get(path) as Content);
    if (changed.length > 0) this.listener?.onFiles(false);
  }

  /** Says whether every file was still as it had been agreed. New files go first, as they may be copies of what is about to be replaced. */
  private async push(): Promise<boolean> {
    const rank = (path: string): number => Number(this.agreed.has(path));
    for (const path of this.unsaved.sort((a, b) => rank(a) - rank(b))) {
      const content = this.files.get(path);
      if (!(await this.store.swap(path, this.agreed.get(path), content))) return false;
      if (content === undefined) this.agreed.delete(path);
      else this.agreed.set(path, content);
    }
    return true;
  }

  private setAside(path: string, content: Content): void {
    const stamp = new Date().toLocaleString("sv").replaceAll(":", ".");
    const copy = freePath(path.replace(/(\.[^./]*)?$/, ` (conflict ${stamp})$1`), (each) => this.files.has(each));
    this.files.set(copy, content);
    this.conflicts.push(copy);
  }

  private writeJournal(): void {
    const unsaved = this.unsaved.flatMap((path) => {
      const [text, base] = [this.files.get(path), this.agreed.get(path)];
      return typeof text === "string" && typeof base !== "object" ? [{ path, text, base }] : [];
    });
    this.isJournalled = this.journal.write(unsaved);
  }

  /** Pictures are large and seldom change, so a version holds only those that are about to. */
  private keepVersion(reason: string, changes?: Map<string, unknown>): Promise<void> {
    this.versionedAt = Date.now();
    const kept = [...this.files].filter(([path, content]) => typeof content === "string" || changes?.has(path));
    // A store that is full is reported when the edit itself is saved.
    return keepVersion(this.id, new Map(kept), reason).catch(() => {});
  }
}
