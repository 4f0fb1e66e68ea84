import type { VNode } from "preact";
import { describeEnding } from "../language/narrator.ts";
import { wordsIn } from "../language/passage.ts";
import { useSession } from "./context.ts";
import type { MenuPage } from "./menu.tsx";
import { Button, Parts } from "./widgets.tsx";

/** How the game ended, and what can be done next. The story has told a screen reader the same. */
export function Ending({ onMenu }: { onMenu(page: MenuPage): void }): VNode {
  const session = useSession();
  const { game, story } = session;
  const { status, before, delve } = story.state;
  const [headline, ...record] = describeEnding(game, story.state).filter(
    ({ kind }) => kind !== "art" && kind !== "note",
  );
  const canRetry = status === "lost" && before !== undefined;

  return (
    <section class="choices finale" aria-label="Ending" tabIndex={-1}>
      <h2>
        <Parts parts={headline?.parts} />
      </h2>
      {record.map((passage) => (
        <p key={wordsIn(passage)}>
          <Parts parts={passage.parts} />
        </p>
      ))}
      <div class="chips">
        {canRetry && (
          <Button kind="primary" onClick={() => session.enter("try again")}>
            Try again from before this fight
          </Button>
        )}
        {game.undo && !canRetry && <Button onClick={() => session.enter("undo")}>Take back the last move</Button>}
        <Button onClick={() => onMenu("saves")}>Restore a save</Button>
        <Button onClick={() => session.enter("restart")}>Play again</Button>
        {delve && delve.errand === undefined && <Button onClick={() => onMenu("new")}>A new dungeon</Button>}
      </div>
    </section>
  );
}
