import { describe, expect, test } from "vitest";
import wrapAnsi from "wrap-ansi";
import { botFor } from "../../src/assist/bots/bots.ts";
import { unseenIn } from "../../src/assist/coverage.ts";
import { Guide } from "../../src/assist/hints/guide.ts";
import { Dice, streamOf } from "../../src/core/random.ts";
import { start } from "../../src/engine/state.ts";
import { moves, step } from "../../src/engine/step.ts";
import { view } from "../../src/engine/view.ts";
import { grammarFor } from "../../src/language/grammars.ts";
import { layOut } from "../../src/language/passage.ts";
import { History } from "../../src/story/history.ts";
import { withPrompt } from "../../src/story/prompting.ts";
import { readSave, writeSave } from "../../src/story/saves/format.ts";
import { Story } from "../../src/story/story.ts";
import { play } from "../support/play.ts";
import { bundled, duel, outcomes, quest } from "../support/rpg.ts";
import { campaignOf } from "../support/screens.ts";

/** Every state of a skilled run. Random play from these reaches the late game, which it never would by itself. */
function skilledRun(game) {
  const decide = botFor("skilled", game, new Guide(game), new Dice(streamOf("1", "bot")));
  const states = [start(game, { seed: "1" })];
  while (states.at(-1).status === "playing" && states.length < 5000)
    states.push(step(game, states.at(-1), decide(states.at(-1))).state);
  return states;
}

const spread = (list, count) => Array.from({ length: count }, (_, i) => list[Math.floor((i * list.length) / count)]);
const storyAt = (game, state) => {
  const story = play(game);
  story.resume({ state, history: new History(game, state), conversation: {} });
  return story;
};

describe.each(["dragon", "marches", "eldgard"])("%s", (id) => {
  const game = bundled(id);
  const states = skilledRun(game);
  const fights = states.filter(({ battle }) => battle);

  test("random typed play always has a move, each does what it stands for, and the numbers stay in bounds", () => {
    const dice = new Dice(streamOf(id, "test"));
    for (const from of spread(states, 15)) {
      const story = storyAt(game, from);
      for (let count = 0; count < 30 && story.state.status !== "won"; count++) {
        const { state } = story;
        const options = moves(game, state);
        expect(options.length).toBeGreaterThan(0);
        const command = dice.pick(options);
        const typed = grammarFor(game, state).phrase(command);
        story.prompt(story.enter(typed).before);
        expect(story.state, typed).toEqual(step(game, state, command).state);
        const { hero, battle } = story.view();
        const isSound = ({ hp, maxHp, mp, maxMp }) => hp >= 0 && hp <= maxHp && mp >= 0 && mp <= maxMp;
        expect([hero, ...(battle?.fighters ?? [])].filter((each) => !isSound(each))).toEqual([]);
      }
    }
  });

  test("a twin restored from a save in the middle of a fight stays the same", () => {
    const dice = new Dice(streamOf(id, "twin"));
    for (const from of spread(fights, 10)) {
      const story = storyAt(game, from);
      const twin = play(game);
      twin.resume(readSave(game, writeSave(game, story)));
      for (let count = 0; count < 12 && story.state.status !== "won"; count++) {
        const typed = dice.pick(story.commands());
        expect(twin.say(typed)).toBe(story.say(typed));
      }
      expect(twin.view()).toEqual(story.view());
    }
  });

  test("whenever the hero strikes first, the damage is in the range that the menu gave", () => {
    let compared = 0;
    const compare = (state, { command, preview }, events) => {
      // A blow of several parts stops when its target falls.
      const capped = (amount) => Math.min(amount, state.battle.fighters[preview.target].hp);
      const [least, most] = preview.damage.map(capped);
      const [first, second = events.length] = events.flatMap(({ what }, i) => (what === "cast" ? [i] : []));
      const blows = events.slice(first, second).filter(({ blow, to }) => blow && to === preview.target);
      if (events[first].who !== "" || blows.length === 0) return;
      const dealt = capped(blows.reduce((total, { amount }) => total + amount, 0));
      const highest = blows.some(({ blow }) => blow.critical) ? (preview.critical ?? most) : most;
      expect(dealt >= least && dealt <= highest, `${command.things}: ${dealt} for ${preview.damage}`).toBe(true);
      compared++;
    };
    for (const state of spread(fights, 80))
      for (const option of view(game, state).battle.options.filter(
        (each) => !each.hindrance && each.preview.damage[1] > 0,
      ))
        for (const { events } of outcomes(game, state, { ...option.command, rules: "hero" }, 6))
          compare(state, option, events);
    expect(compared).toBeGreaterThan(200);
  });
});

