import { describe, expect, test } from "vitest";
import { duel, hpOf, lostTo, order, outcomes, percentOf } from "../../support/rpg.ts";

const intentOf = (story) => story.foes()[0].intent.name;

describe("a round", () => {
  test.each([
    [0, /You attack[\s\S]*Rat attacks/],
    [1, /Rat attacks[\s\S]*You attack/],
  ])("goes by the order formula, and the hero wins a tie (a rat of haste %i)", (haste, told) => {
    const story = duel("rat", "", `{battle: {order: haste}, enemies: {rat: {hp: 99, stats: {haste: ${haste}}}}}`);
    expect(story.say("attack")).toMatch(told);
  });

  test("a quick move goes before a faster foe", () => {
    const yaml = `
battle: {order: haste}
spells: {idle: {quick: true, do: {effect: guarded}}}
effects: {guarded: {turns: 1, guard: 75}}
enemies: {rat: {hp: 99, stats: {haste: 9, might: 20}}}`;
    const story = duel("rat", "", yaml);
    story.say("defend");
    expect(story.hero().hp).toBe(95);
    story.say("attack");
    expect(story.hero().hp).toBe(75);
  });

  test("rolled initiative and damage dice are shown, unless battle text is brief", () => {
    const story = duel("dummy", "", "{battle: {order: 1d20, show_dice: true}, spells: {strike: {do: {damage: 2d6}}}}");
    const told = story.say("attack");
    expect(told).toMatch(/Initiative: you \d+, Dummy \d+/);
    const [, total, a, b] = told.match(/(\d+) damage \(rolled (\d), (\d)\)/).map(Number);
    expect(a + b).toBe(total);
    story.say("flee. settings. 1. back. begin");
    expect(story.say("attack")).toMatch(/^You attack Dummy: \d+ damage\.$/m);
  });

  test("the hero picks a target by name or letter, and keeps it", () => {
    const story = duel("dummy, dummy", "zap", "spells: {zap: {do: {damage: 7}}}");
    story.say("cast zap at dummy b. attack. t. attack");
    expect(hpOf(story)).toEqual([990, 983]);
  });

  test("a spell costs mana, and waits out its cooldown", () => {
    const story = duel("dummy", "zap", "spells: {zap: {cost: 8, cooldown: 2, do: {damage: 1}}}");
    story.say("zap");
    expect(story.say("cast zap")).toBe("That isn't ready yet.");
    expect(story.say("2")).toBe("Ready in 2 rounds.");
    story.say("defend. defend. cast zap. defend. defend");
    expect(story.say("cast zap")).toBe("You haven't the mana.");
    expect([story.hero().mp, hpOf(story)]).toEqual([4, [998]]);
  });

  test("a hero who can neither attack, defend nor flee can still wait", () => {
    const story = duel(
      "dummy",
      "",
      "{spells: {strike: {cooldown: 1}}, battle: {defend: strike}, enemies: {dummy: {boss: true}}}",
    );
    expect(story.commands()).not.toContain("wait");
    story.say("attack");
    expect(story.commands()).toEqual(["wait"]);
    story.say("wait. attack");
    expect(hpOf(story)).toEqual([980]);
  });

  test("each point of haste that the defender has over the caster misses once in a hundred", () => {
    const story = duel(
      "dummy",
      "",
      `{battle: {miss: "max(0, target.haste - haste)"}, enemies: {dummy: {stats: {haste: 25}}}}`,
    );
    expect(story.view().battle.options[0].preview.chance).toBe(75);
    const tries = outcomes(story.game, story.state, order("attack"), 2000);
    const missed = percentOf(tries, ({ state }) => state.battle.fighters[1].hp === 1000);
    expect(Math.abs(missed - 25)).toBeLessThan(3);
  });

  test("a stance beats the next, is given away by its tell, and is free to change", () => {
    const list = "[{id: rock, tell: r}, {id: shears, tell: s}, {id: paper, tell: p}]";
    const story = duel("dummy", "", `battle: {stances: {win: 200, lose: 50, list: ${list}}}`);
    for (const [pick, damage] of [
      [{ s: "rock", p: "shears", r: "paper" }, 20],
      [{ r: "rock", s: "shears", p: "paper" }, 10],
      [{ p: "rock", r: "shears", s: "paper" }, 5],
    ]) {
      const { turn } = story.state;
      story.say(`stance ${pick[story.foes()[0].tell]}`);
      expect([story.state.turn - turn, lostTo(story, "attack")]).toEqual([0, damage]);
    }
  });

  test("there is no running from a boss", () => {
    expect(duel("rat", "").say("flee")).toContain("You get away.");
    expect(duel("rat", "", "enemies: {rat: {boss: true}}").say("flee")).toBe("There is no running from this one.");
  });
});

