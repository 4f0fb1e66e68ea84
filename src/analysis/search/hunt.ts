import { grouped, unique } from "../../core/collections.ts";
import { Dice, streamOf } from "../../core/random.ts";
import type { Trait } from "../../rules/world/world.ts";
import { holdsIn, type Valuation } from "../logic/formula.ts";
import type { Move } from "../model/model.ts";
import { WHERE } from "../model/variables.ts";
import { isAlive, isWalk, type Machine, movesOf, type Position, type Trail } from "./machine.ts";
import { trailsAlong } from "./route.ts";

const LONGEST_SPREE = 200;
/** How often a move of one kind is drawn before that kind is taken to be impossible just now. */
const DRAWS = 100;
/** Things with these traits change what can be done with the others. */
const TOOLS: Trait[] = ["light", "container"];

const momentsOf = (machine: Machine, walkthrough: Move[]): Trail<Valuation>[] =>
  trailsAlong(machine, machine.start, walkthrough.slice(0, -1)) as Trail<Valuation>[];

/** Walks to where a move is made, and makes it if it can be. */
function goAndMake(machine: Machine, from: Trail<Valuation>, move: Move): Trail | undefined {
  const walk = machine.walkTo(from, move.room);
  return walk && holdsIn(move.guard, walk.position) ? machine.play(walk, move) : undefined;
}

/** Looks for the commonest dead end: a risky exit or rule, taken as soon as the walkthrough allows, or with one thing left behind. */
export function haste(
  machine: Machine,
  walkthrough: Move[],
  isLost: (position: Position) => boolean,
  risky: Set<Move["action"]>,
): Move[] | undefined {
  const along = momentsOf(machine, walkthrough).filter(({ move }) => !(move && isWalk(move)));
  for (const move of machine.model.moves.filter(({ action, traces }) => traces.length > 0 && risky.has(action))) {
    const first = along.find((trail) => goAndMake(machine, trail, move));
    if (first === undefined) continue;
    const drops = machine.options(first.position).filter(({ action }) => action?.verb === "drop");
    for (const trail of [first, ...drops.map((drop) => machine.play(first, drop))]) {
      const next = isAlive(trail) ? goAndMake(machine, trail, move) : undefined;
      if (next && isLost(next.position)) return movesOf(next);
    }
  }
  return undefined;
}

/**
 * Looks for a dead end by playing part of the walkthrough and then behaving badly: wandering off, and there
 * dropping, locking or jumping at random. It goes on until it finds one or its budget runs out.
 */
export function hunt(
  machine: Machine,
  walkthrough: Move[],
  isLost: (position: Position) => boolean,
  risky: Set<Move["action"]>,
  seed: string,
): Move[] {
  const dice = new Dice(streamOf(seed, "hunt"));
  const along = momentsOf(machine, walkthrough);
  const mischief = machine.model.moves.filter(
    (move) => move.stage === 0 && move.ends !== "won" && (!isWalk(move) || risky.size === 0 || risky.has(move.action)),
  );
  const things = unique(mischief.flatMap(({ action }) => action?.things ?? []));
  const isTool = (thing: string): boolean => TOOLS.some((trait) => machine.model.census.may(thing, trait));
  const everyKind = [...grouped(mischief, ({ action }) => `${action?.verb} ${risky.has(action)}`).values()];

  /** A few things at a time are far likelier to meet than all of them are. */
  const someKinds = (): Move[][] => {
    const share = dice.pick([10, 30, 50]);
    const cast = new Set(things.filter((thing) => dice.chance(isTool(thing) ? 90 : share)));
    machine.budget.spend(10 + mischief.length);
    return everyKind
      .map((kind) => kind.filter(({ action }) => action?.things.every((thing) => cast.has(thing))))
      .filter((kind) => kind.length > 0);
  };

  /** Walks to some move of one kind, and makes it. */
  const misbehave = (from: Trail<Valuation>, kind: Move[]): Trail | undefined => {
    const there = from.position.slice();
    for (let draws = 0; draws < DRAWS; draws++) {
      const move = dice.pick(kind);
      there[WHERE] = move.room ?? (from.position[WHERE] as number);
      machine.budget.spend(3);
      if (holdsIn(move.guard, there)) return goAndMake(machine, from, move);
    }
    return undefined;
  };

  let trail = dice.pick(along);
  for (let sprees = 0; ; sprees++) {
    // Mostly one spree follows another, since it may take two losses to lose the game.
    if (dice.chance(15)) trail = dice.pick(along);
    const kinds = someKinds();
    // Short sprees come first, because they make short traps.
    for (let left = Math.min(LONGEST_SPREE, 4 + 8 * sprees); left > 0 && kinds.length > 0; left--) {
      const next = misbehave(trail, dice.pick(kinds));
      if (next && isAlive(next)) trail = next;
      else if (next && isLost(next.position)) return movesOf(next);
    }
    // A game that is lost stays lost, so it is enough to ask at the end.
    if (isLost(trail.position)) return movesOf(trail);
  }
}
