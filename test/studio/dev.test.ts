import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Watcher } from "../../src/cli/watching.ts";
import { readTranscript } from "../../src/core/transcript-file.ts";
import { click, seen, served, type, useBrowser, violations } from "../support/browser.ts";
import { CLI, questwright, scratch } from "../support/cli.ts";
import { typeAtEnd } from "../support/studio.ts";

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

test("the studio follows the files, keeps the author's place, and plays out a dead end", async () => {
  const folder = scratch({ "game.yaml": gameWith("{ exits: { up: hall } }") });
  const save = (cellar) => writeFileSync(join(folder, "game.yaml"), gameWith(cellar));
  const page = await open(await served("dev", folder));
  await seen(page, "proved");
  await type(page, "down");

  save("{ exits: { up: hal } }");
  await seen(page, '"hal"');
  await type(page, "up", "down");
  save("{ description: It smells of apples. }");
  await seen(page, "It smells of apples.");
  await page.getByText('"hal"').waitFor({ state: "detached" });

  const map = () => page.getByAltText("The whole map").getAttribute("src");
  const unmarked = await map();
  await click(page, "Play the dead end");
  await seen(page, "That was the fatal move.");
  expect(await map()).not.toBe(unmarked);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  expect(await violations(page)).toEqual([]);
});

test("an RPG's hero stays put through edits that end the history, and through a reload", async () => {
  const source = readFileSync("templates/rpg/game.yaml", "utf8");
  const folder = scratch({ "game.yaml": source });
  const page = await open(await served("dev", folder));
  const { commands } = readTranscript(readFileSync("templates/rpg/transcripts/win.txt", "utf8"));
  await type(page, "Zoë", ...commands.slice(1, 4));
  const hero = () => page.locator(".hero, .fighter:not(.foe)").first().innerText();
  const before = await hero();
  let text = source;
  for (const [from, to] of [
    [/max_hp: /, "max_hp: 0 + "],
    [/damage: /g, "damage: 1 + "],
    [/^title: /m, "title: New "],
  ]) {
    text = text.replace(from, to);
    await type(page, "look");
    writeFileSync(join(folder, "game.yaml"), text);
    await page.locator(".exchange:last-child", { hasText: "Updated." }).waitFor();
  }
  await page.reload();
  expect([await hero(), before]).toEqual([before, expect.stringMatching(/zoë/i)]);
});

test("a cave is dug again when its size changes, and a verdict is withdrawn when the server has gone", async () => {
  const gameWith = (rows) => `format: 1\ntitle: Pit\nstart: pit\ncaves: { pit: { rows: ${rows} } }`;
  const folder = scratch({ "game.yaml": gameWith(7) });
  const server = spawn(process.execPath, [CLI, "dev", folder, "--port", "0", "--no-open"]);
  onTestFinished(() => server.kill());
  const page = await open(`${await once(server.stdout, "data")}`.split("\n")[0]);
  await type(page, "shoot north 1");
  writeFileSync(join(folder, "game.yaml"), gameWith(9));
  await seen(page, "dug again");
  expect(await page.locator(".grid").evaluate(({ style }) => style.getPropertyValue("--rows"))).toBe("9");
  await page.getByText("fair", { exact: true }).waitFor();
  server.kill();
  await seen(page, "Not connected");
  expect(await page.getByText("fair", { exact: true }).count()).toBe(0);
});

test("files are noticed when they are replaced, or made later in a new folder", async () => {
  const main = `include: [one.yaml, new/two.yaml]\n${gameWith("{}")}`;
  const folder = scratch({ "game.yaml": main });
  const page = await open(await served("dev", folder));
  await seen(page, 'Cannot read "one.yaml"');
  writeFileSync(join(folder, "one.yaml"), "vars: {}");
  await page.getByText('Cannot read "one.yaml"').waitFor({ state: "detached" });
  mkdirSync(join(folder, "new"));
  for (const name of ["pin", "peg", "pot"]) {
    rmSync(join(folder, "new/two.yaml"), { force: true });
    writeFileSync(join(folder, "new/two.yaml"), `things: { ${name}: { in: hall } }`);
    await seen(page, `You can see a ${name}`);
  }
});

test("a file that is already there is found once the game names it, and is then followed", async () => {
  const folder = scratch({ "game.yaml": gameWith("{}"), "more.yaml": "things: { pin: { in: hall } }" });
  const page = await open(await served("dev", folder));
  await page.getByLabel("Command").waitFor();
  writeFileSync(join(folder, "game.yaml"), `include: [more.yaml]\n${gameWith("{}")}`);
  await seen(page, "You can see a pin");
  writeFileSync(join(folder, "more.yaml"), "things: { peg: { in: hall } }");
  await seen(page, "You can see a peg");
});

