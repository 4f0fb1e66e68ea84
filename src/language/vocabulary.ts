// The words that every game knows, besides its verbs. Parsing, `help` and the loader's patterns all read these tables.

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
  down: ["down", "d", "downstairs", "get down"],
  in: ["in", "inside"],
  out: ["out", "outside", "exit", "leave", "get out"],
};

export const FROM_FLOOR = /(?:from|off)(?: of)?(?: the)? (?:floor|ground)$/;

/** Each wording of a preposition, and the preposition that it stands for. */
export const PREPOSITIONS = new Map(
  [
    "in into inside within",
    "on onto upon",
    "under underneath beneath below",
    "with using",
    "to towards toward",
    "over across",
    "by beside near",
    ..."behind at from off out about for through against around up down".split(" "),
  ].flatMap((group) => group.split(" ").map((word, _, [first]) => [word, first as string] as const)),
);

export const ARTICLES = new Set(["the", "a", "an", "some", "my", "this", "that"]);

export const NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");

/** A count in words, if it is small. */
export const spelled = (count: number): string => NUMBERS[count] ?? `${count}`;

const order = (help: string, words: string) => ({ help, words: words.split(", ") });

/** Commands to the program rather than to the adventurer. They work at every prompt, and take no turn. */
export const META_COMMANDS = {
  help: order("these lines; `help verbs` lists every wording", "help, commands, instructions, how do i play"),
  goal: order(
    "what you are trying to do",
    "goal, objective, what do i do, what now, what should i do, what am i supposed to do",
  ),
  hint: order("a nudge; ask again for more", "hint, hints, clue, give me a hint, i need a hint, i am stuck, im stuck"),
  exits: order("the ways out of here", "exits"),
  map: order("what you have explored", "map, m"),
  score: order("how you are doing", "score, full score, fullscore"),
  undo: order("take back a move, as many as you like", "undo"),
  rewind: order("return to the last moment when you could still win", "rewind"),
  save: order("keep this moment, with a name if you like", "save"),
  restore: order("return to a save", "restore, load"),
  saves: order("list your saves", "saves"),
  settings: order("see or change the settings", "settings, options"),
  new: order("begin a new dungeon", "new"),
  restart: order("begin again", "restart"),
  transcript: order("write this sitting to a file", "transcript, script"),
  about: order("who made this game", "about, credits, info, version"),
  verbose: order("", "verbose, brief, superbrief, notify on, notify off"),
  quit: order("stop playing", "quit, q"),
};

export type MetaCommand = keyof typeof META_COMMANDS;

/** The orders that may be followed by a name or a subject. */
export const WITH_ARGUMENT = new Set<MetaCommand>(["help", "save", "restore", "saves", "transcript", "new", "undo"]);

/** To look in these ways is to search. */
export const SEARCHING = ["in", "on", "under", "behind"];
