import { expect, test } from "vitest";
import { generate, MENDS, SHAPES } from "../bench/worlds.js";
import { Budget } from "../src/analysis/budget.ts";
import { check } from "../src/analysis/check/check.ts";
import { Hints } from "../src/analysis/hints.ts";
import { withoutBallast } from "../src/analysis/model/ballast.ts";
import { modelOf } from "../src/analysis/model/model.ts";
import { withoutTheImpossible } from "../src/analysis/model/possible.ts";
import { sliced } from "../src/analysis/model/slice.ts";
import { withoutStages } from "../src/analysis/model/timeless.ts";
import { Argument } from "../src/analysis/proof/chapters.ts";
import { StateSpace } from "../src/analysis/proof/exact.ts";
import { Legs } from "../src/analysis/proof/legs.ts";
import { Prover } from "../src/analysis/proof/verdict.ts";
import { hunt } from "../src/analysis/search/hunt.ts";
import { Machine } from "../src/analysis/search/machine.ts";
import { Optimist } from "../src/analysis/search/optimist.ts";
import { Dice, streamOf } from "../src/core/random.ts";
import { bruteForce } from "./support/brute-force.ts";
import { gameOf, play } from "./support/play.ts";
import { randomGame } from "./support/random-game.ts";

// GAMES=30000 npx vitest run soundness, for the long run.
const GAMES = Number(process.env.GAMES ?? 400);
const FIRST = Number(process.env.FIRST ?? 0);

/** Each method on its own, since `check` stops at the first that decides. */
function compareMethods(game, truth, count) {
  const budget = new Budget(60);
  const whole = modelOf(game, budget, { isThorough: true });
  const slice = sliced(withoutTheImpossible(whole, budget), budget);
  const model = withoutBallast(slice, budget);
  if (model !== slice) count("ballast left out");
  for (const each of [whole, model]) {
    const { start } = new Machine(each, budget);
    const space = new StateSpace(each, start, budget);
    expect(space.canWin(start) ? (space.isProof() ? "proved" : "dead-end") : "unwinnable").toBe(truth.verdict);
  }
  if (truth.verdict === "unwinnable") return;
  const timeless = withoutStages(model);
  const argument = timeless && new Argument(timeless, budget);
  if (timeless && new Legs(timeless, budget).isProof()) {
    expect(truth.verdict).toBe("proved");
    count(argument.isProof() ? "argued in legs as well" : "argued only in legs");
  }
  const [isProof, risky] = [argument?.isProof(), argument?.suspects() ?? new Set()];
  if (isProof) expect(truth.verdict).toBe("proved");
  if (isProof) count(risky.size > 0 ? "argued with chapters" : "argued");

  const optimist = new Optimist(model, budget);
  const isLost = (at) => (typeof at === "string" ? at === "lost" && !game.deathsAllowed : !optimist.guess(at));
  if (budget.within(20_000, () => hunt(new Machine(model, budget), [], isLost, risky, "seed")))
    expect(truth.verdict).toBe("dead-end");
}

function compareReport(game, truth) {
  const { verdict, walkthrough, trap, warnings, reasons } = check(game);
  expect(verdict).toBe(truth.verdict);
  expect([walkthrough !== null, trap !== null, reasons.length > 0]).toEqual([
    verdict !== "unwinnable",
    verdict === "dead-end",
    verdict !== "proved",
  ]);
  if (trap) {
    const story = play(game);
    const winnable = trap.map((command) => story.say(command) && truth.canWin(story.state));
    expect(winnable).toEqual(trap.map((_, i) => i < trap.length - 1));
    expect(trap.length).toBe(truth.shortestTrap);
  }
  for (const { message } of warnings) {
    const [, room, thing] = /^The (?:(\w+) cannot be reached|(\w+) can never be had)/.exec(message) ?? [];
    expect([truth.rooms.has(room), truth.had.has(thing)], message).toEqual([false, false]);
  }
  const silent = warnings.filter(({ message }) => message.startsWith("The rule")).length;
  expect(silent).toBeLessThanOrEqual(game.world.rules.filter((_, index) => !truth.fired.has(index)).length);
}

function compareHints(game, truth, seed) {
  const story = play(game, { host: { adviser: new Hints(game) } });
  story.state = truth.states[seed % truth.states.length];
  const canWin = truth.canWin(story.state);
  expect(story.host.adviser.canWin(story.state)).toBe(canWin);
  for (let asked = 0; canWin && story.state.status === "playing" && asked < 200; asked++) {
    const { suggestion } = story.enter("hint");
    if (suggestion) story.say(suggestion);
  }
  expect(story.state.status === "won").toBe(canWin);
}

test("the prover agrees with brute force over the real step", { timeout: 120_000 + GAMES * 500 }, () => {
  const counts = {};
  const count = (what) => {
    counts[what] = (counts[what] ?? 0) + 1;
  };
  const faults = [];
  for (let seed = FIRST; seed < FIRST + GAMES; seed++) {
    const { game, source } = randomGame(seed);
    const truth = bruteForce(game, 1500);
    count(truth?.verdict ?? "too large to compare");
    try {
      if (truth) compareMethods(game, truth, count);
      if (truth) compareReport(game, truth);
      if (truth) compareHints(game, truth, seed);
    } catch (error) {
      faults.push(`${seed}: ${error.message} ${error.stack.match(/\w+\.ts:\d+/)}\n${JSON.stringify(source)}`);
    }
  }
  if (process.env.GAMES) console.log(counts);
  expect(faults.slice(0, 10).join("\n")).toBe("");
  for (const verdict of ["proved", "dead-end", "unwinnable"]) expect(counts[verdict]).toBeGreaterThan(GAMES * 0.12);
  for (const method of ["argued", "argued with chapters", "argued only in legs", "ballast left out"])
    expect(counts[method]).toBeGreaterThan(0);
});

test("the arguments agree with counting every state, on games too large for brute force", {
  timeout: 120_000 + GAMES * 200,
}, () => {
  const outcomes = [];
  for (let seed = FIRST; seed < FIRST + GAMES / 10; seed++) {
    const dice = new Dice(streamOf(String(seed), "features"));
    const features = {
      shape: dice.pick(Object.keys(SHAPES)),
      oneWays: dice.pick(["loops", "chapters", "anywhere"]),
      mend: dice.pick([...Object.keys(MENDS), "nothing shuts", "nothing shuts"]),
      clutter: dice.chance(20),
    };
    const world = generate({ rooms: 9, things: 5, doors: 3, seed, dark: true, ...features });
    world.things.lamp.in = dice.chance(50) ? world.things.lamp.in : `r${dice.between(0, 4)}`;
    const budget = new Budget(60);
    const model = modelOf(gameOf(JSON.stringify({ ...world, carry: dice.between(2, 4) })), budget);
    const { machine } = new Prover(model, budget, () => {});
    const isSound = budget.within(8_000_000, () => {
      const space = new StateSpace(machine.model, machine.start, budget);
      return space.canWin(machine.start) ? space.isProof() : undefined;
    });
    if (isSound === undefined) continue;
    const proofs = [new Argument(machine.model, budget).isProof(), new Legs(machine.model, budget).isProof()];
    if (!isSound) expect(proofs, `seed ${seed}`).toEqual([false, false]);
    outcomes.push(`${isSound} ${proofs}`);
  }
  if (process.env.GAMES) console.log(`${outcomes.length} larger games compared`);
  expect(outcomes).toEqual(expect.arrayContaining(["true true,false", "true false,true", "false false,false"]));
});
