import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const scratch = mkdtempSync(join(tmpdir(), "questwright-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const CLI = [process.execPath, resolve("dist/cli.cjs")];
const env = { ...process.env, QUESTWRIGHT_HOME: scratch, PATH: `${process.env.PATH}:/usr/games` };

export function file(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

export const installed = (...programs) => programs.every((name) => spawnSync("which", [name], { env }).status === 0);

/** Runs a whole process in the scratch folder, and gives its wall time in seconds and its output. */
export function run([program, ...args], input = "/dev/null") {
  const stdin = openSync(input);
  const began = performance.now();
  const options = { cwd: scratch, env, stdio: [stdin, "pipe", "pipe"], maxBuffer: 1 << 30 };
  const { stdout, stderr, status } = spawnSync(program, args, options);
  const seconds = (performance.now() - began) / 1000;
  closeSync(stdin);
  return { seconds, status, output: `${stdout}`, errors: `${stderr}` };
}

/** Runs Questwright, and gives the most memory that it held too. */
export function runWeighed(args, input) {
  const peak = file("peak.cjs", 'process.on("exit", () => console.error(process.resourceUsage().maxRSS));');
  const result = run([CLI[0], "-r", peak, CLI[1], ...args], input);
  return { ...result, megabytes: Number(result.errors.trim().split("\n").at(-1)) / 1024 };
}

/** The median time of each job. They take turns, so that a busy moment slows them alike. */
export function medians(jobs, rounds) {
  const times = jobs.map(() => []);
  for (let round = 0; round < rounds; round++) for (const [i, job] of jobs.entries()) times[i].push(job().seconds);
  return times.map((each) => quantile(each, 0.5));
}

/** Stops the benchmark rather than let it time something that did not do the work. */
export function insist(condition, fault) {
  if (!condition) throw new Error(fault);
}

export const ms = (seconds) => `${(seconds * 1000).toFixed(seconds < 0.01 ? 2 : 0)} ms`;
export const rate = (count, seconds) => `${Math.round(count / seconds).toLocaleString("en")}/s`;
export const times = (ratio) => `${ratio.toFixed(1)}×`;
export const micros = (seconds) => `${(seconds * 1e6).toFixed(seconds < 1e-4 ? 1 : 0)} µs`;

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
