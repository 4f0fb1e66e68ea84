import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { load } from "../../src/loader/files.ts";
import { BadGame } from "../../src/loader/problems.ts";
import { scratch } from "../support/cli.ts";
import { gameOf, play } from "../support/play.ts";

function problemsIn(attempt) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof BadGame)
      return error.problems.map(({ line, column, message }) => `${line}:${column} ${message}`);
    throw error;
  }
  return [];
}
const problems = (yaml, others) => problemsIn(() => gameOf(yaml, others));

test("every problem is reported at once, with its place and the nearest name", () => {
  expect(
    problems(`vars: {oiled: false, tugs: {start: 0, max: 3}}
rooms:
  hall:
    descripton: Bare.
    exits: {nroth: yard, east: yrad}
  yard:
things:
  lamp: {in: hal, traits: [lihgt]}
  box: {in: box}
rules:
  - on: tkae lamp
    if: oild and tugs
  - on: take lmap
    do: [{add: {oiled: 1}}, {score: 1}]`),
  ).toEqual([
    '7:5 Unknown key "descripton". Did you mean "description"?',
    '8:13 There is no direction "nroth". Did you mean "north"?',
    '8:32 There is no room "yrad". Did you mean "yard"?',
    '11:14 There is no room or thing "hal". Did you mean "hall"?',
    '11:28 "lihgt" is not allowed here. Did you mean "light"?',
    '12:13 "box" is inside itself.',
    '14:9 There is no verb "tkae". Did you mean "take"? New ones go under "verbs".',
    '15:9 There is no variable "oild". Did you mean "oiled"?',
    '15:18 "tugs" is a number, but true or false is needed here. Compare it, as in "tugs > 0".',
    '16:14 There is no thing "lmap". Did you mean "lamp"?',
    '17:17 "oiled" is not a counter, so use "set".',
    '17:30 A rule with "score" needs an "id", so that saves can remember it.',
  ]);
});

test("a problem shows its line", () => {
  expect(() => gameOf("rooms:\n  hal:")).toThrow(
    'game.yaml:3:8: There is no room "hall". Did you mean "hal"?\n    start: hall\n           ^',
  );
});

const HALL = "rooms: {hall: }\n";

test.each([
  ["a tag", `${HALL}vars: {lit: false}\nrules:\n  - on: wait\n    if: !lit`, /write "not"/],
  ["a hash", "rooms:\n  hall:\n    name: Room #3", /"#" starts a comment.*quotes/],
  ["a hash in scenery", "rooms:\n  hall:\n    scenery:\n      door: It is #3", /"#" starts a comment/],
  ["a hash in a cave's words", `${HALL}caves:\n  pit:\n    words:\n      won: You are #1`, /"#" starts a comment/],
  ["one of YAML's own tags", `${HALL}rules: !!omap [{on: wait}]`, /for a tag/],
  ["a second document", `${HALL}---\nvars: {}`, /one document/],
  ["a colon", "rooms:\n  hall:\n    description: It says: go", /colon.*quotes/],
  ["a comma", "rooms: {hall: {description: Wet, cold and dark}}", /comma.*quotes/],
  ["a brace", `${HALL}vars: {n: false}\nintro: {n}`, /quotes/],
  ["an alias inside itself", "rooms: &a {hall: *a}", /inside itself/],
  ["a repeated key", "rooms: {hall: , hall: }", /twice/],
  ["a repeated id", `${HALL}things: {hall: }`, /already the id of a room/],
  ["a reserved id", `${HALL}things: {here: }`, /reserved/],
  ["a tab", "rooms:\n\thall:", /tab/],
  ["a counter with no max", `${HALL}vars: {n: {start: 1}}`, /needs "max"/],
  ["a foreign operator", `${HALL}rules: [{on: wait, if: at(hall) && true}]`, /"and" in place of "&&"/],
  ["code", `${HALL}rules: [{on: wait, if: "process.exit(1)"}]`, /no question/],
  [
    "a bad choice",
    `${HALL}vars: {t: {one_of: [low, high]}}\nrules: [{on: wait, if: t == hihg}]`,
    /Did you mean "high"/,
  ],
  ["`it` with no star", `${HALL}rules: [{on: wait, if: has(it)}]`, /needs a "\*"/],
  ["a refusal with effects", `${HALL}rules: [{on: wait, refuse: No., do: [{win: Yes.}]}]`, /changes nothing/],
  ["a portable thing in two rooms", "rooms: {hall: , yard: }\nthings: {a: {in: [hall, yard]}}", /"fixed"/],
  ["an unknown variable in text", `${HALL}intro: "{tugs}"`, /no variable "tugs"/],
  ["deep brackets", `${HALL}rules: [{on: wait, if: "${"(".repeat(5000)}true${")".repeat(5000)}"}]`, /limit of 32/],
  ["many nots", `${HALL}rules: [{on: wait, if: "${"not ".repeat(5000)}true"}]`, /limit of 32/],
  [
    "deep effects",
    `${HALL}rules: [{on: wait, do: ${"[{if: true, then: ".repeat(34)}[]${"}]".repeat(34)}}]`,
    /limit of 32/,
  ],
  [
    "too many rooms",
    `rooms:\n  hall:\n${Array.from({ length: 5000 }, (_, i) => `  r${i}:\n`).join("")}`,
    /5,000 rooms/,
  ],
  ["a format from the future", "format: 2\ntitle: T\nstart: a\nrooms: {a: }", /"2" is not allowed/],
])("%s is one clear problem", (_, yaml, message) => {
  expect(problems(yaml)).toEqual([expect.stringMatching(message)]);
});

