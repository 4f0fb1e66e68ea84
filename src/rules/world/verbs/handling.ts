import { not, or } from "../../../core/expression.ts";
import type { Atlas } from "../atlas.ts";
import { cases, type Effect, only, otherwise, place, refuse, set, when } from "../effects.ts";
import { ask, held, is, placed, traitFact } from "../facts.ts";
import { HERE, NOWHERE, PLAYER } from "../world.ts";
import type { Attempt, Behaviour } from "./attempt.ts";
import { droppedAboard } from "./seats.ts";
import type { Cast, Target, Verb } from "./verb.ts";
import { each, thoseThatMay } from "./verb.ts";

/** Gets a thing into the bare hand, from wherever it is within reach. */
const inHand = ({ first }: Attempt, thing: string): Effect[] => [
  first(not(is(thing, "worn")), "remove", thing),
  first(held(thing), "take", thing),
];

const take: Behaviour = ({ done }, thing) => [
  cases(
    when(held(thing), refuse("already held", thing)),
    when(is(thing, "liquid"), refuse("liquid", thing)),
    when(is(thing, "fixed"), refuse("fixed", thing)),
    when(ask("full"), refuse("hands full", thing)),
    otherwise(place(thing, PLAYER), done),
  ),
];

const setDown = (atlas: Atlas, thing: string): Effect =>
  atlas.seats.size > 0 ? cases(...droppedAboard(atlas, thing), otherwise(place(thing, HERE))) : place(thing, HERE);

const drop: Behaviour = (attempt, thing) => [
  cases(
    when(not(ask("has", thing)), refuse("not held", thing)),
    when(is(thing, "fixed"), refuse("fixed", thing)),
    otherwise(...inHand(attempt, thing), setDown(attempt.atlas, thing), attempt.done),
  ),
];

const put: Behaviour = (attempt, thing, holder) => {
  const { preposition = "in" } = attempt.action;
  if (preposition !== "in" && preposition !== "on") return [refuse("no room there", thing, holder)];
  if (thing === holder) return [refuse("inside itself", thing)];
  if (attempt.atlas.thing(thing).traits.includes("liquid"))
    return preposition === "on" || attempt.atlas.portions.has(holder)
      ? attempt.instead({ ...attempt.action, verb: "pour" })
      : [refuse("not a container", holder)];
  const notInside = only(ask("within", holder, thing), refuse("inside itself", thing));
  return [
    cases(
      when(not(or(is(holder, "container"), is(holder, "surface"))), refuse("holds nothing", holder)),
      when(placed(thing, holder), refuse("already there", thing)),
      when(is(thing, "fixed"), refuse("fixed", thing)),
    ),
    notInside,
    attempt.first(or(is(holder, "surface"), is(holder, "open")), "open", holder),
    ...inHand(attempt, thing),
    // The rules of the implied actions may have moved either of them.
    notInside,
    place(thing, holder),
    attempt.done,
  ];
};

const wear: Behaviour = ({ first, done }, thing) => [
  cases(
    when(not(is(thing, "wearable")), refuse("not wearable", thing)),
    when(is(thing, "worn"), refuse("already worn", thing)),
    otherwise(first(held(thing), "take", thing), set(traitFact(thing, "worn"), true), done),
  ),
];

const remove: Behaviour = ({ done }, thing) => [
  cases(
    when(not(is(thing, "worn")), refuse("not worn", thing)),
    when(ask("full"), refuse("hands full", thing)),
    otherwise(set(traitFact(thing, "worn"), false), done),
  ),
];

const eat: Behaviour = (attempt, thing) => [
  cases(
    when(not(is(thing, "edible")), refuse("not edible", thing)),
    when(not(is(thing, "fixed")), ...inHand(attempt, thing)),
  ),
  only(is(thing, "worn"), set(traitFact(thing, "worn"), false)),
  place(thing, NOWHERE),
  attempt.done,
];

function stowings({ things, portable, may, mostPairs }: Cast): Target[] {
  const holders = things.filter((thing) => may(thing, "container") || may(thing, "surface"));
  const stowed = portable.slice(0, Math.ceil(mostPairs / holders.length));
  return holders.flatMap((holder) => {
    const preposition = may(holder, "surface") ? "on" : "in";
    return stowed.filter((thing) => thing !== holder).map((thing) => ({ things: [thing, holder], preposition }));
  });
}

const portables = ({ portable }: Cast): Target[] => each(portable);

export const HANDLING: Record<string, Verb> = {
  take: {
    words:
      "take, get, pick up, pick, grab, carry, hold, collect, fetch, steal, snatch, seize, catch, take out, get hold of",
    needs: 1,
    joins: "from",
    behaviour: take,
    targets: portables,
    told: ["take", "taking"],
  },
  drop: {
    words: "drop, put down, set down, discard, let go of, throw away",
    needs: 1,
    behaviour: drop,
    targets: portables,
    told: ["put down", "putting down"],
  },
  put: {
    words: "put, place, insert, hang, stow, lay, stick, wedge",
    needs: 2,
    joins: "in",
    behaviour: put,
    targets: stowings,
    told: ["put", "putting"],
  },
  wear: {
    words: "wear, put on, don",
    needs: 1,
    behaviour: wear,
    targets: thoseThatMay("wearable"),
    told: ["put on", "putting on"],
  },
  remove: {
    words: "remove, take off, doff, shed",
    needs: 1,
    joins: "from",
    behaviour: remove,
    targets: thoseThatMay("worn"),
    told: ["take off", "taking off"],
  },
  eat: {
    words: "eat, bite, chew, devour",
    needs: 1,
    behaviour: eat,
    targets: thoseThatMay("edible"),
    told: ["eat", "eating"],
  },
};
