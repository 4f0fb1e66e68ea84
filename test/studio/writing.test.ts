import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readTranscript } from "../../src/core/transcript-file.ts";
import { unzipped, zipped } from "../../src/studio/files/zip.ts";
import { button, click, lastReply, seen, type, useBrowser, violations } from "../support/browser.ts";
import { questwright, scratch } from "../support/cli.ts";
import {
  activeLine,
  downloaded,
  pick,
  STUDIO,
  source,
  sourceText,
  studioWith,
  tool,
  typeAtEnd,
  verdict,
  WELL,
} from "../support/studio.ts";

const open = useBrowser();

test("the page is under 1 MB gzipped, without the games and the icons", () => {
  const page = readFileSync("dist/studio.html", "utf8").replace(
    /<script id="asset:(?:icons|starters).*?<\/script>/g,
    "",
  );
  expect(gzipSync(page).length).toBeLessThan(1_000_000);
});

test("by keyboard alone: one press starts a game, which is played, edited and proved", async () => {
  const page = await open(STUDIO);
  const { keyboard } = page;
  const tabTo = async (target, key = "Tab") => {
    for (let left = 40; left > 0 && !(await target.evaluate((each) => each === document.activeElement)); left--)
      await keyboard.press(key);
    expect(await target.evaluate((each) => each === document.activeElement)).toBe(true);
  };
  await tabTo(button(page, "New adventure"));
  expect(await violations(page)).toEqual([]);
  await keyboard.press("Enter");
  await verdict(page, "proved");
  await keyboard.type("east\n");
  await seen(page, "It smells of string");
  await tabTo(source(page), "Shift+Tab");
  await keyboard.press("Control+End");
  await keyboard.type("auth");
  await page.getByRole("option", { name: "author" }).waitFor();
  await page.waitForTimeout(100);
  await keyboard.press("Enter");
  await keyboard.type("Ann");
  await seen(page, "Updated.");
  expect(await sourceText(page)).toMatch(/\nauthor: Ann$/);
  await keyboard.press("Escape");
  await tabTo(page.getByRole("tab", { name: "Map" }));
  await keyboard.press("ArrowRight");
  await page.getByRole("button", { name: "Give biscuit goose" }).waitFor();
});

test("problems are located as they are typed, ids are completed and explained, and lead to their declarations", async () => {
  const page = await studioWith(open);
  await typeAtEnd(page, "  - { on: wait, say: Hm., if: has(lan");
  await verdict(page, "problem");
  await page.keyboard.type("t");
  await page.getByRole("option", { name: "lantern" }).click();
  await page.keyboard.insertText("x) }");
  await verdict(page, 'Did you mean "lantern"?');
  expect(await page.locator(".cm-lintRange-error").allTextContents()).toEqual(["lanternx"]);
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "Backspace", "F12"]) await page.keyboard.press(key);
  await activeLine(page, "lantern: { in");
  await source(page).getByText("dark", { exact: true }).hover();
  await seen(page, "when the room needs a light");
  const isChecked = (text) =>
    source(page)
      .getByText(text)
      .last()
      .evaluate((each) => each.spellcheck);
  expect([await isChecked("furred"), await isChecked("at(well)")]).toEqual([true, false]);
});

test("Enter indents under a key that is still empty", async () => {
  const page = await studioWith(open);
  await typeAtEnd(page, "regions:");
  await page.keyboard.type("\nall:\n- green \n- well ");
  expect(await sourceText(page)).toBe(`${WELL}regions:\n  all:\n    - green \n    - well `);
});

test("renaming keeps the author's place, and the outline and the search lead to the source", async () => {
  const page = await studioWith(open);
  await type(page, "take lantern");
  await tool(page, "Outline");
  await page.getByRole("tabpanel").getByRole("button", { name: "lantern", exact: true }).click();
  await page.keyboard.press("F2");
  await page.keyboard.type("lamp\n");
  await seen(page, "Updated.");
  expect(await sourceText(page)).toBe(`${WELL.replaceAll("lantern", "lamp")}renamed:\n  lantern: lamp\n`);
  await type(page, "inventory");
  expect(await lastReply(page)).toContain("lamp");
  await tool(page, "Search");
  await page.getByLabel("Search all files").fill("MOSS");
  await page.getByRole("button", { name: "game.yaml:8" }).click();
  await activeLine(page, "furred");
});

