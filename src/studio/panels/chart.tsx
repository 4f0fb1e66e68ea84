import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { listed } from "../../core/words.ts";
import type { Playtest } from "../play/playtest.ts";
import { useStudio, useTask } from "./hooks.ts";
import { boxAt, Zoomable } from "./zoomable.tsx";

const SIZE = { width: 136, height: 46 };

/** The puzzle dependency chart. Each box leads to its source. */
export function PuzzleChart({ playtest: { game } }: { playtest: Playtest }): VNode {
  const studio = useStudio();
  const { result: chart, failure } = useTask(
    "chart",
    useMemo(() => ({ game, box: SIZE }), [game]),
  );
  return useMemo(() => {
    if (chart === undefined) return <p class="faint">{failure ?? "Working out the puzzles…"}</p>;
    const { width, height, boxes, arrows, omitted } = chart;
    if (boxes.length === 0)
      return <p class="faint">There are no puzzles yet: no rule, lock or thing leads to another.</p>;
    return (
      <div class="pictured">
        <Zoomable width={width} height={height} centre={{ x: width / 2, y: 0 }}>
          <svg class="arrows" width={width} height={height} aria-hidden="true">
            <marker id="needs" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="5" markerHeight="5" orient="auto">
              <polygon points="0,0 10,5 0,10" />
            </marker>
            {arrows.map((points) => (
              <polyline
                key={points}
                points={points.map(({ x, y }) => `${x},${y}`).join(" ")}
                marker-end="url(#needs)"
              />
            ))}
          </svg>
          {boxes.map((box) => (
            <button
              key={box}
              type="button"
              class={`${box.kind}-step`}
              title={box.needs.length > 0 ? `After: ${listed(box.needs)}` : "Open from the start"}
              style={boxAt(box, SIZE)}
              onClick={() => studio.goTo(box.origin)}
            >
              {box.label}
            </button>
          ))}
        </Zoomable>
        <p class="faint">
          Each arrow leads from a step to one that needs it. Where there are two ways, the shorter is shown.{" "}
          {omitted > 0 && `The last ${omitted} steps are left out.`}
        </p>
      </div>
    );
  }, [chart, failure]);
}
