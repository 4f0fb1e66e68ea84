import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Complaint } from "../core/complaint.ts";
import { didYouMean } from "../core/spelling.ts";
import type { Game } from "../engine/game.ts";
import { transcriptsBeside } from "../loader/folder.ts";

/** A game that comes with Questwright. `name` is what the command line calls it. */
export interface Bundled extends Pick<Game, "id" | "edition" | "title" | "tagline"> {
  name: string;
}

/** A file that the build put beside the program. */
const built = (path: string): URL => new URL(path, import.meta.url);

const readBuilt = <T>(path: string): T => JSON.parse(readFileSync(built(path), "utf8"));

export const bundledGames = (): Bundled[] => readBuilt("games/index.json");

/** The path of a game's own files. */
export function sourceOf(name: string): string {
  const names = bundledGames().map((game) => game.name);
  if (names.includes(name)) return fileURLToPath(built(`../games/${name}`));
  if (!existsSync(name)) throw new Complaint(`There is no game, file or folder "${name}".${didYouMean(name, names)}`);
  return name;
}

/** A bundled game, which needs no compiling, or the game at a path. */
export async function openGame(name: string): Promise<Game> {
  const source = sourceOf(name);
  return source === name ? (await import("../loader/files.ts")).load(name) : readBuilt(`games/${name}.json`);
}

/** Where an author's transcripts are kept: in a game's folder, or beside a game that is one file. */
export function transcriptsOf(source: string): string {
  const [root, main] = statSync(source).isDirectory() ? [source, "game.yaml"] : [dirname(source), basename(source)];
  return join(root, transcriptsBeside(main));
}
