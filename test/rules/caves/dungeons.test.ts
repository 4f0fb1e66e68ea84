import fc from "fast-check";
import { expect, test } from "vitest";
import { Caver, withTheMap } from "../../../src/assist/bots/caver.ts";
import { Dice, streamOf } from "../../../src/core/random.ts";
import { start } from "../../../src/engine/state.ts";
import { moves, step } from "../../../src/engine/step.ts";
import { load } from "../../../src/loader/files.ts";
import { digitAt, hoardAt } from "../../../src/rules/caves/dungeon.ts";
import { settingWords } from "../../../src/rules/caves/settings.ts";
import { explored } from "../../../src/rules/caves/view.ts";
import { gameOf } from "../../support/play.ts";

const otyugh = load("games/otyugh");
const begin = (seed, settings, game = otyugh) => start(game, { seed: `${seed}`, settings: settings.split(" ") });
const digits = (layer) => Array.from(layer, (_, cell) => digitAt(layer, cell));

/** Each setting is at one end of its range about as often as not. */
const within = (least, most, ...edges) =>
  fc.oneof(fc.constantFrom(least, most, ...edges), fc.integer({ min: least, max: most }));
const anySettings = fc
  .record({
    rows: within(7, 12),
    columns: within(7, 12),
    percentage: within(0, 100, 19, 20),
    difficulty: within(1, 3),
    wrapping: fc.boolean(),
  })
  .chain(({ rows, columns, wrapping, ...rest }) =>
    within(0, wrapping ? rows * columns + 1 : (rows - 1) * (columns - 1)).map((interconnectivity) =>
      settingWords({ rows, columns, wrapping, interconnectivity, ...rest }).join(" "),
    ),
  );

/** Works from the bare layers, and shares no geometry with the generator. */
function expectWellMade({ dungeon, settings }) {
  const { rows, columns, start: first, end } = dungeon;
  const [exits, arrows, monsters] = [dungeon.exits, dungeon.arrows, dungeon.monsters].map(digits);
  const cells = [...exits.keys()];
  const links = cells.map((cell) =>
    [-1, 0, 1, 0].flatMap((down, way) => {
      const [row, column] = [Math.floor(cell / columns) + down, (cell % columns) + [0, 1, 0, -1][way]];
      const to = ((row + rows) % rows) * columns + ((column + columns) % columns);
      return exits[cell] & (1 << way)
        ? [{ to, wraps: to !== row * columns + column || column < 0 || column === columns }]
        : [];
    }),
  );
  const steps = new Map([[first, 0]]);
  for (const [cell, count] of steps) for (const { to } of links[cell]) if (!steps.has(to)) steps.set(to, count + 1);
  const isCave = (cell) => links[cell].length !== 2;
  const caves = cells.filter(isCave).length;
  const hoards = cells.filter((cell) => hoardAt(dungeon, cell).length > 0);
  const lairs = cells.filter((cell) => monsters[cell] > 0);

  expect([rows, columns, steps.size]).toEqual([settings.rows, settings.columns, rows * columns]);
  expect(cells.every((cell) => links[cell].every(({ to }) => links[to].some((back) => back.to === cell)))).toBe(true);
  expect(links.flat().length / 2).toBe(rows * columns - 1 + settings.interconnectivity);
  if (!settings.wrapping) expect(links.flat().filter(({ wraps }) => wraps)).toEqual([]);
  expect([first, end, ...hoards, ...lairs].every(isCave)).toBe(true);
  expect(steps.get(end)).toBeGreaterThanOrEqual(Math.max(5, Math.max(...steps.values()) / 3));
  expect(hoards.length).toBe(Math.ceil((caves * settings.percentage) / 100));
  expect(arrows.filter(Boolean).length).toBe(Math.ceil((cells.length * settings.percentage) / 100));
  expect(Math.max(...arrows)).toBeLessThanOrEqual(3);
  expect(lairs.length).toBe(Math.max(1, Math.floor((caves * 20 * settings.difficulty) / 100)));
  expect([monsters[first], monsters[end], Math.max(...monsters)]).toEqual([0, 1, 1]);
}

/** Plays to a win in which nothing is refused and no living monster is met, and gives the last state. */
function winSurely(first, decide, game = otyugh) {
  let state = first;
  while (state.status === "playing") {
    const next = step(game, state, decide(state));
    if (next.refused || next.events.some(({ what }) => ["escaped", "eaten", "bumped"].includes(what)))
      throw new Error(`Turn ${state.turn}: ${JSON.stringify(next.events)}`);
    if (next.state.turn > 20 * state.delve.dungeon.exits.length) throw new Error("It goes round in circles");
    state = next.state;
  }
  expect(state.status).toBe("won");
  return state;
}

function careful(game = otyugh) {
  const caver = new Caver(game);
  return ({ delve, turn }) => caver.advise(delve, turn).command;
}
const surely = ({ delve }) => (delve.settings.percentage >= 20 ? careful() : (now) => withTheMap(otyugh, now.delve));

