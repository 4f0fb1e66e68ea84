import { derived, entry, grouped } from "../../core/collections.ts";
import { type Flow, flowOf, type Point } from "../model/flow.ts";
import { supportOf } from "../model/formula.ts";
import { type Model, type Move, pauseIn } from "../model/model.ts";
import { isEnding, Kind, Outcome, type Program, type Statement } from "../model/program.ts";
import type { Encoding } from "./encoding.ts";
import { Frame, type Term } from "./frame.ts";
import { type Literal, NO, negated, YES } from "./solver.ts";

/** When each variable is assigned, as places in the flow's list of assignments. */
const timesIn = derived(({ assignments }: Flow) =>
  grouped(assignments.keys(), (time) => assignments[time]?.[1].variable as number),
);

/** A program, run on a frame. Each chance in it may fall any way. */
export class Run {
  private readonly flow: Flow;
  private readonly frames = new Map<number, Frame>();
  private readonly points = new Map<Point, Literal>();
  private readonly picks = new Map<Statement, Literal[]>();

  constructor(
    program: Program,
    private readonly before: Frame,
  ) {
    this.flow = flowOf(program);
  }

  get after(): Frame {
    return this.frameAt(this.flow.assignments.length);
  }

  /** The program comes to an exit with this outcome. */
  ends(outcome: Outcome): Literal {
    return this.passesAny(({ kind, value }) => kind === Kind.Exit && value === outcome);
  }

  /** The program passes something that no plan may count on. */
  get isUnsure(): Literal {
    const vague = this.flow.assignments.filter(([, { table }]) => table && table.least !== table.most);
    return this.before.encoding.or([
      this.passesAny(({ kind }) => kind === Kind.Unsure),
      ...vague.map(([point]) => this.passes(point)),
    ]);
  }

  private passesAny(test: (statement: Statement) => boolean): Literal {
    return this.before.encoding.or(
      this.flow.others.filter(([, statement]) => test(statement)).map(([point]) => this.passes(point)),
    );
  }

  private passes(point: Point): Literal {
    const { encoding } = this.before;
    if (point === this.flow.entry) return YES;
    return entry(this.points, point, () => {
      const { after, when, truth, time, luck } = point;
      const reached = encoding.or(after.map((each) => this.passes(each)));
      if (reached === NO) return NO;
      const test = luck ? (this.picksOf(luck[0], time)[luck[1]] as Literal) : this.frameAt(time).holds(when);
      return encoding.and([reached, truth ? test : negated(test)]);
    });
  }

  /** Just one of the options whose conditions hold is picked, if there is any. */
  private picksOf(luck: Statement, time: number): Literal[] {
    const { encoding } = this.before;
    return entry(this.picks, luck, () => {
      const open = luck.yes.map(({ when }) => this.frameAt(time).holds(when));
      const picks: Literal[] = [];
      for (const [at, isOpen] of open.entries()) {
        const wanted = encoding.or([encoding.solver.fresh(), negated(encoding.or(open.slice(at + 1)))]);
        picks.push(encoding.and([isOpen, wanted, negated(encoding.or(picks))]));
      }
      return picks;
    });
  }

  /** The state after so many of the assignments have been passed or skipped. */
  private frameAt(time: number): Frame {
    if (time === 0) return this.before;
    const lastOf = (variable: number): number =>
      timesIn(this.flow)
        .get(variable)
        ?.findLast((each) => each < time) ?? -1;
    const termOf = (variable: number): Term => {
      const last = lastOf(variable);
      return last === time - 1 ? this.assigned(last) : this.frameAt(last + 1).termOf(variable);
    };
    return entry(
      this.frames,
      time,
      () =>
        new Frame(this.before.encoding, termOf, (formula) => {
          let last = -1;
          for (const variable of supportOf(formula)) last = Math.max(last, lastOf(variable));
          return last < time - 1 ? this.frameAt(last + 1) : undefined;
        }),
    );
  }

