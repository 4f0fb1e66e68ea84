import type { VNode } from "preact";
import { useSession } from "../context.ts";
import { Icon } from "../widgets.tsx";

/** A banner for the place that the hero is in, once the hero has been made. */
export function Vista(): VNode | null {
  const { game, story, view } = useSession();
  if (story.state.hero?.making !== "done") return null;
  return (
    <div class="stage vista" key={view.room.id} aria-hidden="true">
      <Icon of={[view.room.icon, game.icon]} />
      <span>{view.room.name}</span>
    </div>
  );
}
