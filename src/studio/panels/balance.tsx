import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../web/widgets.tsx";
import type { Playtest } from "../play/playtest.ts";
import { useRunner } from "./hooks.ts";

/** Has the bots play the game, and shows their report as it grows. */
export function Balance({ playtest: { game } }: { playtest: Playtest }): VNode {
  const runner = useRunner();
  const [run, setRun] = useState<{ edition: string; share?: number; page: string; failure?: string }>();
  const isRunning = run?.share !== undefined;
  const begin = (): void => {
    const { edition } = game;
    setRun({ edition, share: 0, page: "" });
    runner
      .run("simulate", game, (progress) => setRun({ edition, ...progress }))
      .then(
        (page) => setRun({ edition, page }),
        ({ message }: Error) => setRun({ edition, page: "", failure: message }),
      );
  };
  const stop = (): void => {
    runner.stop();
    setRun(run && { ...run, share: undefined });
  };
  const isOld = run !== undefined && run.edition !== game.edition;
  return (
    <div class="pictured">
      <div class="buttons">
        <Button onClick={isRunning ? stop : begin}>{isRunning ? "Stop" : "Simulate"}</Button>
        {isRunning && <progress aria-label="Games played" value={run.share} />}
        {run === undefined && <span class="faint">Bots play whole games, to show how hard yours is.</span>}
        <span class="bad">{run?.failure ?? (isOld && "The game has changed since.")}</span>
      </div>
      {run?.page && <iframe title="The bots' report" sandbox="" srcdoc={run.page} />}
    </div>
  );
}
