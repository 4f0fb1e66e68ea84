import { styleText } from "node:util";
import { type Unseen, unseenIn } from "../assist/coverage.ts";
import { type Change, retested } from "../assist/retest.ts";
import { Complaint, explained } from "../core/complaint.ts";
import { counted, printable } from "../core/words.ts";
import type { GameEvent } from "../engine/step.ts";
import { folderAt } from "../loader/files.ts";
import { compile } from "../loader/load.ts";
import { readText } from "../terminal/disk.ts";
import { onDisk } from "../terminal/failures.ts";
import { sourceOf, transcriptsOf } from "./games.ts";
import { writeOutput } from "./output-file.ts";

const MOST_CHANGES = 5;
const MOST_UNSEEN = 20;
const COLOURS: Record<string, "red" | "green"> = { "-": "red", "+": "green" };

const say = (text: string, colour?: "red" | "green"): boolean =>
  process.stdout.write(
    `${colour ? styleText(colour, printable(text), { stream: process.stdout }) : printable(text)}\n`,
  );

export function testGame(name: string, { update = false }: { update?: boolean }): void {
  const source = sourceOf(name);
  const folder = folderAt(source);
  const game = compile(folder);
  const paths = folder.transcripts.toSorted().map(folder.shown);
  if (paths.length === 0)
    throw new Complaint(
      `There are no transcripts in "${transcriptsOf(source)}". To record one, type "transcript" while you play.`,
    );

  const events: GameEvent[][] = [];
  let printed = "";
  let changed = 0;
  for (const path of paths) {
    const now = explained(`Cannot replay "${path}"`, () =>
      retested(
        game,
        onDisk(() => readText(path)),
      ),
    );
    events.push(now.events);
    printed += now.text;
    const sameness = now.isWon ? "the same, and it wins" : "the same";
    if (now.changes.length === 0) say(`${path}: ${now.isBare ? "it still wins" : sameness}`);
    else if (update) {
      writeOutput(path, now.text);
      if (!now.isWon) say(`${path}: it does not end in a win${now.firstRefusal ? `, and ${now.firstRefusal}` : ""}`);
    } else {
      changed++;
      showChanges(path, now.changes);
    }
  }
  showUnseen(unseenIn(game, printed, events.flat()));
  if (changed === 0) return;
  say(`\n${counted(changed, "transcript")} changed. If that is what you meant, run this again with --update.`);
  process.exitCode = 1;
}

function showChanges(path: string, changes: Change[]): void {
  for (const { line, when, lines } of changes.slice(0, MOST_CHANGES)) {
    say(`\n${path}:${line}: ${when}`);
    for (const each of lines) say(`  ${each[0]} ${each.slice(1)}`, COLOURS[each.charAt(0)]);
  }
  if (changes[MOST_CHANGES]) say(`\n…and ${counted(changes.length - MOST_CHANGES, "more change")} in ${path}`);
}

function showUnseen(unseen: Unseen): void {
  for (const [kind, findings] of Object.entries(unseen).filter(([, findings]) => findings.length > 0)) {
    say(`\nNo transcript shows ${kind === "text" ? "this" : "these"} ${kind}:`);
    findings.sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
    for (const { file, line, message } of findings.slice(0, MOST_UNSEEN)) say(`  ${file}:${line}: ${message}`);
    if (findings[MOST_UNSEEN]) say(`  …and ${findings.length - MOST_UNSEEN} more`);
  }
}
