import { describe, expect, test } from "vitest";
import { Hints } from "../../../src/assist/hints/hints.ts";
import { simulate } from "../../../src/assist/simulation/simulate.ts";
import { check } from "../../../src/check/check.ts";
import { gameOf, play } from "../../support/play.ts";
import { outcomes, quest, rpgOf } from "../../support/rpg.ts";

const VALE = `
hero: {levels: {max: 9, xp: 100}}
families: {vermin: {drops: {tail: 100}}}
enemies: {rat: {family: vermin}}
items: {tail: {kind: quest}, salt: {kind: tool}, spoon: {kind: tool}}
rooms:
  hall:
    foes: [rat]
    choices: [{label: Mill, to: mill}, {label: Pack, do: [{gain: {salt: 1, spoon: 1}}]}]
  mill:
    name: Tarry Mill
    choices:
      - {label: Sweep, id: sweep, once: true, do: [{fight: rat}]}
      - {label: Well, id: well, once: true, after: sweep, do: [{use: {item: salt, wrong: Splash.}}]}
      - {label: Out, to: hall}
quests:
  pests:
    giver: Bo
    in: hall
    objectives: [{kill: vermin, count: 2}, {bring: tail}, {clear: mill}]
    reward: [{gain: {xp: 40, gold: 25}}]
  more: {giver: Cy, in: hall, if: done(pests), objectives: [{done: well}]}`;
const CLEAR_MILL = "pack. mill. sweep. attack. well. use salt. out";

describe("quests", () => {
  test("what was done before accepting counts, what is brought is handed over, and the next one opens", () => {
    const story = quest(VALE);
    expect(story.labels()).not.toContain("Talk to Cy: More");
    story.say(`f. attack. ${CLEAR_MILL}`);
    expect(story.say("talk to bo")).toContain("ready to report");
    story.say("report to bo");
    expect([story.hero().xp, story.hero().gold, story.items().tail]).toEqual([40, 25, 1]);
    expect(story.labels().filter((label) => label.includes(":"))).toEqual(["Talk to Cy: More"]);
  });

  test("the journal says what is left and where, without repeating itself", () => {
    const story = quest(VALE);
    story.say("talk to bo. f. attack");
    expect(
      story
        .say("j")
        .split("\n")
        .map((line) => line.trim()),
    ).toEqual(expect.arrayContaining(["· Defeat Vermin 1/2 (hall)", "✓ Bring Tail", "· Clear Tarry Mill"]));
    expect(story.labels()).not.toContain("Report to Bo: Pests");
  });

  test("a stage clears only when it succeeds, and then shows the next", () => {
    const story = quest(VALE);
    const stages = () => story.labels().filter((label) => ["Sweep", "Well"].includes(label));
    story.say("pack. mill. sweep. flee");
    expect(stages()).toEqual(["Sweep"]);
    story.say("sweep. attack");
    expect(story.say("well. use spoon")).toContain("Splash.");
    story.say("back");
    expect(stages()).toEqual(["Well"]);
    story.say("well. use salt");
    expect(stages()).toEqual([]);
  });

  test("hints move on from a tool that turns out to be wrong", () => {
    const game = rpgOf(
      VALE,
      "rooms: {mill: {choices: [{label: Well, once: true, do: [{use: {item: spoon}}, {win: Soup.}]}]}}",
      "quests: {more: {objectives: []}}",
    );
    const story = quest(game, { host: { adviser: new Hints(game) } });
    story.say("pack. mill. well");
    for (let count = 0; count < 2 && story.state.status === "playing"; count++)
      story.say(story.enter("hint").suggestion);
    expect(story.state.status).toBe("won");
  });
});

test.each(["player", "box"])(
  "a puzzle is seen through a room with a menu and a locked door, with its key put in the %s",
  (place) => {
    const game = rpgOf(`
rooms:
  hall: {choices: [{label: Rest, do: [{rest: 100}]}], exits: {north: porch, south: shed}}
  porch: {exits: {south: hall, north: {to: vault, door: gate}}}
  shed: {exits: {north: hall}}
  vault: {choices: [{label: Retire, do: [{win: Done.}]}]}
things: {gate: {traits: [locked], key: key}, key: {}, box: {in: player, traits: [container, openable]}, sack: {in: shed, traits: [fixed]}}
rules: [{on: search sack, do: [{move: {key: ${place}}}]}]`);
    const story = quest(game, { host: { adviser: new Hints(game) } });
    for (let count = 0; count < 60 && story.state.status === "playing"; count++) {
      const { suggestion } = story.enter("hint");
      if (suggestion) story.say(suggestion);
    }
    expect(story.state.status).toBe("won");
  },
);

