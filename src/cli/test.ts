import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { styleText } from "node:util";
import { structuredPatch } from "diff";
import { type Unseen, unseenIn } from "../assist/coverage.ts";
import { Hints } from "../assist/hints/hints.ts";
import { Complaint, explained } from "../core/complaint.ts";
import { readTranscript } from "../core/transcript-file.ts";
import { counted, printable } from "../core/words.ts";
import type { GameEvent } from "../engine/step.ts";
import { load } from "../loader/files.ts";
import { rehearse } from "../story/rehearsal.ts";
import { readText } from "../terminal/disk.ts";
import { onDisk } from "../terminal/failures.ts";
import { sourceOf, transcriptsOf } from "./games.ts";
import { writeOutput } from "./output-file.ts";

const MOST_CHANGES = 5;
const MOST_UNSEEN = 20;

const say = (text: string, colour?: "red" | "green"): boolean =>
  process.stdout.write(
    `${colour ? styleText(colour, printable(text), { stream: process.stdout }) : printable(text)}\n`,
  );

/** Editors differ in how they end lines and files, and that is no change. */
const tidy = (text: string): string =>
  `${text
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(/[ \t]+$/gm, "")
    .trimEnd()}\n`;

export function testGame(name: string, { update = false }: { update?: boolean }): void {
  const game = load(sourceOf(name));
  const folder = transcriptsOf(sourceOf(name));
  const present = explained(`Cannot read "${folder}"`, () =>
    onDisk(() => (existsSync(folder) ? readdirSync(folder) : [])),
  );
  const files = present.filter((file) => /\.txt$/i.test(file)).sort();
  if (files.length === 0)
    throw new Complaint(`There are no transcripts in "${folder}". To record one, type "transcript" while you play.`);

  const events: GameEvent[][] = [];
  let printed = "";
  let changed = 0;
  for (const path of files.map((file) => join(folder, file))) {
    const { recorded, now } = explained(`Cannot replay "${path}"`, () => {
      const recorded = onDisk(() => readText(path));
      // With --update, a file of notes would otherwise be replaced by the game's opening.
      if (readTranscript(recorded).commands.length === 0) throw new Complaint('none of its lines starts with "> "');
      return { recorded, now: rehearse(game, recorded, new Hints(game)) };
    });
    events.push(now.events);
    printed += now.text;
    if (tidy(recorded) === tidy(now.text)) say(`${path}: the same`);
    else if (update) writeOutput(path, now.text);
    else {
      changed++;
      showChanges(path, tidy(recorded), tidy(now.text));
    }
  }
  showUnseen(unseenIn(game, printed, events.flat()));
  if (changed === 0) return;
  say(`\n${counted(changed, "transcript")} changed. If that is what you meant, run this again with --update.`);
  process.exitCode = 1;
}

function showChanges(path: string, recorded: string, now: string): void {
  const lines = recorded.split("\n");
  const hunks = structuredPatch("", "", recorded, now, "", "", { context: 1, maxEditLength: 5000 })?.hunks;
  if (!hunks) say(`${path}: almost all of it has changed`);
  for (const hunk of hunks?.slice(0, MOST_CHANGES) ?? []) {
    const command = lines.slice(0, hunk.oldStart).findLast((line) => line.startsWith("> "));
    say(`\n${path}:${hunk.oldStart}: ${command ? `after "${command.slice(2)}"` : "in the opening"}`);
    for (const line of hunk.lines)
      say(`  ${line[0]} ${line.slice(1)}`, line[0] === "-" ? "red" : line[0] === "+" ? "green" : undefined);
  }
  if (hunks?.[MOST_CHANGES]) say(`\n…and ${counted(hunks.length - MOST_CHANGES, "more change")} in ${path}`);
}

function showUnseen(unseen: Unseen): void {
  for (const [kind, findings] of Object.entries(unseen).filter(([, findings]) => findings.length > 0)) {
    say(`\nNo transcript shows ${kind === "text" ? "this" : "these"} ${kind}:`);
    findings.sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
    for (const { file, line, message } of findings.slice(0, MOST_UNSEEN)) say(`  ${file}:${line}: ${message}`);
    if (findings[MOST_UNSEEN]) say(`  …and ${findings.length - MOST_UNSEEN} more`);
  }
}
