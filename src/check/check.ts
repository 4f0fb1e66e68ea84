import { oracleFor } from "../assist/hints/guide.ts";
import { type Finding, finding, startOf } from "../assist/wording.ts";
import { counted } from "../core/words.ts";
import { type Game, soleCave } from "../engine/game.ts";
import { outlinesOf } from "../engine/outlines.ts";
import { Budget, Exhausted, ifAffordable } from "../prover/budget.ts";
import { plainest } from "../prover/methods/directness.ts";
import type { Trap } from "../prover/methods/traps.ts";
import { modelOf } from "../prover/model/build.ts";
import { type Fate, Prover } from "../prover/prover.ts";
import type { Thing } from "../rules/world/world.ts";
import { Explainer, UNEXPLAINED } from "./dead-end.ts";
import { profitableCycle } from "./economy.ts";
import { endingsOf } from "./endings.ts";
import { checkDungeons } from "./fairness.ts";
import { type Played, Replayer } from "./replay.ts";
import type { CheckOptions, DeadEnd, Replay, Report } from "./report.ts";
import { Survey } from "./survey.ts";
import { brokenTranscript, repairedWin } from "./transcript-repair.ts";
import { obstaclesTo, shownBy } from "./undecided.ts";

/** What has been shown deserves its explanation, so a check may run on for this long after its time is up. */
const GRACE_SECONDS = 0.6;

/** One run of the prover on a game. Whatever it finds is replayed before it counts. */
class Inquiry {
  readonly prover: Prover;
  readonly deadEnds: DeadEnd[] = [];
  /** Those whose last move may come after the fatal one. */
  private readonly late = new Set<DeadEnd>();
  private readonly walkthroughs = new Map<string | undefined, Replay | undefined>();
  private readonly replayer: Replayer;
  private readonly explainer: Explainer;

  constructor(
    private readonly game: Game,
    private readonly budget: Budget,
    onPhase: (phase: string) => void,
    private readonly onDeadEnd: CheckOptions["onDeadEnd"],
  ) {
    const oracle = oracleFor(game, budget);
    const repaired = oracle.routes.length === 0 && !game.campaign ? repairedWin(game, oracle) : undefined;
    if (repaired) oracle.learn(oracle.model.start, repaired);
    this.prover = new Prover(oracle, { onPhase, onTrap: (trap) => budget.unlimited(() => this.note(trap)) });
    this.replayer = new Replayer(game, oracle);
    this.explainer = new Explainer(game, oracle, this.prover.traps);
  }

  report(isCutShort: boolean): Partial<Report> {
    const { game, prover, replayer } = this;
    const rank = (each: DeadEnd): number => 2 * Number(each.meant) + Number(this.late.has(each));
    const traps = this.deadEnds.toSorted((a, b) => rank(a) - rank(b));
    const [trap] = traps;
    const walkthrough = this.walkthrough(trap?.seed);
    const verdict = this.verdictWith(walkthrough);
    const survey = ifAffordable(
      () => new Survey(game, modelOf(game, this.budget, true), this.budget, prover.all !== undefined),
    );
    const unfinishable = ifAffordable(() => survey?.unfinishable());
    const faults = unfinishable ?? [];
    const obstacles = { unwinnable: () => survey?.obstacles(), undecided: () => obstaclesTo(game, prover) }[
      verdict as string
    ];
    const broken = prover.win ? [] : brokenTranscript(game);
    const reasons = trap?.reasons ?? [...(ifAffordable(() => obstacles?.()) ?? []), ...broken];
    const isTold = ({ file, line }: Finding): boolean =>
      [...(trap ? [] : reasons.slice(1)), ...faults].some((each) => each.file === file && each.line === line);
    const granted = walkthrough?.fightsGranted ?? 0;
    const caveats = [
      granted > 0 &&
        `No bot could win this game. Its walkthrough takes ${counted(granted, "fight")} as won. \`simulate\` shows where they fall or get stuck.`,
      trap?.meant &&
        (isCutShort || prover.found.unconfirmed > 0) &&
        "Each dead end that was found is meant, but the search for others was not finished.",
      !unfinishable &&
        game.campaign?.quests.length &&
        "There was no time left to look for quests that cannot be finished.",
    ].flatMap((caveat) => (caveat ? [finding(startOf(game), caveat)] : []));
    return {
      verdict,
      walkthrough: walkthrough?.commands ?? null,
      fightsGranted: walkthrough?.fightsGranted,
      seed: trap?.seed ?? walkthrough?.seed,
      trap: trap?.commands ?? null,
      trapIsShortest: trap && this.isShortest(),
      traps,
      method: verdict === "undecided" ? undefined : (prover.method ?? "structural"),
      reasons,
      faults,
      warnings: [...caveats, ...(ifAffordable(() => survey?.warnings()) ?? []).filter((each) => !isTold(each))],
      endings: endingsOf(game, prover, replayer, walkthrough),
      shown: verdict === "undecided" || trap?.meant ? shownBy(prover) : [],
    };
  }

