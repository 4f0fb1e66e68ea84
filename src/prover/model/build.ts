import { and, type Expression, leavesOf, not, or, type Value, value } from "../../core/expression.ts";
import type { Command } from "../../engine/command.ts";
import type { Game } from "../../engine/game.ts";
import { outlinesOf } from "../../engine/outlines.ts";
import type { State as GameState } from "../../engine/state.ts";
import { adventurerIn } from "../../engine/view.ts";
import { repertoireOf } from "../../language/world/repertoire.ts";
import { canBeTyped } from "../../language/world/typing.ts";
import { atlasOf } from "../../rules/world/atlas.ts";
import type { Effect } from "../../rules/world/effects.ts";
import { ask, at } from "../../rules/world/facts.ts";
import { requiring } from "../../rules/world/outline.ts";
import { keyOfAction } from "../../rules/world/repertoire.ts";
import { endOfTurn, scriptOf } from "../../rules/world/script.ts";
import { standardVerb, takesTurn } from "../../rules/world/verbs/verbs.ts";
import type { Action, Errand, Origin } from "../../rules/world/world.ts";
import type { Budget } from "../budget.ts";
import { Census } from "./census.ts";
import { Compiler } from "./compiler.ts";
import { Conditions } from "./conditions.ts";
import { isCount } from "./counting.ts";
import type { Formula, State } from "./formula.ts";
import type { Model, Move } from "./model.ts";
import { withTotals } from "./model.ts";
import { Kind, Outcome, type Program, statementsIn } from "./program.ts";
import { includes } from "./values.ts";
import { Variables } from "./variables.ts";

/** A model of a whole game, before anything is sliced away. */
export interface WholeModel extends Model {
  formulaOf(condition: Expression): Formula;
}

/** A move, still as the engine's effects. */
interface Draft {
  command: Command;
  effects: Effect[];
  origin?: Origin;
}

/** An action once for each room whose exits it looks at, and once for all the others. */
function draftsOf(game: Game, action: Action, prelude: Effect[]): Draft[] {
  const atlas = atlasOf(game.world);
  const rooms = standardVerb(action.verb)?.roomsThatMatter?.(atlas, action) ?? [];
  const draft = (room: string, where: Expression): Draft => ({
    command: action,
    effects: [requiring(where), ...prelude, ...scriptOf(atlas, room, action).action],
  });
  const other = rooms.length < atlas.roomIds.length ? atlas.roomIds.find((room) => !rooms.includes(room)) : undefined;
  // With no rule for it, an action is refused wherever its verb offers nothing.
  const isRuled = atlas.rulesAbout([action.verb, "any", "go"], action.things).some(([, { timing }]) => timing === "on");
  const isOpen = (room: string): boolean => {
    if (action.direction === undefined) return true;
    const hasExit = atlas.room(room).exits.some(({ direction }) => direction === action.direction);
    return hasExit ? canBeTyped(game, action) : isRuled && canBeTyped(game, action, room);
  };
  return [
    ...rooms.filter(isOpen).map((room) => draft(room, at(room))),
    ...(other === undefined ? [] : [draft(other, not(or(...rooms.map(at))))]),
  ];
}

const leaves = (program: Program): boolean =>
  program.some(({ kind, value, yes, no }) =>
    kind === Kind.Exit ? value !== Outcome.Refused : leaves(yes) || leaves(no),
  );

function canSucceed(program: Program): boolean {
  for (const { kind, value: outcome, yes, no } of program) {
    if (kind === Kind.Exit) return outcome !== Outcome.Refused;
    if (leaves(yes) || leaves(no)) return true;
    if (kind === Kind.If && !canSucceed(yes) && !canSucceed(no)) return false;
  }
  return true;
}

/**
 * Compiles every action that can be typed, and every move of the other rule sets. With `isThorough`, it keeps those that
 * only set off a rule that speaks or refuses, so that it can tell which rules never fire.
 */
export function modelOf(game: Game, budget: Budget, isThorough = false): WholeModel {
  const atlas = atlasOf(game.world);
  const outlines = outlinesOf(game);
  const begin = (errand: Errand): Effect[] => outlines.flatMap((outline) => outline.begin(errand) ?? []);
  const census = new Census(atlas, begin);
  const gate = requiring(and(value(true), ...outlines.map(({ isInWorld }) => isInWorld)));
  const beforeTurn = outlines.flatMap((outline) => outline.beforeTurn ?? []);
  const others: Draft[] = outlines.flatMap(({ moves }) =>
    moves.map(({ action, ...rest }) => ({ command: action as Command, ...rest })),
  );

  const byAction = new Map<string, Draft[]>();
  for (const { dark } of game.world.rooms) if (dark) census.valueOf(dark);
  for (let version = -1; version !== census.version; ) {
    version = census.version;
    for (const action of repertoireOf(game, census.cast(), isThorough)) {
      const key = keyOfAction(action);
      if (!byAction.has(key))
        byAction.set(key, draftsOf(game, action, [gate, ...(takesTurn(action) ? beforeTurn : [])]));
      budget.spend(200 * (byAction.get(key)?.length ?? 1));
    }
    for (const { effects } of [...others, { effects: endOfTurn(atlas) }, ...[...byAction.values()].flat()]) {
      budget.spend(50);
      census.read(effects);
    }
  }

  const expand = (expression: Expression): Expression =>
    outlines.reduce((each, outline) => outline.rewrite?.(each) ?? each, expression);
  const declared = new Map(
    [...game.world.variables, ...outlines.flatMap(({ variables }) => variables)].map((each) => [each.id, each]),
  );
  const variables = new Variables(atlas, census, declared, expand);
  const conditions = new Conditions(atlas, variables, expand, budget);
  const compiler = new Compiler(variables, conditions, begin, expand, budget);
  conditions.formula(ask("full"));
  for (const comparison of census.comparisons) if (leavesOf(comparison).some(isCount)) conditions.formula(comparison);
  for (const sums of census.writes.values())
    for (const sum of sums) if (!census.comparisons.has(sum)) conditions.withTotals(sum);
  conditions.countSpentCopies();
  compiler.keepTotals();
  const moves = [...[...byAction.values()].flat(), ...others]
    .map(
      ({ command, effects, origin }): Move => ({
        command,
        origin,
        program: compiler.program(effects),
        endsTurn: command.rules === undefined && takesTurn(command),
      }),
    )
    .filter(
      ({ program }) =>
        canSucceed(program) || (isThorough && statementsIn(program).some(({ kind }) => kind === Kind.Mark)),
    );
  const ending = compiler.program(endOfTurn(atlas));
  return {
    variables: variables.all,
    start: [...variables.starts],
    moves,
    endOfTurn: ending,
    totals: conditions.totals,
    formulas: conditions.formulas,
    deathsAllowed: game.deathsAllowed,
    formulaOf: (condition) => conditions.formula(condition),
  };
}

/** A real state in a model's variables. Undefined if it is one that the model has no way to reach. */
export function stateOf(game: Game, model: Model, real: GameState): State | undefined {
  const { variables } = model;
  const adventurer = adventurerIn(game, real);
  const outlines = outlinesOf(game);
  const read = (fact: string): Value => {
    for (const outline of outlines) {
      const own = outline.read(real, fact);
      if (own !== undefined) return own;
    }
    return adventurer.read(fact);
  };
  const state = variables.map(({ fact, kind, names, size }) =>
    kind === "counter" ? Math.min(size - 1, Number(read(fact))) : names.indexOf(read(fact)),
  );
  withTotals(model, state);
  return variables.every(({ domain }, index) => includes(domain, state[index] as number)) ? state : undefined;
}
