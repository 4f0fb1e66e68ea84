import type { Dice } from "../../core/random.ts";
import type { Action } from "../world/world.ts";
import type { Cave } from "./cave.ts";
import {
  arrowsAt,
  type CaveEvent,
  type CaveRefusal,
  type CaveTurn,
  type Delve,
  livesAt,
  marksAt,
  playCave,
} from "./delve.ts";
import { mazeOf } from "./dungeon.ts";
import { beside, isTunnel, opposite, WAYS, type Way, waysIn } from "./grid.ts";

const waysFrom = ({ dungeon }: Delve, cell: number): Way[] => waysIn(mazeOf(dungeon).exitsAt(cell));
const isVisited = (delve: Delve, cell: number): boolean => marksAt(delve, cell).smell !== undefined;

/** The shortest way, through cells known to be safe, to another that has an unexplored passage. */
function wayToTheUnknown(cave: Cave, delve: Delve): Way[] | undefined {
  const arrivals = new Map<number, Way | undefined>([[delve.at, undefined]]);
  for (const cell of arrivals.keys()) {
    const around = waysFrom(delve, cell).map((way) => [way, beside(delve.dungeon, cell, way)] as const);
    if (cell !== delve.at && around.some(([, next]) => !isVisited(delve, next))) {
      const route: Way[] = [];
      for (let at = cell; at !== delve.at; at = beside(delve.dungeon, at, opposite(route.at(-1) as Way)))
        route.push(arrivals.get(at) as Way);
      return route.reverse();
    }
    for (const [way, next] of around)
      if (isVisited(delve, next) && !livesAt(cave, delve, next) && !arrivals.has(next)) arrivals.set(next, way);
  }
  return undefined;
}

/**
 * Plays `run`, which follows a tunnel to the next cave or the first strong smell, or `back`, which returns to the nearest unexplored
 * passage. Each picks up what it passes. Only the first step of a `run` can be a risk.
 */
export function playRun(
  cave: Cave,
  first: Delve,
  { verb, direction }: Action,
  dice: () => Dice,
): CaveTurn | CaveRefusal {
  const route = verb === "back" ? wayToTheUnknown(cave, first) : [(WAYS as readonly string[]).indexOf(direction ?? "")];
  if (route === undefined) return "nowhere new";
  let turn: CaveTurn = { delve: first, events: [] };
  const gems: string[] = [];
  const play = (action: Omit<Action, "things">): CaveTurn | CaveRefusal =>
    playCave(cave, turn.delve, { ...action, things: [] }, dice);
  const gather = (): void => {
    for (const word of [...Array<string>(arrowsAt(turn.delve, turn.delve.at)).fill("arrow"), "treasure"]) {
      const picked = play({ verb: "pick", word });
      if (typeof picked === "string") continue;
      turn = { ...turn, delve: picked.delve };
      gems.push(...picked.events.flatMap((event) => (event.what === "looted" ? event.gems : [])));
    }
  };
  gather();
  for (const way of route) {
    const stepped = play({ verb: "go", direction: WAYS[way] });
    if (typeof stepped === "string") return stepped;
    turn = stepped;
    const { delve, events } = turn;
    if (events[0]?.what !== "moved") break;
    gather();
    const goesOn = isTunnel(mazeOf(delve.dungeon).exitsAt(delve.at)) && marksAt(delve, delve.at).smell !== "strong";
    if (verb === "run" && goesOn) route.push(waysFrom(delve, delve.at).find((each) => each !== opposite(way)) as Way);
  }
  const arrows = turn.delve.arrows - first.arrows;
  const gathered: CaveEvent[] =
    arrows + gems.length > 0 ? [{ type: "cave", what: "gathered", cave: cave.id, arrows, gems }] : [];
  return { ...turn, events: [...gathered, ...turn.events] };
}