test("at any settings, a dungeon has the promised shape and counts, and a sure win", () => {
  fc.assert(
    fc.property(fc.nat(), anySettings, (seed, settings) => {
      const state = begin(seed, settings);
      expectWellMade(state.delve);
      winSurely(state, surely(state));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each(["7 7 0", "7 7 4", "7 7 36", "7 7 50"])("the hardest corners of %s are fair", (grid) => {
  for (let seed = 0; seed < 40; seed++) {
    const state = begin(seed, `${grid} ${seed % 4 ? 20 : 0} 3 ${grid.endsWith("50") ? "y" : "n"}`);
    expectWellMade(state.delve);
    winSurely(state, surely(state));
  }
});

test.each(["100 100 10001 20 3 y", "7 100 0 0 3 n", "100 7 594 100 1 n"])("a dungeon of %s is fair", (settings) => {
  const state = begin(1, settings);
  expectWellMade(state.delve);
  // No turn copies the dungeon, so none costs more in a large one.
  expect(winSurely(state, surely(state)).delve.dungeon).toBe(state.delve.dungeon);
});

test.each([1, 4, 9])("monsters that take %i hits are fair too, where arrows are scarcest", (hits) => {
  const cave = `{ arrows: ${hits}, monster: { name: grue, hits: ${hits} } }`;
  const game = gameOf(`format: 1\ntitle: Test\nstart: pit\ncaves:\n  pit: ${cave}`);
  for (let seed = 0; seed < 4; seed++) {
    const state = begin(seed, "7 7 50 20 3 y", game);
    expectWellMade(state.delve);
    winSurely(state, careful(game), game);
  }
});

test("a hint depends on nothing that the player has not been shown, nor on earlier hints", () => {
  for (let seed = 0; seed < 12; seed++) {
    const remembering = careful();
    winSurely(begin(seed, `7 8 6 20 3 ${"yn"[seed % 2]}`), (state) => {
      const { delve } = state;
      const seen = new Set(explored(otyugh.caves[0], delve).map(({ cell }) => cell));
      const blanked = (layer) => Array.from(layer, (digit, cell) => (seen.has(cell) ? digit : "0")).join("");
      const layers = ["exits", "arrows", "monsters", "treasure"].map((name) => [name, blanked(delve.dungeon[name])]);
      const dungeon = { ...delve.dungeon, ...Object.fromEntries(layers), end: -1 };
      const command = remembering(state);
      expect(careful()({ ...state, delve: { ...delve, dungeon } })).toEqual(command);
      return command;
    });
  }
});

test("fairness leaves difficulty 3 hard, with more to kill and hardly an arrow to spare", () => {
  const mean = (difficulty, measure) =>
    Array.from({ length: 30 }, (_, seed) => winSurely(begin(seed, `7 7 4 20 ${difficulty} n`), careful()).delve).reduce(
      (sum, delve) => sum + measure(delve) / 30,
      0,
    );
  expect(mean(3, ({ slain }) => slain)).toBeGreaterThan(2 * mean(1, ({ slain }) => slain));
  expect(mean(3, ({ arrows }) => arrows)).toBeLessThan(2);
});

test("a seed always gives the same dungeon, and another seed another", () => {
  const [first, again, other] = [1, 1, 2].map((seed) => begin(seed, "7 7").delve.dungeon);
  expect(again).toEqual(first);
  expect(other.exits).not.toBe(first.exits);
  expect(new Set(first.hoards.flat())).toEqual(new Set(["diamond", "ruby", "sapphire"]));
});

test("with wrapping, even a bare tree crosses the borders", () => {
  const exits = digits(begin(1, "7 7 0 65 2 y").delve.dungeon.exits);
  expect(exits.slice(0, 7).some((mask) => mask & 1)).toBe(true);
  expect(exits.some((mask, cell) => cell % 7 === 0 && mask & 8)).toBe(true);
});

test("after reckless play, a hint is still safe and is the same with or without earlier hints", () => {
  const game = gameOf(
    "format: 1\ntitle: Test\nstart: pit\ncaves:\n  pit: { arrows: 99, monster: { name: grue, escape: 100 } }",
  );
  let escapes = 0;
  for (let seed = 0; seed < 30; seed++) {
    const [dice, remembering] = [new Dice(streamOf(`${seed}`, "whim")), careful(game)];
    let state = begin(seed, "7 7 8 30 3", game);
    while (state.status === "playing" && state.turn < 80) {
      const advised = remembering(state);
      expect(advised).toEqual(careful(game)(state));
      const met = step(game, state, advised).events.filter(({ what }) => what === "escaped" || what === "eaten");
      expect(met).toEqual([]);
      const whim = step(game, state, dice.pick(moves(game, state).filter(({ word }) => !(word > 2))));
      const escaped = whim.events.some(({ what }) => what === "escaped");
      escapes += Number(escaped);
      state = (escaped || (dice.chance(40) && whim.state.status === "playing") ? whim : step(game, state, advised))
        .state;
    }
  }
  expect(escapes).toBeGreaterThan(10);
});
