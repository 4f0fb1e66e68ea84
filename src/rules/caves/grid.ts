export const WAYS = ["north", "east", "south", "west"] as const;

/** An index into `WAYS`. A cell's exits are a mask with a bit for each. */
export type Way = number;

export const opposite = (way: Way): Way => way ^ 2;

const WAYS_IN = Array.from({ length: 16 }, (_, exits) => [0, 1, 2, 3].filter((way) => exits & (1 << way)));

export const waysIn = (exits: number): Way[] => WAYS_IN[exits] as Way[];
export const isTunnel = (exits: number): boolean => waysIn(exits).length === 2;

/** Cells are numbered along each row, from the north-west. */
export interface Grid {
  rows: number;
  columns: number;
}

/** The cell next door. It wraps at the borders, where there is a passage only if the dungeon allows it. */
export function beside({ rows, columns }: Grid, cell: number, way: Way): number {
  if (way === 0) return cell < columns ? cell + (rows - 1) * columns : cell - columns;
  if (way === 2) return (cell + columns) % (rows * columns);
  const column = cell % columns;
  return cell - column + ((column + (way === 1 ? 1 : columns - 1)) % columns);
}

export const cellId = ({ columns }: Grid, cell: number): string => `r${Math.floor(cell / columns)}c${cell % columns}`;

export interface Maze extends Grid {
  exitsAt(cell: number): number;
}

/** The steps from one cell to each, and the way by which each is first entered. */
export function distancesFrom(maze: Maze, from: number): { steps: Int32Array; entered: Uint8Array } {
  const steps = new Int32Array(maze.rows * maze.columns).fill(-1);
  const entered = new Uint8Array(steps.length);
  steps[from] = 0;
  const queue = [from];
  for (const cell of queue) {
    for (const way of waysIn(maze.exitsAt(cell))) {
      const next = beside(maze, cell, way);
      if (steps[next] !== -1) continue;
      steps[next] = (steps[cell] as number) + 1;
      entered[next] = way;
      queue.push(next);
    }
  }
  return { steps, entered };
}

export type Smell = "none" | "faint" | "strong";

export function smellAt(maze: Maze, cell: number, lives: (cell: number) => boolean): Smell {
  if (lives(cell)) return "strong";
  let twoAway = -1;
  for (const way of waysIn(maze.exitsAt(cell))) {
    const near = beside(maze, cell, way);
    if (lives(near)) return "strong";
    for (const onward of waysIn(maze.exitsAt(near))) {
      const far = beside(maze, near, onward);
      // One monster that can be reached by two routes is still one.
      if (far === twoAway || !lives(far)) continue;
      if (twoAway >= 0) return "strong";
      twoAway = far;
    }
  }
  return twoAway >= 0 ? "faint" : "none";
}

/** The cave where a crooked arrow comes down, or undefined if it meets a wall first. */
export function flight(maze: Maze, from: number, aim: Way, distance: number): number | undefined {
  let [cell, way, left] = [from, aim, distance];
  // A dungeon has caves, so no ring of tunnels can keep an arrow for ever. A damaged save might.
  for (let flown = 0; flown < maze.rows * maze.columns * distance && maze.exitsAt(cell) & (1 << way); flown++) {
    cell = beside(maze, cell, way);
    const exits = maze.exitsAt(cell);
    if (isTunnel(exits)) way = waysIn(exits & ~(1 << opposite(way)))[0] as Way;
    else if (--left === 0) return cell;
  }
  return undefined;
}
