import { holds } from "../../core/expression.ts";
import { entriesOf } from "../../core/table.ts";
import type { Adventurer } from "./adventurer.ts";
import { exitsOf } from "./scene.ts";
import type { Exit } from "./world.ts";

/** A room on a map. An exit with no `to` leads somewhere that is not on it. */
export interface Charted {
  id: string;
  name: string;
  icon?: string;
  exits: { direction: string; to?: string }[];
}

/** The rooms that have been explored, starting room first. */
export function chartOf(adventurer: Adventurer): Charted[] {
  const { atlas, state } = adventurer;
  const others = entriesOf(state.visited).flatMap(([id]) => (id === atlas.world.start ? [] : [id]));
  return [atlas.world.start, ...others.sort()].map((id) => {
    const { name, icon, exits } = atlas.room(id);
    const charted = exitsOf(adventurer, id).map(({ direction, to }) =>
      to === undefined ? { direction } : { direction, to: exits.find((exit) => exit.direction === direction)?.to },
    );
    return { id, name, icon, exits: charted };
  });
}

/** The directions of a shortest walk to a room through explored rooms, round obstacles if possible. */
export function routeTo(adventurer: Adventurer, goal: string): string[] | undefined {
  const isClear = ({ when, door }: Exit): boolean => {
    const key = door && adventurer.atlas.thing(door).key;
    const lockedOut = door && adventurer.is(door, "locked") && !(key && adventurer.ask("has", [key]));
    return holds(when, adventurer) && !lockedOut;
  };
  const isKnown = ({ when, refusal }: Exit): boolean => refusal !== undefined || holds(when, adventurer);
  return search(adventurer, goal, isClear) ?? search(adventurer, goal, isKnown);
}

function search(adventurer: Adventurer, goal: string, usable: (exit: Exit) => boolean): string[] | undefined {
  const reached = new Map<string, { from: string; direction: string } | undefined>([[adventurer.room, undefined]]);
  for (const [from] of reached) {
    if (from === goal) {
      const route: string[] = [];
      for (let step = reached.get(goal); step; step = reached.get(step.from)) route.push(step.direction);
      return route.reverse();
    }
    for (const exit of adventurer.atlas.room(from).exits) {
      const { to, direction } = exit;
      if (to && !reached.has(to) && adventurer.hasVisited(to) && usable(exit)) reached.set(to, { from, direction });
    }
  }
  return undefined;
}