test("a save in several steps is one change, which is told even if one page has read the file meanwhile", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const path = join(scratch({ "game.yaml": "old" }), "game.yaml");
  const told = [];
  const watcher = new Watcher(() => told.push(readFileSync(path, "utf8")));
  watcher.watch(path);
  for (const step of [() => rmSync(path), () => writeFileSync(path, "n"), () => writeFileSync(path, "newer")]) {
    step();
    vi.advanceTimersToNextTimer();
  }
  vi.advanceTimersByTime(1000);
  expect(told).toEqual(["newer"]);
  watcher.watch(path);
  writeFileSync(path, "newest");
  watcher.watch(path);
  vi.advanceTimersByTime(1000);
  expect(told).toEqual(["newer", "newest"]);
});

test("a server answers only to this machine's own name", async () => {
  const address = await served("web");
  const status = (host) =>
    new Promise((done) => request(address, { headers: { host } }, (reply) => done(reply.resume().statusCode)).end());
  expect([await status("localhost"), await status("example.com")]).toEqual([200, 403]);
});

test("edits are written to the game's own files, and only for the studio's own page", async () => {
  const folder = scratch({ "game.yaml": gameWith("{}"), "secrets.yaml": "a: b" });
  const address = await served("dev", folder);
  const page = await open(address);
  await typeAtEnd(page, "# mine\n");
  await expect.poll(() => readFileSync(join(folder, "game.yaml"), "utf8")).toBe(`${gameWith("{}")}# mine\n`);
  const token = JSON.parse(await page.locator("[id='asset:token']").textContent());
  const post = async (path, query = token, headers = {}) =>
    (await fetch(`${address}files?${query}`, { method: "POST", headers, body: JSON.stringify({ path, content: "" }) }))
      .status;
  symlinkSync(scratch(), join(folder, "link"));
  const refused = ["../out.yaml", "/out.yaml", "link/out.yaml", "secrets.yaml", "run.sh", ".git/a.yaml"];
  expect(await Promise.all(refused.map((path) => post(path)))).toEqual(refused.map(() => 400));
  expect([
    await post("a.yaml", "guess"),
    await post("a.yaml", token, { origin: "null" }),
    await post("a.yaml"),
  ]).toEqual([403, 403, 200]);
  expect(Object.keys((await (await fetch(`${address}files?${token}`)).json()).files)).toEqual(["game.yaml", "a.yaml"]);
});

test("a bundled game is copied before it is changed, and the copy is followed", async () => {
  const [cwd, original] = [scratch(), readFileSync("games/otyugh/game.yaml", "utf8")];
  const server = spawn(process.execPath, [CLI, "dev", "otyugh", "--port", "0", "--no-open"], { cwd });
  onTestFinished(() => server.kill());
  const page = await open(`${await once(server.stdout, "data")}`.split("\n")[0]);
  await typeAtEnd(page, "# mine\n");
  await expect.poll(() => readFileSync(join(cwd, "my-otyugh/game.yaml"), "utf8")).toBe(`${original}# mine\n`);
  expect(readFileSync("games/otyugh/game.yaml", "utf8")).toBe(original);
  writeFileSync(join(cwd, "my-otyugh/game.yaml"), original.replace(/^title:.*/m, "title: My Pit"));
  await page.locator(".playtest h1", { hasText: "My Pit" }).waitFor();
});

test("`test` passes over a hidden file among the transcripts, as the studio does", () => {
  const folder = scratch({ "game.yaml": gameWith("{}"), "transcripts/._win.txt": Buffer.from([0, 5, 255]) });
  expect(questwright(["test", folder]).stderr).toMatch(/^There are no transcripts/);
});

test("a site's pages all link to one another", () => {
  const folder = scratch();
  expect(questwright(["site", folder, "lighthouse"]).status).toBe(0);
  const pages = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".html"));
  const links = pages
    .filter((path) => /index|manual/.test(path))
    .flatMap((path) =>
      [...readFileSync(join(folder, path), "utf8").matchAll(/<a [^>]*href="([^":#]+)[#"]/g)].map(([, href]) =>
        join(path, "..", href),
      ),
    );
  expect(new Set(links)).toEqual(new Set(pages));
});
