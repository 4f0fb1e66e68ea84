#!/usr/bin/env node
// Compiling the program takes longer than all else at start-up, so the build keeps V8's compiled code. Another version
// of V8 ignores it, and compiles as usual.
const { readFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");
const { Script } = require("node:vm");

const filename = `${__dirname}/program.js`;
exports.script = new Script(readFileSync(filename, "utf8"), {
  filename,
  cachedData: readFileSync(`${__dirname}/program.cache`),
});
exports.script.runInThisContext()(require, pathToFileURL(filename).href);
