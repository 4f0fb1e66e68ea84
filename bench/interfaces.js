// What one more command costs through each way in, with the start of the process taken off.
import { load, loadText, Story, writeSave } from "../dist/index.js";
import { CLI, file, insist, installed, medians, micros, run, times } from "./measure.js";
import { corridor, PACING } from "./worlds.js";

const repeated = (lines, count) => Array.from({ length: count }, (_, i) => lines[i % lines.length]);

/** Seconds a line, for each of several plays. `proof` is something that a play prints at least once in ten lines. */
function perLine(count, plays) {
  const jobs = plays.flatMap(({ command, lines, proof }, i) =>
    [0, count].map((length) => {
      const input = file(`lines-${i}-${length}.txt`, `${[...repeated(lines, length), "quit"].join("\n")}\n`);
      return () => {
        const result = run(command, input);
        insist(result.output.split(proof).length > length / 10, `${command.join(" ")} did not play: ${result.errors}`);
        return result;
      };
    }),
  );
  const seconds = medians(jobs, 3);
  return plays.map((_, i) => (seconds[2 * i + 1] - seconds[2 * i]) / count);
}

const inTerminal = (command) => ["script", "-qec", command.map((word) => `'${word}'`).join(" "), "/dev/null"];

/** A save made after some lines have been typed. */
function saveAfter(name, game, lines, setup) {
  const story = new Story(game, setup);
  for (const line of lines) story.enter(line);
  return file(`${name}.save`, writeSave(game, story));
}

export function* interfaces() {
  const [small, large] = [12, 2000].map((rooms) => file(`corridor-${rooms}.yaml`, corridor(rooms)));
  const play = (...args) => [...CLI, "play", ...args];
  const compared = (what, [ours, beside], name) => [
    what,
    micros(ours),
    `${name} ${micros(beside)}`,
    times(ours / beside),
  ];
  const pacing = (command) => ({ command, lines: PACING, proof: "It rolls." });

  const json = perLine(
    6000,
    [large, small].map((game) => pacing(play(game, "--json"))),
  );
  yield compared("A --json turn among 2,000 rooms", json, "12 rooms");
  for (const name of ["lighthouse", "otyugh", "eldgard"]) {
    const command = play(name, "--json", "--restore", `${process.cwd()}/test/fixtures/format-1/${name}.save`);
    const [seconds] = perLine(1000, [{ command, lines: ["look"], proof: '"status":"playing"' }]);
    yield [`A --json turn, part-way through ${name}`, micros(seconds)];
  }

  const toured = saveAfter("toured", loadText(corridor(2000)), repeated(["east"], 2000));
  const vast = { seed: "5", settings: ["100", "100", "500", "20", "1", "n"] };
  const saving = (...args) => ({ command: play(...args), lines: ["save here", "restore here"], proof: "Restored" });
  const [wide, narrow, deep] = perLine(60, [
    saving(large, "--restore", toured),
    saving(small),
    saving("otyugh", "--restore", saveAfter("vast", load("otyugh"), [], vast)),
  ]);
  yield compared("A save or restore, with 2,000 rooms visited", [wide, narrow], "12 rooms");
  yield ["A save or restore in a 100×100 dungeon", micros(deep)];

  if (!installed("script")) return;
  const game = loadText(corridor(12));
  const ages = [120_000, 120].map((turns) => saveAfter(`turn-${turns}`, game, repeated(PACING, turns)));
  const [old, young, travelled] = perLine(2400, [
    ...ages.map((save) => pacing(inTerminal(play(small, "--restore", save)))),
    pacing(inTerminal(play(large, "--restore", toured))),
  ]);
  yield compared("Turn 100,000 in a terminal, autosaved to disk", [old, young], "turn 100");
  yield compared("The same with 2,000 rooms visited", [travelled, young], "12 rooms");
}
