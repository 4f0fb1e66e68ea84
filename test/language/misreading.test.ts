// Commands in which one word decides what is meant, and must not be passed over.

import { expect, test } from "vitest";
import { gameOf, lastReply, play } from "../support/play.ts";

const MILL = gameOf(`
vars: { seen: false }
rooms:
  hall:
    description: A stile leads north. Rats watch from a pit.
    exits: { up: loft, north: bank }
    scenery: { stairs: Steep., tea: TEA 1d. }
  loft: { exits: { down: hall } }
  bank: { exits: { south: hall, east: reach } }
  reach: { exits: { west: bank } }
things:
  cup: { name: cup of tea, in: player }
  lamp: { in: player }
  pole: { in: player }
  hook: { in: player }
  letter: { in: player, description: It speaks of the weir. }
  coat: { in: player, traits: [wearable] }
  kettle: { in: player, traits: [container] }
  tin: { in: player, traits: [container, openable, open], key: key }
  key: { in: player }
  penny: { in: [player, box], count: 2, plural_name: pennies }
  box: { in: hall, traits: [container, openable] }
  match: {}
  window: { in: hall, traits: [fixed] }
  chain: { in: hall, traits: [fixed] }
  bed: { in: hall, traits: [fixed] }
  stove: { in: hall, traits: [fixed, surface] }
  water: { in: bank, aka: [river], traits: [liquid, scenery] }
  spout: { in: bank, traits: [scenery] }
  weir: { in: reach, traits: [fixed] }
  boat: { in: bank, aka: [punt], traits: [vehicle] }
  tapp: { name: Tapp, proper: true, in: hall, traits: [character], topics: { "sister, hester": SISTER } }
  hester: { name: Hester, proper: true, in: hall, conversation: chat }
conversations:
  chat:
    say: Yes?
    choices:
      - { label: Ask about the flood, say: FLOOD, to: when }
      - { label: Leave her to rest, say: RESTED }
  when:
    say: When?
    choices: [{ label: At noon, say: NOON }]
rules:
  - { on: climb hall.stairs, do: { move: { player: loft } } }
  - { on: search stove, say: A match., do: { move: { match: here } } }
  - { on: use lamp window, say: SIGNALLED }
  - { on: show letter tapp, say: READ ALOUD }
  - { on: get out of boat, if: at(reach), refuse: TOO DEEP }
  - { on: 'read letter about "mill"', say: MILL }
  - { on: enter bed, say: SLEPT }
  - { on: pull chain, if: has(hook), say: PULLED, do: { set: { seen: true } } }
  - { on: put lamp *, refuse: KEPT }`);

test.each([
  ["climb down stairs", "You can't go that way."],
  ["climb up stairs", "loft"],
  ["climb stile", "bank"],
  ["hold lamp up to window", "SIGNALLED"],
  ["read tapp the letter", "READ ALOUD"],
  ["read letter to tapp", "READ ALOUD"],
  ["lie on bed", "SLEPT"],
  ["put kettle on | stove", "You put the kettle on the stove."],
  ["get coat on", "You put on the coat."],
  ["drop tea", "You put down the cup of tea."],
  ["take penny from box", "You open the box."],
  ["go through box", "You open the box."],
  ["throw lamp at rats", "You can't do that with the rats."],
  ["drop pole overboard", "You can't see any"],
  ["x weir", "You can't see any"],
  ["pull chain with pole", "Did you mean “pull chain”?"],
  ["pull chain with hook", "PULLED"],
  ["help tapp", "You can't see how to help Tapp."],
  ["load kettle", "You can't see how to load the kettle."],
  ["shine lamp at box", "The box is shut."],
  ["n | put kettle under spout", "You fill the kettle"],
  ["n | fill kettle | s | drink from river", "You can't see any"],
  ["n | row boat east", "reach"],
  ["n | enter boat | row away from spout", "Which way?"],
  ["n | enter boat | leave the bank", "Which way?"],
  ["talk to hester | leave her", "RESTED"],
  ["talk to hester | 1 | tell hester midnight | 1", "NOON"],
  ["talk to hester | 1 | yes", "Choose what to say"],
  ["ask hester about dog", "Yes?"],
  ["ask hester how to flood the cellar", "you can't raise that"],
  ["drop pole | reach for the pole", "You take the pole."],
  ["read the scrawl on the letter", "It speaks of the weir."],
  ["clear the stove", "You can't see how to clear the stove."],
  ["put pole in kettle | pull it", "You pull the pole"],
  ["show pole to chain | pull it", "PULLED"],
  ["n | enter boat | punt east", "reach"],
  ["hang around", "Time passes."],
  ["n | fill kettle | pour the water in too", "What do you want to pour the water in?"],
  ["push box open", "You open the box."],
  ["search stove | take it", "You take the match."],
  ["n | dip kettle in spout", "You can't"],
  ["n | dip kettle in river", "You fill the kettle"],
  ["read letter on stove", "It speaks of the weir."],
  ["put tin on stove | close tin on stove", "You shut the tin."],
  ["look inside bed", "You find nothing of interest."],
  ["take all from box", "You open the box."],
  ["take stairs | down | take rats", "You leave the rats where they are."],
  ["where is the pole", "You have the pole with you."],
  ["knock on north door", "Nobody answers."],
  ["open the north door", "You need only go north."],
  ["n | say hello to hester", "Hester isn't here."],
  ["hold on to the chain", "You hold on to the chain for a moment."],
  ["look out", "You see no way on there."],
  ["break off the chain", "You can't move the chain."],
  ["search stove for a sausage", "A match."],
  ["talk to hester | ask about the weather", "You can't take that up with Hester"],
  ["talk to hester | ask to hear about the flood", "FLOOD"],
  ["set safe to 475", "You can't see any “safe” here."],
])("%s", (lines, reply) => expect(lastReply(MILL, lines)).toContain(reply));

