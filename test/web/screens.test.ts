// Late saves, at the sizes that people play at: what matters must be in view, and be what a tap would hit.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { load } from "../../src/loader/files.ts";
import { writeSave } from "../../src/story/saves/format.ts";
import { click, exported, loadSave, type, useBrowser } from "../support/browser.ts";
import { inView, moments, SIZES } from "../support/screens.ts";

const open = useBrowser();
const fixture = (name) => readFileSync(`test/fixtures/format-1/${name}.save`, "utf8");

/** Checks the page at every size. `wanted` gives, for each selector, how many must be in view, or "all". */
async function expectInView(page, wanted) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    if (process.env.SHOTS)
      await page.screenshot({
        path: `${process.env.SHOTS}/${expect.getState().currentTestName.replace(/\W+/g, "-")}-${width}x${height}.png`,
      });
    const parts = {
      ".exchange:last-of-type > :nth-child(1 of :not(.typed, .title, .aside))": "top",
      "[name=command]": "all",
      ...wanted,
    };
    for (const [selector, least] of Object.entries(parts)) {
      const { all, whole, begun } = await inView(page, selector);
      const where = `${selector} at ${width}×${height}`;
      expect.soft(all, where).toBeGreaterThan(0);
      if (least === "top") expect.soft(begun, where).toBe(all);
      else expect.soft(whole.length, where).toBeGreaterThanOrEqual(least === "all" ? all : Math.min(all, least));
      if (typeof least === "number") expect.soft(Math.min(...whole), `height of ${where}`).toBeGreaterThanOrEqual(44);
    }
    expect(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true);
  }
}

const opened = async (name, save) => {
  const page = await open(exported(name), { hasTouch: true, colorScheme: process.env.THEME });
  if (save) await loadSave(page, save);
  return page;
};

describe.each(["dragon", "marches", "eldgard"])("%s", (name) => {
  const game = load(`games/${name}`);
  const saved = (state) => writeSave(game, moments(game)[state]);

  test("its fullest fight", async () => {
    const page = await opened(name, saved("fight"));
    await page.keyboard.press("1");
    if (await page.getByText("another digit").count()) await page.keyboard.press("Enter");
    await expectInView(page, { ".fighter .gauge": "all", ".intent": "all", ".entries .choice": 4 });
  });

  test("its longest menu", async () => {
    await expectInView(await opened(name, saved("menu")), {
      ".hero .gauge:first-of-type": "all",
      ".entries .choice": 4,
    });
  });

  test("its ending", async () => {
    await expectInView(await opened(name, saved("ending")), {
      ".finale > h2, .finale > p": "all",
      ".finale button": 4,
    });
  });
});

test("a crowded room", async () => {
  const page = await opened("lighthouse", fixture("lighthouse-middle"));
  await expectInView(page, { ".chip.exit": "all", "aside .chip": 4, h1: "all" });
});

test("a cave", async () => {
  const page = await opened("otyugh", fixture("otyugh-late"));
  await expectInView(page, { ".senses": "all", ".pad button": 7 });
});

test("a conversation", async () => {
  const page = await opened(resolve("examples/ferry"));
  await type(page, "talk to Annie");
  await expectInView(page, { ".talk .choice": 4 });
  const before = await page.locator(".exchange").count();
  await page.locator(".talk .choice").first().tap();
  expect(await page.locator(".exchange").count()).toBe(before + 1);
});

test("with a keyboard open, the last reply and the box are in view", async () => {
  const page = await opened("eldgard", fixture("eldgard-boss"));
  await type(page, "1");
  for (const [width, height] of [
    [360, 290],
    [844, 170],
  ]) {
    await page.setViewportSize({ width, height });
    await page.getByLabel("Command").focus();
    expect((await inView(page, "[name=command]")).whole).toHaveLength(1);
    await expect
      .poll(async () => (await inView(page, ".exchange:last-of-type > :nth-child(-n + 3)")).whole.length)
      .toBeGreaterThan(1);
  }
});

test("a thing's actions are one key away and in view, and the focus survives them", async () => {
  const page = await opened("lighthouse", fixture("lighthouse-middle"));
  await page.setViewportSize({ width: 360, height: 560 });
  await page.locator("[data-thing]:not(.quiet)").last().focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  expect((await inView(page, ".actions :focus")).whole).toHaveLength(1);
  await page.keyboard.press("Enter");
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("ASIDE");
  expect((await inView(page, ".chip.exit")).whole).not.toEqual([]);
});

test("an RPG's map travels, and Escape never walks out of a place", async () => {
  const page = await opened("marches", fixture("marches-late"));
  const place = () => page.locator(".vista").textContent();
  const first = await place();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  expect(await place()).toBe(first);
  await type(page, "map");
  const far = page.locator('.places button[aria-disabled="false"][aria-current="false"]').first();
  const name = await far.locator("b").textContent();
  await far.click();
  expect(await place()).toBe(name);
  await click(page, "Menu", "Help");
  expect(await page.locator(".row").count()).toBeGreaterThan(5);
});
