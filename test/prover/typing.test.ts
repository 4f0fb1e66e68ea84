import { expect, test } from "vitest";
import { Dice, streamOf } from "../../src/core/random.ts";
import { step } from "../../src/engine/step.ts";
import { load } from "../../src/loader/files.ts";
import { Budget } from "../../src/prover/budget.ts";
import { modelOf, stateOf } from "../../src/prover/model/build.ts";
import { Machine } from "../../src/prover/model/machine.ts";
import { play } from "../support/play.ts";

// WALKS=200 npx vitest run typing, for the long run.
const WALKS = Number(process.env.WALKS ?? 4);

/** The states along a game's first transcript. */
function statesOfWin(game) {
  const story = play(game);
  return [story.state, ...game.transcripts[0].commands.slice(0, -1).map((line) => story.enter(line) && story.state)];
}

// A proof may rest on any move, and the parser's idioms depend on what is in view and what is in what.
test.each([
  "templates/adventure",
  "examples/ferry",
  "bench/games/monastery",
  "bench/games/printworks",
  "bench/games/bakery",
])(
  "in %s, each of the model's moves does the same when it is typed, wherever play has got to",
  { timeout: 60_000 + WALKS * 2000 },
  (name) => {
    const game = load(name);
    const budget = new Budget(Number.POSITIVE_INFINITY);
    const machine = new Machine(modelOf(game, budget), budget);
    const inModel = (real) => (real.status === "playing" ? `${stateOf(game, machine.model, real)}` : real.status);
    const dice = new Dice(streamOf(name, "walks"));
    const [story, starts, misread] = [play(game), statesOfWin(game), new Set()];
    let typed = 0;
    for (let walk = 0; walk < WALKS; walk++) {
      let state = dice.pick(starts);
      for (let left = 15; left > 0 && state.status === "playing"; left--) {
        const accepted = machine
          .candidates(stateOf(game, machine.model, state))
          .map((move) => machine.model.moves[move].command)
          .map((command) => ({ command, ...step(game, state, command) }))
          .filter(({ refused }) => !refused);
        for (const { command, state: meant } of accepted) {
          const line = Object.assign(story, { state, conversation: {} }).phrase(command);
          story.enter(line);
          if (inModel(story.state) !== inModel(meant)) misread.add(line);
        }
        typed += accepted.length;
        state = dice.pick(accepted).state;
      }
    }
    expect([...misread]).toEqual([]);
    expect(typed).toBeGreaterThan(15 * WALKS);
  },
);