  /** With luck or fights, a win may take seconds to replay. So a long check does that while there is still time. */
  walkthrough(seed?: string): Replay | undefined {
    const { prover, replayer, budget, walkthroughs } = this;
    const { win } = prover;
    if (win && !walkthroughs.has(seed))
      ifAffordable(() => budget.unlimited(() => walkthroughs.set(seed, replayer.walkthrough(win, seed))));
    const any = walkthroughs.get(undefined);
    return walkthroughs.get(seed) ?? (any?.seed === seed ? any : undefined);
  }

  private verdictWith(walkthrough: Replay | undefined): Report["verdict"] {
    const { verdict = "undecided" } = this.prover;
    if (this.deadEnds.length > 0) return "dead-end";
    return verdict === "proved" && walkthrough === undefined ? "undecided" : verdict;
  }

  private isShortest(): boolean {
    return this.prover.all !== undefined && outlinesOf(this.game).length === 0 && this.deadEnds[0]?.seed === undefined;
  }

  private note(trap: Trap): Fate {
    const { traps } = this.prover;
    const played = this.replayer.trap(trap, traps);
    if (played === undefined) return "unconfirmed";
    const found = this.explainer.explain(played, trap.isFatal);
    const isSameLoss = ({ lost, meant }: DeadEnd): boolean => meant === found.meant && lost === found.lost;
    const isLike = (other: DeadEnd): boolean =>
      isSameLoss(other) && this.causeAt(other.file, other.line) === this.causeAt(found.file, found.line);
    // If its last move may not be the fatal one, that move is no sign of another fault.
    if (this.deadEnds.some(trap.isFatal || found.lost === UNEXPLAINED ? isLike : isSameLoss)) return "known";
    if (played.after && !traps.confirms(played.after)) return "unconfirmed";
    const plainer = ifAffordable(() => this.plainer(trap, played));
    const deadEnd = plainer && isLike(plainer) ? plainer : found;
    this.deadEnds.push(deadEnd);
    if (!trap.isFatal) this.late.add(deadEnd);
    this.onDeadEnd?.(deadEnd, this.isShortest());
    return deadEnd.meant ? "meant" : "accidental";
  }

  /** Spilling the oil is one fault, whichever jug it is spilt from. */
  private causeAt(file: string, line: number): string {
    const isVessel = ({ origin, traits }: Thing): boolean =>
      origin.file === file && origin.line === line && (traits.includes("container") || traits.includes("liquid"));
    return this.game.world.things.some(isVessel) ? "" : `${file}:${line}`;
  }

  /** A plainer way into a trap, if there is one. An RPG's way is mostly the bot's, and an exact search's is the shortest already. */
  private plainer(trap: Trap, { commands }: Played): DeadEnd | undefined {
    const { traps, oracle, all } = this.prover;
    const other = all || this.game.campaign ? trap : plainest(oracle, traps, trap);
    const played = other === trap ? undefined : this.replayer.trap(other, traps);
    const isBetter = played && played.commands.length <= commands.length;
    return isBetter && (!played.after || traps.confirms(played.after))
      ? this.explainer.explain(played, trap.isFatal)
      : undefined;
  }
}

/** Decides whether a game can be won from every state that a player can reach. */
export function check(game: Game, { seconds = 60, onProgress, onDeadEnd }: CheckOptions = {}): Report {
  const cave = soleCave(game);
  let phase = cave ? "playing dungeons" : "reading the rules";
  const budget = new Budget(seconds, (elapsed) => onProgress?.(phase, elapsed));
  const blank: Report = {
    verdict: "undecided",
    walkthrough: null,
    trap: null,
    traps: [],
    endings: [],
    shown: [],
    assumes: [],
    reasons: [],
    faults: [],
    warnings: [],
  };
  if (cave) return { ...blank, ...checkDungeons(game, cave, budget) };

  let inquiry: Inquiry | undefined;
  let ranOutOf: Report["ranOutOf"];
  try {
    const onPhase = (next: string): void => {
      phase = next;
      if (budget.elapsed > seconds / 2) inquiry?.walkthrough();
    };
    inquiry = new Inquiry(game, budget, onPhase, onDeadEnd);
    inquiry.prover.decide();
  } catch (error) {
    if (!(error instanceof Exhausted) || error.resource === "steps") throw error;
    ranOutOf = error.resource;
  }
  phase = "writing the report";
  budget.extend(GRACE_SECONDS);
  const report = {
    ...blank,
    ...inquiry?.report(ranOutOf !== undefined),
    assumes: outlinesOf(game).flatMap(({ assumes }) => assumes),
  };
  const cycle = profitableCycle(game);
  if (report.verdict === "undecided") report.ranOutOf = budget.elapsed > seconds ? "time" : (ranOutOf ?? "methods");
  return { ...report, faults: cycle ? [cycle, ...report.faults] : report.faults };
}
