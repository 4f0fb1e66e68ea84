import { createInterface, type Interface } from "node:readline";
import { line, note, type Part, type Passage, toned } from "../language/passage.ts";
import { paint } from "./paint.ts";

export interface Choice<T> {
  label: string;
  detail?: string;
  value: T;
}

const CLEAR = "\x1b[2J\x1b[H";
const REPLIES_REDRAWN = 12;

/** A real terminal: painted output, and a line editor with history and completion. */
export class Console {
  /** Gives the words that could finish the line typed so far. */
  complete: (typed: string) => string[] = () => [];
  private readonly editor: Interface;
  private readonly lines: AsyncIterator<string>;
  private readonly recent: Passage[][] = [];
  private isClosed = false;

  constructor(private readonly plain: boolean) {
    const completer = (typed: string): [string[], string] => [this.complete(typed), /\S*$/.exec(typed)?.[0] ?? ""];
    // Without `terminal`, the line editor writes no cursor movements for a screen reader to stumble on.
    this.editor = createInterface({
      input: process.stdin,
      output: process.stdout,
      completer,
      historySize: 500,
      terminal: !plain,
    });
    this.lines = this.editor[Symbol.asyncIterator]();
    this.editor.on("SIGINT", () => this.close()).on("close", () => (this.isClosed = true));
    process.once("SIGINT", () => this.close());
    if (!plain) process.stdout.on("resize", () => this.redraw());
  }

  show(passages: Passage[]): void {
    this.recent.push(passages);
    this.recent.splice(0, this.recent.length - REPLIES_REDRAWN);
    process.stdout.write(`${this.painted(passages)}\n\n`);
  }

  /** Undefined at the end of input, or after Ctrl-C. */
  async ask(): Promise<string | undefined> {
    if (!this.isClosed) this.editor.prompt();
    const { value, done } = await this.lines.next();
    if (done) process.stdout.write("\n");
    else this.recent.push([line("> ", value)]);
    return done ? undefined : value;
  }

  /** A numbered menu. Enter picks the first choice, and part of a label works too. */
  async choose<T>(choices: Choice<T>[]): Promise<T | undefined> {
    const widest = Math.max(...choices.map(({ label }) => label.length));
    const row = ({ label, detail }: Choice<T>, i: number): Part[] => [
      ...["  ", toned("command", String(i + 1)), "  ", toned("strong", label)],
      ...(detail ? [" ".repeat(widest - label.length + 2), toned("faint", detail)] : []),
    ];
    this.show(choices.map((choice, i) => line(...row(choice, i))));
    for (let typed = await this.ask(); typed !== undefined; typed = await this.ask()) {
      const word = typed.trim().toLowerCase();
      if (word === "q" || word === "quit") return undefined;
      const named = choices.find(({ label }) => label.toLowerCase().includes(word));
      const chosen = /^\d+$/.test(word) ? choices[Number(word) - 1] : named;
      if (chosen) return chosen.value;
      this.show([note(`Type a number from 1 to ${choices.length}, or \`quit\`.`)]);
    }
    return undefined;
  }

  close(): void {
    this.editor.close();
  }

  private painted(passages: Passage[]): string {
    const { plain } = this;
    return paint(passages, {
      columns: process.stdout.columns || 80,
      colour: !plain && process.stdout.hasColors(),
      plain,
    });
  }

  private redraw(): void {
    process.stdout.write(`${CLEAR}${this.recent.map((passages) => this.painted(passages)).join("\n\n")}\n\n`);
    this.editor.prompt(true);
  }
}
