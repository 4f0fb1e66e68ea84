import { derived, grouped, unique } from "../../core/collections.ts";
import { wordsOf } from "../../core/words.ts";
import type { Game } from "../../engine/game.ts";
import { atlasOf } from "../../rules/world/atlas.ts";
import { allDeeds } from "../../rules/world/deeds.ts";
import { distinct, instancesOf } from "../../rules/world/repertoire.ts";
import { ANY, fits, turnsKey } from "../../rules/world/script.ts";
import type { Cast } from "../../rules/world/verbs/verb.ts";
import { allTargets, behaviourOf, standardActions, VERBS } from "../../rules/world/verbs/verbs.ts";
import type { Action, Pattern, Rule, World } from "../../rules/world/world.ts";
import { orderedIn } from "../../rules/world/world.ts";
import { lexiconOf } from "../lexicon.ts";
import { SPEECH } from "./clause.ts";
import { joinerOf } from "./phrasing.ts";
import { canBeTyped } from "./typing.ts";

const SPARE_PREPOSITIONS = ["with", "on", "in", "to", "at", "against", "over", "around", "through"];
/** Looking in or on a thing opens or examines it. Looking anywhere else does not, and so is never refused. */
const WAYS_TO_SEARCH = [
  ["in", "on"],
  ["under", "behind", ...SPARE_PREPOSITIONS.filter((each) => each !== "in" && each !== "on")],
];
const MOST_THINGS_TRIED = 12;

const hasEffects = ({ once, deeds }: Rule): boolean =>
  once === true || allDeeds(deeds).some(({ kind }) => !["say", "refuse", "if", "chance", "cases"].includes(kind));

/** A rule that only speaks, of any of many things. Trying it on each would cost far more than it could show. */
export const isTooWide = (rule: Rule, things: number): boolean =>
  things > MOST_THINGS_TRIED && !hasEffects(rule) && rule.patterns.some((pattern) => pattern.things.includes("*"));

/**
 * Actions that a player can type, and that between them have every effect that anything typed can have. Whatever is left
 * out is refused, or only speaks, or does just what one of these does. The tests compare this with typing everything.
 *
 * Whether a direction can be typed depends on the room, and is left to the caller. With `isThorough`, it also has a way to set off each rule that only speaks.
 */
export function* repertoireOf(game: Game, cast: Cast, isThorough: boolean): Generator<Action> {
  const { atlas, things } = cast;
  const { rules } = atlas.world;
  const pauses = waysToPassTime(game, cast);
  const directions = lexiconOf(game).ids("direction");
  const instances = (pattern: Pattern): Action[] => {
    const needsWay = (orderedIn(pattern) ?? pattern).verb === "go" && !pattern.direction;
    if (needsWay) return directions.flatMap((direction) => instances({ ...pattern, direction }));
    const named = pattern.things.includes("*") ? things : pattern.things;
    return pattern.verb === ANY
      ? []
      : instancesOf(pattern, named).flatMap(withWrongKey).flatMap(withTopic(cast)).flatMap(withoutBehaviour(cast));
  };
  // A rule that only speaks lets its action succeed, and an `after` rule may then do more.
  const followed = new Set(
    rules.flatMap((rule) => (rule.timing === "after" && hasEffects(rule) ? rule.patterns.map(({ verb }) => verb) : [])),
  );
  const isFollowed = ({ patterns }: Rule): boolean => patterns.some(({ verb }) => verb !== ANY && followed.has(verb));
  // Where no verb is sure to pass a turn, even a rule that only speaks may be the way to do it.
  const isPauseUnsure = pauses.length > 1 || meetsAll(game.world);
  const telling = rules.filter((rule) => isPauseUnsure || hasEffects(rule) || isFollowed(rule));
  const speaking = isThorough ? rules.filter((rule) => !telling.includes(rule) && !isTooWide(rule, things.length)) : [];
  const worded = withPrepositions(rules.flatMap(({ patterns }) => patterns));
  const seen = new Set<string>();
  const lists = [pauses, standardActions(cast, true), detours(game, cast), shoves(cast, directions)];
  for (const list of [
    ...lists.map((actions) => () => actions),
    ...telling.map((rule) => () => rule.patterns.flatMap(instances)),
  ]) {
    for (const action of list())
      yield* distinct(worded(action), seen).filter(
        (each) => (each.direction !== undefined && !orderedIn(each)) || canBeTyped(game, each),
      );
  }
  // These change nothing, so it does no harm if one cannot be typed.
  for (const { patterns } of speaking) yield* distinct(patterns.flatMap(instances).flatMap(worded), seen);
}

/** Whether a player can type something that a rule's patterns match. */
export function canBeSetOff(game: Game, { patterns }: Rule): boolean {
  const isOpen = ({ verb, things, direction }: Pattern): boolean =>
    verb === ANY || things.includes("*") || (verb.endsWith("go") && !direction);
  const wordings = withPrepositions(game.world.rules.flatMap((rule) => rule.patterns));
  const spoken = withTopic({ atlas: atlasOf(game.world) });
  return patterns.some(
    (pattern) =>
      isOpen(pattern) ||
      withWrongKey(pattern)
        .flatMap(spoken)
        .flatMap(wordings)
        .some((action) => canBeTyped(game, action)),
  );
}