test("an alias bomb is refused, and hundreds of honest aliases are not", () => {
  const levels = Array.from({ length: 12 }, (_, i) => `  - &a${i + 1} [${Array(10).fill(`*a${i}`)}]`);
  expect(problems(`${HALL}rules:\n  - &a0 [x]\n${levels.join("\n")}`)).toEqual([expect.stringContaining("5 MB")]);
  const rooms = Array.from({ length: 300 }, (_, i) => `  r${i}: {<<: *bare, name: R${i}}`);
  expect(
    gameOf(`rooms:\n  hall: &bare {description: Bare.}\n${rooms.join("\n")}`).world.rooms[300].description,
  ).toEqual([{ parts: ["Bare."] }]);
});

test("a comment may follow what is not text, whatever its thing is called", () => {
  expect(problems(`${HALL}things:\n  label:\n    in: hall #for now`)).toEqual([]);
});

test("words stay words, and any id is safe", () => {
  const story = play(`format: 1
title: 1984
start: constructor
vars: {toString: false, dial: {start: 007, one_of: [007, yes]}}
rooms:
  constructor: {exits: {n: __proto__}}
  __proto__: {name: Null, description: "{dial}", exits: {s: 101}}
  101:
things: {no: {in: __proto__}, this: {in: no}, null: {in: 101}}
rules: [{on: take no, if: not toString and not has(this) and at(__proto__), say: Yes.}]`);
  expect(story.say("n. take no")).toMatch(/^Null\n007\n.*Yes\.$/s);
  expect(story.say("save. s. take null. restore")).toMatch(/You take the null.*Null/s);
});

test("a BOM, CRLF and blank lines change nothing", () => {
  const clean = readFileSync("test/fixtures/manor.yaml", "utf8");
  const windows = `\ufeff${clean.replaceAll("\n", "\r\n\r\n")}`.normalize("NFD");
  const compiled = (text) =>
    JSON.stringify(load(scratch({ "game.yaml": text })), (key, value) => (key === "origin" ? 0 : value));
  expect(compiled(windows)).toBe(compiled(clean));
});

test("text that is not UTF-8 is refused", () => {
  const folder = scratch({ "game.yaml": Buffer.from("\ufeffformat: 1", "utf16le") });
  expect(problemsIn(() => load(folder))).toEqual([expect.stringContaining("UTF-8")]);
});

test("escape sequences in a game do not reach the player", () => {
  expect(play('rooms: {hall: {name: "a\\e[2Jb\\a"}}').say("look")).toMatch(/^a\[2Jb\n/);
});

describe("includes", () => {
  test("their rules follow the including file's, in order", () => {
    const rule = (word) => `rules: [{after: wait, say: ${word}}]`;
    const game = gameOf(`${HALL}include: [a.yaml, sub/c.yaml]\n${rule("main")}`, {
      "a.yaml": `include: sub/b.yaml\n${rule("a")}`,
      "sub/b.yaml": rule("b"),
      "sub/c.yaml": rule("c"),
    });
    expect(play(game).say("z").split("\n\n").slice(1)).toEqual(["main", "a", "b", "c"]);
  });

  test.each(["../secret.yaml", "link.yaml", "/secret.yaml", "sub/../../secret.yaml"])(
    "%s is outside the folder",
    (path) => {
      const folder = scratch({
        "game/game.yaml": `format: 1\ntitle: T\nstart: hall\n${HALL}include: [${path}]`,
        "secret.yaml": "vars: {}",
      });
      symlinkSync(join(folder, "secret.yaml"), join(folder, "game/link.yaml"));
      expect(problemsIn(() => load(join(folder, "game")))).toEqual([
        expect.stringMatching(/^5:11 .*outside the game's folder/),
      ]);
    },
  );

  test("a loop is refused", () => {
    expect(problems(`${HALL}include: a.yaml`, { "a.yaml": "include: game.yaml" })).toEqual([
      expect.stringContaining("already part"),
    ]);
  });
});

test("the example in the format's reference can be won", () => {
  const [, yaml] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/format.md", "utf8"));
  expect(play(yaml).say("take key. n. stoke oven. use matches")).toContain("There will be bread.");
});

test("a hero with no battle section is a problem with a line, and no crash", () => {
  expect(() => gameOf("rooms: {hall: {}}\nhero: {stats: {vigour: {}}, max_hp: 5}")).toThrow(
    /game.yaml:5.*needs a "battle"/,
  );
});

test("bare carriage returns, and no-break spaces in the layout, change nothing", () => {
  const yaml = "format: 1\ntitle: Test\nstart: hall\nrooms:\n  hall:\n    description: Bare.\n";
  for (const saved of [yaml.replaceAll("\n", "\r"), yaml.replaceAll(" ", "\u00a0")])
    expect(gameOf(saved)).toEqual(gameOf(yaml));
});

test.each(["not“x”", "not$x", "hall is not🐉open"])("the condition %s is refused", (dark) => {
  expect(() => gameOf(`rooms: {hall: {dark: '${dark}'}}`)).toThrow(/put a space after "not"/);
});

test("a file that the system will not read is explained in plain words", () => {
  const folder = scratch({ "game.yaml": "format: 1\ntitle: T\nstart: hall\nrooms: {hall: }\ninclude: loop.yaml\n" });
  symlinkSync("loop.yaml", join(folder, "loop.yaml"));
  const reason = 'loop.yaml". Its links go round in a circle.';
  expect(problemsIn(() => load(folder))).toEqual([expect.stringContaining(reason)]);
  expect(() => load(join(folder, "loop.yaml"))).toThrow(reason);
});
