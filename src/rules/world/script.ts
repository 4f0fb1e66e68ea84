import { Cache } from "../../core/cache.ts";
import { derived, entry } from "../../core/collections.ts";
import { ALWAYS, and, type Expression, fact, not, or } from "../../core/expression.ts";
import { wordsOf } from "../../core/words.ts";
import type { Atlas } from "./atlas.ts";
import { bind, effectsOf } from "./deeds.ts";
import {
  type Case,
  cases,
  type Effect,
  only,
  otherwise,
  refuse,
  STOP,
  set,
  tell,
  upToRefusal,
  when,
} from "./effects.ts";
import { ask, firedFact, is } from "./facts.ts";
import type { Attempt } from "./verbs/attempt.ts";
import { actionOf } from "./verbs/attempt.ts";
import { behaviourOf, standardVerb, takesTurn } from "./verbs/verbs.ts";
import type { Action, Pattern, Rule } from "./world.ts";
import { anyOrderTo, isReply, orderedIn } from "./world.ts";

/** All that one action can do, with the author's rules woven into the standard behaviour. */
export interface Script {
  action: Effect[];
  /** Runs even when the action was stopped short. */
  endOfTurn: Effect[];
  /** Kept for `trialOf`. */
  trial?: Effect[];
}

export const ANY = "any";

/** A rule that fits an action, with the thing that its `*` matched. */
interface Match {
  index: number;
  rule: Rule;
  it: string | undefined;
}

export const turnsKey = ({ verb }: Action): boolean => verb === "lock" || verb === "unlock";

/** Case, spaces and punctuation cannot be heard. */
const isSameWord = (a: string, b: string): boolean => a === b || wordsOf(a).join("") === wordsOf(b).join("");

export function fits(pattern: Pattern, action: Action): boolean {
  // A rule about a lock applies whichever key is tried.
  const anyKey = pattern.things.length === 1 && turnsKey(action);
  return (
    pattern.verb === action.verb &&
    (pattern.things.length === action.things.length || (anyKey && action.things.length === 2)) &&
    pattern.things.every((thing, i) => thing === "*" || thing === action.things[i]) &&
    (pattern.direction === undefined || pattern.direction === action.direction) &&
    (pattern.preposition === undefined || pattern.preposition === action.preposition) &&
    (pattern.word === undefined || isSameWord(pattern.word, action.word ?? ""))
  );
}

/** The thing that `it` names, when a pattern fits an action. */
export function itIn({ it, things }: Pattern, action: Action): string | undefined {
  const at = it ?? things.indexOf("*");
  return at < 0 ? undefined : action.things[at];
}

function matches(atlas: Atlas, action: Action, withAny = false): Match[] {
  return atlas.rulesAbout([action.verb, ANY], action.things).flatMap(([index, rule]) => {
    // With no `if`, a rule for any order would hide all those after it, so it waits until they have had their turn.
    const isGuard = orderedIn(action) && rule.when && rule.timing === "on" && !rule.continues;
    const pattern = rule.patterns.find((each) =>
      each.verb === ANY
        ? withAny
        : fits(each, action) || (isGuard && fits(each, anyOrderTo(action.things[0] as string))),
    );
    return pattern ? [{ index, rule, it: itIn(pattern, action) }] : [];
  });
}

/** The rules for an action, whether or not they hold. With no `verbs`, only those that name one of its things. */
export const rulesFor = (atlas: Atlas, action: Action, verbs = [action.verb]): Rule[] =>
  atlas
    .rulesAbout(verbs, action.things)
    .flatMap(([, rule]) => (rule.patterns.some((pattern) => fits(pattern, action)) ? rule : []));

const conditions = derived((_: Rule) => new Map<string | undefined, Expression>());

/** When a rule fires: its `if` holds, and it is not spent. */
export const conditionOf = ({ rule, it }: Omit<Match, "index">): Expression =>
  entry(conditions(rule), it, () => {
    const condition = rule.when ? bind(rule.when, it) : ALWAYS;
    return rule.once ? and(not(fact(firedFact(rule.id as string))), condition) : condition;
  });

function caseOf(atlas: Atlas, match: Match, ...following: Effect[]): Case {
  const { index, rule, it } = match;
  return when(
    conditionOf(match),
    { kind: "trace", origin: rule.origin, rule: index },
    ...(rule.once ? [set(firedFact(rule.id as string), true)] : []),
    ...effectsOf(atlas, rule.deeds, it),
    ...following,
  );
}

