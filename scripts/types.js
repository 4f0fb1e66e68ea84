// Writes the library's declarations, and keeps only those that its two entry points lead to.
import { execFileSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";

const tsc = (...args) => `${execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...args])}`;

tsc("-p", "tsconfig.library.json");
const listing = tsc("--ignoreConfig", "--listFilesOnly", "--module", "nodenext", "dist/types/library/index.d.ts");
const needed = new Set(listing.split(/\r?\n/).map((path) => resolve(path)));
for (const name of readdirSync("dist/types", { recursive: true })) {
  const path = resolve("dist/types", name);
  if (path.endsWith(".d.ts") && !needed.has(path)) rmSync(path);
}