test("a dead end is marked on its line and played out, and is mended on the map", async () => {
  const page = await studioWith(open);
  await click(page, "Play the dead end");
  await seen(page, "That was the fatal move.");
  expect(await page.locator(".cm-lintRange-error").allTextContents()).toContainEqual(expect.stringContaining("green"));
  await click(page, "Add a room or an exit");
  await page.getByLabel("Direction").selectOption("up");
  await page.getByLabel("Leads to").selectOption("green");
  await click(page, "Add");
  await verdict(page, "proved");
  await click(page, "green, on the map", "Add a room or an exit");
  await page.getByLabel("Its name").fill("The Old Mill");
  await page.keyboard.press("Enter");
  await activeLine(page, "old_mill:");
  await button(page, "The Old Mill, on the map").waitFor();
  expect(await sourceText(page)).toContain("green: { exits: { down: well, north: old_mill } }");
});

test("output leads to its source, and the state and the reason why a rule did not fire are shown", async () => {
  const page = await studioWith(open);
  await tool(page, "Why");
  await type(page, "take lantern", "rub lantern");
  await seen(page, "at(well) is false.");
  await type(page, "down");
  await page.getByRole("log").getByText("furred with moss").click();
  await activeLine(page, "furred");
  await tool(page, "State");
  expect(await page.locator(".facts div").allTextContents()).toEqual(["lanternplayer", "pennywell"]);
});

test("in a cave, where only the last reply is shown, it still leads to its own rule", async () => {
  const more = `  - { on: jump, say: The floor gives way. }
  - { id: fall, on: wait, say: The floor gives way., do: { delve: pit } }
caves: { pit: { rows: 7 } }
`;
  const page = await studioWith(open, WELL + more);
  await type(page, "wait");
  await page.locator(".cave-map").waitFor();
  await page.getByRole("log").getByText("The floor gives way").click();
  await activeLine(page, "on: wait");
});

test("a playthrough is kept as a test, whose changes are accepted, and a player's notes are played back", async () => {
  const page = await studioWith(open);
  await type(page, "take lantern", "down");
  await tool(page, "Tests");
  await click(page, "Keep this playthrough as a test");
  await seen(page, "is the same");
  await source(page).fill(WELL.replace("moss", "frost"));
  await page.locator(".removed", { hasText: "moss" }).waitFor();
  await click(page, "Accept");
  await seen(page, "is the same");
  await pick(page, "Open a transcript or a save", "sent.txt", "seed: 1\r\n> down\r\n> * too dark!\r\n> look\r\n");
  await page.getByRole("button", { name: "too dark!" }).click();
  expect(await page.locator(".typed").allTextContents()).toEqual(["down", "* too dark!"]);
  await tool(page, "Balance");
  await click(page, "Simulate");
  await page.frameLocator("iframe").getByText("skilled").first().waitFor();
});

test("a transcript from the studio has the seed and the moves of the game on the screen", async () => {
  const page = await studioWith(open);
  const transcript = async () => {
    const [file] = await Promise.all([page.waitForEvent("download"), type(page, "transcript")]);
    return readTranscript(readFileSync(await file.path(), "utf8"));
  };
  const { seed } = await transcript();
  await source(page).fill(WELL.replace("The Well", "The Pit"));
  await page.locator(".playtest h1", { hasText: "The Pit" }).waitFor();
  expect((await transcript()).seed).toBe(seed);
  await type(page, "take lantern");
  await tool(page, "Tests");
  await pick(page, "Open a transcript or a save", "sent.txt", "seed: 7\n> down\n");
  await seen(page, "It has 0 notes");
  expect(await transcript()).toMatchObject({ seed: "7", commands: ["down"] });
});

