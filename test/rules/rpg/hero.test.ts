import { describe, expect, test } from "vitest";
import { duel, quest, rpgOf } from "../../support/rpg.ts";

const SCHOOL = `
hero:
  stats: {might: {per_point: 2}, vigour: {per_point: 10}}
  levels: {max: 4, xp: level * 10}
  points: {start: 10, per_level: 4, reallocate: true}
classes:
  monk:
    growth: {wits: 3}
    favours: {might: 4, vigour: 1}
    learns: [{level: 2, spells: [kick]}, {level: 3, one_of: [chop, slap]}]
spells: {kick: {}, chop: {}, slap: {}}
rooms:
  hall:
    foes: [rat]
    choices: [{label: Study, do: [{gain: {xp: 12}}]}, {label: Cram, do: [{gain: {xp: 999}}]}]`;

describe("making a hero", () => {
  test("race, class and trade add up, and only gear that suits is given", () => {
    const story = quest(`
races: {dwarf: {stats: {might: 1}, wields: [axe]}, elf: {}}
classes: {guard: {stats: {might: 2}, items: {sabre: 1, hatchet: 1}}, cook: {}}
trades: {even: {}, keen: {stats: {might: 4, vigour: -20}}}
gear_types: {axe: {slot: weapon, stats: {might: 8}}, sword: {slot: weapon}}
items: {sabre: {type: sword}, hatchet: {type: axe}}`);
    story.say("dwarf. 1. keen");
    expect(story.hero()).toMatchObject({ name: "Ann", title: "Dwarf Guard", hp: 80, gear: [["weapon", "hatchet"]] });
    expect([story.stat("might"), story.items()]).toEqual([25, { hatchet: 1 }]);
  });

  test("nothing else can be done until the questions are answered", () => {
    const story = quest("classes: {guard: {}, cook: {}}");
    story.say("retire");
    expect([story.state.status, story.commands()]).toEqual(["playing", ["guard", "cook"]]);
  });
});

describe("points", () => {
  const spent = (story) => (story.stat("might") - 10) / 2 + (story.stat("vigour") - 100) / 10;

  test("can be spent in one step", () => {
    const story = quest(SCHOOL);
    story.say("spend 7 might, 2 vigour");
    expect([story.stat("might"), story.stat("vigour"), story.hero().points]).toEqual([24, 120, 1]);
  });

  test.each(["spend 11 might", "spend 12 might, -2 vigour", "spend 0 might", "spend 1 wits"])(
    "`%s` changes nothing",
    (typed) => {
      const story = quest(SCHOOL);
      const { state } = story;
      story.say(typed);
      expect(story.state).toBe(state);
    },
  );

  test("spent wisely, they follow what the class favours", () => {
    const story = quest(SCHOOL);
    story.say("spend wisely");
    expect([story.stat("might"), story.stat("vigour")]).toEqual([26, 120]);
  });

  test("are conserved through any reallocating and reloading", () => {
    const story = quest(SCHOOL);
    story.say("begin. study");
    for (let round = 0; round < 5; round++) {
      story.say("spend at random. save here. restore here");
      expect([spent(story), story.hero().points]).toEqual([14, 0]);
      story.say("reallocate");
      expect([spent(story), story.hero().points]).toEqual([0, 14]);
    }
  });

  test("moving them in and out of health heals nobody", () => {
    const story = quest(SCHOOL);
    story.say("begin. f. defend. flee. spend 10 vigour. reallocate. spend 10 vigour");
    expect(story.hero()).toMatchObject({ hp: 97, maxHp: 200 });
  });

  test("stay spent unless the game says otherwise", () => {
    const story = quest(rpgOf(SCHOOL, "hero: {points: {reallocate: false}}"));
    story.say("spend 10 might. begin. reallocate");
    expect(story.hero().points).toBe(0);
  });
});

describe("levels", () => {
  test("one raises stats, refills, teaches, and carries the spare experience over", () => {
    const story = quest(SCHOOL);
    story.say("begin. f. defend. flee");
    expect(story.say("study")).toContain("You reach level 2!");
    expect(story.hero()).toMatchObject({
      level: 2,
      xp: 2,
      xpNeeded: 20,
      hp: 100,
      mp: 23,
      points: 14,
      spells: ["kick"],
    });
  });

  test("several can come at once, stop at the highest, and still offer their choice of spell", () => {
    const story = quest(SCHOOL);
    story.say("begin. cram");
    expect(story.commands()).toEqual(["learn chop", "learn slap"]);
    story.say("learn slap. cram");
    expect(story.hero()).toMatchObject({ level: 4, xpNeeded: null, points: 22, spells: ["kick", "slap"] });
  });
});

describe("defeat", () => {
  const PIT = `
hero: {gold: 50, levels: {max: 9, xp: 99}, items: {tonic: 1, pie: 1}}
battle: {xp: 5, defeat: {gold: 20, hp: 50, say: You wake.}}
effects: {fed: {turns: 9, lasting: true, stats: {wits: 30}}}
items: {tonic: {do: {heal: 1}}, pie: {kind: food, do: [{effect: fed}, {restore: 99}]}}
enemies: {ogre: {stats: {might: 60}}}
rooms:
  hall:
    choices:
      - {label: Begin, do: [{fight: [rat, ogre]}, {win: Won.}]}
      - {label: Count, say: "{kills(rat)} rats."}`;

  test("costs gold, and nothing killed in the fight counts", () => {
    const story = quest(PIT);
    expect(story.say("begin. attack rat. attack")).toContain("You wake.");
    expect(story.hero()).toMatchObject({ gold: 40, hp: 50, xp: 0, defeats: 1 });
    expect(story.say("count")).toBe("0 rats.");
  });

  test("is no way for a penniless hero to heal", () => {
    const story = quest(rpgOf(PIT, "hero: {gold: 0}"));
    story.say("begin. defend. flee");
    expect(story.hero().hp).toBe(37);
    story.say("begin. defend");
    expect(story.hero()).toMatchObject({ hp: 37, defeats: 1 });
  });

  test("ends a meal, and the mana that it made room for", () => {
    const story = quest(PIT);
    story.say("eat pie");
    expect(story.hero().mp).toBe(50);
    story.say("begin. defend. defend");
    expect(story.hero()).toMatchObject({ mp: 20, maxMp: 20, auras: [] });
  });

  test("by default offers another try from before the fight, with the potions back", () => {
    const story = duel("ogre", "", "{hero: {items: {tonic: 1}}, items: {tonic: {do: {damage: 1}}}}");
    story.say("drink tonic");
    expect([story.state.status, story.commands(), story.items()]).toEqual(["lost", ["try again"], {}]);
    story.say("try again");
    expect([story.state.status, story.hero().hp, story.items()]).toEqual(["playing", 100, { tonic: 1 }]);
  });
});

test("a tip is shown once, until the settings reset it", () => {
  const story = quest("{tips: {battle: Hit it.}, rooms: {hall: {foes: [rat]}}}");
  const isTipped = () => story.say("f. flee").includes("Tip: Hit it.");
  expect([isTipped(), isTipped()]).toEqual([true, false]);
  story.say("settings. reset tips. back");
  expect(isTipped()).toBe(true);
});
