import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { click, seen, served, type, useBrowser, violations } from "./support/browser.ts";
import { scratch } from "./support/cli.ts";

const open = useBrowser();
const gameWith = (cellar) => `format: 1
title: Pantry
start: hall
rooms:
  hall: { exits: { down: cellar, east: pantry } }
  pantry: { exits: { west: hall } }
  cellar: ${cellar}
things:
  jam: { in: pantry }
rules:
  - after: take jam
    do: { win: Jam at last. }
`;

test("the workbench follows the files, keeps the author's place, and plays out a dead end", async () => {
  const folder = scratch({ "game.yaml": gameWith("{ exits: { up: hall } }") });
  const save = (cellar) => writeFileSync(join(folder, "game.yaml"), gameWith(cellar));
  const page = await open(await served("dev", folder));
  await seen(page, "proved");
  await type(page, "down");

  save("{ exits: { up: hal } }");
  await seen(page, "game.yaml:7:");
  await type(page, "up", "down");
  save("{ description: It smells of apples. }");
  await seen(page, "It smells of apples.");
  expect(await page.getByText("game.yaml:7:2").count()).toBe(0);

  const map = () => page.getByAltText("The whole map").getAttribute("src");
  const unmarked = await map();
  await click(page, "Play the dead end");
  await seen(page, "That was the fatal move.");
  expect(await map()).not.toBe(unmarked);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  expect(await violations(page)).toEqual([]);
});

test("a server answers only to this machine's own name", async () => {
  const address = await served("web");
  const status = (host) =>
    new Promise((done) => request(address, { headers: { host } }, (reply) => done(reply.resume().statusCode)).end());
  expect([await status("localhost"), await status("example.com")]).toEqual([200, 403]);
});
