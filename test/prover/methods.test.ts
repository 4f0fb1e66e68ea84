import { expect, test } from "vitest";
import { Guide, oracleFor } from "../../src/assist/hints/guide.ts";
import { Hints } from "../../src/assist/hints/hints.ts";
import { load } from "../../src/loader/files.ts";
import { Budget, ifAffordable } from "../../src/prover/budget.ts";
import { Traps } from "../../src/prover/methods/traps.ts";
import { VERBS } from "../../src/rules/world/verbs/verbs.ts";
import { bruteForce } from "../support/brute-force.ts";
import { check } from "../support/built.ts";
import { methodsOn } from "../support/methods.ts";
import { gameOf, play } from "../support/play.ts";
import { rpgOf } from "../support/rpg.ts";

// Games that each aim at one assumption of the prover, and that the random ones of soundness.test.ts seldom or never hit.

const CELLAR = "rooms: {hall: {exits: {down: cellar}}, cellar: {dark: true, exits: {up: hall}}}";

test.each(
  Object.entries({
    "a way that takes the light away": `
${CELLAR}
vars: {late: false}
things: {lamp: {in: hall, traits: [light]}, lever: {in: cellar, traits: [fixed]}}
rules:
  - {after: go down, do: [{move: {lamp: hall}}]}
  - {on: pull lever, do: [{win: Won.}]}
  - {on: sing, if: not late, do: [{win: Won.}]}
  - {on: pray, do: [{set: {late: true}}]}`,
    "hands full of what cannot be dropped": `
${CELLAR}
carry: 2
things: {lamp: {in: hall, traits: [light]}, gem: {in: cellar}, tar: {in: hall}, glue: {in: hall}}
rules:
  - {on: [drop tar, drop glue], refuse: It sticks.}
  - {on: sing, if: has(gem), do: [{win: Won.}]}`,
    "an early milestone that can be missed": `
${CELLAR}
carry: 2
vars: {fed: false}
things: {lamp: {in: hall, traits: [light]}, gem: {in: cellar}, bun: {in: hall, traits: [edible]}}
rules:
  - {on: use bun, do: [{set: {fed: true}}]}
  - {on: sing, if: fed and has(gem), do: [{win: Won.}]}`,
    "a chapter in which nothing can be put down": `
carry: 1
rooms: {hall: {exits: {down: pit}}, pit: {}}
things: {pebble: {in: hall}, gem: {in: pit}}
rules:
  - {on: drop *, if: at(pit), refuse: Not here.}
  - {on: sing, if: has(gem), do: [{win: Won.}]}`,
    "a walk back that does harm": `
vars: {tired: false}
rooms: {hall: {exits: {down: yard}}, yard: {exits: {up: {to: hall, if: not tired}}}}
rules:
  - {after: go up, do: [{set: {tired: true}}]}
  - {after: go down, if: tired, do: [{set: {tired: false}}]}
  - {on: sing, if: at(hall) and not tired, do: [{win: Won.}]}`,
    "a counter too wide to take case by case": `
vars: {n: {max: 20}}
rooms: {hall: {}}
rules:
  - {on: pray, do: [{set: {n: 5}}]}
  - {on: sing, if: n == 0, do: [{win: Won.}]}`,
  }),
)("no method overlooks %s", (_, yaml) => {
  const game = gameOf(yaml);
  expect(bruteForce(game, 1000).verdict).toBe("dead-end");
  expect(methodsOn(game)).toMatchObject({ reversal: false, rank: false, hasTrap: true });
});

test("both methods prove a game whose win comes at the end of a turn", () => {
  const game = gameOf(`
rooms: {hall: {exits: {down: stair}}, stair: {exits: {down: crypt}}, crypt: {exits: {down: pit}}, pit: {}}
rules: [{after: any, if: at(pit), do: [{win: Won.}]}]`);
  expect(methodsOn(game)).toMatchObject({ reversal: true, rank: true });
});

