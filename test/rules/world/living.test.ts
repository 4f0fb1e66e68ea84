import { expect, test } from "vitest";
import { check } from "../../../src/check/check.ts";
import { buttons } from "../../../src/library/play.ts";
import { readSave, writeSave } from "../../../src/story/saves/format.ts";
import { fixture, gameOf, lastReply, play } from "../../support/play.ts";

const shore = fixture("shore");

test.each([
  ["take two pennies | i", "two pennies"],
  ["take four pennies", "only three"],
  ["north", "You need a boat."],
  ["enter boat | north", "You are in the boat."],
  ["enter boat | east", "(first getting out of the boat)"],
  ["push crate east | look", "a crate"],
  ["fill kettle | pour kettle | rub kettle", "gets you nowhere just now"],
  ["fill kettle | rub kettle | wait", "The kettle sings."],
  ["fill kettle | rub kettle | wait | wait", "It boils."],
  ["east", "The dog follows you."],
  ["east | wait", "The crab arrives from the east."],
  ["east | west | east", "Sand again."],
  ["talk to warden | 1", "It turns."],
  ["talk to warden | 1 | 1", "She nods."],
  ["tell dog to sit", "The dog sits."],
  ["dog, don't sit", "would rather not"],
  ["south | south", "More brambles."],
])("%s: %s, and the same after undo or a reload", (chain, expected) => {
  const [last, ...first] = chain.split(" | ").reverse();
  const [story, twin] = [play(shore), play(shore)];
  for (const line of first.reverse()) story.say(line);
  const [before, save] = [story.state, writeSave(shore, story)];
  const reply = story.say(last);
  expect(reply).toContain(expected);
  twin.resume(readSave(shore, save));
  expect(twin.say(last)).toBe(reply);
  if (story.state === before) return;
  story.say("undo");
  expect(story.say(last)).toBe(reply);
});

test("a rule for any order takes its place among the others if it has a condition, and comes last if not", () => {
  const story = play(
    gameOf(`vars: {tame: false}
rooms: {hall: }
things: {dog: {in: hall, traits: [character]}}
rules:
  - {on: "dog, any", if: not tame, refuse: He growls.}
  - {on: "dog, any", refuse: He wags.}
  - {on: "dog, sit", say: He sits.}
  - {on: touch dog, do: {set: {tame: true}}}`),
  );
  const replies = ["dog, sit", "touch dog", "dog, sit", "dog, jump"].map(story.say);
  expect([replies[0], ...replies.slice(2)]).toEqual(["He growls.", "He sits.", "He wags."]);
});

test.each([
  ["fill pot | drop pot | east | sing | fill mug", "You fill the mug"],
  ["fill pot | fill mug | pray | drink from pot", "no liquid"],
  ["fill pot | fill mug | pray | drink from mug", "You drink"],
  ["fill pot | put water in key", "won't hold a liquid"],
])("a liquid is used up only where that is meant: %s", (lines, reply) => {
  const game = gameOf(`rooms: {hall: {exits: {east: yard}}, yard: }
things:
  water: {in: [hall, yard], traits: [liquid, scenery]}
  pot: {in: player, traits: [container]}
  mug: {in: player, traits: [container]}
  key: {in: player}
rules: [{on: sing, do: {move: {water: nowhere}}}, {on: pray, do: {move_all: {pot: nowhere}}}]`);
  expect(lastReply(game, lines)).toContain(reply);
});

test("a rule is offered only when it would fire, and never if it is secret", () => {
  const story = play(shore);
  const offered = () => buttons(shore, story.state).map((command) => story.phrase(command));
  expect(offered()).toEqual(expect.arrayContaining(["dog, sit", "push crate east"]));
  expect(offered().filter((each) => /rub|pray/.test(each))).toEqual([]);
  story.say("fill kettle");
  expect(offered()).toContain("rub kettle");
});

test("the prover wins with all of them together, and finds the pennies that can be spent", () => {
  const { verdict, walkthrough } = check(shore);
  const story = play(shore);
  for (const command of walkthrough) story.say(command);
  expect([verdict, story.state.status]).toEqual(["proved", "won"]);
  const spending = `rooms: {hall: {}}
things: {penny: {in: player, count: 3}}
rules: [{on: throw penny, do: {move: {penny: nowhere}}}, {on: pray, if: "count(penny, player) >= 2", do: {win: Paid.}}]`;
  expect(check(gameOf(spending)).trap).toEqual(["throw penny", "throw penny"]);
});

test.each([
  ["things: {cat: {traits: [character], route: [hall, hall], wanders: [hall]}}", /:5:.*but not both/],
  ["things: {cat: {in: hall, traits: [character], every: 2}}", /:5:.*"every" needs/],
  ["things: {cat: {in: hall, kind: beast}}", /:5:.*"beast"/],
  ["things: {cat: {in: hall, traits: [character], conversation: chat}}", /:5:.*"chat"/],
  ["regions: {house: [hall, atic]}", /:5:.*"atic"/],
  ["rules: [{on: wait, do: {start: fuse}}]", /:5:.*"fuse"/],
  ["messages: {no_exits: No.}", /:5:.*"no_exit"/],
  ['intro: "{first}Hello."', /:5:.*\{end\}/],
  ["cover: {file: missing.png, alt: A}", /:5:.*missing\.png/],
  ["cover: {file: ../outside.png, alt: A}", /:5:.*folder/],
])("%s is a located error", (yaml, error) => {
  expect(() => gameOf(`rooms: {hall: {}}\n${yaml}`)).toThrow(error);
});
