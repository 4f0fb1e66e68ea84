import { file, insist, installed, medians, ms, run, runWeighed, times } from "./measure.js";
import { promelaOf } from "./promela.js";
import { generate, MENDS, SHAPES } from "./worlds.js";

const SEEDS = (process.env.SEEDS ?? "11 12").split(" ").map(Number);
const CASES = [
  [12, 8, 3, {}],
  [35, 25, 8, { oneWays: "loops" }],
  [35, 25, 8, { oneWays: "chapters" }],
  [35, 25, 8, { oneWays: "anywhere" }],
  [35, 25, 8, { oneWays: "chapters", clutter: true }],
  [35, 25, 8, { oneWays: "loops", clutter: true, dark: true }],
  ...Object.keys(MENDS).map((mend) => [35, 25, 8, { oneWays: "loops", clutter: true, dark: true, mend }]),
  [60, 35, 12, { oneWays: "loops" }],
  [110, 60, 20, { oneWays: "loops" }],
  [110, 60, 20, { oneWays: "chapters" }],
  [110, 60, 20, { oneWays: "anywhere" }],
  [35, 25, 8, { oneWays: "loops", clocks: true }],
  [35, 25, 8, { oneWays: "chapters", clutter: true, clocks: true }],
  [110, 60, 20, { oneWays: "loops", clocks: true }],
];

function checked(world) {
  const seconds = Object.keys(world.rooms).length > 50 ? 45 : 15;
  const result = runWeighed(["check", file("world.json", JSON.stringify(world)), "--json", "--time", `${seconds}`]);
  insist(result.status !== 2, result.errors);
  return { ...result, ...JSON.parse(result.output) };
}

/** Doors stay open in this game, because with doors that lock again Spin takes minutes. */
export function* spin() {
  const small = generate({ rooms: 8, things: 6, doors: 2, shape: "tree", seed: 1 });
  small.rules.unshift({ on: ["close *", "lock *"], refuse: "It is stuck." });
  file("world.pml", promelaOf(small));
  const proving = () => {
    const result = checked(small);
    insist(result.verdict === "proved", `the game beside Spin was ${result.verdict}`);
    return result;
  };
  const searching = () => {
    const result = run(["sh", "-c", "spin -a world.pml && cc -O2 -DSAFETY -o pan pan.c && ./pan -w24 -m10000000"]);
    const { output, errors } = result;
    insist(/errors: 0/.test(output) && !/not completed|too small/.test(output), output + errors);
    return result;
  };
  const [ours, theirs] = medians(installed("spin", "cc") ? [proving, searching] : [proving], 3);
  yield [
    "check 8, 6, 2",
    ms(ours),
    theirs ? `Spin ${ms(theirs)}` : "Spin is not installed",
    theirs && `${times(theirs / ours)} as fast`,
  ];
}

export function* check() {
  for (const [rooms, things, doors, features] of CASES) {
    const worlds = Object.keys(SHAPES).flatMap((shape) =>
      SEEDS.map((seed) => generate({ rooms, things, doors, shape, seed, ...features })),
    );
    const results = worlds.map(checked);
    const worst = (measure) => Math.max(...results.map(measure));
    const verdicts = [...new Set(results.map(({ verdict }) => verdict))].map(
      (each) => `${results.filter(({ verdict }) => verdict === each).length} ${each}`,
    );
    const traits = Object.entries(features).map(([name, value]) => (value === true ? name : value));
    yield [
      `check ${[rooms, things, doors, ...traits].join(", ")}`,
      `worst ${ms(worst(({ seconds }) => seconds))}, ${worst(({ megabytes }) => megabytes).toFixed(0)} MB (${verdicts.join(", ")})`,
    ];
  }
}
