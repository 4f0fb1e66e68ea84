import { Actor } from "../assist/bots/actor.ts";
import { type Leg, Steering } from "../assist/bots/steering.ts";
import { Guide, needsSteering } from "../assist/hints/guide.ts";
import type { Build } from "../assist/simulation/run.ts";
import { buildsOf, playOnce } from "../assist/simulation/run.ts";
import { derived } from "../core/collections.ts";
import type { Command } from "../engine/command.ts";
import type { Game } from "../engine/game.ts";
import type { State as GameState } from "../engine/state.ts";
import { moves } from "../engine/step.ts";
import { MILLION } from "../prover/budget.ts";
import type { Trap, Traps } from "../prover/methods/traps.ts";
import { stateOf } from "../prover/model/build.ts";
import { pointCube } from "../prover/model/cube.ts";
import { isSameState, ROOM, type State } from "../prover/model/formula.ts";
import type { Step } from "../prover/model/machine.ts";
import { hasLuck, type Move } from "../prover/model/model.ts";
import { Outcome } from "../prover/model/program.ts";
import type { Oracle } from "../prover/search/oracle.ts";
import type { Goal } from "../prover/search/planner.ts";
import { deadCubeAround } from "../prover/search/reachable.ts";
import { Route } from "../prover/search/route.ts";
import { type RecordedEnding, recordedEndings } from "./recorded.ts";
import type { Replay } from "./report.ts";

const SEEDS_TRIED = 60;
const SEEDS_STEERED = 4;
const BOTS_TRIED = 6;
/** In a short game, bots go on trying until they have made so many moves between them. */
const BOT_MOVES = 3000;
const MOST_DETOURS = 400;
const REPAIR = 4 * MILLION;
const ENDING = 30 * MILLION;

/** A replay, with the last move that was made in it and the model's states either side of that. */
export interface Played extends Replay {
  last: Step;
  before: State;
  after: State | undefined;
}

type Steered = Leg & { replay: Replay };

interface BotWin {
  seed: string;
  commands: Command[];
}

/** A moment of a bot's game, in play and in the model. */
interface Point {
  actor: Actor;
  state: State;
}

/** Plays the prover's findings in the real game, through the parser. Where luck falls otherwise, it plans again. */
export class Replayer {
  private readonly hasChance: boolean;
  private botMoves = 0;
  private botWin: BotWin | null | undefined;

  constructor(
    private readonly game: Game,
    private readonly oracle: Oracle,
  ) {
    this.hasChance = hasLuck(oracle.model) || game.campaign !== undefined || game.caves.length > 0;
  }

  /** A win with the given seed, or with any. In an RPG it is the skilled bot's, if that can win. */
  walkthrough(win: Step[], seed?: string): Replay | undefined {
    const steered = this.steered(
      () => this.routeOf(win),
      seed,
      ({ real }) => real.status === "won",
    );
    if (steered) return steered.replay;
    const won = this.game.campaign && (seed === undefined ? this.bestBot() : this.botWith(seed, 0));
    if (won) return this.replayOf(this.typed(won).actor);
    const recorded = this.recorded(
      ({ actor }) => actor.state.status === "won" && (seed ?? actor.setup.seed) === actor.setup.seed,
    );
    if (recorded) return recorded;
    const wayFrom = (state: State): Step[] | undefined => this.oracle.winFrom(state, REPAIR);
    return this.withSomeSeed(
      seed,
      (actor) => this.play(actor, win, wayFrom) && actor.state.status === "won" && this.replayOf(actor),
    );
  }

  /** The moves of the first of the author's transcripts that ends as wanted. Only where there is luck is that better than a plan. */
  recorded(isWanted: (ending: RecordedEnding) => boolean): Replay | undefined {
    const ending = needsSteering(this.game, this.oracle.model) && recordedEndings(this.game).find(isWanted);
    return ending ? this.replayOf(ending.actor) : undefined;
  }

  /** Steps from the start that end the game as a goal asks. An RPG has too much luck to keep to them, so it sets out from the bot's game. */
  ending(steps: Step[], status: "won" | "lost", goal: Goal): Replay | undefined {
    const { machine, planner, budget } = this.oracle;
    const isMet = ({ last, before }: Pick<Played, "last" | "before">): boolean =>
      goal.isMet(before, machine.apply(before.slice(), last));
    const attempt = (actor: Actor, first: Step[], wayFrom: Rejoining): Replay | undefined => {
      const played = this.play(actor, first, wayFrom);
      return played && isMet(played) && actor.state.status === status ? this.replayOf(actor) : undefined;
    };
    const planned = (state: State): Step[] | undefined => planner.plan(state, goal, REPAIR);
    const fromBot = this.afterBot(
      (state) => goal.estimate(state)?.length,
      (actor, state) => attempt(actor, planned(state) ?? [], planned),
    );
    const rejoin = this.rejoining(steps);
    const isIt = (leg: Leg): boolean => leg.real.status === status && isMet(leg);
    return (
      fromBot ??
      budget.within(ENDING, () => this.steered(() => this.routeOf(steps), undefined, isIt))?.replay ??
      budget.within(ENDING, () => this.withSomeSeed(undefined, (actor) => attempt(actor, steps, rejoin)))
    );
  }

