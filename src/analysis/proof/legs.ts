import { unique } from "../../core/collections.ts";
import { and, not, or } from "../../core/expression.ts";
import { held, is, placeFact } from "../../rules/world/facts.ts";
import type { Budget } from "../budget.ts";
import { conjuncts, FALSE, type Formula, holdsIn, TRUE, UNKNOWN, type Valuation } from "../logic/formula.ts";
import { droppable } from "../model/ballast.ts";
import type { Model, Move } from "../model/model.ts";
import { type Givens, outlookOn } from "../model/outlook.ts";
import { WHERE } from "../model/variables.ts";
import { Machine } from "../search/machine.ts";
import { routeInto } from "../search/planner.ts";
import { positionsAlong } from "../search/route.ts";
import { Argument } from "./chapters.ts";
import { StateSpace } from "./exact.ts";
import { Invariants, type Latch } from "./invariants.ts";

/** A move on the way to a win that changes something for good. */
interface Milestone {
  latches: Latch[];
  /** The places of the things that it takes. */
  needs: number[];
  /** The places of the things that it moves. */
  moves: number[];
}

/**
 * An argument for games with darkness, where dropping a thing cannot be taken back on the spot. It shows that from
 * any state a player can fetch a light; and that whoever keeps hold of it can pass each milestone of one known win.
 *
 * Each leg follows only the few things that it needs, with the rest put down first, so that a hand is left for the light.
 */
export class Legs {
  private readonly machine: Machine;
  /** The places of the portable things, and of those among them that hold others. */
  private readonly places: number[];
  private readonly holders: number[];
  private readonly notInHand: Map<number, Formula>;

  /** The model must have no end-of-turn rules. */
  constructor(
    private readonly model: Model,
    private readonly budget: Budget,
  ) {
    const { census, variables, game } = model;
    this.machine = new Machine(model, budget);
    const placesOf = (things: string[]): number[] =>
      things.map((id) => variables.of(placeFact(id)).index).filter((each) => this.machine.variables.includes(each));
    const portable = game.world.things.map(({ id }) => id).filter((id) => census.isPortable(id));
    this.places = placesOf(portable);
    this.holders = placesOf(portable.filter((id) => census.may(id, "container") || census.may(id, "surface")));
    this.notInHand = droppable(model);
  }

  isProof(): boolean {
    const { census, conditions, game } = this.model;
    if (game.world.rooms.every(({ dark }) => dark === undefined)) return false;
    return game.world.things.some(({ id }) => {
      if (!census.may(id, "light")) return false;
      const shining = and(is(id, "light"), or(is(id, "on"), not(is(id, "switchable"))));
      const inHand = conditions.formula(and(held(id), shining));
      return conjuncts(inHand).every((part) => !part.of) && this.winsWith(inHand);
    });
  }

  /**
   * The givens of each leg can be made to hold when it begins: the first leg fetches the light and the sure moves of
   * the rest keep it; the latches were the goals of earlier legs, and never reopen; and a thing is taken to be out of
   * hand only if dropping it, anywhere, changes nothing else. What a leg needs is a guess, and a bad one only fails.
   */
  private winsWith(light: Formula): boolean {
    const { model, budget, holders } = this;
    const lit = conjuncts(light).flatMap((part): [number, Formula][] => (part.of ? [] : [[part.variable, part]]));
    const fetching = routeInto(model, budget, light);
    if (fetching === undefined) return false;
    const tools = [...lit.map(([variable]) => variable), ...this.needsAlong(fetching).flat()];
    if (!this.isSound(this.givensBeside(tools), light)) return false;

    const milestones = this.milestones();
    const hands = (model.game.world.carry ?? Number.POSITIVE_INFINITY) - 1;
    const needsOf = (leg: Milestone[]): number[] =>
      unique([...holders, ...leg.flatMap(({ needs }) => needs)]).filter((each) => !lit.some(([its]) => its === each));
    for (let first = 0, end = 1; first < milestones.length; first = end++) {
      while (end < milestones.length && needsOf(milestones.slice(first, end + 1)).length <= hands) end++;
      const leg = milestones.slice(first, end);
      const givens: Givens = new Map(lit);
      for (const passed of milestones.slice(0, first).reverse()) {
        // Where a thing that is needed came from must be followed too.
        if (passed.moves.some((each) => needsOf(leg).includes(each))) leg.push(passed);
        else for (const { variable, past } of passed.latches) if (!givens.has(variable)) givens.set(variable, past);
      }
      const passing = model.variables.logic.and(...leg.flatMap(({ latches }) => latches.map(({ past }) => past)));
      const goal = end < milestones.length ? passing : FALSE;
      if (!this.isSound(new Map([...this.givensBeside(needsOf(leg)), ...givens]), goal)) return false;
    }
    return milestones.length > 0;
  }

  /** Whether sure moves reach the goal, or a win, from every reachable state in which the givens hold. */
  private isSound(givens: Givens, goal: Formula): boolean {
    const { machine, budget } = this;
    const outlook = outlookOn(this.model, givens, goal);
    const argument = new Argument(outlook, budget);
    if (!argument.winsFrom(machine.start)) return false;
    return argument.isProof() || new StateSpace(outlook, machine.start, budget).isProof();
  }

  /** A player who needs only these things can begin by putting down the rest, where the rules let them. */
  private givensBeside(needs: number[]): Givens {
    const spare = this.places.filter((each) => !needs.includes(each) && !this.holders.includes(each));
    return new Map(spare.map((each) => [each, this.notInHand.get(each) ?? TRUE]));
  }

  /** The last is the win itself. */
  private milestones(): Milestone[] {
    const { model, budget, places } = this;
    const win = routeInto(model, budget, FALSE, "won") ?? [];
    const invariants = new Invariants(model, budget);
    const milestones: Milestone[] = [];
    // What a way needs each time that it is taken, a later leg may need again.
    const lasting: number[] = [];
    for (const [i, needs] of this.needsAlong(win).entries()) {
      const { sets, ends } = win[i] as Move;
      const changes = [...sets].filter(([variable]) => variable !== WHERE && !places.includes(variable));
      const latches = changes.flatMap(([variable, to]) => invariants.latch(variable, 0, to) ?? []);
      const moves = places.filter((each) => sets.has(each) && (win[i] as Move).traces.length > 0);
      if (latches.length > 0 || ends) milestones.push({ latches, needs: [...lasting, ...needs], moves });
      else lasting.push(...needs);
    }
    return milestones;
  }

  /** For each move of a route, the things that it cannot do without. Merely moving a thing needs nothing. */
  private needsAlong(route: Move[]): number[][] {
    const { machine, places } = this;
    const positions = positionsAlong(machine, machine.start, route) as Valuation[];
    return route.map(({ guard, traces, sets }, i) =>
      traces.length === 0 && places.some((each) => sets.has(each)) && sets.size === 1
        ? []
        : places.filter((each) => !holdsIn(guard, (positions[i] as Valuation).with(each, UNKNOWN))),
    );
  }
}
