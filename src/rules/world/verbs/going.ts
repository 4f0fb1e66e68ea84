import { unique } from "../../../core/collections.ts";
import { not, or } from "../../../core/expression.ts";
import { type Effect, only, refuse, STOP } from "../effects.ts";
import { at, is, placed } from "../facts.ts";
import { type Exit, going, HERE } from "../world.ts";
import type { Behaviour } from "./attempt.ts";
import type { Verb } from "./verb.ts";
import { changesNothing } from "./verb.ts";

const barred = ({ refusal }: Exit): Effect => (refusal ? { kind: "refuse", refusal } : refuse("exit barred"));

const go: Behaviour = ({ atlas, room, action, first }) => {
  const exit = atlas.room(room).exits.find(({ direction }) => direction === action.direction);
  // A rule that ran first may have moved the player, and then this room's exit is no longer theirs.
  const stillHere = only(not(at(room)), STOP);
  if (exit === undefined) return [stillHere, refuse("no exit")];
  if (exit.to === undefined) return [stillHere, barred(exit)];
  const { when, door } = exit;
  return [
    stillHere,
    ...(when ? [only(not(when), barred(exit))] : []),
    ...(door ? [first(or(is(door, "open"), not(placed(door, HERE))), "open", door), stillHere] : []),
    { kind: "trace", origin: exit.origin },
    { kind: "walk", room: exit.to },
  ];
};

const enter: Behaviour = ({ atlas, room, instead }, thing) => {
  const exit = atlas.room(room).exits.find(({ door }) => door === thing);
  if (exit === undefined) return [refuse("no way in", thing)];
  return [only(at(room), ...instead(going(exit.direction)))];
};

export const GOING: Record<string, Verb> = {
  go: {
    words: "go, walk, run, head, travel, return",
    needs: 0,
    behaviour: go,
    targets: ({ atlas, rooms }) =>
      unique(rooms.flatMap((room) => atlas.room(room).exits.map(({ direction }) => direction))).map((direction) => ({
        things: [],
        direction,
      })),
    roomsThatMatter: ({ roomIds }) => roomIds,
  },
  enter: {
    words: "enter, go through, get in, get into, get on, board",
    needs: 1,
    behaviour: enter,
    isSynonym: true,
    targets: changesNothing,
    roomsThatMatter: (atlas, { things: [thing] }) => atlas.roomsWithDoor((door) => door === thing),
  },
};
