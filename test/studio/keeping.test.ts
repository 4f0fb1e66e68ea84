import { expect, test } from "vitest";
import { click, seen, served, useBrowser } from "../support/browser.ts";
import { pick, saved, sourceText, studioWith, typeAtEnd, WELL } from "../support/studio.ts";

const open = useBrowser();

const ends = (page, text) => expect.poll(() => sourceText(page), { timeout: 10_000 }).toContain(text);

test("an edit outlasts a reload and a crash, and an earlier version can be had back", async () => {
  const page = await studioWith(open);
  await seen(page, "Saved in this browser only");
  await typeAtEnd(page, "# one\n");
  await page.reload();
  await ends(page, "# one");
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => ({ objectStore: () => ({ get: () => ({}) }) });
  });
  await typeAtEnd(page, "# two\n");
  const [address, context] = [page.url(), page.context()];
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");
  const again = await context.newPage();
  await again.goto(address);
  await ends(again, "# one\n# two");
  await click(again, "Versions");
  await again.getByRole("button", { name: "Go back to this" }).last().click();
  await expect.poll(() => sourceText(again)).toBe(WELL);
  await click(again, "Versions", "Go back to this");
  await ends(again, "# two");
});

test("two tabs follow each other, and what a full store could not take is kept beside the other's edit", async () => {
  const first = await studioWith(open);
  await saved(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await typeAtEnd(second, "# shared\n");
  await ends(first, "# shared");
  await first.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...all) {
      if (window.isFull) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, all);
    };
    window.isFull = true;
  });
  await typeAtEnd(first, "# first\n");
  await seen(first, "not saved, because this browser's storage is full");
  await typeAtEnd(second, "# second\n");
  await seen(first, "both versions are kept");
  await first.evaluate("isFull = false");
  await typeAtEnd(first, "# more\n");
  await ends(second, "# first\n# more");
  await second.getByRole("tab", { name: "conflict" }).click();
  await ends(second, "# second");
});

test("a game is saved to a real folder, and follows a change that is made there", async () => {
  const before = () => {
    window.showDirectoryPicker = () => navigator.storage.getDirectory();
  };
  const page = await open(await served("studio"), { before });
  await pick(page, "Open a file or a zip", "game.yaml", WELL);
  await click(page, "Save to a folder");
  await page.locator(".saved", { hasText: /^Saved in(?! this)/ }).waitFor();
  await typeAtEnd(page, "# mine\n");
  const onDisk = (text) =>
    page.evaluate(async (text) => {
      const file = await (await navigator.storage.getDirectory()).getFileHandle("game.yaml");
      if (text) await new Blob([text]).stream().pipeTo(await file.createWritable());
      return (await file.getFile()).text();
    }, text);
  await expect.poll(() => onDisk()).toBe(`${WELL}# mine\n`);
  await onDisk(`${WELL}# theirs\n`);
  await ends(page, "# theirs");
});
