import { structuredPatch } from "diff";
import { Complaint } from "../core/complaint.ts";
import { readTranscript } from "../core/transcript-file.ts";
import type { Game } from "../engine/game.ts";
import { rehearse } from "../story/rehearsal.ts";
import { Hints } from "./hints/hints.ts";

/** One stretch of a transcript that is no longer what the game prints. */
export interface Change {
  line: number;
  /** "after "take lamp"", or "in the opening". */
  when: string;
  /** Each begins with "-", "+" or a space. */
  lines: string[];
}

/** Editors differ in how they end lines and files, and that is no change. */
const tidy = (text: string): string =>
  `${text
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(/[ \t]+$/gm, "")
    .trimEnd()}\n`;

function changesBetween(recorded: string, now: string): Change[] {
  const lines = recorded.split("\n");
  const hunks = structuredPatch("", "", recorded, now, "", "", { context: 1, maxEditLength: 5000 })?.hunks;
  if (!hunks) return [{ line: 1, when: "almost all of it has changed", lines: [] }];
  return hunks.map((hunk) => {
    const command = lines.findLast((line, at) => at < hunk.oldStart && line.startsWith("> "));
    return { line: hunk.oldStart, when: command ? `after "${command.slice(2)}"` : "in the opening", lines: hunk.lines };
  });
}

/** Plays a transcript again, and says how the game's replies have changed. */
export function retested(game: Game, recorded: string): ReturnType<typeof rehearse> & { changes: Change[] } {
  // A file of notes would otherwise be replaced by the game's opening.
  if (readTranscript(recorded).commands.length === 0) throw new Complaint('none of its lines starts with "> "');
  const now = rehearse(game, recorded, new Hints(game));
  return { ...now, changes: changesBetween(tidy(recorded), tidy(now.text)) };
}
