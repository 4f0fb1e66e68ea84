import { del, get, set } from "idb-keyval";
import { Complaint } from "../../core/complaint.ts";
import { browserStore } from "./browser-store.ts";
import { keysUnder, recordsUnder, stored } from "./database.ts";
import { type Directory, diskStore } from "./disk-store.ts";
import type { Files } from "./files.ts";
import { Project } from "./project.ts";

/** A game that this browser has had open. */
export interface Shelved {
  id: string;
  title: string;
  main: string;
  time: number;
  /** Its real folder, if it has one. */
  directory?: Directory;
}

/** The most recent first. */
export const shelved = async (): Promise<Shelved[]> =>
  (await recordsUnder<Shelved>("game")).sort((a, b) => b.time - a.time);

export const shelve = (game: Shelved): Promise<void> => stored((database) => set(["game", game.id], game, database));

export const shelvedAs = (id: string): Promise<Shelved | undefined> =>
  stored((database) => get(["game", id], database));

/** Forgets a game, with its versions and any files that the browser holds. A real folder is left alone. */
export async function discard(id: string): Promise<void> {
  for (const kind of ["game", "file", "version"])
    await stored((database) => del(keysUnder(kind, id) as unknown as IDBValidKey, database));
}

/** Opens a game in its folder, or else in the browser's database. `fresh` is the files of a new game. */
export async function projectOf({ id, main, directory }: Shelved, fresh?: Files): Promise<Project> {
  if (directory && (await directory.requestPermission({ mode: "readwrite" }).catch(() => "denied")) !== "granted")
    throw new Complaint(`The browser needs your leave to open the folder "${directory.name}". Choose the game below.`);
  return new Project(id, main, directory ? diskStore(directory) : browserStore(id)).open(fresh);
}
