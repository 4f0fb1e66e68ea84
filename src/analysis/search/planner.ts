import { grouped } from "../../core/collections.ts";
import { type Budget, Exhausted } from "../budget.ts";
import { type Formula, holdsIn, type Valuation } from "../logic/formula.ts";
import { isUndoing, type Model, type Move } from "../model/model.ts";
import { STAGE, WHERE } from "../model/variables.ts";
import { isAlive, isWalk, Machine, movesOf, type Trail } from "./machine.ts";
import { Optimist } from "./optimist.ts";

/** How many states may pass without progress before unpromising moves get their turn. */
const PATIENCE = 10;
/** How much further from a win it seems, to have given something up for no known reason. */
const COST_OF_UNDOING = 3;
const TRAIL_BYTES = 1000;
const MOST_BYTES = 800_000_000;

/** Trails by how far they seem from a win, made only when they are taken. Among equals, the first added is the first taken. */
class Queue {
  private readonly buckets: { sources: Iterator<Trail>[]; spent: number }[] = [];

  add(distance: number, trails: Iterable<Trail>): void {
    this.buckets[distance] ??= { sources: [], spent: 0 };
    this.buckets[distance].sources.push(trails[Symbol.iterator]());
  }

  take(): Trail | undefined {
    for (const bucket of this.buckets) {
      for (; bucket && bucket.spent < bucket.sources.length; bucket.spent++) {
        const next = (bucket.sources[bucket.spent] as Iterator<Trail>).next();
        if (!next.done) return next.value;
      }
    }
    return undefined;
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
  let [nearest, stalled] = [Number.POSITIVE_INFINITY, 0];
  const next = (): Trail | undefined =>
    stalled > PATIENCE && stalled % 2 === 0 ? (others.take() ?? promising.take()) : (promising.take() ?? others.take());

  for (let trail: Trail | undefined = { position: from }; trail; trail = next()) {
    if (trail.position === "won") return movesOf(trail);
    if (!isAlive(trail)) continue;
    const key = machine.keyOf(trail.position);
    if (seen.has(key)) continue;
    if (seen.add(key).size * (from.byteLength + TRAIL_BYTES) > MOST_BYTES) throw new Exhausted("memory");
    const guess = mayWin?.(trail.position) === false ? undefined : optimist.guess(trail.position);
    if (guess === undefined) continue;
    stalled = guess.size < nearest ? 0 : stalled + 1;
    nearest = Math.min(nearest, guess.size);

    const steps = [...stepsOf(machine, trail, guess), ...movesAt(machine, trail, (move) => isStopgap(move, guess))];
    const win = steps.find(({ position }) => position === "won");
    if (win) return movesOf(win);
    promising.add(guess.size, steps);
    others.add(guess.size, gainsFrom(machine, trail));
    others.add(guess.size + COST_OF_UNDOING, machine.everyTurn(trail));
  }
  return "none";
}

function* movesAt(machine: Machine, trail: Trail<Valuation>, isWanted: (move: Move) => boolean): Generator<Trail> {
  for (const move of machine.options(trail.position)) if (isWanted(move)) yield machine.play(trail, move);
}

/** Whatever can be walked to and gained, in case the optimist has overlooked the need for it. */
function* gainsFrom(machine: Machine, from: Trail<Valuation>): Generator<Trail> {
  for (const walk of machine.walks(from))
    if (isAlive(walk)) yield* movesAt(machine, walk, (move) => !isUndoing(move) && !isWalk(move));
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
  return plan === "none" ? undefined : plan.flatMap((move) => (move === arrival ? [] : (originals.get(move) ?? move)));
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