/** One verb that does nothing, if there is one that no rule touches. Otherwise, all that might. */
function waysToPassTime(game: Game, cast: Cast): Action[] {
  const idle = [...VERBS].filter(([, { behaviour }]) => !behaviour);
  const bare = idle
    .filter(([, { needs, standsFor }]) => needs === 0 && !standsFor)
    .map(([verb]) => ({ verb, things: [] }));
  const plain = bare.find(
    (action) => !cast.atlas.ruledVerbs.has(action.verb) && canBeTyped(game, action, game.world.start),
  );
  if (plain) return [plain];
  const verbs = lexiconOf(game).ids("verb");
  return verbs
    .flatMap((verb) => [[], ...cast.things.map((thing) => [thing])].map((things) => ({ verb, things })))
    .filter((action) => canBeTyped(game, action, game.world.start));
}

/** Whether some rule comes before the standard behaviour of every action. */
const meetsAll = ({ rules }: World): boolean =>
  rules.some(({ timing, patterns }) => timing === "on" && patterns.some(({ verb }) => verb === ANY));

/** `climb under wall` enters nothing and `read book about soup` examines nothing, but rules still hear them. */
const withoutBehaviour =
  ({ atlas }: Cast) =>
  (action: Action): Action[] => {
    const others = [
      { ...action, preposition: action.preposition ?? "under" },
      { ...action, preposition: "about", word: unheardOf(atlas.world) },
    ];
    return [action, ...others.filter((other) => behaviourOf(atlas, other) !== behaviourOf(atlas, action))];
  };

/**
 * A synonym is normally no more than the action that it stands for. It is more when an `on: any` rule comes before that
 * action's own rules, or when the author has taken that action's wordings. One that names nothing, as in `sit`, only passes a turn.
 */
function detours(game: Game, cast: Cast): Action[] {
  const hasLostVerb = [...VERBS].some(
    ([verb, { behaviour }]) => behaviour && lexiconOf(game).wordingsOf("verb", verb).length === 0,
  );
  if (!meetsAll(game.world) && !hasLostVerb) return [];
  return [...VERBS]
    .filter(([, { isSynonym }]) => isSynonym)
    .flatMap(([verb, record]) => allTargets(record, cast).map((target) => ({ verb, ...target })))
    .filter(({ things: [first, second] }) => first && (second === undefined || cast.portable.includes(first)));
}

/** A rule for going somewhere answers a push that way too, even where no exit leads. */
function shoves({ atlas, things, may }: Cast, directions: string[]): Action[] {
  const ruled = atlas.world.rules.flatMap(({ patterns }) => patterns.filter(({ verb }) => verb === "go"));
  const ways = unique(ruled.flatMap(({ direction }) => direction ?? directions));
  return things
    .filter((thing) => may(thing, "pushable"))
    .flatMap((thing) => ways.map((direction) => ({ verb: "push", things: [thing], direction })));
}

/** An action with each preposition that some rule singles out, and with one that none does. */
function withPrepositions(patterns: Pattern[]): (action: Action) => Action[] {
  const narrowing = grouped(
    patterns.filter(({ preposition }) => preposition),
    ({ verb }) => verb,
  );
  return (action) => {
    const { verb, things, preposition, word } = action;
    if (things.length === 0 && word === undefined) return [action];
    // To pour a kettle is to pour what is in it, so a rule may fit though it names other things.
    const mayFit = (pattern: Pattern): boolean =>
      fits(pattern, { ...action, preposition: pattern.preposition }) ||
      (VERBS.get(verb)?.standsFor !== undefined && pattern.things.length === things.length);
    const singled = (narrowing.get(verb) ?? []).filter(mayFit).map((pattern) => pattern.preposition as string);
    const spareOf = (candidates: string[]): string | undefined => candidates.find((each) => !singled.includes(each));
    const searches =
      verb === "search" && things.length === 1 ? WAYS_TO_SEARCH.flatMap((ways) => spareOf(ways) ?? []) : [];
    // The parser reads a preposition between any two things, or a thing and a word.
    const own = orderedIn(action) ?? action;
    const usual = own.things.length + Number(word !== undefined) === 2 ? joinerOf(own.verb) : undefined;
    const others = singled.length > 0 ? [spareOf([joinerOf(verb), ...SPARE_PREPOSITIONS]), ...singled] : [];
    const stowing = verb === "put" && singled.length > 0 ? ["in", "on"] : [];
    return unique([preposition ?? usual, ...others, ...searches, ...stowing]).map((each) => ({
      ...action,
      preposition: each,
    }));
  };
}

/** A rule about a lock also answers a wrong key, for which the lock itself will do. */
const withWrongKey = (action: Action): Action[] =>
  turnsKey(action) && action.things.length === 1
    ? [action, { ...action, things: [...action.things, ...action.things] }]
    : [action];

/** A topic or a code that no rule listens for. */
const unheardOf = derived(({ rules }: World): string => {
  const heard = new Set(rules.flatMap(({ patterns }) => patterns.flatMap(({ word = "" }) => wordsOf(word))));
  let word = "anything";
  while (heard.has(word)) word += "x";
  return word;
});

/** A pattern with no word also matches one that no other rule listens for, and that may be the only way to type it. */
const withTopic =
  ({ atlas }: Pick<Cast, "atlas">) =>
  (action: Action): Action[] => {
    const isSpoken = atlas.spokenVerbs.has(action.verb) || SPEECH.has(action.verb);
    return isSpoken && action.word === undefined && action.things.length < 2
      ? [action, { ...action, word: unheardOf(atlas.world) }]
      : [action];
  };
