import { Complaint } from "../../core/complaint.ts";
/** Where one game's saves are kept. A failure is a `Complaint` whose message follows "because". */
export interface Storage {
  /** Where a player can find them as files, if they can. */
  folder?: string;
  /** The saves, newest first, with when each was written in milliseconds since 1970. */
  entries(): { name: string; time?: number }[];
  /** Undefined if there is no such save. */
  read(name: string): string | undefined;
  /** Writes all of the text or none of it. */
  write(name: string, text: string): void;
  remove(name: string): void;
  /** Tells other tabs or terminals that this autosave is being played, until `unlock` or until this one is gone. */
  lock(name: string): void;
  unlock(name: string): void;
  isLocked(name: string): boolean;
}

export interface SaveFile {
  name: string;
  text: string;
}

/** Writes a save, and complains unless it then reads back the same. */
export function writeChecked(storage: Storage, { name, text }: SaveFile): void {
  storage.write(name, text);
  if (storage.read(name) !== text) throw new Complaint("what was written could not be read back");
}

/** Saves that last no longer than the program. */
export function memoryStorage(files = new Map<string, string>()): Storage {
  const locked = new Set<string>();
  return {
    entries: () => [...files.keys()].reverse().map((name) => ({ name })),
    read: (name) => files.get(name),
    write(name, text) {
      files.delete(name);
      files.set(name, text);
    },
    remove: (name) => files.delete(name),
    lock: (name) => locked.add(name),
    unlock: (name) => locked.delete(name),
    isLocked: (name) => locked.has(name),
  };
}
