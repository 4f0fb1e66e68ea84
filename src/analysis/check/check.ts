import { type Game, soleCave } from "../../engine/game.ts";
import type { Cave } from "../../rules/caves/cave.ts";
import { Budget, Exhausted, ifAffordable } from "../budget.ts";
import { Guide } from "../guide.ts";
import { abstractionOf } from "../model/abstraction.ts";
import { actionsOf, type Move, modelOf } from "../model/model.ts";
import { Prover } from "../proof/verdict.ts";
import { buildsOf, playOnce } from "../simulation/run.ts";
import { profitableCycle } from "./economy.ts";
import { fairnessTrials } from "./fairness.ts";
import { replayed, SEED } from "./replay.ts";
import { Survey } from "./survey.ts";
import { reportTrap } from "./trap-report.ts";
import { type Finding, finding, startOf } from "./wording.ts";

export interface Report {
  /** `fair` and `unfair` are for a game that is one cave, which can be lost by design. */
  verdict: "proved" | "dead-end" | "unwinnable" | "undecided" | "fair" | "unfair";
  /** The commands of a win, if one was found. */
  walkthrough: string[] | null;
  /** Commands from the start, of which the last throws the game away. */
  trap: string[] | null;
  /** What a proof took for granted. */
  assumes: string[];
  /** The seed for the walkthrough and the trap, in a game that has chance in it. */
  seed?: string;
  seedsChecked?: number;
  method?: Prover["method"];
  trapIsShortest?: boolean;
  /** Why the verdict is `undecided`. */
  ranOutOf?: "time" | "memory";
  /** What the trap loses, or why the game cannot be won. */
  reasons: Finding[];
  /** What is wrong whatever the verdict: gold from nothing, or a quest that cannot be finished. */
  faults: Finding[];
  /** Rooms that cannot be reached, things that cannot be had, and rules that can never fire. */
  warnings: Finding[];
}

export interface CheckOptions {
  seconds?: number;
  /** Called now and then during a long check. */
  onProgress?(phase: string, seconds: number): void;
}

const TRIES_FOR_A_WALKTHROUGH = 6;

/** Decides whether a game can be won from every state that a player can reach. */
export function check(game: Game, { seconds = 60, onProgress }: CheckOptions = {}): Report {
  const report: Report = {
    verdict: "undecided",
    walkthrough: null,
    trap: null,
    assumes: [],
    reasons: [],
    faults: [],
    warnings: [],
  };
  const cave = soleCave(game);
  let phase = cave ? "playing dungeons" : "reading the rules";
  const budget = new Budget(seconds, (elapsed) => onProgress?.(phase, elapsed));
  if (cave) return checkDungeons(game, cave, budget, report);

  const { game: abstract, assumes } = abstractionOf(game);
  const cycle = game.campaign && profitableCycle(game.campaign);
  if (cycle) report.faults.push(cycle);
  let prover: Prover | undefined;
  try {
    const model = modelOf(abstract, budget, { isThorough: true });
    const survey = new Survey(model, budget);
    report.warnings = survey.warnings();
    report.faults.push(...survey.unfinishable(game.campaign?.quests ?? []));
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
  const { verdict, method, walkthrough, trap } = prover;
  const told = [...report.reasons.slice(1), ...report.faults];
  const warnings = report.warnings.filter(
    ({ file, line }) => !told.some((each) => each.file === file && each.line === line),
  );
  return {
    ...report,
    verdict,
    method,
    assumes,
    warnings,
    ...(walkthrough && walkthroughOf(game, walkthrough, trap ? 1 : TRIES_FOR_A_WALKTHROUGH)),
    ...(trap && reportTrap(game, prover, trap)),
  };
}

function checkDungeons(game: Game, cave: Cave, budget: Budget, report: Report): Report {
  let seedsChecked = 0;
  const verdict = ifAffordable((): Report["verdict"] => {
    for (const { seed, settings, isFair } of fairnessTrials(game, cave, budget)) {
      seedsChecked++;
      if (isFair) continue;
      report.reasons.push(
        finding(startOf(game), `With seed ${seed} and settings ${settings.join(" ")}, it takes a gamble to win.`),
      );
      return "unfair";
    }
    return "fair";
  });
  const walkthrough = verdict === "fair" ? replayed(game, { seed: SEED }, [], "won").commands : null;
  return {
    ...report,
    verdict: verdict ?? "undecided",
    ranOutOf: verdict ? undefined : "time",
    seedsChecked,
    seed: SEED,
    walkthrough,
  };
}

/**
 * The prover's win skips an RPG's fights, so there the walkthrough is a run of the skilled bot. Each try has its own seed,
 * and the first has the trap's.
 */
function walkthroughOf(game: Game, moves: Move[], tries: number): Pick<Report, "walkthrough" | "seed"> {
  if (game.campaign === undefined) {
    return {
      walkthrough: replayed(game, { seed: SEED }, actionsOf(moves), "won").commands,
      seed: game.caves.length > 0 ? SEED : undefined,
    };
  }
  const builds = buildsOf(game);
  for (let attempt = 0; attempt < tries; attempt++) {
    const seed = `${attempt + 1}`;
    const { status, commands = [] } = playOnce(
      game,
      new Guide(game),
      builds[attempt % builds.length] as (typeof builds)[0],
      "skilled",
      seed,
      true,
    );
    if (status === "won") return { seed, walkthrough: replayed(game, { seed }, commands, "won", false).commands };
  }
  return { walkthrough: null, seed: SEED };
}
