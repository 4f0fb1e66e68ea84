import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { sourceOf } from "../../assist/wording.ts";
import { fact } from "../../core/expression.ts";
import { adventurerIn } from "../../engine/view.ts";
import { isBookkeeping } from "../../rules/world/facts.ts";
import type { Thing } from "../../rules/world/world.ts";
import type { Playtest } from "../play/playtest.ts";

function Table({ title, rows }: { title: string; rows: [string, unknown][] }): VNode {
  return (
    <>
      <h2>{title}</h2>
      {rows.length === 0 && <p class="faint">None.</p>}
      <dl class="facts">
        {rows.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{String(value)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** What a player is not shown: the variables, and where everything is. */
export function Inspector({ playtest: { game, story } }: { playtest: Playtest }): VNode {
  return useMemo(() => {
    const adventurer = adventurerIn(game, story.state);
    const isTelling = (id: string): boolean =>
      !isBookkeeping(id) && (!id.includes(".") || adventurer.read(id) !== adventurer.atlas.start.get(id));
    const stateOf = ({ id }: Thing): string =>
      [
        adventurer.placeOf(id),
        ...(["open", "locked", "on", "worn"] as const).filter((trait) => adventurer.is(id, trait)),
      ].join(", ");
    const { variables, things } = game.world;
    return (
      <>
        <Table
          title="Variables"
          rows={variables.filter(({ id }) => isTelling(id)).map(({ id }) => [sourceOf(fact(id)), adventurer.read(id)])}
        />
        <Table
          title="Where things are"
          rows={things
            .filter(({ traits, vessel }) => !traits.includes("scenery") && !vessel)
            .map((thing) => [thing.id, stateOf(thing)])}
        />
      </>
    );
  }, [game, story.state]);
}
