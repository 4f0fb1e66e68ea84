import { Dice, streamOf } from "../../src/core/random.ts";
import { gameOf } from "./play.ts";

const ITEMS = {
  ore: { kind: "reagent", price: 5 },
  nail: { kind: "junk", price: 10 },
  pass: { kind: "key", price: 6 },
  herb: { kind: "quest", price: 3 },
};

/** A tiny RPG in which gold, goods and experience are scarce. Its hero wins every fight with one blow. */
export function randomRpg(seed) {
  const dice = new Dice(streamOf(String(seed), "rpg"));
  const [pick, chance] = [(items) => dice.pick(items), (percent) => dice.chance(percent)];
  const item = () => pick(Object.keys(ITEMS));
  const condition = () =>
    pick([
      () => `has(${item()})`,
      () => `has(${item()})`,
      () => `count(${item()}) >= 2`,
      () => `not has(${item()})`,
      () => `gold ${pick([">=", ">=", "<", "=="])} ${pick([4, 5, 10])}`,
      () => `level ${pick([">= 2", ">= 3", "< 2"])}`,
      () => "defeated(rat)",
      () => "flag",
    ])();
  const amounts = () => pick([{ gold: pick([2, 5, 10]) }, { [item()]: pick([1, 1, 2, "1d2"]) }]);
  const source = () =>
    pick([
      () => [{ gain: amounts() }],
      () => [{ gain: { xp: pick([5, 10]) } }],
      () => [{ spend: amounts() }, { gain: amounts() }],
      () => [{ fight: pick(["rat", "rat", "wolf", { any: ["rat", "wolf"], count: 1 }]) }, { set: { flag: true } }],
      () => [{ one_of: [{ do: [{ gain: amounts() }] }, { do: [{ set: { flag: true } }] }] }],
      () => (chance(15) ? [{ delve: "hole" }, { gain: amounts() }] : [{ gain: amounts() }]),
    ])();
  const choice = (label) =>
    pick([
      () => ({ id: label, once: true, do: source(), ...(chance(30) && { if: condition() }) }),
      () => ({ id: label, once: true, do: source(), ...(chance(30) && { cost: pick([2, 5]) }) }),
      () => ({ do: [{ shop: "stall" }] }),
      () => pick([{ do: [{ smith: true }] }, { cost: pick([2, 5]), say: "Thanks." }]),
      () =>
        pick([
          { if: "gold < 10", do: [{ gain: { gold: 2 } }] },
          { if: "count(ore) < 2", do: [{ gain: { ore: 1 } }] },
        ]),
    ])();
  const menu = (labels) => labels.slice(0, dice.between(1, 3)).map((label) => ({ label, ...choice(label) }));
  const town = [
    ...menu(["alpha", "bravo", "charlie"]),
    { label: "sail", to: "isle", ...(chance(40) && { if: condition() }) },
  ];
  const isle = [
    ...menu(["delta", "echo"]),
    chance(70) ? { label: "return", to: "town" } : { label: "idle", say: "Hm." },
  ];
  // A drop that is needed, and that may not fall, is too rare to be left to chance.
  const trophy = chance(12) && item();
  if (trophy) town.push({ label: "hunt", id: "hunt", once: chance(70), do: [{ fight: "rat" }] });
  pick([town, isle]).push({ label: "finish", if: trophy ? `has(${trophy})` : condition(), do: [{ win: "Won." }] });
  const game = {
    format: 1,
    title: `RPG ${seed}`,
    start: "town",
    vars: { flag: false },
    hero: {
      stats: { might: { start: 9 } },
      max_hp: 30,
      max_mp: 0,
      levels: { max: 3, xp: 10 },
      gold: pick([0, 5, 10]),
      items: chance(40) ? { [item()]: 1 } : {},
    },
    battle: { attack: "hit", flee: 100 },
    spells: { hit: { do: [{ damage: "might" }] }, idle: { target: "self" } },
    ...(chance(30) && { classes: { thief: { items: { [item()]: 1 } }, monk: {} } }),
    items: { ...ITEMS, pass: { ...ITEMS.pass, level: pick([1, 1, 2]) } },
    ...(chance(40) && { recipes: { [pick(["nail", "herb"])]: { needs: { ore: pick([1, 2]) }, smith: chance(40) } } }),
    shops: { stall: { sells: [item()] } },
    caves: { hole: { rows: 7, columns: 7, difficulty: 1 } },
    enemies: {
      rat: {
        level: 1,
        hp: 1,
        attack: "idle",
        xp: pick([0, 5, 10]),
        gold: pick([0, 2, "1d2"]),
        drops: trophy || chance(50) ? { [trophy || item()]: pick([50, 100]) } : {},
      },
      wolf: { level: 1, hp: 1, attack: "idle", xp: 10, boss: chance(50) },
    },
    rooms: { town: { choices: town }, isle: { choices: isle } },
  };
  return { source: game, game: gameOf(JSON.stringify(game)) };
}
