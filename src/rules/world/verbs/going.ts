import { and, not, or } from "../../../core/expression.ts";
import type { Atlas } from "../atlas.ts";
import { walkTo } from "../deeds.ts";
import { type Effect, only, place, refuse, STOP } from "../effects.ts";
import { at, inside, is, placed } from "../facts.ts";
import { type Exit, going, HERE } from "../world.ts";
import type { Behaviour } from "./attempt.ts";
import { gettingIn, gettingOut } from "./seats.ts";
import type { Cast, Verb } from "./verb.ts";
import { thoseThatMay } from "./verb.ts";

const barred = ({ refusal }: Exit): Effect => (refusal ? { kind: "refuse", refusal } : refuse("exit barred"));

const go: Behaviour = ({ atlas, room, action, first }) => {
  const exit = atlas.room(room).exits.find(({ direction }) => direction === action.direction);
  // A rule that ran first may have moved the player, and then this room's exit is no longer theirs.
  const stillHere = only(not(at(room)), STOP);
  if (exit === undefined) return [stillHere, refuse("no exit")];
  if (exit.to === undefined) return [stillHere, barred(exit)];
  const { when, door, to } = exit;
  const { along } = action;
  const vehicles = along ? [] : [...atlas.seats].filter((seat) => carries(atlas, seat, room, to));
  const left = [...atlas.seats].filter(
    (seat) => !vehicles.includes(seat) && !vehicles.includes(atlas.thing(seat).start),
  );
  return [
    stillHere,
    ...(left.length > 0 ? [...gettingOut(first, left), stillHere] : []),
    ...(when ? [only(not(when), barred(exit))] : []),
    ...(door ? [first(or(is(door, "open"), not(placed(door, HERE))), "open", door), stillHere] : []),
    { kind: "trace", origin: exit.origin },
    ...vehicles.map((vehicle) => only(inside(vehicle), place(vehicle, to))),
    ...(along ? [only(placed(along, HERE), place(along, to))] : []),
    ...walkTo(atlas, to),
  ];
};

function carries(atlas: Atlas, seat: string, from: string, to: string): boolean {
  const { traits, travels } = atlas.thing(seat);
  return traits.includes("vehicle") && (travels === undefined || (travels.includes(from) && travels.includes(to)));
}

const push: Behaviour = ({ action, instead }, thing) => [
  only(not(and(is(thing, "pushable"), placed(thing, HERE))), refuse("not pushable", thing)),
  ...instead({ ...going(action.direction as string), along: thing }),
];

function directionsIn({ atlas, rooms }: Cast): string[] {
  const directions = new Set<string>();
  for (const room of rooms) for (const { direction } of atlas.room(room).exits) directions.add(direction);
  return [...directions];
}

const enter: Behaviour = (attempt, thing) => {
  const { atlas, room, instead } = attempt;
  if (atlas.seats.has(thing)) return gettingIn(attempt, thing);
  const exit = atlas.room(room).exits.find(({ door }) => door === thing);
  if (exit === undefined) return [refuse("no way in", thing)];
  return [only(at(room), ...instead(going(exit.direction)))];
};

export const GOING: Record<string, Verb> = {
  go: {
    words: "go, walk, run, head, travel, return, crawl, step, proceed, wander, hurry, sneak, creep, tiptoe",
    needs: 0,
    behaviour: go,
    targets: (cast) => directionsIn(cast).map((direction) => ({ things: [], direction })),
    roomsThatMatter: ({ roomIds }) => roomIds,
  },
  enter: {
    words:
      "enter, go through, get in, get into, get on, get onto, get back in, get back into, get back on, board, mount",
    needs: 1,
    behaviour: enter,
    isSynonym: true,
    isOffered: true,
    targets: thoseThatMay("enterable"),
    told: ["get into", "getting into"],
    roomsThatMatter: (atlas, { things: [thing] }) => atlas.roomsWithDoor((door) => door === thing),
  },
  push: {
    words: "push, press, move, shove, hold down",
    needs: 1,
    behaviour: push,
    appliesTo: (_, { direction }) => direction !== undefined,
    targets: (cast) =>
      thoseThatMay("pushable")(cast).flatMap((target) =>
        directionsIn(cast).map((direction) => ({ ...target, direction })),
      ),
    roomsThatMatter: ({ roomIds }, { direction }) => (direction ? roomIds : undefined),
    nothing: (t) => `You push ${t.the}, to no effect.`,
  },
};
