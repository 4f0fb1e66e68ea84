import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { launch } from "../scripts/chromium.js";
import { insist, ms, quantile } from "./measure.js";

/** Runs in the page: notes the time from each key to the end of the frame that shows it. */
function timeKeys() {
  window.keyTimes = [];
  const painted = (since) => () => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => window.keyTimes.push((performance.now() - since) / 1000);
    port2.postMessage(0);
  };
  addEventListener("keydown", ({ timeStamp }) => requestAnimationFrame(painted(timeStamp)), true);
}

async function timed(job) {
  const began = performance.now();
  await job();
  return (performance.now() - began) / 1000;
}

export async function* studio() {
  const browser = await launch();
  const tab = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const shown = (text) =>
    tab.waitForFunction((each) => document.querySelector(".playtest")?.textContent.includes(each), text);
  await tab.goto(`${pathToFileURL(resolve("dist/studio.html"))}`);
  await tab.getByRole("button", { name: "Eldgard" }).click();
  await shown("Eldgard");
  const [toEditor, toGame] = [[], []];
  for (let round = 0; round < 5; round++) {
    toEditor.push(await timed(() => tab.reload({ waitUntil: "commit" }).then(() => tab.waitForSelector(".cm-line"))));
    toGame.push(toEditor[round] + (await timed(() => shown("Eldgard"))));
  }
  yield [
    "The studio on eldgard, until it can be edited",
    ms(quantile(toEditor, 0.5)),
    `until it plays ${ms(quantile(toGame, 0.5))}`,
  ];

  await tab.locator(".cm-line", { hasText: /^title:/ }).click();
  await tab.keyboard.press("End");
  const waits = [];
  for (let draft = 1; draft <= 9; draft++) {
    await tab.waitForTimeout(1000);
    waits.push(await timed(() => tab.keyboard.press("q").then(() => shown(`Eldgard${"q".repeat(draft)}`))));
  }
  yield ["An edit, until the running game has it", ms(quantile(waits, 0.5))];

  await tab.evaluate(timeKeys);
  for (let burst = 0; burst < 10; burst++) {
    await tab.waitForTimeout(1200);
    insist((await tab.locator(".headline").innerText()).includes("Checking"), "no proof was under way");
    await tab.keyboard.type(" and so on", { delay: 120 });
  }
  yield ["95% of keys, in bursts that begin during a proof", ms(quantile(await tab.evaluate("keyTimes"), 0.95))];
  await browser.close();
  const page = readFileSync("dist/studio.html", "utf8").replace(
    /<script id="asset:(?:icons|starters).*?<\/script>/g,
    "",
  );
  yield ["The studio, gzipped, without games or icons", `${Math.round(gzipSync(page).length / 1000)} kB`];
}
