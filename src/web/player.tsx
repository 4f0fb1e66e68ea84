import { render } from "preact";
import { App } from "./app.tsx";
import { unpack } from "./parcel.ts";
import { Session } from "./session.ts";
import { applyTheme } from "./theme.ts";
import { answerQuestions } from "./thinker.ts";

if (globalThis.document === undefined) answerQuestions();
else {
  const { game, ...rest } = unpack(document.getElementById("parcel")?.textContent ?? "");
  const session = new Session(game);
  applyTheme();
  session.open(new URLSearchParams(location.search));
  render(<App page={{ ...rest, session }} />, document.getElementById("game") as HTMLElement);
}
