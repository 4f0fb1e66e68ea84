import { Dice, streamOf } from "../../src/core/random.ts";
import { compiled } from "./random-game.ts";

/** A small random game with several chances in one turn: two who wander, a door that shuts them in, and rules that draw lots. */
export function randomLuckyGame(seed) {
  const dice = new Dice(streamOf(String(seed), "lucky"));
  const pick = (items) => dice.pick(items);
  const condition = () =>
    pick([
      "a",
      "not a",
      "b",
      "here(dog)",
      "here(cat)",
      "not here(cat)",
      "dog in r2",
      "cat in r0",
      "door is open",
      "at(r1)",
    ]);
  const effect = () =>
    pick([
      { set: { a: true } },
      { set: { a: true } },
      { set: { b: "not b" } },
      { set: { b: true } },
      { say: "So." },
      { move: { dog: pick(["r0", "nowhere"]) } },
      { move: { player: "r0" } },
      { unmark: { door: "open" } },
    ]);
  const lots = () => ({ one_of: [pick([effect(), { if: condition(), do: effect() }]), effect()] });
  const rule = (trigger) => ({ ...trigger, if: condition(), do: pick([effect(), lots()]) });
  return compiled({
    format: 1,
    title: "Lucky",
    start: "r0",
    vars: { a: false, b: false },
    rooms: {
      r0: { exits: { east: "r1" } },
      r1: { exits: { west: "r0", east: { to: "r2", door: "door" } } },
      r2: { exits: { west: { to: "r1", door: "door" } } },
    },
    things: {
      door: { traits: pick([[], ["open"]]) },
      dog: { in: "r1", traits: ["character"], wanders: ["r1", ...pick([["r2"], ["r0"], ["r0", "r2"]])] },
      cat: { in: "r0", traits: ["character"], wanders: ["r0", "r1"] },
    },
    rules: [
      rule({ on: "pray" }),
      rule({ on: "sing" }),
      ...(dice.chance(40) ? [rule({ after: "any" })] : []),
      { on: "jump", if: `${condition()} and ${condition()}`, do: { win: "Won." } },
    ],
  });
}
