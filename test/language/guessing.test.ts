// A game whose author has foreseen one wording for each thing, and players who use another.

import { expect, test } from "vitest";
import { gameOf, lastReply, play } from "../support/play.ts";

const YARD = gameOf(`
format: 1
title: Yard
start: yard
vars: { tide: { max: 9 }, paid: false, pence: { max: 9 } }
verbs: { tip: [], scrub: [] }
rooms:
  yard:
    name: Stable Yard
    description: A tap drips into a drain by the wall. Gulls. Ivy goes up to a loft. A van waits, and you could get in.
    exits: { in: van, north: shop, east: cellar, up: loft }
  van: { name: In the Van, exits: { out: yard } }
  shop: { description: "Rope, twopence.", exits: { south: yard } }
  loft: { exits: { down: yard } }
  cellar: { exits: { west: yard } }
things:
  jug: { in: player }
  can: { in: player }
  block: { in: player, description: Some sprats are set in the ice of it. }
  penny: { in: player, count: 2, plural_name: pennies }
  tap: { in: yard, traits: [scenery] }
  pipe: { in: yard, traits: [fixed] }
  drift: { in: yard, traits: [fixed] }
  safe: { in: yard, traits: [fixed] }
  vase: { in: yard }
  pump: { in: yard, traits: [fixed] }
  step: { in: yard, traits: [fixed] }
  sack: { in: yard, traits: [container] }
  turnip: { in: sack }
  bin: { in: yard, traits: [container, fixed] }
  sandbag: { in: yard, description: Heavy. }
  flag: { name: green flag, in: yard, description: Frayed. }
  cart: { in: yard, traits: [vehicle], description: Muddy. }
  scarf: { in: player, traits: [wearable] }
  sword: { in: cellar }
  rope: {}
  torch: {}
  pie: { name: mince pie }
  pip: { name: Pip, proper: true, in: yard, traits: [character], pronoun: he, greeting: Hello. }
  macaw: { in: yard, traits: [character], pronoun: it }
  chandler: { in: shop, traits: [character], conversation: shop }
  vane: { name: Lady Vane, proper: true, in: cellar, traits: [character] }
conversations:
  shop:
    say: Yes?
    choices:
      - { label: Buy the pie, say: PIE SOLD }
      - { label: Ask about the watch, say: WATCH }
      - { label: Ask her to wrap the pie, say: WRAPPED }
      - { label: Tell her to wait, say: WAITING }
      - { label: Ask for news, say: The mill has burnt down. }
      - { label: Say that you were frightened, say: FRIGHTENED }
rules:
  - { on: fill can, if: here(tap), say: FILLED }
  - { on: tip jug, say: TIPPED }
  - { on: pour can jug, say: CAN INTO JUG }
  - { on: put block pipe, say: MELTED }
  - { on: pull pump, say: PUMPED }
  - { on: ask chandler can, say: CAN }
  - { on: search step, say: FOUND }
  - { on: scrub step, say: SCRUBBED }
  - { on: dig drift, say: DUG }
  - { on: attack vase, say: SMASHED }
  - { on: give block macaw, say: FED }
  - { on: open safe, if: paid, say: OPENED }
  - { on: ask pip about "lever", say: PULLED, do: { set: { paid: true } } }
  - { on: ask pip about "gulls", say: CHAT }
  - { on: ask chandler about "rope", say: ROPE SOLD, do: { move: { rope: player } } }
  - { on: give penny chandler, say: TORCH SOLD, do: { move: { torch: player } } }
  - { after: any, do: { add: { tide: 1 } } }
  - { after: any, if: tide == 4, say: The tide is out. }`);

test.each([
  ["empty jug down the drain", "(tip jug)\nTIPPED"],
  ["fill can with water", "(fill can)\nFILLED"],
  ["fill can from tap", "FILLED"],
  ["fill jug from can", "CAN INTO JUG"],
  ["transfer water from can to jug", "CAN INTO JUG"],
  ["thaw block on pipe", "MELTED"],
  ["dig", "(dig drift)\nDUG"],
  ["give block to the bird", "FED"],
  ["put ice on pipe", "MELTED"],
  ["pip, pull the lever | yes", "PULLED"],
  ["n | buy some rope", "ROPE SOLD"],
  ["n | buy a torch from the chandler", "TORCH SOLD"],
  ["n | buy mince pie", "PIE SOLD"],
  ["n | ask chandler who took my watch", "WATCH"],
  ["n | ask chandler about the mill", "can talk"],
  ["n | talk to chandler | say I was frightened", "FRIGHTENED"],
  ["n | pay for the rope", "ROPE SOLD"],
  ["pump", "PUMPED"],
  ["use pump", "PUMPED"],
  ["wipe step", "SCRUBBED"],
  ["climb ivy", "loft"],
  ["empty sack | i", "turnip"],
  ["empty sack into bin | look in bin", "turnip"],
  ["x green one", "Frayed."],
  ["x bag of sand", "Heavy."],
  ["x sand bag", "Heavy."],
  ["x her", "Muddy."],
  ["count pence", "Pence: 0."],
  ["take vase and flag | x sack | take both", "You take the sandbag."],
  ["read flag with jug", "Frayed."],
  ["feel on top of the step", "FOUND"],
  ["n | chandler, wrap the pie", "WRAPPED"],
  ["x jug | n | talk to chandler | say that you", "FRIGHTENED"],
  ["n | chandler, wait here", "WAITING"],
  ["n | ask for news", "burnt down"],
  ["n | ask about jug", "can talk"],
  ["n | x chandler | ask her for news", "burnt down"],
  ["pip, give me the gulls", "(asking about “gulls”)\nCHAT"],
  ["take scarf. wear it", "You put on the scarf."],
  ["wait until the tide turns", "Time passes.\n\nThe tide is out."],
  ["get into the van", "In the Van"],
  ["in | get out of the van", "Stable Yard"],
])("%s is taken for what the author wrote", (lines, reply) => expect(lastReply(YARD, lines)).toContain(reply));

