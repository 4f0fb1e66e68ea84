import { sourceOf, theRule } from "../../assist/wording.ts";
import { unique } from "../../core/collections.ts";
import { ALWAYS, type Expression, holds, type Scope } from "../../core/expression.ts";
import { capitalised, listed } from "../../core/words.ts";
import type { Game } from "../../engine/game.ts";
import type { State } from "../../engine/state.ts";
import type { GameEvent } from "../../engine/turn.ts";
import { adventurerIn } from "../../engine/view.ts";
import { Parser } from "../../language/parser.ts";
import { sentencesOf } from "../../language/sentences.ts";
import { bind } from "../../rules/world/deeds.ts";
import { firedFact } from "../../rules/world/facts.ts";
import { fits, itIn, runsEachTurn } from "../../rules/world/script.ts";
import type { Action, Origin, Rule } from "../../rules/world/world.ts";
import type { LastTurn } from "./playtest.ts";

/** What became of a rule in one turn. */
export interface Account extends Origin {
  rule: string;
  hasFired: boolean;
  reason: string;
}

const partsOf = (condition: Expression): Expression[] =>
  condition.op === "and" ? condition.of.flatMap(partsOf) : [condition];

/** What stops a rule in some state, whatever is typed, or "". `it` is the thing that its `*` matched. */
export function obstacleTo(rule: Rule, scope: Scope, it?: string): string {
  if (rule.once && scope.read(firedFact(rule.id as string))) return "It has `once`, and has had its turn.";
  const isAboutIt = (part: Expression): boolean => it === undefined && sourceOf(bind(part, "?")) !== sourceOf(part);
  const failed = partsOf(rule.when ?? ALWAYS).filter((part) => !isAboutIt(part) && !holds(bind(part, it), scope));
  return failed.length > 0
    ? `${listed(failed.map((part) => `\`${sourceOf(bind(part, it))}\``))} ${failed.length > 1 ? "are" : "is"} false.`
    : "";
}

/** The actions that a line was read as. */
export function actionsIn(game: Game, { typed, before, conversation }: LastTurn): Action[] {
  const { reading } = new Parser(game, before, structuredClone(conversation)).parse(sentencesOf(game, typed)[0] ?? "");
  return reading.kind === "commands"
    ? reading.commands.filter((command): command is Action => command.rules === undefined)
    : [];
}

/** The rules that fired in a turn, and why each other one about the same verb or things did not. */
export function accountsOf(game: Game, turn: LastTurn, events: GameEvent[], after: State): Account[] {
  const { rules } = game.world;
  const fired = events.flatMap((event) =>
    event.type === "traced" && event.rule !== undefined ? [rules[event.rule] as Rule] : [],
  );
  const actions = actionsIn(game, turn);
  const whyNot = (rule: Rule): string | undefined => {
    if (runsEachTurn(rule))
      return after.turn === turn.before.turn
        ? undefined
        : obstacleTo(rule, adventurerIn(game, after)) || "It could not fire when the turn ended.";
    const [fit] = actions.flatMap((action) =>
      rule.patterns.filter((each) => fits(each, action)).map((each) => ({ it: itIn(each, action) })),
    );
    const isAkin = actions.some(({ verb, things }) =>
      rule.patterns.some(
        (each) => each.things.some((id) => things.includes(id)) || (each.verb === verb && things.length === 0),
      ),
    );
    if (fit === undefined) return isAkin ? "None of its patterns fits the command." : undefined;
    const obstacle = obstacleTo(rule, adventurerIn(game, rule.timing === "on" ? turn.before : after), fit.it);
    const rival = fired.find(({ timing }) => timing === "on");
    if (obstacle) return obstacle;
    return rival && rule.timing === "on"
      ? `${capitalised(theRule(rival))} comes first.`
      : "The action was refused before it came to this rule.";
  };
  const account = (rule: Rule, hasFired: boolean, reason: string): Account => ({
    ...rule.origin,
    rule: capitalised(theRule(rule)),
    hasFired,
    reason,
  });
  const others = rules.filter((rule) => !fired.includes(rule) && !(rule.shorthand && runsEachTurn(rule)));
  return [
    ...unique(fired)
      .filter((rule) => !(rule.shorthand && runsEachTurn(rule)))
      .map((rule) => account(rule, true, "It fired.")),
    ...others
      .toSorted((a, b) => Number(runsEachTurn(a)) - Number(runsEachTurn(b)))
      .flatMap((rule) => {
        const reason = whyNot(rule);
        return reason ? [account(rule, false, reason)] : [];
      }),
  ];
}
