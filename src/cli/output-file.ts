import { explained } from "../core/complaint.ts";
import { writeWhole } from "../terminal/disk.ts";
import { onDisk } from "../terminal/failures.ts";

/** Writes a file that the user asked for, whole or not at all, and says so on standard error. */
export function writeOutput(path: string, text: string): void {
  explained(`Cannot write "${path}"`, () => onDisk(() => writeWhole(path, text)));
  process.stderr.write(`Wrote ${path}\n`);
}