test("a clock that comes round again does not stop moves from being undone", () => {
  const yaml = (tick) => `
vars: {tide: {max: 5}}
rooms: {hall: {exits: {down: {to: cove, if: tide < 2}}}, cove: {exits: {up: {to: hall, if: tide == 4}}}}
things: {shell: {in: cove}}
rules:
  - {after: any, do: [${tick}]}
  - {on: sing, if: at(hall) and has(shell), do: [{win: Won.}]}`;
  expect(methodsOn(gameOf(yaml("{set: {tide: (tide + 1) % 6}}")))).toMatchObject({ reversal: true, rank: true });
  expect(methodsOn(gameOf(yaml("{add: {tide: 1}}")))).toMatchObject({ reversal: false, rank: false });
});

test("a trap ends at the fatal move, even if the relaxed game notices only later", () => {
  const oracle = oracleFor(
    gameOf(`
vars: {breath: {start: 2, max: 2}, a: false, b: false}
rooms: {hall: {}}
rules:
  - {on: shout, do: [{add: {breath: -1}}]}
  - {on: pray, if: breath > 0, do: [{add: {breath: -1}}, {set: {a: true}}]}
  - {on: jump, if: breath > 0, do: [{add: {breath: -1}}, {set: {b: true}}]}
  - {on: sing, if: a and b, do: [{win: Won.}]}`),
    new Budget(60),
  );
  const shout = { move: oracle.model.moves.findIndex(({ command }) => command.verb === "shout"), picks: [] };
  const found = [];
  new Traps(oracle, (trap) => found.push(trap)).follow([shout, shout]);
  expect(found).toMatchObject([{ steps: [shout], isFatal: true }]);
});

test.each(
  Object.entries({
    "look under box": `
rooms: {hall: {}}
things: {box: {in: hall, traits: [container, locked, fixed]}}
rules:
  - {after: search box, do: [{lose: A spider.}]}`,
    "put coin on box": `
rooms: {hall: {}}
things: {coin: {in: player}, box: {in: hall, traits: [container, fixed]}}
rules:
  - {on: put coin in box, refuse: Not that way.}
  - {on: take coin, if: coin in box, do: [{lose: A spider.}]}
  - {on: sing, if: coin in box, refuse: Hush.}`,
    pray: `
rooms: {hall: {}}
things: {asp: {traits: [fixed]}}
rules:
  - {id: summons, once: true, on: pray, do: [{move: {asp: here}}, {if: here(asp), then: [{lose: Bitten.}]}]}`,
    swim: `
rooms: {hall: {}}
rules:
  - {on: [wait, listen, smell, jump, pray, shout, sleep, sit, stand], refuse: No time.}
  - {after: any, do: [{lose: Too late.}]}`,
    rug: `
rooms: {hall: {}}
things: {rug: {in: hall, traits: [fixed]}}
rules:
  - {on: [${[...VERBS].flatMap(([verb, { needs, isFree }]) => (needs > 0 || isFree || verb === "sing" ? [] : verb))}], refuse: No time.}
  - {after: any, do: [{lose: Too late.}]}`,
  }),
)("the model knows that `%s` can lose the game", (command, yaml) => {
  const { verdict, trap } = check(gameOf(`${yaml}\n  - {on: sing, do: [{win: Won.}]}`));
  expect(verdict).toBe("dead-end");
  expect(trap).toEqual([expect.stringContaining(command)]);
});

