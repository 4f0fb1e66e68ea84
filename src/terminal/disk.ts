import { mkdirSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Complaint } from "../core/complaint.ts";
import { randomTag } from "../core/tags.ts";

export const readText = (path: string): string => new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));

/** Writes all of the text or none of it, making any folder that is missing. */
export function writeWhole(path: string, text: string | Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe, such as /dev/null, must not be replaced by a file.
  if (old?.isFile() === false) {
    writeFileSync(path, text);
    return;
  }
  if (old === undefined) makeFolder(dirname(path));
  // The libraries that do this trap Ctrl-C as they are imported, and then long work cannot be stopped.
  const target = old ? realpathSync.native(path) : path;
  const draft = join(dirname(target), `.draft-${randomTag()}`);
  try {
    writeFileSync(draft, text, { mode: old?.mode, flush: true });
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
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
