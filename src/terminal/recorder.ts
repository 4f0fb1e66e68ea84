import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { printable } from "../core/words.ts";
import { writeWhole } from "./disk.ts";
import { onDisk } from "./failures.ts";
import { asFileName } from "./saves.ts";

/** Keeps what has been typed and told, so that `transcript` can write the whole sitting and not just its end. */
export class Recorder {
  private readonly told: string[] = [];
  private file: string | undefined;
  private wasToggled = false;

  constructor(private readonly folder: string) {}

  /** Complains if a transcript is being written and cannot be. Recording then stops. */
  add(text: string): void {
    const { file, wasToggled } = this;
    this.wasToggled = false;
    // The order to record is no part of the story, and its answer would never be the same on a replay.
    if (wasToggled) return;
    this.told.push(text);
    if (file === undefined) return;
    this.file = undefined;
    onDisk(() => appendFileSync(file, text), file);
    this.file = file;
  }

  /** Starts a transcript, or stops the one that is being written. */
  toggle(name: string): string {
    const { file, folder } = this;
    this.wasToggled = true;
    if (name === "off" || (file !== undefined && name === "")) {
      this.file = undefined;
      return file === undefined ? "No transcript is being written." : `The transcript is in ${file}`;
    }
    const stem =
      asFileName([...printable(name === "on" ? "" : name).replace(/\.txt$/, "")].slice(0, 40).join("")) || "transcript";
    let path = join(folder, `${stem}.txt`);
    for (let n = 2; existsSync(path); n++) path = join(folder, `${stem}-${n}.txt`);
    onDisk(() => writeWhole(path, this.told.join("")), folder);
    this.file = path;
    return `Writing this sitting to ${path}\nType \`transcript\` again to stop.`;
  }
}
