import { and, not, or } from "../../../core/expression.ts";
import type { Atlas } from "../atlas.ts";
import type { Case, Effect } from "../effects.ts";
import { cases, only, place, refuse, set, when } from "../effects.ts";
import { ask, inside, is, placed, SEAT } from "../facts.ts";
import { HERE, NOWHERE } from "../world.ts";
import type { Attempt, Behaviour } from "./attempt.ts";
/** Gets the player out of whichever of these they are in. */
export const gettingOut = (first: Attempt["first"], seats: string[]): Effect[] =>
  seats.map((seat) => first(not(inside(seat)), "get_out", seat));

export function gettingIn({ atlas, first, done }: Attempt, seat: string): Effect[] {
  const others = [...atlas.seats].filter((other) => other !== seat && other !== atlas.thing(seat).start);
  return [
    cases(
      when(inside(seat), refuse("already inside", seat)),
      when(not(ask("within", seat, HERE)), refuse("no way in", seat)),
    ),
    ...gettingOut(first, others),
    first(or(not(is(seat, "openable")), is(seat, "open")), "open", seat),
    set(SEAT, seat),
    done,
  ];
}

export const getOut: Behaviour = ({ atlas, first, done }, seat) => {
  const { start } = atlas.thing(seat);
  return [
    only(not(inside(seat)), refuse("not inside", seat)),
    first(or(not(is(seat, "openable")), is(seat, "open")), "open", seat),
    set(SEAT, NOWHERE),
    ...(atlas.seats.has(start) ? [only(placed(seat, start), set(SEAT, start))] : []),
    done,
  ];
};

/** What is dropped in a vehicle stays in it. */
export const droppedAboard = (atlas: Atlas, thing: string): Case[] =>
  [...atlas.seats]
    .filter((seat) => seat !== thing && atlas.thing(seat).traits.includes("vehicle"))
    .map((seat) => when(and(inside(seat), or(is(seat, "container"), is(seat, "surface"))), place(thing, seat)));
