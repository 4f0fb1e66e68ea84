import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { CLI, questwright, scratch } from "../support/cli.ts";

test("compiled code is used only if it is whole, and this very Node made it", () => {
  const dist = join(scratch(), "dist");
  mkdirSync(dist);
  for (const name of ["cli.cjs", "program.js", "games"])
    cpSync(join("dist", name), join(dist, name), { recursive: true });
  const caches = () => readdirSync(dist).filter((file) => file.endsWith(".cache"));
  const played = (node) => spawnSync(node, [join(dist, "cli.cjs"), "play", "lighthouse"], { input: "w\n" }).status;
  expect([played(process.execPath), caches().length]).toEqual([0, 1]);

  const path = join(dist, caches()[0]);
  const damaged = readFileSync(path).fill(0x5a, 2000, 60_000);
  writeFileSync(path, damaged);
  expect([played(process.execPath), readFileSync(path).equals(damaged)]).toEqual([0, false]);

  const other = join(dist, "node");
  cpSync(process.execPath, other);
  expect([played(other), caches().length]).toEqual([0, 2]);
});

test("Ctrl-C stops `test --update` before it overwrites anything", async () => {
  const old = "> hint\n> look\n> take all\n> drop all\n".repeat(40_000);
  const cwd = scratch({
    "game.yaml": readFileSync("test/fixtures/manor.yaml"),
    "transcripts/a.txt": "> look\n",
    "transcripts/b.txt": old,
  });
  const child = spawn(process.execPath, [CLI, "test", ".", "--update"], { cwd });
  await once(child.stderr, "data");
  await sleep(20);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(readFileSync(join(cwd, "transcripts/b.txt"), "utf8")).toBe(old);
});

test("a transcript is never given a name that Windows reserves", () => {
  const home = scratch();
  questwright(["play", "lighthouse"], { home, input: "transcript con\n" });
  expect(existsSync(join(home, "lighthouse/transcripts/transcript-con.txt"))).toBe(true);
});

test("a drawn map is well-formed, whatever a room is called", () => {
  const cwd = scratch({ "game.yaml": 'format: 1\ntitle: T\nstart: a\nrooms: { a: { name: "A\\uffff\\ud800 🐉" } }' });
  questwright(["map", ".", "--svg", "a.svg"], { cwd });
  expect(readFileSync(join(cwd, "a.svg"), "utf8")).toContain("A\ufffd\ufffd 🐉");
});
