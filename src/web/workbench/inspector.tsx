import type { VNode } from "preact";
import { drawingOf, type Highlights } from "../../assist/maps/drawing.ts";
import { dungeonPlan, worldPlan } from "../../assist/maps/plans.ts";
import { adventurerIn } from "../../engine/view.ts";
import type { Session } from "../session.ts";
import { Panel } from "../widgets.tsx";

/** What a player is not shown: the whole map, the variables and where everything is. */
export function Inspector({ session, fatal }: { session: Session; fatal: Highlights["fatal"] }): VNode {
  const { game, story } = session;
  const adventurer = adventurerIn(game, story.state);
  const { delve } = story.state;
  const drawing = drawingOf(game.title, delve ? dungeonPlan(game, delve) : worldPlan(game), {
    here: adventurer.room,
    fatal,
  });
  const table = (rows: [string, unknown][]): VNode => (
    <dl class="stats">
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{String(value)}</dd>
        </div>
      ))}
    </dl>
  );
  const isTelling = (id: string): boolean =>
    !id.includes(".") || adventurer.read(id) !== adventurer.atlas.start.get(id);
  return (
    <>
      <Panel title="Whole map">
        <img alt="The whole map" src={`data:image/svg+xml,${encodeURIComponent(drawing)}`} />
      </Panel>
      <Panel title="Variables">
        {table(game.world.variables.filter(({ id }) => isTelling(id)).map(({ id }) => [id, adventurer.read(id)]))}
      </Panel>
      <Panel title="Where things are">
        {table(
          game.world.things
            .filter(({ traits }) => !traits.includes("scenery"))
            .map(({ id }) => [id, adventurer.placeOf(id)]),
        )}
      </Panel>
    </>
  );
}
