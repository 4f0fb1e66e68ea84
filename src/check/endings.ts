import { openingOf } from "../assist/wording.ts";
import { best, grouped } from "../core/collections.ts";
import type { Game } from "../engine/game.ts";
import { ifAffordable, MILLION } from "../prover/budget.ts";
import type { State } from "../prover/model/formula.ts";
import type { Step } from "../prover/model/machine.ts";
import { Outcome, type Statement } from "../prover/model/program.ts";
import type { Prover } from "../prover/prover.ts";
import type { Oracle } from "../prover/search/oracle.ts";
import type { Goal } from "../prover/search/planner.ts";
import type { Attempt } from "../prover/search/route.ts";
import { attempted, shortened, statesAlong } from "../prover/search/route.ts";
import { allDeeds } from "../rules/world/deeds.ts";
import type { Origin } from "../rules/world/world.ts";
import { playedOut } from "./recorded.ts";
import type { Replayer } from "./replay.ts";
import type { Ending, Replay } from "./report.ts";

const EFFORT = 3 * MILLION;

/** What a search for the `win` or `lose` that is written at an origin is for. */
function goalAt({ machine, relaxation }: Oracle, origin: Origin): Goal {
  const nodes = relaxation.graph.passed.flatMap(([node, exit]) =>
    exit.origin === origin && exit.value >= Outcome.Won ? [node] : [],
  );
  return {
    isMet: (_, outcome) => outcome >= Outcome.Won && machine.exit?.origin === origin,
    estimate: (state) => (nodes.length > 0 ? relaxation.estimateFor(state, [nodes]) : undefined),
  };
}

/** A way to an ending: one that a wanderer took, or else one planned from along the win. */
function wayTo({ oracle, samples, win = [], all }: Prover, origin: Origin): Step[] | "none" | undefined {
  const { machine, planner, model } = oracle;
  const goal = goalAt(oracle, origin);
  const isThis = (exit: Statement): boolean => exit.origin === origin;
  if (all) return all.wayTo(isThis) ?? "none";
  if (goal.estimate(model.start) === undefined) return "none";
  const states = statesAlong(machine, model.start, win);
  const distanceAt = (at: number): number => goal.estimate(states[at] as State)?.length ?? Number.POSITIVE_INFINITY;
  const nearest = (): number => best([...states.keys()], (at) => -distanceAt(at)) ?? 0;
  const planned = (at: number): Step[] | undefined => {
    const steps = planner.plan(states[at] as State, goal, EFFORT);
    return steps && [...win.slice(0, at), ...steps];
  };
  const steps = samples.wayTo(isThis) ?? planned(nearest()) ?? planned(0);
  const isGood = ({ end, outcome }: Attempt): boolean => goal.isMet(end, outcome);
  return steps && shortened(machine, model.start, steps, "may", isGood, MILLION);
}

/** Each ending in the game's files, with a replayed way to it where one is found in the time that is left. */
export function endingsOf(game: Game, prover: Prover, replayer: Replayer, walkthrough: Replay | undefined): Ending[] {
  const { machine, model } = prover.oracle;
  const deeds = game.world.rules
    .flatMap((rule) => allDeeds(rule.deeds))
    .flatMap((deed) => (deed.kind === "win" || deed.kind === "lose" ? [deed] : []));
  const isOnlyWin = grouped(deeds, ({ kind }) => kind).get("win")?.length === 1;
  const walked = walkthrough && !isOnlyWin ? playedOut(game, walkthrough).origin : undefined;
  const known = ifAffordable(
    () => prover.win && attempted(machine, model.start, prover.win, "may") && machine.exit?.origin,
  );
  return deeds.map(({ kind, origin, text }): Ending => {
    const status = kind === "win" ? "won" : "lost";
    const ready =
      (kind === "win" && (isOnlyWin || origin === walked) && walkthrough) ||
      replayer.recorded((each) => each.origin === origin);
    const way = ready ? undefined : ifAffordable(() => (origin === known ? prover.win : wayTo(prover, origin)));
    const replayed = () =>
      Array.isArray(way) ? replayer.ending(way, status, goalAt(prover.oracle, origin)) : undefined;
    const replay = ready ?? ifAffordable(replayed);
    return {
      file: origin.file,
      line: origin.line,
      status,
      text: openingOf(text?.[0]?.parts ?? []),
      walkthrough: replay?.commands ?? null,
      seed: replay?.seed,
      isImpossible: way === "none" || undefined,
    };
  });
}
