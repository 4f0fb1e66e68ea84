import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { BOX, centreOf, drawingOf } from "../../assist/maps/drawing.ts";
import { dungeonPlan, worldPlan } from "../../assist/maps/plans.ts";
import type { Game } from "../../engine/game.ts";
import { lexiconOf } from "../../language/lexicon.ts";
import { atlasOf } from "../../rules/world/atlas.ts";
import type { Room } from "../../rules/world/world.ts";
import { Button, Dialog, Fields } from "../../web/widgets.tsx";
import type { Playtest } from "../play/playtest.ts";
import type { Definition } from "../source/compiler.ts";
import { boxAt, Fault, useStudio, Zoomable } from "./parts.tsx";

const NEW_ROOM = "";
const OPPOSITES = [
  ["north", "south"],
  ["east", "west"],
  ["northeast", "southwest"],
  ["northwest", "southeast"],
  ["up", "down"],
  ["in", "out"],
];
const oppositeOf = (direction: string): string | undefined =>
  OPPOSITES.find((pair) => pair.includes(direction))?.find((each) => each !== direction);

/** `onClose` is given the new room, if one was added. */
function NewExit({ game, from, onClose }: { game: Game; from: Room; onClose(added?: Room): void }): VNode {
  const studio = useStudio();
  const free = lexiconOf(game)
    .ids("direction")
    .filter((each) => !from.exits.some(({ direction }) => direction === each));
  const [form, setForm] = useState({ direction: free[0] ?? "", to: NEW_ROOM, name: "", hasWayBack: true });
  const [fault, setFault] = useState("");
  const opposite = oppositeOf(form.direction);
  const isTaken = atlasOf(game.world)
    .rooms.get(form.to)
    ?.exits.some(({ direction }) => direction === opposite);
  const back = isTaken ? undefined : opposite;
  const bound = (key: "direction" | "to" | "name") => ({
    id: `exit-${key}`,
    value: form[key],
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      setForm({ ...form, [key]: currentTarget.value }),
  });
  const defined = (room: string): Definition =>
    studio.definitions.find(({ id, kind }) => id === room && kind === "room") as Definition;
  const submit = (): unknown => {
    if (form.to === NEW_ROOM && form.name.trim() === "") return setFault("Give the new room a name.");
    const to = form.to === NEW_ROOM ? { name: form.name.trim() } : defined(form.to);
    return studio
      .dig({ from: defined(from.id), direction: form.direction, to, back: form.hasWayBack ? back : undefined })
      .then(() => studio.current())
      .then(
        ({ world }) => onClose(world.rooms.find(({ id }) => !atlasOf(game.world).rooms.has(id))),
        ({ message }: Error) => setFault(message),
      );
  };
  return (
    <Dialog title={`An exit from ${from.name}`} onClose={() => onClose()}>
      <Fields kind="fields" onSubmit={submit}>
        <label for="exit-direction">Direction</label>
        <select {...bound("direction")}>
          {free.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
        <label for="exit-to">Leads to</label>
        <select {...bound("to")}>
          <option value={NEW_ROOM}>A new room</option>
          {game.world.rooms
            .filter(({ id }) => defined(id))
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </select>
        {form.to === NEW_ROOM && (
          <>
            <label for="exit-name">Its name</label>
            <input {...bound("name")} />
          </>
        )}
        {back && (
          <p>
            <label>
              <input
                type="checkbox"
                checked={form.hasWayBack}
                onChange={() => setForm({ ...form, hasWayBack: !form.hasWayBack })}
              />{" "}
              With a way back, {back}
            </label>
          </p>
        )}
        <Fault text={fault} />
        <Button kind="primary" onClick={submit}>
          Add
        </Button>
      </Fields>
    </Dialog>
  );
}

/** The whole world, or the cave that the author is in. Picking a room leads to its source. */
export function WorldMap({ playtest }: { playtest: Playtest }): VNode {
  const studio = useStudio();
  const { game, story, view, fatal } = playtest;
  const { delve } = story.state;
  const [picked, setPicked] = useState<string>();
  const [isAdding, setAdding] = useState(false);
  const here = view.room.id;
  const from = atlasOf(game.world).rooms.get(picked ?? here) ?? atlasOf(game.world).rooms.get(here);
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
            onClick={() => pick(atlasOf(game.world).room(room.id))}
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
      {isAdding && from && <NewExit game={game} from={from} onClose={close} />}
    </div>
  );
}
