import { file, insist, installed, medians, ms, run, runWeighed, times } from "./measure.js";
import { promelaOf } from "./promela.js";
import { generate, SHAPES } from "./worlds.js";

const SEEDS = (process.env.SEEDS ?? "1 2").split(" ").map(Number);
const CASES = [
  [12, 8, 3, {}],
  [35, 25, 8, { oneWays: "loops" }],
  [35, 25, 8, { oneWays: "chapters" }],
  [35, 25, 8, { oneWays: "anywhere" }],
  [35, 25, 8, { oneWays: "loops", clutter: true }],
  [35, 25, 8, { oneWays: "loops", clutter: true, dark: true }],
  [35, 25, 8, { dark: true, stuckKeys: true }],
  [60, 35, 12, { oneWays: "loops" }],
  [110, 60, 20, { oneWays: "loops" }],
  [110, 60, 20, { oneWays: "chapters" }],
  [110, 60, 20, { oneWays: "anywhere" }],
];

function checked(world) {
  const result = runWeighed(["check", file("world.json", JSON.stringify(world)), "--json"]);
  insist(result.status !== 2, result.errors);
  return { ...result, ...JSON.parse(result.output) };
}

export function* check() {
  const small = generate({ rooms: 8, things: 6, doors: 2, shape: "tree", seed: 1 });
  file("world.pml", promelaOf(small));
  const spin = () => {
    const result = run(["sh", "-c", "spin -a world.pml && cc -O2 -DSAFETY -DBFS -o pan pan.c && ./pan"]);
    insist(/errors: 0/.test(result.output) && !/not completed/.test(result.output), result.output + result.errors);
    return result;
  };
  const [ours, theirs] = medians([() => checked(small), ...(installed("spin", "cc") ? [spin] : [])], 3);
  yield [
    "check 8, 6, 2",
    ms(ours),
    theirs ? `Spin ${ms(theirs)}` : "Spin is not installed",
    theirs && `${times(theirs / ours)} as fast`,
  ];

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