const MAZE = gameOf(`
rooms:
  hall: { exits: { up: hall, down: pit }, scenery: { well: Deep., fire: Hot., ledge: High. } }
  pit: {}
things:
  key: { in: player }
  pole: { in: player }
  polecat: { in: player }
  bucket: { in: player, traits: [container] }
  cake: { name: well cake, in: player, traits: [edible] }
  water: { in: hall, traits: [liquid, scenery] }
  chest: { in: hall, traits: [container, openable, fixed] }
  rope: { in: hall, traits: [fixed] }
  blanket: { in: hall, traits: [wearable, enterable] }
rules:
  - { on: climb rope, say: GREASY }
  - { on: read hall.fire, say: FLAMES }
  - { on: get out of hall.ledge, say: OFF }
  - { on: [open chest, use key hall.fire], do: { lose: LOST } }
  - { on: pull rope, if: has(polecat), do: { lose: LOST } }`);

test.each([
  ["take key from chest", "You already have the key."],
  ["carry key to fire", "Did you mean"],
  ["pull rope with pole", "Did you mean"],
  ["climb down rope", "GREASY"],
  ["lie on blanket", "You get"],
  ["jump off ledge", "OFF"],
  ["eat well", "the well"],
  ["look up soup in fire", "with no index to go by"],
  ["put bucket under fire", "no good place"],
])("nothing rash is read into `%s`", (line, reply) => {
  const story = play(MAZE);
  expect(story.say(line)).toContain(reply);
  expect(story.say("i")).toContain("well cake");
});

test("a box that is in hand is not locked with its key inside", () => {
  const story = play(MILL);
  story.say("put key in tin. lock tin");
  expect(story.say("open tin")).toContain("You open the tin.");
});

const ABBEY = gameOf(`
rooms:
  hall: { exits: { north: { to: cell, door: door }, south: yard } }
  cell: { exits: { south: { to: hall, door: door }, up: yard } }
  yard: { description: No monk has swept here. }
things:
  door: { traits: [locked], key: key }
  key: { in: player }
  jerome: { name: Brother Jerome, proper: true, in: hall, greeting: PEACE }`);

test("somebody whom only the prose names may be the one who is here", () => {
  const story = play(ABBEY);
  expect(story.say("talk to monk")).toContain("Do you mean Brother Jerome?");
  expect(story.say("yes")).toContain("PEACE");
});

test("`go in` is through the door that was just named", () =>
  expect(play(ABBEY).say("unlock door and go in")).toContain("cell"));

