import type { VNode } from "preact";
import type { View } from "../../engine/view.ts";
import { emphasised } from "../../language/passage.ts";
import { useSession } from "../context.ts";
import { Button, Parts } from "../widgets.tsx";

/** What can be said in the open conversation. */
export function Talk({ replies }: { replies: NonNullable<View["conversation"]> }): VNode {
  const session = useSession();
  return (
    <section class="choices talk" aria-label="Choices" tabIndex={-1}>
      <div class="entries" key={session.view.turn}>
        {replies.map(({ key, label, lock }) => (
          <Button key={label} kind="choice" aria-disabled={lock !== undefined} onClick={() => session.enter(key)}>
            <span class="words">
              <Parts parts={emphasised(label)} />
              {lock && <small class="detail">{lock}</small>}
            </span>
            <kbd>{key}</kbd>
          </Button>
        ))}
      </div>
    </section>
  );
}
