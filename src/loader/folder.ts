import { Complaint } from "../core/complaint.ts";
/** The files of one game. `read` complains with a whole sentence. */
export interface Folder {
  /** The main file's path within the folder. */
  main: string;
  /** A path within the folder as the author would type it, for messages. */
  shown(path: string): string;
  read(path: string): string;
  /** A file as it is. It complains if that is more than `most` bytes. */
  bytes(path: string, most: number): Uint8Array;
  /** The paths of the files in its `transcripts` folder. */
  transcripts: string[];
}

/** Where a game keeps its transcripts. One that is a single file may share its folder with others. */
export const transcriptsBeside = (main: string): string =>
  isMainFile(main) ? "transcripts" : `${main.replace(/\.[^.]*$/, "")}-transcripts`;

export const OUTSIDE = "It is outside the game's folder.";

export const tooLarge = (most: number): Complaint => new Complaint(`It is over the limit of ${most / 2 ** 20} MB.`);

export const isMainFile = (name: string): boolean => /^game\.(?:ya?ml|json)$/i.test(name);

/** Whether a path within a folder could be a game's source, transcript or picture. Hidden files and what tools leave are not. */
export const isGameFile = (path: string): boolean =>
  /\.(?:ya?ml|json|txt|md|png|jpe?g|gif|webp)$/i.test(path) &&
  !/(?:^|\/)(?:\.|\/|__MACOSX\/|node_modules\/)|[\\:\p{Cc}]/u.test(path);

export function decoded(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Complaint("It is not UTF-8 text. Save it again with the encoding set to UTF-8.");
  }
}

/** A path that was written in a file in the folder `from`, as a path within the game's folder. */
export function pathWithin(from: string, typed: string): string {
  const path = typed.replaceAll("\\", "/");
  if (/^(?:\/|[a-z]:)/i.test(path)) throw new Complaint(OUTSIDE);
  const steps: string[] = [];
  for (const step of `${from}/${path}`.split("/")) {
    if (step === ".." && steps.pop() === undefined) throw new Complaint(OUTSIDE);
    if (step !== "" && step !== "." && step !== "..") steps.push(step);
  }
  return steps.join("/");
}

/** A game held in memory, whose main file is `game.yaml` unless another is named. */
export function folderOf(files: Record<string, string | Uint8Array>, main = "game.yaml"): Folder {
  const find = (file: string): string | Uint8Array => {
    if (!Object.hasOwn(files, file)) throw new Complaint("There is no such file.");
    return files[file] as string | Uint8Array;
  };
  return {
    main,
    shown: (file) => file,
    transcripts: Object.keys(files).filter((file) => file.startsWith(`${transcriptsBeside(main)}/`)),
    read(file) {
      const found = find(file);
      return typeof found === "string" ? found : decoded(found);
    },
    bytes(file, most) {
      const found = find(file);
      if (found.length > most) throw tooLarge(most);
      return typeof found === "string" ? new TextEncoder().encode(found) : found;
    },
  };
}
