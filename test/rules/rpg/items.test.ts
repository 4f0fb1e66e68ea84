import { describe, expect, test } from "vitest";
import { quest, rpgOf } from "../../support/rpg.ts";

const TOWN = `
hero: {gold: 100, items: {knife: 1}}
gear_types:
  blade: {slot: weapon, stats: {might: 10 * level}, price: 20 * level}
  hat: {slot: head, stats: {vigour: 20}}
qualities:
  basic: {dismantles: {scrap: 2}, reforge: {to: improved, needs: {scrap: 3}, gold: 10}}
  improved: {power: 150, dismantles: {scrap: 4}}
effects: {fed: {lasting: true, stats: {might: 1}}}
items:
  knife: {type: blade}
  sabre: {type: blade, stats: {might: 5}}
  claymore: {type: blade, level: 2}
  cap: {type: hat}
  scrap: {kind: reagent, price: 5}
  herb: {kind: reagent, price: 5}
  tonic: {price: 9, do: {heal: 2}}
  ether: {do: {restore: 50}}
  pie: {kind: food, do: {effect: fed}}
  rag: {price: 5}
  bone: {price: 10}
  pass: {kind: key, price: 10}
  seal: {kind: quest, price: 50}
  crowbar: {kind: tool, price: 50}
recipes:
  tonic: {needs: {herb: 2}, count: 3}
  cap: {needs: {scrap: 1}, smith: true}
  pie: {needs: {herb: 1}, level: 2}
  pass: {needs: {herb: 1}}
shops: {stall: {sells: [sabre, claymore, scrap, herb, tonic, pass]}}
rooms:
  hall:
    foes: [rat]
    choices: [{label: Stall, do: [{shop: stall}]}, {label: Forge, do: [{smith: true}]}]`;

const town = (items = "", more = "{}") => quest(rpgOf(TOWN, `hero: {items: {${items}}}`, more));

describe("gear", () => {
  test("is shown against what is worn, and swapped with the old piece kept", () => {
    const story = town("", "rooms: {hall: {}}");
    story.say("stall");
    expect(story.screen()).toMatch(/Sabre +20 gold · blade · \+5 Might \(against yours\)/);
    story.say("buy sabre. equip sabre");
    expect([story.stat("might"), story.items()]).toEqual([25, { knife: 1, sabre: 1 }]);
  });

  test("leaves no bonus, and neither heals nor hurts, however often it is put on", () => {
    const story = town("cap: 1");
    const { hp } = story.hero();
    story.say("unequip cap. equip cap. unequip knife. ".concat("equip knife. unequip knife. ".repeat(3)));
    expect([story.stat("might"), story.hero().hp, story.hero().maxHp]).toEqual([10, hp, 120]);
  });

  test.each([
    ["claymore", "{}", "Your level is too low."],
    ["club", "{classes: {monk: {wields: [blade]}}}", "You can't use gear of that type."],
  ])("a %s that does not suit is refused", (item, more, refusal) => {
    const gift = `
gear_types: {cudgel: {slot: weapon}}
items: {club: {type: cudgel}}
rooms: {hall: {choices: [{label: Gift, do: [{gain: {${item}: 1}}]}]}}`;
    const story = quest(rpgOf(TOWN, gift, more));
    story.say("gift");
    expect(story.say(`equip ${item}`)).toBe(refusal);
  });
});

describe("a shop", () => {
  test("sells at the price, buys at two fifths of it, and gives no credit", () => {
    const story = town();
    story.say("stall. buy 2 tonic. sell tonic");
    expect([story.hero().gold, story.items().tonic]).toEqual([85, 1]);
    expect(story.say("buy 9 sabre")).toMatch(/You haven't the gold\.$/);
    expect([story.hero().gold, story.items().sabre]).toEqual([5, 4]);
  });

  test("holds back what is above the hero's level", () => {
    const story = town();
    story.say("stall");
    expect(story.labels()).toContain("Sabre");
    expect(story.labels()).not.toContain("Claymore");
  });

  test("takes all junk at once, by a key that is not the journal's", () => {
    const story = town("rag: 3, bone: 1, herb: 1");
    story.say("stall");
    expect(story.say("j")).toContain("Journal");
    story.say(story.menu().find(({ label }) => label === "Sell all junk").key);
    expect([story.hero().gold, story.items()]).toEqual([110, { knife: 1, herb: 1 }]);
  });

  test.each([
    ["pass", "You may need that yet."],
    ["seal", "You may need that yet."],
    ["crowbar", "You may need that yet."],
    ["knife", "You are wearing that."],
  ])("will not take the %s", (item, refusal) => {
    const story = town(`${item}: 1`);
    story.say("stall");
    expect(story.say(`sell ${item}`)).toBe(refusal);
  });

  test("is left behind on going back", () => {
    const story = town("rag: 1");
    story.say("stall. back");
    expect(story.say("sell rag")).toBe("There is no one here to trade with.");
  });
});

describe("making things", () => {
  test("a recipe turns what it needs into what it makes", () => {
    const story = town("herb: 3");
    story.say("craft tonic");
    expect(story.say("craft tonic")).toBe("You need 1 more Herb.");
    expect(story.items()).toEqual({ knife: 1, herb: 1, tonic: 3 });
  });

  test("a recipe may need a level, or a smith", () => {
    const story = town("herb: 1, scrap: 1");
    expect([story.say("craft pie"), story.say("craft cap")]).toEqual(["Your level is too low.", "That takes a smith."]);
    story.say("forge. craft cap");
    expect(story.items()).toEqual({ knife: 1, herb: 1, cap: 1 });
  });

  test("nothing is paid for a second key", () => {
    const story = town("herb: 2");
    story.say("craft pass. stall");
    expect([story.say("craft pass"), story.say("buy pass")]).toEqual(Array(2).fill("You have one already."));
  });

  test("spare gear dismantles into reagents", () => {
    const story = town();
    story.say("forge");
    expect(story.say("dismantle knife")).toBe("You are wearing that.");
    story.say("unequip knife. dismantle knife");
    expect(story.items()).toEqual({ scrap: 2 });
  });

  test("worn gear is reforged in place, once, with no health lost", () => {
    const story = town("cap: 1, scrap: 6");
    story.say("forge. reforge cap");
    expect(story.hero()).toMatchObject({ gold: 90, hp: 120, maxHp: 130 });
    expect(story.say("reforge cap")).toBe("That is not on offer.");
    expect(story.items()).toEqual({ knife: 1, "cap/improved": 1, scrap: 3 });
  });
});

describe("food and drink", () => {
  test("a potion works in battle and takes the turn; food waits until afterwards", () => {
    const story = town("tonic: 1, pie: 1");
    story.say("f. defend. drink tonic");
    expect(story.say("eat pie")).toBe("Not in the middle of a fight.");
    expect([story.hero().hp, story.items()]).toEqual([96, { knife: 1, pie: 1 }]);
    story.say("flee. eat pie");
    expect(story.stat("might")).toBe(21);
  });

  test("a potion that would do nothing is kept", () => {
    const story = town("tonic: 1");
    expect([story.say("drink tonic"), story.items().tonic]).toEqual(["That would do you no good now.", 1]);
  });

  test("a potion is described by what it gives, whatever the hero can hold", () => {
    const story = town("ether: 1");
    story.say("i");
    expect(story.screen()).toMatch(/Ether +\+50 mana/);
  });
});