describe("travel", () => {
  const REGION = `
hero: {levels: {max: 3, xp: 100}}
items: {pass: {kind: key}}
rooms:
  hall:
    travel: [{say: Rain.}]
    choices: [{label: Cram, do: [{gain: {xp: 200}}]}, {label: Beg, do: [{gain: {pass: 1}}]}]
  peak: {region: hall, level: 3}
  moor: {region: hall, level: 2}
  mill: {region: hall, xp: 7, needs: pass}`;
  const discoveries = (story) => [...story.say("t. ".repeat(30)).matchAll(/new place: (\w+)/g)].map(([, name]) => name);

  test("discovers only places at or below the hero's level, for experience", () => {
    const story = quest(REGION);
    expect([discoveries(story), story.hero().xp]).toEqual([["mill"], 7]);
  });

  test.each(["1", "2", "3", "4"])("discovers the lowest level first (seed %s)", (seed) => {
    const story = quest(REGION, { seed });
    story.say("cram");
    expect(discoveries(story)).toEqual(["mill", "moor", "peak"]);
  });

  test("a place may need a key", () => {
    const story = quest(REGION);
    discoveries(story);
    expect(story.say("mill")).toBe("Needs Pass.");
    story.say("beg. mill");
    expect(story.room()).toBe("mill");
  });

  test("no step is empty, and a region where one could be does not load", () => {
    const { game, state } = quest(REGION);
    const steps = outcomes(game, state, { verb: "choice:hall/(travel)", things: [] }, 50);
    expect(steps.filter(({ events }) => !events.some(({ type }) => type === "said"))).toEqual([]);
    expect(() => rpgOf(REGION, "rooms: {hall: {travel: [{if: level > 1, say: Rain.}]}}")).toThrow("no step is empty");
  });
});

describe("typing", () => {
  const STREET = `
shops: {stores: {}}
rooms:
  hall:
    choices:
      - {label: Tibbs's Stores, do: [{shop: stores}]}
      - {label: The Flueworks (levels 1 to 3), say: Soot.}
      - {label: Rest (free), say: Straw.}
      - {label: Rest (in style), say: Silk.}
      - {label: Go on, to: lane}
  lane: {exits: {north: hall}}`;

  test("commands are spelt naturally, and keep a note only where it tells two apart", () => {
    expect(quest(STREET).commands()).toEqual([
      "tibbs's stores",
      "the flueworks",
      "rest free",
      "rest in style",
      "go on",
    ]);
  });

  test.each([
    "the flueworks",
    "The Flueworks (levels 1 to 3)",
    "flueworks",
    "flue levels",
    "tibbs's stores. the flueworks",
  ])("`%s` is understood", (typed) => expect(quest(STREET).say(typed)).toContain("Soot."));

  test("`b` after the character sheet shows the menu again", () => {
    const story = quest(STREET);
    story.say("c");
    const { passages, before } = story.enter("b");
    expect([before, passages.filter(({ kind }) => kind === "refusal")]).toEqual([undefined, []]);
  });

  test.each(["flee", "run away", "escape", "go on. flee"])("`%s` outside a battle gets a plain answer", (typed) => {
    expect(quest(STREET).say(typed)).toMatch(/There is nothing to run from\.$/);
  });
});

