#!/usr/bin/env node
// Compiling the program takes longer than all else at start-up, so the first run keeps V8's compiled code. Each command
// and each bundled game has a cache of its own, because loading code that is not needed takes time too.
// V8 crashes on code that is damaged or that another build of Node made, and notices neither. So the cache is named after
// the very executable, flags and program that made it, and ends with a checksum.
const fs = require("node:fs");
const { pathToFileURL } = require("node:url");
const { Script } = require("node:vm");
const { crc32 } = require("node:zlib");

const filename = `${__dirname}/program.js`;
const stamps = [process.execPath, filename].map((path) => fs.statSync(path)).map((file) => [file.size, file.mtimeMs]);
const flags = [process.env.NODE_OPTIONS, process.execArgv];
const [, , command, game] = process.argv;
const isBundled = command === "play" && fs.readdirSync(`${__dirname}/games`).includes(`${game}.json`);
const use = isBundled
  ? game
  : (["play", "check", "test", "map", "export", "simulate"].find((each) => each === command) ?? "other");
const cache = `${__dirname}/${use}-${crc32(`${process.version} ${process.arch} ${stamps} ${flags}`)}.cache`;

function cachedCode() {
  try {
    const bytes = fs.readFileSync(cache);
    const code = bytes.subarray(0, -4);
    return crc32(code) === bytes.readUInt32LE(code.length) ? code : undefined;
  } catch {
    return undefined;
  }
}

function keepCode(status) {
  // A run that stopped at an error has compiled too little.
  if (status > 1) return;
  const code = script.createCachedData();
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(code));
  // Where the program's folder cannot be written, it only starts more slowly.
  try {
    fs.writeFileSync(cache, Buffer.concat([code, checksum]));
  } catch {}
}

const cachedData = cachedCode();
const script = new Script(fs.readFileSync(filename, "latin1"), { filename, cachedData });
if (cachedData === undefined) process.once("exit", keepCode);
script.runInThisContext()(require, pathToFileURL(filename).href);
