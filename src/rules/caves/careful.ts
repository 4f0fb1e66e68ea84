import { beside, type Grid, isTunnel, opposite, type Smell, type Way, waysIn } from "./grid.ts";

/** What the game has shown of one cell. */
export interface Sighting {
  cell: number;
  exits: number;
  smell: Smell;
  /** A wounded monster is here. */
  monster: boolean;
}

export type Shot = "miss" | "wound" | "kill";

/** Where to go and what to do on arriving. The last way of an `explore` leads into the unknown. */
export interface Plan {
  kind: "collect" | "explore" | "probe" | "finish";
  /** The cell that it is done in or from. */
  at: number;
  route: Way[];
  /** The way to go or to shoot from there. */
  way: Way;
}

const [UNSEEN, SEEN, LAIR] = [0, 1, 2];

/**
 * A player who knows only what the game has shown, and never takes a chance. They go wherever the smell proves
 * safe. When nowhere is, they shoot one cave ahead: a miss or a kill makes that passage safe too.
 */
export class CarefulPlayer {
  private readonly seen: Uint8Array;
  private readonly exits: Uint8Array;
  private readonly smells: (Smell | undefined)[] = [];
  private readonly safe: Uint8Array;
  /** For each cell, the ways down which an arrow has found no living monster in the first cave. */
  private readonly cleared: Uint8Array;
  private readonly wounded: Uint8Array;
  /** Cells that are safe but not yet seen, and cells with arrows lying in them. */
  private readonly beckoning = new Set<number>();
  private readonly reachedIn: Int32Array;
  private readonly entered: Uint8Array;
  private searches = 0;

  constructor(private readonly grid: Grid) {
    const layer = (): Uint8Array => new Uint8Array(grid.rows * grid.columns);
    [this.seen, this.exits, this.safe, this.cleared, this.wounded, this.entered] = [
      layer(),
      layer(),
      layer(),
      layer(),
      layer(),
      layer(),
    ];
    this.reachedIn = new Int32Array(grid.rows * grid.columns);
  }

  /** Takes note of a cell, and says whether there was anything new in that. */
  see({ cell, exits, smell, monster }: Sighting, hasArrows: boolean): boolean {
    const isNew = this.smells[cell] !== smell;
    this.seen[cell] = monster ? LAIR : SEEN;
    this.exits[cell] = exits;
    this.smells[cell] = smell;
    if (hasArrows) this.beckoning.add(cell);
    else this.beckoning.delete(cell);
    if (!isNew) return false;
    const around = waysIn(exits).map((way) => beside(this.grid, cell, way));
    if (smell !== "strong" || around.some((near) => this.smells[near] === "none")) this.markAround(cell);
    if (smell === "none") for (const near of around) this.markAround(near);
    for (const way of waysIn(exits)) {
      if ((this.cleared[beside(this.grid, cell, way)] as number) & (1 << opposite(way)))
        this.noteShot(beside(this.grid, cell, way), opposite(way), "miss");
    }
    return true;
  }

  /** Takes note of a shot at a distance of one cave. */
  noteShot(from: number, aim: Way, result: Shot): void {
    this.wounded[from] = ((this.wounded[from] as number) & ~(1 << aim)) | (result === "wound" ? 1 << aim : 0);
    for (let [cell, way] = [from, aim]; result !== "wound"; ) {
      this.cleared[cell] = (this.cleared[cell] as number) | (1 << way);
      cell = beside(this.grid, cell, way);
      this.markSafe(cell);
      if (!isTunnel(this.exits[cell] as number) || cell === from) return;
      way = waysIn((this.exits[cell] as number) & ~(1 << opposite(way)))[0] as Way;
    }
  }

  /** What to do next. It never depends on how many arrows are left, so finding more cannot change the course of a game. */
  plan(at: number): Plan | undefined {
    const unknown = (cell: number, wanted: (next: number, way: Way) => boolean): Way | undefined =>
      waysIn(this.exits[cell] as number).find(
        (way) => this.seen[beside(this.grid, cell, way)] !== SEEN && wanted(beside(this.grid, cell, way), way),
      );
    const isHit = (cell: number, way: Way): boolean => ((this.wounded[cell] as number) & (1 << way)) !== 0;
    const finishing = unknown(at, (_, way) => isHit(at, way));
    if (finishing !== undefined && !this.beckoning.has(at)) return { kind: "finish", at, route: [], way: finishing };
    const freely = (cell: number): Pick<Plan, "kind" | "way"> | undefined => {
      if (this.beckoning.has(cell)) return { kind: "collect", way: 0 };
      const way = unknown(cell, (next) => this.beckoning.has(next) && this.seen[next] === UNSEEN);
      return way === undefined ? undefined : { kind: "explore", way };
    };
    const byShooting = (cell: number): Pick<Plan, "kind" | "way"> | undefined => {
      const way = unknown(cell, () => true);
      return way === undefined ? undefined : { kind: isHit(cell, way) ? "finish" : "probe", way };
    };
    return (this.beckoning.size > 0 ? this.nearest(at, freely) : undefined) ?? this.nearest(at, byShooting);
  }

  /** Why a way from a cell is safe. */
  reasonFor(cell: number, way: Way): "no smell" | "faint smell" | "shot" | "earlier" {
    if (this.smells[cell] !== "strong") return this.smells[cell] === "none" ? "no smell" : "faint smell";
    return (this.cleared[cell] as number) & (1 << way) ? "shot" : "earlier";
  }

  private markAround(cell: number): void {
    for (const way of waysIn(this.exits[cell] as number)) this.markSafe(beside(this.grid, cell, way));
  }

  private markSafe(cell: number): void {
    // The wounded monster that was met here has since been killed.
    if (this.seen[cell] === LAIR) this.seen[cell] = SEEN;
    if (this.safe[cell] === 0 && this.seen[cell] === UNSEEN) this.beckoning.add(cell);
    this.safe[cell] = 1;
  }

  /** Among cells equally near, the lowest numbered wins, so that the goal stays the same on the way to it. */
  private nearest(from: number, taskAt: (cell: number) => Pick<Plan, "kind" | "way"> | undefined): Plan | undefined {
    const search = ++this.searches;
    this.reachedIn[from] = search;
    for (let ring = [from]; ring.length > 0; ) {
      let at = -1;
      for (const cell of ring) if ((at < 0 || cell < at) && taskAt(cell)) at = cell;
      if (at >= 0) {
        const route: Way[] = [];
        for (let cell = at; cell !== from; cell = beside(this.grid, cell, opposite(this.entered[cell] as Way)))
          route.push(this.entered[cell] as Way);
        return { ...(taskAt(at) as Plan), at, route: route.reverse() };
      }
      const next: number[] = [];
      for (const cell of ring) {
        for (const way of waysIn(this.exits[cell] as number)) {
          const near = beside(this.grid, cell, way);
          if (this.seen[near] !== SEEN || this.reachedIn[near] === search) continue;
          this.reachedIn[near] = search;
          this.entered[near] = way;
          next.push(near);
        }
      }
      ring = next;
    }
    return undefined;
  }
}
