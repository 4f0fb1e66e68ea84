import { not, or } from "../../../core/expression.ts";
import { cases, type Effect, only, otherwise, place, refuse, set, when } from "../effects.ts";
import { ask, held, is, placed, traitFact } from "../facts.ts";
import { HERE, NOWHERE, PLAYER } from "../world.ts";
import type { Attempt, Behaviour } from "./attempt.ts";

/** Gets a thing into the bare hand, from wherever it is within reach. */
const inHand = ({ first }: Attempt, thing: string): Effect[] => [
  first(not(is(thing, "worn")), "remove", thing),
  first(held(thing), "take", thing),
];

export const take: Behaviour = ({ done }, thing) => [
  cases(
    when(held(thing), refuse("already held", thing)),
    when(is(thing, "fixed"), refuse("fixed", thing)),
    when(ask("full"), refuse("hands full", thing)),
    otherwise(place(thing, PLAYER), done),
  ),
];

export const drop: Behaviour = (attempt, thing) => [
  cases(
    when(not(ask("has", thing)), refuse("not held", thing)),
    when(is(thing, "fixed"), refuse("fixed", thing)),
    otherwise(...inHand(attempt, thing), place(thing, HERE), attempt.done),
  ),
];

export const put: Behaviour = (attempt, thing, holder) => {
  const { preposition = "in" } = attempt.action;
  if (preposition !== "in" && preposition !== "on") return [refuse("no room there", thing, holder)];
  if (thing === holder) return [refuse("inside itself", thing)];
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

export const wear: Behaviour = ({ first, done }, thing) => [
  cases(
    when(not(is(thing, "wearable")), refuse("not wearable", thing)),
    when(is(thing, "worn"), refuse("already worn", thing)),
    otherwise(first(held(thing), "take", thing), set(traitFact(thing, "worn"), true), done),
  ),
];

export const remove: Behaviour = ({ done }, thing) => [
  cases(
    when(not(is(thing, "worn")), refuse("not worn", thing)),
    when(ask("full"), refuse("hands full", thing)),
    otherwise(set(traitFact(thing, "worn"), false), done),
  ),
];

export const eat: Behaviour = (attempt, thing) => [
  cases(
    when(not(is(thing, "edible")), refuse("not edible", thing)),
    when(not(is(thing, "fixed")), ...inHand(attempt, thing)),
  ),
  only(is(thing, "worn"), set(traitFact(thing, "worn"), false)),
  place(thing, NOWHERE),
  attempt.done,
];
