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
  // A phone's keyboard covers the page without making it shorter, in Safari.
  visualViewport?.addEventListener("resize", () => {
    const { height, scale } = visualViewport as VisualViewport;
    document.body.style.height = `${height * scale}px`;
    if (scale === 1) scrollTo(0, 0);
  });
  render(<App page={{ ...rest, session }} />, document.getElementById("game") as HTMLElement);
}

if (globalThis.document === undefined) answerQuestions();
else openPage();
