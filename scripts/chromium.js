// Finds a browser for the tests and the benchmark, and installs one if there is none.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

function found() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return process.env.CHROME_PATH || [...onPath, chromium.executablePath()].find(existsSync);
}

/** Vitest calls this once, before any test. */
export function setup() {
  if (found()) return;
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    console.log("There is no Chrome or Chromium here, so Debian's is being installed.");
    spawnSync("sh", ["-c", "apt-get update -qq && apt-get install -y -qq chromium >/dev/null"], { stdio: "inherit" });
  }
  if (found()) return;
  console.log("There is no Chrome or Chromium here, so Playwright's is being installed.");
  execFileSync("npx", ["playwright-core", "install", "chromium"], { stdio: "inherit" });
}

export const launch = () =>
  chromium.launch({
    executablePath: found(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
  });
