import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSave, writeSave } from "../../src/story/saves/format.ts";
import { questwright, scratch } from "../support/cli.ts";
import { gameOf, play } from "../support/play.ts";

const fixture = (name) => readFileSync(`test/fixtures/edits/${name}.yaml`, "utf8");

function carried(before, lines, after) {
  const old = play(before);
  for (const line of lines) old.say(line);
  const story = play(after);
  story.resume(readSave(story.game, writeSave(old.game, old)));
  return story;
}

const STUDIED = ["Al", "study", "fire", "spend 4 might", "1"];

test("a save that has lost a spell, a stat and a quest is refused with all three names", () => {
  expect(() => carried(fixture("renamed-before"), STUDIED, fixture("renamed-after"))).toThrow(
    'it needs the quest "errand", the stat "might" and the spell "fire", which the game no longer has',
  );
});

test("with `renamed`, it opens whole", () => {
  const after = `${fixture("renamed-after")}renamed: { spell.fire: flame, might: thews, thews: brawn, errand: chore }`;
  const story = carried(fixture("renamed-before"), STUDIED, after);
  expect(story.view().hero).toMatchObject({ spells: ["zap", "flame"], points: 0, maxHp: 40 });
  expect(story.commands()).toContain("report to ann: chore");
});

test("what is retired is given back or offered again", () => {
  const after = `${fixture("renamed-after")}renamed: { fire: nowhere, might: nowhere, errand: nowhere }`;
  expect(carried(fixture("renamed-before"), STUDIED, after).view().hero).toMatchObject({ screen: "spell", points: 4 });
});

test("a fight carries on after its enemy, its room and its item have been renamed", () => {
  const before = fixture("renamed-before");
  const after = before.replace(/\b(rat|town|blade)\b/g, "$1_2");
  const story = carried(
    before,
    ["Al", "brawl", "attack"],
    `${after}renamed: { rat: rat_2, town: town_2, blade: blade_2 }`,
  );
  expect(story.view()).toMatchObject({
    hero: { gear: [["weapon", "blade_2"]] },
    battle: { fighters: [{}, { hp: 34 }] },
  });
});

const HOUSE = `vars: { tide: { one_of: [low, high] }, tugs: { max: 9 } }
rooms: { hall: { exits: { east: shed } }, shed: { exits: { west: hall } } }
things: { box: { in: hall, traits: [container] }, pin: { in: hall } }
rules:
  - { on: pray, id: prayed, once: true, do: [{ set: { tide: high, tugs: 9 } }] }
  - { on: sing, id: sang, do: [{ score: 5 }] }
`;
const LIVED_IN = ["pray", "sing", "put pin in box", "take box", "e", "drop box", "w"];

test.each(["shed", "box", "tide", "high", "prayed"])("renaming %s needs `renamed`, and then loses nothing", (id) => {
  const after = HOUSE.replace(new RegExp(`\\b${id}\\b`, "g"), "fresh");
  expect(() => carried(HOUSE, LIVED_IN, after)).toThrow(`"${id}"`);
  const states = [carried(HOUSE, LIVED_IN, `${after}renamed: { ${id}: fresh }`), carried(HOUSE, LIVED_IN, HOUSE)];
  const [renamed, same] = states.map((story) => JSON.parse(writeSave(story.game, story)).state.world.facts.map(String));
  expect(renamed.map((fact) => fact.replace("fresh", id)).sort()).toEqual(same.sort());
});

test("numbers stay within their ranges", () => {
  const story = carried(HOUSE, LIVED_IN, HOUSE.replace("sang", "sung").replace(/9/g, "4"));
  story.say("sing");
  expect([story.say("score"), writeSave(story.game, story)]).toEqual([
    expect.stringContaining("5 of 5 points"),
    expect.stringContaining('["tugs",4]'),
  ]);
  const rpg = fixture("renamed-before");
  expect(carried(rpg, ["Al"], rpg.replace("30 + might", "5")).view().hero).toMatchObject({ hp: 5, maxHp: 5 });
});

test.each([
  ["{ hut: shde }", 'There is no id "shde". Did you mean "shed"?'],
  ["{ thing.hut: shed }", 'There is no thing "shed".'],
  ["{ hall: shed }", 'The game still has the room "hall"'],
])("`renamed: %s` is a located error", (renamed, message) => {
  expect(() => gameOf(`${HOUSE}renamed: ${renamed}`)).toThrow(message);
});

test("a save with another IFID is refused", () => {
  expect(() => carried(`${HOUSE}ifid: AAAA-AAAA`, [], `${HOUSE}ifid: BBBB-BBBB`)).toThrow("whose IFID is AAAA-AAAA");
});

test("a save that an edit has stranded gets a warning, and one that it has not gets none of that", () => {
  const cwd = scratch({ "old.yaml": fixture("stranded-before"), "new.yaml": fixture("stranded-after") });
  questwright(["play", "old.yaml"], { cwd, input: "wait\nsave early\nnorth\nsave late\n" });
  const restored = (name) => questwright(["play", "new.yaml"], { cwd, input: `restore ${name}\n` }).stdout;
  expect(restored("late")).toContain("can no longer be won");
  expect(restored("early")).not.toContain("can no longer be won");
});
