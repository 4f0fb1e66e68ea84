import { expect, test } from "vitest";
import { builtFrom, check } from "../support/built.ts";
import { randomGame } from "../support/random-game.ts";
import { randomLivingGame } from "../support/random-living-game.ts";
import { randomLuckyGame } from "../support/random-lucky-game.ts";
import { randomRpg } from "../support/random-rpg.ts";

const { bruteForce, methodsOn, play, Hints } = builtFrom(
  "./brute-force.ts",
  "./methods.ts",
  "./play.ts",
  "../../src/assist/hints/hints.ts",
);

// GAMES=10000 npx vitest run soundness, for the long run. FIRST is the first seed.
const FIRST = Number(process.env.FIRST ?? 0);

function compareMethods(game, truth) {
  const found = methodsOn(game);
  const claims = {
    isRefuted: ["unwinnable"],
    isWon: ["proved", "dead-end"],
    reversal: ["proved"],
    rank: ["proved"],
    hasTrap: ["dead-end"],
  };
  const made = Object.keys(claims).filter((method) => found[method]);
  for (const method of made) expect(claims[method], method).toContain(truth.verdict);
  return made;
}

function compareReport(game, truth) {
  const { verdict, walkthrough, trap, warnings, reasons, seed, trapIsShortest } = check(game);
  if (verdict === "undecided") return "undecided";
  expect(verdict).toBe(truth.verdict);
  // A walkthrough is given only if the trap's own luck allows one.
  expect([walkthrough !== null || (seed !== undefined && trap !== null), trap !== null, reasons.length > 0]).toEqual([
    verdict !== "unwinnable",
    verdict === "dead-end",
    verdict !== "proved",
  ]);
  if (trap) {
    const story = play(game, { seed });
    const winnable = trap.map((command) => story.enter(command) && truth.canWin(story.state));
    expect(winnable).toEqual(trap.map((_, i) => i < trap.length - 1));
    if (trapIsShortest) expect(trap.length).toBe(truth.shortestTrap);
  }
  for (const { message } of warnings) {
    const [, room, thing] = /^The (?:(\w+) cannot be reached|(\w+) can never be had)/.exec(message) ?? [];
    expect([truth.rooms.has(room), truth.had.has(thing)], message).toEqual([false, false]);
  }
  const silent = warnings.filter(({ message }) => message.startsWith("The rule")).length;
  expect(silent).toBeLessThanOrEqual(game.world.rules.filter((_, index) => !truth.fired.has(index)).length);
  return verdict;
}

function compareHints(game, truth, seed) {
  const story = play(game, { host: { adviser: new Hints(game) } });
  story.state = truth.states[seed % truth.states.length];
  const canWin = truth.canWin(story.state);
  const claim = story.host.adviser.canWin(story.state);
  // A hero who is half made, or who could take a sale back, is more than the model knows.
  expect(claim ?? (game.campaign && canWin)).toBe(canWin);
  if (game.campaign) return;
  for (let asked = 0; canWin && story.state.status === "playing" && asked < 600; asked++) {
    const { suggestion } = story.enter("hint");
    const before = story.state;
    if (suggestion) story.say(suggestion);
    // A dog may wander where it cannot come back from, whatever is advised. Then the hint must own that the game is lost.
    const isUnlucky =
      story.state.streams !== before.streams && story.state.status === "playing" && !truth.canWin(story.state);
    if (isUnlucky) return expect(story.host.adviser.canWin(story.state)).toBe(false);
  }
  expect(story.state.status === "won").toBe(canWin);
}

test.each([
  ["adventures", randomGame, 0.12, 60],
  ["living worlds", randomLivingGame, 0.04, 40],
  ["games of chance", randomLuckyGame, 0.04, 20, 150],
  ["RPGs", randomRpg, 0.04, 100],
])(
  "the prover agrees with typing everything into random %s",
  { timeout: 120_000 + Number(process.env.GAMES ?? 0) * 2000 },
  (name, random, share, usual, lucks) => {
    const games = Number(process.env.GAMES ?? usual);
    const counts = {};
    const faults = [];
    for (let seed = FIRST; seed < FIRST + games; seed++) {
      const { game, source } = random(seed);
      const truth = bruteForce(game, 250, lucks);
      try {
        const outcomes = truth
          ? [compareReport(game, truth), ...compareMethods(game, truth)]
          : ["too large to compare"];
        for (const each of outcomes) counts[each] = (counts[each] ?? 0) + 1;
        if (truth) compareHints(game, truth, seed);
      } catch (error) {
        faults.push(`${seed}: ${error.message} ${error.stack.match(/\w+\.ts:\d+/)}\n${JSON.stringify(source)}`);
      }
    }
    if (process.env.GAMES) console.log(name, counts, `${faults.length} faults`);
    expect(faults.slice(0, 6).join("\n")).toBe("");
    expect(counts.undecided ?? 0).toBeLessThan(games / 100);
    for (const verdict of ["proved", "dead-end", "unwinnable"]) expect(counts[verdict]).toBeGreaterThan(games * share);
    for (const method of ["isRefuted", "reversal", "rank", "hasTrap"]) expect(counts[method]).toBeGreaterThan(0);
  },
);
