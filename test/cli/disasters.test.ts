// KILLS=200 runs the first test at length.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, existsSync, openSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { load } from "../../src/loader/files.ts";
import { readSave } from "../../src/story/saves/format.ts";
import { CLI, questwright, scratch } from "../support/cli.ts";

const game = load("games/lighthouse");
const envFor = (home) => ({ ...process.env, QUESTWRIGHT_HOME: home });

/** The turn of each save on disk. It throws if any is damaged. */
function turnsSaved(home) {
  const folder = join(home, readdirSync(home)[0]);
  const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
  return files.map((file) => readSave(game, readFileSync(join(folder, file), "utf8")).state.turn);
}

test("two copies that are killed while they save lose no earlier save", { timeout: 600_000 }, async () => {
  for (let kill = 0; kill < Number(process.env.KILLS ?? 6); kill += 2) {
    const home = scratch();
    questwright(["play", "lighthouse"], { home, input: "wait\nsave tea\n" });
    const killed = async (delay) => {
      const child = spawn(process.execPath, [CLI, "play", "lighthouse"], { env: envFor(home) });
      child.stdin.end(`wait\nwait\n${"wait\nsave tea\n".repeat(3000)}`);
      await once(child.stdout, "data");
      await sleep(delay);
      child.kill("SIGKILL");
      return (await once(child, "exit"))[1];
    };
    expect(await Promise.all([killed(20 + ((kill * 7) % 60)), killed(20 + ((kill * 13) % 60))])).toEqual([
      "SIGKILL",
      "SIGKILL",
    ]);
    expect(turnsSaved(home)).toContain(1);
  }
});

/** Runs the program where no file can pass this many blocks, which fails a write as a full disk does. */
function cramped(blocks, args, { cwd, home = join(cwd, "home"), input = "", redirect = "" }) {
  const script = `trap "" XFSZ; ulimit -f ${blocks}; exec "$@" ${redirect}`;
  const options = { cwd, env: envFor(home), input, encoding: "utf8" };
  return spawnSync("sh", ["-c", script, "sh", process.execPath, CLI, ...args], options);
}

test.each([
  ["none", 0],
  ["half", 1],
])("a save of which the disk takes %s is explained, and the one before it is kept", (_, blocks) => {
  const home = scratch();
  questwright(["play", "lighthouse"], { home, input: "wait\nsave tea\n" });
  const input = `restore tea\n${"wait\n".repeat(50)}save tea\n`;
  const { stdout } = cramped(blocks, ["play", "lighthouse"], { cwd: home, home, input });
  expect(stdout).toMatch(/I can't save “tea”, because the file would be too large/);
  expect(turnsSaved(home)).toEqual([1]);
});

test.each([
  "export lighthouse -o old.txt",
  "map lighthouse --svg old.txt",
  "simulate otyugh --runs 1 --html old.txt",
  "test game.yaml --update",
])("`%s` leaves a file whole when the disk takes half of the new one", (command) => {
  const old = "> look\n".repeat(300);
  const cwd = scratch({ "game.yaml": readFileSync("test/fixtures/manor.yaml"), "transcripts/old.txt": old });
  const { stderr } = cramped(1, command.replace("old", "transcripts/old").split(" "), { cwd });
  expect(stderr).toMatch(/^Cannot write "transcripts.old.txt": the file would be too large.\n$/m);
  expect(readFileSync(join(cwd, "transcripts/old.txt"), "utf8")).toBe(old);
});

test("a new game that the disk will not take leaves nothing in the way of a second try", () => {
  const cwd = scratch();
  expect(cramped(16, ["new", "mine"], { cwd }).stderr).toMatch(/^Cannot start a game in "mine": the file would be/);
  expect(questwright(["new", "mine"], { cwd }).status).toBe(0);
});

test("a report that cannot be written is not passed over in silence", () => {
  const { stderr, status } = cramped(0, ["map", "lighthouse"], { cwd: scratch(), redirect: "> map.txt" });
  expect([stderr, status]).toEqual(["Cannot write the output: the file would be too large.\n", 2]);
});

test("a pipe that is named as the output is written to, and not replaced", () => {
  const pipe = join(scratch(), "pipe");
  spawnSync("mkfifo", [pipe]);
  const reader = openSync(pipe, constants.O_RDONLY | constants.O_NONBLOCK);
  questwright(["map", "lighthouse", "--svg", pipe]);
  expect([statSync(pipe).isFIFO(), readFileSync(reader, "utf8")]).toEqual([true, expect.stringMatching(/^<svg/)]);
  closeSync(reader);
});

test.each([
  ["", 0],
  ["play lighthouse", 0],
  ["check pit.yaml", 1],
  ["simulate otyugh --runs 1 --html made", 0],
  ["map lighthouse --json --svg made", 0],
  ["export lighthouse -o made", 0],
  ["new made", 0],
  ["test lighthouse", 0],
  ["play nothing", 2],
])("`questwright %s` does its work, and exits with %i, when nobody reads it", async (command, status) => {
  const cwd = scratch({ "pit.yaml": "{ format: 1, title: Pit, start: pit, rooms: { pit: {} } }" });
  const options = { cwd, env: envFor(cwd), stdio: ["ignore", "pipe", "pipe"] };
  const child = spawn(process.execPath, [CLI, ...(command.match(/\S+/g) ?? [])], options);
  child.stdout.destroy();
  child.stderr.destroy();
  expect(await once(child, "exit")).toEqual([status, null]);
  expect(existsSync(join(cwd, "made"))).toBe(command.endsWith("made"));
});
