// Prints one table of timings. `npm run bench -- play` runs only the suites named.
import { authored, hints } from "./authored.js";
import { check, spin } from "./check.js";
import { files } from "./files.js";
import { interfaces } from "./interfaces.js";
import { page } from "./page.js";
import { play } from "./play.js";
import { studio } from "./studio.js";
import { tools } from "./tools.js";
import { battles, caves, scale } from "./turns.js";

const suites = { play, scale, caves, battles, page, interfaces, tools, files, studio, spin, check, authored, hints };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(suites);

console.log("| What | Questwright | Beside | Ratio |\n|---|---|---|---|");
for (const name of chosen) {
  for await (const [what, ours, peer = "", ratio = ""] of suites[name]())
    console.log(`| ${what} | ${ours} | ${peer} | ${ratio} |`);
}
