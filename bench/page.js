import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { load, moves, start, step } from "../dist/index.js";
import { launch } from "../scripts/chromium.js";
import { CLI, file, insist, ms, run } from "./measure.js";

/** Runs in the page: the median time from a command to the end of the frame that shows it, less any wait for that frame. */
async function paintTime([lines, turns]) {
  const input = document.querySelector("input[name=command]");
  const times = [];
  for (let i = 0; i < turns; i++) {
    const isTimed = i >= turns - 40;
    if (isTimed) await new Promise((done) => setTimeout(() => requestAnimationFrame(done), 30));
    const began = performance.now();
    input.value = lines[i % lines.length];
    input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    // A message is delivered once the present frame has been painted.
    await new Promise((done) => Object.assign(window, { onmessage: done }).postMessage(0, "*"));
    if (isTimed) times.push(performance.now() - began);
  }
  return times.sort((a, b) => a - b)[20] / 1000;
}

/** Runs in the page: the time from asking for a hint to having it, which includes starting the worker. */
async function hintTime() {
  const input = document.querySelector("input[name=command]");
  await new Promise((done) => setTimeout(done, 1000));
  const began = performance.now();
  input.value = "hint";
  input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  while (!document.querySelector(".exchange:last-of-type")?.textContent.includes("Ask again"))
    await new Promise((done) => setTimeout(done, 5));
  return (performance.now() - began) / 1000;
}

export async function* page() {
  const browser = await launch();
  for (const [name, query] of [
    ["lighthouse", ""],
    ["otyugh", "&settings=100,100,500,20,1,n"],
  ]) {
    const path = file(`${name}.html`, "");
    run([...CLI, "export", name, "-o", path]);
    const tab = await browser.newPage();
    await tab.goto(`${pathToFileURL(path)}?seed=5${query}`);
    const settings = query.split("=")[1]?.split(",") ?? [];
    const game = load(name);
    const state = start(game, { seed: "5", settings });
    const { direction: there } = moves(game, state).find(
      (move) => move.direction && step(game, state, move).state.status === "playing",
    );
    const lines = [there, { west: "east", east: "west", south: "north", north: "south" }[there]];
    if (name === "lighthouse") yield ["A first hint in the page of lighthouse", ms(await tab.evaluate(hintTime))];
    const early = await tab.evaluate(paintTime, [lines, 60]);
    const late = await tab.evaluate(paintTime, [lines, 2000]);
    insist(!/game is over|can't go/i.test(await tab.locator(".exchange").last().innerText()), `${name} was not played`);
    yield [`Painting a move in ${name}${query && ", 100×100"}`, ms(early), `after 2,000 turns ${ms(late)}`];
    yield [`Export of ${name}, gzipped`, `${(gzipSync(readFileSync(path)).length / 1000).toFixed(1)} kB`];
  }
  await browser.close();
}
