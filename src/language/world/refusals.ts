import type { Reason } from "../../rules/world/events.ts";
import type { Subject } from "../../rules/world/verbs/verb.ts";

type Wording = (thing: Subject, other: Subject) => string;

/** Why the standard behaviours refuse. */
export const REFUSALS: Record<Reason, Wording> = {
  "out of reach": () => "That isn't within reach.",
  "no exit": () => "You can't go that way.",
  "exit barred": () => "You can't go that way.",
  fixed: ({ the, The, is, isCharacter, isScenery }) => {
    if (isCharacter) return `${The} would rather you didn't.`;
    // Scenery may be a candle as well as a cliff.
    return isScenery ? `You leave ${the} where ${is === "is" ? "it is" : "they are"}.` : `You can't move ${the}.`;
  },
  "already held": (t) => `You already have ${t.the}.`,
  "not held": (t) => `You don't have ${t.the}.`,
  "hands full": (t) => `Your hands are full, with no room for ${t.the}.`,
  "holds nothing": (t) => `You can't put anything in or on ${t.the}.`,
  "inside itself": (t) => `${t.The} can't go inside ${t.itself}.`,
  "already there": (t) => `${t.The} ${t.is} already there.`,
  "no room there": (t) => `There is no good place for ${t.the} there.`,
  "not openable": (t) => `There is no need to open or shut ${t.the}.`,
  "already open": (t) => `${t.The} ${t.is} already open.`,
  "already shut": (t) => `${t.The} ${t.is} already shut.`,
  locked: (t) => `${t.The} ${t.is} locked.`,
  "no lock": (t) => `You can't see how to lock or unlock ${t.the}.`,
  "no key": (t) => `You have no key for ${t.the}.`,
  "wrong key": (t, key) => `${key.The} won't fit ${t.the}.`,
  "already locked": (t) => `${t.The} ${t.is} already locked.`,
  "not locked": (t) => `${t.The} ${t.is}n't locked.`,
  "not wearable": (t) => `You can't wear ${t.the}.`,
  "already worn": (t) => `You are already wearing ${t.the}.`,
  "not worn": (t) => `You aren't wearing ${t.the}.`,
  "no switch": (t) => `You can't see how to do that to ${t.the}.`,
  "already on": (t) => `${t.The} ${t.is} already on.`,
  "already off": (t) => `${t.The} ${t.is} already off.`,
  "not edible": (t) => `You can't eat ${t.the}.`,
  "not a character": (t) => `You get no response from ${t.the}.`,
  "no way in": (t) => `You can't get into or onto ${t.the}.`,
  "not inside": (t) => `You are not in or on ${t.the}.`,
  "already inside": () => "You are there already.",
  "not pushable": (t) => `${t.The} can't be pushed from place to place.`,
  liquid: (t) => `You need something to hold ${t.the}.`,
  "no liquid": (t) => `There is nothing here to fill ${t.the} from.`,
  "not a container": (t) => `${t.The} won't hold a liquid.`,
  "not empty": (t) => `There is something in ${t.the} already.`,
  empty: (t) => `There is no liquid in ${t.the}.`,
  shut: (t) => `${t.The} ${t.is} shut.`,
  declined: (t) => `${t.The} would rather not.`,
  "no use": (t, other) => `You can't see how to use ${t.the} ${other.the ? `on ${other.the}` : "here"}.`,
  "not on offer": () => "That is not on offer now.",
  "game over": () => "The game is over. You can `undo`, `restore`, `restart` or `quit`.",
};
