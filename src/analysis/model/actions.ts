import { entry, grouped, unique } from "../../core/collections.ts";
import type { Game } from "../../engine/game.ts";
import { lexiconOf } from "../../language/lexicon.ts";
import { joinerOf } from "../../language/world/phrasing.ts";
import { allDeeds } from "../../rules/world/deeds.ts";
import { ROOM } from "../../rules/world/facts.ts";
import { distinct, instancesOf, standardActions, withoutSynonyms } from "../../rules/world/repertoire.ts";
import { ANY, fits, turnsKey } from "../../rules/world/script.ts";
import { type Action, type Pattern, PLAYER, type Rule } from "../../rules/world/world.ts";
import type { Census } from "./census.ts";

/** The standard verbs that need no thing, and only let a turn pass. */
const PASSING_TIME = "wait listen smell jump sing pray shout sleep sit swim dig wake knock wave".split(" ");
const SPARE_PREPOSITIONS = ["with", "on", "in", "to", "at", "against", "over", "around", "through"];
/** Looking in or on a thing opens or examines it. Looking anywhere else does not, and so is never refused. */
const WAYS_TO_SEARCH = [
  ["in", "on"],
  ["under", "behind", ...SPARE_PREPOSITIONS.filter((each) => each !== "in" && each !== "on")],
];

/**
 * For each room, actions that between them have every effect that any action has there. Whatever is left out is
 * refused, or only speaks, or does just what one of these does. The tests compare it with trying every action.
 *
 * Given the only `handling` of things that is wanted in each room, it lists far fewer, and makes no such promise.
 */
