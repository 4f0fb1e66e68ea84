import { grouped, sum, unique } from "../../core/collections.ts";
import type { Game } from "../../engine/game.ts";
import type { BotName } from "../bots/bots.ts";
import type { Run } from "./run.ts";

/** How one bot fared with one build. */
export interface Summary {
  build: string;
  bot: BotName;
  runs: number;
  wins: number;
  /** The 95% confidence interval of the win rate, from 0 to 1. */
  interval: [number, number];
  /** Runs that reached the cap on commands. */
  unfinished: number;
  /** The tenth, fiftieth and ninetieth percentiles, over the runs that won. */
  turns: [number, number, number] | null;
  defeats: { median: number; mean: number };
  /** Where heroes fell most often. */
  deaths: { where: string; count: number }[];
  /** Where runs gave up with nothing to do, or going in circles. */
  stalls: Summary["deaths"];
  /** Each boss, with the medians of the hero's level and of the other fights since the boss before. */
  milestones: { name: string; level: number; fights: number; reached: number }[];
  /** The medians, over the runs that won: how many fights there were, and how many were against groups. */
  fights: { all: number; groups: number } | null;
  /** For the skilled bot: how often each fight was met, and won by it and by the greedy bot from the same state. */
  trials: Trial[];
  /** Spells and potions that the bot had in a fight, and never once found worth using. */
  unused: string[];
}

export interface Trial {
  name: string;
  isBoss: boolean;
  met: number;
  skilled: number;
  greedy: number;
}

/** The trials of several runs or builds, added up fight by fight. */
export const pooled = (trials: (Trial | Run["trials"][0])[]): Trial[] =>
  [...grouped(trials, ({ name }) => name)].map(([name, all]) => ({
    name,
    isBoss: all.some(({ isBoss }) => isBoss),
    met: sum(all.map((each) => ("met" in each ? each.met : 1))),
    skilled: sum(all.map(({ skilled }) => Number(skilled))),
    greedy: sum(all.map(({ greedy }) => Number(greedy))),
  }));

export const needsNoThought = ({ greedy, met }: Trial): boolean => greedy >= 0.9 * met;

const percentile = (numbers: number[], share: number): number =>
  numbers.toSorted((a, b) => a - b)[Math.floor((numbers.length - 1) * share)] ?? 0;

/** Wilson's score interval, which stays sensible at 0% and 100%. */
export function wilson(wins: number, runs: number): [number, number] {
  const z2 = 1.96 ** 2;
  const middle = (wins + z2 / 2) / (runs + z2);
  const spread = (1.96 / (runs + z2)) * Math.sqrt((wins * (runs - wins)) / runs + z2 / 4);
  return [Math.max(0, middle - spread), Math.min(1, middle + spread)];
}

const commonest = (places: string[]): Summary["deaths"] =>
  [...grouped(places, (where) => where)]
    .map(([where, { length }]) => ({ where, count: length }))
    .sort((a, b) => b.count - a.count)
    .slice(0, 5);

export function summarise({ campaign }: Game, build: string, bot: BotName, runs: Run[]): Summary {
  const won = runs.filter(({ status }) => status === "won");
  const turns = won.map((run) => run.turns);
  const median = (key: "fights" | "groups"): number =>
    percentile(
      won.map((run) => run[key]),
      0.5,
    );
  const used = new Set(runs.flatMap((run) => run.used));
  const nameOf = (id: string): string =>
    [...(campaign?.combat.spells ?? []), ...(campaign?.goods ?? [])].find((each) => each.id === id)?.name ?? id;
  const defeats = runs.flatMap((run) => run.defeats);
  return {
    build,
    bot,
    runs: runs.length,
    wins: turns.length,
    interval: wilson(turns.length, runs.length),
    unfinished: runs.filter(({ status }) => status === "playing").length,
    turns: turns.length > 0 ? [percentile(turns, 0.1), percentile(turns, 0.5), percentile(turns, 0.9)] : null,
    defeats: {
      median: percentile(
        runs.map((run) => run.defeats.length),
        0.5,
      ),
      mean: defeats.length / runs.length,
    },
    deaths: commonest(defeats),
    stalls: commonest(runs.flatMap(({ stall }) => stall ?? [])),
    milestones: [
      ...grouped(
        runs.flatMap((run) => run.milestones),
        ({ name }) => name,
      ),
    ]
      .map(([name, all]) => ({
        name,
        level: percentile(
          all.map(({ level }) => level),
          0.5,
        ),
        fights: percentile(
          all.map(({ fights }) => fights),
          0.5,
        ),
        reached: all.length,
      }))
      .sort((a, b) => a.level - b.level),
    fights: won.length > 0 && campaign ? { all: median("fights"), groups: median("groups") } : null,
    trials: pooled(runs.flatMap((run) => run.trials)),
    unused:
      bot === "skilled"
        ? unique(runs.flatMap((run) => run.had))
            .filter((id) => !used.has(id))
            .map(nameOf)
            .sort()
        : [],
  };
}

export const percent = (share: number): string => `${Math.round(share * 100)}%`;
