import { expect, test } from "vitest";
import { EMPTY, entriesOf, lookUp, put } from "../../../src/core/table.ts";
import { start } from "../../../src/engine/state.ts";
import { moves, step } from "../../../src/engine/step.ts";
import { layOutRooms } from "../../../src/language/layout.ts";
import { load } from "../../../src/loader/files.ts";
import { play } from "../../support/play.ts";

const manor = load("test/fixtures/manor.yaml");
const TWO_ROOMS = "rooms: {hall: {exits: {n: {to: yard, door: door}}}, yard: {exits: {s: {to: hall, door: door}}}}";

test("step leaves its input alone, and game and state survive JSON", () => {
  const copy = JSON.parse(JSON.stringify(manor));
  let state = start(manor);
  for (let turn = 0; turn < 300 && state.status === "playing"; turn++) {
    const before = JSON.stringify(state);
    const options = moves(manor, state);
    const command = options[(turn * 7) % options.length];
    const next = step(manor, state, command).state;
    expect(JSON.stringify(state)).toBe(before);
    expect(step(copy, JSON.parse(before), command).state).toEqual(next);
    state = next;
  }
});

test("a table keeps every key as it grows, and earlier tables stay as they were", () => {
  const keys = ["__proto__", "constructor", ...Array.from({ length: 500 }, (_, i) => `k${i}`)];
  const tables = [EMPTY];
  for (const [i, key] of keys.entries()) tables.push(put(tables[i], key, i));
  expect(keys.map((key) => lookUp(tables.at(-1), key))).toEqual(keys.map((_, i) => i));
  expect(lookUp(put(tables[1], "__proto__", 7), "__proto__")).toBe(7);
  expect([entriesOf(tables[20]).length, lookUp(tables[1], "constructor")]).toEqual([20, undefined]);
});

test("going through a door unlocks and opens it, in one turn", () => {
  const story = play(manor);
  expect(story.say("n")).toBe("The oak door is locked.");
  expect(story.say("take key. n")).toContain(
    "(first unlocking the oak door with the brass key)\n(first opening the oak door)",
  );
  expect([story.room(), story.state.turn]).toEqual(["study", 2]);
  expect(story.say("lock door. drop key. s")).toMatch(/first shutting.*The oak door is locked\.$/s);
});

test("an implied action happens whole or not at all", () => {
  const story = play(`${TWO_ROOMS}
things: {key: {in: player}, door: {traits: [locked], key: key}}
rules: [{on: open door, refuse: Jammed.}]`);
  const { state } = story;
  expect(story.say("n")).toBe("Jammed.");
  expect(story.state).toBe(state);

  const later = play(`${TWO_ROOMS}
vars: {tried: false}
things: {key: {in: player}, door: {traits: [locked], key: key}}
rules: [{after: unlock door, do: [{set: {tried: true}}]}, {on: go north, continue: true, say: Off you go.}, {on: wait, say: "{tried}"}]`);
  expect(later.say("drop key. n")).toMatch(/down the key\.\n\nThe door is locked\.$/);
  expect(later.say("take key. n. z")).toMatch(/Off you go.*yard.*true$/s);
});

test("a door that is moved away no longer bars the way", () => {
  const story = play(`${TWO_ROOMS}
things: {door: {traits: [locked]}}
rules: [{on: attack door, do: [{move: {door: nowhere}}]}]`);
  story.say("kick door. n");
  expect(story.room()).toBe("yard");
});

test("in the dark, only exits and carried things work", () => {
  const story = play(manor);
  expect(story.say("take lamp, bag. d")).toContain("Darkness");
  expect(story.say("take oil can")).toContain("too dark");
  expect(story.commands()).not.toContain("take oil can");
  expect(story.say("turn on lamp")).toContain("You can see an oil can.");
  expect(story.say("put lamp in bag. shut bag")).toContain("Darkness");
  expect(story.say("open bag. drop bag. take oil")).toContain("You take the oil can.");
});

test("carrying counts only what is in hand", () => {
  const story = play(manor);
  story.say("wear cloak. take lamp, key, box, sign, bag. open bag");
  expect(story.say("take coin")).toContain("hands are full");
  expect(story.say("remove cloak")).toContain("hands are full");
  expect(story.say("put sign in bag. take coin")).toContain("You take the coin.");
});

test("a reward that arrives with the hands full stays within reach", () => {
  const story = play(`carry: 1
rooms: {hall: }
things: {rock: {in: player}, gem: }
rules: [{on: pray, do: [{move: {gem: player}}]}]`);
  expect(story.say("pray")).toBe("Your hands are full, so you set the gem down.");
  story.say("drop rock. take gem");
  expect(story.held()).toEqual(["gem"]);
});

test("nothing goes inside itself", () => {
  const story = play(`rooms: {hall: }
things: {bag: {in: player, traits: [container]}, box: {in: bag, traits: [container]}}
rules: [{on: pray, do: [{move: {bag: box}}]}]`);
  expect(story.say("put bag in box")).toBe("The bag can't go inside itself.");
  story.say("pray");
  expect(story.held()).toEqual(["bag"]);
});

test("rules: the first `on` wins, every `after` runs, and refusals and looking are no turn", () => {
  const story = play(`rooms: {hall: }
vars: {clock: {start: 0, max: 3}}
things: {gem: {in: hall}, rock: {in: hall}}
rules:
  - {after: any, do: [{add: {clock: 1}}, {say: "t{clock}"}]}
  - {on: take rock, refuse: Too heavy.}
  - {on: go east, say: first}
  - {on: go east, say: second}
  - {id: a, after: take *, if: it == gem, once: true, say: "got {it}"}
  - {id: b, after: take gem, do: [{score: 2}]}`);
  expect(story.say("take rock")).toBe("Too heavy.");
  expect(story.say("look. i")).not.toContain("t1");
  expect(story.say("e")).toBe("first\n\nt1");
  expect(story.say("take gem")).toBe("You take the gem.\n\ngot gem\n\nt2\n\n+2 points");
  expect(story.say("drop gem. take gem")).toMatch(/t3\n\nYou take the gem\.\n\nt3$/);
  expect(story.say("score")).toBe("You have scored 2 of 2 points, in 4 turns.");
});

