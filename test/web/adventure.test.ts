import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readTranscript } from "../../src/core/transcript-file.ts";
import { grammarFor } from "../../src/language/grammars.ts";
import { layOut } from "../../src/language/passage.ts";
import { moves, Story, step } from "../../src/library/play.ts";
import { load } from "../../src/loader/files.ts";
import { VERBS } from "../../src/rules/world/verbs/verbs.ts";
import { rehearse } from "../../src/story/rehearsal.ts";
import {
  button,
  click,
  exported,
  lastReply,
  loadSave,
  PHONE,
  seen,
  served,
  type,
  useBrowser,
  violations,
} from "../support/browser.ts";
import { check } from "../support/built.ts";
import { jsonLines, questwright, scratch } from "../support/cli.ts";

const open = useBrowser();
const heading = (page) => page.locator(".here h2").textContent();

test("the lighthouse is small, and is won from a file by typing", async () => {
  const address = exported("lighthouse");
  expect(gzipSync(readFileSync(new URL(address))).length).toBeLessThanOrEqual(100_000);
  const page = await open(address);
  for (const line of readTranscript(readFileSync("games/lighthouse/readme.txt", "utf8")).commands)
    await page.keyboard.insertText(line).then(() => page.keyboard.press("Enter"));
  expect(await page.locator(".score").innerText()).toContain("100/100");
  expect(await lastReply(page)).toMatch(/you have won/i);
});

test("the lighthouse is won on a phone by tapping alone", async () => {
  const game = load("games/lighthouse");
  const twin = new Story(game);
  const page = await open(exported("lighthouse"), PHONE);
  const panels = page.getByLabel("Panels");
  for (const line of check(game).walkthrough) {
    const [before, offered] = [twin.state, moves(game, twin.state)];
    twin.enter(line);
    const command = offered.find((move) => isDeepStrictEqual(step(game, before, move).state, twin.state));
    expect(command, line).toBeDefined();
    const phrase = grammarFor(game, before).phrase(command);
    const exit = panels.locator(".exit", { hasText: new RegExp(`^.?${command.direction}( |$)`, "i") });
    const action = panels.getByText(phrase, { exact: true }).first();
    if (await exit.count()) await exit.tap();
    else {
      if (!(await action.count())) await panels.locator(`[data-thing="${command.things[0]}"]`).first().tap();
      await action.tap();
    }
  }
  expect(await lastReply(page)).toMatch(/you have won/i);
});

test("history, completion, the map, hints and undo", async () => {
  const page = await open(exported("lighthouse"));
  const input = page.getByLabel("Command");
  await type(page, "west");
  await page.keyboard.press("ArrowUp");
  expect(await input.inputValue()).toBe("west");
  await input.fill("examine dres");
  await page.keyboard.press("Tab");
  expect(await input.inputValue()).toBe("examine dresser ");
  await type(page, "west");
  await type(page, "map");
  await seen(page, "(you are here)");
  await click(page, "Go to Station Yard");
  expect(await heading(page)).toBe("Station Yard");
  await click(page, "Undo");
  expect(await heading(page)).toContain("Garden");
  await click(page, "Hint");
  await seen(page, "Ask again for more.");
  expect(await violations(page)).toEqual([]);
  await page.setViewportSize(PHONE.viewport);
  await click(page, "Menu", "Saves");
  expect(await violations(page)).toEqual([]);
});

test("the page's transcript is the terminal's, hints and all", async () => {
  const page = await open(exported("lighthouse", "?seed=7"));
  await type(page, "west", "transcript", "hint");
  await seen(page, "Ask again for more.");
  const downloaded = page.waitForEvent("download", async (file) =>
    readFileSync(await file.path(), "utf8").includes("> hint"),
  );
  await type(page, "transcript");
  const home = scratch();
  questwright(["play", "lighthouse", "--seed", "7"], { home, input: "west\ntranscript\nhint\n" });
  const written = readFileSync(join(home, "lighthouse/transcripts/transcript.txt"), "utf8");
  expect(readFileSync(await (await downloaded).path(), "utf8")).toBe(written);
});

