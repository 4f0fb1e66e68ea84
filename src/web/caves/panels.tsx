import type { VNode } from "preact";
import { caveOf } from "../../engine/game.ts";
import type { Delve } from "../../rules/caves/delve.ts";
import { useSession } from "../context.ts";
import { Icon, Panel } from "../widgets.tsx";

export function CavePanels({ delve }: { delve: Delve }): VNode {
  const { game, view } = useSession();
  const { arrows, treasure = [] } = view;
  const cave = caveOf(game, delve.cave);
  return (
    <>
      <Panel title="Player">
        <ul class="tally">
          <li>
            <Icon of="broadhead-arrow" />
            <b>{arrows}</b> {arrows === 1 ? "arrow" : "arrows"}
          </li>
          {cave.gems.map(({ name, plural, icon, colour }) => {
            const count = treasure.filter((gem) => gem === name).length;
            return (
              <li key={name}>
                <Icon of={[icon, "gems"]} colour={colour} />
                <b>{count}</b> {count === 1 ? name : plural}
              </li>
            );
          })}
          <li>
            <Icon of={[cave.monster.icon, "tentacles-skull"]} />
            <b>{delve.slain}</b> slain
          </li>
        </ul>
      </Panel>
      <Panel title="Instructions" kind="instructions">
        <p>
          <kbd>↑</kbd>
          <kbd>→</kbd>
          <kbd>↓</kbd>
          <kbd>←</kbd> or a click next door moves, and so does typing n, e, s or w and Enter. <kbd>p</kbd> then{" "}
          <kbd>a</kbd> picks up an arrow, and <kbd>p</kbd> then <kbd>t</kbd> the treasure. <kbd>s</kbd>, an arrow key
          and a number shoots. Type <kbd>run east</kbd> to follow a tunnel, or <kbd>back</kbd> to return to an
          unexplored passage.
        </p>
        <p>
          One cloud is a faint smell: one {cave.monster.name}, two steps away. Two clouds mean one next door, or several
          near.
        </p>
        <p>
          An arrow follows tunnels, crosses a cave only straight on, and hits only at the exact number of caves. It
          takes {cave.monster.hits} to kill.
        </p>
      </Panel>
    </>
  );
}
