import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import { Complaint } from "../core/complaint.ts";
import { hash } from "../core/hash.ts";
import { LIMITS } from "../core/limits.ts";
import { randomTag } from "../core/tags.ts";
import { wordsOf } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import { Shelf, type Storage } from "../story/shelf.ts";
import { readText, writeWhole } from "./disk.ts";
import { onDisk } from "./failures.ts";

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
  onDisk(() => {
    if (statSync(path).size > LIMITS.saveBytes) throw new Complaint("it is over the limit of 10 MB");
    return readText(path);
  });

// The prefix keeps a save called "con" from being a device on Windows.
const SAVE = /^save-(.+)\.json$/s;

export function storageFor(game: Pick<Game, "id">): Storage {
  const folder = dataFolder(game);
  const pathOf = (name: string): string => join(folder, `save-${asFileName(name)}.json`);
  // Another copy of the game may remove a file at any moment.
  const stats = (path: string) => statSync(path, { throwIfNoEntry: false });
  const names = (): string[] =>
    (stats(folder) ? readdirSync(folder) : [])
      .flatMap((file) => {
        const name = SAVE.exec(file)?.[1]?.replace(/%([0-9a-f]{2})/g, (_, hex) =>
          String.fromCharCode(Number.parseInt(hex, 16)),
        );
        return name ? [{ name, time: stats(join(folder, file))?.mtimeMs ?? 0 }] : [];
      })
      .sort((a, b) => b.time - a.time)
      .map(({ name }) => name);
  return {
    folder,
    names: () => onDisk(names, folder),
    read: (name) => readSaveFile(pathOf(name)),
    write: (name, text) => onDisk(() => writeWhole(pathOf(name), text), folder),
    remove: (name) => onDisk(() => rmSync(pathOf(name), { force: true }), folder),
  };
}

export const shelfFor = (game: Game): Shelf => new Shelf(game, storageFor(game), randomTag);
