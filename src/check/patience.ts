import type { Actor } from "../assist/bots/actor.ts";
import type { Game } from "../engine/game.ts";
import { stateOf } from "../prover/model/build.ts";
import type { State } from "../prover/model/formula.ts";
import type { Machine, Step } from "../prover/model/machine.ts";
import { isTotal, type Model, type Move, pauseIn } from "../prover/model/model.ts";
import { Kind, Outcome, statementsIn, writtenIn } from "../prover/model/program.ts";
import { statesAlong } from "../prover/search/route.ts";

const MOST_WAITS = 60;
const TRIES_PER_STEP = 20;

/** An actor who has made a plan's last move, and the model's states either side of that. */
export interface Arrival {
  actor: Actor;
  last: Step;
  before: State;
  /** Undefined if the game is over. */
  after: State | undefined;
}

/** The variables that change by themselves as turns pass: timers, and where people have got to. */
function driftingIn(model: Model): Set<number> {
  const { endOfTurn, moves, variables } = model;
  const byPlayer = new Set(moves.flatMap(({ program }) => writtenIn(program)));
  const byLuck = writtenIn(statementsIn(endOfTurn).filter(({ kind }) => kind === Kind.Luck));
  const drifts = (variable: number): boolean => {
    const kind = variables[variable]?.kind;
    if (kind === "counter") return !isTotal(model, variable);
    return !byPlayer.has(variable) && (kind === "place" || byLuck.includes(variable));
  };
  return new Set(writtenIn(endOfTurn).filter(drifts));
}

/**
 * Plays a plan from the start as a person would, whatever luck the plan had: it takes no notice of what only drifts, and waits
 * before a move that would not yet do what it should. Planning again at each surprise would lead it round in circles.
 */
export function playPatiently(game: Game, machine: Machine, first: Actor, steps: Step[]): Arrival | undefined {
  const { model } = machine;
  const pause = model.moves[pauseIn(model)]?.command;
  const drifting = driftingIn(model);
  const isAlike = (a: State, b: State): boolean => a.every((value, at) => value === b[at] || drifting.has(at));
  const planned = statesAlong(machine, model.start, steps);
  const final = steps.length - 1;
  if (pause === undefined || planned.length < steps.length || final < 0) return undefined;
  const ending = machine.after(planned[final] as State, steps[final] as Step, "may") === Outcome.Won ? "won" : "lost";
  const modelled = ({ state }: Actor): State | undefined =>
    state.status === "playing" ? stateOf(game, model, state) : undefined;
  let tries = TRIES_PER_STEP * steps.length + MOST_WAITS;

  const onward = (actor: Actor, from: number): Arrival | undefined => {
    // A detour that changed nothing else was only there to pass the time.
    const at = planned.findLastIndex((state, index) => index <= final && isAlike(state, planned[from] as State));
    const [last, wanted] = [steps[at] as Step, planned[at + 1]];
    for (let waits = 0; waits <= MOST_WAITS && tries-- > 0; waits++) {
      const before = modelled(actor);
      if (!before || !isAlike(before, planned[at] as State)) break;
      const trial = actor.fork();
      const isMade = trial.perform((model.moves[last.move] as Move).command);
      const after = modelled(trial);
      const isRight = isMade && (wanted ? after && isAlike(after, wanted) : trial.state.status === ending);
      const arrival = isRight && (at === final ? { actor: trial, last, before, after } : onward(trial, at + 1));
      if (arrival) return arrival;
      if (!actor.perform(pause)) break;
    }
    return undefined;
  };
  return onward(first, 0);
}
