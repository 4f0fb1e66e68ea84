// Long work uses bundled code, which runs much faster than modules do under the test runner's loader.
import { createRequire } from "node:module";
import { buildSync } from "esbuild";

const require = createRequire(import.meta.url);

export const { check } = require("../../dist/index.js");

/** The exports of some modules, given from this folder. */
export function builtFrom(...paths) {
  const stdin = { contents: paths.map((path) => `export * from "${path}";`).join(""), resolveDir: import.meta.dirname };
  const { outputFiles } = buildSync({ stdin, bundle: true, platform: "node", write: false, logLevel: "error" });
  const module = {};
  new Function("module", "require", outputFiles[0].text)(module, require);
  return module.exports;
}
