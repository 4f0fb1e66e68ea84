// Bundles the program into dist/, with the games already compiled so that playing them loads no YAML parser.
import "./install.js";
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { build } = await import("esbuild");

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { cli: "src/cli/main.ts", loader: "src/loader/load.ts", simulator: "src/analysis/simulation/worker.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  banner: { js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);' },
});
writeFileSync("dist/cli.js", `#!/usr/bin/env node\n${readFileSync("dist/cli.js", "utf8")}`);
chmodSync("dist/cli.js", 0o755);

const bundled = new Set(
  Object.keys(metafile.inputs).flatMap((path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
);
const licences = [...bundled].sort().map((folder) => {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.replace("node_modules/", "")}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
});
writeFileSync("dist/LICENSES.txt", licences.join("\n\n"));

const { load } = await import(pathToFileURL("dist/loader.js"));
mkdirSync("dist/games");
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
