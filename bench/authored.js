// Games as authors write them. GAMES names a folder of more, for those that may not be copied here.
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { Hints, load, Story } from "../dist/index.js";
import { CLI, ms, quantile, runWeighed } from "./measure.js";

const SECONDS = "30";
const games = ["bench/games", process.env.GAMES]
  .flatMap((folder) => (folder ? readdirSync(folder).map((name) => resolve(folder, name)) : []))
  .filter((path) => !path.endsWith(".md"));

/** The seconds until the first dead end is printed. */
function untilFirstTrap(game) {
  const began = performance.now();
  const child = spawn(CLI[0], [CLI[1], "check", game, "--time", SECONDS], { stdio: ["ignore", "pipe", "ignore"] });
  return new Promise((done) =>
    child.stdout.once("data", () => {
      done((performance.now() - began) / 1000);
      child.kill();
    }),
  );
}

export async function* authored() {
  for (const game of games) {
    const { seconds, output, megabytes } = runWeighed(["check", game, "--json", "--time", SECONDS]);
    const { verdict = "not loaded", traps = [], walkthrough } = JSON.parse(output || "{}");
    const found = traps.length > 0 ? `${traps.length} traps, the first in ${ms(await untilFirstTrap(game))}` : "";
    const outcome = `${verdict}${walkthrough ? "" : ", with no win,"} in ${ms(seconds)}, ${megabytes.toFixed(0)} MB`;
    yield [`check ${basename(game)}`, outcome, found];
  }
}

/** Plays part of a win and 60 random commands, and then follows hints. Says how that ended, and notes each hint's time. */
function rescue(game, win, seed, times) {
  let state = seed * 7919 + 1;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  const story = new Story(game, { seed: "1" }, { adviser: new Hints(game) });
  const isOn = () => story.state.status === "playing";
  for (const command of win.slice(0, below(win.length))) story.enter(command);
  for (let left = 60; left > 0 && isOn(); left--) story.enter(story.commands()[below(story.commands().length)]);
  const deadline = performance.now() + 1000 * SECONDS;
  for (let asked = 0; isOn() && asked < 3000 && performance.now() < deadline; asked++) {
    const began = performance.now();
    const { suggestion, passages } = story.enter("hint");
    times.push((performance.now() - began) / 1000);
    const [, verdict] = /(can't work out|no longer be won)/.exec(JSON.stringify(passages)) ?? [];
    if (verdict) return verdict === "no longer be won" ? "lost" : "stuck";
    if (suggestion) story.enter(suggestion);
  }
  return story.state.status === "won" ? "won" : "stuck";
}

export function* hints() {
  const runs = Number(process.env.RUNS ?? 15);
  for (const name of readdirSync("bench/games").filter((each) => !/flawed|\./.test(each))) {
    const game = load(join("bench/games", name));
    const lines = readFileSync(join("bench/games", name, "transcripts/win.txt"), "utf8").split("\n");
    const win = lines.filter((line) => line && !/^seed:|^#/.test(line)).map((line) => line.replace(/^> /, ""));
    const times = [];
    const ends = Array.from({ length: runs }, (_, seed) => rescue(game, win, seed, times));
    const [wins, losses] = ["won", "lost"].map((end) => ends.filter((each) => each === end).length);
    yield [
      `Hints in ${name}`,
      `${wins} of ${runs} won, ${losses} shown to be lost`,
      `95% in ${ms(quantile(times, 0.95))}, the slowest ${ms(quantile(times, 1))}`,
    ];
  }
}