const PANTRY = gameOf(`
rooms:
  hall: { exits: { north: yard } }
  yard: {}
things:
  tin: { name: biscuit tin, in: hall, traits: [fixed, container] }
  biscuit: { count: 5, in: tin }
  ice: { in: player, description: DRIPPING }
  straw: { in: player }
  rake: { name: ice rake, in: player }
  breaker: { in: hall, traits: [fixed, switchable] }
  cook: { in: yard, conversation: chat }
conversations:
  chat: { say: Yes?, choices: [{ label: Goodbye }] }
rules:
  - { on: use rake ice, say: RAKED }
  - { on: search tin, say: RUMMAGED }
  - { on: put ice in straw, say: PACKED }`);

test.each([
  ["take biscuits", "You take five biscuits."],
  ["wrap ice in straw", "PACKED"],
  ["rake ice", "RAKED"],
  ["put my hand in the tin", "RUMMAGED"],
  ["flip breaker", "You turn on the breaker."],
  ["flip breaker off", "already off"],
  ["tip over breaker", "You can't see what that would do"],
  ["flip breaker | toggle breaker", "You turn off the breaker."],
  ["is the ice melting?", "DRIPPING"],
  ["n | talk to cook | 1", "You say no more."],
  ["n | talk to cook | x ice | 1", "You could"],
])("in a pantry: %s", (lines, reply) => expect(lastReply(PANTRY, lines)).toContain(reply));

test("`go in` does not go back out by the door that was named on the way in", () =>
  expect(play(ABBEY).say("open door. n. go in")).toContain("Which way?"));

const INN = gameOf(`
rooms: { hall: {} }
things:
  cook: { in: hall, conversation: chat, topics: { soup: LEEK } }
  host: { in: hall, conversation: chat }
  fire: { in: hall, traits: [fixed] }
  radio: { in: hall, traits: [fixed, switchable] }
conversations:
  chat: { say: Yes?, choices: [{ label: Goodbye }] }
rules:
  - { on: [touch fire, push radio], do: { lose: LOST } }`);

test.each([
  ["talk to cook | ask about soup", "LEEK"],
  ["grab fire", "Did you mean"],
  ["flip radio", "Did you mean"],
])("in an inn: %s", (lines, reply) => expect(lastReply(INN, lines)).toContain(reply));

const PORCH = `
rooms:
  hall: { description: "A door leads north, and steps go down.", exits: { north: { to: yard, door: door }, down: yard } }
  yard: { exits: { south: { to: hall, door: door }, up: hall } }
things:
  door: { traits: [openable, locked], key: key }
  key: { in: player }
  coin: { in: hall }
  jug: { in: player, traits: [container] }
  water: { in: hall, traits: [liquid] }`;

test.each([
  ["use key on door", /^You unlock/],
  ["use key door", /^You unlock/],
  ["take coin from steps", /coin|steps/],
  ["fill jug. put coin in jug | pour jug", /^You pour/],
  ["fill jug. put coin in jug. pour jug | empty jug", /^You take the coin/],
])("%s is no walk, and moves what it names", (lines, reply) => {
  const story = play(PORCH);
  expect([lines.split(" | ").map(story.say).at(-1), story.room()]).toEqual([expect.stringMatching(reply), "hall"]);
});

const GALLERY = `
rooms:
  hall: { exits: { north: yard } }
  yard: { exits: { south: hall } }
things:
  case: { in: hall, traits: [fixed, container, openable, locked], key: key }
  key: { in: player }
  crate: { in: hall, traits: [pushable] }
  drain: { in: hall, traits: [scenery] }
  flask: { in: player, traits: [container] }
  tea: { in: flask, traits: [liquid] }
  auk: { in: hall, traits: [character] }
  guard: { traits: [character], route: [yard, hall] }
rules:
  - { on: "auk, enter drain", say: DIVED }
  - { on: ask auk about crate, say: TOLD }
  - { on: give tea auk, say: DRUNK }`;

test.each([
  ["use key on case | open it", "You open the case."],
  ["x key | push crate | push it north", "yard\nYou can see a crate."],
  ["auk, go into drain", "DIVED"],
  ["auk, crawl inside drain", "DIVED"],
  ["give flask to auk", "DRUNK"],
  ["talk to auk about the crate", "TOLD"],
  ["turn key in lock", "You unlock the case"],
])("%s is about what the player had in mind", (lines, reply) => expect(lastReply(GALLERY, lines)).toContain(reply));
