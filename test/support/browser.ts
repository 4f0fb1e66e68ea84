import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import Axe from "@axe-core/playwright";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launch } from "../../scripts/chromium.js";
import { CLI, questwright, scratch } from "./cli.ts";

/** Starts a browser for this file's tests. A page that throws, or asks for another address, fails its test. */
export function useBrowser() {
  let browser: Awaited<ReturnType<typeof launch>>;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser.close());
  return async (address, { before, ...options } = {}) => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    const faults = [];
    const home = new URL(".", address).href;
    context.setDefaultTimeout(15_000);
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on(
      "request",
      (request) => request.url().startsWith(home) || request.url().startsWith("blob:") || faults.push(request.url()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(address);
    return page;
  };
}

/** Exports a game, and gives the file's address. */
export function exported(game, query = "") {
  const file = join(scratch(), "game.html");
  expect(questwright(["export", game, "-o", file]).status).toBe(0);
  return `${pathToFileURL(file)}${query}`;
}

/** Runs `web` or `dev` until the test ends, and gives its address. */
export async function served(...args) {
  const server = spawn(process.execPath, [CLI, ...args, "--port", "0", "--no-open"]);
  onTestFinished(() => server.kill());
  return `${await once(server.stdout, "data")}`.split("\n")[0];
}

export const button = (page, name) => page.getByRole("button", { name, exact: true }).first();
export const seen = (page, text) => page.getByText(text).first().waitFor();
export const lastReply = (page) => page.locator(".exchange").last().innerText();

export async function type(page, ...lines) {
  for (const line of lines) {
    await page.getByLabel("Command").fill(line);
    await page.keyboard.press("Enter");
  }
}

export async function click(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export async function loadSave(page, text) {
  await click(page, "Menu", "Saves");
  await page
    .getByLabel("Load a file")
    .setInputFiles({ name: "a.json", mimeType: "text/json", buffer: Buffer.from(text) });
  await seen(page, "The save file has been loaded.");
}

/** What axe objects to, in both themes, and whether the page is wider than its window. */
export async function violations(page, within = "html") {
  const found = [];
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const axe = new Axe({ page }).setLegacyMode().include(within);
    const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
    found.push(
      ...violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    );
  }
  if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) found.push("too wide");
  return found;
}

export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true };
