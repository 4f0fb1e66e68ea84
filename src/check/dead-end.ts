import { stepBetween } from "../assist/bots/steering.ts";
import {
  type Finding,
  finding,
  nameOfFact,
  sourceOf,
  stateOf,
  theRoom,
  theRule,
  whereabouts,
} from "../assist/wording.ts";
import { capitalised, listed } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import { the } from "../language/world/names.ts";
import { MILLION } from "../prover/budget.ts";
import type { Traps } from "../prover/methods/traps.ts";
import type { Cube } from "../prover/model/cube.ts";
import { ROOM, type State } from "../prover/model/formula.ts";
import type { Executed, Step } from "../prover/model/machine.ts";
import type { Move, Variable } from "../prover/model/model.ts";
import { Kind, Outcome, type Statement } from "../prover/model/program.ts";
import { includes } from "../prover/model/values.ts";
import type { Oracle } from "../prover/search/oracle.ts";
import { reachableFrom } from "../prover/search/reachable.ts";
import { waiting } from "../prover/search/route.ts";
import { atlasOf } from "../rules/world/atlas.ts";
import { allDeeds } from "../rules/world/deeds.ts";
import { runsEachTurn } from "../rules/world/script.ts";
import { type Origin, PLAYER, type Rule, type Thing } from "../rules/world/world.ts";
import { type Repair, Repairs } from "./repairs.ts";
import type { Played } from "./replay.ts";
import type { DeadEnd } from "./report.ts";

interface Need {
  what: string;
  origin: Origin;
  /** Whether `origin` is that of a rule that stands in its way. */
  isBarrier?: boolean;
  /** A thing that the way there would have fetched, and that can no longer be had. */
  missed?: Thing;
}

const kills = ({ deeds }: Rule): boolean => allDeeds(deeds).some(({ kind }) => kind === "lose");

const EFFORT = 2 * MILLION;
/** What is said to be lost when nothing in particular can be named. */
export const UNEXPLAINED = "the game";

/** Says what a trap's last move loses, what needed that, and where it is written. */
export class Explainer {
  private readonly repairs: Repairs;

  constructor(
    private readonly game: Game,
    private readonly oracle: Oracle,
    traps: Traps,
  ) {
    this.repairs = new Repairs(game, oracle, traps);
  }

  explain({ last, before, after, ...replay }: Played, isFatal: boolean): DeadEnd {
    const trace = this.oracle.machine.trace(
      before,
      stepBetween(this.oracle.machine, before, last.move, after ?? Outcome.Lost),
    );
    const repair = after ? this.repairs.smallest(before, after) : [];
    const cause = this.causeOf(trace, last, before, after ? repair : undefined);
    // After a trade, the last commands only leave the shop.
    const isTrade = ["buy", "sell"].includes((this.oracle.model.moves[last.move] as Move).command.verb);
    const typed = replay.commands.findLast((command) => !isTrade || command !== "back") as string;
    const need = after && repair.length > 0 ? this.needOf(after, repair) : undefined;
    const light = after && this.repairs.lightFor(repair, after);
    const sentence = after
      ? this.sentence(typed, repair, [before, after], need, light !== undefined)
      : `\`${typed}\` loses the game. If that is meant, mark it \`fatal: true\`, or say \`deaths: allowed\`.`;
    const reasons = [
      finding(cause, sentence),
      ...(need ? [finding(need.origin, `This ${need.isBarrier ? "rule bars" : "is"} ${need.what}.`)] : []),
      ...(need?.missed
        ? [finding(need.missed.origin, `${capitalised(the(need.missed))} can no longer be had either.`)]
        : []),
      ...(after && repair.some(([variable]) => variable === ROOM) ? this.wayBack(before, after) : []),
      ...(after && light !== undefined ? this.whereLightIs(light, repair, after) : []),
      ...(isFatal
        ? []
        : [finding(cause, "No win was found from just before that move, so the game may have been lost earlier.")]),
    ];
    const bagOf = (variable: number): number | undefined => after && this.bagsOf(variable, after).at(-1);
    const lost = listed(repair.map(([variable]) => this.nameOf(bagOf(variable) ?? variable, before))) || UNEXPLAINED;
    const { rules, rooms } = this.game.world;
    const marked = [...rules, ...rooms.flatMap(({ exits }) => exits)].filter(({ fatal }) => fatal);
    const isOwn = ({ statement }: Executed): boolean => !this.isDaily(statement);
    const meant = [cause, ...trace.filter(isOwn).map(({ statement }) => statement.origin)].some((origin) =>
      marked.some((each) => each.origin === origin),
    );
    if (!meant && this.game.deathsAllowed && rules.some((rule) => rule.origin === cause && kills(rule)))
      reasons.push(
        finding(
          cause,
          "`deaths: allowed` excuses only the move that dies. If this is meant too, mark it `fatal: true`.",
        ),
      );
    return { ...replay, lost, file: cause.file, line: cause.line, meant, reasons };
  }