describe("typing at a menu", () => {
  const town = () =>
    quest(`
hero: {gold: 20}
items:
  herb: {kind: reagent, price: 4, description: For brewing.}
  herb_tea: {kind: potion, price: 12, do: {heal: 5}}
recipes: {herb_tea: {needs: {herb: 3}}}
shops: {stall: {sells: [herb_tea, herb]}}
rooms:
  hall: {choices: [{label: Report to Mr Pym, do: [{say: Well?}]}, {label: Stall, do: [{shop: stall}]}, {label: Long Lane, to: lane}]}
  lane: {name: Long Lane, choices: [{label: Brawl, do: [{fight: [rat, dummy]}]}]}`);

  test("a count buys the item that was named, and a recipe says what it lacks", () => {
    const story = town();
    story.say("stall. buy 2 herb");
    expect(story.items()).toEqual({ herb: 2 });
    expect(story.say("craft herb tea")).toMatch(/You need 1 more herb\./i);
    expect(story.say("x herb")).toMatch(/herb: For brewing\./i);
  });

  test("`talk to` and `go to` pick choices, and the map lists where they lead", () => {
    const story = town();
    expect(story.say("talk to pym")).toBe("Well?");
    story.say("go to long lane");
    expect(story.say("map")).toMatch(/^hall\n└─ Long Lane · you are here\n/);
  });

  test("an enemy who is unhurt stays on the battle display", () => {
    const story = town();
    story.say("long lane. brawl");
    expect(layOut(story.prompt(story.enter("attack rat").before))).toMatch(/dummy.*1000\/1000/i);
  });
});

test("`examine` tells of gear what a menu has no room for", () => {
  const story = quest(`
hero: {items: {pike: 1}}
gear_types: {pole: {slot: weapon, stats: {might: 2}}}
items: {pike: {type: pole, description: Longer than the room.}}`);
  expect(story.say("x pike")).toMatch(/\+2 might.*Longer than the room\./i);
});

test("advice on spending points names the game's own stats", () => {
  const story = quest("hero: {points: {start: 5}, stats: {might: {per_point: 1}, wits: {per_point: 1}}}");
  expect(story.say("spend 3 might, wits")).toContain("`spend 1 might, 1 wits`");
});

test("an objective calls a cave or another quest by its name", () => {
  const story = quest(`
caves: {pit_1: {name: the Sump}}
quests:
  errand: {giver: Bo, in: hall, objectives: [{clear: pit_1}, {done: job_2}]}
  job_2: {name: Rat Tails, giver: Cy, in: hall, objectives: [{kill: rat}]}`);
  expect(story.say("talk to bo")).toMatch(/Clear the Sump\n.*Finish Rat Tails \(hall\)/);
});

test("the text of items and enemies that no play has shown is listed, each once", () => {
  const story = quest(`
hero: {items: {bun: 1}}
gear_types: {pole: {slot: weapon}}
qualities: {plain: {reforge: {to: fine}}, fine: {}}
items: {bun: {description: Sticky.}, pike: {type: pole, description: Long.}}
families: {vermin: {description: Everywhere.}}
enemies: {rat: {family: vermin, say: Squeak.}, bat: {family: vermin, phases: [{below: 50, say: It shrieks.}]}}
rooms: {hall: {foes: rat}}`);
  const { text } = unseenIn(story.game, story.say("x bun") + story.say("f"), []);
  expect(text.map(({ message }) => message)).toEqual(['"Long."', '"Everywhere."', '"It shrieks."']);
});

test.each(["dragon", "marches", "eldgard"])("each round of a win in %s fits an 80×24 terminal", (name) => {
  const game = bundled(name);
  const story = new Story(game, { seed: "1" });
  const tallest = campaignOf(game).commands.map((command) => {
    const [fight, typed] = [story.state.battle, story.phrase(command)];
    const text = layOut(withPrompt(story, story.enter(typed)));
    const isRound = fight && fight.errand === story.state.battle?.errand;
    return isRound ? wrapAnsi(`> ${typed}\n${text}\n\n>`, 80, { trim: false }).split("\n") : [];
  });
  expect(tallest.filter(({ length }) => length > 24).map((rows) => rows.join("\n"))).toEqual([]);
  expect(tallest.filter(({ length }) => length > 0).length).toBeGreaterThan(50);
});

test("a taller terminal keeps the whole menu that a short one cuts down", () => {
  const game = bundled("eldgard");
  const story = new Story(game, { seed: "1" });
  const isFuller = campaignOf(game).commands.some((command) => {
    const reply = story.enter(story.phrase(command));
    const [short, tall] = [24, 50].map((rows) => layOut(withPrompt(story, reply, rows)));
    return tall.includes("cooldown") && !short.includes("cooldown");
  });
  expect(isFuller).toBe(true);
});

test("a move says what will come back on the hero, in the menu and when it is examined", () => {
  const story = quest(`
effects: {thorns: {reflect: 50}}
enemies: {dummy: {effects: [thorns]}}
rooms: {hall: {foes: dummy}}`);
  story.say("f");
  expect(story.say("x strike")).toContain("10 damage · 5 comes back");
  expect(story.say("attack")).toContain("You take 5 from reflection");
});

test("the bare name of an item describes it, and is no slip for a verb", () => {
  const story = quest("{hero: {items: {bell: 1}}, items: {bell: {description: Cracked.}}}");
  expect(story.say("bell")).toContain("Cracked.");
});

test("a spell's name out of a fight is no slip for a verb", () => {
  const story = quest("{spells: {rime: {do: {damage: 5}}}, classes: {mage: {learns: [{level: 1, spells: [rime]}]}}}");
  expect(story.say("rime")).toBe("Keep that for a fight.");
});

test.each(["kill the beast", "hit him with the strike", "use strike"])("%s strikes a lone foe", (line) => {
  const story = duel("dummy", "");
  story.say(line);
  expect(story.foes()[0].hp).toBe(990);
});