export function actionsByRoom(
  game: Game,
  census: Census,
  rules: Rule[],
  handling?: Map<string, Action[]>,
): Map<string, Action[]> {
  const { atlas } = census;
  const everywhere: string[] = [];
  const local = new Map<string, string[]>();
  for (const { id } of atlas.world.things) {
    const rooms = census.roomsOf(id);
    if (rooms === undefined) everywhere.push(id);
    for (const room of rooms ?? []) entry(local, room, () => []).push(id);
  }
  const everyPattern = atlas.world.rules.flatMap(({ patterns }) => patterns);
  const narrowing = grouped(
    everyPattern.filter(({ preposition }) => preposition),
    ({ verb }) => verb,
  );
  const directions = lexiconOf(game).ids("direction");
  const patternsOf = (rule: Rule): Pattern[] =>
    rule.patterns.flatMap((pattern) => {
      if (pattern.verb === "go" && !pattern.direction)
        return directions.map((direction) => ({ ...pattern, direction }));
      return pattern.verb === ANY ? [] : [pattern];
    });
  // An `on` rule is tried in the room where the turn began, unless taking a thing in order to use it can move the player.
  const staysPut = !atlas.world.rules.some(
    ({ patterns, deeds }) =>
      patterns.some(({ verb }) => verb === "take") &&
      allDeeds(deeds).some((deed) => deed.kind === "move" && deed.thing === PLAYER),
  );
  const byRoom = grouped(rules, (rule) => (rule.timing === "on" && staysPut ? roomOf(rule) : undefined));
  const firstUnruled = PASSING_TIME.findIndex((verb) => !atlas.ruledVerbs.has(verb));
  const idleVerbs = PASSING_TIME.slice(0, firstUnruled + 1 || undefined);
  const meetsAll = atlas.world.rules.some(
    ({ timing, patterns }) => timing === "on" && patterns.some(({ verb }) => verb === ANY),
  );

  /** Each preposition that some rule singles out, and one that none does. The first is nearest to the action as given. */
  const withPrepositions = (action: Action): Action[] => {
    const { verb, things, preposition, word } = action;
    // The parser gives a word that it recognises the preposition of its rule, whichever was typed.
    if (things.length === 0 || (word !== undefined && preposition)) return [action];
    const singled = (narrowing.get(verb) ?? []).flatMap((pattern) =>
      fits(pattern, { ...action, preposition: pattern.preposition }) ? (pattern.preposition as string) : [],
    );
    const spareOf = (candidates: string[]): string | undefined => candidates.find((each) => !singled.includes(each));
    const searches =
      verb === "search" && things.length === 1 ? WAYS_TO_SEARCH.flatMap((ways) => spareOf(ways) ?? []) : [];
    if (singled.length === 0 && searches.length === 0) return [action];
    // It also supplies a missing preposition, unless some rule fits without one.
    const staysBare = (): boolean =>
      singled.length === 0 || everyPattern.some((pattern) => fits(pattern, { ...action, preposition: undefined }));
    const plain =
      things.length === 1 && !word && staysBare()
        ? undefined
        : spareOf([...searches, joinerOf(verb), ...SPARE_PREPOSITIONS]);
    const options = [preposition ?? plain, plain, ...singled, ...searches, ...(verb === "put" ? ["in", "on"] : [])];
    return unique(options).map((each) => ({ ...action, preposition: each }));
  };

  /** To ask a character who has a greeting about nothing is to talk to them, so a rule for any topic needs one. */
  const withTopic = (action: Action): Action => {
    const { verb, things, word } = action;
    const greets = verb === "ask" && things.length === 1 && atlas.thing(things[0] as string).greeting;
    return greets && word === undefined ? { ...action, word: "anything" } : action;
  };

  return new Map(
    atlas.world.rooms.map(({ id: room }) => {
      const things = [...everywhere, ...(local.get(room) ?? [])];
      const portable = things.filter((thing) => census.isPortable(thing));
      const may = census.may.bind(census);
      const on = (verb: string, subjects: string[]): Action[] => subjects.map((thing) => ({ verb, things: [thing] }));
      const keyed = things.flatMap((lock) => {
        const { key } = atlas.thing(lock);
        return key !== undefined && things.includes(key)
          ? [{ verb: "use", things: [key, lock] }, ...on("use", [key])]
          : [];
      });
      const actions = [
        ...idleVerbs.map((verb) => ({ verb, things: [] })),
        ...(firstUnruled < 0 ? idleVerbs.flatMap((verb) => on(verb, things)) : []),
        ...standardActions(atlas, room, { things, may }, handling ? [] : portable),
        ...(handling?.get(room) ?? []),
        ...[...(byRoom.get(room) ?? []), ...(byRoom.get(undefined) ?? [])]
          .map((rule) => patternsOf(rule).flatMap((pattern) => instancesOf(pattern, things)))
          .flatMap((ways) => (handling ? withoutSynonyms(ways) : ways))
          .flatMap(withWrongKey)
          .map(withTopic),
        // `use` takes a thing and works it in a single turn.
        ...on(
          "use",
          portable.filter((thing) => may(thing, "switchable") || may(thing, "wearable")),
        ),
        ...keyed,
        // An `on: any` rule comes before a synonym's own action, and so before that action's rules.
        ...(meetsAll ? ["use", "read", "search", "enter"].flatMap((verb) => on(verb, things)) : []),
        ...(meetsAll
          ? portable.flatMap((thing) => things.map((other) => ({ verb: "use", things: [thing, other] })))
          : []),
      ];
      const wordings = actions.map(withPrepositions);
      return [room, distinct([...wordings.map(([first]) => first as Action), ...(handling ? [] : wordings.flat())])];
    }),
  );
}

/** A rule about a lock also answers a wrong key, for which the lock itself will do. */
const withWrongKey = (action: Action): Action[] =>
  turnsKey(action) && action.things.length === 1
    ? [action, { ...action, things: [...action.things, ...action.things] }]
    : [action];

/** The one room in which a rule can fire, if its condition begins by naming one. */
function roomOf({ when }: Rule): string | undefined {
  const first = when?.op === "and" ? when.of[0] : when;
  if (first?.op !== "apply" || first.operator !== "==" || first.left.op !== "fact" || first.right.op !== "value")
    return undefined;
  return first.left.fact === ROOM ? (first.right.value as string) : undefined;
}