test.each(
  Object.entries({
    "one rule for looking under a thing and one for examining it": `
vars: {a: false, b: false}
things: {bed: {in: hall, traits: [fixed]}}
rules:
  - {on: look under bed, do: [{set: {a: true}}]}
  - {on: examine bed, do: [{set: {b: true}}]}
  - {on: sing, if: a and b, do: [{win: Won.}]}`,
    "a refusal of the usual preposition": `
things: {coin: {in: player}, slot: {in: hall, traits: [fixed]}}
rules:
  - {on: put coin in slot, refuse: Jammed.}
  - {on: put coin slot, do: [{win: Won.}]}`,
    "a preposition that the parser supplies": `
things: {box: {in: hall, traits: [container, openable, fixed]}}
rules:
  - {on: open on box, refuse: Not from there.}
  - {on: sing, if: box is open, do: [{win: Won.}]}`,
    "a refusal of one code": `
things: {dial: {in: hall, traits: [fixed]}}
rules:
  - {on: set dial to "4", refuse: Unlucky.}
  - {on: set dial, do: [{win: Won.}]}`,
    "a rule for any topic, on a character with a greeting": `
things: {keeper: {in: hall, traits: [character], greeting: Hello.}}
rules:
  - {on: ask keeper, do: [{win: Won.}]}`,
    "a rule that only speaks, and so lets another run": `
things: {bar: {in: player}, box: {in: hall, traits: [container, locked, fixed]}}
rules:
  - {on: unlock box with bar, say: Crack.}
  - {after: unlock box, do: [{win: Won.}]}`,
    "a thing that must be put down": `
things: {coin: {in: player}}
rules:
  - {on: sing, if: coin in hall, do: [{win: Won.}]}`,
  }),
)("the walkthrough and the hints can be typed, given %s", (_, yaml) => {
  const game = gameOf(`rooms: {hall: {}}${yaml}`);
  expect(check(game).verdict).toBe("proved");
  const story = play(game, { host: { adviser: new Hints(game) } });
  for (let asked = 0; story.state.status === "playing" && asked < 20; asked++) {
    const { suggestion } = story.enter("hint");
    if (suggestion) story.say(suggestion);
  }
  expect(story.state.status).toBe("won");
});

test.each([
  ["sunny", "proved"],
  ["not sunny", "dead-end"],
])("chance at the end of a turn can go either way, when the win needs `%s`", (condition, verdict) => {
  const game = rpgOf(`
vars: {sunny: false}
rooms: {hall: {choices: [{label: Retire, if: ${condition}, do: [{win: Won.}]}]}}
rules: [{after: any, do: [{one_of: [{say: Rain.}, {do: [{set: {sunny: true}}]}]}]}]`);
  expect(check(game).verdict).toBe(verdict);
});

test("a win that chance may withhold at the end of a turn is not one that the player can claim", () => {
  const game = rpgOf(`
rooms: {hall: {exits: {down: pit}}, pit: {}}
rules:
  - {on: any, if: at(pit), refuse: You cannot move.}
  - {after: any, if: at(pit), do: [{one_of: [{do: [{win: Rescued.}]}, {say: Nobody comes.}]}]}`);
  expect(methodsOn(game)).toMatchObject({ reversal: false, rank: false });
});

test("a key is used on its door, though a rule uses the door on the key", () => {
  const game = gameOf(`rooms: {hall: {exits: {north: {to: vault, door: door}}}, vault: {}}
things: {key: {in: hall}, door: {traits: [locked], key: key}}
rules: [{on: use door under key, refuse: No.}]`);
  expect(play(game).say("use key on door")).toContain("You unlock the door");
});

test.each([
  [6, "proved"],
  [5, "dead-end"],
])("%i coins that may be left anywhere, five of them for two purchases and one for a drink: %s", (count, verdict) => {
  const rooms = Array.from({ length: 12 }, (_, at) => `r${at}: {exits: {east: r${(at + 1) % 12}}}`);
  const paying = (price) => "{move: {coin: nowhere}}, ".repeat(price);
  const game = gameOf(`rooms: {hall: {exits: {east: r0}}, ${rooms}}
vars: {drunk: false}
things: {coin: {count: ${count}, in: r1}, map: {}, rope: {}}
rules:
  - {on: pray, if: "map in nowhere and count(coin, player) >= 3", do: [${paying(3)}{move: {map: player}}]}
  - {on: jump, if: "rope in nowhere and count(coin, player) >= 2", do: [${paying(2)}{move: {rope: player}}]}
  - {on: sleep, if: not drunk and has(coin), do: [${paying(1)}{set: {drunk: true}}]}
  - {on: sing, if: has(map) and has(rope), do: [{win: Won.}]}`);
  expect(check(game)).toMatchObject({ verdict, method: "structural" });
});