// Each of the smaller scripts has had code cut out of it.
test.each(["games/lighthouse", "examples/ferry"])(
  "the page of %s answers every verb as the library does",
  async (path) => {
    const story = new Story(load(path), { seed: "7" });
    const exchanges = [...VERBS.values()].flatMap(({ words }, at) => {
      const [verb, offered] = [words.split(", ")[0], story.commands()];
      const [first, second] = [at, 7 * at].map((pick) => offered[pick % offered.length].split(" ").at(-1));
      const lines = [`${verb} ${first}`, at % 2 ? `${verb} ${first} on ${second}` : offered[at % offered.length]];
      return lines.map((line) => [line, layOut(story.enter(line).passages).replace(/\W/g, "")]);
    });
    const page = await open(exported(resolve(path), "?seed=7"));
    const shown = await page.getByLabel("Command").evaluate(async (box, exchanges) => {
      const replies = [];
      for (const [line] of exchanges) {
        box.value = line;
        await box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
        const [, ...passages] = [...document.querySelectorAll(".exchange")].at(-1).children;
        replies.push([line, passages.map(({ textContent }) => textContent.replace(/\W/g, "")).join("")]);
      }
      return replies;
    }, exchanges);
    expect(shown).toEqual(exchanges);
  },
);

test("the page's transcript replays after the page has been opened again", async () => {
  const page = await open(exported("lighthouse", "?seed=7"));
  await type(page, "west");
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("autosave")));
  await page.reload();
  await seen(page, "Carrying on from where you left off.");
  const downloaded = page.waitForEvent("download");
  await type(page, "east", "transcript");
  const written = readFileSync(await (await downloaded).path(), "utf8");
  expect(readTranscript(written).saves).toHaveLength(1);
  expect(rehearse(load("games/lighthouse"), written).text).toBe(written);
});

test("a damaged autosave is not passed over in silence", async () => {
  const page = await open(exported("lighthouse"));
  await page.evaluate(() => localStorage.setItem('questwright:"lighthouse":autosave abcdef', ""));
  await page.reload();
  expect(await lastReply(page)).toContain("The save “autosave abcdef” cannot be read");
});

test("a game survives a reload, and two tabs keep a game each", async () => {
  const address = await served("web");
  const first = await open(address);
  expect(await violations(first)).toEqual([]);
  await first.getByRole("link", { name: /No Further Use/ }).click();
  await type(first, "west");
  await first.reload();
  expect(await heading(first)).toBe("Kitchen");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await type(second, "east", "east");
  await type(first, "west");
  await Promise.all([first.reload(), second.reload()]);
  expect([await heading(first), await heading(second)]).toEqual([expect.stringContaining("Garden"), "Workshop"]);
});

test("named saves work, and save files go to the terminal and back", async () => {
  const page = await open(exported("lighthouse"));
  await type(page, "west");
  await click(page, "Menu", "Saves");
  await page.getByLabel("Name for the save").fill("tea");
  await click(page, "Save");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Download this game")]);
  const home = scratch();
  const args = ["play", "lighthouse", "--json", "--restore", await download.path()];
  expect(jsonLines(questwright(args, { home, input: "e\ne\nsave shed\n" }).stdout)[0].room).toBe("kitchen");

  await page.keyboard.press("Escape");
  await loadSave(page, readFileSync(join(home, readdirSync(home)[0], "save-shed.json")));
  expect(await heading(page)).toBe("Workshop");
  await click(page, "Menu", "Saves", "Restore tea");
  expect(await heading(page)).toBe("Kitchen");
});

test.each([
  [
    "is full",
    () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    },
  ],
  [
    "has blocked",
    () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("", "SecurityError");
        },
      }),
  ],
])("when storage %s, the player is told and can download the save", async (reason, before) => {
  const page = await open(exported("lighthouse"), { before });
  await type(page, "west");
  expect(await page.getByRole("alert").innerText()).toContain(reason);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download the save").click()]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).summary).toContain("Kitchen");
});

test("an author's text and a player's stay text", async () => {
  const text = '</script></title><!-- <img src=x onerror="document.title=1"> $& $\'';
  const game = { format: 1, title: text, start: "hall", rooms: { hall: { name: text, description: text } } };
  const page = await open(exported(scratch({ "game.yaml": JSON.stringify(game) })));
  await type(page, "<img src=y>");
  expect([await page.title(), await heading(page), await page.locator("img").count()]).toEqual([text, text, 0]);
});
