import { render } from "preact";
import { App } from "./app.tsx";
import { answerQuestions } from "./hint-worker.ts";
import { unpack } from "./parcel.ts";
import { Session } from "./session.ts";
import { clearStaleLocks } from "./storage.ts";
import { applyTheme } from "./theme.ts";

async function openPage(): Promise<void> {
  const { game, ...rest } = unpack(document.getElementById("parcel")?.textContent ?? "");
  const session = new Session(game);
  applyTheme();
  await clearStaleLocks();
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  session.open(new URLSearchParams(location.search), arrival?.type !== "navigate");
  addEventListener("pagehide", () => {
    session.keepPlace();
    session.autosave?.close();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && session.autosave?.reopen());
  render(<App page={{ ...rest, session }} />, document.getElementById("game") as HTMLElement);
}

if (globalThis.document === undefined) answerQuestions();
else openPage();
