import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { CLI, file, insist, installed, medians, ms, rate, run, times } from "./measure.js";

const ROUND = [
  "take lamp",
  "north",
  "examine book",
  "east",
  "look",
  "inventory",
  "west",
  "south",
  "drop lamp",
  "x lamp",
];

export function* play() {
  const hasFrotz = installed("inform6", "dfrotz");
  if (hasFrotz) run(["inform6", "-v5", resolve("bench/three-rooms.inf"), "three-rooms.z5"]);
  for (const [turns, rounds] of [
    [20_000, 15],
    [100_000, 1],
  ]) {
    const lines = Array.from({ length: turns }, (_, i) => ROUND[i % ROUND.length]);
    const commands = file("commands.txt", `${lines.join("\n")}\nquit\ny\n`);
    const played = (command) => () => {
      const result = run(command, commands);
      insist(result.output.split("A book of tides.").length - 1 === turns / ROUND.length, `${command[0]} did not play`);
      return result;
    };
    const jobs = [played([...CLI, "play", resolve("bench/three-rooms.yaml")])];
    if (hasFrotz) jobs.push(played(["dfrotz", "-m", "-q", "three-rooms.z5"]));
    const [ours, frotz] = medians(jobs, rounds);
    yield [
      `${turns.toLocaleString("en")} piped commands`,
      rate(turns, ours),
      frotz ? `dfrotz ${rate(turns, frotz)}` : "dfrotz is not installed",
      frotz && `${times(frotz / ours)} as fast`,
    ];
  }

  for (const name of JSON.parse(readFileSync("games/index.json", "utf8"))) {
    const [prompt, node] = medians([() => run([...CLI, "play", name]), () => run([process.execPath, "-e", "0"])], 21);
    yield [`First prompt of ${name}`, ms(prompt), `node -e 0 ${ms(node)}`, `${times(prompt / node)} as long`];
  }
}
