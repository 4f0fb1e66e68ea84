import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { button } from "./browser.ts";

export const STUDIO = pathToFileURL(resolve("dist/studio.html")).href;

/** A game with a dead end: the lantern can be left at the top. */
export const WELL = `format: 1
title: The Well
start: green
rooms:
  green: { exits: { down: well } }
  well:
    dark: true
    description: The bricks are furred with moss.
things:
  lantern: { in: green, traits: [light] }
  penny: { in: well }
rules:
  - { after: take penny, do: { win: You are a penny up. } }
  - { on: rub lantern, if: at(well), say: It gleams. }
`;

export const source = (page) => page.getByRole("textbox", { name: "Source" });
export const sourceText = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");
export const tool = (page, name) => page.getByRole("tab", { name, exact: true }).click();
export const verdict = (page, text) => page.getByRole("region", { name: "Verdict" }).getByText(text).first().waitFor();
export const activeLine = (page, text) => page.locator(".cm-activeLine", { hasText: text }).waitFor();
export const saved = (page) => page.locator(".saved", { hasText: /^Saved/ }).waitFor();

export const pick = (page, label, name, content) =>
  page.getByLabel(label).setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

/** Opens the studio on a game's text. */
export async function studioWith(open, text = WELL, options = {}) {
  const page = await open(STUDIO, options);
  await pick(page, "Open a file or a zip", "game.yaml", text);
  await page.getByLabel("Command").waitFor();
  return page;
}

export async function typeAtEnd(page, text) {
  await source(page).focus();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText(text);
}

export async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path());
}
