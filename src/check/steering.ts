import type { Actor } from "../assist/bots/actor.ts";
import type { Command } from "../engine/command.ts";
import type { Game } from "../engine/game.ts";
import type { State as GameState } from "../engine/state.ts";
import { step } from "../engine/step.ts";
import { stateOf } from "../prover/model/build.ts";
import { type Cube, contains } from "../prover/model/cube.ts";
import { ROOM, type State } from "../prover/model/formula.ts";
import { type Machine, NO_PICKS, type Step } from "../prover/model/machine.ts";
import { isTotal, type Model, type Move, pauseIn } from "../prover/model/model.ts";
import { Kind, statementsIn, writtenIn } from "../prover/model/program.ts";
import { stepsTo } from "../prover/search/planner.ts";
import type { Route } from "../prover/search/route.ts";

/** How many real states are looked at for one step of progress. */
const MOST_STATES = 8000;

/** A plan's last move as it was really made, with the model's states either side of it. */
export interface Arrival {
  last: Step;
  before: State;
  /** Undefined if the game is over. */
  after: State | undefined;
  status: GameState["status"];
}

interface Node {
  real: GameState;
  state: State | undefined;
  before?: Node;
  step?: Step;
}

/** The variables that change by themselves as turns pass: timers, the weather, and where people have got to. */
function driftingIn(model: Model): Set<number> {
  const { endOfTurn, variables } = model;
  const options = statementsIn(endOfTurn).flatMap(({ kind, yes }) => (kind === Kind.Luck ? yes : []));
  const byLuck = options.flatMap(({ yes }) => yes.map(({ variable }) => variable));
  const isClock = (variable: number): boolean => variables[variable]?.kind === "counter" && !isTotal(model, variable);
  return new Set(writtenIn(endOfTurn).filter((variable) => isClock(variable) || byLuck.includes(variable)));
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

  /** Has an actor who is at the start type a way to an arrival that `isRight`, if one is found. */
  steer(actor: Actor, isRight: (arrival: Arrival) => boolean): Arrival | undefined {
    let node: Node | undefined = this.nodeFor(actor.state);
    while (node) {
      const arrival = this.arrivalAt(node);
      if (arrival && isRight(arrival))
        return stepsTo(node).every(({ move }) => actor.perform(this.commandOf(move))) ? arrival : undefined;
      node = this.further(actor, node, isRight);
    }
    return undefined;
  }

  private further(actor: Actor, from: Node, isRight: (arrival: Arrival) => boolean): Node | undefined {
    const reached = this.stageOf(from.state);
    const queue = [from];
    const seen = new Set<string>();
    for (const before of queue) {
      for (const move of this.machine.candidates(before.state as State).filter((each) => this.moves.has(each))) {
        const real = this.played(actor, before.real, this.commandOf(move));
        const node = { ...this.nodeFor(real), before, step: { move, picks: NO_PICKS } };
        const arrival = this.arrivalAt(node);
        if ((arrival && isRight(arrival)) || this.stageOf(node.state) > reached) return node;
        if (node.state && seen.size < seen.add(`${node.state} ${real.streams}`).size) queue.push(node);
      }
      if (seen.size > MOST_STATES) break;
    }
    return undefined;
  }

  private stageOf(state: State | undefined): number {
    return state ? this.stages.findLastIndex((cube) => contains(cube, state)) : -1;
  }

  private arrivalAt({ real, state, before, step: last }: Node): Arrival | undefined {
    const isMade = last && last.move === this.route.steps.at(-1)?.move && before?.state && real !== before.real;
    return isMade ? { last, before: before.state as State, after: state, status: real.status } : undefined;
  }

  /** Only a move of another rule set's needs an actor, and typing takes ten times as long. */
  private played(actor: Actor, real: GameState, command: Command): GameState {
    this.machine.budget.spend(200);
    if (!command.rules && !this.game.campaign) return step(this.game, real, command).state;
    const trial = actor.fork(real);
    return trial.perform(command) && trial.granted === 0 ? trial.state : real;
  }

  private nodeFor(real: GameState): Node {
    return { real, state: real.status === "playing" ? stateOf(this.game, this.machine.model, real) : undefined };
  }

  private commandOf(move: number): Command {
    return (this.machine.model.moves[move] as Move).command;
  }
}
