// Small games in which a model that strays from the rules would give a wrong verdict.
import { expect, test } from "vitest";
import { Hints } from "../../src/assist/hints/hints.ts";
import { check } from "../support/built.ts";
import { fixture, gameOf, play } from "../support/play.ts";

const VERDICTS = {
  proved: `say-prep magic-word-case stolen-verb say-please cave-after-any
    class-item sell-for-gold poor-only stun-lock north-wall it-after-fight
    any-speak climb-over twin label menu`,
  unwinnable: "gold-one-coin fight-gives-no-gold shop-level craft-once buy-back-loan",
  "dead-end": `cave-rope gold-spent-in-shop chest-sell-key source-left-behind
    dice-spend rewind-lost boss-drop-50 pour-on push-by-rule any-topic
    any-speak2 order-unmark read-about`,
};
const caseOf = (name) => fixture(`verdicts/${name}`);

function replayed(game, commands, seed) {
  const story = play(game, { seed, host: { adviser: new Hints(game) } });
  for (const command of commands) story.enter(command);
  return story;
}

test.each(Object.entries(VERDICTS).flatMap(([verdict, names]) => names.split(/\s+/).map((name) => [name, verdict])))(
  "%s is %s",
  (name, expected) => {
    const game = caseOf(name);
    const { verdict, walkthrough, trap, seed } = check(game);
    expect([verdict, trap !== null]).toEqual([expected, expected === "dead-end"]);
    if (verdict === "proved") expect(replayed(game, walkthrough, seed).state.status).toBe("won");
  },
);

test("a quest that can be lost is a warning, gold from nothing is a fault, and a sound game has neither", () => {
  expect(check(caseOf("two-quests-one-item")).warnings[0].message).toContain("unable to finish the quest Uncle");
  expect(check(caseOf("choice-gold-loop")).faults[0].message).toContain("something from nothing");
  expect(check(caseOf("capped-interest")).faults).toEqual([]);
  expect(check(caseOf("false-warning"))).toMatchObject({ verdict: "proved", faults: [], warnings: [] });
});

test("in a lost RPG, a hint says so, and rewind lands where a win is known", () => {
  expect(replayed(caseOf("dead-rpg-hint"), ["Pat", "1", "call the watch"]).say("hint")).toContain("no longer be won");
  expect(replayed(caseOf("rewind-lost"), ["Al", "tip the fiddler"]).say("rewind")).toContain("Rewound 1 move");
});

const TWO_TRAPS = (fatal) => `rooms: {hall: {exits: {down: {to: pit, fatal: ${fatal}}}}, pit: {}}
things: {gem: {in: hall}}
rules:
  - {on: burn gem, fatal: ${fatal}, do: {move: {gem: nowhere}}}
  - {on: pray, if: has(gem) and at(hall), do: {win: Rich.}}
  - {on: sing, if: gem in pit and at(hall), do: {win: Never.}}`;

test("each different dead end is reported on its line, with the endings, and can be marked as meant", () => {
  const { traps, endings } = check(gameOf(TWO_TRAPS(false)));
  expect(traps.map(({ commands, line, meant }) => [commands.join(), line, meant]).sort()).toEqual([
    ["burn gem", 7, false],
    ["down", 4, false],
  ]);
  expect(endings.map(({ walkthrough }) => walkthrough)).toEqual([["take gem", "pray"], null]);
  expect(check(gameOf(TWO_TRAPS(true))).traps.map(({ meant }) => meant)).toEqual([true, true]);
});

test.each(["two-ways-in", "two-dooms"])("a dead end that is meant does not hide one that is not: %s", (name) => {
  expect(check(caseOf(name)).traps.map(({ meant }) => meant)).toEqual([false, true]);
});

test("a sale that has set off a rule cannot be taken back", () => {
  const story = replayed(caseOf("buy-back-loan"), ["Bob", "1", "sell ruby", "who am i", "buy ruby"]);
  expect(story.view().hero.items).toEqual([]);
});

test("a thief who may run off with what is needed stands in the way of a proof", () => {
  expect(["undecided", "dead-end"]).toContain(check(caseOf("thief-in-a-pattern")).verdict);
});

test("no proof counts on slaying a foe that only ever bolts", () => {
  expect(check(caseOf("hare")).verdict).not.toBe("proved");
});

test("of identical things, a command means one that it does something to", () => {
  expect(check(caseOf("copies")).walkthrough).toEqual(["burn candle", "burn candle"]);
});

test("the walkthrough is given for the ending that it comes to, and for no other", () => {
  const game = gameOf(`
rooms: { hall: { exits: { north: tower } }, tower: { exits: { south: hall } } }
things: { gong: { in: tower, traits: [fixed] }, bell: { in: hall, traits: [fixed] } }
rules:
  - { on: push gong, do: { win: BOOM } }
  - { on: push bell, do: { win: DING } }`);
  const { walkthrough, endings } = check(game);
  expect(walkthrough).toEqual(["push bell"]);
  expect(endings.map((each) => [each.text, each.walkthrough])).toEqual([
    ["BOOM", ["north", "push gong"]],
    ["DING", walkthrough],
  ]);
});

test("two endings that one command can lead to are each reached", () => {
  const { endings } = check(
    gameOf(`
rooms: {hall: {}}
things: {bell: {in: hall}, gong: {in: hall}}
rules:
  - {on: push bell, do: [{win: Ding.}]}
  - {on: push *, do: [{win: Dong.}]}`),
  );
  expect(endings.map(({ walkthrough }) => walkthrough)).toEqual([["push bell"], ["push gong"]]);
});
