import type { VNode } from "preact";
import { Button } from "../widgets.tsx";
import type { News } from "./news.ts";

export function Verdict({
  report,
  playOut,
}: {
  report: News["report"];
  playOut(commands: string[], isTrap: boolean): void;
}): VNode {
  if (report === undefined || "failure" in report) return <p class="faint">{report?.failure ?? "Checking…"}</p>;
  const { verdict, trap, walkthrough, reasons, faults, warnings } = report;
  return (
    <>
      <p class={verdict === "proved" || verdict === "fair" ? "good" : "bad"}>
        <b>{verdict}</b>
      </p>
      <div class="chips">
        {trap && (
          <Button kind="primary" onClick={() => playOut(trap, true)}>
            Play the dead end
          </Button>
        )}
        {walkthrough && <Button onClick={() => playOut(walkthrough, false)}>Play a win</Button>}
      </div>
      {[...reasons, ...faults, ...warnings].map(({ file, line, message }) => (
        <p key={`${line} ${message}`}>
          <code>
            {file}:{line}
          </code>{" "}
          {message}
        </p>
      ))}
    </>
  );
}