describe("a blow", () => {
  const ward = (effect) => `{effects: {ward: ${effect}}, enemies: {dummy: {effects: ward}}}`;
  test.each([
    ["a critical hit", "battle: {critical: {chance: 100, power: 150}}", 15],
    ["defences", "battle: {damage: amount - 4}", 6],
    ["overwhelming defences", "battle: {damage: amount - 40}", 1],
    ["a weakness", "{spells: {strike: {element: fire}}, enemies: {dummy: {takes: {fire: 200}}}}", 20],
    ["an immunity", "{spells: {strike: {element: fire}}, enemies: {dummy: {takes: {fire: 0}}}}", 0],
    ["a guard", ward("{guard: 70}"), 3],
    ["a shield", ward("{absorb: 6}"), 4],
    ["invulnerability", ward("{invulnerable: true}"), 0],
  ])("with %s does what its preview says", (_, yaml, damage) => {
    const story = duel("dummy", "", yaml);
    expect(story.view().battle.options[0].preview.damage).toEqual([damage, damage]);
    expect(lostTo(story, "attack")).toBe(damage);
  });

  test("that pierces ignores a guard", () => {
    const yaml =
      "{effects: {ward: {guard: 70}}, enemies: {dummy: {effects: ward}}, spells: {jab: {do: {damage: 10, pierce: true}}}}";
    expect(lostTo(duel("dummy", "jab", yaml), "jab")).toBe(10);
  });

  test("is partly reflected", () => {
    const story = duel("dummy", "", ward("{reflect: 35}"));
    expect([lostTo(story, "attack"), story.hero().hp]).toEqual([10, 97]);
  });

  test("reaches both ends of its previewed range, and never leaves it", () => {
    const yaml =
      "{battle: {critical: {chance: 30, power: 200}}, spells: {strike: {do: [{damage: 1d4}, {damage: 2, chance: 50}]}}}";
    const story = duel("dummy", "", yaml);
    const dealt = outcomes(story.game, story.state, order("attack"), 1000).map(
      ({ state }) => 1000 - state.battle.fighters[1].hp,
    );
    expect([Math.min(...dealt), Math.max(...dealt)]).toEqual([1, 12]);
    expect(story.screen()).toMatch(/1–6 damage \(12 critical\)/);
  });

  test("teaches the bestiary only the weakness that it finds", () => {
    const story = duel(
      "dummy",
      "zap",
      "{spells: {zap: {element: fire, do: {damage: 1}}}, enemies: {dummy: {takes: {fire: 150, ice: 50}}}}",
    );
    expect(story.say("bestiary")).toMatch(/0 slain$/);
    story.say("zap");
    expect(story.say("bestiary")).toMatch(/0 slain · weak to fire$/);
  });
});

describe("an enemy", () => {
  const CASTER = `
battle: {priorities: {damage: 10, drain: 5, heal: 100 - 100 * hp / max_hp}}
spells:
  blast: {cost: 5, do: [{damage: 9}, {drain: 1}]}
  mend: {target: self, do: {heal: 1}}
  sap: {do: {drain: 99}}
enemies: {witch: {hp: 100, mp: 9, spells: [blast, mend]}}`;

  test("shows, then casts, the legal spell with the highest sum of priorities", () => {
    const story = duel("witch", "", CASTER);
    expect(story.screen()).toMatch(/next: +Blast · 9 damage/);
    story.say("defend");
    expect([story.hero().hp, intentOf(story)]).toEqual([91, "Strike"]);
    story.say("attack. attack");
    expect(intentOf(story)).toBe("Mend");
  });

  test("does not cast what it can no longer pay for", () => {
    const story = duel("witch", "sap", CASTER);
    expect(story.say("sap")).toContain("Witch falters.");
    expect([story.hero().hp, story.foes()[0].mp]).toEqual([99, 0]);
  });

  test("changes its spells with its phase", () => {
    const yaml =
      "enemies: {dummy: {hp: 40, phases: [{below: 60, say: Enough!, spells: [rage]}]}}\nspells: {rage: {do: {damage: 5}}}";
    const story = duel("dummy", "", yaml);
    expect(story.say("attack")).not.toContain("Enough!");
    expect(story.say("attack")).toContain("Enough!");
    expect(intentOf(story)).toBe("Rage");
  });

  test("summons up to four a side, each with its own letter, and they give no reward", () => {
    const yaml = `
hero: {levels: {max: 2, xp: 99}}
battle: {xp: 5}
spells: {call: {target: self, do: {summon: rat}}, nova: {target: foes, do: {damage: 1000}}}
enemies: {dummy: {spells: [call]}}`;
    const story = duel("dummy", "nova", yaml);
    story.say("defend. ".repeat(5));
    expect(story.foes().map(({ name }) => name)).toEqual(["Dummy", "Rat A", "Rat B", "Rat C"]);
    expect(story.say("nova")).toContain("You gain 5 experience.");
  });

  test.each([
    ["friend", "Nurse waves at itself."],
    ["self", "Nurse waves at itself."],
    ["friends", "Nurse waves at its side."],
    ["foes", "Nurse waves at you."],
  ])("with a verb and `target: %s` names the right object", (target, told) => {
    const yaml = `{spells: {wave: {target: ${target}, verb: waves at}}, enemies: {nurse: {hp: 9, attack: wave}}}`;
    expect(duel("nurse", "", yaml).say("defend")).toContain(told);
  });

  test("tends the most hurt of its friends", () => {
    const yaml =
      "{spells: {tend: {target: friend, verb: tends, do: {heal: 4}}}, enemies: {nurse: {hp: 9, attack: tend}}}";
    expect(duel("nurse, dummy", "", yaml).say("attack dummy")).toContain("Nurse tends Dummy. Dummy regains 4 health.");
  });
});
