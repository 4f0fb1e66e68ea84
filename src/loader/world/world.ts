import { entry } from "../../core/collections.ts";
import { LIMITS } from "../../core/limits.ts";
import { figure } from "../../core/words.ts";
import type { Lexicon } from "../../language/lexicon.ts";
import { thingInsideItself } from "../../rules/world/record.ts";
import type { World } from "../../rules/world/world.ts";
import { caveExitRules } from "../caves.ts";
import { entries, field, items, slotOf, spotOf, type Written } from "../positions.ts";
import type { Problems } from "../problems.ts";
import type { Kind, Register } from "../register.ts";
import type { RawGame, RawPart } from "../schema/game.ts";
import { pointsIn } from "./deeds.ts";
import { compileRoom } from "./rooms.ts";
import { compileRule, shorthandRules } from "./rules.ts";
import { compileScenery, compileThing, sceneryId } from "./things.ts";
import { compileVariable } from "./variables.ts";

export function compileWorld(
  register: Register,
  lexicon: Lexicon,
  parts: [RawGame, ...RawPart[]],
  problems: Problems,
): World {
  const [main] = parts;
  const declared = <T>(kind: Kind, section: (part: RawPart) => Record<string, T> | undefined) =>
    register.declareAll(parts.map(section), kind);
  const rawVariables = declared("variable", ({ vars }) => vars);
  const rawRooms = declared("room", ({ rooms }) => rooms);
  const rawThings = declared("thing", ({ things }) => things);
  const rawRules = parts.flatMap((part) => items(field(part, "rules")));
  const rawScenery = rawRooms.flatMap(({ key: room, entry: { value } }) =>
    entries(value.scenery)
      .filter(({ key }) => register.declare({ ...key, value: sceneryId(room.value, key.value) }, "thing", true))
      .map((scenery) => ({ room: room.value, ...scenery })),
  );
  const refuse = (what: "rooms" | "things" | "rules", extra: Written<unknown> | undefined): void => {
    if (extra) problems.stop(spotOf(extra), `A game can have at most ${figure(LIMITS[what])} ${what}.`);
  };
  refuse("rooms", rawRooms[LIMITS.rooms]?.key);
  refuse("things", rawThings[LIMITS.things]?.key);
  refuse("rules", rawRules[LIMITS.rules]);

  for (const { key, entry: written } of rawVariables) {
    const variable = compileVariable(register, key.value, written);
    if (variable) register.define(variable);
  }
  const rooms = rawRooms.map(({ key, entry: written }) => compileRoom(register, lexicon, key.value, written));
  const doorways = new Map<string, string[]>();
  for (const { id, exits } of rooms) {
    for (const { door, to } of exits) if (door && to) entry(doorways, door, () => []).push(id, to);
  }
  const things = rawThings.map(({ key, entry: written }) =>
    compileThing(register, key.value, written, doorways.get(key.value)),
  );
  const rules = rawRules.map((written) => compileRule(register, lexicon, written));

  const starts = new Map(things.map(({ id, start }) => [id, start]));
  const findKnot = (): string | undefined => thingInsideItself(starts.keys(), (id) => starts.get(id) ?? false);
  for (let knot = findKnot(); knot !== undefined; knot = findKnot()) {
    starts.delete(knot);
    const written = rawThings.find(({ key }) => key.value === knot)?.entry;
    if (written) register.fault(field(written.value, "in") ?? written, `"${knot}" is inside itself.`);
  }
  const ruleIds = new Set<string>();
  for (const id of rawRules.flatMap(({ value }) => field(value, "id") ?? [])) {
    if (ruleIds.has(id.value)) register.fault(id, `Another rule already has the id "${id.value}".`);
    ruleIds.add(id.value);
  }
  const start = field(main, "start");
  const isOneCave = register.kindOf(main.start ?? "") === "cave";
  if (start && isOneCave)
    rooms.push({ id: start.value, name: start.value, aka: [], exits: [], origin: register.originOf(start) });
  if (rooms.length === 0)
    register.fault(field(main, "rooms") ?? { slot: slotOf(main) }, `A game needs "rooms", with at least one room.`);

  return {
    start: (start && rooms.length > 0 && register.refer(start, isOneCave ? ["cave"] : ["room"])) || "",
    carry: main.carry,
    rooms,
    things: [
      ...things,
      ...rawScenery.map(({ room, key, entry: written }) => compileScenery(register, room, key.value, written)),
    ],
    variables: [...register.variables.values()],
    rules: [
      ...rules,
      ...rawRooms.flatMap(({ key, entry: written }) => caveExitRules(register, lexicon, key.value, written.value)),
      ...things.flatMap((thing, i) => shorthandRules(register, lexicon, thing, rawThings[i]?.entry.value ?? {})),
    ],
    maxScore: rules.reduce((sum, { deeds }) => sum + pointsIn(deeds), 0),
  };
}
