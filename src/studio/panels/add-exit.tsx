import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../engine/game.ts";
import { lexiconOf } from "../../language/lexicon.ts";
import { atlasOf } from "../../rules/world/atlas.ts";
import type { Room } from "../../rules/world/world.ts";
import { Button, Dialog, Fields } from "../../web/widgets.tsx";
import type { Definition } from "../source/compiler.ts";
import { useStudio } from "./hooks.ts";
import { Fault } from "./widgets.tsx";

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

/** Asks where a new exit leads. `onClose` is given the new room, if one was added. */
export function AddExit({ game, from, onClose }: { game: Game; from: Room; onClose(added?: Room): void }): VNode {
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
      .addExit({ from: defined(from.id), direction: form.direction, to, back: form.hasWayBack ? back : undefined })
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
