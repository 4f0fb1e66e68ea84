import type { Atlas } from "./atlas.ts";
import type { Question } from "./facts.ts";
import { SEAT } from "./facts.ts";
import { HERE, PLAYER, TRAITS, type Trait } from "./world.ts";

/** A test of one thing. */
export type Test = <Truth>(senses: Senses<Truth>, thing: string) => Truth;

/**
 * What reach, light and capacity are worked out from. In play, `Truth` is a boolean about one state. In the prover it is
 * a formula about every state, so each question has one definition.
 */
export interface Senses<Truth> {
  atlas: Atlas;
  truth(holds: boolean): Truth;
  not(truth: Truth): Truth;
  and(first: Truth, second: () => Truth): Truth;
  or(first: Truth, second: () => Truth): Truth;
  is(thing: string, trait: Trait): Truth;
  equals(fact: string, value: string): Truth;
  /** Two things are directly in one place, which is near. */
  areTogether(thing: string, other: string): Truth;
  /** The thing is directly in the place, which may be `HERE`. */
  isIn(thing: string, place: string): Truth;
  /** The thing is in the place, directly or inside other things that each pass the test. */
  isInside(thing: string, place: string, test: Test): Truth;
  /** Something passes a test that only what is carried or in this room could pass. */
  someNear(test: Test): Truth;
  /** At least so many of the things directly in the place pass the test. */
  holdsAtLeast(count: number, place: string, test: Test): Truth;
  /** The player's room needs a light. */
  isDark(): Truth;
}

const anything: Test = (senses) => senses.truth(true);
const isInHand: Test = (senses, thing) => senses.not(senses.is(thing, "worn"));

/** Whether what a thing holds can be seen and handled. */
export const showsContents: Test = (senses, thing) =>
  senses.or(senses.is(thing, "surface"), () =>
    senses.and(senses.is(thing, "container"), () => senses.is(thing, "open")),
  );

const givesLight: Test = (senses, thing) =>
  senses.and(senses.is(thing, "light"), () =>
    senses.and(
      senses.or(senses.is(thing, "on"), () => senses.not(senses.is(thing, "switchable"))),
      () => senses.or(senses.isInside(thing, PLAYER, showsContents), () => senses.isInside(thing, HERE, showsContents)),
    ),
  );

export const canSee = <Truth>(senses: Senses<Truth>): Truth =>
  senses.or(senses.not(senses.isDark()), () => senses.someNear(givesLight));

/** What is carried, a door and one's own seat can be found by feel. */
const canReach: Test = (senses, thing) =>
  senses.or(senses.isInside(thing, PLAYER, showsContents), () =>
    senses.and(senses.isInside(thing, HERE, showsContents), () =>
      senses.or(
        senses.and(senses.truth(senses.atlas.doors.has(thing)), () => senses.isIn(thing, HERE)),
        () => senses.or(isSeat(senses, thing), () => canSee(senses)),
      ),
    ),
  );

const isSeat: Test = (senses, thing) =>
  senses.and(senses.truth(senses.atlas.seats.has(thing)), () => senses.equals(SEAT, thing));

/** A player on a thwart in a boat is inside both. */
const hasPlayerInside: Test = (senses, thing) =>
  senses.and(
    [...senses.atlas.seats]
      .filter((seat) => senses.atlas.thing(seat).start === thing)
      .reduce((truth, seat) => senses.or(truth, () => hasPlayerInside(senses, seat)), isSeat(senses, thing)),
    () => senses.isInside(thing, HERE, anything),
  );

const isEmpty: Test = (senses, holder) => senses.not(senses.someNear((each, thing) => each.isIn(thing, holder)));

function areAlike<Truth>(senses: Senses<Truth>, thing: string, other: string): Truth {
  const both = (test: Test): Truth => senses.and(test(senses, thing), () => test(senses, other));
  const agreeOn = (trait: Trait): Truth =>
    senses.or(
      both((each, id) => each.is(id, trait)),
      () => both((each, id) => each.not(each.is(id, trait))),
    );
  const agree = TRAITS.reduce(
    (truth, trait) => senses.and(truth, () => agreeOn(trait)),
    senses.areTogether(thing, other),
  );
  return senses.and(agree, () => both(isEmpty));
}

/** The questions whose answers are true or false. */
export type Query = Exclude<Question, "name" | "count">;

export function answer<Truth>(senses: Senses<Truth>, question: Query, about: string[]): Truth {
  const thing = about[0] as string;
  const place = about[1] as string;
  switch (question) {
    case "has":
      return senses.isInside(thing, PLAYER, anything);
    case "here":
      return senses.or(senses.isInside(thing, PLAYER, anything), () => senses.isInside(thing, HERE, anything));
    case "reach":
      return canReach(senses, thing);
    case "in":
      return senses.isIn(thing, place);
    case "within":
      return senses.isInside(thing, place, anything);
    case "lit":
      return canSee(senses);
    case "inside":
      return hasPlayerInside(senses, thing);
    case "empty":
      return isEmpty(senses, thing);
    case "alike":
      return areAlike(senses, thing, place);
    case "full": {
      const { carry } = senses.atlas.world;
      return carry === undefined ? senses.truth(false) : senses.holdsAtLeast(carry, PLAYER, isInHand);
    }
  }
}
