import { areUint8ArraysEqual } from "uint8array-extras";
import { type Folder, folderOf } from "../../loader/folder.ts";

/** A text file is kept with its byte order mark and its line endings, so that it can be written back byte for byte. */
export type Content = string | Uint8Array<ArrayBuffer>;

/** By path within the game's folder. */
export type Files = Map<string, Content>;

/** A game's files, and which of them is its main one. */
export interface Source {
  main: string;
  files: Files;
}

/** Whatever is not UTF-8 stays as bytes, of which the loader will say what it has to. */
export function contentOf(bytes: Uint8Array<ArrayBuffer>): Content {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return bytes;
  }
}

export const contentIn = async (file: Blob): Promise<Content> => contentOf(new Uint8Array(await file.arrayBuffer()));

export const bytesOf = (content: Content): Uint8Array<ArrayBuffer> =>
  typeof content === "string" ? new TextEncoder().encode(content) : content;

export const isSame = (a: Content | undefined, b: Content | undefined): boolean =>
  a === b || (typeof a === "object" && typeof b === "object" && areUint8ArraysEqual(a, b));

/** A text as the editor and the loader see it. Every offset in the studio is into this. */
export const plain = (saved: string): string => saved.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");

/** The text files, each as `plain` gives it. */
export const textsIn = (files: Files): [path: string, text: string][] =>
  [...files].flatMap(([path, content]) => (typeof content === "string" ? [[path, plain(content)]] : []));

/** Replaces the text between two offsets. */
export interface Edit {
  from: number;
  to: number;
  insert: string;
}

/** Makes edits that do not overlap, and leaves every other byte as it was saved. New lines end as the file's first does. */
export function spliced(saved: string, edits: Edit[]): string {
  const ending = /\r\n?|\n/.exec(saved)?.[0] ?? "\n";
  const savedOffset = (offset: number): number => {
    let at = offset + Number(saved.startsWith("\ufeff"));
    for (const { index } of saved.matchAll(/\r\n/g)) at += Number(index < at);
    return at;
  };
  return edits
    .toSorted((a, b) => b.from - a.from)
    .reduce(
      (text, { from, to, insert }) =>
        text.slice(0, savedOffset(from)) + insert.replaceAll("\n", ending) + text.slice(savedOffset(to)),
      saved,
    );
}

/** The path itself if it is free, and otherwise one like `cellar 2.yaml`. */
export function freePath(path: string, isTaken: (path: string) => boolean): string {
  let free = path;
  for (let number = 2; isTaken(free); number++) free = path.replace(/(\.[^./]*)?$/, ` ${number}$1`);
  return free;
}

/** A game's files as the loader reads them. */
export const folderFor = ({ main, files }: Source): Folder =>
  folderOf({ ...Object.fromEntries(files), ...Object.fromEntries(textsIn(files)) }, main);
