import { entry, grouped, unique } from "../../core/collections.ts";
import type { Budget } from "../budget.ts";
import { atomsIn, conjuncts, FALSE, type Formula, isCount, UNKNOWN, variablesOf } from "../logic/formula.ts";
import type { Logic } from "../logic/logic.ts";
import { effectOf, type Model, type Move } from "../model/model.ts";
import { WHERE } from "../model/variables.ts";
import { closes, Invariants, type Latch } from "./invariants.ts";

type Changes = ReadonlyMap<number, number>;

/** The effort that one move is worth. A move that needs more counts as risky, which is never wrong. */
const STEPS_PER_MOVE = 1_000_000;
const MOST_CASES = 12;

/**
 * Finds the moves that can never turn a game that can be won into one that cannot. A move is safe when, in every
 * state that allows it, further moves lead back to that very state, apart from changes that are harmless.
 */
export class Safety {
  private readonly logic: Logic;
  readonly invariants: Invariants;
  private readonly inRoom: Map<number | undefined, Move[]>;
  private readonly touching = new Map<number, Move[]>();
  private readonly nearby = new Map<string, Move[]>();
  private readonly safe = new Map<Move, boolean>();
  private readonly harmless = new Map<string, boolean>();

  /** The model must have no end-of-turn rules. */
  constructor(
    model: Model,
    private readonly budget: Budget,
  ) {
    this.logic = model.variables.logic;
    this.invariants = new Invariants(model, budget);
    const moves = model.moves.filter(({ isUnsure }) => !isUnsure);
    this.inRoom = grouped(moves, ({ room }) => room);
    // Exits and rules come first, because they are what shows a change to be harmful.
    for (const move of moves.toSorted((a, b) => b.traces.length - a.traces.length)) {
      const touched = new Set(move.sets.keys());
      for (const part of conjuncts(move.guard)) for (const variable of variablesOf(part)) touched.add(variable);
      for (const variable of touched) entry(this.touching, variable, () => []).push(move);
    }
  }

  isSafe(move: Move): boolean {
    return entry(this.safe, move, () => {
      if (move.ends) return move.ends === "won";
      const premise = this.logic.and(move.guard, ...this.invariants.about(move.sets.keys()));
      const check = (): boolean => this.inEveryCase(move, premise) || this.inEveryCase(move, this.premiseOf(move));
      return this.budget.within(STEPS_PER_MOVE, check) ?? false;
    });
  }

  /** All that is known of a state in which the move is made. */
  premiseOf(move: Move): Formula {
    const { invariants, logic } = this;
    const known = logic.and(move.guard, ...invariants.about(move.sets.keys()), ...invariants.requiredFor(move));
    // A latch that the move closes was open before it, if the guard says so, and that limits what else has happened.
    const closing = [...move.sets].flatMap(([variable, to]) => {
      const latch = invariants.latch(variable, 0, to);
      return latch && invariants.solver.implies(known, logic.not(latch.past)) ? [latch] : [];
    });
    return logic.simplified(logic.and(known, ...this.within(closing, move.sets.keys())));
  }

  private within(open: Latch[], variables: Iterable<number>): Formula[] {
    const { range } = this.invariants.before(open);
    return [...variables].map((variable) =>
      this.logic.is(
        variable,
        (range[variable] ?? [0]).toSorted((a, b) => a - b),
      ),
    );
  }

  /** Splits by what each variable that the move sets was before, since each case has its own way back. */
  private inEveryCase(move: Move, premise: Formula, old = new Map([[WHERE, move.room as number]])): boolean {
    const { logic } = this;
    if (premise === FALSE) return true;
    const variable = [...move.sets.keys()].find((each) => !old.has(each));
    if (variable === undefined) return !this.invariants.solver.canHold(premise) || this.leadsBack(move, premise, old);
    const values = this.likelyValues(variable, premise);
    const inCase = (narrowing: Formula, value: number): boolean =>
      this.inEveryCase(move, logic.simplified(logic.and(premise, narrowing)), new Map(old).set(variable, value));
    return (
      values.every((value) => inCase(logic.equals(variable, value), value)) &&
      inCase(logic.is(variable, values, true), UNKNOWN)
    );
  }

  /** The values that are each worth a case of their own. */
  private likelyValues(variable: number, premise: Formula): number[] {
    const size = this.logic.sizes[variable] as number;
    const stated = conjuncts(premise).find((part) => !part.of && part.variable === variable);
    if (stated && !stated.of && !stated.negated && stated.values.length <= MOST_CASES) return stated.values;
    if (size <= MOST_CASES) return Array.from({ length: size }, (_, value) => value);
    const atoms = atomsIn(conjuncts(premise).filter((part) => !isCount(part)));
    const named = unique(atoms.flatMap((atom) => (atom.variable === variable && !atom.negated ? atom.values : [])));
    return named.length <= MOST_CASES ? named.sort((a, b) => a - b) : [];
  }

