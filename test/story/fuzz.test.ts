// FUZZ=250 multiplies the number of inputs, and SEED picks others.
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Complaint } from "../../src/core/complaint.ts";
import { Dice, streamOf } from "../../src/core/random.ts";
import { load } from "../../src/loader/files.ts";
import { readSave, writeSave } from "../../src/story/saves/format.ts";
import { unzipped, zipped } from "../../src/studio/files/zip.ts";
import { scratch } from "../support/cli.ts";
import { gameOf, play } from "../support/play.ts";

const SCALE = Number(process.env.FUZZ ?? 1);
const options = { timeout: SCALE * 60_000 };
const GAMES = JSON.parse(readFileSync("games/index.json", "utf8"));
const ODDITIES = [
  ..."()[]{}:,.-\"'*&!#|>\n\t\0é🐉",
  "",
  "-1",
  "0",
  "1.5",
  "1e99",
  "null",
  "true",
  "[]",
  "{}",
  "__proto__",
  "constructor",
];
const diceFor = (name) => new Dice(streamOf(process.env.SEED ?? "1", name));
const fixture = (name) => readFileSync(`test/fixtures/format-1/${name}`, "utf8");

/** Swaps a word or two for another from the same text, or for something odd. */
function mangled(dice, pieces) {
  const copy = [...pieces];
  for (let count = dice.between(1, 2); count > 0; count--)
    copy[dice.between(0, copy.length - 1)] = dice.pick(dice.chance(60) ? pieces : ODDITIES);
  return copy.join("");
}
const piecesOf = (text) => text.match(/\w+|\s+|./gu);

/** Gives how many inputs were accepted. Any other must be refused with a complaint. */
function accepted(count, inputOf, use) {
  let total = 0;
  for (let i = 0; i < count * SCALE; i++) {
    const input = inputOf();
    try {
      use(input);
      total++;
    } catch (error) {
      if (!(error instanceof Complaint)) throw new Error(`${error.stack}\nfrom:\n${input.slice(0, 4000)}`);
    }
  }
  return total;
}

function wander(story, dice, turns) {
  for (let turn = 0; turn < turns && story.state.status === "playing"; turn++) {
    story.say(dice.pick([...story.commands(), "look"]));
    story.prompt();
  }
}

const SOURCES = ["format-1/adventure", "format-1/caves", "format-1/rpg", "shore"];

test.each(SOURCES)("a mangled %s game is refused, or else plays", options, (kind) => {
  const dice = diceFor(kind);
  const pieces = piecesOf(readFileSync(`test/fixtures/${kind}.yaml`, "utf8").replace(/^ *#.*\n/gm, ""));
  expect(
    accepted(
      100,
      () => mangled(dice, pieces),
      (yaml) => wander(play(gameOf(yaml)), dice, 12),
    ),
  ).toBeGreaterThan(0);
});

test("a mangled condition is refused, or else has a value", options, () => {
  const dice = diceFor("conditions");
  const pieces = piecesOf("not (n + 2 * 3 >= 7 or has(box)) and box in here and box is not open or at(hall)");
  const gameWith = (condition) =>
    JSON.stringify({
      format: 1,
      title: "T",
      start: "hall",
      vars: { n: { start: 0, max: 9 } },
      things: { box: { in: "hall" } },
      rooms: { hall: { dark: condition } },
    });
  expect(
    accepted(
      300,
      () => gameWith(mangled(dice, pieces)),
      (json) => play(json).view(),
    ),
  ).toBeGreaterThan(0);
});

test("a mangled text is refused, or else is shown", options, () => {
  const dice = diceFor("texts");
  const pieces = piecesOf(
    "{if n > 1}*a* {first}b{or}**c**{end}{else if not true}{{ {n}{else}{random}d{or}{cycle}e{or}f{end}{end}{end}",
  );
  const gameWith = (description) =>
    JSON.stringify({ format: 1, title: "T", start: "hall", vars: { n: { max: 9 } }, rooms: { hall: { description } } });
  expect(
    accepted(
      200,
      () => gameWith(mangled(dice, pieces)),
      (json) => play(json).say("l. l. l"),
    ),
  ).toBeGreaterThan(0);
});

test("a mangled zip is refused, or else gives back only what was put in", options, async () => {
  const dice = diceFor("zips");
  const text = fixture("adventure.yaml");
  const bytes = new Uint8Array(await (await zipped([["game.yaml", text]])).arrayBuffer());
  const outcomes = new Set();
  for (let left = 40 * SCALE; left > 0; left--) {
    const damaged = bytes.with(
      dice.chance(50) ? dice.between(-110, 50) : dice.between(0, bytes.length - 1),
      dice.between(0, 255),
    );
    const files = await unzipped(new Blob([damaged])).catch(
      (error) => expect(error).toBeInstanceOf(Complaint) && undefined,
    );
    for (const content of files?.values() ?? []) expect(content).toBe(text);
    outcomes.add(files === undefined);
  }
  expect(outcomes.size).toBe(2);
});

test("a mangled picture is refused, or else is only ever data", options, () => {
  const dice = diceFor("pictures");
  const folder = scratch();
  const heads = ["\x89PNG\r\n\x1a\n", "\xff\xd8\xff\xe0", "GIF89a", "RIFF0000WEBP", '<svg onload="x">'];
  writeFileSync(`${folder}/game.yaml`, "{format: 1, title: T, start: a, rooms: {a: {picture: {file: p.png, alt: P}}}}");
  const open = (content) => {
    writeFileSync(`${folder}/p.png`, content, "latin1");
    expect(JSON.stringify(load(folder))).toMatch(/"data:image\/(?:png|jpeg|gif|webp);base64,[\w+/=]+"/);
  };
  expect(accepted(40, () => mangled(dice, [...`${dice.pick(heads)}"></script>`]), open)).toBeGreaterThan(0);
});

test.each(GAMES)("a mangled save of %s is refused, or else plays", options, (name) => {
  const dice = diceFor(name);
  const story = play(load(`games/${name}`));
  const save = JSON.parse(fixture(`${name}.save`));
  const pieces = piecesOf(JSON.stringify({ ...save, past: "@", moves: save.moves.slice(0, 2) }));
  const resume = (text) => {
    story.resume(readSave(story.game, text));
    wander(story, dice, 2);
  };
  const inputOf = () => mangled(dice, pieces).replace('"@"', () => JSON.stringify(save.past));
  expect(accepted(200, inputOf, resume)).toBeGreaterThan(0);
});

test.each([...GAMES.map((name) => `games/${name}`), "examples/ferry", "examples/heist"])(
  "in %s, any line gets an answer, there is always a move, and a twin keeps step",
  options,
  (name) => {
    const dice = diceFor(name);
    const game = load(name);
    let [story, twin] = [];
    for (let turn = 0; turn < 400 * SCALE; turn++) {
      if (turn % 400 === 0 || story.state.status !== "playing")
        [story, twin] = [0, 0].map(() => play(game, { seed: `${turn}` }));
      if (turn % 50 === 49) twin.resume(readSave(game, writeSave(game, story)));
      const commands = story.commands();
      expect(commands).not.toEqual([]);
      const line = dice.chance(50)
        ? dice.pick(commands)
        : mangled(dice, piecesOf(`${dice.pick(commands)} ${dice.pick(commands)}`));
      expect(twin.say(line), line).toBe(story.say(line));
    }
  },
);
