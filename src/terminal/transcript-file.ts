import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { printable } from "../core/words.ts";
import type { Recording } from "../story/transcript.ts";
import { writeWhole } from "./disk.ts";
import { onDisk } from "./failures.ts";
import { asFileName, isDeviceName } from "./saves.ts";

/** The file that a recording goes to, while the player wants one. */
export class TranscriptFile {
  private path: string | undefined;

  constructor(private readonly folder: string) {}

  /** Complains if a transcript is being written and cannot be. It then stops. */
  append(text: string): void {
    const { path } = this;
    if (path === undefined) return;
    this.path = undefined;
    onDisk(() => appendFileSync(path, text), path);
    this.path = path;
  }

  /** Starts a file with all that has been recorded, or stops the one that is being written. */
  toggle(name: string, recording: Recording): string {
    const { path: current, folder } = this;
    if (name === "off" || (current !== undefined && name === "")) {
      this.path = undefined;
      return current === undefined ? "No transcript is being written." : `The transcript is in ${current}`;
    }
    const wanted = asFileName([...printable(name === "on" ? "" : name).replace(/\.txt$/, "")].slice(0, 40).join(""));
    const stem = isDeviceName(wanted) ? `transcript-${wanted}` : wanted || "transcript";
    let path = join(folder, `${stem}.txt`);
    for (let n = 2; existsSync(path); n++) path = join(folder, `${stem}-${n}.txt`);
    onDisk(() => writeWhole(path, recording.text()), folder);
    this.path = path;
    return `Writing this sitting to ${path}\nType \`transcript\` again to stop.`;
  }
}
