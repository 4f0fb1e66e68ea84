// Bundles the program into dist/, with the games already compiled so that playing them loads no YAML parser.
import "./install.js";
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { pathToFileURL } from "node:url";

const { build } = await import("esbuild");

rmSync("dist", { recursive: true, force: true });
const forModules = { outdir: "dist", bundle: true, minify: true, metafile: true, format: "esm" };
const forNode = {
  ...forModules,
  platform: "node",
  target: "node20.19",
  banner: { js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);' },
};
const { metafile } = await build({
  ...forNode,
  splitting: true,
  entryPoints: {
    cli: "src/cli/main.ts",
    simulator: "src/analysis/simulation/worker.ts",
    checker: "src/analysis/check/worker.ts",
  },
});
await build({ ...forNode, entryPoints: ["src/library/index.ts"] });
await build({ ...forModules, entryPoints: ["src/library/play.ts"], target: "es2023" });
writeFileSync("dist/cli.js", `#!/usr/bin/env node\n${readFileSync("dist/cli.js", "utf8")}`);
chmodSync("dist/cli.js", 0o755);

const forPages = { outdir: "dist/web", bundle: true, minify: true, metafile: true, target: "es2023" };
const pages = await build({
  ...forPages,
  entryPoints: { player: "src/web/player.tsx", workbench: "src/web/workbench.tsx" },
});
// A plain adventure never calls into the other rule sets, so its page is built with their modules left empty.
const OTHER_RULE_SETS = /\b(caves|campaign|combat|hero|items|quests|rpg|bots)[\\/]|new-dungeon/;
const emptied = ({ path }) => (OTHER_RULE_SETS.test(relative("src", path)) ? { contents: "" } : undefined);
const plugin = { name: "adventure only", setup: (bundler) => bundler.onLoad({ filter: /\.tsx?$/ }, emptied) };
await build({ ...forPages, entryPoints: { adventure: "src/web/player.tsx" }, plugins: [plugin], logLevel: "error" });
await build({ ...forPages, entryPoints: ["src/web/styles/*.css"] });

const { icons } = JSON.parse(readFileSync("node_modules/@iconify-json/game-icons/icons.json", "utf8"));
const outlines = Object.entries(icons).map(([name, { body }]) => [
  name,
  [...body.matchAll(/ d="([^"]+)"/g)].map(([, path]) => path).join(""),
]);
writeFileSync("dist/web/icons.json", JSON.stringify(Object.fromEntries(outlines)));

const bundled = new Set(
  Object.keys({ ...metafile.inputs, ...pages.metafile.inputs }).flatMap(
    (path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  ),
);
const licences = [...bundled].sort().map((folder) => {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.replace("node_modules/", "")}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
});
writeFileSync("dist/LICENSES.txt", licences.join("\n\n"));

const { load } = await import(pathToFileURL("dist/index.js"));
mkdirSync("dist/games");
writeFileSync("dist/games/index.json", "[]");
const index = [];
for (const name of JSON.parse(readFileSync("games/index.json", "utf8"))) {
  try {
    const game = load(`games/${name}`);
    writeFileSync(`dist/games/${name}.json`, JSON.stringify(game));
    index.push({ name, id: game.id, title: game.title, tagline: game.tagline });
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
writeFileSync("dist/games/index.json", JSON.stringify(index));
