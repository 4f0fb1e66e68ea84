import type { Game } from "../../engine/game.ts";
import type { State } from "../../engine/state.ts";
import { step } from "../../engine/step.ts";
import { adventurerIn } from "../../engine/view.ts";
import type { Action, Origin } from "../../rules/world/world.ts";
import { Budget, Exhausted, ifAffordable } from "../budget.ts";
import { hasEffects } from "../model/census.ts";
import { modelOf } from "../model/model.ts";
import { Prover } from "../proof/verdict.ts";
import { positionsAlong } from "../search/route.ts";
import { explainTrap } from "./dead-end.ts";
import { replayed } from "./replay.ts";
import { Survey } from "./survey.ts";
import type { Finding } from "./wording.ts";

export interface Report {
  verdict: "proved" | "dead-end" | "unwinnable" | "undecided";
  /** The commands of a win, if one was found. */
  walkthrough: string[] | null;
  /** Commands from the start, of which the last throws the game away. */
  trap: string[] | null;
  /** What a proof took for granted. */
  assumes: string[];
  method?: Prover["method"];
  trapIsShortest?: boolean;
  /** Why the verdict is `undecided`. */
  ranOutOf?: "time" | "memory";
  /** What the trap loses, or why the game cannot be won. */
  reasons: Finding[];
  /** Rooms that cannot be reached, things that cannot be had, and rules that can never fire. */
  warnings: Finding[];
}

export interface CheckOptions {
  seconds?: number;
  /** Called now and then during a long check. */
  onProgress?(phase: string, seconds: number): void;
}

/** Decides whether a game can be won from every state that a player can reach. */
export function check(game: Game, { seconds = 60, onProgress }: CheckOptions = {}): Report {
  const report: Report = {
    verdict: "undecided",
    walkthrough: null,
    trap: null,
    assumes: [],
    reasons: [],
    warnings: [],
  };
  let phase = "reading the rules";
  const budget = new Budget(seconds, (elapsed) => onProgress?.(phase, elapsed));
  let prover: Prover | undefined;
  try {
    const model = modelOf(game, budget, true);
    report.warnings = new Survey(model, budget).warnings();
    prover = new Prover(model, budget, (next) => (phase = next));
    prover.decide();
    if (prover.verdict === "unwinnable") report.reasons = new Survey(model, budget, 10).obstacles();
  } catch (error) {
    if (!(error instanceof Exhausted)) throw error;
    if (prover?.verdict === "undecided" || !prover) report.ranOutOf = error.resource === "memory" ? "memory" : "time";
  }
  if (prover === undefined) return report;

  // Whatever has been shown deserves its explanation, however little time is left.
  budget.extend(2);
  report.verdict = prover.verdict;
  report.method = prover.method;
  report.warnings = report.warnings.filter(
    ({ file, line }) => !report.reasons.slice(1).some((told) => told.file === file && told.line === line),
  );
  if (prover.walkthrough) report.walkthrough = replayed(game, prover.walkthrough, "won").commands;
  if (prover.trap) {
    const { machine, trap } = prover;
    const isDeath = positionsAlong(machine, machine.start, trap.moves).at(-1) === "lost";
    const { commands, story } = replayed(game, trap.moves, isDeath ? "lost" : "playing");
    const cause = causeOf(game, story.history.stateAt(commands.length - 1), trap.moves.at(-1)?.action as Action);
    report.trap = commands;
    report.trapIsShortest = trap.isShortest;
    report.reasons =
      ifAffordable(() => explainTrap(prover, trap.moves, commands.at(-1) as string, cause, isDeath)) ?? [];
  }
  return report;
}

/** Where an action's consequences are written: the last rule with effects that it sets off, or its exit, or its thing. */
function causeOf(game: Game, state: State, action: Action): Origin {
  const { atlas, room } = adventurerIn(game, state);
  const traces = step(game, state, action).events.filter((event) => event.type === "traced");
  const rules = traces.flatMap(({ rule }) => game.world.rules[rule ?? -1] ?? []).filter(hasEffects);
  const own = rules.findLast(({ patterns }) => patterns.every(({ verb }) => verb !== "any"));
  const exit = traces.find(({ rule }) => rule === undefined);
  const [thing] = action.things;
  return (own ?? exit ?? rules.at(-1) ?? (thing ? atlas.thing(thing) : atlas.room(room))).origin;
}
