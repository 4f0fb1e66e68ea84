import { expect, test } from "vitest";
import { Caver } from "../../../src/assist/bots/caver.ts";
import { EMPTY } from "../../../src/core/table.ts";
import { layOut } from "../../../src/language/passage.ts";
import { arrive } from "../../../src/rules/caves/delve.ts";
import { layerOf } from "../../../src/rules/caves/dungeon.ts";
import { playMove } from "../../../src/story/playing.ts";
import { gameOf, play } from "../../support/play.ts";

const caveGame = (keys = "") => gameOf(`format: 1\ntitle: Test\nstart: pit\nundo: false\ncaves:\n  pit: { ${keys} }`);
const PLAIN = caveGame("arrows: 9");

/**
 * A story in a drawn dungeon. S is the start, M a monster, E the end with its monster, a digit a pile of arrows,
 * and $ and % two hoards. A passage that leaves the east or the south border wraps.
 */
function drawn(picture, { game = PLAIN, seed = "1" } = {}) {
  const lines = picture.replace(/^\n/, "").replace(/^ {4}/gm, "").split("\n");
  const [rows, columns] = [Math.ceil(lines.length / 2), Math.ceil(Math.max(...lines.map((l) => l.length)) / 2)];
  const at = (y, x) => lines[(y + 2 * rows) % (2 * rows)]?.[(x + 2 * columns) % (2 * columns)] ?? " ";
  const spots = Array.from({ length: rows * columns }, (_, i) => [2 * Math.floor(i / columns), 2 * (i % columns)]);
  const cells = spots.map(([y, x]) => at(y, x));
  const sides = spots.map(([y, x]) => [at(y - 1, x), at(y, x + 1), at(y + 1, x), at(y, x - 1)]);
  const dungeon = {
    rows,
    columns,
    start: cells.indexOf("S"),
    end: cells.indexOf("E"),
    exits: layerOf(sides.map((four) => four.reduce((mask, side, way) => mask | (side === " " ? 0 : 1 << way), 0))),
    arrows: layerOf(cells.map((cell) => Number(cell) || 0)),
    monsters: layerOf(cells.map((cell) => Number("ME".includes(cell)))),
    treasure: layerOf(cells.map((cell) => "$%".indexOf(cell) + 1)),
    hoards: [["ruby", "opal"], ["jet"]],
  };
  const story = play(game, { seed });
  const delve = arrive(game.caves[0], { ...story.state.delve, dungeon, at: dungeon.start, marks: EMPTY });
  story.state = { ...story.state, delve };
  return story;
}

const BENDS = `
    S-o M
      | |
      o-o`;
const GALLERY = `
    S-o-M-o
      | |
      o o`;
const CORNER = `
    S-o-M
    | |
    o o
    |
    o`;
const TEE = `
      o
      |
    S-o
      |
      M`;
const RING = `
    M
    |
    S-o
    | |
    o-o`;
const SPACED = `
    S-o-o-M-o
      |   |
      o   o`;

test.each([
  ["follows a tunnel's bends", BENDS, "shoot east 1", "wound"],
  ["does not count tunnels", BENDS, "shoot east 4", "miss"],
  ["crosses a cave straight on", GALLERY, "shoot east 2", "wound"],
  ["falls short", GALLERY, "shoot east 1", "miss"],
  ["overshoots", GALLERY, "shoot east 3", "miss"],
  ["does not turn in a cave", TEE, "shoot east 2", "miss"],
  ["does not hit the monster at the wall that stops it", "S-M", "shoot east 2", "miss"],
  ["does not pass through rock", "o-S M-o", "shoot east 1", "miss"],
  ["can be shot from a tunnel", CORNER, "shoot east 2", "wound"],
  ["counts caves on both sides of a tunnel", SPACED, "shoot east 2", "wound"],
  ["crosses the west border", "S o M-", "shoot west 1", "wound"],
  ["crosses the north border", "S\n\no\n\nM\n|", "shoot north 1", "wound"],
  ["comes round a wrapped row again", "S-M-\n| |\no o", "shoot east 5", "wound"],
  ["comes round a loop, and on through the cave that it left", RING, "shoot east 2", "wound"],
])("an arrow %s", (_, picture, line, result) => {
  const story = drawn(picture);
  expect(story.enter(line).events).toMatchObject([{ what: "shot", result }]);
  expect(story.view()).toMatchObject({ arrows: 8, turn: 1 });
});

