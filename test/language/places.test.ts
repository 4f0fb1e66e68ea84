// Commands that say where a thing is, as well as what it is.
import { expect, test } from "vitest";
import { adventurerIn } from "../../src/engine/view.ts";
import { gameOf, play } from "../support/play.ts";

const PANTRY = gameOf(`
rooms:
  hall: { description: There is a peg by a shelf., exits: { north: { to: yard, door: door }, east: { to: yard, door: hatch } } }
  yard: {}
things:
  door: { name: oak door }
  hatch: { name: steel door }
  bag: { in: player, traits: [container] }
  table: { in: hall, traits: [fixed, surface] }
  box: { in: table, traits: [fixed, container] }
  hook: { in: hall, traits: [scenery] }
  key: { in: hall }
  pen: { in: bag }
  fig: { in: box, traits: [edible] }
  bun: { count: 4, in: [player, bag, bag, hall], traits: [edible] }
  jug: { in: player, traits: [container] }
  cup: { in: player, traits: [container] }
  tea: { in: jug, traits: [liquid] }
  dog: { in: hall, traits: [character] }
rules:
  - { on: give * dog, do: { move: { it: dog } } }`);

/** Each thing that a line moves, from where and to where. */
function movedBy(line) {
  const story = play(PANTRY);
  const before = adventurerIn(PANTRY, story.state);
  story.say(line);
  const after = adventurerIn(PANTRY, story.state);
  return PANTRY.world.things
    .filter(({ id }) => before.placeOf(id) !== after.placeOf(id))
    .map(({ id, name }) => `${name} ${before.placeOf(id)}>${after.placeOf(id)}`)
    .join(", ");
}

test.each([
  ["take key from floor", "key hall>player"],
  ["pick key up off of the ground", "key hall>player"],
  ["get the key on the floor", "key hall>player"],
  ["take all from floor", "key hall>player, bun hall>player"],
  ["eat bun from floor", "bun hall>nowhere"],
  ["eat fig from box", "fig box>nowhere"],
  ["drop bun from bag", "bun bag>hall"],
  ["drop bun on floor", "bun player>hall"],
  ["put bun in bag", "bun player>bag"],
  ["put bun in bag in box", "bun bag>box"],
  ["put all from bag in box", "pen bag>box, bun bag>box, bun bag>box"],
  ["put pen out of bag into the box on the table", "pen bag>box"],
  ["put key from hook in bag", "key hall>bag"],
  ["give the fig in the box to the dog", "fig box>dog"],
  ["pour tea from jug into cup", "tea jug>nowhere, tea nowhere>cup"],
  ["take key off the peg", "key hall>player"],
  ["take all from bag except the pen", "bun bag>player, bun bag>player"],
  ["empty bag on floor", "pen bag>hall, bun bag>hall, bun bag>hall"],
  ["leave the bag here", "bag player>hall"],
  ["take all from shelf", ""],
  ["put key in cup on table", ""],
  ["put all from cup in box", ""],
  ["put all but pen from bag in box", ""],
])("%s", (line, moved) => expect(movedBy(line)).toBe(moved));

test.each([
  ["open north door", "oak door"],
  ["open the eastern door", "steel door"],
  ["open the door to the east", "steel door"],
  ["x key on shelf", "key"],
])("%s is about the %s", (line, name) => expect(play(PANTRY).say(line)).toContain(`the ${name}.`));

test("all that is on the floor leaves out the furniture", () =>
  expect(play(PANTRY).say("take all from floor")).toMatch(/^You take the key\.\s+You take a bun\.$/));

test("what is in view is not said to be out of sight", () =>
  expect(play(PANTRY).say("put key in cup on table")).toBe("You can't see any “cup on table” here."));

test("identical things are offered by where they are", () => {
  const commands = play(PANTRY).commands();
  expect(commands).toEqual(expect.arrayContaining(["give bun from bag to dog", "give bun from floor to dog"]));
  expect(commands.filter((command) => command.includes("#"))).toEqual([]);
});

const LOBBY = `
rooms:
  hall: { description: The lift is north and a shed east. There is a mangle., exits: { north: lift, east: shed } }
  lift: { description: You think of the clerk., exits: { south: hall } }
  shed: { exits: { west: hall } }
things: { mangle: { in: hall, traits: [scenery] } }
rules: [{ on: turn mangle, say: TURNED }]`;

test.each([
  ["take the lift", "You think of the clerk."],
  ["visit the lift", "You think of the clerk."],
  ["look in the shed", "For a closer look, go east."],
  ["turn the handle of the mangle", "TURNED"],
  ["ask the clerk about rooms", "You get no response from the clerk."],
])("%s", (line, reply) => expect(play(LOBBY).say(line)).toContain(reply));

const SHOP = `
rooms: { hall: {} }
things:
  desk: { in: hall, traits: [scenery] }
  drawer: { in: hall, traits: [scenery, container, openable] }
  torch: { in: player, traits: [light, switchable, on] }
  rope: { in: chandler }
  chandler: { in: hall, traits: [character] }
rules: [{ on: 'ask chandler about "rope"', do: { move: { rope: player } } }]`;

test.each([
  ["open the desk drawer", "You open the drawer."],
  ["turn the torch off again", "You turn off the torch."],
  ["how much is the rope?", "Did you mean “ask chandler about rope”?"],
])("%s", (line, reply) => expect(play(SHOP).say(line)).toContain(reply));

test("a thing is put where the command ends, even if its container is there already", () => {
  const story = play(PANTRY);
  for (const line of ["put bag on table", "put pen from bag on table"]) story.say(line);
  expect(adventurerIn(PANTRY, story.state).placeOf("pen")).toBe("table");
});
