import { file, insist, installed, medians, ms, run, runWeighed, times } from "./measure.js";
import { promelaOf } from "./promela.js";
import { generate, MENDS, SHAPES } from "./worlds.js";

const SEEDS = (process.env.SEEDS ?? "1").split(" ").map(Number);
const SPIN_SECONDS = 15;
const TIMED_OUT = 124;
const CASES = [
  [12, 8, 3, {}],
  [35, 25, 8, { oneWays: "loops" }],
  [35, 25, 8, { oneWays: "chapters" }],
  [35, 25, 8, { oneWays: "anywhere" }],
  [35, 25, 8, { oneWays: "loops", clutter: true }],
  [35, 25, 8, { oneWays: "loops", clutter: true, dark: true }],
  ...Object.keys(MENDS).map((mend) => [35, 25, 8, { oneWays: "loops", clutter: true, dark: true, mend }]),
  [60, 35, 12, { oneWays: "loops" }],
  [110, 60, 20, { oneWays: "loops" }],
  [110, 60, 20, { oneWays: "chapters" }],
  [110, 60, 20, { oneWays: "anywhere" }],
];

function checked(world) {
  const seconds = Object.keys(world.rooms).length > 50 ? 45 : 6;
  const result = runWeighed(["check", file("world.json", JSON.stringify(world)), "--json", "--time", `${seconds}`]);
  insist(result.status !== 2, result.errors);
  return { ...result, ...JSON.parse(result.output) };
}

export function* check() {
  const small = generate({ rooms: 8, things: 6, doors: 2, shape: "tree", seed: 1 });
  file("world.pml", promelaOf(small));
  const [ours] = medians([() => checked(small)], 3);
  if (installed("spin", "cc", "timeout")) {
    const search = `spin -a world.pml && cc -O2 -DSAFETY -o pan pan.c && timeout ${SPIN_SECONDS} ./pan -w26 -m40000000`;
    const { seconds, status, output, errors } = run(["sh", "-c", search]);
    const isDone = status !== TIMED_OUT;
    insist(!isDone || (/errors: 0/.test(output) && !/not completed|too small/.test(output)), output + errors);
    const [beside, bound] = isDone ? ["Spin", ""] : ["Spin unfinished after", "over "];
    yield ["check 8, 6, 2", ms(ours), `${beside} ${ms(seconds)}`, `${bound}${times(seconds / ours)} as fast`];
  } else yield ["check 8, 6, 2", ms(ours), "Spin is not installed"];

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
