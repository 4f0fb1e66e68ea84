import type { Passage } from "../language/passage.ts";
import { paint } from "./paint.ts";

/** Writes a report: wrapped and coloured for a terminal, and as bare lines for a pipe. */
export function print(passages: Passage[], isSequel = false): void {
  if (passages.length === 0) return;
  const { isTTY, columns } = process.stdout;
  const screen = {
    columns: (isTTY && columns) || Number.POSITIVE_INFINITY,
    colour: isTTY && process.stdout.hasColors(),
    plain: false,
  };
  process.stdout.write(`${isSequel ? "\n" : ""}${paint(passages, screen)}\n`);
}

/** Tells of long work on standard error: in one changing line on a terminal, and now and then in a log. */
export class Progress {
  private due = performance.now() + 1000;
  private isShown = false;

  show(text: string): void {
    if (performance.now() < this.due) return;
    const { isTTY } = process.stderr;
    this.due = performance.now() + (isTTY ? 100 : 5000);
    this.isShown = isTTY;
    process.stderr.write(isTTY ? `\r${text}\x1b[K` : `${text}\n`);
  }

  clear(): void {
    if (this.isShown) process.stderr.write("\r\x1b[K");
  }
}
