import { type Finding, finding, nameOfFact, startOf, stateOf } from "../assist/wording.ts";
import { best, entry, unique } from "../core/collections.ts";
import { counted, listed } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import { ROOM, type State } from "../prover/model/formula.ts";
import type { Model, Variable } from "../prover/model/model.ts";
import { isInternal, originalOf } from "../prover/model/model.ts";
import { Kind, statementsIn } from "../prover/model/program.ts";
import type { Prover } from "../prover/prover.ts";
import { placeFact } from "../rules/world/facts.ts";
import type { Origin } from "../rules/world/world.ts";

const MOST_FACTS = 6;
/** A proof is stuck if one state has taken this share of all the work. */
const STUCK_SHARE = 0.1;

/** What a run that proved nothing did establish. */
export function shownBy({ hunt, ranks, all }: Prover): string[] {
  if (all) return [`All ${counted(all.states.size, "state")} were visited.`];
  const { ledBack = 0, unjudged = 0 } = hunt ?? {};
  const lost = unjudged > 0 ? ` For ${unjudged} more, neither a win nor a dead end could be shown.` : "";
  return [
    ...(ledBack > 0
      ? [`${counted(ledBack, "random player")} ${ledBack === 1 ? "was" : "were"} led back to a win.${lost}`]
      : []),
    ...(ranks?.plans.length ? [`A way onward was found for ${counted(ranks.plans.length, "kind")} of position.`] : []),
  ];
}

/** The first rule that changes a variable. */
function writerOf({ moves, endOfTurn }: Model, variable: number): Origin | undefined {
  for (const program of [endOfTurn, ...moves.map((move) => move.program)]) {
    const statements = statementsIn(program);
    const at = statements.findIndex((each) => each.kind === Kind.Set && each.variable === variable);
    const mark = statements.slice(0, at + 1).findLast(({ kind, value }) => kind === Kind.Mark && value >= 0);
    if (mark) return mark.origin;
  }
  return undefined;
}

function tooManyCases(game: Game, model: Model, variable: number, count: number): Finding {
  const { fact, kind } = model.variables[variable] as Variable;
  const fault = `The proof has to tell ${counted(count, "case")} of ${nameOfFact(game, fact)} apart`;
  const thing = kind === "place" ? game.world.things.find(({ id }) => placeFact(id) === fact) : undefined;
  if (fact.startsWith("timer:"))
    return finding(writerOf(model, variable) as Origin, `${fault}. It would help if it had fewer turns.`);
  if (thing === undefined)
    return finding(
      writerOf(model, variable) as Origin,
      `${fault}, and this rule changes it. It would help if it had fewer values, or if fewer rules depended on it.`,
    );
  const portable = thing.pluralName
    ? "there were fewer of them, or if a counter stood for them"
    : "it were used up once it has done its work, or could not be taken back";
  const advice = thing.traits.includes("fixed") ? "there were fewer rooms that it could be left in" : portable;
  return finding(thing.origin, `${fault}. It would help if ${advice}.`);
}

const isAuthors = ({ variables }: Model, variable: number): boolean =>
  variable !== ROOM && !isInternal(variables[variable] as Variable);

function stuckAt(game: Game, model: Model, state: State): string {
  const facts = [...state.entries()]
    .filter(([each, value]) => each === ROOM || (isAuthors(model, each) && value !== model.start[each]))
    .map(([each, value]) =>
      stateOf(game, model.variables[each]?.fact as string, model.variables[each]?.names[value] ?? value),
    );
  return `The proof was stuck at a position in which ${listed(unique(facts).slice(0, MOST_FACTS))}. It could not tell whether play can get there. If it can, a transcript that wins from there would help.`;
}

/** What stands in the way of a verdict, and what would help. */
export function obstaclesTo(game: Game, { oracle: { model, budget }, win, ranks }: Prover): Finding[] {
  if (win === undefined)
    return [
      finding(
        startOf(game),
        "Put the commands of a win, one to a line, in transcripts/win.txt. The search for dead ends starts from it.",
      ),
    ];
  const cases = new Map<number, Set<string>>();
  for (const { cube } of ranks?.plans ?? [])
    for (const [variable, values] of cube)
      if (isAuthors(model, variable)) entry(cases, variable, () => new Set()).add(`${values}`);
  // Identical things multiply each other's cases.
  const copiesOf = (variable: number): number =>
    [...cases.keys()].filter((each) => originalOf(model, each) === originalOf(model, variable)).length;
  const [variable, split] =
    best(
      [...cases].filter(([each]) => writerOf(model, each)),
      ([each, { size }]) => size * copiesOf(each),
    ) ?? [];
  const { state, since = 0 } = ranks?.current ?? {};
  const progress =
    since > budget.spent * (1 - STUCK_SHARE)
      ? "The proof was still making headway when it stopped, so more time may be enough."
      : state && stuckAt(game, model, state);
  return [
    ...(variable === undefined ? [] : [tooManyCases(game, model, variable, split?.size ?? 0)]),
    ...(progress ? [finding(startOf(game), progress)] : []),
  ];
}
