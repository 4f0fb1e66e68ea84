import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { CLI, file, insist, installed, medians, ms, rate, run, times } from "./measure.js";

const TURNS = 20_000;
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
  const commands = file(
    "commands.txt",
    `${Array.from({ length: TURNS }, (_, i) => ROUND[i % ROUND.length]).join("\n")}\nquit\ny\n`,
  );
  const played = (command) => () => {
    const result = run(command, commands);
    insist(result.output.split("A book of tides.").length - 1 === TURNS / ROUND.length, `${command[0]} did not play`);
    return result;
  };
  const jobs = [played([...CLI, "play", resolve("bench/three-rooms.yaml")])];
  if (installed("inform6", "dfrotz")) {
    run(["inform6", "-v5", resolve("bench/three-rooms.inf"), "three-rooms.z5"]);
    jobs.push(played(["dfrotz", "-m", "-q", "three-rooms.z5"]));
  }
  const [ours, frotz] = medians(jobs, 5);
  yield [
    "20,000 piped commands",
    rate(TURNS, ours),
    frotz ? `dfrotz ${rate(TURNS, frotz)}` : "dfrotz is not installed",
    frotz && `${times(frotz / ours)} as fast`,
  ];

  for (const name of JSON.parse(readFileSync("games/index.json", "utf8"))) {
    const [prompt, node] = medians([() => run([...CLI, "play", name]), () => run([process.execPath, "-e", "0"])], 21);
    yield [`First prompt of ${name}`, ms(prompt), `node -e 0 ${ms(node)}`, `${times(prompt / node)} as long`];
  }
}