  private sentence(
    typed: string,
    repair: Repair,
    [before, after]: [State, State],
    need: Need | undefined,
    isDark: boolean,
  ): string {
    if (repair.length === 0) return `After \`${typed}\`, no way to win is left.`;
    const atlas = atlasOf(this.game.world);
    const valueIn = (state: State, variable: number) =>
      this.variable(variable).names[state[variable] as number] ?? (state[variable] as number);
    const which = (holder: number): string =>
      `, which ${whereabouts(atlas, this.repairs.thingOf(holder) as Thing, valueIn(after, holder))}`;
    const losses = repair.map(([variable]) =>
      variable === ROOM
        ? `there is no way back to ${theRoom(atlas, valueIn(before, ROOM) as string)}`
        : stateOf(this.game, this.variable(variable).fact, valueIn(after, variable)) +
          this.bagsOf(variable, after).map(which).join(""),
    );
    const things = repair.map(([variable]) => this.repairs.thingOf(variable));
    const isUntouched =
      repair
        .flatMap(([variable]) => [variable, ...this.bagsOf(variable, after)])
        .every((variable) => before[variable] === after[variable]) && before[ROOM] === after[ROOM];
    const where =
      (isDark && ", in the dark") || (isUntouched && things.every(Boolean) && ", out of reach for good") || "";
    const pronoun = things.length > 1 || things[0]?.plural ? "them" : "it";
    const consequence =
      need && (things.every(Boolean) ? `and ${need.what} needs ${pronoun}` : `which rules out ${need.what}`);
    return `After \`${typed}\`, ${listed(losses)}${where}, ${consequence ?? "and no way to win is left"}.`;
  }

  /** The exit that would lead back, if it is its condition that has failed. */
  private wayBack(before: State, after: State): Finding[] {
    const [from, to] = [after, before].map((state) => this.variable(ROOM).names[state[ROOM] as number]);
    const exit = atlasOf(this.game.world)
      .room(`${from}`)
      .exits.find((each) => each.to === to);
    return exit?.when ? [finding(exit.origin, `This is the way back, which needs \`${sourceOf(exit.when)}\`.`)] : [];
  }

  /** What a thing is inside, unless somebody has it. Then it is not lost for being where they are. */
  private bagsOf(variable: number, state: State): number[] {
    const holders = this.repairs.holdersOf(variable, state);
    return holders.some((each) => this.repairs.thingOf(each)?.traits.includes("character")) ? [] : holders;
  }

  /** Says where the light has got to, unless that is plain already. */
  private whereLightIs(light: number, repair: Repair, after: State): Finding[] {
    const place = this.repairs.placeOf(light, after);
    if (place === PLAYER || after[light] === this.oracle.model.start[light] || repair.some(([each]) => each === light))
      return [];
    const fate = stateOf(this.game, this.variable(light).fact, place);
    return [finding((this.repairs.thingOf(light) as Thing).origin, `It would take a light to find, and ${fate}.`)];
  }

  private nameOf(variable: number, before: State): string {
    const { fact, names } = this.variable(variable);
    return variable === ROOM
      ? `the way back to ${theRoom(atlasOf(this.game.world), names[before[ROOM] as number] as string)}`
      : nameOfFact(this.game, fact);
  }

  /**
   * The first exit or rule that a repaired game would use and the lost one cannot. One that brings about what can now never be is
   * preferred, since the two games may only have fallen out of step.
   */
  private needOf(after: State, repair: Repair): Need | undefined {
    const { machine, model, relaxation } = this.oracle;
    let [mended, lost] = [this.repairs.repaired(after, repair), after];
    const win = repair.some(([variable]) => variable === ROOM) ? [] : (this.oracle.winFrom(mended, EFFORT) ?? []);
    const possible = relaxation.explore(after) ? undefined : reachableFrom(relaxation, after);
    // With too little money, any one thing may still be had.
    if (!possible && repair.some(([variable]) => this.variable(variable).kind === "counter")) return undefined;
    const marksIn = (state: State, step: Step): Statement[] => {
      const marks = machine
        .trace(state, step)
        .flatMap(({ statement }) => (statement.kind === Kind.Mark ? statement : []));
      return machine.outcome === Outcome.Refused ? [] : marks;
    };
    const [pause] = waiting(model, 1);
    let first: Need | undefined;
    let missed: Thing | undefined;
    for (const step of win) {
      const [had, left] = [marksIn(mended, step), marksIn(lost, step)];
      const next = machine.after(mended, step);
      const mark = had.find((each) => !left.includes(each) && (next === Outcome.Won || !this.isDaily(each)));
      const need = mark && { ...this.needAt(mark, mended, step, next), missed, ...this.barrierTo(mark, lost, step) };
      const isRuledOut = ([variable, values]: Cube[0]): boolean =>
        typeof next === "number" ||
        (next[variable] !== mended[variable] && !includes(values, next[variable] as number));
      if (need && (possible?.some(isRuledOut) ?? true)) return need;
      first ??= need;
      if (typeof next === "number") break;
      missed ??= possible && this.takenIn(mended, next, possible, repair);
      let onward = machine.after(lost, step);
      if (onward === Outcome.Refused && pause) onward = machine.after(lost, pause);
      [mended, lost] = [next, typeof onward === "number" ? lost : onward];
    }
    return first;
  }

