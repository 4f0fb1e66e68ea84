// Fuller sentences, which say the same as a command that the author has written a rule for.

import { expect, test } from "vitest";
import { gameOf, lastReply, play } from "../support/play.ts";

const CLUB = gameOf(`
verbs: { paddle: [paddle] }
rooms:
  hall:
    description: A tap drips by a chair. Steps go down, and a broken stair goes up. The Major lodges to the north.
    exits: { down: cellar, up: { to: yard, if: has(herring), else: BROKEN }, north: { to: lodging, door: cabin_door }, east: crossing }
  cellar: { exits: { up: hall } }
  lodging: { exits: { south: { to: hall, door: cabin_door } } }
  crossing: { name: Farm Crossing, exits: { west: hall, east: meadow } }
  meadow: { description: The farm is east., exits: { west: crossing, east: yard } }
  yard: { name: Low Farm Yard, exits: { west: meadow } }
things:
  cabin_door: {}
  brandy: { in: player }
  biscuit: { in: player }
  rope: { in: player }
  jug: { in: player }
  can: { in: player }
  sixpence: { in: hall }
  table: { in: hall, traits: [fixed, surface] }
  book: { in: table }
  lantern: { in: hall, traits: [light] }
  barrel: { in: hall, traits: [fixed], description: It is full of herring. }
  tree: { name: lemon tree, in: hall, traits: [fixed] }
  sundial: { in: cellar, traits: [fixed], description: NOON }
  herring: {}
  gander: { in: yard, traits: [character] }
  punt: { in: crossing, traits: [vehicle] }
  swan: { in: hall, traits: [character] }
  brother: { name: Anton, proper: true, in: lodging, traits: [character] }
  colonel: { in: hall, pronoun: he, conversation: club }
conversations:
  club:
    say: Well?
    choices:
      - { label: Serve the brandy, say: SERVED, do: { move: { brandy: nowhere } } }
      - { label: Tell him about Anton, say: TOLD }
      - { label: Ask to use the library, say: LIBRARY }
      - { label: Ask him to come away, say: STAYS }
rules:
  - { on: give biscuit swan, say: FED }
  - { on: show book swan, say: SHOWN }
  - { on: pour jug can, say: POURED }
  - { on: search barrel, say: FOUND, do: { move: { herring: player } } }
  - { on: climb rope, say: SLACK }
  - { on: paddle punt, refuse: WHICH WAY }
  - { on: knock cabin_door, say: KNOCKED }`);

test.each([
  ["give brandy to colonel | 1", "SERVED"],
  ["talk to colonel | give him the brandy | yes", "SERVED"],
  ["talk to colonel | pour the colonel a brandy | no", "All right."],
  ["talk to colonel | serve him the brandy | yes", "SERVED"],
  ["n | s | talk to colonel | tell him about my brother", "TOLD"],
  ["talk to colonel | tell him about my brother", "You can't take that up"],
  ["talk to colonel | ask if i can use the library", "LIBRARY"],
  ["talk to colonel | colonel, come with me", "STAYS"],
  ["x colonel | refill his glass", "You can't do that with the colonel's glass."],
  ["toss the swan a biscuit", "FED"],
  ["throw biscuit to swan", "FED"],
  ["throw biscuit at swan", "You think better of throwing the biscuit."],
  ["let the swan eat the biscuit", "FED"],
  ["let the swan eat the herring", "You can't see any “herring” here."],
  ["show swan the book on the table", "SHOWN"],
  ["give the gander a herring", "You can't see any “gander” here."],
  ["shoo the gander away", "You can't see any “gander” here."],
  ["pour the oil from the jug into the can", "POURED"],
  ["transfer oil from jug to can", "POURED"],
  ["take herring | yes", "FOUND"],
  ["pick up the lemons", "You can't get any lemons from the lemon tree"],
  ["take coin & book", "You take the sixpence.\nYou take the book."],
  ["put rope here", "You put down the rope."],
  ["light lantern", "It is giving light already."],
  ["warm myself by the lantern", "You warm yourself"],
  ["turn off the tap", "You can't turn off the tap."],
  ["knock on the major's door", "KNOCKED"],
  ["climb the stair", "BROKEN"],
  ["climb down", "cellar"],
  ["d | what time does the sundial show?", "NOON"],
  ["e | e | e | give gander | biscuit", "has no use for the biscuit"],
  ["e | e | go to the farm", "yard"],
  ["e | enter punt | e | paddle to the farm", "yard"],
  ["e | enter punt | pole the punt east", "The farm is east."],
])("%s", (lines, reply) => expect(lastReply(CLUB, lines).toLowerCase()).toContain(reply.toLowerCase()));