test("a miss, a wound, a kill and a shot at a wall read differently, and two hits kill", () => {
  const story = drawn("S-M");
  const replies = ["shoot e 2", "shoot e 1", "shoot e 1", "shoot w 1", "shoot e 1"].map(story.say);
  expect(new Set(replies).size).toBe(4);
  expect(replies[2]).toContain("killed a beast");
  expect(replies[4]).toBe(replies[0]);
  story.say("e");
  expect(layOut(story.prompt())).toContain("The beast lies dead here.");
  expect(story.say("score")).toContain("slain 1 beast");
});

test("the file sets the hits, the range, the arrows and the words", () => {
  const game = caveGame("monster: { name: grue, hits: 3 }, arrows: 3, range: 2, words: { kill: Gone. }");
  const story = drawn("S-M", { game });
  expect(story.say("shoot e 3")).toContain("from 1 to 2 caves");
  expect(["1", "g", "g", "g"].map(story.say)).toEqual([
    "Something howls. You have wounded a grue.",
    "Something howls. You have wounded a grue.",
    "Gone.",
    "You have no arrows left.",
  ]);
  expect(story.view()).toMatchObject({ arrows: 0, turn: 3 });
  expect(story.commands()).toEqual(["east"]);
});

test.each([
  ["one step away", "S-M", "strong"],
  ["two steps away", "S-o-M", "faint"],
  ["three steps away, tunnels included", "S-o-o-M", "none"],
  ["two at two steps", "M-o-S-o-M", "strong"],
  ["two beyond one cave", "S-o-M\n  |\n  M", "strong"],
  ["one at two steps and one at three", "M-o-S-o-o-M", "faint"],
  ["behind a wall", "S M\n| |\no-o", "none"],
  ["one, by two routes", "S-o\n| |\no-M-o", "faint"],
  ["across a border", "S o M-", "strong"],
])("the smell of monsters: %s", (_, picture, smell) => {
  expect(drawn(picture).view().smell).toBe(smell);
});

test("a wounded monster still smells, and a dead one does not", () => {
  const story = drawn("M-o-S-o-M");
  const smells = ["e", "e", "w", "w"].map((way) => story.say(`shoot ${way} 1`) && story.view().smell);
  expect(smells).toEqual(["strong", "faint", "faint", "none"]);
});

test("a healthy monster always kills, and the ending shows the whole map and the seed", () => {
  const game = caveGame("monster: { name: grue, escape: 100 }");
  const story = drawn("S-M-E\n  |\n  $", { game, seed: "abc" });
  expect(story.say("e")).toMatch(/You have lost.*\(S\)─\(@\)─\(E\).*\(\$\).*slain 0 grues.*seed abc/s);
  expect(story.say("w")).toContain("The game is over.");
  expect(story.say("undo")).toContain("does not allow it");
  expect(story.view().status).toBe("lost");
});

test("a wounded monster is escaped half of the time, rolled afresh on each entry", () => {
  const entries = Array.from({ length: 400 }, (_, seed) => {
    const story = drawn("S-M", { seed: `${seed}` });
    story.say("shoot e 1");
    const survives = (line) => story.enter(line) && story.state.status === "playing";
    if (!survives("e")) return 0;
    expect(["look", "n", "shoot w 1", "w"].every(survives)).toBe(true);
    return survives("e") ? 2 : 1;
  });
  const share = (least) => entries.filter((count) => count >= least).length / entries.length;
  expect(share(1)).toBeCloseTo(0.5, 1);
  expect(share(2)).toBeCloseTo(0.25, 1);
});

