import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { grouped, sum } from "../../src/core/collections.ts";
import { BEST_LUCK, WORST_LUCK } from "../../src/core/random.ts";
import { step } from "../../src/engine/step.ts";
import { heroContextIn } from "../../src/engine/view.ts";
import { natureOf } from "../../src/rules/rpg/combat/fighter.ts";
import { barTo } from "../../src/rules/rpg/hero/hero.ts";
import { check } from "../support/built.ts";
import { gameOf, play } from "../support/play.ts";
import { bundled, facing, order, outcomes, percentOf, quest, rpgOf } from "../support/rpg.ts";

const breedsOf = (game, family) => game.campaign.combat.breeds.filter((breed) => breed.family?.id === family);
const blowsOf = (game, breeds) =>
  breeds
    .flatMap(({ attack, spells, phases }) => [attack, ...spells, ...phases.flatMap((phase) => phase.spells ?? [])])
    .map((id) => game.campaign.combat.spells.find((spell) => spell.id === id))
    .filter(({ actions }) => actions.some(({ kind }) => kind === "damage"));
const withFoe = (state, changes) => ({
  ...state,
  battle: {
    ...state.battle,
    fighters: state.battle.fighters.map((each) => (each.isFoe ? { ...each, ...changes } : each)),
  },
});
const made = (game, answers) => {
  const story = quest(game);
  story.say(answers);
  expect(story.state.hero.making).toBe("done");
  return story.state;
};

describe("dragon", () => {
  const game = bundled("dragon");
  const knight = made(game, "knight");
  const gotKey =
    (family) =>
    ({ events }) =>
      events.some(({ amounts = [] }) => amounts.some(([id]) => id === `${family}_key`));

  test("every skeleton's every blow misses one time in ten", () => {
    const blows = blowsOf(game, breedsOf(game, "skeleton"));
    expect(new Set(blows.map(({ hit }) => hit?.value))).toEqual(new Set([90]));
    const rounds = outcomes(game, facing(game, knight, "skeleton_sentry"), order("defend"), 3000);
    const missed = percentOf(rounds, ({ events }) => events.some(({ what }) => what === "missed"));
    expect(Math.abs(missed - 10)).toBeLessThan(1.7);
  });

  test("vampires heal 30% of the damage that they deal, rounded down", () => {
    const blows = blowsOf(game, breedsOf(game, "vampire")).flatMap(({ actions }) =>
      actions.filter(({ kind }) => kind === "damage"),
    );
    expect(new Set(blows.map(({ leech }) => leech))).toEqual(new Set([30]));
    const fight = withFoe(facing(game, knight, "vampire_footman"), { hp: 30 });
    for (const { events } of outcomes(game, fight, order("attack"), 40)) {
      const bite = events.find(({ what, who }) => what === "damage" && who === "");
      expect(events.find(({ source }) => source === "leech").amount).toBe(Math.floor((bite.amount * 3) / 10));
    }
  });

  test.each([
    ["goblin", "goblin_sweep", "goblin_king"],
    ["skeleton", "skeleton_sentry", "skeleton_lord"],
    ["vampire", "vampire_footman", "vampire_count"],
  ])("one victory in five over a band of %ss yields the key, and their lord always does", (family, common, lord) => {
    const band = withFoe(facing(game, knight, common, common), { hp: 1 });
    const lastStanding = step(game, band, order("attack")).state;
    expect(Math.abs(percentOf(outcomes(game, lastStanding, order("attack"), 2000), gotKey(family)) - 20)).toBeLessThan(
      2.7,
    );
    const duel = withFoe(facing(game, knight, lord), { hp: 1 });
    expect(percentOf(outcomes(game, duel, order("attack"), 30), gotKey(family))).toBe(100);
  });

  test("each class gains four abilities, and Ember has phases and blows that ignore defending", () => {
    const counts = game.campaign.origins.map(({ learns }) => learns.flatMap(({ spells }) => spells).length);
    expect(counts.map((count) => count >= 4)).toEqual([true, true, true]);
    const ember = game.campaign.combat.breeds.find(({ id }) => id === "ember");
    expect(ember.phases.length).toBeGreaterThan(0);
    expect(blowsOf(game, [ember]).some(({ actions }) => actions.some(({ pierce }) => pierce))).toBe(true);
  });
});

