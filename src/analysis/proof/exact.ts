import { grouped, unique } from "../../core/collections.ts";
import type { Budget } from "../budget.ts";
import { type Diagram, Diagrams, NONE } from "../logic/diagrams.ts";
import { type Formula, type Valuation, variablesIn } from "../logic/formula.ts";
import { Saturation } from "../logic/saturation.ts";
import { isUndoing, type Model, type Move } from "../model/model.ts";
import { STAGE, WHERE } from "../model/variables.ts";
import { Optimist, rangeOf } from "../search/optimist.ts";

const STEPS_PER_MOVE = 700;

/** Every state that can be reached from one, and which of them can still be won. Nothing is approximated. */
export class StateSpace {
  private readonly diagrams: Diagrams;
  private readonly reachable: Diagram;
  private winning: Diagram | undefined;

  constructor(
    private readonly model: Model,
    private readonly from: Valuation,
    private readonly budget: Budget,
  ) {
    // Translating the moves is the least that it takes, and is paid for first so that a small budget fails at once.
    budget.spend(STEPS_PER_MOVE * model.moves.length);
    const order = orderOf(model, from, budget);
    this.diagrams = new Diagrams(
      order,
      order.map((variable) => model.variables.logic.sizes[variable] as number),
      budget,
    );
    this.reachable = this.saturation(model.moves, "forwards").close(this.diagrams.only(from));
  }

  /** Whether the formula holds in some reachable state. */
  meets(formula: Formula): boolean {
    const constants = [...variablesIn([formula])].filter((variable) => !this.diagrams.levels.has(variable));
    const settled = this.model.variables.logic.given(
      formula,
      new Map(constants.map((variable) => [variable, this.from[variable] ?? 0])),
    );
    return this.where(settled) !== NONE;
  }

  /** For a reachable state. */
  canWin(state: Valuation): boolean {
    return this.diagrams.contains(this.winnable(), state);
  }

  /** A reachable state in which the player is alive and cannot win, as a formula that only it satisfies. */
  deadEnd(): Formula | undefined {
    const { diagrams } = this;
    const { logic } = this.model.variables;
    const dead = diagrams.difference(this.where(logic.equals(STAGE, 0)), this.winnable());
    if (dead === NONE) return undefined;
    const state = diagrams.nearest(dead, this.from);
    return logic.and(...diagrams.order.map((variable) => logic.equals(variable, state[variable] as number)));
  }

  /** Whether every state can be won, and no death counts against the game. */
  isProof(): boolean {
    return this.deadEnd() === undefined && (this.model.game.deathsAllowed || !this.canLose());
  }

  private canLose(): boolean {
    return this.model.moves.some(({ ends, guard }) => ends === "lost" && this.where(guard) !== NONE);
  }

  private where(formula: Formula): Diagram {
    return this.diagrams.intersection(this.reachable, this.diagrams.of(formula));
  }

  private winnable(): Diagram {
    const { diagrams, model, reachable } = this;
    if (this.winning === undefined) {
      const sure = model.moves.filter(({ isUnsure }) => !isUnsure);
      const wins = sure.flatMap(({ ends, guard }) => (ends === "won" ? [guard] : []));
      // Most states can be won without undoing anything, and finding those first is much quicker.
      const forthright = sure.filter((move) => !isUndoing(move));
      const most = this.saturation(forthright, "backwards").close(
        diagrams.of(model.variables.logic.atLeast(1, wins)),
        reachable,
      );
      this.winning = most === reachable ? most : this.saturation(sure, "backwards").close(most, reachable);
    }
    return this.winning;
  }

  private saturation(moves: Move[], direction: "forwards" | "backwards"): Saturation {
    const transitions = moves.flatMap(({ guard, sets, ends }) =>
      ends ? [] : [{ guard: this.diagrams.of(guard), sets }],
    );
    return new Saturation(this.diagrams, transitions, direction, this.budget);
  }
}

/**
 * The order of the variables, lowest first, which decides the size of the diagrams. The room is lowest because
 * every move reads it. Doors come next, because they decide where everything else can be. The rest are in the
 * order in which an optimist would first change them.
 */
function orderOf(model: Model, from: Valuation, budget: Budget): number[] {
  const { variables, moves, census } = model;
  const used = variablesIn(moves.map(({ guard }) => guard));
  for (const { sets } of moves) for (const variable of sets.keys()) used.add(variable);
  const changed = new Optimist(model, budget).explore(rangeOf(from)).enabled.flatMap(({ sets }) => [...sets.keys()]);
  const ownerOf = (variable: number): string => variables.all[variable]?.fact.split(".")[0] ?? "";
  const rest = unique([...changed, ...used]).filter((variable) => variable > STAGE);
  const owned = [...grouped(rest, ownerOf)];
  const ofDoors = (isDoor: boolean): number[] =>
    owned.flatMap(([id, own]) => (census.atlas.doors.has(id) === isDoor ? own.toReversed() : []));
  return [WHERE, STAGE, ...ofDoors(true), ...ofDoors(false)];
}
