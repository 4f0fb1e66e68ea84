import { expect, test } from "vitest";
import { duel, hpOf, lostTo } from "../../support/rpg.ts";

const hexing = (effect, more = "") => `{spells: {hex: {do: {effect: hexed}}}, effects: {hexed: ${effect}}, ${more}}`;
test.each([
  ["refresh", 4],
  ["extend", 6],
  ["stack", 6],
])("two casts of a three-round poison that says %s bite %i times", (stacking, bites) => {
  const story = duel("dummy", "hex", hexing(`{damage: 1, stacking: ${stacking}}`));
  story.say(`hex. hex. ${"defend. ".repeat(7)}`);
  expect(hpOf(story)).toEqual([1000 - bites]);
});

test("copies stop at max_stacks", () => {
  const story = duel("dummy", "hex", hexing("{damage: 1, turns: 9, stacking: stack, max_stacks: 2}"));
  story.say("hex. hex. hex");
  expect(lostTo(story, "defend")).toBe(2);
});

test("a poison renewed every round by the slower fighter still bites", () => {
  const story = duel("dummy", "hex", hexing("{damage: 1}", "battle: {order: 0 - might}"));
  story.say("hex. hex. hex");
  expect(hpOf(story)).toEqual([998]);
  story.say("defend. ".repeat(6));
  expect(hpOf(story)).toEqual([995]);
});

test.each(["might", "0 - might"])("a one-round stun costs exactly one move, with the order `%s`", (order) => {
  const story = duel("rat", "hex", hexing("{turns: 1, stun: true}", `battle: {order: ${order}}`));
  story.say("hex. defend. defend");
  expect(story.hero().hp).toBe(94);
});

test("a stunned hero can only wait", () => {
  const story = duel("rat", "", hexing("{turns: 1, stun: true}", "enemies: {rat: {attack: hex}}"));
  story.say("defend");
  expect(story.commands()).toEqual(["wait"]);
});

test("a curse that finds a stat at its floor gives nothing back when it ends", () => {
  const story = duel("rat", "hex", hexing("{turns: 1, stats: {might: -50}}"));
  story.say("hex. defend");
  expect(story.hero().hp).toBe(100 - 1 - 3);
});

test("dispelling takes the stun with the effect, and leaves blessings", () => {
  const yaml = `
spells: {hex: {do: [{effect: held}, {effect: blessed}]}, lift: {do: {dispel: bad}}}
effects: {held: {turns: 9, stun: true}, blessed: {turns: 9, good: true}}`;
  const story = duel("rat", "hex, lift", yaml);
  story.say("hex. lift");
  expect([story.hero().hp, story.foes()[0].auras.map(({ id }) => id)]).toEqual([97, ["blessed"]]);
});

test.each([
  ["ends", "{turns: 1, stats: {vigour: 50}}", "dummy", "defend", 100],
  ["is renewed more weakly", "{stats: {vigour: 60 / round}}", "dummy", "grow", 130],
  ["is a shield that breaks", "{turns: 9, absorb: 5, stats: {vigour: 50}}", "rat", "defend", 99],
])("health comes down with its maximum when a blessing %s", (_, effect, foe, next, hp) => {
  const yaml = `{spells: {grow: {target: self, do: [{effect: big}, {heal: 999}]}}, effects: {big: ${effect}}}`;
  const story = duel(foe, "grow", yaml);
  story.say("grow");
  expect(story.hero().hp).toBeGreaterThan(140);
  story.say(next);
  expect(story.hero().hp).toBe(hp);
});

test("only a lasting effect outlives the battle", () => {
  const yaml = `
spells: {feast: {target: self, do: [{effect: brief}, {effect: long}]}}
effects: {brief: {stats: {might: 1}}, long: {lasting: true, stats: {might: 5}}}`;
  const story = duel("dummy", "feast", yaml);
  story.say("feast");
  expect(story.stat("might")).toBe(16);
  story.say("flee");
  expect(story.stat("might")).toBe(15);
  story.say("begin. defend. defend. defend");
  expect(story.stat("might")).toBe(10);
});

test("mana and health flow at once and over time", () => {
  const yaml = `
spells: {sap: {cost: 10, do: [{drain: 4}, {effect: sapped}, {effect: mending, on: self}, {restore: 1, on: self}]}}
effects: {sapped: {drain: 2}, mending: {heal: 2, restore: 3}}
enemies: {rat: {mp: 20}}`;
  const story = duel("rat", "sap", yaml);
  const numbers = () => [story.hero().hp, story.hero().mp, story.foes()[0].mp];
  story.say("sap");
  // The hero has already acted, so their own effect starts with the next round.
  expect(numbers()).toEqual([97, 11, 14]);
  story.say("defend");
  expect(numbers()).toEqual([96, 14, 12]);
});
