import type { VNode } from "preact";
import type { View } from "../../engine/view.ts";
import { emphasised } from "../../language/passage.ts";
import { useSession } from "../context.ts";
import { useKeys } from "../keys.ts";
import { Button, Parts } from "../widgets.tsx";

/** What can be said in the open conversation. */
export function Talk({ replies }: { replies: NonNullable<View["conversation"]> }): VNode {
  const session = useSession();
  const handle = (pressed: string): boolean => {
    // In a long menu, 1 may be the start of 12.
    const [only, another] = replies.filter(({ key }) => key.startsWith(pressed));
    if (only && !another) session.enter(only.key);
    return only !== undefined && !another;
  };
  useKeys({ handle });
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
