import { writeFileSync } from "atomically";
import { explained } from "../core/complaint.ts";
import { onDisk } from "../terminal/saves.ts";

/** Writes a file that the user asked for, whole or not at all, and says so on standard error. */
export function writeOutput(path: string, text: string): void {
  explained(`Cannot write "${path}"`, () => onDisk(path, () => writeFileSync(path, text)));
  process.stderr.write(`Wrote ${path}\n`);
}
