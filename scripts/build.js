// Bundles the program into dist/, with the games already compiled so that playing them loads no YAML parser.
import "./install.js";
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { LEFT_OUT, leavingOut } from "./leaving-out.js";
import { privateNames } from "./members.js";
import { noticesFor } from "./notices.js";

const { build } = await import("esbuild");
const { writeAssets } = await import("./assets.js");
const { selfUnpacking } = await import("./packing.js");
const { pruned } = await import("./pruning.js");
const { minify_sync: minify } = await import("terser");

/** The YAML library's build for Node reads `process.env` at every token, which takes a fifth of its time. */
const alias = { yaml: "./node_modules/yaml/browser/index.js" };

const bundle = (entryPoints, options) =>
  build({
    entryPoints,
    alias,
    outdir: "dist",
    bundle: true,
    minify: true,
    metafile: true,
    target: "es2023",
    ...options,
  });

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

/** Names in letters that nothing else uses are easier to predict: capitals, and after those ideographs. */
const unlikeWords = (n) => String.fromCharCode(n < 26 ? 65 + n : 0x4e00 + n);

const renaming = (names) => ({
  mangleProps: new RegExp(`^(?:${names.join("|")})$`),
  mangleCache: Object.fromEntries(names.map((name, at) => [name, unlikeWords(5000 + at)])),
});

function pages() {
  const web = { outdir: "dist/web", target: BROWSERS };
  const shortNames = renaming(privateNames());
  const partial = (name, options) =>
    bundle(
      { [name]: "src/web/player.tsx" },
      {
        ...web,
        plugins: [leavingOut(LEFT_OUT[name])],
        logLevel: "error",
        charset: "utf8",
        define: { "Number.POSITIVE_INFINITY": "Infinity" },
        supported: { "regexp-unicode-property-escapes": true },
        ...options,
      },
    );
  return [
    bundle({ player: "src/web/player.tsx", studio: "src/studio/main.ts" }, web),
    partial("plain", shortNames),
    partial("adventure", shortNames),
    partial("dungeon"),
    bundle(["src/web/styles/*.css"], web),
  ];
}

/** A second minifier reuses the same few names everywhere, which compression rewards. */
const squeezed = (script, compress = false, mangle = {}) => minify(script, { ecma: 2020, compress, mangle }).code;

const rewrite = (path, change) => writeFileSync(path, change(readFileSync(path, "utf8")));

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

/** Plays a moment of each game, so that the launcher keeps the code that V8 compiles for it. */
function writeLauncher(games) {
  copyFileSync("scripts/launcher.cjs", "dist/cli.cjs");
  chmodSync("dist/cli.cjs", 0o755);
  const input = "look\ntake all\nx all\ninventory\ndrop all\nnorth\n";
  for (const game of [...games.map(({ name }) => name), `games/${games[0].name}`])
    execFileSync(process.execPath, ["dist/cli.cjs", "play", game], { input });
}

rmSync("dist", { recursive: true, force: true });
const bundles = await Promise.all([command(), ...library(), ...pages()]);
const outputs = Object.assign({}, ...bundles.map(({ metafile }) => metafile.outputs));
writeFileSync("dist/LICENSES.txt", noticesFor(Object.values(outputs)));
for (const page of [...Object.keys(LEFT_OUT), "player", "studio"]) {
  writeFileSync(`dist/web/${page}.notices.txt`, noticesFor([outputs[`dist/web/${page}.js`]]));
}
// These pages have a budget of about 100 kB, for which they spend about 50 ms unpacking.
for (const [page, { cases }] of Object.entries(LEFT_OUT)) {
  const compress = {
    pure_getters: true,
    passes: 3,
    lhs_constants: false,
    inline: 1,
    unsafe: true,
    unsafe_arrows: true,
  };
  rewrite(`dist/web/${page}.js`, (script) =>
    squeezed(selfUnpacking(squeezed(pruned(script, cases), compress, { nth_identifier: { get: unlikeWords } })), {}),
  );
}
rewrite("dist/web/player.js", squeezed);
// ASCII is read several times as fast, and esbuild leaves other characters in regular expressions.
rewrite("dist/program.js", (script) =>
  script.replace(/[\u0080-\uffff]/g, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, "0")}`),
);
await writeAssets();
await compileGames().then(
  (games) => {
    writeLauncher(games);
    execFileSync(process.execPath, ["dist/cli.cjs", "studio", "-o", "dist/studio.html"], { stdio: "pipe" });
  },
  ({ message }) => {
    console.error(message);
    process.exitCode = 1;
  },
);