  /** Searches for a way back, by moves that are certain to be possible and touch only what this one did. */
  private leadsBack(move: Move, premise: Formula, old: Changes): boolean {
    const changesIn = (sets: Changes): Changes =>
      new Map([...sets].filter(([variable, value]) => old.get(variable) !== value));
    const reached = new Map<string, Changes>();
    // Whether a move is certain takes work to find out, so those that would put back the most are asked first.
    const untried: { from: Changes; back: Move; to: Changes }[] = [];
    const arrive = (from: Changes): void => {
      reached.set(effectOf({ sets: from }), from);
      const near = this.near(from.get(WHERE) ?? move.room, move);
      this.budget.spend(10 + near.length + untried.length);
      for (const back of near) untried.push({ from, back, to: changesIn(new Map([...from, ...back.sets])) });
      untried.sort((a, b) => b.to.size - a.to.size || b.back.sets.size - a.back.sets.size);
    };
    arrive(changesIn(move.sets));
    for (let next = untried.pop(); next; next = untried.pop()) {
      const { from, back, to } = next;
      if (
        reached.has(effectOf({ sets: to })) ||
        !this.invariants.solver.implies(premise, this.logic.given(back.guard, from))
      )
        continue;
      if (to.size === 0 || (back.sets.has(WHERE) && !to.has(WHERE) && this.isHarmless(to, old))) return true;
      arrive(to);
    }
    const leftOver = [...reached.values()].filter((changes) => !changes.has(WHERE)).sort((a, b) => a.size - b.size);
    return leftOver.some((changes) => changes.size === 0 || this.isHarmless(changes, old));
  }

  /**
   * The moves in a room that write nothing but what this one does. A walk may also make harmless changes, which are
   * not counted on: then all the ways through a door are one, and it need not be known whether the door is shut.
   */
  private near(room: number | undefined, { sets }: Move): Move[] {
    return entry(this.nearby, `${room} ${[...sets.keys()]}`, () => {
      const moves = (this.inRoom.get(room) ?? []).filter(({ ends }) => !ends);
      if (sets.size > 1 || !sets.has(WHERE)) return moves.filter((other) => writesWithin(other, sets));
      const walks = moves.filter((other) => other.sets.has(WHERE) && this.isJustAWalk(other));
      return [...grouped(walks, (walk) => walk.sets.get(WHERE) as number)].map(([to, ways]) => ({
        ...(ways[0] as Move),
        sets: new Map([[WHERE, to]]),
        guard: this.logic.either(ways.map(({ guard }) => guard)),
      }));
    });
  }

  /** Whether a walk leaves the player at least as well off as if it had changed only the room. */
  private isJustAWalk({ guard, sets }: Move): boolean {
    if (sets.size === 1) return true;
    // An opened door is harmless only along with what its guard makes sure of: that it is not locked.
    const known = conjuncts(guard).flatMap((part): [number, number][] =>
      !part.of && !part.negated && part.values.length === 1 ? [[part.variable, part.values[0] as number]] : [],
    );
    const besides = new Map([...known, ...sets].filter(([variable]) => variable !== WHERE));
    return this.isHarmless(besides, new Map());
  }

  /**
   * Changes are harmless when a player with them can match, move for move, a player without: whatever the other
   * does to anything else, this one can do too, and keep the changes. An opened door is, and so is an oil can that
   * has been used up on the only hinge.
   */
  private isHarmless(changes: Changes, old: Changes): boolean {
    const { invariants, logic } = this;
    const latches = [...changes].flatMap(([variable, to]) => {
      const from = old.get(variable) ?? UNKNOWN;
      return (from !== UNKNOWN && invariants.latch(variable, from, to)) || [];
    });
    return entry(this.harmless, `${effectOf({ sets: changes })} ${latches.map(({ past }) => past.id)}`, () => {
      const { enabled } = invariants.before(latches);
      const context = [...this.within(latches, changes.keys()), ...invariants.about(changes.keys())];
      const elsewhere = ({ sets, ends }: Move): string =>
        effectOf({ ends, sets: new Map([...sets].filter(([variable]) => !changes.has(variable))) });
      const keepsChanges = ({ sets }: Move): boolean =>
        [...changes].every(([variable, value]) => (sets.get(variable) ?? value) === value);
      const answers = new Map<number | undefined, Map<string, Move[]>>();

      return unique([...changes.keys()].flatMap((variable) => this.touching.get(variable) ?? [])).every((move) => {
        const premise = logic.and(move.guard, ...context);
        if (!enabled.has(move) || move.ends === "lost" || !invariants.solver.canHold(premise)) return true;
        // The context holds only while the latches are open, so a move that closes one must make all of the changes.
        const catchesUp = [...changes].every(([variable, value]) => move.sets.get(variable) === value);
        if (!catchesUp && latches.some((latch) => closes(move, latch))) return false;
        if (elsewhere(move) === "") return true;
        const alike = entry(answers, move.room, () =>
          grouped((this.inRoom.get(move.room) ?? []).filter(keepsChanges), elsewhere),
        );
        const guards = alike.get(elsewhere(move))?.map(({ guard }) => logic.given(guard, changes)) ?? [];
        return invariants.solver.implies(premise, logic.either(guards));
      });
    });
  }
}

function writesWithin({ sets }: Move, outer: Changes): boolean {
  for (const variable of sets.keys()) if (!outer.has(variable)) return false;
  return true;
}
