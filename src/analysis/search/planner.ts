import { grouped } from "../../core/collections.ts";
import { type Budget, Exhausted } from "../budget.ts";
import { type Formula, holdsIn, type Valuation } from "../logic/formula.ts";
import type { Model, Move } from "../model/model.ts";
import { STAGE, WHERE } from "../model/variables.ts";
import { isAlive, isWalk, Machine, movesOf, type Trail } from "./machine.ts";
import { Optimist } from "./optimist.ts";

/** How many states may pass without progress before unpromising moves get their turn. */
const PATIENCE = 30;
const TRAIL_BYTES = 300;
const MOST_BYTES = 800_000_000;

/** Trails by how far they seem from a win. Among equals, the first added is the first taken. */
class Queue {
  private readonly buckets: { trails: Trail<Valuation>[]; taken: number }[] = [];

  add(distance: number, trail: Trail<Valuation>): void {
    const bucket = this.buckets[distance] ?? { trails: [], taken: 0 };
    this.buckets[distance] = bucket;
    bucket.trails.push(trail);
  }

  take(): Trail<Valuation> | undefined {
    const bucket = this.buckets.find((each) => each && each.taken < each.trails.length);
    return bucket?.trails[bucket.taken++];
  }
}

/**
 * Finds a way to win, or shows by trying everything that there is none. It is a greedy best-first search that
 * prefers to walk to the nearest step of the optimist's win and take it, after Hoffmann and Nebel's FF planner.
 */
export function planWin(
  machine: Machine,
  optimist: Optimist,
  from: Valuation,
  mayWin?: (state: Valuation) => boolean,
): Move[] | "none" {
  const [promising, others] = [new Queue(), new Queue()];
  const seen = new Set<string>();
  let [nearest, stalled, kept] = [Number.POSITIVE_INFINITY, 0, 0];
  const next = (): Trail<Valuation> | undefined =>
    stalled > PATIENCE && stalled % 2 === 0 ? (others.take() ?? promising.take()) : (promising.take() ?? others.take());

  for (let trail: Trail<Valuation> | undefined = { position: from }; trail; trail = next()) {
    const key = machine.keyOf(trail.position);
    if (seen.has(key)) continue;
    seen.add(key);
    const guess = mayWin?.(trail.position) === false ? undefined : optimist.guess(trail.position);
    if (guess === undefined) continue;
    stalled = guess.size < nearest ? 0 : stalled + 1;
    nearest = Math.min(nearest, guess.size);

    const here = trail;
    const options = machine.options(here.position).map((move) => machine.play(here, move));
    const steps = [...stepsOf(machine, here, guess), ...options.filter(({ move }) => isStopgap(move as Move, guess))];
    kept += options.length + steps.length;
    if (kept * (from.byteLength + TRAIL_BYTES) > MOST_BYTES) throw new Exhausted("memory");
    const win = [...options, ...steps].find(({ position }) => position === "won");
    if (win) return movesOf(win);
    for (const step of steps) if (isAlive(step)) promising.add(guess.size, step);
    for (const option of options) if (isAlive(option)) others.add(guess.size, option);
  }
  return "none";
}

/** Plans a way from the start to a moment at which a formula holds, or to an ending, as if only that were winning. */
export function routeInto(model: Model, budget: Budget, moment: Formula, ending?: Move["ends"]): Move[] | undefined {
  const originals = new Map(
    model.moves.map((move): [Move, Move] => [
      move.ends ? { ...move, ends: move.ends === ending ? "won" : "lost" } : move,
      move,
    ]),
  );
  const arrival: Move = { guard: moment, sets: new Map(), ends: "won", stage: 0, traces: [] };
  const other = { ...model, moves: [...originals.keys(), arrival] };
  const machine = new Machine(other, budget);
  const plan = planWin(machine, new Optimist(other, budget), machine.start);
  return plan === "none" ? undefined : plan.flatMap((move) => originals.get(move) ?? []);
}

/** Each step of the guess that can be walked to and taken now, nearest first. */
function* stepsOf(machine: Machine, from: Trail<Valuation>, guess: Set<Move>): Generator<Trail> {
  const changes = [...guess].filter(
    (move) => move.stage === 0 && !(isWalk(move) && [...move.sets.keys()].every((each) => each <= STAGE)),
  );
  const byRoom = grouped(changes, ({ room }) => room);
  for (const walk of machine.walks(from)) {
    if (!isAlive(walk)) yield walk;
    else {
      for (const move of [...(byRoom.get(walk.position[WHERE]) ?? []), ...(byRoom.get(undefined) ?? [])]) {
        if (holdsIn(move.guard, walk.position)) yield machine.play(walk, move);
      }
    }
  }
}

/** An optimist needs time to pass without saying how, and frees a hand without caring which. */
function isStopgap({ action, sets }: Move, guess: Set<Move>): boolean {
  if (sets.size === 1 && sets.has(STAGE)) return [...guess].some(({ stage, ends }) => stage > 0 && !ends);
  return (
    action?.verb === "drop" && [...guess].some((move) => ["drop", "put", "wear"].includes(move.action?.verb ?? ""))
  );
}
