import type { Model, Move } from "../model/model.ts";
import { Kind, Outcome, statementsIn } from "../model/program.ts";
import type { Frame } from "./frame.ts";
import { type Literal, NO } from "./solver.ts";
import { Run } from "./transition.ts";

/** Some moves, one after another, from a frame. */
export class Sequence {
  after: Frame;
  /** One of them is refused or ends the game, and one passes something unsure. */
  stops = NO;
  isUnsure = NO;
  /** The first of them is refused. */
  isRefused: Literal | undefined;
  readonly written = new Set<number>();

  constructor({ moves, endOfTurn }: Model, from: Frame, played: number[]) {
    const { encoding } = from;
    this.after = from;
    for (const { program, endsTurn } of played.map((move) => moves[move] as Move))
      for (const part of endsTurn ? [program, endOfTurn] : [program]) {
        const run = new Run(part, this.after);
        this.stops = encoding.or([
          this.stops,
          ...[Outcome.Refused, Outcome.Won, Outcome.Lost].map((outcome) => run.ends(outcome)),
        ]);
        this.isUnsure = encoding.or([this.isUnsure, run.isUnsure]);
        this.isRefused ??= run.ends(Outcome.Refused);
        this.after = run.after;
        for (const { kind, variable } of statementsIn(part)) if (kind === Kind.Set) this.written.add(variable);
      }
  }
}
