import { derived, grouped } from "../../core/collections.ts";
import type { Step } from "../model/machine.ts";
import type { Model } from "../model/model.ts";

/** A key for each move, which is the same for those that do the same to different copies of a thing. */
export const keysWithoutCopiesIn = derived(({ moves }: Model) =>
  moves.map(({ command }) => JSON.stringify(command).replace(/\/\d+"/g, '"')),
);

/** Gives the steps that do to other copies of identical things what a step does. */
export const withCopiesIn = derived((model: Model) => {
  const keys = keysWithoutCopiesIn(model);
  const alike = grouped(keys.keys(), (move) => keys[move]);
  return ({ move, picks }: Step): Step[] =>
    (alike.get(keys[move]) ?? []).flatMap((other) => (other === move ? [] : { move: other, picks }));
});
