import { check, type Report } from "../analysis/check/check.ts";
import type { Finding } from "../analysis/check/wording.ts";
import { counted } from "../core/words.ts";
import { heading, line, type Passage, prose, type Tone, toned } from "../language/passage.ts";
import { Progress, print } from "../terminal/output.ts";
import { openGame } from "./games.ts";

const VERDICTS: Record<Report["verdict"], { exit: number; tone: Tone; meaning: string }> = {
  proved: { exit: 0, tone: "good", meaning: "Whatever a player does, the game can still be won." },
  "dead-end": { exit: 1, tone: "bad", meaning: "The game can be won, but a player can also throw it away." },
  unwinnable: { exit: 1, tone: "bad", meaning: "The game cannot be won." },
  fair: {
    exit: 0,
    tone: "good",
    meaning: "Each dungeon that was tried had a sure win, which a careful player found wherever that is promised.",
  },
  unfair: { exit: 1, tone: "bad", meaning: "A dungeon was found that takes luck to win." },
  undecided: { exit: 3, tone: "gold", meaning: "No dead end was found, but there may be one." },
};

const LONGEST_SHOWN = 100;

export async function checkGame(name: string, { time, json }: { time: number; json?: boolean }): Promise<void> {
  const game = await openGame(name);
  const progress = new Progress();
  const report = check(game, {
    seconds: time,
    onProgress: (phase, seconds) => progress.show(`${Math.floor(seconds)} of ${time} s: ${phase}`),
  });
  progress.clear();
  if (json) process.stdout.write(`${JSON.stringify(report)}\n`);
  else print(describe(game.title, report));
  process.exitCode = report.faults.length > 0 ? 1 : VERDICTS[report.verdict].exit;
}

function describe(title: string, report: Report): Passage[] {
  const {
    verdict,
    walkthrough,
    trap,
    trapIsShortest,
    ranOutOf,
    reasons,
    warnings,
    assumes,
    faults,
    seed,
    seedsChecked,
  } = report;
  const { tone, meaning } = VERDICTS[verdict];
  const section = (name: string, lines: Passage[]): Passage[] => (lines.length > 0 ? [heading(name), ...lines] : []);
  const typed = (command: string): Passage => line(toned("faint", "> "), command);
  const located = ({ file, line: number, message }: Finding): Passage =>
    line(toned("faint", `${file}:${number}: `), message);
  // Nobody would read a whole campaign, command by command.
  const isLong = (walkthrough?.length ?? 0) > LONGEST_SHOWN && seed !== undefined;
  const shown = (isLong ? walkthrough?.slice(0, 10) : walkthrough) ?? [];
  const win = `A win, in ${counted(walkthrough?.length ?? 0, "command")}${seed ? ` with --seed ${seed}` : ""}${isLong ? ". These are the first; --json has them all" : ""}`;
  const shortfall =
    ranOutOf === "time"
      ? " The time ran out; --time allows more."
      : " The game has too many states for the memory allowed.";
  const unfound = verdict === "undecided" && !walkthrough ? "No win was found, but there may be one." : meaning;
  return [
    prose(
      toned("strong", `${title}: `),
      toned(tone, verdict),
      `. ${unfound}${ranOutOf ? shortfall : ""}${seedsChecked ? ` ${counted(seedsChecked, "seed")} checked.` : ""}`,
    ),
    ...reasons.map(located),
    ...section(counted(faults.length, "fault"), faults.map(located)),
    ...section(
      `${trapIsShortest ? "The shortest way" : "A way"} into the dead end, in ${counted(trap?.length ?? 0, "command")}${seed ? ` with --seed ${seed}` : ""}. The last is the fatal move.`,
      trap?.map(typed) ?? [],
    ),
    ...(trap ? [] : section(win, shown.map(typed))),
    ...section(
      "Taken for granted",
      assumes.map((each) => line(each)),
    ),
    ...section(counted(warnings.length, "warning"), warnings.map(located)),
  ];
}
