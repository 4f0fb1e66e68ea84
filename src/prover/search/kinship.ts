import { derived, unique } from "../../core/collections.ts";
import { supportOf } from "../model/formula.ts";
import type { Model } from "../model/model.ts";
import { statementsIn } from "../model/program.ts";
/** How much likelier an invariant is between variables that one move sets together, or of which it reads one to set the other. */
export const KINSHIP = { set: 200, read: 8, none: 1 };

/** How closely two variables are linked, as one of the weights in `KINSHIP`. */
export const kinshipIn = derived(({ moves, endOfTurn, variables }: Model) => {
  const weights = new Map<number, number>();
  const link = (a: number, b: number, weight: number): void => {
    for (const key of [a * variables.length + b, b * variables.length + a])
      weights.set(key, Math.max(weight, weights.get(key) ?? 0));
  };
  for (const program of [...endOfTurn.map((each) => [each]), ...moves.map((move) => move.program)]) {
    const statements = statementsIn(program);
    const written = unique(statements.map(({ variable }) => variable)).filter((variable) => variable >= 0);
    const read = unique(statements.flatMap(({ when }) => (supportOf(when).size <= 4 ? [...supportOf(when)] : [])));
    for (const a of written) {
      for (const b of written) link(a, b, written.length <= 6 ? KINSHIP.set : KINSHIP.read);
      for (const b of read) link(a, b, KINSHIP.read);
    }
  }
  return (a: number, b: number): number => weights.get(a * variables.length + b) ?? KINSHIP.none;
});
