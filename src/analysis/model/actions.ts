import { entry, unique } from "../../core/collections.ts";
import type { Game } from "../../engine/game.ts";
import { lexiconOf } from "../../language/lexicon.ts";
import { joinerOf } from "../../language/world/phrasing.ts";
import { distinct, instancesOf, standardActions } from "../../rules/world/repertoire.ts";
import { ANY, turnsKey } from "../../rules/world/script.ts";
import type { Action, Pattern, Rule } from "../../rules/world/world.ts";
import type { Census } from "./census.ts";

const PASSING_TIME = ["wait", "listen", "smell", "jump", "sing", "pray", "shout", "sleep", "sit"];
const SPARE_PREPOSITIONS = ["with", "on", "in", "to", "at", "against", "over", "around", "through"];

/**
 * For each room, actions that between them have every effect that any action has there. Whatever is left out is
 * refused, or only speaks, or does just what one of these does. The tests compare it with trying every action.
 */
export function actionsByRoom(game: Game, census: Census, rules: Rule[]): Map<string, Action[]> {
  const { atlas } = census;
  const everywhere: string[] = [];
  const local = new Map<string, string[]>();
  for (const { id } of atlas.world.things) {
    const rooms = census.roomsOf(id);
    if (rooms === undefined) everywhere.push(id);
    for (const room of rooms ?? []) entry(local, room, () => []).push(id);
  }
  const everyPattern = atlas.world.rules.flatMap(({ patterns }) => patterns);
  const narrowing = new Map<string, string[]>();
  for (const { verb, preposition } of everyPattern) if (preposition) entry(narrowing, verb, () => []).push(preposition);
  const directions = lexiconOf(game).ids("direction");
  const patterns = rules
    .flatMap((rule) => rule.patterns)
    .flatMap((pattern): Pattern[] => {
      if (pattern.verb === ANY) return [];
      if (pattern.verb === "go" && !pattern.direction)
        return directions.map((direction) => ({ ...pattern, direction }));
      // A rule about a lock also answers a wrong key, for which the lock itself will do.
      return turnsKey(pattern) && pattern.things.length === 1
        ? [pattern, { ...pattern, things: [...pattern.things, ...pattern.things] }]
        : [pattern];
    });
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
    const singled = narrowing.get(verb) ?? [];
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
        ...standardActions(atlas, room, { things, may }, portable),
        ...patterns.flatMap((pattern) => instancesOf(pattern, things)),
        // `use` takes a thing and works it in a single turn.
        ...on(
          "use",
          portable.filter((thing) => may(thing, "switchable") || may(thing, "wearable")),
        ),
        ...keyed,
        // An `on: any` rule comes before a synonym's own action, and so before that action's rules.
        ...(meetsAll ? ["use", "read", "search", "enter"].flatMap((verb) => on(verb, things)) : []),
      ];
      return [room, distinct(actions.flatMap(withPrepositions))];
    }),
  );
}