test("a bare `sit` is no way to pass time, since it takes a seat where there is one", () => {
  const game = gameOf(`rooms: {hall: {}}
verbs: {unseal: [unseal, open]}
timers: {tea: {turns: 3, running: true, at: {0: {if: not inside(bench), then: {win: Won.}}}}}
things: {bench: {in: hall, traits: [enterable]}}
rules: [{on: any, if: inside(bench), refuse: You are stuck.}]`);
  expect(check(game).walkthrough).toEqual(["wait", "wait", "wait"]);
});

test("a find of unknown size, topped up to one, still counts as progress", () => {
  const game = rpgOf(`
items: {flint: {kind: quest}}
caves: {pit: {gems: [{name: flint}]}}
rooms:
  hall:
    choices:
      - {label: Dig, do: [{delve: pit}, {gain: {flint: 1}}]}
      - {label: Warm up, if: has(flint), do: [{spend: {flint: 1}}]}
      - {label: Retire, if: has(flint), do: [{win: Done.}]}`);
  expect(methodsOn(game).rank).toBe(true);
});

test("a counter is followed only as far as it matters", () => {
  const yaml = (price) => `
vars: {n: {max: 100000}}
rooms: {hall: {}}
rules:
  - {on: pray, if: n < ${price}, do: [{add: {n: 7}}]}
  - {on: sing, if: n > 20, do: [{win: Won.}]}`;
  expect(methodsOn(gameOf(yaml(30)))).toMatchObject({ rank: true, hasTrap: false });
  expect(methodsOn(gameOf(yaml(14)))).toEqual({ isRefuted: true });
});

test("once the time is up, passing over the failure buys no more", () => {
  const budget = new Budget(-1);
  expect([1, 2].map(() => ifAffordable(() => budget.spend(1) ?? "spent"))).toEqual([undefined, undefined]);
});

test("the relaxed game takes a boat only where it can float", () => {
  const game = gameOf(`
rooms:
  hall: {exits: {east: {to: weir, if: not inside(boat)}}}
  weir: {exits: {west: hall}}
things: {boat: {in: hall, traits: [vehicle]}}
rules: [{on: sing, if: boat in weir, do: [{win: Won.}]}]`);
  const { relaxation, model } = oracleFor(game, new Budget(10));
  expect(relaxation.explore(model.start)).toBe(false);
});

/** Just enough money for five things that are all needed, with too much to carry about for every state to be tried. */
function market(extra = "") {
  const goods = [..."abcde"];
  const selling = (id, at) => `
  - {on: 'say "${id}"', if: ware_${id} in nowhere and not used_${id} and pence >= ${1 + (at % 3)}, do: [{add: {pence: -${1 + (at % 3)}}}, {move: {ware_${id}: player}}]}
  - {on: rub ware_${id}, if: at(yard), do: [{move: {ware_${id}: nowhere}}, {set: {used_${id}: true}}]}`;
  return gameOf(`
vars: {pence: {start: 3, max: 30}, ${goods.map((id) => `used_${id}: false`).join(", ")}}
rooms: {hall: {exits: {east: yard}}, yard: {exits: {west: hall, east: lane}}, lane: {exits: {west: yard}}}
things: {${goods.map((id) => `ware_${id}: {}`).join(", ")}}
rules:${goods.map(selling).join("")}
  - {on: dig, id: dug, once: true, if: at(lane), do: [{add: {pence: 6}}]}
  - {on: sing, if: ${goods.map((id) => `used_${id}`).join(" and ")}, do: [{win: Won.}]}
  ${extra}`);
}

test("a purse that holds just enough is proved, and a penny wasted is a dead end", () => {
  expect(check(market(), { seconds: 60 }).verdict).toBe("proved");
  const { verdict, trap } = check(market("- {on: pray, if: pence > 0, do: [{add: {pence: -1}}]}"));
  expect([verdict, trap]).toEqual(["dead-end", ["pray"]]);
});

test("a hint is soon found in a game that has no transcript, and whose relaxed plan misleads", () => {
  const game = { ...load("bench/games/slate"), transcripts: [] };
  const oracle = oracleFor(game, new Budget(1000));
  const way = oracle.budget.within(10_000_000, () => new Guide(game, oracle).wayFrom(play(game).state));
  expect(way.at(-1).isAim).toBe(true);
});
