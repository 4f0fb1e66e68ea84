import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../web/widgets.tsx";
import type { Playtest } from "../play/playtest.ts";
import { Balance } from "./balance.tsx";
import { PuzzleChart } from "./chart.tsx";
import { useStudio } from "./hooks.ts";
import { Inspector } from "./inspector.tsx";
import { Manual } from "./manual.tsx";
import { WorldMap } from "./map.tsx";
import { Outline, Search } from "./search.tsx";
import { Tests } from "./tests.tsx";
import { Why } from "./why.tsx";
import { Tabs } from "./widgets.tsx";

/** Those that need a game which loads. */
const FOR_GAME: Record<string, (props: { playtest: Playtest }) => VNode> = {
  Map: WorldMap,
  Puzzles: PuzzleChart,
  State: Inspector,
  Why,
  Tests,
  Balance,
};
const FOR_SOURCE: Record<string, () => VNode> = { Outline, Search, Manual };

export function Tools(): VNode {
  const { playtest } = useStudio();
  const [chosen, setChosen] = useState("Map");
  const [isLarge, setLarge] = useState(false);
  const [OfGame, OfSource] = [FOR_GAME[chosen], FOR_SOURCE[chosen]];
  return (
    <section class={isLarge ? "tools large" : "tools"} aria-label="Tools">
      <div class="strip">
        <Tabs
          label="Tool"
          names={[...Object.keys(FOR_GAME), ...Object.keys(FOR_SOURCE)]}
          chosen={chosen}
          onChoose={setChosen}
        />
        <Button kind="enlarge" aria-label="Enlarge the tools" aria-pressed={isLarge} onClick={() => setLarge(!isLarge)}>
          {isLarge ? "▾" : "▴"}
        </Button>
      </div>
      <div class="tool" role="tabpanel" aria-label={chosen} tabIndex={0} key={chosen}>
        {OfSource && <OfSource />}
        {OfGame && (playtest ? <OfGame playtest={playtest} /> : <p class="faint">This needs a game that loads.</p>)}
      </div>
    </section>
  );
}
