import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { adventurerIn } from "../../engine/view.ts";
import { COMPASS, layOutRooms, type Spot } from "../../language/layout.ts";
import { chartOf } from "../../rules/world/chart.ts";
import { useSession } from "../context.ts";

const PITCH = { x: 104, y: 64 };
/** Rooms further off than this many places are not drawn. */
const REACH = 12;
const MARGIN = 0.7;

/** The explored rooms, centred on the player's. Picking one travels there. */
export function WorldMap(): VNode {
  const session = useSession();
  const { game, story, view } = session;
  const { visited } = story.state.world;
  const ways = view.room.exits.map(({ direction }) => direction).join();
  const { rooms, spots } = useMemo(() => {
    const charted = chartOf(adventurerIn(game, story.state));
    return { rooms: charted, spots: layOutRooms(charted) };
  }, [visited, game, ways]);
  const here = spots.get(view.room.id) ?? { x: 0, y: 0 };
  const spotOf = ({ id }: { id: string }): Spot => spots.get(id) as Spot;
  const inReach = rooms.filter(
    (room) => Math.abs(spotOf(room).x - here.x) + Math.abs(spotOf(room).y - here.y) <= REACH,
  );
  const edge = (most: typeof Math.max, axis: keyof Spot): number =>
    most(here[axis], ...inReach.map((room) => spotOf(room)[axis]));
  const [west, north] = [edge(Math.min, "x") - MARGIN, edge(Math.min, "y") - MARGIN];
  const place = ({ x, y }: Spot): Spot => ({ x: (x - west) * PITCH.x, y: (y - north) * PITCH.y });
  const size = place({ x: edge(Math.max, "x") + MARGIN, y: edge(Math.max, "y") + MARGIN });
  const near = inReach.map((room) => ({ ...room, at: place(spotOf(room)) }));
  const frame = useRef<HTMLDivElement>(null);
  const centre = place(here);
  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    element.scrollTo(centre.x - element.clientWidth / 2, centre.y - element.clientHeight / 2);
  }, [centre.x, centre.y, size.x, size.y]);
  const lines = near.flatMap(({ id, at, exits }) =>
    exits.flatMap(({ direction, to }) => {
      const heading = COMPASS.get(direction);
      const end = to ? place(spots.get(to) as Spot) : heading && { x: at.x + heading.x * 60, y: at.y + heading.y * 38 };
      const kind = heading ? "" : "stairs";
      return end
        ? [
            <path
              key={`${id} ${direction}`}
              class={to ? kind : "unexplored"}
              d={`M${at.x} ${at.y}L${end.x} ${end.y}`}
            />,
          ]
        : [];
    }),
  );
  return (
    <div class="world-map" ref={frame}>
      <div style={{ width: `${size.x}px`, height: `${size.y}px` }}>
        <svg aria-hidden="true">{lines}</svg>
        {near.map(({ id, name, at }) => (
          <button
            key={id}
            type="button"
            aria-label={`Go to ${name}`}
            aria-current={id === view.room.id && "location"}
            style={{ left: `${at.x}px`, top: `${at.y}px` }}
            onClick={() => session.travel(id)}
          >
            {name}
          </button>
        ))}
      </div>
    </div>
  );
}
