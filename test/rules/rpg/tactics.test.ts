// The mechanics that make the best move depend on what the enemy means to do.
import { expect, test } from "vitest";
import { botFor } from "../../../src/assist/bots/bots.ts";
import { Guide } from "../../../src/assist/hints/guide.ts";
import { fixture, play } from "../../support/play.ts";
import { duel, hpOf } from "../../support/rpg.ts";

const healthAfter = (story, ...lines) => lines.map((line) => story.say(line) && story.hero().hp);

test("a pattern is cast by the round, and is shown beforehand", () => {
  const yaml = "spells: {crush: {do: {damage: 30}}}\nenemies: {troll: {hp: 500, pattern: [idle, crush]}}";
  const story = duel("troll", "", yaml);
  expect(story.screen()).not.toContain("30");
  story.say("strike");
  expect(story.screen()).toContain("30");
  expect(healthAfter(story, "strike", "strike", "strike")).toEqual([70, 70, 40]);
});

test("a chant is broken by enough damage in its round", () => {
  const yaml = "spells: {chant: {breaks: 10, do: {damage: 30}}}\nenemies: {monk: {hp: 500, attack: chant}}";
  expect(healthAfter(duel("monk", "", yaml), "strike", "defend")).toEqual([100, 70]);
});

test("a piercing blow ignores guard", () => {
  const yaml = (pierce) => `effects: {wall: {good: true, guard: 50}}
classes: {only: {effects: [wall]}}
spells: {jab: {do: {damage: 20, pierce: ${pierce}}}}
enemies: {fencer: {hp: 500, attack: jab}}`;
  expect([true, false].flatMap((pierce) => healthAfter(duel("fencer", "", yaml(pierce)), "strike"))).toEqual([80, 90]);
});

test("a foe's last spell is cast as it falls", () => {
  const yaml = "spells: {burst: {do: {damage: 25}}}\nenemies: {puff: {hp: 10, attack: idle, on_death: burst}}";
  const story = duel("puff, dummy", "", yaml);
  expect([healthAfter(story, "strike puff"), hpOf(story).at(-1)]).toEqual([[75], 1000]);
});

test("guards multiply", () => {
  const story = play(fixture("play/guards"));
  story.say("Pat");
  story.say("ox. strike");
  expect(story.view().hero.hp).toBe(300 - 43);
});

test("a blessing does not feed on itself", () => {
  const story = play(fixture("play/self-buff"));
  story.say("Pat");
  story.say("ox");
  const might = () => story.say("pact") && story.view().hero.stats[0].value;
  expect([might(), might(), might()]).toEqual([150, 150, 150]);
});

test("taking armour off and on costs no health", () => {
  const story = play(fixture("play/gear-swap-loses-hp"));
  story.say("Pat");
  story.say("equip mail. rest");
  const said = story.say("unequip mail. equip mail");
  expect([story.view().hero.hp, said]).toEqual([50, expect.stringMatching(/mail.*mail/is)]);
});

test("a move is typed as the menu names it, and a poison is shown as it will hurt", () => {
  const yaml = `spells: {idle: {name: Brace}, sting: {do: {effect: sick}}}
effects: {sick: {damage: 10, element: poison}}
enemies: {dummy: {takes: {poison: 50}}}`;
  const story = duel("dummy", "sting", yaml);
  story.say("brace");
  expect([story.state.turn, story.screen()]).toEqual([2, expect.stringContaining("5 damage a round")]);
});

test("a move that is named like an order to the program does not hide it", () => {
  const story = duel("dummy", "mend", "spells: {mend: {name: Help, target: self, do: {heal: 5}}}");
  const before = story.state;
  story.say("help");
  expect(story.state).toBe(before);
});

test("the skilled bot keeps its last potion until little of it would be wasted", () => {
  const yaml = `items: {bun: {kind: potion, do: [{heal: 60}]}}
hero: {items: {bun: 1}}
enemies: {toad: {boss: true, hp: 150, stats: {might: 10}}}`;
  const story = duel("toad", "", yaml);
  let before = 100;
  while (story.items().bun) {
    before = story.hero().hp;
    story.enter(story.phrase(botFor("skilled", story.game, new Guide(story.game), undefined)(story.state)));
  }
  expect(before).toBeLessThanOrEqual(50);
});