export const runsEachTurn = (rule: Rule): boolean =>
  rule.timing === "after" && rule.patterns.some(({ verb }) => verb === ANY);

/** `role` says whether the player asked for the action, or another action needs it or stands for it. */
function attempt(atlas: Atlas, room: string, action: Action, role: "asked" | "implied" | "instead"): Effect[] {
  const [thing = "", other = ""] = action.things;
  const tools: Attempt = {
    atlas,
    room,
    action,
    done: tell({ type: "did", action, implied: role === "implied" }),
    first: (ready, verb, ...things) =>
      only(not(ready), ...attempt(atlas, room, actionOf(verb, things), "implied"), only(not(ready), STOP)),
    instead: (replacement) => attempt(atlas, room, replacement, "instead"),
  };
  const standard = behaviourOf(atlas, action)(tools, thing, other);
  const found = matches(atlas, action, role === "asked" && takesTurn(action));
  const on = found.filter(({ rule }) => rule.timing === "on");
  const after = found.filter(({ rule }) => rule.timing === "after" && !runsEachTurn(rule));
  return [
    ...action.things.map((each) => only(not(ask("reach", each)), refuse("out of reach", each))),
    ...(action.verb === "use" && thing ? [tools.first(or(is(thing, "fixed"), ask("has", thing)), "take", thing)] : []),
    cases(
      ...on.map((match) => caseOf(atlas, match, ...(match.rule.continues ? standard : []))),
      otherwise(...standard),
    ),
    ...after.map((match) => cases(caseOf(atlas, match))),
  ];
}

function asked(atlas: Atlas, room: string, action: Action): Effect[] {
  const { things, verb } = action;
  // Of things that cannot be told apart, an action is always on the first. It spares the prover from trying each.
  const rivals = things.flatMap((thing) =>
    atlas.copiesBefore(thing).flatMap((copy) => (things.includes(copy) ? [] : ask("alike", copy, thing))),
  );
  const offered = isReply(action) ? atlas.rulesAbout([verb], []).map(([, rule]) => not(rule.when ?? ALWAYS)) : rivals;
  const fuller = (standardVerb(verb)?.standsFor?.(atlas, action) ?? []).map(([condition, meant]) =>
    when(condition, ...attempt(atlas, room, meant, "asked")),
  );
  const plain = attempt(atlas, room, action, "asked");
  return [
    ...(orderedIn(action)
      ? [only(not(is(things[0] as string, "character")), refuse("not a character", things[0]))]
      : []),
    ...(offered.length > 0 ? [only(or(...offered), refuse("not on offer"))] : []),
    ...(fuller.length > 0 ? [cases(...fuller, otherwise(...plain))] : plain),
  ];
}

export const endOfTurn = derived((atlas: Atlas): Effect[] =>
  atlas
    .rulesAbout([ANY], [])
    .filter(([, rule]) => runsEachTurn(rule))
    .sort(([, a], [, b]) => (a.phase ?? 0) - (b.phase ?? 0))
    .map(([index, rule]) => cases(caseOf(atlas, { index, rule, it: undefined }))),
);

const MOST_KEPT = 20_000;
const written = derived((_: Atlas) => new Cache<Script>(MOST_KEPT));

/** The script for an action that begins in this room. It depends on nothing else in the state. */
export function scriptOf(atlas: Atlas, room: string, action: Action): Script {
  const { verb, things, direction, preposition, word } = action;
  const others = things.length > 2 ? things.join() : things[1];
  const key = [
    preposition,
    word,
    verb,
    direction,
    standardVerb(verb)?.roomsThatMatter ? room : undefined,
    things[0],
    others,
  ];
  return written(atlas).entry(key, () => ({
    action: asked(atlas, room, action),
    endOfTurn: takesTurn(action) ? endOfTurn(atlas) : [],
  }));
}

function checksReach(effect: Effect): boolean {
  const condition = effect.kind === "cases" ? effect.cases[0]?.when : undefined;
  return condition?.op === "not" && condition.of.op === "ask" && condition.of.question === "reach";
}

/** As much of a script as tells whether an offer is refused. Only what is within reach is offered. */
export function trialOf(script: Script): Effect[] {
  script.trial ??= upToRefusal(script.action.filter((effect) => !checksReach(effect)));
  return script.trial;
}
