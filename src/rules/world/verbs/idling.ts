import type { Verb } from "./verb.ts";

const OWN_ANSWERS: Record<string, Verb> = {
  wait: { words: "wait, z, stay, hang around, stick around", needs: 0, nothing: () => "Time passes." },
  pull: {
    words: "pull, tug, drag, lift, yank, haul, heave",
    needs: 1,
    nothing: (t) => `You pull ${t.the}, to no effect.`,
  },
  turn: {
    words: "turn, twist, rotate, spin",
    needs: 1,
    joins: "to",
    nothing: (t) => `Turning ${t.the} gets you nowhere.`,
  },
  set: { words: "set, adjust", needs: 1, joins: "to" },
  listen: { words: "listen, listen to, hear", needs: 0, nothing: () => "You hear nothing new." },
  smell: { words: "smell, sniff", needs: 0, nothing: () => "You smell nothing new." },
  touch: {
    words: "touch, feel, pat, stroke, pet, poke, prod",
    needs: 1,
    nothing: (t) => (t.isCharacter ? `${t.The} ${t.is} patient about it.` : `You learn nothing by touching ${t.the}.`),
  },
  taste: { words: "taste, lick", needs: 1, nothing: () => "You think better of it." },
  jump: {
    words: "jump, leap, hop",
    needs: 0,
    nothing: (t) => (t.the ? "You measure the jump, and stay where you are." : "You jump, and land."),
  },
  swim: { words: "swim, dive, wade", needs: 0, nothing: () => "This is no place for a swim." },
  dig: { words: "dig", needs: 0, nothing: () => "Digging here would gain you nothing." },
  sleep: { words: "sleep, nap", needs: 0, nothing: () => "This is no time to sleep." },
  wake: {
    words: "wake, wake up, rouse",
    needs: 0,
    nothing: (t) => (t.the ? `That has no effect on ${t.the}.` : "You are awake."),
  },
  attack: {
    words:
      "attack, hit, kick, break, smash, kill, fight, punch, strike, stab, destroy, slap, murder, bash, slay, whack",
    needs: 1,
    nothing: () => "Force won't help here.",
  },
  throw: {
    words: "throw, toss, hurl, fling, chuck",
    needs: 1,
    joins: "at",
    nothing: (t) => `You think better of throwing ${t.the}.`,
  },
  burn: { words: "burn, ignite", needs: 1, nothing: (t) => `You think better of burning ${t.the}.` },
  cut: { words: "cut, slice, chop, prune, snip", needs: 1, nothing: (t) => `Cutting ${t.the} would gain you nothing.` },
  tie: { words: "tie, attach, fasten", needs: 1, joins: "to" },
  untie: { words: "untie, detach, unfasten", needs: 1, joins: "from" },
  rub: {
    words: "rub, clean, wipe, polish, scrub, wash, dust, sweep",
    needs: 1,
    nothing: (t) => `You rub ${t.the}, to no effect.`,
  },
  knock: { words: "knock, tap, bang, rap", needs: 0, nothing: () => "Nobody answers." },
  blow: { words: "blow", needs: 1 },
  wave: { words: "wave, swing, shake", needs: 0 },
  buy: { words: "buy, purchase", needs: 1, joins: "from", nothing: () => "You can't buy that here and now." },
  kiss: { words: "kiss, hug, embrace, comfort", needs: 1, nothing: () => "This is hardly the moment." },
  say: { words: "say, answer, whisper", needs: 0, joins: "to", nothing: () => "Nobody answers." },
  shout: { words: "shout, yell, scream, call", needs: 0, nothing: () => "Your voice dies away." },
  sing: { words: "sing, hum, whistle", needs: 0, nothing: () => "You manage a few bars." },
  pray: { words: "pray", needs: 0, nothing: () => "If anyone hears, they give no sign." },
  yes: { words: "yes, nod", needs: 0, nothing: () => "Nobody was asking." },
  no: { words: "no", needs: 0, nothing: () => "Nobody was asking." },
  sorry: { words: "sorry, apologise, apologize", needs: 0, nothing: () => "No harm done." },
  thank: {
    words: "thank, thanks, thank you, praise, good",
    needs: 0,
    nothing: (t) => (t.isCharacter ? `${t.The} ${t.is} glad to hear it.` : "Your thanks are noted."),
  },
  goodbye: { words: "goodbye, bye, farewell", needs: 0, nothing: () => "You take your leave." },
  think: { words: "think, ponder, remember", needs: 0, nothing: () => "You think it over." },
  grope: { words: "grope, feel around, feel about", needs: 0, nothing: () => "You feel about, and find nothing new." },
  follow: { words: "follow, chase", needs: 1, nothing: (t) => `${t.The} ${t.is} right here.` },
  find: {
    words: "find, look for, search for, where is, where are, wheres",
    needs: 1,
    nothing: (t) => `${t.The} ${t.is} right here.`,
  },
};

/** Verbs that share one answer. Each is written with its other wordings after slashes. */
const alike = (verbs: string, record: Omit<Verb, "words">): [string, Verb][] =>
  verbs.split(/\s+/).map((verb) => [verb.split("/")[0] as string, { ...record, words: verb.replaceAll("/", ", ") }]);

/** The verbs that do nothing until an author gives them a rule. */
export const IDLING: Record<string, Verb> = {
  ...OWN_ANSWERS,
  ...Object.fromEntries([
    ...alike(
      `bend boil bury cook count cover cross dip dry feed fix/repair/mend flip fold launch lower mix/stir oil paint pay plant
      plug/connect pry/prise/lever pump raise ring rock roll scratch screw shoot/fire slide squeeze tear/rip tickle unplug/disconnect
      unscrew warm/heat water weigh wind wrap`,
      { needs: 1, nothing: (t) => `You can't see what that would do for ${t.the}, or for you.` },
    ),
    ...alike(
      "bow/salute breathe clap cry/weep curse/swear dance draw fish fly hide kneel laugh lean play point smile spit type wish write xyzzy/plugh",
      {
        needs: 0,
        nothing: () => "You try that for a moment. Nothing changes.",
      },
    ),
  ]),
};
