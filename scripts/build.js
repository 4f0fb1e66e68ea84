// Bundles the program into dist/, with the games already compiled so that playing them loads no YAML parser.
import "./install.js";
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { pathToFileURL } from "node:url";
import { privateNames } from "./members.js";
import { noticesFor } from "./notices.js";

const { build } = await import("esbuild");
const { minifySync } = await import("rolldown/utils");

const bundle = (entryPoints, options) =>
  build({ entryPoints, outdir: "dist", bundle: true, minify: true, metafile: true, target: "es2023", ...options });

/** The command, in the form that the launcher runs. */
const command = () =>
  bundle(
    { program: "src/cli/main.ts" },
    {
      platform: "node",
      format: "cjs",
      supported: { "dynamic-import": false },
      define: { "import.meta.url": "programUrl" },
      banner: { js: '(function(require,programUrl){"use strict";' },
      footer: { js: "})" },
    },
  );

const library = () => [
  bundle(
    {
      index: "src/library/index.ts",
      simulator: "src/assist/simulation/worker.ts",
      checker: "src/check/worker.ts",
    },
    {
      platform: "node",
      format: "esm",
      splitting: true,
      banner: {
        js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);',
      },
    },
  ),
  bundle(["src/library/play.ts"], { format: "esm" }),
];

/** The oldest browsers that a page supports. Newer syntax is rewritten for them, or fails the build. */
const BROWSERS = ["chrome123", "firefox121", "safari17.5"];

function pages() {
  const web = { outdir: "dist/web", target: BROWSERS };
  // A plain adventure never calls into the other rule sets, so its page is built with their modules left empty.
  const others = /\b(caves|campaign|combat|hero|items|quests|rpg|bots)[\\/]|new-dungeon/;
  const emptied = ({ path }) => (others.test(relative("src", path)) ? { contents: "" } : undefined);
  const plugin = { name: "adventure only", setup: (bundler) => bundler.onLoad({ filter: /\.tsx?$/ }, emptied) };
  return [
    bundle(["src/web/player.tsx", "src/web/workbench.tsx"], web),
    bundle(
      { adventure: "src/web/player.tsx" },
      { ...web, plugins: [plugin], logLevel: "error", charset: "utf8", mangleProps: privateNames() },
    ),
    bundle(["src/web/styles/*.css"], web),
  ];
}

/** A second minifier reuses the same few names everywhere, which gzip rewards. */
function squeeze(path) {
  const { code, errors } = minifySync(path, readFileSync(path, "utf8"));
  // esbuild takes care that a script can go inside a page, and that must not be undone.
  if (errors.length > 0 || /<\/script|<!--/i.test(code)) throw new Error(`${path} could not be minified.`);
  writeFileSync(path, code);
}

function writeIcons() {
  const { icons } = JSON.parse(readFileSync("node_modules/@iconify-json/game-icons/icons.json", "utf8"));
  const outlines = Object.entries(icons).map(([name, { body }]) => [
    name,
    [...body.matchAll(/ d="([^"]+)"/g)].map(([, path]) => path).join(""),
  ]);
  writeFileSync("dist/web/icons.json", JSON.stringify(Object.fromEntries(outlines)));
}

async function compileGames() {
  const { load } = await import(pathToFileURL("dist/index.js"));
  mkdirSync("dist/games");
  writeFileSync("dist/games/index.json", "[]");
  const index = JSON.parse(readFileSync("games/index.json", "utf8")).map((name) => {
    const game = load(`games/${name}`);
    writeFileSync(`dist/games/${name}.json`, JSON.stringify(game));
    return { name, id: game.id, edition: game.edition, title: game.title, tagline: game.tagline };
  });
  writeFileSync("dist/games/index.json", JSON.stringify(index));
  return index;
}

/** Plays a moment of a game, so that the launcher keeps the code that V8 compiles for it. */
function writeLauncher({ name }) {
  copyFileSync("scripts/launcher.cjs", "dist/cli.cjs");
  chmodSync("dist/cli.cjs", 0o755);
  const input = "look\nhint\ntake all\nx all\ninventory\ndrop all\nnorth\n";
  execFileSync(process.execPath, ["dist/cli.cjs", "play", `games/${name}`], { input });
}

rmSync("dist", { recursive: true, force: true });
const bundles = await Promise.all([command(), ...library(), ...pages()]);
const outputs = Object.assign({}, ...bundles.map(({ metafile }) => metafile.outputs));
writeFileSync("dist/LICENSES.txt", noticesFor(Object.values(outputs)));
for (const page of ["adventure", "player"]) {
  squeeze(`dist/web/${page}.js`);
  writeFileSync(`dist/web/${page}.notices.txt`, noticesFor([outputs[`dist/web/${page}.js`]]));
}
writeIcons();
await compileGames().then(
  ([first]) => writeLauncher(first),
  ({ message }) => {
    console.error(message);
    process.exitCode = 1;
  },
);
