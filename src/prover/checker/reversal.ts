import type { Budget } from "../budget.ts";
import type { Cube } from "../model/cube.ts";
import type { State } from "../model/formula.ts";
import type { Step } from "../model/machine.ts";
import { isTotal } from "../model/model.ts";
import { only } from "../model/values.ts";
import { isGoodPlan } from "./boxes.ts";
import type { Plan } from "./checker.ts";
import type { Timeless } from "./clocks.ts";
import { Encoding } from "./encoding.ts";
import type { Change } from "./progress.ts";
import { Sequence } from "./sequence.ts";
import { type Literal, negated } from "./solver.ts";

/** Why a move does no harm in some states: it can be undone, but for a change that is progress, or the game can be won after it, or play never comes to them. */
export type Excuse = { undo: Step[]; but?: Change } | { win: Plan } | { unreachable: Cube };

/**
 * Whether a move never takes a state that can be won to one that cannot. The solver looks for a state that nothing excuses, and
 * `excuse`, which is not trusted, says what covers it. The caller must confirm each cube that is said to be unreachable,
 * and each change that is said to be progress.
 */
export function isHarmless(
  { model, clocks }: Timeless,
  move: number,
  excuse: (state: State) => Excuse | undefined,
  budget: Budget,
): boolean {
  const encoding = new Encoding(model, budget);
  const { frame, solver } = encoding;
  const made = new Sequence(model, frame, [move]);
  const undoes = (steps: Step[], change: Change = []): Literal => {
    const back = new Sequence(
      model,
      made.after,
      steps.map((step) => step.move),
    );
    // A total follows from the other variables, and the clocks can be set afterwards.
    const kept = [...made.written, ...back.written].filter((each) => !clocks.has(each) && !isTotal(model, each));
    const same = [
      ...kept
        .filter((each) => change.every(([variable]) => variable !== each))
        .map((variable) => frame.equals(back.after.termOf(variable), frame.termOf(variable))),
      ...change.flatMap(([variable, from, to]) => [
        frame.has(variable, only(from)),
        back.after.has(variable, only(to)),
      ]),
    ];
    return encoding.and([negated(made.isUnsure), negated(back.stops), negated(back.isUnsure), ...same]);
  };
  solver.add([negated(made.stops)]);
  while (solver.solve()) {
    const given = excuse(encoding.solution(model.start));
    if (given === undefined) return false;
    if ("unreachable" in given) encoding.exclude(given.unreachable);
    else if ("undo" in given) solver.add([negated(undoes(given.undo, given.but))]);
    else if (isGoodPlan(model, { order: [], ranks: [] }, given.win.cube, given.win.steps, budget))
      solver.add(given.win.cube.map(([variable, values]) => negated(made.after.has(variable, values))));
    else return false;
  }
  return true;
}