test.each([
  [50, "shoot e 1. shoot e 1. e", "won"],
  [100, "shoot e 1. e", "won"],
  [0, "shoot e 1. e", "lost"],
])("at the end, with an escape of %i, `%s` is %s", (chance, line, status) => {
  const story = drawn("S-E", { game: caveGame(`monster: { name: grue, escape: ${chance} }`) });
  expect(story.say(line)).toContain(`You have ${status}`);
});

test("`pick arrow` takes one and `pick treasure` all, and each says when there is none", () => {
  const story = drawn("S-2-$");
  expect(story.say("pick treasure")).toBe("There is no treasure here.");
  expect(story.say("e. pick arrow")).toBe("You pick up an arrow. That makes 10.");
  expect(story.view()).toMatchObject({ arrows: 10, cell: { arrows: 1 } });
  expect(story.say("take arrow. take arrow")).toContain("There is no arrow here.");
  expect(story.say("e. take treasure")).toBe("You pick up a ruby and an opal.");
  expect(story.say("pick treasure")).toBe("There is no treasure here.");
  expect(story.view()).toMatchObject({ arrows: 11, treasure: ["ruby", "opal"], turn: 5 });
});

test.each(["pick all", "pick arrows", "take all the arrows", "pick. both"])("`%s` takes a whole pile", (line) => {
  const story = drawn("S-3");
  for (const part of ["e", ...line.split(".")]) story.say(part);
  expect(story.view().arrows).toBe(12);
});

test("every third bump of the game brings the thief, who takes the oldest gem", () => {
  const story = drawn("S-%-$");
  expect(story.say("n")).toBe("You walk into solid rock.");
  expect(story.say("n. n")).toContain("finds nothing worth taking");
  expect(story.view().turn).toBe(3);
  story.say("e. pick treasure. n. e. pick treasure. n");
  expect(story.view().treasure).toEqual(["jet", "ruby", "opal"]);
  expect(story.say("s")).toContain("You lose a jet.");
  expect(story.say("n. n. n")).toContain("You lose a ruby.");
  expect(story.view()).toMatchObject({ treasure: ["opal"], arrows: 9 });
});

test.each([
  [0, ["ruby", "opal"]],
  [2, ["opal"]],
  [1, []],
])("with `thief: %i`, three bumps leave %j", (thief, left) => {
  const story = drawn("S-$", { game: caveGame(`thief: ${thief}`) });
  story.say("e. pick treasure. n. n. n");
  expect(story.view().treasure).toEqual(left);
});

test("each turn tells the exits, what lies here, the smell and the holdings", () => {
  const story = drawn("S-$-2-o\n  |   |\n  o   M");
  const after = (line) => layOut(story.prompt(story.enter(line).before));
  expect(after("e")).toBe(
    "You are in a cave with ways east, south and west. Untried: east and south.\nOn the floor: a ruby and an opal.\nThe air is clean.\nYou have 9 arrows.",
  );
  const tunnel =
    "You are in a tunnel that runs east and west. Untried: east.\nOn the floor: 2 arrows.\nThere is a faint, foul smell.\nYou have 9 arrows, a ruby and an opal.";
  expect([after("pick all. e"), after("n"), after("look")]).toEqual([tunnel, tunnel, tunnel]);
});

test("the map shows only where the player has been, even after a hit", () => {
  const story = drawn("S-$-o-o-M\n  |\n  E");
  story.say("e. shoot e 1. e");
  expect(story.say("map").split("\n\n")[0]).toBe("(S)─($)──@─?\n     ?");
});

test("hints win a drawn dungeon, and give their reasons", () => {
  const story = drawn("S-o-1-o-E");
  const reasons = [];
  while (story.state.status === "playing") {
    const { command, reason } = new Caver(PLAIN).advise(story.state.delve, story.state.turn);
    playMove(story, { commands: [command] }, "", { passages: [], events: [] });
    reasons.push(reason);
  }
  expect(story.state.status).toBe("won");
  expect(reasons).toEqual(
    ["the passage is", "both passages are safe", "arrow here", "faint", "strong", "only wounded", "No smell"].map(
      (words) => expect.stringContaining(words),
    ),
  );
});
