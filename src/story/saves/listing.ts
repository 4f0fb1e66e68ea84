import { Complaint, complaintFrom } from "../../core/complaint.ts";
import { type Label, readLabel } from "./format.ts";
import type { Storage } from "./storage.ts";

export interface Readable extends Label {
  name: string;
  time?: number;
  isAutosave: boolean;
}

/** One line of a list of saves. */
export type Listing = Readable | { name: string; fault: string };

const AUTOSAVES_SHOWN = 5;

export const looksLikeAutosave = (name: string): boolean => /^autosave [a-z0-9]{6}$/i.test(name);
export const isReadable = (save: Listing): save is Readable => !("fault" in save);
const isAutosave = (save: Listing): save is Readable => isReadable(save) && save.isAutosave;

/** Every save, newest first. */
export function listSaves(storage: Storage): Listing[] {
  return storage.entries().flatMap(({ name, time }): Listing[] => {
    try {
      const text = storage.read(name);
      // Another copy of the game may have just removed it.
      if (text === undefined) return [];
      const label = readLabel(text);
      return [{ name, time, ...label, isAutosave: looksLikeAutosave(name) && !label.isNamed }];
    } catch (error) {
      if (error instanceof Complaint) return [{ name, fault: error.message }];
      throw error;
    }
  });
}

/** The saves to choose from at the start, and a warning for whatever cannot be read. Play can begin regardless. */
export function survey(storage: Storage): { saves: Listing[]; warnings: string[] } {
  let saves: Listing[] = [];
  const fault = complaintFrom(() => (saves = listSaves(storage)));
  const warnings = saves.flatMap((save) =>
    isReadable(save) ? [] : `The save “${save.name}” cannot be read, because ${save.fault}.`,
  );
  return { saves, warnings: fault ? [`Saves cannot be kept here, because ${fault}.`] : warnings };
}

/** The save that Continue resumes: the last playthrough, unless it was won. Another game may share this one's title. */
export function resumableIn(saves: Listing[], edition: string): Readable | undefined {
  const autosaves = saves.filter(isAutosave);
  const last = autosaves.find((save) => save.edition === edition) ?? autosaves[0];
  return last?.status === "won" ? undefined : last;
}

/** The autosaves that a list leaves out unless it is asked for all: those past the newest few that nobody is playing. */
export const olderAutosaves = (storage: Storage, saves: Listing[]): Listing[] =>
  saves
    .filter(isAutosave)
    .slice(AUTOSAVES_SHOWN)
    .filter(({ name }) => !storage.isLocked(name));

/** "3 Jan 2027, 14:05". `toLocaleString` would load locale data, which is slow. */
function dateOf(time: number): string {
  // biome-ignore lint/style/noRestrictedGlobals: this reads no clock.
  const date = new Date(time);
  const [, month, day, year] = date.toDateString().split(" ");
  return `${Number(day)} ${month} ${year}, ${date.toTimeString().slice(0, 5)}`;
}

/** What a list says of a save, beside its name. `live` is the name of this playthrough's autosave. */
export function describeSave(save: Listing, live?: string): string {
  if (!isReadable(save)) return `cannot be read: ${save.fault}`;
  const { name, summary, score, status, time } = save;
  const details = [
    summary,
    score,
    status !== "playing" && status,
    time && dateOf(time),
    name === live && "playing now",
  ];
  return details.filter(Boolean).join(" · ");
}
