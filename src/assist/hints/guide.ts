import type { Text } from "../../core/text.ts";
import type { Command } from "../../engine/command.ts";
import { type Game, isVast } from "../../engine/game.ts";
import type { State as GameState } from "../../engine/state.ts";
import { Budget, ifAffordable, MILLION } from "../../prover/budget.ts";
import { modelOf, stateOf } from "../../prover/model/build.ts";
import { ROOM, type State } from "../../prover/model/formula.ts";
import type { Step } from "../../prover/model/machine.ts";
import { hasLuck, isInternal, type Model, type Move, type Variable } from "../../prover/model/model.ts";
import { Kind, Outcome, statementsIn } from "../../prover/model/program.ts";
import { direct, sliced } from "../../prover/model/slice.ts";
import { Oracle } from "../../prover/search/oracle.ts";
import { type Route, statesAlong } from "../../prover/search/route.ts";
import { winBySightseeing } from "../../prover/search/sightseeing.ts";
import { runsEachTurn } from "../../rules/world/script.ts";
import { isChoice } from "../../rules/world/world.ts";
import { Pilot } from "../bots/steering.ts";
import { recordedWin } from "./transcripts.ts";

/** One move on the way to a win. */
export interface Direction {
  action: Command;
  /** Where it is made. */
  room: string;
  /** It is more than a way of getting somewhere. */
  isStop: boolean;
  /** It sets off one of the author's rules, or wins. */
  isAim: boolean;
  hints: Text[];
}

export type Pathfinder = Pick<Guide, "wayFrom">;

const SECONDS = 5;
const FIRST_EFFORT = 2 * MILLION;
const MOST_EFFORT = 1000 * MILLION;

/** An RPG has bots to see it through its luck. */
export const needsSteering = ({ campaign }: Game, model: Model): boolean =>
  (!campaign || !!campaign.isIncidental) && hasLuck(model);

/** A sliced model of a game, with the first win that its transcripts hold. An RPG's are far longer than a plan takes to find. */
export function oracleFor(game: Game, budget: Budget): Oracle {
  const model = sliced(modelOf(game, budget), budget);
  const oracle = new Oracle(model, budget);
  const win = game.campaign ? undefined : recordedWin(game, oracle);
  if (win) oracle.learn(model.start, win);
  return oracle;
}

/**
 * Finds the way to a win from any state of one game. It always gives the shortest way that it knows, and each step along that
 * makes it shorter, so a player who follows it never goes in circles.
 */
export class Guide {
  private readonly budget = new Budget(0);
  private retained: Route[][] = [];
  private lean: Oracle | undefined;
  private pilot: Pilot | undefined;

  /** With an oracle that is given, it keeps to that one's budget. */
  constructor(
    private readonly game: Game,
    private oracle?: Oracle,
  ) {}

  /** Makes the routes that it has found so far proof against `forget`. */
  retain(): void {
    this.retained = [this.oracle, this.lean].map((oracle) => [...(oracle?.routes ?? [])]);
  }

  /** Drops its other routes, so that the next answer does not depend on what was asked before. */
  forget(): void {
    this.pilot = undefined;
    for (const [at, oracle] of [this.oracle, this.lean].entries()) oracle?.resetTo(this.retained[at] ?? []);
  }

  /**
   * The way as far as its first aim. Undefined if that cannot be worked out in a few seconds. With `isSeasoned`, it is the way
   * for a hero who needs no more experience, and shows nothing about whether the game can be won.
   */
  wayFrom(real: GameState, isSeasoned = false): Direction[] | "none" | undefined {
    const { game, budget } = this;
    budget.extend(SECONDS);
    return ifAffordable(() => {
      this.oracle ??= oracleFor(game, budget);
      const { model, machine } = this.oracle;
      const state = stateOf(game, model, real);
      if (state === undefined) return undefined;
      const steered = this.pilot?.known(state, real);
      if (steered) return this.directions(this.oracle, state, steered);
      const seasoned = (value: number, at: number): number => {
        const variable = model.variables[at] as Variable;
        return variable.isCapped && isInternal(variable) ? variable.size - 1 : value;
      };
      const [oracle, win] = this.search(this.oracle, isSeasoned ? state.map(seasoned) : state);
      // A sale can be taken back, which the model does not know.
      if (win === "none") return real.hero?.screens.some(({ bought }) => bought?.length) ? undefined : win;
      if (win && oracle === this.oracle && needsSteering(game, model)) {
        this.pilot = new Pilot(game, machine, real, state, win);
        return this.directions(oracle, state, this.pilot.known(state, real) ?? win);
      }
      const made = win && isSeasoned ? statesAlong(machine, state, win) : [];
      const isWhole =
        win &&
        made.length === win.length &&
        machine.after(made.at(-1) as State, win.at(-1) as Step, "may") === Outcome.Won;
      const possible = isSeasoned && !isWhole ? win?.slice(0, made.length - 1) : win;
      return possible && this.directions(oracle, state, possible);
    });
  }

  /** It takes turns at looking for a win and for a reason why there is none, with more effort each time. */
  private search(whole: Oracle, state: State): [Oracle, Step[] | "none" | undefined] {
    // In a large game, most moves only put some thing somewhere, and a plan is found far sooner without them.
    if (isVast(this.game) && whole.routes.length === 0)
      this.lean ??= new Oracle(direct(whole.model, whole.budget), whole.budget);
    for (let effort = FIRST_EFFORT; effort < MOST_EFFORT; effort *= 3) {
      for (const oracle of this.lean ? [this.lean, whole] : [whole]) {
        const known = oracle.known(state);
        const win = known ?? oracle.winFrom(state, oracle === whole ? effort : 20 * effort);
        if (win) return [oracle, known ?? oracle.learn(state, win, MILLION / 2)];
      }
      if (whole.planner.exhausts(state, effort / 2)) return [whole, "none"];
      const tour = whole.routes.length === 0 && winBySightseeing(whole, state, effort / 4);
      if (tour) return [whole, whole.learn(state, tour)];
    }
    return [whole, undefined];
  }

  private directions({ machine, model }: Oracle, from: State, steps: Step[]): Direction[] {
    const directions: Direction[] = [];
    const state = from.slice();
    for (const step of steps) {
      const room = model.variables[ROOM]?.names[state[ROOM] as number] as string;
      const { command: action, program } = model.moves[step.move] as Move;
      const trace = machine.trace(state, step, true).map(({ statement }) => statement);
      const rules = trace
        .flatMap(({ kind, value }) => (kind === Kind.Mark && this.game.world.rules[value]) || [])
        .filter((rule) => !runsEachTurn(rule) || rule.hints?.length);
      const hints = rules.find((rule) => rule.hints?.length)?.hints ?? [];
      const changed = trace
        .filter((each) => each.kind === Kind.Set && statementsIn(program).includes(each))
        .map(({ variable }) => variable);
      const isWalk = changed.includes(ROOM) && (action.direction !== undefined || isChoice(action));
      const isAim = directions.length === steps.length - 1 || hints.length > 0 || (rules.length > 0 && !isWalk);
      directions.push({ action, room, isStop: isAim || !isWalk, isAim, hints });
      if (isAim) break;
    }
    return directions;
  }
}
