import { randomTag } from "../../core/tags.ts";

/** A file that has been edited and not yet saved, and what it held before. */
export interface Unsaved {
  path: string;
  text: string;
  base: string | undefined;
}

/**
 * One tab's unsaved edits. A store takes a moment to write and may be out of reach, but local storage is written at once,
 * so nothing is lost to a crash or a reload in between.
 */
export class Journal {
  private readonly prefix: string;
  private readonly own: string;

  constructor(game: string) {
    this.prefix = `questwright journal ${JSON.stringify(game)} `;
    this.own = this.prefix + randomTag();
  }

  /** Says whether it could. */
  write(unsaved: Unsaved[]): boolean {
    try {
      if (unsaved.length > 0) localStorage.setItem(this.own, JSON.stringify(unsaved));
      else localStorage.removeItem(this.own);
      return true;
    } catch {
      return false;
    }
  }

  /** What other tabs have left unsaved, each with a way to forget it. */
  leftOver(): { unsaved: Unsaved[]; forget(): void }[] {
    try {
      return Object.keys(localStorage)
        .filter((key) => key.startsWith(this.prefix))
        .map((key) => ({
          unsaved: JSON.parse(localStorage.getItem(key) ?? "[]"),
          forget: () => localStorage.removeItem(key),
        }));
    } catch {
      return [];
    }
  }
}
