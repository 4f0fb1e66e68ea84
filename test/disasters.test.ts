// KILLS=200 runs the first test at length.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { load } from "../src/loader/load.ts";
import { readSave } from "../src/story/save.ts";
import { CLI, questwright, scratch } from "./support/cli.ts";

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

test("a save that the disk will not take is explained, and the one before it is kept", () => {
  const home = scratch();
  questwright(["play", "lighthouse"], { home, input: "wait\nsave tea\n" });
  const command = ["-c", 'trap "" XFSZ; ulimit -f 0; exec "$0" "$1" play lighthouse', process.execPath, CLI];
  const { stdout } = spawnSync("sh", command, {
    env: envFor(home),
    input: "restore tea\nwait\nsave tea\n",
    encoding: "utf8",
  });
  expect(stdout).toMatch(/I can't save “tea”, because the file would be too large/);
  expect(turnsSaved(home)).toEqual([1]);
});
