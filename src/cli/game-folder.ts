import { cpSync, existsSync, readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { Complaint } from "../core/complaint.ts";
import { LIMITS } from "../core/limits.ts";
import { folderAt } from "../loader/files.ts";
import { isGameFile, transcriptsBeside } from "../loader/folder.ts";
import { compile, type Findings } from "../loader/load.ts";
import type { Listing } from "../studio/files/server-store.ts";
import { writeWhole } from "../terminal/disk.ts";
import { onDisk } from "../terminal/failures.ts";
import { sourceOf } from "./games.ts";
import { Watcher } from "./watching.ts";

/** Long enough for the page to have shown a change before the server competes with it for a core. */
const SEARCH_AFTER_MS = 200;

/** A game's files on disk, as `dev` lends them to the studio. Their contents pass in base 64. */
export class GameFolder {
  private source: string;
  /** Where a bundled game will be copied before its first change. */
  private copy: string | undefined;
  private readonly main: string;
  /** The files that the game has named, and that the studio has made. The folder may hold others, which are none of its business. */
  private readonly own = new Set<string>();
  private readonly findings: Findings = { parsed: new Map() };
  private readonly watcher: Watcher;
  private searching: NodeJS.Timeout | undefined;

  constructor(
    name: string,
    private readonly onChange: () => void,
  ) {
    const [given, copy] = [sourceOf(name), `my-${name}`];
    this.source = given !== name && existsSync(copy) ? copy : given;
    this.copy = this.source === name || this.source === copy ? undefined : copy;
    this.main = folderAt(this.source).main;
    this.watcher = new Watcher(onChange);
  }

  /** Only compiling the game shows which files it names. That is slow, so any new ones follow as a further change. */
  listing(): Listing {
    if (this.own.size === 0) this.findOwn();
    this.watchOwn();
    clearTimeout(this.searching);
    this.searching = setTimeout(() => this.findOwn() && this.onChange(), SEARCH_AFTER_MS);
    const files = [...this.own].flatMap((path) => {
      const content = this.isWithin(path) ? this.read(path) : undefined;
      return content === undefined ? [] : [[path, content]];
    });
    return { main: this.main, where: resolve(this.copy ?? this.root), files: Object.fromEntries(files) };
  }

  /** Writes or removes a file, unless it no longer holds what is `expected`. Says whether it did. */
  swap(path: string, expected: string | undefined, content: string | undefined): boolean {
    const isAllowed = path === this.main || (isGameFile(path) && this.isWithin(path));
    if (!isAllowed || (!this.own.has(path) && existsSync(join(this.root, path))))
      throw new Complaint(`"${path}" is not one of the game's own files`);
    if (this.read(path) !== expected) return false;
    onDisk(() => {
      if (this.copy) cpSync(this.source, this.copy, { recursive: true });
      [this.source, this.copy] = [this.copy ?? this.source, undefined];
      if (content === undefined) rmSync(join(this.root, path), { force: true });
      else writeWhole(join(this.root, path), Buffer.from(content, "base64"));
    });
    this.own.add(path);
    // The file may be new, or the whole game may have just been copied.
    this.watchOwn();
    return true;
  }

  close(): void {
    this.watcher.close();
  }

  private get root(): string {
    return statSync(this.source, { throwIfNoEntry: false })?.isDirectory() ? this.source : dirname(this.source);
  }

  private watchOwn(): void {
    const { root } = this;
    for (const path of [transcriptsBeside(this.main), ...this.own]) this.watcher.watch(join(root, path));
  }

  /** Says whether it found any new files. */
  private findOwn(): boolean {
    const known = this.own.size;
    const noted = (path: string): string => {
      this.own.add(path);
      return path;
    };
    noted(this.main);
    try {
      const folder = folderAt(this.source);
      folder.transcripts.forEach(noted);
      compile(
        { ...folder, read: (path) => folder.read(noted(path)), bytes: (path, most) => folder.bytes(noted(path), most) },
        this.findings,
      );
    } catch {
      // The page compiles the same files, and reports what is wrong with them.
    }
    return this.own.size > known;
  }

  /** A link may point anywhere, so only the real path says what would be touched. */
  private isWithin(path: string): boolean {
    let nearest = resolve(this.root, path);
    while (!existsSync(nearest)) nearest = dirname(nearest);
    return path === this.main || `${realpathSync(nearest)}${sep}`.startsWith(join(realpathSync(this.root), sep));
  }

  private read(path: string): string | undefined {
    const stats = onDisk(() => statSync(join(this.root, path), { throwIfNoEntry: false }));
    if (!stats?.isFile()) return undefined;
    if (stats.size > LIMITS.sourceBytes)
      throw new Complaint(`"${path}" is over the limit of ${LIMITS.sourceBytes / 2 ** 20} MB`);
    return onDisk(() => readFileSync(join(this.root, path), "base64"));
  }
}
