import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, parse, relative, sep } from "node:path";
import { Complaint } from "../core/complaint.ts";
import { reasonFor } from "../core/failures.ts";
import { LIMITS } from "../core/limits.ts";
import { capitalised, listed } from "../core/words.ts";
import { OVER_SIZE } from "./problems.ts";

/** The files of one game. `read` complains with a whole sentence. */
export interface Folder {
  /** The main file's path within the folder. */
  main: string;
  /** A path within the folder as the author would type it, for messages. */
  shown(path: string): string;
  read(path: string): string;
  /** The paths of the files in its `transcripts` folder. */
  transcripts: string[];
}

const TRANSCRIPTS = "transcripts";
export const OUTSIDE = "It is outside the game's folder.";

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
    read: (file) => plainly(() => textOf(root, file, file === main)),
    transcripts: plainly(
      () => transcriptsIn(root, isMainFile(main) ? TRANSCRIPTS : `${parse(main).name}-${TRANSCRIPTS}`),
      `Cannot read the transcripts of "${path}". `,
    ),
  };
}

export const isMainFile = (name: string): boolean => /^game\.(?:ya?ml|json)$/i.test(name);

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

function textOf(root: string, file: string, isMain: boolean): string {
  const full = join(root, file);
  const stats = statSync(full, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Complaint("There is no such file.");
  // A link may point anywhere, so only the real path says what is being read.
  const within = relative(realpathSync(root), realpathSync(full));
  if (!isMain && (within.split(sep)[0] === ".." || isAbsolute(within))) throw new Complaint(OUTSIDE);
  if (stats.size > LIMITS.sourceBytes) throw new Complaint(`It is ${OVER_SIZE}.`);
  const bytes = readFileSync(full);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Complaint("It is not UTF-8 text. Save it again with the encoding set to UTF-8.");
  }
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

/** A game held in memory, whose main file is `game.yaml`. */
export function folderOf(files: Record<string, string>): Folder {
  return {
    main: "game.yaml",
    shown: (file) => file,
    transcripts: Object.keys(files).filter((file) => file.startsWith(`${TRANSCRIPTS}/`)),
    read(file) {
      if (!Object.hasOwn(files, file)) throw new Complaint("There is no such file.");
      return files[file] as string;
    },
  };
}
