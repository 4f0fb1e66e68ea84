import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { unique } from "../../core/collections.ts";
import type { Cave } from "../../rules/caves/cave.ts";
import type { Delve } from "../../rules/caves/delve.ts";
import { beside, WAYS, waysIn } from "../../rules/caves/grid.ts";
import { type CellView, cellView } from "../../rules/caves/view.ts";
import { useSession } from "../context.ts";
import { watchSize } from "../resizing.ts";
import { Icon } from "../widgets.tsx";

const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;
/** The size of a cell, in pixels. */
const SMALLEST = 64;
const LARGEST = 104;

function Cell({ cave, view, columns }: { cave: Cave; view: CellView; columns: number }): VNode {
  const { cell, id, kind, exits, smell, arrows, treasure, monster, isEnd, isStart, visited } = view;
  const spokes = waysIn(exits).map((way) => `${50 + 50 * (STEPS[way]?.[0] ?? 0)} ${50 + 50 * (STEPS[way]?.[1] ?? 0)}`);
  const path =
    kind === "tunnel" ? `M${spokes[0]}Q50 50 ${spokes[1]}` : spokes.map((spoke) => `M50 50L${spoke}`).join("");
  return (
    <div
      class={`cell ${kind} smell-${smell}${visited ? "" : " unvisited"}`}
      data-cell={id}
      style={{ "--x": cell % columns, "--y": Math.floor(cell / columns) }}
    >
      <svg class="ground" viewBox="0 0 100 100" aria-hidden="true">
        <path class="wall" d={path} />
        {kind === "cave" && (
          <rect x="12" y="12" width="76" height="76" rx="30" class={`${isEnd ? "end" : ""}${isStart ? "start" : ""}`} />
        )}
        <path d={path} />
      </svg>
      {smell !== "none" && (
        <span class="smell">
          <Icon of="dust-cloud" />
          {smell === "strong" && <Icon of="dust-cloud" />}
        </span>
      )}
      {monster ? (
        <span class="monster">
          <Icon of={[cave.monster.icon, "tentacles-skull"]} />
        </span>
      ) : (
        isEnd && (
          <span class="finish">
            <Icon of="flying-flag" />
          </span>
        )
      )}
      <span class="loot">
        {arrows > 0 && (
          <span class="arrows">
            <Icon of="broadhead-arrow" />
            {arrows > 1 && arrows}
          </span>
        )}
        {unique(treasure).map((name) => {
          const { icon, colour } = cave.gems.find((gem) => gem.name === name) ?? {};
          return (
            <span key={name}>
              <Icon of={[icon, "gems"]} colour={colour} />
            </span>
          );
        })}
      </span>
    </div>
  );
}

/** The explored cells. Only those in sight are drawn, so a vast dungeon costs what a small one does. */
export function CaveMap({ cave, delve, onStep }: { cave: Cave; delve: Delve; onStep(direction: string): void }): VNode {
  const session = useSession();
  const { dungeon, at, settings } = delve;
  const { rows, columns } = dungeon;
  const [row, column] = [Math.floor(at / columns), at % columns];
  const frame = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const [sight, setSight] = useState({ size: SMALLEST, left: 0, top: 0, across: 0, down: 0 });
  const { size } = sight;

  const measure = (): void => {
    const { clientWidth, clientHeight, scrollLeft, scrollTop } = frame.current as HTMLDivElement;
    const fitted = Math.max(
      SMALLEST,
      Math.min(LARGEST, Math.floor(Math.min(clientWidth / (columns + 0.5), clientHeight / (rows + 0.5)))),
    );
    const [left = 0, top = 0, across = 0, down = 0] = [scrollLeft, scrollTop, clientWidth, clientHeight].map((length) =>
      Math.floor(length / fitted),
    );
    const next = { size: fitted, left, top, across, down };
    setSight((old) => (JSON.stringify(old) === JSON.stringify(next) ? old : next));
  };
  useLayoutEffect(() => watchSize(frame.current as HTMLDivElement, measure), [dungeon]);
  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    const [left, top] = [
      (column + 0.75) * size - element.clientWidth / 2,
      (row + 0.75) * size - element.clientHeight / 2,
    ];
    const isNear = Math.abs(left - element.scrollLeft) + Math.abs(top - element.scrollTop) < 4 * size;
    element.scrollTo({ left, top, behavior: isNear ? "auto" : "instant" });
  }, [at, size, dungeon, sight.across, sight.down]);

  const isOver = session.view.status !== "playing";
  const cells: CellView[] = [];
  for (let y = Math.max(0, sight.top - 2); y < Math.min(rows, sight.top + sight.down + 3); y++) {
    for (let x = Math.max(0, sight.left - 2); x < Math.min(columns, sight.left + sight.across + 3); x++) {
      const view = cellView(cave, delve, y * columns + x, isOver);
      if (view.visited || isOver) cells.push(view);
    }
  }
  const onClick = ({ clientX, clientY }: MouseEvent): void => {
    const { left, top } = (grid.current as HTMLDivElement).getBoundingClientRect();
    const [x, y] = [Math.floor((clientX - left) / size), Math.floor((clientY - top) / size)];
    const isInside = x >= 0 && y >= 0 && x < columns && y < rows;
    const adjoins = settings.wrapping || Math.abs(x - column) + Math.abs(y - row) === 1;
    const direction = isInside && adjoins && WAYS.find((_, way) => beside(dungeon, at, way) === y * columns + x);
    if (direction) onStep(direction);
    else
      session.remark(
        isInside
          ? "Illegal move: you can only step to a cell next to your own."
          : "Illegal move: that is outside the dungeon.",
      );
  };
  const isRobbed = session.exchanges.at(-1)?.events.some((event) => event.type === "cave" && event.what === "robbed");
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys do the same, from anywhere on the page.
    <div
      class="cave-map"
      data-costly
      role="img"
      aria-label="Map of the explored cells"
      tabIndex={0}
      ref={frame}
      onScroll={measure}
      onClick={onClick}
    >
      <div class="grid" ref={grid} style={{ "--size": `${size}px`, "--rows": rows, "--columns": columns }}>
        {cells.map((view) => (
          <Cell key={view.cell} cave={cave} view={view} columns={columns} />
        ))}
        <div class="cell player" style={{ "--x": column, "--y": row }}>
          <Icon of={session.view.status === "lost" ? "dead-head" : "archer"} />
          {isRobbed && (
            <span class="thief">
              <Icon of="robber" />
            </span>
          )}
        </div>
      </div>
    </div>
  );
}
