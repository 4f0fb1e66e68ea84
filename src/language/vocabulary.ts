/** The wordings that every game knows. Parsing, `help` and the loader's patterns all read these tables. */

interface Verb {
  /** The first is the one that the game itself uses. */
  words: string[];
  /** How many things the verb needs when no rule says otherwise. */
  needs: number;
  /** The preposition before a second thing or a word. */
  joins?: string;
}

const verb = (needs: number, words: string, joins?: string): Verb => ({ needs, words: words.split(", "), joins });

export const VERBS: Record<string, Verb> = {
  go: verb(0, "go, walk, run, head, travel, return"),
  look: verb(0, "look, l, look around, look round"),
  inventory: verb(0, "inventory, i, inv"),
  wait: verb(0, "wait, z"),
  examine: verb(1, "examine, x, look at, l at, inspect, check, study, describe, watch"),
  search: verb(1, "search, rummage"),
  read: verb(1, "read, consult"),
  take: verb(1, "take, get, pick up, pick, grab, carry, hold, collect, fetch", "from"),
  drop: verb(1, "drop, put down, set down, discard"),
  put: verb(2, "put, place, insert, hang", "in"),
  open: verb(1, "open"),
  close: verb(1, "close, shut"),
  lock: verb(1, "lock"),
  unlock: verb(1, "unlock"),
  wear: verb(1, "wear, put on, don"),
  remove: verb(1, "remove, take off, doff", "from"),
  switch_on: verb(1, "switch on, turn on, light, activate"),
  switch_off: verb(1, "switch off, turn off, extinguish, put out, blow out, deactivate"),
  use: verb(1, "use, apply, operate", "on"),
  enter: verb(1, "enter, go through, get in, get into, get on, board"),
  talk: verb(1, "talk to, talk, speak to, speak, talk with, speak with, greet, hello, hi", "about"),
  ask: verb(1, "ask, tell, question", "about"),
  give: verb(2, "give, offer, hand", "to"),
  show: verb(2, "show, present", "to"),
  eat: verb(1, "eat, bite"),
  drink: verb(1, "drink, sip"),
  push: verb(1, "push, press, move, shove"),
  pull: verb(1, "pull, tug, drag, lift"),
  turn: verb(1, "turn, twist, rotate, spin", "to"),
  set: verb(1, "set, adjust", "to"),
  listen: verb(0, "listen, listen to, hear"),
  smell: verb(0, "smell, sniff"),
  touch: verb(1, "touch, feel, pat, stroke"),
  taste: verb(1, "taste, lick"),
  climb: verb(1, "climb, scale"),
  jump: verb(0, "jump, leap, hop"),
  swim: verb(0, "swim, dive, wade"),
  dig: verb(0, "dig"),
  sit: verb(0, "sit, sit down, lie, lie down, stand, stand up"),
  sleep: verb(0, "sleep, nap"),
  wake: verb(0, "wake, wake up, rouse"),
  attack: verb(1, "attack, hit, kick, break, smash, kill, fight, punch"),
  throw: verb(1, "throw, toss, hurl", "at"),
  burn: verb(1, "burn, ignite"),
  cut: verb(1, "cut, slice, chop"),
  tie: verb(1, "tie, attach, fasten", "to"),
  untie: verb(1, "untie, detach, unfasten", "from"),
  fill: verb(1, "fill"),
  pour: verb(1, "pour, empty", "on"),
  rub: verb(1, "rub, clean, wipe, polish, scrub"),
  knock: verb(0, "knock, tap, bang"),
  blow: verb(1, "blow"),
  wave: verb(0, "wave, swing, shake"),
  buy: verb(1, "buy, purchase", "from"),
  kiss: verb(1, "kiss, hug, embrace"),
  say: verb(0, "say, answer, whisper", "to"),
  shout: verb(0, "shout, yell, scream, call"),
  sing: verb(0, "sing, hum, whistle"),
  pray: verb(0, "pray"),
};

export const standardVerb = (id: string): Verb | undefined => (Object.hasOwn(VERBS, id) ? VERBS[id] : undefined);

export const DIRECTIONS: Record<string, string[]> = {
  north: ["north", "n"],
  northeast: ["northeast", "ne", "north east"],
  east: ["east", "e"],
  southeast: ["southeast", "se", "south east"],
  south: ["south", "s"],
  southwest: ["southwest", "sw", "south west"],
  west: ["west", "w"],
  northwest: ["northwest", "nw", "north west"],
  up: ["up", "u", "upstairs"],
  down: ["down", "d", "downstairs"],
  in: ["in", "inside"],
  out: ["out", "outside", "exit", "leave", "get out"],
};

/** Each wording of a preposition, and the preposition that it stands for. */
export const PREPOSITIONS = new Map(
  [
    "in into inside within",
    "on onto upon",
    "under underneath beneath below",
    "with using",
    "to towards toward",
    "over across",
    ..."behind at from off out about for through against around up down".split(" "),
  ].flatMap((group) => group.split(" ").map((word, _, [first]) => [word, first as string] as const)),
);

export const ARTICLES = new Set(["the", "a", "an", "some", "my", "this", "that"]);

const order = (help: string, words: string) => ({ help, words: words.split(", ") });

/** Commands to the program rather than to the adventurer. They work at every prompt, and take no turn. */
export const META_COMMANDS = {
  help: order("these lines; `help verbs` lists every wording", "help, commands, instructions"),
  goal: order("what you are trying to do", "goal, objective"),
  hint: order("a nudge; ask again for more", "hint, hints, clue"),
  exits: order("the ways out of here", "exits"),
  map: order("what you have explored", "map, m"),
  score: order("how you are doing", "score"),
  undo: order("take back a move, as many as you like", "undo"),
  rewind: order("return to the last moment when you could still win", "rewind"),
  save: order("keep this moment, with a name if you like", "save"),
  restore: order("return to a save", "restore, load"),
  saves: order("list your saves", "saves"),
  settings: order("see or change the settings", "settings, options"),
  new: order("begin a new dungeon", "new"),
  restart: order("begin again", "restart"),
  transcript: order("write this sitting to a file", "transcript, script"),
  quit: order("stop playing", "quit, q"),
};

export type MetaCommand = keyof typeof META_COMMANDS;

/** The orders that may be followed by a name or a subject. */
export const WITH_ARGUMENT = new Set<MetaCommand>(["help", "save", "restore", "saves", "transcript", "new"]);

/** To look in these ways is to search. */
export const SEARCHING = ["in", "on", "under", "behind"];
