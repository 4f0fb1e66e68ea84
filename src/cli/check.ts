import type { Finding } from "../assist/wording.ts";
import { check } from "../check/check.ts";
import type { DeadEnd, Ending, Replay, Report } from "../check/report.ts";
import { VERDICTS } from "../check/verdicts.ts";
import { counted } from "../core/words.ts";
import { heading, line, type Passage, prose, toned } from "../language/passage.ts";
import { Progress, print } from "../terminal/output.ts";
import { openGame } from "./games.ts";

const SHORTFALLS = {
  time: " The time ran out; --time allows more.",
  memory: " The game has too many states for the memory allowed.",
  methods: " More time would not help.",
};

/** Nobody would read a whole campaign, command by command. */
const LONGEST_SHOWN = 100;

export async function checkGame(name: string, { time, json }: { time: number; json?: boolean }): Promise<void> {
  const game = await openGame(name);
  const progress = new Progress();
  let told = 0;
  const tell = (deadEnd: DeadEnd, isShortest: boolean): void => {
    progress.clear();
    const lead = told++ === 0 ? headline(game.title, "dead-end") : heading(`Dead end ${told}`);
    print([lead, ...describeDeadEnd(deadEnd, isShortest)], told > 1);
  };
  const report = check(game, {
    seconds: time,
    onProgress: (phase, seconds) => progress.show(`${Math.floor(seconds)} of ${time} s: ${phase}`),
    onDeadEnd: json ? undefined : tell,
  });
  progress.clear();
  if (json) process.stdout.write(`${JSON.stringify(report)}\n`);
  else print([...(told > 0 ? [] : describeVerdict(game.title, report)), ...describeRest(report)], told > 0);
  const isMeant = report.traps.length > 0 && report.traps.every(({ meant }) => meant);
  const status = isMeant ? 0 : VERDICTS[report.verdict].exit;
  process.exitCode = report.faults.length > 0 ? 1 : status;
}

const section = (name: string, lines: Passage[]): Passage[] => (lines.length > 0 ? [heading(name), ...lines] : []);
const typed = (command: string): Passage => line(toned("faint", "> "), command);
const located = ({ file, line: number, message }: Finding): Passage =>
  line(toned("faint", `${file}:${number}: `), message);

const headline = (title: string, verdict: Report["verdict"], meaning = VERDICTS[verdict].meaning): Passage =>
  prose(toned("strong", `${title}: `), toned(VERDICTS[verdict].tone, verdict), `. ${meaning}`);

function lengthOf({ commands, seed, fightsGranted }: Replay): string {
  const granted = fightsGranted ? `, and ${counted(fightsGranted, "fight")} taken as won` : "";
  return `${counted(commands.length, "command")}${seed === undefined ? "" : ` with --seed ${seed || '""'}`}${granted}`;
}

function describeDeadEnd(deadEnd: DeadEnd, isShortest: boolean): Passage[] {
  const { reasons, commands, meant } = deadEnd;
  if (meant)
    return reasons.slice(0, 1).map((reason) =>
      located({
        ...reason,
        message: `${reason.message.replace(/ If that is meant.*/, "")} This is marked as meant.`,
      }),
    );
  const shown = commands.slice(-LONGEST_SHOWN);
  const cut = shown.length < commands.length ? " These are the last; --json has them all." : "";
  const way = `${isShortest ? "The shortest way" : "A way"} into the dead end, in ${lengthOf(deadEnd)}.${cut} The last is the fatal move.`;
  return [...reasons.map(located), ...section(way, shown.map(typed))];
}

function describeVerdict(
  title: string,
  { verdict, walkthrough, ranOutOf, seedsChecked, reasons, seed, fightsGranted }: Report,
): Passage[] {
  const meaning =
    verdict === "undecided" && !walkthrough ? "No win was found, but there may be one." : VERDICTS[verdict].meaning;
  const seeds = seedsChecked ? ` ${counted(seedsChecked, "seed")} checked.` : "";
  const commands = walkthrough ?? [];
  const isLong = commands.length > LONGEST_SHOWN && seed !== undefined;
  const win = `A win, in ${lengthOf({ commands, seed, fightsGranted })}${isLong ? ". These are the first; --json has them all" : ""}`;
  return [
    headline(title, verdict, `${meaning}${ranOutOf ? SHORTFALLS[ranOutOf] : ""}${seeds}`),
    ...reasons.map(located),
    ...section(win, (isLong ? commands.slice(0, 10) : commands).map(typed)),
  ];
}

function describeEnding({ status, text, walkthrough, isImpossible, ...origin }: Ending): Passage {
  const missed = isImpossible ? "can never be reached" : "was not reached";
  const fate = walkthrough ? `is reached in ${counted(walkthrough.length, "command")}` : missed;
  return located({
    ...origin,
    message: `This ${status === "won" ? "win" : "loss"} ${fate}${text ? `: "${text}"` : "."}`,
  });
}

function describeRest({ faults, endings, shown, assumes, warnings }: Report): Passage[] {
  const listing = (lines: string[]): Passage[] => lines.map((each) => line(each));
  return [
    ...section(counted(faults.length, "fault"), faults.map(located)),
    ...section("What was shown", listing(shown)),
    ...section(counted(endings.length, "ending"), endings.length > 1 ? endings.map(describeEnding) : []),
    ...section("Taken for granted", listing(assumes)),
    ...section(counted(warnings.length, "warning"), warnings.map(located)),
  ];
}
