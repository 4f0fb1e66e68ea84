import type { Part, Tone } from "./passage.ts";

/** A grid of characters to draw a map on. */
export class Canvas {
  private readonly rows: { text: string; tone?: Tone }[][] = [];

  isFree(x: number, y: number): boolean {
    return this.rows[y]?.[x] === undefined;
  }

  write(x: number, y: number, text: string, tone?: Tone): void {
    const row = this.rows[y] ?? [];
    this.rows[y] = row;
    for (const [i, character] of [...text].entries()) row[x + i] = { text: character, tone };
  }

  /** The drawing, without the empty margin around it. */
  parts(): Part[] {
    const drawn = Array.from(this.rows, (row) => row ?? []).slice(this.rows.findIndex((row) => row !== undefined));
    const margin = drawn.reduce(
      (least, row) => (row.length ? Math.min(least, row.findIndex(Boolean)) : least),
      Infinity,
    );
    const parts: Part[] = [];
    drawn.forEach((row, y) => {
      if (y > 0) parts.push("\n");
      for (const cell of Array.from(row).slice(margin)) {
        const [last, text] = [parts.at(-1), cell?.text ?? " "];
        if (cell?.tone === undefined) parts.push(typeof last === "string" ? parts.pop() + text : text);
        else if (typeof last === "object" && last.tone === cell.tone) last.text += text;
        else parts.push({ text, tone: cell.tone });
      }
    });
    return parts;
  }
}
