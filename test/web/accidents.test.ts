import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, test } from "vitest";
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
} from "../support/browser.ts";

const open = useBrowser();
const saved = (name) => readFileSync(`test/fixtures/format-1/${name}.save`);
const room = (page) => page.locator(".here h2").textContent();
const typedLines = (page) => page.locator(".typed").allTextContents();
const choice = (page, key) => page.locator(`.choice[aria-keyshortcuts="${key}"]`);
const middleOf = async (locator) =>
  locator.boundingBox().then(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
const autosaves = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("autosave")));

async function shop(options) {
  const page = await open(exported("marches"), options);
  await loadSave(page, saved("marches-shop"));
  await type(page, "Tibbs's Stores");
  await page.getByLabel("Command").blur();
  return page;
}

test.each(["", "?seed=3"])("a second tab that moves leaves the first one's game, at %j", async (query) => {
  const address = await served("web", "lighthouse");
  const first = await open(address + query);
  await type(first, "west");
  await expect.poll(() => autosaves(first)).toHaveLength(1);
  const second = await first.context().newPage();
  await second.goto(address);
  await type(second, "east", "east");
  await expect.poll(() => autosaves(second)).toHaveLength(2);
  for (const page of [first, second]) await page.reload();
  expect([await room(first), await room(second)]).toEqual(["Kitchen", "Workshop"]);
  await click(first, "Menu", "Saves");
  expect(await first.locator(".saves").innerText()).toMatch(
    /Kitchen, 1 turn · 0 of 100 points · \d+ \w+ \d{4}, [\d:]+ · playing now/,
  );
  await seen(first, "This browser may clear its saves");
});

test("one tab after another, even a killed one, carries on in one autosave", async () => {
  const address = await served("web", "lighthouse");
  const first = await open(address);
  await type(first, "west");
  await expect.poll(() => autosaves(first)).toHaveLength(1);
  await first.evaluate(() => {
    Storage.prototype.removeItem = () => {};
  });
  const second = await first.context().newPage();
  await first.close();
  await second.goto(`${address}nothing`);
  await second.waitForFunction(async () => (await navigator.locks.query()).held.length === 0);
  await second.goto(address);
  await type(second, "west");
  await second.reload();
  expect([await room(second), await autosaves(second)]).toEqual([
    expect.stringContaining("Garden"),
    [expect.anything()],
  ]);
});

test("with storage full, Restart and Quit do not say that anything is saved", async () => {
  const before = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  };
  const page = await open(exported("lighthouse"), { before });
  await type(page, "west", "restart");
  expect([await lastReply(page), await room(page)]).toEqual([expect.stringContaining("would be lost"), "Kitchen"]);
  await click(page, "Menu", "Restart");
  await seen(page, "will be lost, because this browser's storage is full");
  await page.keyboard.press("Escape");
  await click(page, "Menu", "Quit");
  await seen(page, "Your place is not saved");
});

test("Quit saves a dungeon before the first move, and after its autosave has been deleted", async () => {
  const page = await open(exported("otyugh"));
  await click(page, "Menu", "Quit");
  await seen(page, "Your place is saved.");
  await click(page, "Continue", "Menu", "Saves");
  await page.getByRole("button", { name: /^Delete autosave/ }).click();
  await button(page, "Delete").press("Enter");
  expect(await autosaves(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await click(page, "Menu", "Quit");
  expect(await autosaves(page)).toHaveLength(1);
});

test("a line goes on after a hint", async () => {
  const page = await open(exported("lighthouse"));
  await type(page, "west. hint. east", "east");
  await expect.poll(() => room(page)).toBe("Workshop");
});

test("on a phone, “more” scrolls the list and presses nothing", async () => {
  const page = await shop(PHONE);
  const before = await typedLines(page);
  await page.touchscreen.tap(...(await middleOf(button(page, "▾ more"))));
  await expect.poll(() => page.locator(".entries").evaluate((list) => list.scrollTop)).toBeGreaterThan(0);
  expect(await typedLines(page)).toEqual(before);
});

test.each(["sell 2 comfrey", "attack", "craft comfrey tea", "buy comfrey"])(
  "`%s`, typed outside the box, goes to it",
  async (words) => {
    const page = await shop();
    const before = await typedLines(page);
    await page.keyboard.type(words);
    expect([await page.getByLabel("Command").inputValue(), await typedLines(page)]).toEqual([words, before]);
  },
);

test.each(["mouse", "finger", "key"])("a double press in Sell, by %s, sells one thing", async (means) => {
  const page = await shop(means === "finger" ? PHONE : {});
  await type(page, "sell");
  await page.getByLabel("Command").blur();
  const single = page.locator(".entries .choice").filter({ hasNotText: "×" }).first();
  await single.scrollIntoViewIfNeeded();
  const [middle, key] = [await middleOf(single), await single.getAttribute("aria-keyshortcuts")];
  if (means === "mouse") await page.mouse.dblclick(...middle);
  else
    await Promise.all([0, 1].map(() => (means === "key" ? page.keyboard.press(key) : page.touchscreen.tap(...middle))));
  expect((await typedLines(page)).filter((line) => /^sell ./.test(line))).toHaveLength(1);
});

test("pressing 1 twice does not play move 11", async () => {
  const page = await open(exported("marches"));
  await loadSave(page, saved("marches-many-moves"));
  await page.getByLabel("Command").blur();
  await choice(page, "11").waitFor();
  await page.keyboard.type("11");
  await seen(page, "another digit, or Enter");
  expect(await typedLines(page)).toEqual([]);
});

test("in a cave, a held key moves once, and a double tap on a distance only shoots", async () => {
  const page = await open(exported("otyugh", "?seed=5"), PHONE);
  await button(page, "Shoot").tap();
  await button(page, "North").tap();
  const middle = await middleOf(button(page, "1"));
  await Promise.all([0, 1].map(() => page.touchscreen.tap(...middle)));
  expect(await lastReply(page)).toContain("shoot north 1");
  for (let i = 0; i < 5; i++) await page.keyboard.down("ArrowUp");
  await type(page, "score");
  expect(await lastReply(page)).toContain("In 2 turns");
});

test("an export can be typed at, and gives hints, in a sandboxed frame with no workers", async () => {
  const file = fileURLToPath(exported("lighthouse"));
  const host = join(dirname(file), "host.html");
  const policy = `<meta http-equiv="Content-Security-Policy" content="worker-src 'none'">`;
  writeFileSync(file, readFileSync(file, "utf8").replace("<title>", `${policy}<title>`));
  writeFileSync(host, '<iframe sandbox="allow-scripts" src="game.html" width="1000" height="600"></iframe>');
  const frame = (await open(pathToFileURL(host).href)).frameLocator("iframe");
  await frame.getByLabel("Command").fill("west. hint");
  await frame.getByLabel("Command").press("Enter");
  await seen(frame, "Ask again for more.");
  await click(frame, "Menu", "Credits");
  expect(await frame.getByRole("dialog").innerText()).toMatch(
    /Icons made by Lorc, Delapouite.*preact.*Jason Miller.*Permission is hereby granted/s,
  );
});
