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

const PASSING_TIME = ["wait", "listen", "smell", "jump", "sing", "pray", "shout", "sleep", "sit"];
const SPARE_PREPOSITIONS = ["with", "on", "in", "to", "at", "against", "over", "around", "through"];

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
  const idleVerbs = PASSING_TIME.slice(
    0,
    PASSING_TIME.findIndex((verb) => !atlas.ruledVerbs.has(verb)) + 1 || undefined,
  );
  const meetsAll = atlas.world.rules.some(
    ({ timing, patterns }) => timing === "on" && patterns.some(({ verb }) => verb === ANY),
  );

  /** Each preposition that some rule singles out, and one that none does. */
  const withPrepositions = (action: Action): Action[] => {
    const { verb, things, preposition } = action;
    const singled = (narrowing.get(verb) ?? []).flatMap((pattern) =>
      fits(pattern, { ...action, preposition: pattern.preposition }) ? (pattern.preposition as string) : [],
    );
    if (singled.length === 0 || things.length === 0) return [action];
    const plain =
      things.length === 1 && !action.word
        ? undefined
        : [joinerOf(verb), ...SPARE_PREPOSITIONS].find((each) => !singled.includes(each));
    const options = unique([preposition ?? plain, plain, ...singled, ...(verb === "put" ? ["in", "on"] : [])]);
    return options.map((each) => ({ ...action, preposition: each }));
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
        ...standardActions(atlas, room, { things, may }, handling ? [] : portable),
        ...(handling?.get(room) ?? []),
        ...[...(byRoom.get(room) ?? []), ...(byRoom.get(undefined) ?? [])]
          .map((rule) => patternsOf(rule).flatMap((pattern) => instancesOf(pattern, things)))
          .flatMap((ways) => (handling ? withoutSynonyms(ways) : ways))
          .flatMap(withWrongKey),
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
      return [room, distinct(handling ? actions : actions.flatMap(withPrepositions))];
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
