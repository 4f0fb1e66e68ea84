import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync } from "atomically";
import envPaths from "env-paths";
import { Complaint } from "../core/complaint.ts";
import { hash } from "../core/hash.ts";
import { LIMITS } from "../core/limits.ts";
import { randomTag } from "../core/tags.ts";
import { wordsOf } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import { Shelf, type Storage } from "../story/shelf.ts";

const REASONS: Record<string, string> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk is full",
  EFBIG: "the file would be too large",
  EROFS: "the folder is read-only",
  EACCES: "permission was denied",
  EPERM: "permission was denied",
  ENOTDIR: "there is a file where a folder should be",
  EEXIST: "there is a file where a folder should be",
  EISDIR: "there is a folder where a file should be",
  ENOENT: "the file or folder is missing",
};

/** Does something on disk, and turns a failure into plain words that follow "because". */
export function onDisk<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code === undefined ? error : new Complaint(`${REASONS[code] ?? message} (${path})`);
  }
}

/** Any name as one harmless piece of a path. */
export const asFileName = (name: string): string =>
  name.replace(/[\\/:*?"<>|%.]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);

/** Where a game's saves and transcripts are kept. */
export function dataFolder({ id }: Pick<Game, "id">): string {
  const home = process.env.QUESTWRIGHT_HOME || envPaths("questwright", { suffix: "" }).data;
  const slug = [...wordsOf(id).join("-")].slice(0, 40).join("");
  return join(home, slug === id ? id : `${slug}_${hash(id).toString(36)}`);
}

export const readSaveFile = (path: string): string =>
  onDisk(path, () => {
    if (statSync(path).size > LIMITS.saveBytes) throw new Complaint("it is over the limit of 10 MB");
    return new TextDecoder().decode(readFileSync(path));
  });

// The prefix keeps a save called "con" from being a device on Windows.
const SAVE = /^save-(.+)\.json$/s;

export function storageFor(game: Pick<Game, "id">): Storage {
  const folder = dataFolder(game);
  const pathOf = (name: string): string => join(folder, `save-${asFileName(name)}.json`);
  // Another copy of the game may remove a file at any moment.
  const stats = (path: string) => statSync(path, { throwIfNoEntry: false });
  return {
    folder,
    names: () =>
      onDisk(folder, () => (stats(folder) ? readdirSync(folder) : []))
        .flatMap((file) => {
          const name = SAVE.exec(file)?.[1]?.replace(/%([0-9a-f]{2})/g, (_, hex) =>
            String.fromCharCode(Number.parseInt(hex, 16)),
          );
          return name ? [{ name, time: stats(join(folder, file))?.mtimeMs ?? 0 }] : [];
        })
        .sort((a, b) => b.time - a.time)
        .map(({ name }) => name),
    read: (name) => readSaveFile(pathOf(name)),
    write: (name, text) => onDisk(folder, () => writeFileSync(pathOf(name), text, { timeout: 200 })),
    remove: (name) => onDisk(folder, () => rmSync(pathOf(name), { force: true })),
  };
}

export const shelfFor = (game: Game): Shelf => new Shelf(game, storageFor(game), randomTag);
