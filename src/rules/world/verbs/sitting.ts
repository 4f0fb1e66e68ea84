import { and } from "../../../core/expression.ts";
import type { Atlas } from "../atlas.ts";
import { equals, inside, SEAT } from "../facts.ts";
import type { Action } from "../world.ts";
import { actionOf } from "./attempt.ts";
import { getOut } from "./seats.ts";
import type { Verb } from "./verb.ts";
import { changesNothing, thoseThatMay } from "./verb.ts";

const onSeat = (atlas: Atlas, { things: [thing = ""] }: Action): boolean => atlas.seats.has(thing);

/** Another way to say `enter`, for something that can be sat on or got into. */
const entering: Partial<Verb> = {
  behaviour: ({ instead }, thing) => instead(actionOf("enter", [thing])),
  appliesTo: (atlas, action) =>
    onSeat(atlas, action) && !["under", "behind", "over", "by"].includes(action.preposition ?? ""),
  isSynonym: true,
  targets: changesNothing,
};

export const SITTING: Record<string, Verb> = {
  sit: {
    words: "sit, sit down, lie, lie down",
    needs: 0,
    takesAnother: true,
    ...entering,
    nothing: () => "You rest a moment.",
  },
  climb: {
    words: "climb, scale, clamber, stand on, stand in",
    needs: 1,
    ...entering,
    nothing: (t) => `Climbing ${t.the} would gain you nothing.`,
  },
  ride: {
    words: "ride, drive, row, sail, steer",
    needs: 1,
    ...entering,
    nothing: (t) => `${t.The} will take you nowhere.`,
  },
  get_out: {
    words: "get out of, get off, get down from, climb out of, climb off, step off, disembark, dismount",
    needs: 1,
    behaviour: (attempt, thing, other) => getOut(attempt, thing, other),
    appliesTo: onSeat,
    targets: thoseThatMay("enterable"),
    told: ["get out of", "getting out of"],
    nothing: (t) => `You are not in or on ${t.the}.`,
  },
  stand: {
    words: "stand, stand up, get up, rise",
    needs: 0,
    standsFor: ({ seats }, { things }) =>
      things.length > 0
        ? []
        : [...seats].map((seat) => [and(equals(SEAT, seat), inside(seat)), actionOf("get_out", [seat])]),
    nothing: (t) => (t.the ? "You stand there a moment." : "You are on your feet."),
  },
};
