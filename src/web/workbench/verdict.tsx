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
  const { verdict, traps, reasons, faults, warnings } = report;
  // Commands from which a fight is missing cannot be played.
  const trap = traps[0]?.fightsGranted ? null : report.trap;
  const walkthrough = report.fightsGranted ? null : report.walkthrough;
  const others = traps.slice(1).flatMap((each) => each.reasons.slice(0, 1));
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
      {[...reasons, ...others, ...faults, ...warnings].map(({ file, line, message }) => (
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
