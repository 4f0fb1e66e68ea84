import { expect, test } from "vitest";
import { Guide } from "../../src/assist/hints/guide.ts";
import { buildsOf, playOnce } from "../../src/assist/simulation/run.ts";
import { start, step } from "../../src/library/play.ts";
import { load } from "../../src/loader/files.ts";
import { button, click, exported, lastReply, PHONE, seen, type, useBrowser, violations } from "../support/browser.ts";

const open = useBrowser();
const game = load("games/otyugh");
const KEYS = { north: "ArrowUp", east: "ArrowRight", south: "ArrowDown", west: "ArrowLeft" };
const { commands } = playOnce(
  game,
  new Guide(game),
  { build: buildsOf(game)[0], bot: "skilled", seed: "5" },
  "commands",
);
const named = (word) => word[0].toUpperCase() + word.slice(1);
const place = (page) =>
  page.locator(".player").evaluate(({ style }) => ["--y", "--x"].map((name) => +style.getPropertyValue(name)));

async function clickCell(page, row, column) {
  const grid = page.locator(".grid");
  const size = await grid.evaluate(({ style }) => Number.parseInt(style.getPropertyValue("--size"), 10));
  const { x, y } = await grid.boundingBox();
  await page.mouse.click(x + (column + 0.5) * size, y + (row + 0.5) * size);
}

test("the dungeon is won by keys, and the map shows only where the player has been", async () => {
  const page = await open(exported("otyugh", "?seed=5"));
  let state = start(game, { seed: "5" });
  const visited = new Set([state.delve.at]);
  for (const command of commands) {
    const { verb, direction, word } = command;
    expect(await page.locator("[data-cell]").count()).toBe(visited.size);
    expect(await page.locator(".monster").count()).toBe(0);
    const keys = { go: [KEYS[direction]], shoot: ["s", KEYS[direction], word] }[verb] ?? ["p", word[0]];
    for (const key of keys) await page.keyboard.press(key);
    state = step(game, state, command).state;
    visited.add(state.delve.at);
  }
  expect(await lastReply(page)).toMatch(/you have won/i);
});

test("the dungeon is won on a phone by its buttons", async () => {
  const page = await open(exported("otyugh", "?seed=5"), PHONE);
  expect(await violations(page)).toEqual([]);
  for (const { verb, direction, word } of commands) {
    const names =
      verb === "pick" ? [`Pick ${word}`] : { go: [named(direction)], shoot: ["Shoot", named(direction), word] }[verb];
    for (const name of names) await button(page, name).tap();
  }
  expect(await lastReply(page)).toMatch(/you have won/i);
});

test("a click moves next door, also across a wrapped border, and anywhere else is illegal", async () => {
  const settings = ["7", "7", "40", "20", "1", "y"];
  const seed = Array.from({ length: 200 }, (_, i) => `${i}`).find((seed) => {
    const state = start(game, { seed, settings });
    const after = step(game, state, { rules: "cave", verb: "go", things: [], direction: "west" }).state;
    return after.status === "playing" && after.delve.at === state.delve.at + 6;
  });
  const page = await open(exported("otyugh", `?seed=${seed}&settings=${settings}`));
  const [row] = await place(page);
  await clickCell(page, row, 3);
  expect(await lastReply(page)).toContain("only step to a cell next to your own");
  await clickCell(page, row, -1);
  expect([await lastReply(page), await place(page)]).toEqual([expect.stringContaining("outside"), [row, 0]]);
  await clickCell(page, row, 6);
  expect(await place(page)).toEqual([row, 6]);
});

test("walking into walls brings the thief onto the map", async () => {
  const state = start(game, { seed: "5" });
  const wall = Object.keys(KEYS).find(
    (direction) =>
      step(game, state, { rules: "cave", verb: "go", things: [], direction }).state.delve.at === state.delve.at,
  );
  const page = await open(exported("otyugh", "?seed=5"));
  let bumps = 0;
  while (bumps < 20 && !(await page.locator(".thief").count()))
    await page.keyboard.press(KEYS[wall]).then(() => bumps++);
  expect(bumps).toBeGreaterThan(1);
  expect(await lastReply(page)).toMatch(/thief/i);
});

test("only Confirm starts a new game, and a bad entry is explained", async () => {
  const page = await open(exported("otyugh", "?seed=5"));
  const home = await place(page);
  await page.keyboard.press(KEYS[commands.find(({ verb }) => verb === "go").direction]);
  const away = await place(page);
  await click(page, "Menu", "Restart", "New game");
  await page.getByLabel("Rows").fill("two");
  await click(page, "Confirm");
  expect(await page.getByRole("alert").innerText()).toMatch(/rows/i);
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press("Escape");
  expect(await place(page)).toEqual(away);
  await click(page, "Menu", "Restart", "Same game");
  expect([await place(page), home]).toEqual([home, expect.not.objectContaining(away)]);

  await click(page, "Menu", "Restart", "New game");
  for (const name of ["Rows", "Columns"]) await page.getByLabel(name).fill("100");
  await page.getByLabel("Wrapping").selectOption("Yes");
  await click(page, "Confirm", "Menu", "Settings");
  expect(await page.getByRole("link", { name: /A link/ }).getAttribute("href")).toMatch(/settings=100\+100.*\+y$/);
  await page.keyboard.press("Escape");
  const { x, y } = await page.locator(".player").boundingBox();
  expect(x > 0 && x < 1280 && y > 0 && y < 720).toBe(true);
  await type(page, "look");
  await click(page, "Menu", "Quit");
  await seen(page, "Your place is saved.");
});
