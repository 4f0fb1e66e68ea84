import { BucketQueue } from "../../core/bucket-queue.ts";
import { entry, grouped, known } from "../../core/collections.ts";
import { isBookkeeping } from "../../rules/world/facts.ts";
import { NOWHERE, PLAYER } from "../../rules/world/world.ts";
import { ROOM, type State } from "../model/formula.ts";
import type { Machine, Step } from "../model/machine.ts";
import { allStatements, followersIn, isInternal, isTotal, loadIn, originalOf, type Variable } from "../model/model.ts";
import type { Statement } from "../model/program.ts";
import { Outcome, statementsIn, writtenIn } from "../model/program.ts";
import type { Ranking } from "../model/ranking.ts";
import { includes } from "../model/values.ts";
import { driftIn } from "./drift.ts";
import type { Oracle } from "./oracle.ts";
import { statesAlong } from "./route.ts";
import type { Samples } from "./samples.ts";

export const LARGE_COUNTER = 32;
/** A variable that a win changes this often, or a fixture that moves, is a means of getting about if it can be changed back. */
const BUSY = 4;
/** How significant each sort of variable is. Marks of progress are above these, by when the win makes them. */
const TIER = { stock: -1, menu: -2, room: -3, vehicle: -4, timer: -5, clock: -6, driven: -8 };

export interface Guess extends Ranking {
  /** The variables that change by themselves. */
  restless: Set<number>;
}

/** For each value of a small variable, how many values were seen to lead to it. One that cannot be left again has the most. */
function depthsOf(samples: Samples, variable: number, size: number): number[] {
  const sources = Array.from({ length: size }, (_, value) => new Set([value]));
  samples.eachStep((before, after) => sources[after[variable] as number]?.add(before[variable] as number), variable);
  for (const each of sources) for (const source of each) for (const further of sources[source] ?? []) each.add(further);
  return sources.map(({ size: count }) => count);
}

/** Ranks the rooms by how few moves were seen to lead from each to the first. A way that is seldom taken counts for more. */
function nearnessIn(samples: Samples, { size }: Variable, home: number): Int32Array {
  const ways = new Map<number, Map<number, number>>();
  samples.eachStep((before, after) => {
    const sources = entry(ways, after[ROOM] as number, () => new Map<number, number>());
    sources.set(before[ROOM] as number, 1 + (sources.get(before[ROOM] as number) ?? 0));
  }, ROOM);
  const leavings = new Int32Array(size);
  for (const sources of ways.values()) for (const [source, count] of sources) (leavings[source] as number) += count;
  const nearness = new Int32Array(size).fill(3);
  const queue = new BucketQueue<[room: number, distance: number]>();
  queue.push(0, [home, 0]);
  for (let next = queue.pop(); next; next = queue.pop()) {
    const [room, distance] = next;
    if (nearness[room] !== 3) continue;
    nearness[room] = 100_000 - distance;
    for (const [source, count] of ways.get(room) ?? []) {
      const further = distance + (count * 20 < (leavings[source] as number) ? 12 : 1);
      queue.push(further, [source, further]);
    }
  }
  return nearness;
}

type Judgement = [ranks: Int32Array, significance: number];

/** What is known of a variable. */
interface Evidence extends Variable {
  variable: number;
  /** Its values along the win. */
  history: number[];
  /** What the end of a turn does to it. */
  daily: Statement[];
  /** Its tier if it is often seen to change by itself, and if it only may. */
  lowest: number | undefined;
  drifting: number;
}

const isPortable = ({ kind, domain, names }: Variable): boolean =>
  kind === "place" && includes(domain, names.indexOf(PLAYER));

const ranksBy = (size: number, rankOf: (value: number) => number): Int32Array =>
  Int32Array.from({ length: size }, (_, value) => rankOf(value));

/** Whether holding a thing would have kept a win from going where it does. */
function isInTheWay(machine: Machine, thing: number, win: State[], steps: Step[]): boolean {
  const inHand = (machine.model.variables[thing] as Variable).names.indexOf(PLAYER);
  return win.slice(1).some((after, at) => {
    const before = win[at] as State;
    if (before[ROOM] === after[ROOM] || before[thing] === inHand) return false;
    const next = machine.after(before.with(thing, inHand), steps[at] as Step);
    return typeof next === "number" ? next !== Outcome.Won : next[ROOM] !== after[ROOM];
  });
}

/** Things are best in hand. Those that cannot always be held are best in a heap near the start. */
function judgeThing(
  { size, names, history, daily, lowest }: Evidence,
  nearness: Int32Array,
  isHeaped: boolean,
): Judgement {
  const elsewhere = (value: number): number =>
    names[value] === PLAYER ? 2 : Number(value !== history[0] || value < nearness.length);
  const ranks = ranksBy(size, (value) => (isHeaped ? nearness[value] : undefined) ?? elsewhere(value));
  // What time can take away, as it does a candle, cannot be kept above the room.
  const isFleeting = daily.some(({ value }) => names[value] === NOWHERE);
  return [ranks, lowest ?? (isFleeting ? TIER.clock : Math.max(0, history.indexOf(names.indexOf(PLAYER))))];
}