  /** A thing that a step brings to hand, and that is not among what is still `possible`. */
  private takenIn(from: State, to: State, possible: Cube, repair: Repair): Thing | undefined {
    const [taken] =
      possible.find(
        ([variable, values]) =>
          from[variable] !== to[variable] &&
          this.repairs.placeOf(variable, to) === PLAYER &&
          !includes(values, to[variable] as number) &&
          repair.every(([each]) => each !== variable),
      ) ?? [];
    return taken === undefined ? undefined : this.repairs.thingOf(taken);
  }

  /** An exit may ask for nothing itself, and be barred by a rule. */
  private barrierTo(mark: Statement, from: State, step: Step): Pick<Need, "origin" | "isBarrier"> | undefined {
    const { rules } = this.game.world;
    const barrier = this.oracle.machine
      .trace(from, step)
      .flatMap(({ statement }) => (statement.kind === Kind.Mark && rules[statement.value]) || [])
      .findLast(({ timing, continues }) => timing === "on" && !continues);
    return barrier && !rules[mark.value] ? { origin: barrier.origin, isBarrier: true } : undefined;
  }

  private needAt(mark: Statement, from: State, step: Step, next: State | Outcome): Need {
    const { model } = this.oracle;
    const rule = this.game.world.rules[mark.value];
    if (rule) return { what: theRule(rule), origin: rule.origin };
    const to = typeof next === "number" ? undefined : this.variable(ROOM).names[next[ROOM] as number];
    const { direction } = (model.moves[step.move] as Move).command;
    return { what: `the way ${this.wayTo(from, direction, to as string | undefined)}`, origin: mark.origin as Origin };
  }

  private wayTo(from: State, direction: string | undefined, to: string | undefined): string {
    const atlas = atlasOf(this.game.world);
    const room =
      to ??
      atlas
        .room(this.variable(ROOM).names[from[ROOM] as number] as string)
        .exits.find((exit) => exit.direction === direction)?.to;
    return room ? `to ${theRoom(atlas, room)}` : `${direction}`;
  }

  /** The rule or exit that made the change which a repair takes back. Failing that, the move's own. */
  private causeOf(trace: Executed[], last: Step, before: State, repair: Repair | undefined): Origin {
    const statements = trace.map(({ statement }) => statement);
    const isHarm = ({ kind, variable }: Statement): boolean =>
      repair ? kind === Kind.Set && repair.some(([each]) => each === variable) : kind === Kind.Exit;
    const isMark = ({ kind }: Statement): boolean => kind === Kind.Mark;
    const harm = statements.findLastIndex(isHarm);
    const own = statements.filter((each) => isMark(each) && !this.isDaily(each));
    const walk = statements.findLastIndex(({ kind, variable }) => kind === Kind.Set && variable === ROOM);
    const markUpTo = (at: number): Statement | undefined => statements.slice(0, at + 1).findLast(isMark);
    // A drop does harm if a guard then marches the player off. That the guard is meant does not show that the drop is.
    const escort = this.game.world.rules[markUpTo(walk)?.value ?? -1];
    const mark = markUpTo(harm < 0 ? walk : harm) ?? own.at(-1) ?? (escort?.fatal ? undefined : escort);
    const { command, origin } = this.oracle.model.moves[last.move] as Move;
    const atlas = atlasOf(this.game.world);
    const place =
      atlas.things.get(command.things[0] ?? "") ??
      atlas.room(this.variable(ROOM).names[before[ROOM] as number] as string);
    return mark?.origin ?? origin ?? place.origin;
  }

  private isDaily({ kind, value }: Statement): boolean {
    const rule = kind === Kind.Mark ? this.game.world.rules[value] : undefined;
    return rule !== undefined && runsEachTurn(rule);
  }

  private variable(index: number): Variable {
    return this.oracle.model.variables[index] as Variable;
  }
}
