import type { Game } from "../../engine/game.ts";
import type { State as GameState } from "../../engine/state.ts";
import { step } from "../../engine/step.ts";
import { stateOf } from "../../prover/model/build.ts";
import { type Cube, contains } from "../../prover/model/cube.ts";
import { isSameState, ROOM, type State } from "../../prover/model/formula.ts";
import { type Machine, NO_PICKS, type Step } from "../../prover/model/machine.ts";
import { isTotal, type Model, type Move, pauseIn } from "../../prover/model/model.ts";
import { Kind, Outcome, statementsIn, writtenIn } from "../../prover/model/program.ts";
import { Route } from "../../prover/search/route.ts";
import { Actor } from "./actor.ts";

/** How many real states are looked at for one step of progress. */
const MOST_STATES = 8000;
/** How often one of the model's states is tried, with the dice in different places. */
const MOST_VISITS = 40;

/** A move as it was really made, with the model's states either side of it. */
export interface Leg {
  last: Step;
  before: State;
  /** Undefined if the game is over. */
  after: State | undefined;
  /** The real state that it leads to. */
  real: GameState;
}

interface Node {
  real: GameState;
  state: State | undefined;
  before?: Node;
  move?: number;
}

/** The same for two states from which play and its luck go on alike. */
const momentOf = (state: State, real: GameState): string => `${state} ${real.streams}`;

/** A move with the luck that takes it from one state to another, or to an ending. */
export function stepBetween(machine: Machine, before: State, move: number, after: State | Outcome): Step {
  let picks = NO_PICKS;
  machine.outcomes(before, move, "may", (next, outcome, these) => {
    const isIt = typeof after === "number" ? outcome === after : outcome === Outcome.Done && isSameState(next, after);
    if (isIt) picks = these;
    return isIt;
  });
  return { move, picks };
}

/** The variables that change by themselves as turns pass: timers, the weather, and where people have got to. */
function driftingIn(model: Model): Set<number> {
  const { endOfTurn, variables } = model;
  const options = statementsIn(endOfTurn).flatMap(({ kind, yes }) => (kind === Kind.Luck ? yes : []));
  const assignments = options.flatMap(({ yes }) => yes.filter(({ kind }) => kind === Kind.Set));
  // A candle that luck can only blow out does not drift, since waiting will never light it.
  const isRandom = (variable: number): boolean =>
    new Set(assignments.filter((each) => each.variable === variable).map(({ value }) => value)).size > 1;
  const isClock = (variable: number): boolean => variables[variable]?.kind === "counter" && !isTotal(model, variable);
  return new Set(writtenIn(endOfTurn).filter((variable) => isClock(variable) || isRandom(variable)));
}

/**
 * Follows a route in a real game, whose luck is not the route's. With its seed fixed, the real game can be searched. So this is
 * enforced hill climbing: it looks breadth first for any state that is further along, taking no notice of what only drifts.
 */
export class Steering {
  private readonly stages: Cube[];
  /** Those of the route, and all that only walk or wait. */
  private readonly moves: Set<number>;

  constructor(
    private readonly game: Game,
    private readonly machine: Machine,
    private readonly route: Route,
  ) {
    const { model } = machine;
    const drifting = driftingIn(model);
    this.stages = route.cubes.map((cube) => cube.filter(([variable]) => !drifting.has(variable)));
    const walks = [...model.moves.keys()].filter((move) =>
      writtenIn((model.moves[move] as Move).program).includes(ROOM),
    );
    this.moves = new Set([...route.steps.map(({ move }) => move), ...walks, pauseIn(model)]);
  }

  /** A way from a real state to a making of the route's last move that `isRight`, if one is found. */
  wayFrom(real: GameState, isRight: (leg: Leg) => boolean): Leg[] | undefined {
    const isEnd = (node: Node): boolean =>
      node.move === this.route.steps.at(-1)?.move && node.real !== node.before?.real && isRight(this.legTo(node));
    let node: Node | undefined = this.nodeFor(real);
    while (node && !isEnd(node)) node = this.further(node, isEnd);
    const legs: Leg[] = [];
    for (let at = node; at?.before; at = at.before) legs.push(this.legTo(at));
    return node && legs.reverse();
  }

  private further(from: Node, isEnd: (node: Node) => boolean): Node | undefined {
    const reached = this.stageOf(from.state);
    const queue = from.state ? [from] : [];
    const seen = new Set<string>();
    const visits = new Map<string, number>();
    for (const before of queue) {
      for (const move of this.machine.candidates(before.state as State).filter((each) => this.moves.has(each))) {
        const node = { ...this.nodeFor(this.played(before.real, move)), before, move };
        if (isEnd(node) || this.stageOf(node.state) > reached) return node;
        const count = visits.get(`${node.state}`) ?? 0;
        if (!node.state || count === MOST_VISITS || seen.size === seen.add(momentOf(node.state, node.real)).size)
          continue;
        visits.set(`${node.state}`, count + 1);
        queue.push(node);
      }
      if (seen.size > MOST_STATES) break;
    }
    return undefined;
  }

  private stageOf(state: State | undefined): number {
    return state ? this.stages.findLastIndex((cube) => contains(cube, state)) : -1;
  }

  private legTo({ real, state: after, before: from, move = 0 }: Node): Leg {
    const before = from?.state as State;
    const ending = real.status === "won" ? Outcome.Won : Outcome.Lost;
    return { last: stepBetween(this.machine, before, move, after ?? ending), before, after, real };
  }

  /** Only another rule set needs an actor, whose typing takes ten times as long. */
  private played(real: GameState, move: number): GameState {
    const { game, machine } = this;
    const { command } = machine.model.moves[move] as Move;
    machine.budget.spend(200);
    if (!command.rules && !game.campaign) return step(game, real, command).state;
    const actor = new Actor(game, { seed: real.seed });
    actor.resume(real);
    return actor.perform(command) && actor.granted === 0 ? actor.state : real;
  }

  private nodeFor(real: GameState): Node {
    return { real, state: real.status === "playing" ? stateOf(this.game, this.machine.model, real) : undefined };
  }
}

/** One way to a real win, for as long as the player keeps to it. */
export class Pilot {
  private readonly steps: Step[];
  private readonly moments: string[];

  constructor(game: Game, machine: Machine, real: GameState, state: State, win: Step[]) {
    const steering = new Steering(game, machine, new Route(machine, state, win));
    const legs = steering.wayFrom(real, (leg) => leg.real.status === "won") ?? [];
    this.steps = legs.map(({ last }) => last);
    this.moments = legs.map(({ before }, at) => momentOf(before, legs[at - 1]?.real ?? real));
  }

  known(state: State, real: GameState): Step[] | undefined {
    const at = this.moments.lastIndexOf(momentOf(state, real));
    return at < 0 ? undefined : this.steps.slice(at);
  }
}
