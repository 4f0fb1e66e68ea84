import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import { Complaint } from "../core/complaint.ts";
import { hash } from "../core/hash.ts";
import { LIMITS } from "../core/limits.ts";
import { wordsOf } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import type { Storage } from "../story/saves/storage.ts";
import { readText, writeWhole } from "./disk.ts";
import { onDisk } from "./failures.ts";

/** Any name as one harmless piece of a path. */
export const asFileName = (name: string): string =>
  name.replace(/[\\/:*?"<>|%.]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);

/** Windows keeps these names for devices, whatever their extension. */
export const isDeviceName = (name: string): boolean =>
  /^(?:con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$) *$/i.test(name);

/** Where a game's saves and transcripts are kept. */
export function dataFolder({ id }: Pick<Game, "id">): string {
  const home = process.env.QUESTWRIGHT_HOME || envPaths("questwright", { suffix: "" }).data;
  const slug = [...wordsOf(id).join("-")].slice(0, 40).join("");
  const isUsable = slug === id && !(process.platform === "win32" && isDeviceName(id));
  return join(home, isUsable ? id : `${slug}_${hash(id).toString(36)}`);
}

export const readSaveFile = (path: string): string =>
  onDisk(() => {
    if (statSync(path).size > LIMITS.saveBytes) throw new Complaint("it is over the limit of 10 MB");
    return readText(path);
  });

// The prefix keeps a save called "con" from being a device on Windows.
const SAVE = /^save-(.+)\.json$/s;

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

export function storageFor(game: Pick<Game, "id">): Storage {
  const folder = dataFolder(game);
  const pathOf = (name: string): string => join(folder, `save-${asFileName(name)}.json`);
  // A lock holds the id of its process, so one that a crash has left behind counts for nothing.
  const lockOf = (name: string): string => join(folder, `.lock-${asFileName(name)}`);
  // Another copy of the game may remove a file at any moment.
  const stats = (path: string) => statSync(path, { throwIfNoEntry: false });
  const entries = (): ReturnType<Storage["entries"]> =>
    (stats(folder) ? readdirSync(folder) : [])
      .flatMap((file) => {
        const name = SAVE.exec(file)?.[1]?.replace(/%([0-9a-f]{2})/g, (_, hex) =>
          String.fromCharCode(Number.parseInt(hex, 16)),
        );
        return name ? [{ name, time: stats(join(folder, file))?.mtimeMs ?? 0 }] : [];
      })
      .sort((a, b) => b.time - a.time);
  const removed = (path: string): void => onDisk(() => rmSync(path, { force: true }), folder);
  return {
    folder,
    entries: () => onDisk(entries, folder),
    read: (name) => (existsSync(pathOf(name)) ? readSaveFile(pathOf(name)) : undefined),
    write: (name, text) => onDisk(() => writeWhole(pathOf(name), text), folder),
    remove: (name) => removed(pathOf(name)),
    lock: (name) => onDisk(() => writeFileSync(lockOf(name), `${process.pid}`), folder),
    unlock: (name) => removed(lockOf(name)),
    isLocked: (name) => existsSync(lockOf(name)) && isRunning(Number(onDisk(() => readText(lockOf(name)), folder))),
  };
}
