import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { writeFileSync as replaceFile } from "atomically";
import { Complaint } from "../core/complaint.ts";

export const readText = (path: string): string => new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));

/** Writes all of the text or none of it, making any folder that is missing. */
export function writeWhole(path: string, text: string): void {
  // A device or a pipe, such as /dev/null, must not be replaced by a file.
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(path, text);
  else {
    makeFolder(dirname(path));
    // The library's own write goes unchecked, so on a disk that fills midway it would put half a file in place.
    replaceFile(path, undefined, { timeout: 200, tmpCreated: (draft) => writeFileSync(draft, text) });
  }
}

/** Node reports a full or read-only disk as a missing file when it makes folders recursively. */
function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    throw new Complaint(`the folder "${path}" cannot be made; the disk may be full or read-only`);
  }
}