describe("check", () => {
  const MARKET = `hero: {max_hp: 10}
battle: {attack: strike}
spells: {strike: {do: {damage: 5}}}
items:
  tonic: {price: 25, do: {heal: 1}}
  herb: {kind: reagent, price: 5}
  gem: {kind: quest, price: 9}
recipes:
  tonic: {needs: {herb: 2}}
shops: {stall: {sells: [herb]}}
rooms:
  hall:
    choices:
      - {label: Stall, do: [{shop: stall}]}
      - {label: Dig, once: true, do: [{gain: {gem: 1}}]}
      - {label: Retire, if: has(gem), do: [{win: Done.}]}
`;
  const checked = (yaml) => check(gameOf(yaml));
  const messages = (findings) => findings.map(({ line, message }) => `${line}: ${message}`);
  const NOTHING = "A player can make something from nothing, again and again:";

  test("passes a trade that only breaks even, and says what it assumed", () => {
    const { verdict, faults, assumes } = checked(MARKET);
    expect([verdict, faults]).toEqual(["proved", []]);
    expect(assumes.join()).toContain("random event");
  });

  test("points at the recipe that makes money, with the steps in order", () => {
    expect(messages(checked(MARKET.replace("price: 25", "price: 28")).faults)).toEqual([
      `12: ${NOTHING} buy Herb, craft Tonic and sell Tonic.`,
    ]);
  });

  test("finds goods from nothing, where no gold is involved", () => {
    const { faults } = check(
      rpgOf(`
gear_types: {blade: {slot: weapon}}
qualities: {basic: {dismantles: {scrap: 3}}}
items: {knife: {type: blade}, scrap: {kind: reagent}}
recipes: {knife: {needs: {scrap: 2}}}`),
    );
    expect(faults.map(({ message }) => message)).toEqual([`${NOTHING} craft Knife and dismantle Knife.`]);
  });

  test("does not take a free key for a cycle", () => {
    const yaml = MARKET.replace("[herb]", "[herb, pass]").replace("items:", "items:\n  pass: {kind: key}");
    expect(checked(yaml).faults).toEqual([]);
  });

  test("reports a quest that cannot be finished", () => {
    const quests = (count) => `quests: {gems: {giver: Bo, in: hall, objectives: [{bring: gem, count: ${count}}]}}`;
    expect(checked(MARKET.replace("if: has(gem), ", "") + quests(1)).faults).toEqual([]);
    expect(messages(checked(MARKET.replace("if: has(gem), ", "") + quests(2)).faults)).toEqual([
      expect.stringMatching(/^20: .*the quest Gems/),
    ]);
  });

  test.each([
    ["kind: junk", ["name Wanderer", "dig", "stall", "sell gem", "back"]],
    ["do: {heal: 1}", ["name Wanderer", "dig", "stall", "sell gem", "back"]],
  ])("finds that the only gem can be thrown away, if it has `%s`", (key, trap) => {
    expect(checked(MARKET.replace("kind: quest", key))).toMatchObject({ verdict: "dead-end", trap });
  });

  test("follows a chain of recipes to a tool, and knows which need a smith", () => {
    const yaml = (more) => `
items: {ore: {kind: reagent}, bar: {kind: reagent}, pick: {kind: tool}}
recipes: {pick: {needs: {bar: 1}}, bar: {needs: {ore: 1}, ${more}}}
rooms:
  hall: {choices: [{label: Dig, do: [{gain: {ore: 1}}]}, {label: Door, do: [{use: {item: pick}}, {win: In.}]}]}`;
    expect(["smith: false", "smith: true"].map((more) => check(rpgOf(yaml(more))).verdict)).toEqual([
      "proved",
      "unwinnable",
    ]);
  });

  test("finds that a recipe can use up the only gem", () => {
    const { verdict, trap } = checked(MARKET.replace("needs: {herb: 2}", "needs: {gem: 1}"));
    expect([verdict, trap]).toEqual(["dead-end", ["name Wanderer", "dig", "craft tonic"]]);
  });

  const CHASM = (foe) => `
items: {rope: {kind: quest}}
rooms:
  hall:
    choices:
      - {label: Search, once: true, do: [{gain: {rope: 1}}]}
      - {label: Hunt, do: [{fight: rat}]}
      - {label: Charge, if: kills(rat) >= 3, do: [{fight: ${foe}}, {move: {player: pit}}]}
      - {label: Retire, if: has(rope) and kills(rat) >= 9, do: [{win: Done.}]}
  pit: {choices: [{label: Climb, if: has(rope), to: hall}]}`;

  test("plays out a trap that lies beyond fights, and its last command is the fatal one", () => {
    const game = rpgOf(CHASM("rat").replace("Search,", "Search, if: kills(rat) >= 5,"));
    const { verdict, trap, seed } = check(game);
    const story = play(game, { seed, host: { adviser: new Hints(game) } });
    const winnable = trap.map((command) => story.say(command) && story.host.adviser.canWin(story.state));
    expect([verdict, story.view().room.id]).toEqual(["dead-end", "pit"]);
    expect(winnable).toEqual(trap.map((_, i) => i < trap.length - 1));
  });

  test("takes a fight as won where no bot can win it, and says so", () => {
    const { traps } = check(rpgOf(CHASM("ogre")));
    expect(traps).toMatchObject([{ commands: expect.arrayContaining(["hunt", "charge"]), fightsGranted: 1 }]);
  });

  test("finds a level that the game never gives", () => {
    expect(checked(MARKET.replace("has(gem)", "level >= 2")).verdict).toBe("unwinnable");
  });
});

test("a quest's description is shown when it is accepted, and in the journal", () => {
  const story = quest(
    "quests: {rats: {giver: Bo, in: hall, description: They ate the flour., objectives: [{kill: rat}]}}",
  );
  expect(story.say("journal")).not.toContain("They ate the flour.");
  expect(story.say("talk to bo")).toContain("They ate the flour.");
  expect(story.say("journal")).toContain("They ate the flour.");
});

describe("the skilled bot crafts what the story needs", () => {
  const DITCH = `
enemies: {rat: {drops: {tail: 100}}, toad: {hp: 5, level: 1, attack: idle, drops: {slime: 100}}}
items: {tail: {kind: reagent}, slime: {kind: reagent}, peg: {kind: reagent, price: 1}, cord: {kind: reagent}, rope: {kind: tool}}
hero: {gold: 5, stats: {vigour: {start: 1000}}}
shops: {stall: {sells: [peg]}}
rooms:
  hall:
    foes: [rat, toad]
    choices:
      - {label: Stall, do: [{shop: stall}]}
      - {label: Forge, do: [{smith: true}]}
      - {label: Climb, id: climb, do: [{use: {item: rope}}, {win: Out.}]}`;
  test.each([
    ["a tool", "{rope: {needs: {tail: 2}}}"],
    ["by way of another recipe", "{rope: {needs: {cord: 2}}, cord: {needs: {tail: 1, slime: 1}}}"],
    ["at the smith's", "{rope: {needs: {slime: 3}, smith: true}}"],
    ["from what is bought", "{rope: {needs: {peg: 2}}}"],
  ])("%s", async (_, recipes) => {
    const { builds } = await simulate(rpgOf(DITCH, `recipes: ${recipes}`), { runs: 1, bots: ["skilled"], threads: 1 });
    expect(builds[0].wins).toBe(1);
  });
});