test("added files never replace each other", async () => {
  const page = await studioWith(open);
  await click(page, "Files");
  const file = (name) => ({ name, mimeType: "text/yaml", buffer: Buffer.from(`# ${name}`) });
  await page.getByLabel("Add files or pictures").setInputFiles([file("game.yaml"), file("game 2.yaml")]);
  await seen(page, "Added ");
  expect(await page.locator("dialog li").count()).toBe(3);
});

test("a link to another chapter of the manual opens it at the top", async () => {
  const page = await studioWith(open);
  await tool(page, "Manual");
  await page.locator(".manual a[href$='.html']").last().click();
  const top = async (selector) => (await page.locator(selector).boundingBox()).y;
  await expect.poll(() => page.getByLabel("Chapter").inputValue()).not.toBe("tutorial");
  expect(await top(".manual h1")).toBeGreaterThanOrEqual((await top(".tool")) - 1);
});

test("a game is published as a page and as a zip, and its source comes back byte for byte", async () => {
  const text = `\ufeff${WELL.replaceAll("\n", "\r\n")}`;
  const page = await open(STUDIO);
  const packed = await zipped([
    ["well/game.yaml", text],
    ["__MACOSX/well/._game.yaml", "junk"],
  ]);
  await pick(page, "Open a file or a zip", "well.zip", await packed.arrayBuffer());
  await verdict(page, "dead-end");
  await typeAtEnd(page, "author: Ann\n");
  await click(page, "Publish");
  const html = await downloaded(page, "Download the page");
  const [site, folder] = [await downloaded(page, "Download the zip"), await downloaded(page, "Download the source")];
  expect([...(await unzipped(new Blob([site]), () => true))]).toEqual([["index.html", `${html}`]]);
  const kept = (await unzipped(new Blob([folder]))).get("the-well/game.yaml");
  expect(kept).toBe(`${text}author: Ann\r\n`);
  const root = scratch({ "game.yaml": kept, "page.html": html });
  expect(questwright(["check", root]).status).toBe(1);
  const played = await open(`${pathToFileURL(join(root, "page.html"))}`);
  await type(played, "take lantern", "down", "take penny");
  await seen(played, "You are a penny up.");
});

test("a damaged or oversized zip is refused, and a stranger's text stays text", async () => {
  const page = await open(STUDIO);
  const whole = Buffer.from(await (await zipped([["game.yaml", WELL]])).arrayBuffer());
  await pick(page, "Open a file or a zip", "cut.zip", whole.subarray(0, 150));
  await seen(page, '"cut.zip" cannot be opened, because it is damaged');
  await pick(
    page,
    "Open a file or a zip",
    "bomb.zip",
    await (await zipped([["game.yaml", " ".repeat(51 * 2 ** 20)]])).arrayBuffer(),
  );
  await seen(page, "more than the limit of 50 MB");
  const markup = "<img src=//example.invalid onerror=alert(1)></script>";
  await pick(
    page,
    "Open a file or a zip",
    "game.yaml",
    WELL.replace("The Well", markup).replace("green: {", `green: { name: "${markup}",`),
  );
  await button(page, `${markup}, on the map`).waitFor();
  expect(await page.locator("img").count()).toBe(1);
});

test("on a tablet, every tool and dialog of a bundled game fits and is accessible", async () => {
  const page = await open(STUDIO, { viewport: { width: 768, height: 1024 }, hasTouch: true });
  await click(page, "No Further Use");
  await page.getByLabel("Command").waitFor();
  const found = await violations(page);
  for (const name of ["Puzzles", "State", "Why", "Tests", "Balance", "Outline", "Search", "Manual"]) {
    await tool(page, name);
    if (name === "Puzzles") await page.locator(".win-step").first().waitFor();
    found.push(...(await violations(page, ".tools")));
  }
  for (const name of ["Files", "Versions", "Publish"]) {
    await click(page, name);
    found.push(...(await violations(page, "dialog")));
    await page.keyboard.press("Escape");
  }
  expect(found).toEqual([]);
});
