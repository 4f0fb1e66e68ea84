import type { Expression } from "../../core/expression.ts";
import { fact, operation, value } from "../../core/expression.ts";
import type { Deed } from "../../rules/world/deeds.ts";
import { ANY } from "../../rules/world/script.ts";
import type { Origin, Rule } from "../../rules/world/world.ts";
import type { Register } from "../register.ts";
import { assigning } from "./plain-deeds.ts";
/** A rule that the engine runs at the end of every turn, before or after the author's own. */
export const upkeep = (origin: Origin, phase: Rule["phase"], deeds: Deed[], rest: Partial<Rule> = {}): Rule => ({
  timing: "after",
  patterns: [{ verb: ANY, things: [] }],
  deeds,
  shorthand: true,
  phase,
  origin,
  ...rest,
});

const TURNS = "(turns)";

/** The number of turns so far. With `period`, it is the remainder of that, which `check` can follow for ever. */
export const turnsSoFar = ({ glossary }: Register, period?: number): Expression =>
  fact(
    glossary.keep({ id: period ? `(turns % ${period})` : TURNS, start: 0, max: period ? period - 1 : 1_000_000_000 }),
  );

/** Counts the turns, in a game that asks. */
export function turnCounters({ glossary }: Register, origin: Origin): Rule[] {
  const counters = [...glossary.kept.values()].filter(({ id }) => id.startsWith("(turns"));
  const deeds = counters.map(({ id, max = 0 }) => {
    const next = operation(fact(id), "+", value(1));
    return assigning(id, id === TURNS ? next : operation(next, "%", value(max + 1)));
  });
  return deeds.length > 0 ? [upkeep(origin, -1, deeds)] : [];
}
