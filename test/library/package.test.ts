import { execFileSync, execSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { seen, type, useBrowser } from "../support/browser.ts";

const open = useBrowser();
const cwd = mkdtempSync(join(tmpdir(), "questwright-"));
const run = (command, input = "") =>
  execSync(command, { cwd, input, env: { ...process.env, QUESTWRIGHT_HOME: cwd } }).toString();

beforeAll(() => {
  // Packing a copy without its scripts leaves dist/ alone for the tests that are running beside this one.
  const { scripts, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  for (const folder of manifest.files.filter((path) => !path.startsWith("!")))
    cpSync(folder, join(cwd, "copy", folder), { recursive: true });
  writeFileSync(join(cwd, "copy/package.json"), JSON.stringify(manifest));
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  run(`npm install --silent --offline ./${run("npm pack --silent ./copy")}`);
  rmSync(join(cwd, "copy"), { recursive: true });
  cpSync(join(cwd, "node_modules/questwright/examples"), cwd, { recursive: true });
  run("npx --no-install questwright new mine");
});
afterAll(() => rmSync(cwd, { recursive: true }));

test("the example bot wins a new game", () => {
  const commands = run("node bot.js mine").replaceAll("> ", "");
  expect(run("npx --no-install questwright play mine", commands)).toMatch(/you have won/i);
});

test("the example page plays a bundled game", async () => {
  run("node page/compile.js lighthouse");
  buildSync({ entryPoints: [join(cwd, "page/main.js")], outfile: join(cwd, "page/bundle.js"), bundle: true });
  const page = await open(pathToFileURL(join(cwd, "page/index.html")).href);
  await type(page, "west");
  await seen(page, "Miss Rendall sits");
});

test("the library's manual type-checks and prints what it says", () => {
  const [, source] = /```ts\n(.*?)```/s.exec(readFileSync("docs/library.md", "utf8"));
  writeFileSync(join(cwd, "manual.ts"), source);
  const options = "--strict --module nodenext --target es2023 manual.ts".split(" ");
  execFileSync(resolve("node_modules/.bin/tsc"), options, { cwd, stdio: "inherit" });
  const promised = [...source.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, said]) => `${said}\n`);
  expect(run("node manual.js")).toBe(promised.join(""));
});
