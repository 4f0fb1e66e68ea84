import { drawingOf } from "../assist/maps/drawing.ts";
import { dungeonPlan, type Plan, type PlannedRoom, worldPlan } from "../assist/maps/plans.ts";
import { byId } from "../core/collections.ts";
import { explained } from "../core/complaint.ts";
import { randomTag } from "../core/tags.ts";
import { caveOf } from "../engine/game.ts";
import { start } from "../engine/state.ts";
import { drawCave } from "../language/caves/map.ts";
import { describeSettings } from "../language/caves/narrator.ts";
import { line, type Passage } from "../language/passage.ts";
import { drawRooms } from "../language/world/map.ts";
import { everyCell } from "../rules/caves/view.ts";
import { print } from "../terminal/output.ts";
import { openGame } from "./games.ts";
import { writeOutput } from "./output-file.ts";

interface Options {
  seed?: string;
  set?: string[];
  json?: boolean;
  svg?: string;
}

/** The exits that a chart cannot explain. */
function notesOn({ rooms }: Plan): Passage[] {
  const roomsById = byId(rooms);
  return rooms.flatMap(({ id, name, exits }) =>
    exits.flatMap(({ direction, to, door, condition }) => {
      const far = roomsById.get(to) as PlannedRoom;
      const isOneWay = far.exits.every((exit) => exit.to !== id);
      const marks = [door, condition && `if ${condition}`, isOneWay && "one way"].filter(Boolean);
      return marks.length > 0 ? [line(`${name}, ${direction}, to ${far.name}: ${marks.join("; ")}`)] : [];
    }),
  );
}

export async function mapGame(
  name: string,
  settings: string[],
  { seed = randomTag(), set = [], json, svg }: Options,
): Promise<void> {
  const game = await openGame(name);
  const { delve } = explained(`Cannot map ${game.title}`, () => start(game, { seed, settings: [...settings, ...set] }));
  const plan = delve ? dungeonPlan(game, delve) : worldPlan(game);
  if (svg) writeOutput(svg, drawingOf(game.title, plan));
  if (json) {
    const rooms = plan.rooms.map(({ id, exits, stock }) => [
      id,
      { exits: Object.fromEntries(exits.map(({ direction, to }) => [direction, to])), ...stock },
    ]);
    process.stdout.write(
      `${JSON.stringify({ start: plan.start, end: plan.end, seed: delve && seed, rooms: Object.fromEntries(rooms) })}\n`,
    );
  } else if (delve && !svg) {
    const cave = caveOf(game, delve.cave);
    print([...drawCave(cave, delve.dungeon, everyCell(cave, delve), undefined), describeSettings(delve, seed)]);
  } else if (!svg) print([...drawRooms(plan.rooms), ...notesOn(plan)]);
}
