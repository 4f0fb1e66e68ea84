import { Complaint } from "../core/complaint.ts";
import { hash } from "../core/hash.ts";
import type { Game } from "../engine/game.ts";
import type { Storage } from "../story/saves/storage.ts";

/** A failure of the browser's storage, in words that follow "because". */
export const storageFault = (error: unknown): Complaint =>
  new Complaint(
    (error as Error | null)?.name === "QuotaExceededError"
      ? "this browser's storage is full"
      : "this browser has blocked storage",
  );

function guarded<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw storageFault(error);
  }
}

const LOCK = "questwright lock ";

/** Each save is one item, so two tabs never write over each other. It begins with a line for when it was made. */
export function browserStorage({ id }: Game): Storage {
  const prefix = `questwright:${JSON.stringify(id)}:`;
  const lockOf = (name: string): string => `${LOCK}${hash(prefix + name)}`;
  const releases = new Map<string, () => void>();
  let latest = 0;
  return {
    entries: () =>
      guarded(() =>
        Object.keys(localStorage)
          .filter((key) => key.startsWith(prefix))
          .map((key) => ({
            name: key.slice(prefix.length),
            time: Number.parseInt(localStorage.getItem(key) ?? "", 10) || 0,
          }))
          .sort((a, b) => b.time - a.time),
      ),
    read: (name) => guarded(() => localStorage.getItem(prefix + name)?.replace(/^\d+\n/, "")),
    write(name, text) {
      // Two saves in one millisecond must still have an order.
      latest = Math.max(Date.now(), latest + 1);
      guarded(() => localStorage.setItem(prefix + name, `${latest}\n${text}`));
    },
    remove: (name) => guarded(() => localStorage.removeItem(prefix + name)),
    lock(name) {
      const released = new Promise<void>((release) => releases.set(name, release));
      navigator.locks?.request(lockOf(name), { mode: "shared" }, () => released).catch(() => {});
      guarded(() => localStorage.setItem(lockOf(name), "1"));
    },
    unlock(name) {
      releases.get(name)?.();
      guarded(() => localStorage.removeItem(lockOf(name)));
    },
    isLocked: (name) => guarded(() => localStorage.getItem(lockOf(name)) !== null),
  };
}

/**
 * Clears the locks of tabs that were killed. A lock is both an item, which can be read at once, and a Web Lock, which the
 * browser takes back. Without Web Locks, a killed tab's playthrough only carries on in a new autosave.
 */
export async function clearStaleLocks(): Promise<void> {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(LOCK));
    const { held = [] } = keys.length > 0 ? await navigator.locks.query() : {};
    for (const key of keys) if (!held.some(({ name }) => name === key)) localStorage.removeItem(key);
  } catch {}
}

/** Asks the browser never to clear this site's storage of its own accord, as Safari does after a week. */
export async function persistStorage(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}

/** A small preference, which is simply forgotten if it cannot be kept. */
export function preference(place: "localStorage" | "sessionStorage", name: string, value?: string): string | undefined {
  try {
    if (value !== undefined) window[place].setItem(`questwright ${name}`, value);
    return window[place].getItem(`questwright ${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}
