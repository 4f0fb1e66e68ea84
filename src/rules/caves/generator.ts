import { Complaint } from "../../core/complaint.ts";
import type { Dice } from "../../core/random.ts";
import type { Cave } from "./cave.ts";
import { type Dungeon, layerOf } from "./dungeon.ts";
import { BIGGEST_PILE, clearTheRoute, type Stock, supplyTheCareful } from "./fairness.ts";
import { beside, distancesFrom, isTunnel, type Maze, opposite } from "./grid.ts";
import type { Settings } from "./settings.ts";

/** From this percentage up, there are enough arrows to promise the careful player a win. */
export const CAREFUL_PERCENTAGE = 20;
const ATTEMPTS = 2000;
/** After this many, the monsters are too tough to be met near the start, and are moved to the farthest caves. */
const PLAIN_ATTEMPTS = 100;
const KINDS_OF_HOARD = 30;

const share = (count: number, percent: number): number => Math.ceil((count * percent) / 100);

/** A fair dungeon. Most first attempts succeed, so running out of them takes an impossible bow or monster. */
export function generate(cave: Cave, settings: Settings, dice: Dice): Dungeon {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const exits = dig(settings, dice);
    const maze: Maze = { rows: settings.rows, columns: settings.columns, exitsAt: (cell) => exits[cell] as number };
    const caves = [...exits.keys()].filter((cell) => !isTunnel(exits[cell] as number));
    const stock = stocked(maze, caves, cave, settings, dice, attempt >= PLAIN_ATTEMPTS);
    if (stock === undefined) continue;

    const hoards = Array.from({ length: KINDS_OF_HOARD }, () =>
      Array.from({ length: dice.between(1, 3) }, () => dice.pick(cave.gems).name),
    );
    const treasure = new Uint8Array(exits.length);
    for (const cell of dice.shuffled(caves).slice(0, share(caves.length, settings.percentage)))
      treasure[cell] = dice.between(1, hoards.length);
    const layers = {
      exits: layerOf(exits),
      arrows: layerOf(stock.arrows),
      monsters: layerOf(stock.monsters),
      treasure: layerOf(treasure),
    };
    return { rows: maze.rows, columns: maze.columns, start: stock.start, end: stock.end, ...layers, hoards };
  }
  throw new Complaint(`no fair dungeon can be made for ${cave.name} with so few arrows`);
}

/** Kruskal's algorithm: passages are dug in random order, and only so many may close a loop. */
function dig(settings: Settings, dice: Dice): Uint8Array {
  const { rows, columns, wrapping } = settings;
  const exits = new Uint8Array(rows * columns);
  const leaders = Int32Array.from(exits.keys());
  const leaderOf = (from: number): number => {
    let cell = from;
    while (leaders[cell] !== cell) {
      leaders[cell] = leaders[leaders[cell] as number] as number;
      cell = leaders[cell] as number;
    }
    return cell;
  };
  // A wall is a cell and whether it is on the cell's east or its south.
  const ends = (wall: number): [number, number, number] => [
    wall >> 1,
    1 + (wall & 1),
    beside(settings, wall >> 1, 1 + (wall & 1)),
  ];
  const open = (wall: number): void => {
    const [cell, way, next] = ends(wall);
    exits[cell] = (exits[cell] as number) | (1 << way);
    exits[next] = (exits[next] as number) | (1 << opposite(way));
  };
  const walls = Array.from({ length: 2 * exits.length }, (_, wall) => wall).filter(
    (wall) => wrapping || ends(wall)[2] > wall >> 1,
  );
  const leftOver: number[] = [];
  for (const wall of dice.shuffled(walls)) {
    const [cell, , next] = ends(wall);
    const [a, b] = [leaderOf(cell), leaderOf(next)];
    leaders[a] = b;
    if (a === b) leftOver.push(wall);
    else open(wall);
  }
  for (const wall of dice.shuffled(leftOver).slice(0, settings.interconnectivity)) open(wall);
  return exits;
}

function stocked(
  maze: Maze,
  caves: number[],
  cave: Cave,
  { percentage, difficulty }: Settings,
  dice: Dice,
  keepsAway: boolean,
): Stock | undefined {
  const start = dice.pick(caves);
  const { steps } = distancesFrom(maze, start);
  const farthest = steps.reduce((a, b) => Math.max(a, b));
  const isFarEnough = (cell: number): boolean => (steps[cell] as number) >= Math.max(5, farthest / 3);
  const ends = caves.filter(isFarEnough);
  if (ends.length === 0) return undefined;

  const end = dice.pick(ends);
  const [arrows, monsters] = [new Uint8Array(steps.length), new Uint8Array(steps.length)];
  const others = dice.shuffled(caves.filter((cell) => cell !== start && cell !== end));
  if (keepsAway) others.sort((a, b) => (steps[b] as number) - (steps[a] as number));
  const lairs = [end, ...others];
  for (const cell of lairs.slice(0, Math.max(1, Math.floor((caves.length * difficulty) / 5)))) monsters[cell] = 1;
  for (const cell of dice.shuffled([...steps.keys()]).slice(0, share(steps.length, percentage)))
    arrows[cell] = dice.between(1, BIGGEST_PILE);

  const ending = (at: number): Stock => ({ maze, start, end: at, arrows: arrows.slice(), monsters });
  const stock = ending(end);
  if (percentage < CAREFUL_PERCENTAGE) return clearTheRoute(stock, cave, dice) ? stock : undefined;
  const reached = supplyTheCareful(stock, cave, dice);
  if (reached === "won") return stock;
  // There are not arrows enough in the world to get that far, so the end becomes a lair that there are enough for.
  const nearer = reached.filter(isFarEnough);
  const second = nearer.length > 0 ? ending(dice.pick(nearer)) : undefined;
  return second && supplyTheCareful(second, cave, dice) === "won" ? second : undefined;
}
