import { listed } from "../../core/words.ts";
import { the } from "../../language/world/names.ts";
import { placeFact } from "../../rules/world/facts.ts";
import { type Origin, PLAYER, type Rule } from "../../rules/world/world.ts";
import { type Valuation, variablesIn } from "../logic/formula.ts";
import type { Move } from "../model/model.ts";
import { WHERE } from "../model/variables.ts";
import type { Prover } from "../proof/verdict.ts";
import type { Position } from "../search/machine.ts";
import { rangeOf } from "../search/optimist.ts";
import { planWin } from "../search/planner.ts";
import { type Finding, finding, stateOf, theRoom, theRule } from "./wording.ts";

/** Says what a fatal move loses, and what needed it, from the positions either side of it. `cause` is where it is written. */
export function explainTrap(prover: Prover, fall: Position[], typed: string, cause: Origin): Finding[] {
  if (fall[1] === "lost")
    return [finding(cause, `\`${typed}\` loses the game. If that is meant, say \`deaths: allowed\`.`)];
  const { machine } = prover;
  const { census, variables } = machine.model;
  const [before, after] = fall as [Valuation, Valuation];
  const repair = smallestRepair(prover, before, after);
  if (repair.size === 0) return [finding(cause, `After \`${typed}\`, no way to win is left.`)];

  const losses = [...repair.keys()].map((variable) => {
    const { fact = "", values = [] } = variables.all[variable] ?? {};
    if (variable !== WHERE) return stateOf(census.atlas, fact, values[after[variable] as number] as string);
    return `there is no way back to ${theRoom(census.atlas, values[before[WHERE] as number] as string)}`;
  });
  const need = needOf(prover, after, repair);
  const lost = machine.model.game.world.things.filter(({ id }) => repair.has(variables.of(placeFact(id)).index));
  const isThing = lost.length === repair.size;
  const pronoun = lost.length > 1 || lost[0]?.plural ? "them" : "it";
  const consequence =
    need && isThing
      ? `and ${need.what} needs ${pronoun}`
      : need
        ? `which rules out ${need.what}`
        : "and no way to win is left";
  return [
    finding(cause, `After \`${typed}\`, ${listed(losses)}, ${consequence}.`),
    ...(need ? [finding(need.origin, `This is ${need.what}.`)] : []),
  ];
}

const repaired = (state: Valuation, repair: Map<number, number>): Valuation =>
  state.map((value, each) => repair.get(each) ?? value);

/** The fewest changes that would save the game: things put back in hand, or the last move's changes taken back. */
function smallestRepair({ machine, optimist }: Prover, before: Valuation, after: Valuation): Map<number, number> {
  const { variables, game } = machine.model;
  const wins = (repair: [number, number][]): boolean => {
    const plan = machine.budget.within(2_000_000, () => planWin(machine, optimist, repaired(after, new Map(repair))));
    return plan === undefined ? optimist.guess(after) === undefined : plan !== "none";
  };
  const couldHave = optimist.explore(rangeOf(before)).range;
  const fetched = game.world.things.flatMap(({ id }): [number, number][] => {
    const { index, numbers } = variables.of(placeFact(id));
    const held = numbers.get(PLAYER);
    return held !== undefined && after[index] !== held && couldHave[index]?.includes(held) ? [[index, held]] : [];
  });
  const undone = machine.variables
    .filter((each) => before[each] !== after[each])
    .map((each): [number, number] => [each, before[each] as number]);
  const isChanged = ([variable]: [number, number]): boolean => before[variable] !== after[variable];
  const changes = undone.filter(([variable]) => variable !== WHERE);
  const singles = [...fetched.filter(isChanged), ...changes, ...fetched];
  const single = singles.find((repair) => wins([repair]));
  if (single) return new Map([single]);
  const fewest = (all: [number, number][]): [number, number][] =>
    all.reduce(
      (kept, each) => (wins(kept.filter((other) => other !== each)) ? kept.filter((other) => other !== each) : kept),
      all,
    );
  const several = wins(fetched) && fewest(fetched);
  return new Map(several && several.length <= 3 ? several : fewest(undone));
}

/** The first exit or rule that a repaired game would use and the lost one cannot. */
function needOf(
  { machine, optimist }: Prover,
  lost: Position,
  repair: Map<number, number>,
): { what: string; origin: Origin } | undefined {
  const { atlas } = machine.model.census;
  const open = new Set(optimist.explore(rangeOf(lost as Valuation)).enabled);
  const guess = optimist.guess(repaired(lost as Valuation, repair)) ?? new Set<Move>();
  const reads = ({ guard }: Move): boolean => [...variablesIn([guard])].some((variable) => repair.has(variable));
  const steps = optimist.enabled.filter((move) => guess.has(move) && reads(move) && !repair.has(WHERE));
  const told = steps.filter(
    ({ traces, action }) => traces.length > 0 || action?.verb === "open" || action?.verb === "unlock",
  );
  const move = told.find((each) => !open.has(each)) ?? told[0];
  if (move === undefined) return undefined;
  const { traces, action, sets } = move;
  const ruled = traces.find(({ rule }) => rule !== undefined);
  if (ruled) return { what: theRule(atlas.world.rules[ruled.rule as number] as Rule), origin: ruled.origin };
  const to = machine.model.variables.all[WHERE]?.values[sets.get(WHERE) ?? -1] as string | undefined;
  if (traces[0] && to) return { what: `the way to ${theRoom(atlas, to)}`, origin: traces[0].origin };
  const lock = atlas.thing(action?.things[0] as string);
  return { what: the(lock), origin: lock.origin };
}
