import { entry } from "../../core/collections.ts";
import { placeFact } from "../../rules/world/facts.ts";
import { PLAYER } from "../../rules/world/world.ts";
import { ROOM } from "../model/formula.ts";
import { NO_PICKS, type Step } from "../model/machine.ts";
import type { Model } from "../model/model.ts";
import { statementsIn } from "../model/program.ts";

/** For each thing that can be carried with others inside it: the steps that pick it up, and those that put something in it. */
export function packingsIn({ moves, variables }: Model): Step[][] {
  const takings = new Map<string, Step>();
  const fillings = new Map<string, Step[]>();
  for (const [move, { program, command }] of moves.entries()) {
    const last = statementsIn(program).findLast(({ variable }) => variables[variable]?.kind === "place");
    if (last === undefined || last.variable === ROOM || last.table) continue;
    const [thing = "", holder] = command.things;
    const place = variables[last.variable]?.names[last.value];
    const step = { move, picks: NO_PICKS };
    if (holder !== undefined && place === holder) entry(fillings, holder, () => []).push(step);
    else if (place === PLAYER && variables[last.variable]?.fact === placeFact(thing)) entry(takings, thing, () => step);
  }
  return [...takings].flatMap(([bag, taking]) => (fillings.has(bag) ? [[taking, ...(fillings.get(bag) ?? [])]] : []));
}
