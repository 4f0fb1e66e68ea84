// Fuller sentences, which say the same as a command that the author has written a rule for.

import { expect, test } from "vitest";
import { gameOf, play } from "../support/play.ts";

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
  yard: { exits: { west: meadow } }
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
  brother: { name: Anton, proper: true, in: yard, traits: [character] }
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
  ["talk to colonel | serve him the brandy", "SERVED"],
  ["talk to colonel | tell him about my brother", "TOLD"],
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
  ["take herring", "FOUND"],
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
  ["e | e | go to the farm", "yard"],
  ["e | enter punt | e | paddle to the farm", "yard"],
  ["e | enter punt | pole the punt east", "The farm is east."],
])("%s", (lines, reply) =>
  expect(lines.split(" | ").map(play(CLUB).say).at(-1).toLowerCase()).toContain(reply.toLowerCase()),
);
