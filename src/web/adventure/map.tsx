import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { adventurerIn } from "../../engine/view.ts";
import { COMPASS, layOutRooms, type Spot } from "../../language/layout.ts";
import { chartOf } from "../../rules/world/chart.ts";
import { useSession } from "../context.ts";

const PITCH = { x: 104, y: 64 };
/** Rooms further off than this many places are out of sight, and are not drawn. */
const REACH = 6;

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
  const place = ({ x, y }: Spot): Spot => ({ x: x * PITCH.x, y: y * PITCH.y });
  const near = rooms.flatMap((room) => {
    const spot = spots.get(room.id) as Spot;
    return Math.max(Math.abs(spot.x - here.x), Math.abs(spot.y - here.y)) <= REACH
      ? [{ ...room, at: place(spot) }]
      : [];
  });
  const lines = near.flatMap(({ id, at, exits }) =>
    exits.flatMap(({ direction, to }) => {
      const heading = COMPASS.get(direction);
      const end = to ? place(spots.get(to) as Spot) : heading && { x: at.x + heading.x * 60, y: at.y + heading.y * 38 };
      return end
        ? [
            <path
              key={`${id} ${direction}`}
              class={!to ? "unexplored" : heading ? "" : "stairs"}
              d={`M${at.x} ${at.y}L${end.x} ${end.y}`}
            />,
          ]
        : [];
    }),
  );
  return (
    <div class="world-map">
      <div style={{ translate: `${-place(here).x}px ${-place(here).y}px` }}>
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