describe("marches", () => {
  const game = bundled("marches");
  const { combat, choices, quests, origins, goods } = game.campaign;

  test("is a full campaign", () => {
    expect(choices.filter(({ kind }) => kind === "travel").length).toBeGreaterThanOrEqual(4);
    expect(choices.filter(({ id }) => id.endsWith("(enter)")).length).toBeGreaterThanOrEqual(18);
    expect(quests.length).toBeGreaterThanOrEqual(16);
    expect(combat.breeds.length).toBeGreaterThanOrEqual(56);
    expect(new Set(goods.flatMap(({ gear }) => gear?.slot ?? [])).size).toBe(5);
    expect(new Set(goods.flatMap(({ gear }) => gear?.quality ?? [])).size).toBe(4);
    const spells = origins.map(
      ({ learns }) => new Set(learns.flatMap(({ spells, oneOf }) => [...spells, ...oneOf])).size,
    );
    expect(spells.map((count) => count >= 12)).toEqual([true, true, true, true]);
  });

  test("an enemy has its rank's share of the points of a hero of its level", () => {
    const hero = made(game, "warrior. spend wisely. begin");
    const shares = { Common: [40, 65], Rare: [65, 90], Elite: [90, 120], Boss: [140, 140] };
    for (const breed of combat.breeds.filter(({ rank }) => rank)) {
      const bare = natureOf(combat, breed, breed.level, 0).stats;
      const pointsWith = (luck) => {
        const { stats } = heroContextIn(game, hero).arena(luck).spawn(breed.id, true).nature;
        return sum(stats.map((stat, i) => (stat - bare[i]) / combat.stats[i].perPoint));
      };
      const expected = shares[breed.rank].map((share) => Math.round(((6 + 4 * breed.level) * share) / 100));
      expect([WORST_LUCK, BEST_LUCK].map(pointsWith), breed.id).toEqual(expected);
    }
  });

  test("only humanoids carry gold", () => {
    const hero = made(game, "warrior. spend wisely. begin");
    const paying = combat.breeds.filter(({ id }) =>
      outcomes(game, withFoe(facing(game, hero, id), { hp: 1, spell: combat.defend }), order("attack"), 5).some(
        ({ events }) =>
          events.some(({ amounts = [] }) => amounts.some(([what, amount]) => what === "gold" && amount > 0)),
      ),
    );
    expect(new Set(paying.map(({ family }) => family?.id))).toEqual(new Set(["humanoid"]));
  });
});

describe("eldgard", () => {
  const game = bundled("eldgard");
  const { campaign } = game;

  test("every race and class starts armed, and can find a weapon for its best attack in each tier", () => {
    const { race: races, class: classes } = Object.fromEntries(grouped(campaign.origins, ({ kind }) => kind));
    expect([races.length, classes.length]).toEqual([4, 3]);
    const stock = campaign.shops.flatMap(({ sells }) => sells);
    const tiers = grouped(
      campaign.goods.filter(({ id, gear }) => gear?.slot === "weapon" && stock.includes(id)),
      ({ level }) => level,
    );
    for (const race of races)
      for (const { id, favours } of classes) {
        const { build } = made(game, `${race.id}. ${id}. 1`).hero;
        const suits = (good) =>
          good.gear.stats.some(([stat]) => stat === favours[0][0]) && !barTo(campaign, { ...build, level: 20 }, good);
        expect(Object.fromEntries(build.gear)).toHaveProperty("weapon");
        for (const [level, weapons] of tiers) expect(weapons.some(suits), `${race.id} ${id} ${level}`).toBe(true);
      }
  });

  test("every enemy has a weakness", () => {
    expect(
      campaign.combat.breeds.filter(({ takes }) => !takes.some(([, percent]) => percent > 100)).map(({ id }) => id),
    ).toEqual([]);
  });

  test.each([
    ["dagger_1", [1, 2]],
    ["orb_1", [2]],
    ["sword_1", [1]],
  ])("%s strikes %j times", (weapon, counts) => {
    const state = made(game, "human. warrior. 1");
    const armed = { ...state, hero: { ...state.hero, build: { ...state.hero.build, gear: [["weapon", weapon]] } } };
    const fight = withFoe(facing(game, armed, campaign.combat.breeds.find(({ level }) => level === 1).id), { hp: 999 });
    const blows = outcomes(game, fight, order("attack"), 30).map(
      ({ events }) => events.filter(({ blow, to }) => blow && to === 1).length,
    );
    expect(new Set(blows.filter(Boolean))).toEqual(new Set(counts));
  });
});

test.each(["dragon", "marches", "eldgard"])("check proves %s, with every quest and no profitable cycle", (id) => {
  const { verdict, faults, warnings, walkthrough, seed } = check(bundled(id));
  expect([verdict, faults, warnings]).toEqual(["proved", [], []]);
  if (id !== "eldgard") return;

  // The walkthrough costs too much to find twice, so the two endings are tried here.
  const endings = { "lend him the brush": "writes PAID", "present the bill": "So you distrain" };
  const story = play(bundled(id), { seed });
  for (const typed of walkthrough.slice(0, -1)) story.enter(typed);
  const { state } = story;
  for (const [typed, told] of Object.entries(endings)) {
    story.state = state;
    expect(story.say(typed).replace(/\s+/g, " ")).toContain(told);
    expect(story.state.status).toBe("won");
  }
});

describe("the examples in docs/rpg.md", () => {
  const [whole, goods, quests, ...others] = [
    ...readFileSync("docs/rpg.md", "utf8").matchAll(/```yaml\n(.*?)```/gs),
  ].map(([, yaml]) => yaml);

  test("the first is a game that can be won", () => {
    expect(check(gameOf(whole))).toMatchObject({ verdict: "proved", faults: [], walkthrough: expect.any(Array) });
  });

  test("the rest load, given what they mention", () => {
    const mentioned = `
spells: {stab_twice: {}}
enemies: {wolf: {}}
items: {scrap: {}, herb: {}, tonic: {}, pelt: {}, iron_dagger: {type: dagger}}
rooms:
  village: {choices: [{label: Lamb, id: lost_lamb}, {label: Salt, id: salt_the_spring}]}
  wolf_den: {choices: [{label: Search, once: true}]}`;
    const { campaign } = rpgOf(mentioned, goods, quests);
    expect(campaign.quests.map(({ id }) => id)).toEqual(Object.keys(parse(quests).quests));
    expect(campaign.goods.map(({ id }) => id)).toContain("iron_dagger/improved");
    expect(others).toEqual([]);
  });
});
