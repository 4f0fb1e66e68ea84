import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const CLI = resolve("dist/cli.cjs");

/** A scratch folder that holds these files, and goes when the test ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "quest wrïght "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs the built program, with its saves in `home`. */
export function questwright(args, { input = "", cwd = scratch(), home = join(cwd, "home") } = {}) {
  const env = { ...process.env, QUESTWRIGHT_HOME: home };
  return spawnSync(process.execPath, [CLI, ...args], { input, cwd, env, encoding: "utf8", maxBuffer: 1 << 28 });
}

export const jsonLines = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