const LOCK = gameOf(`
intro: A label is tied to your ankle.
rooms:
  hall:
    description: A pump stands by a trough. A square is chalked on the wall. Far to the west stands the dam.
    exits: { east: yard, north: lawn }
  yard: { exits: { west: hall } }
  lawn: { exits: { south: hall } }
things:
  windlass: { in: player }
  net: { in: player }
  dice: { in: player }
  flask: { in: player, traits: [container] }
  grease: { in: player }
  water: { in: hall, traits: [liquid, scenery] }
  clock: { in: [hall, yard], traits: [scenery] }
  paddle: { name: top paddle, in: hall, traits: [fixed] }
  axle: { in: hall, traits: [fixed] }
  pillow: { in: hall, traits: [fixed] }
  tarpaulin: { in: hall, traits: [fixed], description: TARRED }
  bed: { name: round bed, in: hall, traits: [fixed] }
  fountain: { in: hall, traits: [fixed], description: One coin lies in it. }
  button: { name: ground button, in: hall, traits: [fixed] }
  yacht: { in: hall, traits: [vehicle] }
  coin: {}
  horse: { in: hall, traits: [character] }
  dog: { in: hall, traits: [character], follows: true }
  doorman: { in: hall, conversation: door }
  colonel: { name: Colonel Rudd, proper: true, in: lawn, traits: [character], topics: { war: WAR } }
conversations:
  door: { say: Well?, choices: [{ label: Offer the net, say: OFFERED }] }
rules:
  - { on: raise paddle, if: has(windlass), say: RAISED }
  - { on: use net fountain, say: NETTED }
  - { on: roll dice, say: ROLLED }
  - { on: put grease axle, say: GREASED }
  - { on: search pillow, say: LETTER }
  - { on: push button, say: GOING DOWN }`);

test.each([
  ["offer the net to the doorman | 1", "OFFERED"],
  ["sell dice to horse", "The horse has no use for the dice."],
  ["knock on door", "You can't see any “door” here."],
  ["x label", "You needn't trouble with the label."],
  ["get coin with net", "NETTED"],
  ["throw dice", "ROLLED"],
  ["lead horse east", "The horse won't be led just now."],
  ["lead dog east", "The dog follows you."],
  ["push ground floor button", "GOING DOWN"],
  ["fill flask from trough", "You fill the flask from the water."],
  ["drink from the pump", "You drink the water."],
  ["grease the axle", "GREASED"],
  ["launch yacht", "Which way?"],
  ["jump aboard", "You get into the yacht."],
  ["look west", "Far to the west stands the dam."],
  ["open upper paddle", "RAISED"],
  ["use windlass on paddle", "RAISED"],
  ["x tarp", "TARRED"],
  ["x flower bed", "You can't see any “flower bed” here, only the round bed."],
  ["x chalk square", "A square is chalked on the wall."],
  ["n | go to the clock", "A pump stands"],
  ["bite horse", "Force won't help here."],
  ["lift pillow", "LETTER"],
  ["ask colonel how he got into the yacht", "Colonel Rudd isn't here."],
])("at a lock: %s", (lines, reply) => expect(lastReply(LOCK, lines)).toContain(reply));

const FAIR = gameOf(`
rooms:
  hall:
    description: Penguins stand among the dustbins. A whale hangs overhead. A spiral is cut in the floor.
    exits: { down: pit, north: { to: pit, door: office_door } }
  pit: { description: A spiral is cut in the floor., exits: { up: hall } }
things:
  office_door: { traits: [open] }
  sausage: { in: player }
  knife: { in: player }
  torch: { in: player }
  note: { in: fish }
  fish: { in: hall, traits: [fixed, container], description: STONE }
  locker: { in: hall, traits: [fixed, container, openable, open] }
  chute: { in: hall, traits: [fixed] }
  piano: { in: hall, traits: [fixed] }
  gong: { in: hall, traits: [fixed] }
  pup: { in: hall, traits: [character] }
  penguin: { in: pit, traits: [character] }
rules:
  - { on: give sausage pup, say: GULPED }
  - { on: show sausage pup, say: SNIFFED }
  - { on: play piano, say: PLAYED }
  - { on: ring gong, say: BOOM }
  - { on: say "ardea", say: MAGIC }`);

