import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "../scripts/chromium.js";
import { CLI, file, insist, medians, ms, quantile, run, runWeighed } from "./measure.js";
import { generate } from "./worlds.js";

function* commands() {
  const large = file(
    "large.json",
    JSON.stringify(generate({ rooms: 500, things: 200, doors: 60, shape: "tree", seed: 3 })),
  );
  const hint = file("hint.txt", "hint\n");
  const jobs = {
    play: (game) => run([...CLI, "play", game]),
    "play, and one hint": (game) => run([...CLI, "play", game], hint),
    "map --json": (game) => run([...CLI, "map", game, "--json"]),
    "map --svg": (game) => run([...CLI, "map", game, "--svg", "map.svg"]),
    export: (game) => run([...CLI, "export", game, "-o", "game.html"]),
  };
  for (const [name, job] of Object.entries(jobs)) {
    const succeeding = (game) => () => {
      const result = job(game);
      insist(result.status === 0 && !result.output.includes("can't work out"), `${name} failed on ${game}`);
      return result;
    };
    const [small, big] = medians([succeeding("lighthouse"), succeeding(large)], 3);
    yield [`${name}, in lighthouse`, ms(small), `500 rooms ${ms(big)}`];
  }
  const hints = Array.from({ length: 9 }, () => {
    const script = `import { Hints, load, Story } from ${JSON.stringify(pathToFileURL("dist/index.js"))};
      const game = load("lighthouse");
      const story = new Story(game, {}, { adviser: new Hints(game) });
      const began = performance.now();
      story.enter("hint");
      console.log((performance.now() - began) / 1000);`;
    return Number(run([CLI[0], "--input-type=module", "-e", script]).output);
  });
  yield ["A first hint in lighthouse, through the library", ms(quantile(hints, 0.5))];
  for (const name of JSON.parse(readFileSync("games/index.json", "utf8"))) {
    const { seconds, output } = run([...CLI, "check", name, "--json"]);
    yield [`check ${name}`, `${ms(seconds)} (${JSON.parse(output).verdict})`];
  }
  for (const name of ["otyugh", "eldgard"]) {
    const { seconds, status } = run([...CLI, "simulate", name, "--runs", "5", "--json"]);
    insist(status === 0, `${name} was not simulated`);
    yield [`simulate ${name} --runs 5`, ms(seconds)];
  }
  yield ["simulate eldgard", ms(run([...CLI, "simulate", "eldgard", "--json"]).seconds)];
  const pacing = file("pacing.txt", "north\nsouth\n".repeat(50_000));
  const { seconds, megabytes } = runWeighed(["play", resolve("bench/three-rooms.yaml")], pacing);
  yield ["100,000 piped turns", `${ms(seconds)}, ${megabytes.toFixed(0)} MB`];
}

export async function* tools() {
  yield* commands();
  const source = readFileSync("examples/heist/game.yaml", "utf8");
  const path = file("heist.yaml", source);
  const server = spawn(CLI[0], [CLI[1], "dev", path, "--port", "0", "--no-open"]);
  const browser = await launch();
  const tab = await browser.newPage();
  await tab.goto(`${await once(server.stdout, "data")}`.split("\n")[0]);
  const waits = [];
  for (let draft = 0; draft < 5; draft++) {
    await tab.waitForTimeout(700);
    const began = performance.now();
    writeFileSync(path, source.replace(/^title:.*/m, `title: Draft ${draft}`));
    await tab.waitForFunction(
      (title) => document.querySelector(".playtest h1")?.textContent === title,
      `Draft ${draft}`,
    );
    waits.push((performance.now() - began) / 1000);
  }
  yield ["dev, from saving the heist to seeing it", ms(quantile(waits, 0.5))];
  server.kill();
  await browser.close();
}
