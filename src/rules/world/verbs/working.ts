import type { Expression } from "../../../core/expression.ts";
import { and, not, value } from "../../../core/expression.ts";
import type { Atlas } from "../atlas.ts";
import { cases, type Effect, only, otherwise, refuse, set, when } from "../effects.ts";
import { ask, is, traitFact } from "../facts.ts";
import type { Action } from "../world.ts";
import { type Attempt, actionOf, type Behaviour } from "./attempt.ts";
import type { Cast, Target, Verb } from "./verb.ts";
import { each, thoseThatMay } from "./verb.ts";

const open: Behaviour = ({ atlas, first, done }, thing) => {
  const { key } = atlas.thing(thing);
  const hasKey = key === undefined ? value(false) : and(ask("has", key), ask("reach", key));
  return [
    cases(
      when(not(is(thing, "openable")), refuse("not openable", thing)),
      when(is(thing, "open"), refuse("already open", thing)),
      when(and(is(thing, "locked"), not(hasKey)), refuse("locked", thing)),
    ),
    ...(key === undefined ? [] : [first(not(is(thing, "locked")), "unlock", thing, key)]),
    set(traitFact(thing, "open"), true),
    done,
    only(is(thing, "container"), { kind: "show", sight: "contents", thing }),
  ];
};

const close: Behaviour = ({ done }, thing) => [
  cases(
    when(not(is(thing, "openable")), refuse("not openable", thing)),
    when(not(is(thing, "open")), refuse("already shut", thing)),
    otherwise(set(traitFact(thing, "open"), false), done),
  ),
];

/** Gets hold of a thing's key, or says why it cannot be turned with this one. */
function withKey({ atlas, first }: Attempt, thing: string, tried: string): Effect[] {
  const { key } = atlas.thing(thing);
  if (tried === "") return [refuse("no key", thing)];
  if (tried !== key) return [refuse("wrong key", thing, tried)];
  // A key that is inside the box cannot turn its lock, even if the box is in hand.
  return [first(and(ask("has", key), not(ask("within", key, thing))), "take", key)];
}

const unlock: Behaviour = (attempt, thing, key) => [
  cases(
    when(not(is(thing, "locked")), refuse(attempt.atlas.thing(thing).key ? "not locked" : "no lock", thing)),
    otherwise(...withKey(attempt, thing, key), set(traitFact(thing, "locked"), false), attempt.done),
  ),
];

const lock: Behaviour = (attempt, thing, key) => [
  cases(
    when(is(thing, "locked"), refuse("already locked", thing)),
    when(value(attempt.atlas.thing(thing).key === undefined), refuse("no lock", thing)),
  ),
  ...withKey(attempt, thing, key),
  attempt.first(not(is(thing, "open")), "close", thing),
  set(traitFact(thing, "locked"), true),
  attempt.done,
];

const flick =
  (on: boolean): Behaviour =>
  ({ done }, thing) => [
    cases(
      when(not(is(thing, "switchable")), refuse("no switch", thing)),
      when(on ? is(thing, "on") : not(is(thing, "on")), refuse(on ? "already on" : "already off", thing)),
      otherwise(set(traitFact(thing, "on"), on), done),
    ),
  ];

const switchOn = flick(true);
const switchOff = flick(false);

const use: Behaviour = ({ atlas, room, instead }, thing, other) => {
  const as = (verb: string, ...things: string[]): Effect[] => instead(actionOf(verb, things));
  if (other !== "") {
    if (atlas.thing(other).key !== thing) return [refuse("no use", thing, other)];
    return [cases(when(is(other, "locked"), ...as("unlock", other, thing)), otherwise(...as("lock", other, thing)))];
  }
  const doors = atlas.room(room).exits.flatMap(({ door }) => (door && atlas.thing(door).key === thing ? [door] : []));
  return [
    cases(
      ...doors.map((door) => when(is(door, "locked"), ...as("unlock", door, thing))),
      when(and(is(thing, "switchable"), is(thing, "on")), ...as("switch_off", thing)),
      when(is(thing, "switchable"), ...as("switch_on", thing)),
      when(is(thing, "wearable"), ...as("wear", thing)),
      otherwise(refuse("no use", thing)),
    ),
  ];
};

/** Each lock whose key is among the things, with that key. */
function locks({ atlas, things }: Cast): [lock: string, key: string][] {
  const pairs: [string, string][] = [];
  for (const thing of things) {
    const { key } = atlas.thing(thing);
    if (key !== undefined && things.includes(key)) pairs.push([thing, key]);
  }
  return pairs;
}

const keyed = (cast: Cast): Target[] => locks(cast).map((things) => ({ things, preposition: "with" }));

/** `unlock door` means with its key, whenever that is within reach. */
function withItsKey(atlas: Atlas, action: Action): [Expression, Action][] {
  const [thing, other] = action.things;
  const key = thing && !other ? atlas.thing(thing).key : undefined;
  return key ? [[ask("reach", key), actionOf(action.verb, [thing as string, key])]] : [];
}

export const WORKING: Record<string, Verb> = {
  open: {
    words: "open, open up, unwrap, uncover",
    needs: 1,
    behaviour: open,
    targets: thoseThatMay("openable"),
    told: ["open", "opening"],
  },
  close: {
    words: "close, shut, close up, shut up",
    needs: 1,
    behaviour: close,
    targets: thoseThatMay("openable"),
    told: ["shut", "shutting"],
  },
  unlock: {
    words: "unlock",
    needs: 1,
    takesAnother: true,
    behaviour: unlock,
    standsFor: withItsKey,
    targets: keyed,
    told: ["unlock", "unlocking"],
  },
  lock: {
    words: "lock",
    needs: 1,
    takesAnother: true,
    behaviour: lock,
    standsFor: withItsKey,
    targets: keyed,
    told: ["lock", "locking"],
  },
  switch_on: {
    words: "switch on, turn on, light, activate",
    needs: 1,
    behaviour: switchOn,
    targets: thoseThatMay("switchable"),
    told: ["turn on", "turning on"],
  },
  switch_off: {
    words: "switch off, turn off, extinguish, snuff, put out, blow out, deactivate",
    needs: 1,
    behaviour: switchOff,
    targets: thoseThatMay("switchable"),
    told: ["turn off", "turning off"],
  },
  use: {
    words: "use, apply, operate",
    needs: 1,
    joins: "on",
    takesAnother: true,
    behaviour: use,
    isSynonym: true,
    // It takes a thing and works it in a single turn, which no other verb does.
    targets: (cast) => [
      ...each(cast.portable.filter((thing) => cast.may(thing, "switchable") || cast.may(thing, "wearable"))),
      ...locks(cast).flatMap(([lock, key]) => [{ things: [key] }, { things: [key, lock], preposition: "on" }]),
    ],
    roomsThatMatter: (atlas, { things: [key, other] }) =>
      other === undefined ? atlas.roomsWithDoor((door) => atlas.thing(door).key === key) : undefined,
  },
};
