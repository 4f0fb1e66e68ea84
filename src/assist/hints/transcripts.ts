import { best } from "../../core/collections.ts";
import { complaintFrom } from "../../core/complaint.ts";
import type { Command } from "../../engine/command.ts";
import type { Game } from "../../engine/game.ts";
import type { State as GameState } from "../../engine/state.ts";
import { step } from "../../engine/step.ts";
import { stateOf } from "../../prover/model/build.ts";
import { isSameState, type State } from "../../prover/model/formula.ts";
import type { Step } from "../../prover/model/machine.ts";
import { Outcome } from "../../prover/model/program.ts";
import type { Oracle } from "../../prover/search/oracle.ts";
import { statesAlong } from "../../prover/search/route.ts";
import { Story } from "../../story/story.ts";

type Recorded = NonNullable<Game["transcripts"]>[number];

/** A line seldom holds more actions than this, as `take all` may. */
const MOST_ACTIONS = 20;

/** Follows a real story in the model. */
export class Shadow {
  readonly steps: Step[] = [];
  readonly states: State[];
  isWon = false;

  constructor(
    private readonly game: Game,
    private readonly oracle: Oracle,
  ) {
    this.states = [oracle.model.start];
  }

  get state(): State {
    return this.states.at(-1) as State;
  }

  /** Finds the steps that lead to a real state, and says whether there are any. A return to an earlier state cuts out the loop. */
  catchUp(real: GameState): boolean {
    const { machine, model } = this.oracle;
    const target = real.status === "playing" ? stateOf(this.game, model, real) : undefined;
    const earlier = target ? this.states.findLastIndex((state) => isSameState(state, target)) : -1;
    if (earlier >= 0 || real.status === "lost") {
      this.states.length = earlier + 1 || this.states.length;
      this.steps.length = this.states.length - 1;
      return true;
    }
    const steps = this.stepsTo(target);
    if (steps === undefined) return false;
    const states = statesAlong(machine, this.state, steps).slice(1);
    this.isWon = states.length < steps.length;
    this.steps.push(...steps);
    this.states.push(...states);
    return true;
  }

  /** Each step is the one that leaves the fewest variables wrong. With no target, the game is to be won. */
  private stepsTo(target: State | undefined): Step[] | undefined {
    const { machine } = this.oracle;
    const steps: Step[] = [];
    for (let from = this.state; steps.length < MOST_ACTIONS; ) {
      const options: [Step, wrong: number, State][] = [];
      for (const move of machine.candidates(from))
        machine.outcomes(from, move, "must", (next, outcome, picks) => {
          const wrong =
            target && outcome === Outcome.Done
              ? next.filter((value, at) => value !== target[at]).length
              : Number.POSITIVE_INFINITY;
          return options.push([{ move, picks }, !target && outcome === Outcome.Won ? 0 : wrong, next]) < 0;
        });
      const [step, wrong, next] = best(options, ([, count]) => -count) ?? [];
      if (!step || !next || wrong === Number.POSITIVE_INFINITY) break;
      steps.push(step);
      if (wrong === 0) return steps;
      from = next;
    }
    return undefined;
  }
}

/** Plays a transcript, and follows it in the model. `detourFor` may give steps to make before a line. */
export function shadowed(
  game: Game,
  oracle: Oracle,
  { seed, commands }: Recorded,
  detourFor?: (story: Story, state: State, line: string) => Step[] | undefined,
): Shadow {
  const [story, shadow] = [new Story(game, { seed }), new Shadow(game, oracle)];
  const enter = (line: string): boolean => {
    oracle.budget.spend(1000);
    const [{ history }, { length }] = [story, story.history.moves];
    let { state } = story;
    if (complaintFrom(() => story.enter(line))) return false;
    // A journey or a chain is followed a step at a time.
    for (const command of history.moves
      .slice(length)
      .flatMap((move) => move.commands)
      .slice(0, -1)) {
      state = step(game, state, command).state;
      shadow.catchUp(state);
    }
    return shadow.catchUp(story.state);
  };
  const type = ({ move }: Step): boolean => enter(story.phrase(oracle.model.moves[move]?.command as Command));
  commands.every((line) => (detourFor?.(story, shadow.state, line) ?? []).every(type) && enter(line) && !shadow.isWon);
  return shadow;
}

/** The first win among a game's transcripts, as the model's steps. */
export function recordedWin(game: Game, oracle: Oracle): Step[] | undefined {
  for (const recorded of game.transcripts ?? []) {
    const { isWon, steps } = shadowed(game, oracle, recorded);
    if (isWon) return steps;
  }
  return undefined;
}
