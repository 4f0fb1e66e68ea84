import { grouped } from "../../core/collections.ts";
import { caveOf, type Game } from "../../engine/game.ts";
import { layOutRooms, type Spot } from "../../language/layout.ts";
import type { Delve } from "../../rules/caves/delve.ts";
import { beside, cellId, WAYS, waysIn } from "../../rules/caves/grid.ts";
import { everyCell } from "../../rules/caves/view.ts";
import { atlasOf } from "../../rules/world/atlas.ts";
import { sourceOf } from "../wording.ts";

export interface PlannedExit {
  direction: string;
  to: string;
  door?: string;
  condition?: string;
}

export interface PlannedRoom extends Spot {
  id: string;
  name: string;
  exits: PlannedExit[];
  isDark?: boolean;
  /** For a cell of a dungeon. */
  stock?: { arrows: number; treasure: string[]; monster: boolean };
}

/** An author's map: all of a world or a dungeon, laid out on a grid. */
export interface Plan {
  start: string;
  end?: string;
  rooms: PlannedRoom[];
}

/** A menu's choice that leads somewhere counts as an exit, named by its label. */
export function worldPlan({ world, campaign }: Game): Plan {
  const atlas = atlasOf(world);
  const choicesIn = grouped(campaign?.choices ?? [], ({ room }) => room);
  const rooms = [atlas.room(world.start), ...world.rooms.filter(({ id }) => id !== world.start)].map(
    ({ id, name, dark, exits }) => ({
      id,
      name,
      isDark: dark !== undefined,
      exits: [
        ...exits.flatMap(({ direction, to, door, when }): PlannedExit[] =>
          to ? [{ direction, to, door: door && atlas.thing(door).name, condition: when && sourceOf(when) }] : [],
        ),
        ...(choicesIn.get(id) ?? []).flatMap(({ to, label, lock }) =>
          to ? [{ direction: label, to, condition: lock && "unlocked" }] : [],
        ),
      ],
    }),
  );
  const spots = layOutRooms(rooms);
  return { start: world.start, rooms: rooms.map((room) => ({ ...room, ...(spots.get(room.id) as Spot) })) };
}

export function dungeonPlan(game: Game, delve: Delve): Plan {
  const { dungeon } = delve;
  const rooms = everyCell(caveOf(game, delve.cave), delve).map(({ id, cell, exits, arrows, treasure, monster }) => ({
    ...{ id, name: id, x: cell % dungeon.columns, y: Math.floor(cell / dungeon.columns) },
    exits: waysIn(exits).map((way) => ({
      direction: WAYS[way] as string,
      to: cellId(dungeon, beside(dungeon, cell, way)),
    })),
    stock: { arrows, treasure, monster },
  }));
  return { start: cellId(dungeon, dungeon.start), end: cellId(dungeon, dungeon.end), rooms };
}
