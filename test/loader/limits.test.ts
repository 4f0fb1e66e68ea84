import { truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { jsonLines, questwright, scratch } from "../support/cli.ts";
import { gameOf, play } from "../support/play.ts";

const MB = 2 ** 20;
const HALL = "rooms: {hall: }\n";
const GAME = `format: 1\ntitle: Test\nstart: hall\n${HALL}`;
const RPG = `${HALL}hero: {max_hp: 9}\nbattle: {attack: hit}\nspells: {hit: {do: {damage: 1}}}\nenemies: {rat: }\n`;

const many = (count, each) => Array.from({ length: count }, (_, i) => each(i));
const lines = (count, each) => `${many(count, each).join("\n")}\n`;
const padded = (yaml, bytes) => `${yaml}#`.padEnd(bytes, "x");
const playIn = (cwd, input = "") => questwright(["play", "."], { cwd, input });

function expectRefusal({ status, stderr }, limit) {
  expect(stderr).toContain(limit);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(status).toBe(2);
}

describe("5 MB of source", () => {
  test("in one file", () => {
    expect(playIn(scratch({ "game.yaml": padded(GAME, 5 * MB) })).status).toBe(0);
    const folder = scratch({ "game.yaml": padded(GAME, 5 * MB + 1) });
    expectRefusal(playIn(folder), "limit of 5 MB");
    truncateSync(join(folder, "game.yaml"), 500 * MB);
    expectRefusal(playIn(folder), "limit of 5 MB");
  });

  test("over several", () => {
    const load = (extra) =>
      gameOf(padded(`${GAME}include: a.yaml\n`, 2 * MB), { "a.yaml": padded("vars: {}\n", 3 * MB + extra) });
    expect(load(0).title).toBe("Test");
    expect(() => load(1)).toThrow("limit of 5 MB");
  });

  test.each([
    ["opening brackets", "[".repeat(4 * MB), "limit of 32"],
    ["lists in lists", `\n${"- ".repeat(2 * MB)}`, "limit of 32"],
    ["closing brackets", `x\n${"]".repeat(4 * MB)}`, "Unexpected"],
    ["commas", `[${",".repeat(MB / 4)}]`, "Unexpected"],
    ["one unknown name", `"{${"x".repeat(MB)}}"`, "There is no variable"],
  ])("that is all %s is refused", (_, intro, message) => {
    expect(() => gameOf(`${HALL}intro: ${intro}`)).toThrow(message);
  });
});

test("a save of 10 MB", () => {
  const story = play(HALL);
  story.say("save big");
  const [[name, text]] = [...story.storage.files].filter(([file]) => file.includes("big"));
  const restored = (length) => {
    story.storage.files.set(name, text.padEnd(length));
    return story.say("restore big");
  };
  expect(restored(10 * MB)).toContain("hall");
  expect(restored(10 * MB + 1)).toContain("limit of 10 MB");
});

test("5,000 rooms", () => {
  const yaml = (count) => `rooms:\n  hall: {exits: {n: r4998}}\n${lines(count - 1, (i) => `  r${i}:`)}`;
  expect(play(yaml(5000)).say("n")).toContain("r4998");
  expect(() => gameOf(yaml(5001))).toThrow("at most 5,000 rooms");
});

test("5,000 things, each inside the last", () => {
  const yaml = (count) =>
    `${HALL}things:\n${lines(count, (i) => `  t${i}: {in: ${i ? `t${i - 1}` : "hall"}, traits: container}`)}`;
  const story = play(yaml(5000));
  story.say("take t4999");
  expect(story.held()).toEqual(["t4999"]);
  expect(() => gameOf(yaml(5001))).toThrow("at most 5,000 things");
});

test("20,000 rules", () => {
  const yaml = (count) => `${HALL}rules:\n${"- after: any\n".repeat(count - 1)}- {after: any, say: Last.}`;
  expect(play(yaml(20000)).say("wait")).toContain("Last.");
  expect(() => gameOf(yaml(20001))).toThrow("at most 20,000 rules");
});

describe("nesting of 32", () => {
  const dark = (condition) => `vars: {n: {max: 9}}\nrooms: {hall: {description: Lit., dark: "${condition}"}}`;

  test.each([
    ["(", "n > 0", ")", ""],
    ["not ", "n > 0", "", ""],
    ["n > 0 or true and not (", "n > 0", ")", ""],
    ["-", "n", "", " > 0"],
    ["0 + 1 * -min(9, ", "n", ")", " > 0"],
  ])("in an expression: %s…", (opening, inside, closing, rest) => {
    const yaml = (depth) => dark(opening.repeat(depth) + inside + closing.repeat(depth) + rest);
    expect(play(yaml(32)).say("look")).toContain("Lit.");
    expect(() => gameOf(yaml(33))).toThrow("limit of 32");
  });

  test("does not count the terms of a sum, which have a limit of their own", () => {
    const yaml = (count, operator) => dark(`${many(count, () => "n").join(operator)} > 0`);
    expect(play(yaml(500, " + ")).say("look")).toContain("Lit.");
    expect(play(yaml(5000, " > 0 or ")).say("look")).toContain("Lit.");
    expect(() => gameOf(yaml(501, " + "))).toThrow("limit of 500");
    expect(() => gameOf(yaml(100000, "-"))).toThrow("limit of 500");
  });

  test.each([
    ["[{if: true, then: ", "}]"],
    ["[{one_of: [{do: ", "}]}]"],
  ])("in effects: %s…", (opening, closing) => {
    const yaml = (depth) =>
      `${RPG}rules: [{on: jump, do: ${opening.repeat(depth)}[{say: Deep.}]${closing.repeat(depth)}}]`;
    const story = play(yaml(32));
    story.say("Ada");
    expect(story.say("jump")).toContain("Deep.");
    expect(() => gameOf(yaml(33))).toThrow("limit of 32");
  });

  test("in includes", () => {
    const load = (depth) =>
      gameOf(
        `${HALL}include: 0.yaml`,
        Object.fromEntries(
          many(depth, (i) => [`${i}.yaml`, i + 1 < depth ? `include: ${i + 1}.yaml` : "things: {pin: }"]),
        ),
      );
    expect(load(32).world.things).toHaveLength(1);
    expect(() => load(33)).toThrow("limit of 32");
  });
});

test("the fights in one rule", () => {
  const load = (count, effect) => gameOf(`${RPG}rules: [{id: a, on: jump, do: [${many(count, () => effect)}]}]`);
  const optional = "{if: gold > 0, then: {fight: rat}}";
  expect(() => load(24, "{fight: rat}")).not.toThrow();
  expect(() => load(25, "{fight: rat}")).toThrow("at most 24");
  expect(() => load(12, optional)).not.toThrow();
  expect(() => load(24, optional)).toThrow("limit of 5,000");
});

test("a typed line of 1,000 characters", () => {
  const input = lines(4, (i) => "wait".padStart([1000, 1001, 20 * MB, 0][i]));
  const { stdout, status } = questwright(["play", ".", "--json"], { cwd: scratch({ "game.yaml": GAME }), input });
  const refused = jsonLines(stdout).map(({ text }) => text.includes("limit of 1,000 characters"));
  expect(refused).toEqual([false, false, true, true, false]);
  expect(status).toBe(0);
});

test("a dungeon of 100 × 100", () => {
  const map = (...size) => questwright(["map", "otyugh", ...size, "--seed", "1", "--json"]);
  expect(Object.keys(JSON.parse(map("100", "100").stdout).rooms)).toHaveLength(10000);
  expectRefusal(map("100", "101"), "from 7 to 100");
});