test.each([
  ["x sausage | give it the sausage", "GULPED"],
  ["hold out the sausage", "SNIFFED"],
  ["lure pup with sausage", "SNIFFED"],
  ["jump up", "You jump, and land."],
  ["close locker door", "You shut the locker."],
  ["strike gong as hard as i can", "BOOM"],
  ["pull note out of fish", "You take the note."],
  ["shine torch into fish", "STONE"],
  ["play a waltz on the piano", "PLAYED"],
  ["x penguins", "Penguins stand among the dustbins."],
  ["x dustbin lids", "Penguins stand among the dustbins."],
  ["throw knife east", "You think better of throwing the knife."],
  ["slide down the chute", "A spiral is cut"],
  ["d | stand on spiral", "Climbing the spiral would gain you nothing."],
  ['shout "ardea"', "MAGIC"],
  ["look up", "A whale hangs overhead."],
])("at a fair: %s", (lines, reply) => expect(lastReply(FAIR, lines)).toContain(reply));

test("a liquid is called by its name, if a rule treats what is carried as it does the source", () => {
  const story = play(`
rooms: { hall: {} }
things: { water: { in: hall, traits: [liquid] }, kettle: { in: player, traits: [container] }, padlock: { in: hall, traits: [fixed] } }
rules: [{ on: pour water padlock, say: THAWED }]`);
  story.say("fill kettle");
  expect(story.phrase({ verb: "pour", things: ["water", "padlock"] })).toBe("pour water on padlock");
});

const TRAPS = gameOf(`
vars: { seen: false }
rooms:
  hall: { description: A statue stands by a grave., exits: { down: pit } }
  pit: {}
things:
  wine: { in: player }
  letter: { in: player }
  bone: { in: player }
  oil: { in: player }
  jug: { in: player }
  can: { in: player }
  acid: { in: hall, traits: [liquid, scenery] }
  ladder: { in: hall, traits: [fixed] }
  gate: { in: hall, traits: [fixed, openable] }
  tub: { in: hall, traits: [fixed], description: It is full of herring. }
  urn: { in: hall, traits: [fixed], description: "{if seen}A ruby gleams in it.{else}Murky.{end}" }
  herring: {}
  ruby: {}
  guard: { in: hall, conversation: post }
  troll: { in: hall, traits: [character] }
conversations:
  post:
    say: Well?
    choices:
      - { label: Drink the wine, do: { lose: POISONED } }
      - { label: Give the letter, say: GIVEN, do: { move: { letter: guard } } }
rules:
  - { on: [drink acid, give bone troll, attack troll, say "xyzzy"], do: { lose: DEAD } }
  - { on: search tub, secret: true, say: FOUND, do: { move: { herring: player } } }
  - { on: search urn, say: FOUND, do: { move: { ruby: player } } }
  - { on: pour oil can, say: OILED }
  - { on: say "rock & roll", say: ROCKED }
  - { on: climb ladder, say: CLIMBED }
  - { on: pull gate, say: PULLED }`);

test.each([
  ["sip wine", "(talking first)"],
  ["talk to guard | sip wine", "Did you mean"],
  ["give letter to troll", "The troll has no use for the letter."],
  ["talk to guard | give letter to troll", "The troll has no use for the letter."],
  ["drink from statue", "Did you mean"],
  ["throw bone to troll", "Did you mean"],
  ["bite troll", "Did you mean"],
  ["shout xyzzy", "Did you mean"],
  ["take herring", "You can't see any"],
  ["take ruby", "You can't see any"],
  ["pour oil from jug into can", "OILED"],
  ['say "rock & roll"', "ROCKED"],
  ["climb down", "What do you want to climb?"],
  ["raise gate", "PULLED"],
])("a guess kills nobody, tells no secret and hides no rule: %s", (lines, reply) =>
  expect(lastReply(TRAPS, lines)).toContain(reply),
);
