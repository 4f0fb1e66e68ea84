// A compiled game is plain JSON, so the page needs no YAML parser: node compile.js GAME
import { writeFileSync } from "node:fs";
import { load } from "questwright";

writeFileSync(new URL("game.json", import.meta.url), JSON.stringify(load(process.argv[2])));
