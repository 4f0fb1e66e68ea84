import { known } from "../../core/collections.ts";
import { LIMITS } from "../../core/limits.ts";
import { figure } from "../../core/words.ts";
import type { Lexicon } from "../../language/lexicon.ts";
import type { Deed } from "../../rules/world/deeds.ts";
import { SEAT, visitedFact } from "../../rules/world/facts.ts";
import type { Room, World } from "../../rules/world/world.ts";
import { NOWHERE } from "../../rules/world/world.ts";
import { caveExitRules } from "../caves.ts";
import { entries, field, items, slotOf, spotOf, type Written } from "../positions.ts";
import type { Problems } from "../problems.ts";
import type { Kind, Register } from "../register.ts";
import type { RawGame, RawPart } from "../schema/game.ts";
import type { RawRule } from "../schema/world.ts";
import { compileText } from "../texts.ts";
import { outlineCast } from "./cast.ts";
import { movementRules } from "./characters.ts";
import { Conversations } from "./conversations.ts";
import { pointsIn } from "./deeds.ts";
import { Kinds } from "./kinds.ts";
import { compileMessages, declareConditions, declareRegions } from "./names.ts";
import { compileRoom } from "./rooms.ts";
import { compileRule, shorthandRules } from "./rules.ts";
import { finishThing, outlineScenery, sceneryId } from "./things.ts";
import { declareTimers, timerRules } from "./timers.ts";
import { turnCounters } from "./upkeep.ts";
import { compileVariable } from "./variables.ts";

/** Compiles the rooms, things and rules. `finish` adds what the rest of the game turns out to need of the world. */
export function compileWorld(
  register: Register,
  lexicon: Lexicon,
  parts: [RawGame, ...RawPart[]],
  problems: Problems,
): { world: World; finish(): void } {
  const [main] = parts;
  const { glossary } = register;
  const { members, scenery, rawRooms, rawRules, timers, conversations } = declareWorld(register, parts, problems);
  const rooms = rawRooms.map(({ key, entry }) => compileRoom(register, lexicon, key.value, entry));
  for (const { id, written } of members) finishThing(register, id, written.value);
  for (const { id, written } of scenery) known(glossary.things, id).description = compileText({ register }, written);
  const talk = conversations.compile(members);
  const [leaving, ...closing] = conversations.upkeep();
  const rules = [
    ...rawRules.map((written) => compileRule(register, lexicon, written)),
    ...rawRooms.flatMap(({ key, entry }) => caveExitRules(register, lexicon, key.value, entry.value)),
    ...members.flatMap(({ id, written }) =>
      shorthandRules(register, lexicon, known(glossary.things, id), written.value),
    ),
    ...talk.rules,
  ];
  const endOfTurn = [
    ...(leaving ? [leaving] : []),
    ...movementRules(register, members, rooms),
    ...timers.flatMap((timer) => timerRules(register, timer)),
    ...closing,
  ];
  const world: World = {
    start: startIn(register, main, rooms),
    carry: main.carry,
    rooms,
    things: [...glossary.things.values()],
    variables: [...register.variables.values()],
    rules,
    maxScore: pointsIn([...rules, ...endOfTurn].flatMap(({ deeds }) => deeds).flatMap(unfolded)),
    self: compileText({ register }, main.player && field(main.player, "description")),
    conversations: talk.dialogues.length > 0 ? talk.dialogues : undefined,
    messages: compileMessages(register, lexicon, parts),
  };
  const finish = (): void => {
    const start = glossary.kept.get(visitedFact(world.start));
    if (start) start.start = true;
    world.rules.push(...turnCounters(register, register.originOf({ slot: slotOf(main) })), ...endOfTurn);
    world.variables.push(...glossary.kept.values());
  };
  return { world, finish };
}

/** A timer's alarms all ring in their turn, so their points add up. */
const unfolded = (deed: Deed): Deed[] => (deed.kind === "cases" ? deed.options.flatMap(({ deeds }) => deeds) : [deed]);

/** Declares every id of the world, so that anything can mention anything else. */
function declareWorld(register: Register, parts: RawPart[], problems: Problems) {
  const { glossary } = register;
  const shared = <T>(kind: Kind, section: (part: RawPart) => Record<string, T> | undefined) =>
    register.declareAll(parts.map(section), kind);
  const apart = <T>(kind: Kind, section: (part: RawPart) => Record<string, T> | undefined) =>
    register.apart(kind).declareAll(parts.map(section), kind);
  const rawVariables = shared("variable", ({ vars }) => vars);
  const rawRooms = shared("room", ({ rooms }) => rooms);
  const rawThings = shared("thing", ({ things }) => things);
  const rawRules = parts.flatMap((part) => items(field(part, "rules")));
  for (const [what, all] of [
    ["rooms", rawRooms.map(({ key }) => key)],
    ["things", rawThings.map(({ key }) => key)],
    ["rules", rawRules],
  ] as const) {
    const extra = all[LIMITS[what]];
    if (extra) problems.stop(spotOf(extra), `A game can have at most ${figure(LIMITS[what])} ${what}.`);
  }
  const rawScenery = rawRooms.flatMap(({ key: room, entry: { value } }) =>
    entries(value.scenery)
      .filter(({ key }) => register.declare({ ...key, value: sceneryId(room.value, key.value) }, "thing", true))
      .map(({ key, entry }) => ({ thing: outlineScenery(register, room.value, key.value, entry), written: entry })),
  );
  for (const { key, entry } of rawVariables) {
    const variable = compileVariable(register, key.value, entry);
    if (variable) register.define(variable);
  }
  checkRuleIds(register, rawRules);
  declareRegions(
    register,
    apart("region", ({ regions }) => regions),
  );
  const members = outlineCast(
    register,
    new Kinds(
      register,
      apart("kind", ({ kinds }) => kinds),
    ),
    rawThings,
    rawRooms,
  );
  for (const { thing } of rawScenery) glossary.things.set(thing.id, thing);
  const seats = glossary.thingsWith("enterable");
  if (seats.length > 0) glossary.keep({ id: SEAT, start: NOWHERE, choices: [NOWHERE, ...seats] });
  const timers = apart("timer", (part) => part.timers);
  declareTimers(register, timers);
  const conversations = new Conversations(
    register,
    apart("conversation", (part) => part.conversations),
  );
  declareConditions(
    register,
    apart("condition", ({ conditions }) => conditions),
  );
  for (const compile of glossary.conditions.values()) compile();
  conversations.introduce(members);
  const scenery = rawScenery.map(({ thing, written }) => ({ id: thing.id, written }));
  return { members, scenery, rawRooms, rawRules, timers, conversations };
}

function checkRuleIds(register: Register, rules: Written<RawRule>[]): void {
  const ids = new Set<string>();
  for (const id of rules.flatMap(({ value }) => field(value, "id") ?? [])) {
    if (ids.has(id.value)) register.fault(id, `Another rule already has the id "${id.value}".`);
    ids.add(id.value);
  }
}

/** A game that is one cave gets a room to stand for it. */
function startIn(register: Register, main: RawGame, rooms: Room[]): string {
  const start = field(main, "start");
  const isOneCave = register.kindOf(main.start ?? "") === "cave";
  if (start && isOneCave)
    rooms.push({ id: start.value, name: start.value, aka: [], exits: [], origin: register.originOf(start) });
  if (rooms.length === 0)
    register.fault(field(main, "rooms") ?? { slot: slotOf(main) }, `A game needs "rooms", with at least one room.`);
  return (start && rooms.length > 0 && register.refer(start, isOneCave ? ["cave"] : ["room"])) || "";
}
