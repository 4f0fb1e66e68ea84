import { Complaint } from "../core/complaint.ts";
import { LIMITS } from "../core/limits.ts";
import { counted, printable } from "../core/words.ts";

/** A position in one of a game's files. Lines and columns count from 1. */
export interface Spot {
  file: string;
  line: number;
  column: number;
  /** The line itself. */
  source: string;
}

export interface Problem extends Spot {
  message: string;
}

export const QUOTE_IT = "Put the whole text in quotes.";
export const TOO_DEEP = `This is nested past the limit of ${LIMITS.nesting}.`;
export const OVER_SIZE = `over the limit of ${LIMITS.sourceBytes / 2 ** 20} MB`;

const WIDEST = 160;

function describe({ file, line, column, source, message }: Problem): string {
  const from = Math.max(0, column - 1 - WIDEST / 2);
  const shown = source.slice(from, from + WIDEST).trimEnd();
  const excerpt = shown === "" ? "" : `\n    ${shown}\n    ${" ".repeat(column - 1 - from)}^`;
  return printable(`${file}:${line}:${column}: ${message}${excerpt}`);
}

/** A game that cannot be played, with all that is wrong with it. */
export class BadGame extends Complaint {
  constructor(readonly problems: Problem[]) {
    super(`${problems.map(describe).join("\n")}\n\n${counted(problems.length, "problem")}.`);
  }
}

/** So many problems that finding the nearest name for each would take too long, and nobody would read them. */
const MOST = 500;

/** Collects problems, so that an author sees them all at once. */
export class Problems {
  private readonly found = new Map<string, Problem>();
  /** Lines with a syntax error, where anything else that is wrong is only its echo. */
  private readonly garbled = new Set<string>();
  private readonly files: string[] = [];

  report(spot: Spot, message: string): undefined {
    if (this.garbled.has(`${spot.file}:${spot.line}`)) return;
    if (!this.files.includes(spot.file)) this.files.push(spot.file);
    this.found.set(`${spot.file}:${spot.line}:${spot.column}:${message}`, { ...spot, message });
    if (this.found.size === MOST) this.stop(spot, `There may be more problems than these ${MOST}.`);
  }

  reportSyntax(spot: Spot, message: string): void {
    this.report(spot, message);
    this.garbled.add(`${spot.file}:${spot.line}`);
  }

  /** Reports a problem that leaves nothing more worth checking. */
  stop(spot: Spot, message: string): never {
    throw new BadGame([...this.sorted(), { ...spot, message }]);
  }

  get count(): number {
    return this.found.size;
  }

  throwIfAny(): void {
    if (this.found.size > 0) throw new BadGame(this.sorted());
  }

  private sorted(): Problem[] {
    const rank = ({ file }: Spot): number => this.files.indexOf(file);
    return [...this.found.values()].sort((a, b) => rank(a) - rank(b) || a.line - b.line || a.column - b.column);
  }
}