  private assigned(time: number): Term {
    const [point, { variable, from, table, value }] = this.flow.assignments[time] as Flow["assignments"][0];
    const [frame, when] = [this.frameAt(time), this.passes(point)];
    if (when === NO) return frame.termOf(variable);
    let term: Term = { kind: "constant", value };
    if (table) term = table.isCopy ? frame.termOf(from) : { kind: "mapped", table, of: frame.termOf(from) };
    return when === YES ? term : { kind: "choice", cases: [[when, term]], otherwise: frame.termOf(variable) };
  }
}

const writersIn = derived(({ moves }: Model) => {
  const writers = new Map<number, number[]>();
  for (const [move, { program }] of moves.entries())
    for (const variable of timesIn(flowOf(program)).keys()) entry(writers, variable, () => []).push(move);
  return writers;
});

/**
 * Any one move, from the encoding's unknown state. A move is encoded only once something that it sets is asked about. Until
 * then it is no different from letting a turn pass, which is what happens if none is chosen.
 */
export class Transition {
  readonly after: Frame;
  private readonly chosen = new Map<number, { literal: Literal; run: Run }>();
  private anyChosen = NO;
  private readonly ending: Run;
  private readonly endsTurn: Literal;

  constructor(private readonly encoding: Encoding) {
    const { model, frame, solver } = encoding;
    const termAfterMove = (variable: number): Term => ({
      kind: "choice",
      cases: (writersIn(model).get(variable) ?? []).map((move) => [
        this.choose(move).literal,
        this.choose(move).run.after.termOf(variable),
      ]),
      otherwise: frame.termOf(variable),
    });
    const moved = new Frame(encoding, termAfterMove);
    const canPause = pauseIn(model) >= 0 || model.endOfTurn.length === 0;
    const stopping: Literal[] = [];
    for (const [move, { program, endsTurn }] of model.moves.entries()) {
      const mayEnd = flowOf(program).others.some(([, statement]) => isEnding(statement));
      if (!mayEnd && (endsTurn || model.endOfTurn.length === 0) && canPause) continue;
      const { literal, run } = this.choose(move);
      stopping.push(
        endsTurn ? encoding.and([literal, encoding.or([run.ends(Outcome.Won), run.ends(Outcome.Lost)])]) : literal,
      );
    }
    if (!canPause) solver.add([this.anyChosen]);
    this.endsTurn = negated(encoding.or(stopping));
    this.ending = new Run(model.endOfTurn, moved);
    this.after = new Frame(encoding, (variable) => {
      const [before, after] = [moved.termOf(variable), this.ending.after.termOf(variable)];
      return before === after ? before : { kind: "choice", cases: [[this.endsTurn, after]], otherwise: before };
    });
  }

  /** The move wins, or loses. */
  ends(outcome: Outcome.Won | Outcome.Lost): Literal {
    const { encoding } = this;
    const byMoves = [...this.chosen.values()].map(({ literal, run }) => encoding.and([literal, run.ends(outcome)]));
    return encoding.or([...byMoves, encoding.and([this.endsTurn, this.ending.ends(outcome)])]);
  }

  /** Assumptions that the move neither wins nor loses. */
  goesOn(): Literal[] {
    return [negated(this.ends(Outcome.Won)), negated(this.ends(Outcome.Lost))];
  }

  /** The move of the solution that was just found, or -1 for none. */
  move(): number {
    return [...this.chosen].find(([, { literal }]) => this.encoding.solver.holds(literal))?.[0] ?? -1;
  }

  private choose(move: number): { literal: Literal; run: Run } {
    const { solver, model, frame } = this.encoding;
    return entry(this.chosen, move, () => {
      const literal = solver.fresh();
      const run = new Run((model.moves[move] as Move).program, frame);
      solver.add([negated(literal), negated(this.anyChosen)]);
      solver.add([negated(literal), negated(run.ends(Outcome.Refused))]);
      this.anyChosen = this.encoding.or([this.anyChosen, literal]);
      return { literal, run };
    });
  }
}
