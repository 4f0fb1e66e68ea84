import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { BOX, centreOf, drawingOf } from "../../assist/maps/drawing.ts";
import { dungeonPlan, worldPlan } from "../../assist/maps/plans.ts";
import { atlasOf } from "../../rules/world/atlas.ts";
import type { Room } from "../../rules/world/world.ts";
import { Button } from "../../web/widgets.tsx";
import type { Playtest } from "../play/playtest.ts";
import { AddExit } from "./add-exit.tsx";
import { useStudio } from "./hooks.ts";
import { boxAt, Zoomable } from "./zoomable.tsx";

/** The whole world, or the cave that the author is in. Picking a room leads to its source. */
export function WorldMap({ playtest }: { playtest: Playtest }): VNode {
  const studio = useStudio();
  const { game, story, view, fatal } = playtest;
  const { delve } = story.state;
  const [picked, setPicked] = useState<string>();
  const [isAdding, setAdding] = useState(false);
  const here = view.room.id;
  const atlas = atlasOf(game.world);
  const from = atlas.rooms.get(picked ?? here) ?? atlas.rooms.get(here);
  const pick = ({ id, origin }: Room): void => {
    setPicked(id);
    studio.goTo(origin);
  };
  const close = (added?: Room): void => {
    setAdding(false);
    // The dialog gives the focus back as it closes, so the editor must take it afterwards.
    if (added) setTimeout(() => pick(added));
  };
  const drawn = useMemo(() => {
    const plan = delve ? dungeonPlan(game, delve) : worldPlan(game);
    const drawing = drawingOf(game.title, plan, { here, fatal });
    const [, width = 0, height = 0] = (/viewBox="0 0 (\S+) (\S+)"/.exec(drawing) ?? []).map(Number);
    const rooms = delve ? [] : plan.rooms;
    const centre = rooms.find(({ id }) => id === from?.id);
    return (
      <Zoomable width={width} height={height} centre={centre && centreOf(centre)}>
        <img alt="The whole map" src={`data:image/svg+xml,${encodeURIComponent(drawing)}`} />
        {rooms.map((room) => (
          <button
            key={room.id}
            type="button"
            class="room"
            aria-label={`${room.name}, on the map`}
            aria-pressed={room.id === from?.id}
            style={boxAt(centreOf(room), BOX)}
            onClick={() => pick(atlas.room(room.id))}
          />
        ))}
      </Zoomable>
    );
  }, [game, delve, here, fatal, from]);
  return (
    <div class="pictured">
      {drawn}
      {!delve && from && (
        <div class="buttons">
          <Button onClick={() => setAdding(true)}>Add a room or an exit</Button>
          <span class="faint">from {from.name}</span>
        </div>
      )}
      {isAdding && from && <AddExit game={game} from={from} onClose={close} />}
    </div>
  );
}
