import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { readTranscript } from "../../src/core/transcript-file.ts";
import { prose, toned } from "../../src/language/passage.ts";
import { load } from "../../src/loader/files.ts";
import { rehearse } from "../../src/story/rehearsal.ts";
import { paint } from "../../src/terminal/paint.ts";
import { CLI, jsonLines, questwright, scratch } from "../support/cli.ts";

const MANOR = resolve("test/fixtures/manor.yaml");

test("with no terminal, it lists the games", () => {
  expect(questwright([])).toMatchObject({ status: 0, stdout: expect.stringContaining("lighthouse") });
});

test.each([
  [["play", "lighthuose"], /Did you mean "lighthouse"/],
  [["play"], /missing required argument/],
  [["dance"], /no command "dance"/],
  [["play", "bad.yaml"], /^bad\.yaml:1:1: "format" is missing/],
])("%j exits 2 with a message", (args, message) => {
  const { status, stdout, stderr } = questwright(args, { cwd: scratch({ "bad.yaml": "title: T" }) });
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("--json gives one line at the start and one for each line of input", () => {
  const cwd = scratch();
  const lines = jsonLines(
    questwright(["play", MANOR, "--json"], { cwd, input: "\ufefftake key\r\n\r\nn. s. e" }).stdout,
  );
  expect(lines.map(({ room }) => room)).toEqual(["hall", "hall", "hall", "garden"]);
  expect(lines[1]).toMatchObject({ text: "You take the brass key.", status: "playing", inventory: ["brass_key"] });
  expect(lines[1].commands).toEqual(expect.arrayContaining(["north", "drop brass key"]));
  expect(lines[0].commands).not.toContain("north");
  expect(existsSync(join(cwd, "home"))).toBe(false);
});

test("a closed pipe is no error", () => {
  const { stderr, stdout } = spawnSync("sh", ["-c", `"${process.execPath}" "${CLI}" play "${MANOR}" | head -1`], {
    input: "look\n".repeat(20000),
    encoding: "utf8",
  });
  expect([stdout, stderr]).toEqual(["The Manor\n", ""]);
});

test("transcript writes the whole sitting, in a form that can be replayed", () => {
  const cwd = scratch();
  questwright(["play", "lighthouse", "--seed", "7"], { cwd, input: "w\ntranscript\nw\n" });
  const [game] = readdirSync(join(cwd, "home"));
  const text = readFileSync(join(cwd, "home", game, "transcripts/transcript.txt"), "utf8");
  expect(readTranscript(text)).toMatchObject({ seed: "7", commands: ["w", "w"] });
  expect(text).toContain("Garden");
});

test("a move on the same line as `transcript` is in the transcript", () => {
  const home = scratch();
  questwright(["play", "lighthouse"], { home, input: "w. transcript\n" });
  const text = readFileSync(join(home, "lighthouse/transcripts/transcript.txt"), "utf8");
  expect(readTranscript(text).commands).toEqual(["w. transcript"]);
});

test.each([
  ["lighthouse", "w", "look"],
  ["otyugh", "pick all\nn\ne", "shoot n 1"],
  ["dragon", "Ann\n1", "1"],
])("a transcript of %s replays from a save that was made in another sitting", (name, before, after) => {
  const home = scratch();
  const game = load(`games/${name}`);
  const sit = (input, ...args) => questwright(["play", name, ...args], { home, input: `${input}\n` });
  const recorded = (file) => readFileSync(join(home, name, "transcripts", `${file}.txt`), "utf8");
  sit(`${before}\nsave old`, "--seed", "7");
  const file = readdirSync(home, { recursive: true }).find((path) => path.endsWith("old.json"));

  sit(`transcript resumed\n${after}\nundo`, "--restore", join(home, file));
  const { stdout } = sit(`transcript typed\nrestore old\n${after}\nsave new\nrestore new\nrestore old`);
  for (const text of [recorded("resumed"), recorded("typed")]) {
    expect(rehearse(game, text).text).toBe(text);
    expect(readTranscript(text).saves).toHaveLength(1);
  }
  expect(stdout).not.toContain('"questwright"');
});

test("an empty command survives an editor that trims lines", () => {
  expect(readTranscript("> new\n\n>\nRows?\n >\n").commands).toEqual(["new", ""]);
});

test("text wraps to a narrow window, and art that does not fit gives way to words", () => {
  const art = { kind: "art", parts: ["#".repeat(50)], alternative: [prose("A wall.")] };
  const passages = [art, prose("灯台の光が海を照らす。".repeat(6), toned("thing", " lamp\x1b[2J"))];
  const narrow = paint(passages, { columns: 40, colour: false, plain: false });
  expect(Math.max(...narrow.split("\n").map((row) => stringWidth(row)))).toBeLessThan(40);
  expect([narrow.startsWith("A wall."), narrow.includes("\x1b")]).toEqual([true, false]);
  expect(paint(passages, { columns: 80, colour: true, plain: false })).toMatch(/^#{50}\n.*\[33m/s);
  expect(paint(passages, { columns: 80, colour: false, plain: true })).toMatch(/^A wall\./);
});
