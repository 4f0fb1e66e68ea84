import { Actor } from "../assist/bots/actor.ts";
import { BOTS } from "../assist/bots/bots.ts";
import { playAfresh } from "../assist/simulation/batch.ts";
import { reportPage } from "../assist/simulation/page.ts";
import { simulate } from "../assist/simulation/simulate.ts";
import type { Trial } from "../assist/simulation/summary.ts";
import { needsNoThought, percent, pooled, type Summary } from "../assist/simulation/summary.ts";
import { Complaint } from "../core/complaint.ts";
import { counted, listed } from "../core/words.ts";
import { heading, line, type Passage, prose, toned } from "../language/passage.ts";
import { transcribe } from "../story/transcript.ts";
import { Progress, print } from "../terminal/output.ts";
import { openGame } from "./games.ts";
import { writeOutput } from "./output-file.ts";

interface Options {
  runs?: number;
  seed: string;
  bots?: string;
  json?: boolean;
  html?: string;
  transcript?: string;
}

const BAR = 30;

export async function simulateGame(
  name: string,
  { runs, seed, bots: chosen, json, html, transcript }: Options,
): Promise<void> {
  const game = await openGame(name);
  const bots = BOTS.filter((bot) => chosen?.split(",").includes(bot) ?? true);
  if (chosen !== undefined && bots.length !== chosen.split(",").length)
    throw new Complaint(`The bots are ${listed([...BOTS])}.`);
  const progress = new Progress();
  const onProgress = (done: number, total: number): void => {
    const filled = Math.round((BAR * done) / total);
    progress.show(`${"█".repeat(filled)}${"░".repeat(BAR - filled)} ${percent(done / total)}`);
  };
  const onBuild = (summaries: Summary[]): void => {
    progress.clear();
    if (!json) tell(describe(summaries));
  };
  // A reader that goes away ends the program, so where a file is wanted, nothing is printed before it is written.
  const held: Passage[][] = [];
  const tell = (passages: Passage[]): unknown => (html || transcript ? held.push(passages) : print(passages));
  if (!json) tell([heading(game.title)]);
  const { builds, firstWin } = await simulate(game, { runs, seed, bots, onProgress, onBuild });
  progress.clear();

  for (const passages of held) print(passages);
  if (json) process.stdout.write(`${JSON.stringify({ seed, builds })}\n`);
  else if (builds.some(({ trials }) => trials.length > 0))
    print(describeTrials(pooled(builds.flatMap(({ trials }) => trials))), true);
  if (html) writeOutput(html, reportPage(game, builds));
  if (transcript && firstWin) {
    const { commands = [] } = playAfresh(game, firstWin, "commands");
    const actor = new Actor(game, { seed: firstWin.seed });
    for (const command of commands) actor.type(command);
    writeOutput(transcript, transcribe(game, { seed: firstWin.seed, settings: [], commands: actor.commands }).text);
  } else if (transcript) {
    process.stderr.write("No run was won, so there is no transcript to write.\n");
    process.exitCode = 1;
  }
}

function describeTrials(trials: Trial[]): Passage[] {
  const width = Math.max(...trials.map(({ name }) => name.length));
  const rate = (wins: number, met: number): string => percent(wins / met).padStart(4);
  const easy = trials.filter(needsNoThought).map(({ name }) => name);
  return [
    heading("Fights won from the state in which the skilled bot meets them"),
    ...trials
      .filter((trial) => trial.isBoss || !needsNoThought(trial))
      .map(({ name, isBoss, met, skilled, greedy }) =>
        line(
          `  ${name.padEnd(width)}  skilled ${rate(skilled, met)}  greedy ${rate(greedy, met)}`,
          toned("faint", isBoss ? "  boss" : ""),
        ),
      ),
    ...(easy.length > 0
      ? [prose(`These need no thought, since the greedy bot wins them nine times in ten: ${listed(easy)}.`)]
      : []),
  ];
}

function describe(summaries: Summary[]): Passage[] {
  const detail = (label: string, items: string[]): Passage[] =>
    items.length > 0 ? [line(" ".repeat(11), toned("faint", label), "  ", items.join("; "))] : [];
  const places = (all: Summary["deaths"]): string[] => all.slice(0, 3).map(({ where, count }) => `${where} ×${count}`);
  return [
    line(toned("strong", summaries[0]?.build ?? "")),
    ...summaries.flatMap(
      ({ bot, wins, runs, interval, turns, defeats, unfinished, deaths, stalls, milestones, unused, fights }) => [
        line(
          `  ${bot.padEnd(8)} `,
          toned("good", percent(wins / runs).padStart(4)),
          ` of ${runs} won (${interval.map(percent).join("–")})`,
          turns ? `, in ${turns[1]} turns (${turns[0]}–${turns[2]})` : "",
          `, defeats: median ${defeats.median}, mean ${defeats.mean.toFixed(1)}`,
          unfinished > 0 ? `, ${unfinished} unfinished` : "",
        ),
        ...(bot === "random" ? [] : [...detail("fell to", places(deaths)), ...detail("stuck  ", places(stalls))]),
        ...(bot === "skilled"
          ? detail(
              "bosses ",
              milestones.map(
                ({ name, level, fights }) => `${name} at level ${level}, after ${counted(fights, "other fight")}`,
              ),
            )
          : []),
        ...detail(
          "fights ",
          bot === "skilled" && fights ? [`${fights.all} in a win, ${fights.groups} of them against groups`] : [],
        ),
        ...detail("unused ", unused),
      ],
    ),
  ];
}
