import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { Complaint } from "../core/complaint.ts";
import { reasonFor } from "../core/failures.ts";
import { LIMITS } from "../core/limits.ts";
import { capitalised, listed } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import type { Folder } from "./folder.ts";
import { decoded, isMainFile, OUTSIDE, tooLarge, transcriptsBeside } from "./folder.ts";
import { compile } from "./load.ts";

/** The game at a path: one file, or a folder with a `game.yaml`. */
export function folderAt(path: string): Folder {
  const stats = plainly(() => statSync(path, { throwIfNoEntry: false }), `Cannot read "${path}". `);
  if (stats === undefined) throw new Complaint(`There is no file or folder "${path}".`);
  const [root, main] = stats.isDirectory()
    ? [path, plainly(() => mainFileIn(path), `Cannot read "${path}". `)]
    : [dirname(path), basename(path)];
  return {
    main,
    shown: (file) => join(root, file),
    read: (file) => decoded(plainly(() => bytesOf(root, file, LIMITS.sourceBytes, file === main))),
    bytes: (file, most) => plainly(() => bytesOf(root, file, most, false)),
    transcripts: plainly(
      () => transcriptsIn(root, transcriptsBeside(main)),
      `Cannot read the transcripts of "${path}". `,
    ),
  };
}

function transcriptsIn(root: string, within: string): string[] {
  const folder = join(root, within);
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
  return names.filter((name) => /^[^.].*\.txt$/i.test(name)).map((name) => `${within}/${name}`);
}

function mainFileIn(folder: string): string {
  const names = readdirSync(folder).filter(isMainFile);
  if (names.length === 0 || names.includes("game.yaml")) return "game.yaml";
  if (names.length > 1) throw new Complaint(`"${folder}" has ${listed(names)}. Name the one that is the game.`);
  return names[0] as string;
}

function bytesOf(root: string, file: string, most: number, isMain: boolean): Uint8Array {
  const full = join(root, file);
  const stats = statSync(full, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Complaint("There is no such file.");
  // A link may point anywhere, so only the real path says what is being read.
  const within = relative(realpathSync(root), realpathSync(full));
  if (!isMain && (within.split(sep)[0] === ".." || isAbsolute(within))) throw new Complaint(OUTSIDE);
  if (stats.size > most) throw tooLarge(most);
  return readFileSync(full);
}

/** Turns a failure of the system's into a complaint. */
function plainly<T>(read: () => T, lead = ""): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new Complaint(`${lead}${capitalised(reasonFor(error as NodeJS.ErrnoException))}.`);
  }
}

/** Compiles the game at a path: one file, or a folder with a `game.yaml`. */
export const load = (path: string): Game => compile(folderAt(path));