/** A follower is best brought to the start, unless time takes it back to a place of its own. */
function judgeFollower({ size, daily }: Evidence, nearness: Int32Array): Judgement {
  const lair = daily.find(({ table }) => !table)?.value;
  return lair === undefined
    ? [ranksBy(size, (value) => nearness[value] ?? 0), TIER.vehicle]
    : [ranksBy(size, (value) => Number(value === lair)), TIER.driven];
}

/** A value that cannot be left again is best, and then whichever the win has last. */
function judgeFlag(evidence: Evidence, samples: Samples, writes: Statement[]): Judgement {
  const { variable, kind, size, history, daily, lowest, drifting } = evidence;
  const first = history[0] as number;
  const isMenu = isInternal(evidence) && kind !== "counter";
  const depths = depthsOf(samples, variable, size).map((depth) => (isMenu ? 1 : depth));
  if (writes.length > 0 && writes.every(({ value, table }) => !table && value !== first)) depths[first] = 0;
  const isReversible = history.every((value) => depths[value] === depths[first]);
  const changes = history.filter((value, at) => at > 0 && value !== history[at - 1]).length;
  const isBusy = isReversible && (changes >= BUSY || kind === "place");
  const merit = (value: number): number =>
    isBusy || isMenu ? Number(value === first) : 1 + history.lastIndexOf(value);
  const ranks = ranksBy(size, (value) => (depths[value] as number) * (history.length + 2) + merit(value));
  const top = Math.max(...history.map((value) => ranks[value] as number));
  let isLowered = false;
  samples.eachStep((before, after) => {
    isLowered ||= (ranks[after[variable] as number] as number) < (ranks[before[variable] as number] as number);
  }, variable);
  const made = history.findLastIndex((value) => ranks[value] !== top) + 1;
  if (!isLowered && !isMenu) return [ranks, made];
  if (lowest !== undefined || daily.some(({ value }) => (ranks[value] ?? 0) < top)) return [ranks, lowest ?? drifting];
  if (isMenu) return [ranks, TIER.menu];
  return [ranks, isBusy ? TIER.vehicle : made];
}

/**
 * A ranking that follows a win. What the win gets later is higher, so a plan for it may use whatever came earlier. Below all
 * that is the player's room, so that other plans need begin only at the start. Lowest is whatever changes by itself.
 */
export function guessRanking(oracle: Oracle, samples: Samples, steps: Step[]): Guess {
  const { machine } = oracle;
  const win = statesAlong(machine, machine.model.start, steps);
  const { variables, start } = machine.model;
  const writes = grouped(allStatements(machine.model), ({ variable }) => variable);
  const { shares, drifts, isRestless } = driftIn(machine, samples);
  const nearness = nearnessIn(samples, variables[ROOM] as Variable, start[ROOM] as number);

  const judge = (each: Variable, variable: number): Judgement => {
    const { kind, size, isCapped } = each;
    const history = win.map((state) => state[variable] as number);
    const daily = statementsIn(machine.model.endOfTurn).filter((statement) => statement.variable === variable);
    // Waiting brings a clock round, but unsettles whatever goes by it.
    const drifting = kind === "counter" ? TIER.clock : TIER.driven;
    const lowest = isRestless[variable] ? drifting - (shares[variable] as number) : undefined;
    const evidence = { ...each, variable, history, daily, lowest, drifting };
    if (variable === ROOM) return [nearness, TIER.room];
    if (isPortable(each))
      return judgeThing(
        evidence,
        nearness,
        loadIn(machine.model) !== undefined || isInTheWay(machine, variable, win, steps),
      );
    if (followersIn(machine.model).includes(variable)) return judgeFollower(evidence, nearness);
    if (kind === "counter" && daily.some(({ table }) => table))
      return [
        ranksBy(size, (value) => ((drifts[variable] as number) > 0 ? value : size - value)),
        lowest ?? TIER.timer,
      ];
    if (size > LARGE_COUNTER && kind === "counter") return [ranksBy(size, (value) => value), TIER.stock];
    if (isCapped)
      return [ranksBy(size, (value) => value), history.findIndex((value) => value > (history[0] as number))];
    return judgeFlag(evidence, samples, writes.get(variable) ?? []);
  };
  const judged = variables.map(judge);
  const ranks = judged.map(([each]) => each);
  // Identical things are all for what the first of them is for.
  const copies = grouped(variables.keys(), (variable) => originalOf(machine.model, variable));
  const significanceOf = (variable: number): number =>
    Math.min(...known(copies, originalOf(machine.model, variable)).map((each) => judged[each]?.[1] as number));
  // A note that is cleared before each turn ends needs no place, and would have every plan keep from setting it.
  const isTransient = (variable: number): boolean =>
    isBookkeeping((variables[variable] as Variable).fact) &&
    samples.tallies[variable]?.[start[variable] as number] === samples.states.length &&
    writtenIn(machine.model.endOfTurn).includes(variable);
  const order = [...variables.keys()]
    .filter((variable) => !isTotal(machine.model, variable) && !isTransient(variable))
    .sort((a, b) => significanceOf(b) - significanceOf(a));
  const isCarried = (variable: number): boolean => !isRestless[variable] && isPortable(variables[variable] as Variable);
  const restless = order.filter((variable) => significanceOf(variable) <= TIER.timer && !isCarried(variable));
  return { order, ranks, restless: new Set(restless) };
}