  trap({ steps, before, after }: Trap, traps: Traps): Played | undefined {
    // The same move may also spring another trap, which is meant or is an allowed death.
    const kind = traps.kindAt(before, steps.at(-1) as Step);
    const isFatal = (leg: Leg): boolean =>
      traps.kindAt(leg.before, leg.last) === kind &&
      (after ? !!leg.after && traps.isDead(leg.after) && !traps.isDead(leg.before) : leg.real.status === "lost");
    const steered = this.steered(() => this.routeOf(steps, after), undefined, isFatal);
    if (steered) return { last: steered.last, before: steered.before, after: steered.after, ...steered.replay };
    const wayFrom = this.rejoining(steps, after);
    const attempt = (actor: Actor, first: Step[]): Played | undefined => {
      const played = this.play(actor, first, wayFrom, (state) => traps.isDead(state));
      const isLost = actor.state.status === "lost" && !this.game.deathsAllowed;
      const isSprung = played?.after ? traps.isDead(played.after) : isLost;
      if (!played || !isSprung || played.last.move !== steps.at(-1)?.move) return undefined;
      if (mayBuyBack(this.game, actor.state)) actor.perform({ rules: "hero", verb: "close", things: ["shop"] });
      return { ...played, ...this.replayOf(actor) };
    };
    const direct = this.withSomeSeed(undefined, (actor) => attempt(actor, steps));
    if (!direct?.fightsGranted) return direct;
    // A trap behind fights that a new hero cannot win is approached along the bot's game.
    const earned = (actor: Actor, state: State): Played | undefined => {
      const played = attempt(actor, wayFrom(state, 0) ?? []);
      return played?.fightsGranted ? undefined : played;
    };
    return this.afterBot((state) => wayFrom(state, 0)?.length, earned) ?? direct;
  }

  /** Makes an attempt from each of the few points of the skilled bot's game that are least far from some aim. */
  private afterBot<T>(
    distanceOf: (state: State) => number | undefined,
    attempt: (actor: Actor, state: State) => T | undefined,
  ): T | undefined {
    const near = this.botPoints().flatMap((point) => {
      const distance = distanceOf(point.state);
      return distance === undefined ? [] : [{ ...point, distance }];
    });
    for (const { actor, state } of near.sort((a, b) => a.distance - b.distance).slice(0, BOTS_TRIED)) {
      const result = attempt(actor.fork(), state);
      if (result) return result;
    }
    return undefined;
  }

  /** The moments of the bot's game at which it had just done more than walk. */
  private botPoints(): Point[] {
    const won = this.game.campaign && this.bestBot();
    return won ? this.typed(won).points : [];
  }

  /** A bot's game is long, so it goes through the parser just once. */
  private readonly typed = derived(({ seed, commands }: BotWin) => {
    const { game, oracle } = this;
    const actor = new Actor(game, { seed }, oracle.budget);
    const points: Point[] = [];
    // The hero of an adventure is named already.
    for (const command of commands.slice(game.campaign?.isIncidental ? 1 : 0)) {
      const { battle, delve, hero } = actor.state;
      const state = battle || delve || hero?.making !== "done" ? undefined : stateOf(game, oracle.model, actor.state);
      const last = points.at(-1)?.state;
      if (state?.some((value, variable) => variable !== ROOM && value !== last?.[variable]))
        points.push({ actor: actor.fork(), state });
      if (!actor.type(command)) throw new Error(`A bot's \`${command.verb}\` could not be typed.`);
    }
    return { actor, points };
  });

  /** Steps from the start, which end the game or else lead to a state like the `dead` one. */
  private routeOf(steps: Step[], dead?: State): Route {
    const { machine, model, relaxation } = this.oracle;
    const goal = dead && (relaxation.explore(dead) ? pointCube(dead) : deadCubeAround(relaxation, dead));
    return new Route(machine, model.start, steps, goal);
  }

