import { Complaint } from "../core/complaint.ts";
import type { Game } from "../engine/game.ts";
import type { Storage } from "../story/shelf.ts";

/** Runs something that touches the browser's storage, and turns a failure into words that follow "because". */
function guarded<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new Complaint(
      (error as Error).name === "QuotaExceededError"
        ? "this browser's storage is full"
        : "this browser has blocked storage",
    );
  }
}

/** Each save is one item, so two tabs never write over each other. It begins with a line for when it was made. */
export function browserStorage({ id }: Game): Storage {
  const prefix = `questwright:${JSON.stringify(id)}:`;
  const itemOf = (name: string): string => localStorage.getItem(prefix + name) ?? "";
  return {
    names: () =>
      guarded(() =>
        Object.keys(localStorage)
          .filter((key) => key.startsWith(prefix))
          .map((key) => ({
            name: key.slice(prefix.length),
            time: Number.parseInt(localStorage.getItem(key) ?? "", 10) || 0,
          }))
          .sort((a, b) => b.time - a.time)
          .map(({ name }) => name),
      ),
    read: (name) => guarded(() => itemOf(name).replace(/^\d+\n/, "")),
    write: (name, text) => guarded(() => localStorage.setItem(prefix + name, `${Date.now()}\n${text}`)),
    remove: (name) => guarded(() => localStorage.removeItem(prefix + name)),
  };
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