test("use first takes the thing", () => {
  const story = play(`rooms: {hall: }
things: {wand: {in: hall}}
rules: [{on: use wand, if: has(wand), say: Sparks.}]`);
  expect(story.say("use wand")).toBe("(first taking the wand)\nSparks.");
});

test.each([
  ["not n == 2", true],
  ["not on_ or n > 0 and false", false],
  ["n + 2 * 3 == 7 and (n - 4) / 2 == -2 and 7 % 4 == 3 and n / 0 == 0", true],
  ["tide == high and tide != 'low' and tide is high", true],
  ["has(coin) and here(coin) and not coin in player and coin in bag and coin not in here", true],
  ["bag is open or bag is not openable", false],
  ["at(hall) and here(wall) and wall in yard and not here(a-b)", true],
])("the condition %s is %s", (condition, expected) => {
  const story = play(`rooms: {hall: , yard: }
vars: {n: {start: 1, max: 9}, on_: true, tide: {start: high, one_of: [low, high]}}
things: {bag: {in: player, traits: [container, openable]}, coin: {in: bag}, wall: {in: [hall, yard], traits: [fixed]}, a-b: }
rules: [{on: wait, if: "${condition}", say: held}]`);
  expect(story.say("z") === "held").toBe(expected);
});

test("characters offer the topics that hold now", () => {
  const story = play(manor);
  expect(story.say("e. talk to ada")).toMatch(/Hello\.\n\nYou could ask about ferry\.$/);
  expect(story.say("ask her about oil")).toBe("Ada has nothing to say about that just now.");
  expect(story.say("push bell")).toBe("It only creaks.");
});

test("an ending stops the turn and the chain, and undo leads back", () => {
  const story = play(manor);
  const reply = story.say("take lamp. light it. d. take oil. u. e. use oil on bell. ring bell. w");
  expect(reply).toMatch(/A horn answers\.\n\nYou have won\n\nYou have scored 5 of 5 points, in 8 turns/);
  expect([story.commands(), story.say("w")]).toEqual([[], expect.stringContaining("The game is over")]);
  story.say("undo");
  expect(story.state.status).toBe("playing");
});

test("undo goes back many steps, unless the game turns it off", () => {
  const story = play(manor);
  const states = Array.from({ length: 130 }, (_, i) => [story.state, story.say(i % 2 ? "drop lamp" : "take lamp")][0]);
  for (const state of states.reverse()) {
    story.say("undo");
    expect(story.state).toEqual(state);
  }
  expect(story.say("undo")).toContain("nothing to take back");
  expect(play("undo: false\nrooms: {hall: }").say("z. undo")).toContain("does not allow it");
});

const boxes = (count, each) =>
  `rooms: {hall: }\nthings:\n${Array.from({ length: count }, (_, i) => `  box${i}: {traits: container, ${each(i)}}\n`).join("")}`;
const putsIn = (story) => story.commands().filter((typed) => typed.startsWith("put "));

test("every pair is offered in an ordinary room, and what is carried in a crowded one", () => {
  expect(putsIn(play(boxes(30, () => "in: hall")))).toHaveLength(30 * 29);
  const story = play(boxes(200, () => "in: hall"));
  story.say("take box150");
  expect(putsIn(story).length).toBeLessThanOrEqual(1000);
  expect(putsIn(story).filter((typed) => typed.startsWith("put box150 "))).toHaveLength(199);
  expect(story.say("put box199 in box198")).toContain("You put the box199 in the box198.");
});

test("a rule with two blanks is not offered for every pair in a crowd", () => {
  const story = play(`${boxes(200, () => "in: hall")}rules: [{on: "tie * to *", say: Tied.}]`);
  expect(story.commands().filter((typed) => typed.startsWith("tie ")).length).toBeLessThanOrEqual(1000);
  expect(story.say("tie box199 to box198")).toBe("Tied.");
});

test("what is too deep to be shown is not offered, and can still be typed", () => {
  const story = play(boxes(200, (i) => `in: ${i === 0 ? "hall" : `box${i - 1}`}`));
  expect(story.commands().filter((typed) => typed.startsWith("take "))).toHaveLength(9);
  expect(story.say("take box199")).toBe("You take the box199.");
});

test("each of a crowd of namesakes is offered by its id", () => {
  const story = play(boxes(150, () => "in: hall, name: box"));
  expect(story.commands()).toContain("take #box149");
  story.say("take #box149. take #box3");
  expect(story.held()).toEqual(["box3", "box149"]);
});

test("unconnected parts of a map each get their own spots, and keep their shape", () => {
  const exitsOf = (i) => (i % 3 === 0 ? [{ direction: "east", to: `${i + 1}` }] : []);
  const spots = layOutRooms(Array.from({ length: 300 }, (_, i) => ({ id: `${i}`, name: "", exits: exitsOf(i) })));
  expect(new Set([...spots.values()].map(({ x, y }) => `${x},${y}`)).size).toBe(300);
  expect(spots.get("298")).toEqual({ ...spots.get("297"), x: spots.get("297").x + 1 });
});

test("the first room shows its art in the opening", () => {
  expect(play("rooms: { hall: { art: /^^^\\ } }").opening()).toContainEqual({ kind: "art", parts: ["/^^^\\"] });
});