  private rejoining(steps: Step[], dead?: State): Rejoining {
    const { oracle } = this;
    let route: Route | undefined;
    return (from, effort = REPAIR) => {
      route ??= this.routeOf(steps, dead);
      const known = route;
      let tail = known.onwardFrom(from);
      const isMet = (state: State, outcome: Outcome): boolean => {
        tail = outcome === Outcome.Done ? known.onwardFrom(state) : undefined;
        return tail !== undefined;
      };
      if (tail || effort === 0) return tail;
      const head = oracle.planner.plan(
        from,
        { isMet, estimate: (state) => known.estimate(oracle.relaxation, state) },
        effort,
      );
      return head && [...head, ...(tail ?? [])];
    };
  }

  private play(
    actor: Actor,
    first: Step[],
    wayFrom: Rejoining,
    isOver?: (state: State) => boolean,
  ): Omit<Played, "commands"> | undefined {
    const { machine, model } = this.oracle;
    let state = stateOf(this.game, model, actor.state);
    for (let [way, detours]: [Step[] | undefined, number] = [first, 0]; state && way?.[0] && detours < MOST_DETOURS; ) {
      const [last, before]: [Step, State] = [way[0], state];
      if (!actor.perform((model.moves[last.move] as Move).command)) return undefined;
      if (actor.state.status !== "playing") return { last, before, after: undefined };
      state = stateOf(this.game, model, actor.state);
      const expected = machine.after(before, last, "may");
      const isAsPlanned: boolean =
        state !== undefined && typeof expected !== "number" && isSameState(state, expected) && way.length > 1;
      if (state && !isAsPlanned && isOver?.(state)) return { last, before, after: state };
      way = isAsPlanned ? way.slice(1) : state && wayFrom(state);
      detours += Number(!isAsPlanned);
    }
    return undefined;
  }

  /** Where the rules have luck in them, planning again at each surprise would go round in circles. */
  private steered(route: () => Route, seed: string | undefined, isRight: (leg: Leg) => boolean): Steered | undefined {
    const { game, oracle } = this;
    if (!needsSteering(game, oracle.model)) return undefined;
    const steering = new Steering(game, oracle.machine, route());
    const attempt = (actor: Actor): Steered | undefined => {
      const legs = steering.wayFrom(actor.state, isRight);
      const isTyped = legs?.every(({ last }) => actor.perform((oracle.model.moves[last.move] as Move).command));
      return isTyped ? { ...(legs?.at(-1) as Leg), replay: this.replayOf(actor) } : undefined;
    };
    return this.withSomeSeed(seed, attempt, SEEDS_STEERED);
  }

  private withSomeSeed<T>(
    given: string | undefined,
    attempt: (actor: Actor) => T | false | undefined,
    most = SEEDS_TRIED,
  ): T | undefined {
    const seeds = Array.from({ length: this.hasChance ? most : 1 }, (_, at) => `${at + 1}`);
    for (const seed of given === undefined ? seeds : [given]) {
      const result = attempt(new Actor(this.game, { seed }, this.oracle.budget));
      if (result) return result;
    }
    return undefined;
  }

  private bestBot(): BotWin | undefined {
    for (let tries = 0; this.botWin === undefined && (tries < BOTS_TRIED || this.botMoves < BOT_MOVES); tries++)
      this.botWin = this.botWith(`${tries + 1}`, tries);
    this.botWin ??= null;
    return this.botWin ?? undefined;
  }

  private botWith(seed: string, build: number): BotWin | undefined {
    const { game, oracle } = this;
    const builds = buildsOf(game);
    const { status, commands = [] } = playOnce(
      game,
      new Guide(game, oracle),
      { build: builds[build % builds.length] as Build, bot: "skilled", seed },
      "commands",
      oracle.budget,
    );
    this.botMoves += Math.max(50, commands.length);
    return status === "won" ? { seed, commands } : undefined;
  }

  private replayOf({ commands, setup, granted }: Actor): Replay {
    return { commands, ...(this.hasChance && { seed: setup.seed }), ...(granted > 0 && { fightsGranted: granted }) };
  }
}

/** Until the hero leaves a shop, a sale can be taken back, with the gold in hand or from further sales. */
function mayBuyBack(game: Game, state: GameState): boolean {
  const sold = state.hero?.screens.flatMap(({ bought = [] }) => bought.filter(([, count]) => count > 0)) ?? [];
  return sold.some(([id]) =>
    moves(game, state).some(({ verb, things }) => verb === "sell" || (verb === "buy" && things[0] === id)),
  );
}

type Rejoining = (state: State, effort?: number) => Step[] | undefined;
