// Finds a browser for the tests and the benchmark. If there is none, it fetches Playwright's, into the user's own cache.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** The headless shell comes first, because it opens a page far sooner. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

function found() {
  const { CHROME_PATH, PATH = "", PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": programs32 } = process.env;
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const onMac = ["Google Chrome", "Chromium"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
  const onWindows = [PROGRAMFILES, programs32, LOCALAPPDATA]
    .filter(Boolean)
    .flatMap((folder) =>
      ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"].map((path) =>
        join(folder, path),
      ),
    );
  return CHROME_PATH || [...onPath, ...onMac, ...onWindows, chromium.executablePath()].find(existsSync);
}

/** Vitest calls this once, before any test. */
export function setup() {
  if (found()) return;
  console.log("There is no Chrome or Chromium here, so Playwright's is being fetched. CHROME_PATH can name another.");
  execFileSync(process.execPath, ["node_modules/playwright-core/cli.js", "install", "chromium"], { stdio: "inherit" });
}

export const launch = () =>
  chromium.launch({
    executablePath: found(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--disable-gpu",
    ],
  });
