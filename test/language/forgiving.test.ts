// Commands as the players of other systems type them.

import { describe, expect, test } from "vitest";
import { load } from "../../src/loader/files.ts";
import { fixture, gameOf, lastReply, play } from "../support/play.ts";

const CASES = {
  "play/all-in-a-list": { "take all and hat": /hat.*lamp.*spade/s },
  "play/it-after-take-all": { "x hat | take all | drop it": /chisel/ },
  "play/plural-of-twins": { "take skulls": /(skull.*){3}/s },
  "play/dark-on-arrival": { east: /dark/i },
  "play/consult-breaks-read": { "read book": /Chapter one/, "look up soup in book": /Boil it/ },
  "play/bare-quoted-speech": { '"good day. I am lost"': /SPEECH HEARD/, "say hello to porter": /HELLO HEARD/ },
  shore: {
    "take pennies": /^You take three pennies\.$/,
    "take pennies | drop one": /^You put down a penny\.$/,
    "x pennies | take two": /two pennies/,
    "take penny | take the other penny": /You take a penny/,
    "take two pennies | count money": /three, of which you have two/,
    "take penny | put penny on bench and sit on it": /You get on the bench/,
    "take penny | put the penny back in the kettle, please": /You put a penny in the kettle/,
    "fill kettle | pour sea out of kettle": /You pour out/,
    "sit on bench | get up": /get off the bench/,
    "warden, give me the kettle": /would rather not/,
    "crab, hello": /isn't here/,
    "x her": /warden/,
    "put up notice": /put the notice on\?/,
    "wait 3 | score": /3 turns/,
    "z | z | undo 2": /2 moves/,
    "where am I": /^Slip/,
    "* a note": /^Noted/,
    "peer at boat": /about the boat/,
    "wait until the warden goes": /^\(for one turn, .*\)\s+Time passes\.$/,
    "say goodbye": /leave/,
    "call for help": /voice dies away/,
    "follow bench": /Which way/,
    "go through the crate": /Which way/,
    "now look": /^Slip/,
    "x dot": /can't see any “dot”/,
    "x dgo": /taking that as “x dog”/,
    "pull up penny": /You take a penny/,
    "take kettle | pay kettle to warden": /warden/,
    "pry open crate": /the crate/,
    "what time is it": /Questions are for people/,
    "wait for the crab": /^\(for one turn, .*\)\s+Time passes\.$/,
    "get down": /not in or on/,
    "count bench": /about the bench/,
    "take penny | pay warden | penny": /warden/,
    "n | x dot | again": /any “dot”/,
    "wave my hand at the warden": /^Nothing comes of that/,
    "x her kettle": /about the kettle/,
    "take penny | fit penny to bench": /You put a penny on the bench/,
    "let warden hold the kettle": /would rather not/,
    "hold bench down": /You push the bench/,
    "how many pennies are there": /You make it three/,
    "take kettle | return kettle to warden": /warden has no use for the kettle/,
    "rock boat": /would do for the boat/,
    "go across the bay": /^\(north\)\nYou need a boat/,
    "go across": /Which way/,
    "go left": /Which way/,
    "keep waiting": /Time passes/,
    "check my pockets": /nothing in the pockets/,
    "crawl under bench": /find nothing/,
    "milk kettle": /examine kettle/,
    "jump on bench": /get on the bench/,
    "sit by bench": /rest a moment/,
    "take kettle | leave kettle on bench": /put the kettle on the bench/,
    "take kettle | put kettle next to bench": /put down the kettle/,
    "stoke dog": /can't see how to stoke the dog/,
    "warm my hands": /You warm your hands/,
    "3": /nothing to choose/,
    "stand on bench | get down": /get off the bench/,
    "take penny | set penny on bench": /You put a penny on the bench/,
  },
  "examples/ferry": {
    "ask annie how she is": /There you are/,
    "d | take kettle | heat kettle on stove": /^The kettle is empty/,
    "d | take kettle | e | fill kettle from spout": /You fill the kettle/,
    "talk to annie | ask her about what i need": /The oars, the key/,
    "ask annie about dad": /^\(you can't raise that/,
    "ask annie about whales": /can't raise that.*There you are/s,
    "talk to annie | say i have never crossed alone": /never done this either/,
    "talk to annie | say i have crossed alone": /can't take that up with Annie/,
    "talk to annie | say 2": /The oars, the key/,
    "tell annie not to worry": /would rather not/,
    "hold annie's hand": /Annie is patient/,
    "give annie a hug": /hardly the moment/,
    "d | take the stairs": /^\(up\)\nAnnie's Room/,
    "d | go out the door": /^\(east\)\nYard/,
    "d | e | enter house": /^\(west\)\nKitchen/,
    "d | e | follow the lane": /Ferry Lane/,
    "d | e | go inside": /Which way/,
    "d | e | drink from spout": /drink the water/,
    "d | e | n | drag crate to the yard": /^Yard.*crate/s,
    "d | take coat and kettle | wear it": /put on the ferryman's coat/,
    "d | wear coat | look in pockets": /nothing in the pockets/,
    "d | e | e | enter boat | row across the river": /^\(east\)\nThe ferry is still on its chain/,
    "d | take kettle | pop kettle on stove": /^\(taking that as “put kettle on stove”\)\nYou put/,
    "d | pop kettle": /can't see how to pop the kettle/,
    "d | x yard": /^For a closer look, go east/,
    "d | try on coat": /put on the ferryman's coat/,
    "d | move kettle to stove": /put the kettle on the stove/,
    "d | e | go to stove": /Kitchen/,
    "d | e | n | push crate | south": /crate scrapes along/,
    "d | e | n | push crate south | push it s": /Boathouse/,
  },
  "examples/heist": {
    score: /^You have scored/,
    "5": /nothing to choose/,
    "show toffee to gran": /Keep it for a fight/,
    "gran, honk the horn": /would rather not/,
  },
};

test("a word that the prose puts before a name is part of it, and a way down can be named", () => {
  const story = play(
    gameOf(`
rooms: { hall: { description: The ninth tomb is by a well., scenery: { tomb: Blank., well: Deep. }, exits: { down: b } }, b: { scenery: { tree: Tall. } } }
rules: [{ on: climb b.tree, say: Up you go. }]`),
  );
  expect(["x ninth tomb", "x tenth tomb", "climb down the well"].map((line) => story.say(line).split("\n")[0])).toEqual(
    ["Blank.", "You can't see any “tenth tomb” here, only the tomb.", "b"],
  );
});

test("a noun that the author has not used can mean its synonym, a kind of it, or the whole of which it is a part", () => {
  const story = play(
    gameOf(`
rooms: { hall: {} }
things:
  cap: { name: red cap, in: hall, description: Peaked. }
  overcoat: { in: hall, description: Long. }
  clock: { in: hall, description: Slow. }
  trunk: { in: hall, traits: [container, openable] }
  lamp: { in: hall }
  lantern: {}`),
  );
  expect(["x red hat", "x blue hat", "x coat", "x lock", "open lid", "x lantern"].map(story.say)).toEqual([
    "Peaked.",
    "You can't see any “blue hat” here.",
    "Long.",
    "You can't see any “lock” here.",
    "You open the trunk.\nThere is nothing in the trunk.",
    "You can't see any “lantern” here.",
  ]);
});

test("a stock answer keeps to the player's word for a thing", () => {
  const story = play(
    gameOf(`
rooms: { hall: { description: A clerk is busy., scenery: { "crate, tacks": Nailed., post: Stout. } } }
things: { can: { in: player, replies: { use: It is empty. } } }`),
  );
  expect(["remove tacks", "take crate", "tie can to post", "ask clerk who is in"].map(story.say)).toEqual([
    "You leave the tacks where they are.",
    "You leave the crate where it is.",
    "Nothing comes of that.",
    "You get no response from the clerk.",
  ]);
});

describe("a number reaches a lock however it is offered", () => {
  const game = gameOf(`
rooms: { hall: {} }
things:
  red_locker: { in: hall, traits: [scenery, container, openable, locked] }
  blue_locker: { in: hall, traits: [scenery, container, openable, locked] }
  padlock: { in: hall, traits: [scenery, openable, locked] }
rules:
  - { on: set red_locker to "314", say: Red opens. }
  - { on: set blue_locker to "577", say: Blue opens. }
  - { on: [set red_locker, set blue_locker], refuse: The dial spins. }`);
  test.each(
    Object.entries({
      "set red dial to 314": "Red opens.",
      "open the red locker with 3 1 4": "Red opens.",
      "x blue locker | dial 577": "Blue opens.",
      "x blue locker | 314": "The dial spins.",
      "set blue locker to five seven seven": "Blue opens.",
      "enter 314": "Which do you mean: the red locker or the blue locker?",
      "turn dial to 314 | red": "Red opens.",
      "use 2 coins": "You can't see any “2 coins” here.",
      "open locker 12": "You can't see any “locker 12” here.",
      "pick padlock": "You have no key for the padlock.",
    }),
  )("%s", (chain, reply) => expect(lastReply(game, chain)).toBe(reply));
});

test("pockets are a coat's, and to water a thing is to pour on it", () => {
  const story = play(
    gameOf(`
rooms: { hall: { scenery: { plot: Dry. } } }
things: { overcoat: { in: player }, jug: { in: player } }
rules: [{ on: search overcoat, say: A key. }, { on: pour jug on hall.plot, say: It drinks. }]`),
  );
  expect(["look in pockets", "water plot"].map(story.say)).toEqual(["A key.", "It drinks."]);
});

test.each(["a sideboard", "hand over"])("%s picks the line that begins so", (line) => {
  const story = play(
    gameOf(`
rooms: { hall: {} }
things: { keeper: { in: hall, conversation: chat } }
conversations:
  chat: { choices: [{ label: A sideboard with teeth, say: Picked. }, { label: Hand over the glasses, say: Picked. }] }`),
  );
  expect(["talk to keeper", line].map(story.say).at(-1)).toBe("Picked.");
});

test("a tool can be the verb, and a place that a rule speaks of can be named", () => {
  const story = play(
    gameOf(`
rooms: { hall: { scenery: { grindstone: Round., wall: Flat. } } }
things: { bees: { in: hall }, smoker: { in: player }, knife: { in: player } }
verbs: { sharpen: [] }
rules:
  - { on: use smoker bees, say: They doze. }
  - { on: sharpen knife, say: The grindstone sings. }`),
  );
  expect(["smoke bees", "sharpen knife on grindstone", "sharpen knife on wall"].map(story.say)).toEqual([
    "They doze.",
    "The grindstone sings.",
    "It needs no more than `sharpen knife`.",
  ]);
});

test("someone can be called a man, and be given money that is only a number", () => {
  const story = play(
    gameOf(`
rooms: { hall: {} }
things: { showman: { in: hall, pronoun: he, greeting: Roll up. }, dog: { in: hall, pronoun: he, traits: [character] } }
rules: [{ on: pay showman, say: Three balls. }]`),
  );
  expect(["talk to the man", "give him a penny", "give penny to showman"].map(story.say)).toEqual([
    "Roll up.",
    "Three balls.",
    "Three balls.",
  ]);
});

test.each(Object.entries(CASES).flatMap(([name, cases]) => Object.entries(cases).map((each) => [...each, name])))(
  "%s",
  (chain, expected, name) => {
    const story = play(name.startsWith("examples/") ? load(name) : fixture(name));
    expect(chain.split(" | ").map(story.say).at(-1).trim()).toMatch(expected);
  },
);
