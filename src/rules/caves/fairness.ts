import type { Dice } from "../../core/random.ts";
import { CarefulPlayer } from "./careful.ts";
import type { Cave } from "./cave.ts";
import { beside, distancesFrom, flight, isTunnel, type Maze, opposite, smellAt, type Way } from "./grid.ts";

/** A dungeon that is being stocked. The functions here change it. */
export interface Stock {
  maze: Maze;
  start: number;
  end: number;
  arrows: Uint8Array;
  monsters: Uint8Array;
}

export const BIGGEST_PILE = 3;

export function shortestRoute(maze: Maze, from: number, to: number): Way[] {
  const { entered } = distancesFrom(maze, from);
  const route: Way[] = [];
  for (let cell = to; cell !== from; cell = beside(maze, cell, opposite(entered[cell] as Way)))
    route.push(entered[cell] as Way);
  return route.reverse();
}

/**
 * Makes the shortest route a sure win for someone with the map, by moving off it each monster that they would
 * lack the arrows for. False if there is nowhere to move one to.
 */
export function clearTheRoute({ maze, start, end, arrows, monsters }: Stock, cave: Cave, dice: Dice): boolean {
  const cells = [start];
  for (const way of shortestRoute(maze, start, end)) cells.push(beside(maze, cells.at(-1) as number, way));
  const onRoute = new Set(cells);
  const free = dice.shuffled(
    [...monsters.keys()].filter((cell) => !monsters[cell] && !onRoute.has(cell) && !isTunnel(maze.exitsAt(cell))),
  );
  const fought: number[] = [];
  let quiver = cave.arrows;
  for (const cell of cells) {
    if (monsters[cell]) {
      quiver -= cave.monster.hits;
      if (cell !== end) fought.push(cell);
    }
    for (; quiver < 0; quiver += cave.monster.hits) {
      const [from, to] = [fought.pop(), free.pop()];
      if (from === undefined || to === undefined) return false;
      [monsters[from], monsters[to]] = [0, 1];
    }
    quiver += arrows[cell] as number;
  }
  return true;
}

/**
 * Lets the careful player play. Each time that they need an arrow and have none, a pile from somewhere that they
 * have not been is moved to somewhere that they have, which changes nothing that they did. If the piles run out
 * before they win, this gives the lairs that they did get into.
 */
export function supplyTheCareful(
  { maze, start, end, arrows, monsters }: Stock,
  cave: Cave,
  dice: Dice,
): "won" | number[] {
  const player = new CarefulPlayer(maze);
  const health = monsters.map((lives) => lives * cave.monster.hits);
  const lives = (cell: number): boolean => health[cell] !== 0;
  const visited = new Set<number>();
  const spare = dice.shuffled([...arrows.keys()].filter((cell) => arrows[cell]));
  const [bare, small]: [number[], number[]] = [[], []];
  let [at, quiver] = [start, cave.arrows];

  const look = (): boolean => {
    if (!visited.has(at)) {
      visited.add(at);
      quiver += arrows[at] as number;
      (arrows[at] ? small : bare).push(at);
    }
    return player.see({ cell: at, exits: maze.exitsAt(at), smell: smellAt(maze, at, lives), monster: false }, false);
  };
  const supply = (): boolean => {
    while (visited.has(spare.at(-1) ?? -1)) spare.pop();
    const from = bare.length > 0 ? spare.pop() : undefined;
    if (from !== undefined) {
      const [to = 0] = bare.splice(dice.between(Math.max(0, bare.length - 20), bare.length - 1), 1);
      [arrows[to], arrows[from]] = [arrows[from] as number, 0];
      quiver += arrows[to];
      return small.push(to) > 0;
    }
    while (arrows[small.at(-1) ?? -1] === BIGGEST_PILE) small.pop();
    const pile = small.at(-1);
    if (pile === undefined) return false;
    arrows[pile] = (arrows[pile] as number) + 1;
    return ++quiver > 0;
  };

  look();
  for (let plan = player.plan(at); at !== end; plan = player.plan(at)) {
    if (plan === undefined) break;
    const isDistracted = plan.route.some((way) => {
      at = beside(maze, at, way);
      return look();
    });
    if (isDistracted) continue;
    if (plan.kind === "explore") at = beside(maze, at, plan.way);
    else {
      if (quiver === 0 && !supply()) break;
      quiver--;
      const target = flight(maze, at, plan.way, 1) as number;
      const wasAlive = lives(target);
      if (wasAlive) health[target] = (health[target] as number) - 1;
      const hit = lives(target) ? "wound" : "kill";
      player.noteShot(at, plan.way, wasAlive ? hit : "miss");
    }
    look();
  }
  return at === end ? "won" : [...visited].filter((cell) => monsters[cell]);
}
