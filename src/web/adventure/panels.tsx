import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { entry, unique } from "../../core/collections.ts";
import { capitalised } from "../../core/words.ts";
import { buttons, type Command } from "../../engine/step.ts";
import { utterancesIn } from "../../engine/view.ts";
import type { Item } from "../../rules/world/scene.ts";
import { going } from "../../rules/world/world.ts";
import { useSession } from "../context.ts";
import { Button, Icon, Panel } from "../widgets.tsx";
import { WorldMap } from "./map.tsx";

const ARROWS = new Map(
  Object.entries({
    north: "↑",
    northeast: "↗",
    east: "→",
    southeast: "↘",
    south: "↓",
    southwest: "↙",
    west: "←",
    northwest: "↖",
    up: "▴",
    down: "▾",
  }),
);

const withContents = (items: Item[]): Item[] =>
  items.flatMap((item) => [item, ...withContents(item.contents?.items ?? [])]);

const reveal = (element: HTMLElement | null): void =>
  queueMicrotask(() => element?.scrollIntoView({ block: "nearest" }));

/** A button for each command, in the words that would type it. */
function Commands({
  commands,
  kind,
  onPick,
}: {
  commands: Command[];
  kind: string;
  onPick(command: Command): void;
}): VNode[] {
  const { story } = useSession();
  return commands.map((command) => (
    <Button key={story.phrase(command)} kind={kind} onClick={() => onPick(command)}>
      {story.phrase(command)}
    </Button>
  ));
}

/** Things to tap. The one that is picked shows what can be done with it. */
function Things({
  items,
  picked,
  pick,
  accepted,
  empty,
}: {
  items: Item[];
  picked?: string;
  pick(id?: string): void;
  accepted: Command[];
  empty: string;
}): VNode {
  const session = useSession();
  const byThing = new Map<string, Command[]>();
  for (const command of accepted) for (const id of unique(command.things)) entry(byThing, id, () => []).push(command);
  const actionsOn = (id: string): Command[] => byThing.get(id) ?? [];
  const act = (command: Command): void => {
    pick(undefined);
    session.play(command);
  };
  const tap = (id: string): void => {
    const [only, another] = actionsOn(id);
    if (only && !another) act(only);
    else pick(id === picked ? undefined : id);
  };
  const actions = (id: string): VNode => (
    <div class="chips actions" key={`${id} actions`} ref={reveal}>
      <Commands commands={actionsOn(id)} kind="chip" onPick={act} />
    </div>
  );
  return (
    <>
      {items.length === 0 && empty && <p class="faint">{empty}</p>}
      <div class="chips">
        {items.flatMap(({ id, name, icon, condition }) =>
          [
            <Button
              key={id}
              kind={actionsOn(id).length > 1 ? "chip" : "chip quiet"}
              aria-expanded={id === picked}
              data-thing={id}
              onClick={() => tap(id)}
            >
              <Icon of={icon} />
              {name}
              {condition && <small> ({condition})</small>}
            </Button>,
            // They follow the thing, so that one Tab reaches them.
            id === picked ? actions(id) : [],
          ].flat(),
        )}
      </div>
    </>
  );
}

/** The exits, the room, the inventory and the map. Tapping these is enough to win. */
export function AdventurePanels(): VNode {
  const session = useSession();
  const { game, story, view } = session;
  const { room, inventory } = view;
  const [picked, pick] = useState<string>();
  const accepted = buttons(game, story.state).filter(({ rules }) => rules === undefined);
  const spoken = new Set(utterancesIn(game, story.state).map(({ action }) => action.verb));
  const lying = room.items.toSorted((a, b) => Number(a.scenery) - Number(b.scenery)).map(({ item }) => item);
  const shared = { picked, pick, accepted };
  const bare = accepted.filter(
    ({ verb, things, direction }) =>
      things.length === 0 &&
      verb !== "look" &&
      !spoken.has(verb) &&
      !room.exits.some((exit) => exit.direction === direction),
  );
  return (
    <>
      <Panel title={room.dark ? "Darkness" : room.name} kind="here">
        <div class="chips">
          {room.exits.map(({ direction, to }) => (
            <Button key={direction} kind="chip exit" onClick={() => session.play(going(direction))}>
              <span aria-hidden="true">{ARROWS.get(direction)}</span>
              {capitalised(direction)}
              {to && <small> {to}</small>}
            </Button>
          ))}
          <Commands commands={bare} kind="chip quiet" onPick={(command) => session.play(command)} />
        </div>
        <Things
          {...shared}
          items={withContents([...room.exits.flatMap(({ door }) => door ?? []), ...lying])}
          empty={room.dark ? "You can see nothing." : ""}
        />
      </Panel>
      <Panel title="Carrying">
        <Things {...shared} items={withContents(inventory)} empty="Nothing." />
      </Panel>
      {!view.hero && (
        <Panel title="Map">
          <WorldMap />
        </Panel>
      )}
    </>
  );
}
