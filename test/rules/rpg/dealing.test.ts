import { expect, test } from "vitest";
import { play } from "../../support/play.ts";

function atMarket() {
  const story =
    play(`hero: { stats: { might: { start: 1 } }, max_hp: 20, gold: 50, items: { heirloom: 1, gem: 1, tonic: 1, hat: 1 } }
battle: { attack: hit }
spells: { hit: { do: [{ damage: 3 }] } }
enemies: { rat: { hp: 30 } }
gear_types: { hat: { slot: head, stats: { might: 1 } } }
qualities: { plain: { reforge: { to: fine, gold: 10 } }, fine: { power: 125 } }
items: { heirloom: { kind: reagent }, gem: { kind: reagent, price: 100 }, tonic: { do: [{ heal: 5 }] }, hat: { type: hat } }
shops: { stall: {} }
rooms:
  hall: { foes: rat, choices: [{ label: Stall, do: { shop: stall } }, { label: Forge, do: { smith: true } }] }`);
  story.say("Al");
  return story;
}

test.each([
  ["stall", "sell heirloom", "Nobody would give you anything for that."],
  ["forge", "reforge hat", "Reforging would not make that any better."],
  ["f", "drink tonic", "That would do you no good now."],
])("after `%s`, `%s` would waste something, and is refused", (first, line, refusal) => {
  const story = atMarket();
  story.say(first);
  const before = story.state;
  expect([story.say(line), story.state]).toEqual([refusal, before]);
});

test("a shop sells back what it has just bought, for what it paid, until the hero leaves", () => {
  const story = atMarket();
  expect(story.say("stall. sell gem. buy gem")).toContain("You part with 40 gold for Gem");
  story.say("sell gem. back. stall");
  expect([story.view().hero.gold, story.commands()]).toEqual([90, expect.not.arrayContaining(["buy gem"])]);
});
