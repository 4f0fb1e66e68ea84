// The main paths in other browsers than Chromium. It needs Debian's firefox-esr, webkit2gtk-driver and xvfb.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { check, load } from "../../dist/index.js";
import { DRIVERS } from "./drivers.js";

const folder = mkdtempSync(join(tmpdir(), "questwright-"));
execFileSync(process.execPath, ["dist/cli.cjs", "site", join(folder, "site")], { stdio: "pipe" });
after(() => rmSync(folder, { recursive: true }));

/** Runs in the page. A step waits for some text, presses a button, or types a line. */
async function perform(steps) {
  // biome-ignore lint/performance/useDomNodeTextContent: the scripts hold every text of the game.
  const shown = () => document.body.innerText;
  const until = async (what, find) => {
    for (let left = 1500; !find(); left--) {
      if (left === 0) throw new Error(`No ${what} in: ${shown().slice(-400)}`);
      await new Promise((done) => setTimeout(done, 20));
    }
    return find();
  };
  for (const { see, press, type } of steps) {
    if (see) await until(see, () => shown().toLowerCase().includes(see.toLowerCase()));
    const buttons = () => [...document.querySelectorAll("button")];
    if (press) (await until(press, () => buttons().find(({ textContent }) => textContent.includes(press)))).click();
    if (type === undefined) continue;
    const input = await until("command box", () => document.querySelector("input[name=command]"));
    input.value = type;
    input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    await new Promise((done) => setTimeout(done));
  }
}

const typed = (lines) => lines.map((type) => ({ type }));
const commandsIn = (path) => typed([...readFileSync(path, "utf8").matchAll(/^> (.*)/gm)].map(([, line]) => line));
const seedIn = (path) => /^seed: (.*)/m.exec(readFileSync(path, "utf8"))[1];
const DRAGON = "games/dragon/transcripts/win.txt";
const cave = check(load("otyugh"));
const WON = { see: "You have won" };

/** Each path is one or more visits to a page. */
const PATHS = {
  "an adventure gives a hint, outlasts a reload, and is won": [
    ["lighthouse.html", [{ type: "hint" }, { see: "Ask again" }, { press: "West" }, { see: "Miss Rendall" }]],
    ["lighthouse.html", [{ see: "Kitchen" }, { type: "undo" }, ...commandsIn("games/lighthouse/readme.txt"), WON]],
  ],
  "a dungeon is won": [[`otyugh.html?seed=${cave.seed}`, [...typed(cave.walkthrough), WON]]],
  "an RPG is won": [[`dragon.html?seed=${seedIn(DRAGON)}`, [...commandsIn(DRAGON), WON]]],
  "the studio proves a new game, and has it after a reload": [
    ["studio.html", [{ press: "New adventure" }, { see: "proved" }, { press: "Play a win" }, WON, { see: "Saved" }]],
    ["studio.html?again", [{ press: "My Adventure" }, { see: "proved" }]],
  ],
};

for (const [name, launch] of Object.entries(DRIVERS))
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await launch();
    });
    after(() => browser?.close());
    for (const [title, visits] of Object.entries(PATHS))
      test(title, async () => {
        for (const [page, steps] of visits) {
          await browser.open(`${pathToFileURL(join(folder, "site"))}/${page}`);
          await browser.run(`(${perform})(${JSON.stringify(steps)})`);
        }
      });
  });
