import { structuredPatch } from "diff";
import { Complaint } from "../core/complaint.ts";
import { commandsIn, readTranscript } from "../core/transcript-file.ts";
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

/** Plays a transcript again, and says how the game's replies have changed. A bare list has none, so all it must do is win. */
export function retested(
  game: Game,
  recorded: string,
): ReturnType<typeof rehearse> & { changes: Change[]; isBare?: true } {
  if (readTranscript(recorded).commands.length > 0) {
    const now = rehearse(game, recorded, new Hints(game));
    return { ...now, changes: changesBetween(tidy(recorded), tidy(now.text)) };
  }
  const { seed, commands } = commandsIn(recorded);
  const now = rehearse(game, [`seed: ${seed}`, ...commands].join("\n> "), new Hints(game));
  const where = now.firstRefusal ? `: ${now.firstRefusal}` : "";
  // A file of notes must not be replaced by the game's answers to them.
  if (!now.isWon)
    throw new Complaint(`none of its lines starts with "> ", and as a bare list of commands it does not win${where}`);
  return { ...now, changes: [], isBare: true };
}
