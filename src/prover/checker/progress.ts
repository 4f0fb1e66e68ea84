import type { Budget } from "../budget.ts";
import { type State, supportOf } from "../model/formula.ts";
import type { Step } from "../model/machine.ts";
import { isTotal, type Model } from "../model/model.ts";
import { statementsIn } from "../model/program.ts";
import { only } from "../model/values.ts";
import { Encoding } from "./encoding.ts";
import { Frame } from "./frame.ts";
import { Sequence } from "./sequence.ts";
import { type Literal, NO, negated } from "./solver.ts";

/** A change to some variables, such as a door's being unlocked and opened. */
export type Change = [variable: number, from: number, to: number][];

/** What a player who has made a change does in place of a move. It ends in the same state, or in that state with the change made. */
export type Imitation = { steps: Step[]; isAhead: boolean };

/**
 * Whether a change never takes a state that can be won to one that cannot: a simulation argument. Whatever move could be made
 * without it can be imitated with it. `imitate` is not trusted. The model's turns must have no end of their own.
 */
export function isProgress(
  model: Model,
  change: Change,
  imitate: (state: State, move: number) => Imitation | undefined,
  budget: Budget,
): boolean {
  const touches = ({ program }: Model["moves"][0]): boolean =>
    statementsIn(program).some(({ when, variable, from }) =>
      change.some(([each]) => each === variable || each === from || supportOf(when).has(each)),
    );
  const isImitable = (move: number): boolean => {
    const encoding = new Encoding(model, budget);
    const { frame, solver } = encoding;
    const changed = (base: Frame): Frame =>
      new Frame(encoding, (variable) => {
        const [, , value] = change.find(([each]) => each === variable) ?? [];
        return value === undefined ? base.termOf(variable) : { kind: "constant", value };
      });
    const made = new Sequence(model, frame, [move]);
    const isUnchanged = (state: Frame): Literal =>
      encoding.and(change.map(([variable, from]) => state.has(variable, only(from))));
    solver.add([isUnchanged(frame)]);
    solver.add([negated(made.isRefused ?? NO)]);
    while (solver.solve()) {
      const { steps, isAhead } = imitate(encoding.solution(model.start), move) ?? {};
      if (steps === undefined) return false;
      const copy = new Sequence(
        model,
        changed(frame),
        steps.map((step) => step.move),
      );
      const wanted = isAhead ? changed(made.after) : made.after;
      const written = [...made.written, ...copy.written, ...change.map(([variable]) => variable)].filter(
        (each) => !isTotal(model, each),
      );
      const same = written.map((variable) => frame.equals(copy.after.termOf(variable), wanted.termOf(variable)));
      const follows = [
        negated(made.stops),
        negated(made.isUnsure),
        negated(copy.stops),
        negated(copy.isUnsure),
        ...same,
      ];
      solver.add([negated(encoding.and(isAhead ? [...follows, isUnchanged(made.after)] : follows))]);
    }
    return true;
  };
  const isCounted = model.totals.some(({ parts }) =>
    parts.some((part) => change.some(([each]) => supportOf(part).has(each))),
  );
  return (
    model.endOfTurn.length === 0 && !isCounted && model.moves.every((each, move) => !touches(each) || isImitable(move))
  );
}