test.each([
  "pour jug into can",
  "hit vase with sword",
  "hit vase with dynamite",
  "hit coin on vase",
  "snatch block from macaw",
  "filch block from macaw",
  "pip, don't pull the lever",
  "pip, scare the gulls",
  "take rope",
  "push vase",
  "use vase",
  "n | tell chandler I was not frightened",
])("%s sets off no rule", (lines) => expect(lastReply(YARD, lines)).not.toMatch(/[A-Z]{3}/));

test.each([
  ["x drain", "A tap drips into a drain by the wall."],
  ["x gulls", "You notice nothing more about the gulls."],
  ["salute pip", "You try that for a moment. Nothing changes."],
  ["x floor", "You notice nothing more about the floor."],
  ["x sprats", "Some sprats are set in the ice of it."],
  ["take sprats", "You can't take the sprats."],
  ["pull drain", "You pull the drain, to no effect."],
  ["look in the drain", "You find nothing of interest."],
  ["talk to gulls", "You get no response from the gulls."],
  ["n | x drain", "You needn't trouble with the drain."],
  ["n | x rope", "You can't see any “rope” here."],
  ["x embers", "You can't see any “embers” here."],
  ["x lady vane", "Lady Vane isn't here."],
  ["x pip's hat", "You notice nothing special about Pip's hat."],
  ["give pip a dinar", "You have no dinar to give."],
  ["open safe", "That gets you nowhere just now."],
  ["open pipe", "There is no need to open or shut the pipe."],
])("%s is answered from what the player can see", (lines, reply) => expect(lastReply(YARD, lines)).toBe(reply));

const HALL = gameOf(`
vars: { lit: false }
verbs: { sell: [] }
rooms:
  hall: { description: A ladder stands by a drain., exits: { north: porch, up: pit, in: pit, out: pit } }
  porch: { description: A skeleton., exits: { south: hall, north: pit } }
  pit: {}
things:
  letter: { in: player }
  ring: { in: player }
  hat: { in: player, traits: [wearable] }
  coin: { in: player, count: 2 }
  jug: { in: player, traits: [container] }
  milk: { in: jug, traits: [liquid] }
  pot: { in: hall, traits: [container] }
  gem: { in: hall }
  crown: { in: hall }
  well: { in: hall, traits: [fixed] }
  bomb: { in: hall, traits: [fixed], description: It has a blue wire. }
  book: { in: hall, description: The inscription is plain to read and says 4711. }
  smith: { in: hall, conversation: chat }
  fence: { in: hall, traits: [character] }
  driver: { name: bus driver, in: porch, traits: [character] }
  sword: {}
  rope: {}
conversations:
  chat:
    say: Yes?
    choices:
      - { label: "Will you marry me?", say: I love the baker., do: { lose: PROPOSED } }
      - { label: Buy the sword, say: SOLD, do: { move: { sword: player } } }
timers:
  bus: { turns: 3, running: true, at: { 0: { say: The bus arrives. } } }
  guards: { turns: 20, running: true, at: { 0: [{ say: SEIZED }, { move: { player: porch } }] } }
rules:
  - { on: burn letter, do: { lose: BURNT } }
  - { on: sell ring, say: SOLD, do: { move: { ring: nowhere } } }
  - { on: throw ring well, say: THROWN, do: { move: { ring: nowhere } } }
  - { on: cut bomb, say: CUT, do: { move: { bomb: nowhere } } }
  - { on: examine book, if: not lit, refuse: It is too dim. }
  - { on: give coin fence, say: PAID, do: { move: { rope: player } } }
  - { on: 'ask fence about "well"', say: DRAINED, do: { set: { lit: true } } }
  - { on: buy, say: TICKET }
  - { on: wear hat, secret: true, do: { win: CROWNED } }
  - { on: put jug pot, refuse: TOO BIG }
  - { on: take gem, say: You fall., do: { move: { player: porch } } }`);

test.each([
  ["shine letter", "Did you mean “burn letter”?"],
  ["compare ring with well", "Did you mean “throw ring at well”?"],
  ["give ring", "Did you mean “sell ring”?"],
  ["cut blue wire", "Did you mean “cut bomb”?"],
  ["fence, leave the well alone", "Did you mean “ask fence about well”?"],
  ["buy well", "Did you mean “ask fence about well”?"],
  ["climb drain", "Did you mean “up”?"],
  ["cut", "What do you want to cut?"],
])("%s is asked about before anything is done", (line, reply) => {
  const story = play(HALL);
  expect(story.say(line)).toBe(reply);
  expect(story.state.turn).toBe(0);
});

test.each([
  "wait for a moment",
  "wait for the bus",
  "pour jug into pot",
  "fill pot with jug",
  "x inscription",
  "ask smith about baker",
  "ask smith for advice about the sword",
  "buy rope from smith",
  "buy elephant",
  "climb down ladder",
  "get off ladder",
  "enter skeleton",
  "frob hat",
])("%s does and gives away nothing more than was asked", (line) => {
  const story = play(HALL);
  expect(story.say(line)).not.toMatch(/[A-Z]{3}|4711|wear/);
  expect(story.room()).toBe("hall");
});

test("nobody waits for someone who is here, or walks on after failing to take a thing", () => {
  const story = play(HALL);
  expect(story.say("wait for smith")).toBe("The smith is here already.");
  story.say("take gem and crown. north");
  expect(story.room()).toBe("porch");
});
