// Debian's Firefox and WebKitGTK, each as something that can open an address and run a function there.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "puppeteer-core";

async function inFirefox() {
  const browser = await launch({ browser: "firefox", executablePath: "/usr/bin/firefox-esr" });
  const page = await browser.newPage();
  return {
    open: (address) => page.goto(address),
    run: (script) => page.evaluate(script),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The libraries drive only their own builds of WebKit, so this speaks WebDriver. */
async function inWebKit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);
  const send = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const isUp = () => send("status", undefined, "GET").catch(() => sleep(200, false));
  for (let left = 50; left > 0 && !(await isUp()); ) left--;
  const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
  const { sessionId } = await send("session", { capabilities }).catch((error) => {
    stop();
    throw error;
  });
  return {
    open: (url) => send(`session/${sessionId}/url`, { url }),
    run: (script) => send(`session/${sessionId}/execute/sync`, { script: `return ${script}`, args: [] }),
    close: () => send(`session/${sessionId}`, undefined, "DELETE").finally(stop),
  };
}

export const DRIVERS = { Firefox: inFirefox, WebKitGTK: inWebKit };
