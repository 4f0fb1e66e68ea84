import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { generate } from "../../bench/worlds.js";
import { Hints } from "../../src/assist/hints/hints.ts";
import { load } from "../../src/loader/files.ts";
import { Story } from "../../src/story/story.ts";
import { check } from "../support/built.ts";
import { questwright, scratch } from "../support/cli.ts";
import { gameOf, play } from "../support/play.ts";

const CELLAR = `rooms:
  hall: {name: Hall, exits: {east: cellar}}
  cellar:
    name: Cellar
    exits:
      west: hall
      down: landing
  landing: {exits: {north: {to: vault, door: door}}}
  vault: {name: Vault}
things: {brass_key: {in: cellar}, door: {traits: [locked], key: brass_key}}
rules: [{after: any, if: at(vault), do: [{win: Rich.}]}]`;

const checked = (yaml) => check(gameOf(yaml));
/** The verdict, without waiting for the hunt for further dead ends. */
function verdictOn(game) {
  const enough = new Error();
  const onDeadEnd = () => {
    throw enough;
  };
  try {
    return check(game, { onDeadEnd }).verdict;
  } catch (error) {
    if (error !== enough) throw error;
    return "dead-end";
  }
}
const messages = (findings) => findings.map(({ line, message }) => `${line}: ${message}`);

describe("dead ends", () => {
  test("jumping before picking the key up", () => {
    const { verdict, trap, reasons, walkthrough } = checked(CELLAR);
    expect([verdict, trap]).toEqual(["dead-end", ["east", "down"]]);
    expect(walkthrough).toEqual(["east", "take brass key", "down", "north"]);
    expect(messages(reasons)[0]).toBe(
      "10: After `down`, the brass key is left in the Cellar, and the way to the Vault needs it.",
    );
  });

  test("tokens that can all be spent on one thing are a trap, though there are more than a win needs", () => {
    const onDeadEnd = ({ commands }) => {
      throw new Error(commands.filter((command) => command === "pay Madame Zora").length > 3 ? "squandered" : "other");
    };
    expect(() => check(load("bench/games/fairground-flawed"), { onDeadEnd, seconds: 100 })).toThrow("squandered");
  });

  test("spares that a win does not need are a trap if they can be brought along and left behind", () => {
    const onDeadEnd = ({ reasons }) => {
      throw new Error(reasons[0].message);
    };
    expect(() => check(load("bench/games/icehouse-flawed"), { onDeadEnd, seconds: 100 })).toThrow("biscuit is left in");
  });

  test("a lamp that is put out on the way down is a trap, in a game too large to go through", () =>
    expect(verdictOn(load("bench/games/museum-flawed"))).toBe("dead-end"));

  test("with a watchman on his round, a trap wastes no moves and names what is really needed", () => {
    const traps = [];
    const onDeadEnd = (trap) => {
      if (traps.push(trap) === 3) throw new Error("enough");
    };
    expect(() => check(load("bench/games/printworks-flawed"), { onDeadEnd })).toThrow("enough");
    const [shorter, longer] = traps.sort((a, b) => a.commands.length - b.commands.length);
    expect(longer.reasons[0].message).toContain("and the rule `on: search cabinet` needs it");
    expect(shorter.commands).toEqual([
      "push dustbin north",
      "enter dustbin",
      "search lintel",
      "north",
      "lock works door with iron key",
      "drop iron key",
    ]);
  });

  test("a new act is not blamed for what it leaves behind", () => {
    const { reasons } = checked(`vars: {late: false}
rooms: {hall: {exits: {east: {to: kitchen, if: not late}}}, kitchen: {exits: {west: hall}}}
things: {bone: {in: kitchen}}
rules: [{on: sing, if: at(hall), do: {set: {late: true}}}, {on: pray, if: late and has(bone), do: {win: Yes.}}]`);
    expect(reasons[0].message).toBe(
      "After `sing`, the bone is left in the kitchen, out of reach for good, and the rule `on: pray` needs it.",
    );
  });

  test("a thing that somebody has is what is lost, and a rule that only speaks bars no way", () => {
    const { traps } = checked(`rooms:
  hall: {exits: {north: {to: vault, if: has(gem)}}}
  vault: {}
things: {gem: {in: player}, thief: {in: hall, traits: [character]}}
rules:
  - {on: go north, if: not has(gem), say: An owl hoots., continue: true}
  - {on: give gem thief, do: {move: {gem: thief}}}
  - {after: go north, if: at(vault), do: {win: Yes.}}`);
    expect(traps).toMatchObject([{ lost: "the gem" }]);
    expect(messages(traps[0].reasons).at(-1)).toBe("5: This is the way to the vault.");
  });

  test("a way back that has closed is named, and an ending is quoted", () => {
    const { reasons, endings } = checked(`rooms:
  hall: {exits: {up: {to: roof, if: drum in hall}}}
  roof: {exits: {down: hall}}
things: {drum: {in: hall, traits: [pushable]}}
rules: [{on: pray, if: at(roof), do: {win: The skylight opens.}}]`);
    expect(reasons.at(-1).message).toBe("This is the way back, which needs `drum in hall`.");
    expect(endings[0].text).toBe("The skylight opens.");
  });

  test("air that runs out is found, and does not hide a suit that can never be patched", () => {
    const { traps } = check(load("bench/games/submarine-flawed"), { seconds: 200 });
    expect(traps.map(({ lost, meant }) => [lost, meant])).toEqual(
      expect.arrayContaining([
        ["the surgical tape", false],
        ["`air`", true],
      ]),
    );
  }, 220_000);

  test("darkness is blamed only if a light would help", () => {
    const lamp = "lamp: {in: player, traits: [light]}, ";
    const dark = CELLAR.replace("name: Cellar", "name: Cellar\n    dark: true").replace(
      "things: {",
      `things: {${lamp}`,
    );
    expect(checked(dark).reasons[0].message).not.toContain("dark");
    const { traps } = checked(`
rooms: {hall: {exits: {down: cellar}}, cellar: {dark: true, exits: {up: hall}}}
things: {candle: {in: player, traits: [light, edible]}, gem: {in: player}}
rules: [{on: sing, if: has(gem), do: [{win: Rich.}]}]`);
    expect(traps.map(({ reasons }) => reasons.map(({ message }) => message).join(" "))).toContainEqual(
      expect.stringMatching(/the gem is left in the cellar, in the dark.* light to find, and the candle is gone/),
    );
  });

  test("leaving the key, then jumping", () => {
    expect(checked(CELLAR.replace("{in: cellar}", "{in: player}")).trap).toEqual(["east", "drop brass key", "down"]);
  });

  test("a guard on the jump mends both", () => {
    expect(checked(CELLAR.replace("down: landing", "down: {to: landing, if: has(brass_key)}")).verdict).toBe("proved");
  });

  test("a needed thing inside a container that is then destroyed", () => {
    const { trap, reasons } = checked(`rooms: {hall: }
things: {gem: {in: hall}, box: {in: hall, traits: [container]}}
rules: [{on: burn box, do: [{move: {box: nowhere}}]}, {on: pray, if: has(gem), do: [{win: Yes.}]}]`);
    expect(trap).toEqual(["put gem in box", "burn box"]);
    expect(reasons[0].message).toContain("the gem is in the box, which is gone, and the rule `on: pray` needs it");
  });

  test("a thing that may not be dropped, left across the water inside something else", () => {
    const { reasons } = check(load("bench/games/signalbox-flawed"), { seconds: 200 });
    const lines = readFileSync("bench/games/signalbox-flawed/game.yaml", "utf8").split("\n");
    expect(reasons[0].message).toMatch(/the shunting pole is in the (fire bucket|red tin), which is left in/);
    expect(lines[reasons[1].line - 1]).toContain("not here(pole)");
  });

  test("dawdling until a character takes a needed thing", () => {
    const { trap, reasons } = checked(`rooms: {hall: }
vars: {clock: {max: 3}}
things: {gem: {in: hall}}
rules:
  - {after: any, do: [{add: {clock: 1}}]}
  - {after: any, if: clock == 3 and gem in hall, do: [{move: {gem: nowhere}}]}
  - {on: pray, if: has(gem), do: [{win: Yes.}]}`);
    expect(trap).toEqual(["wait", "wait", "wait"]);
    expect(messages(reasons)[0]).toBe("9: After `wait`, the gem is gone, and the rule `on: pray` needs it.");
  });

  test("a death, unless deaths are allowed", () => {
    const yaml = "rooms: {hall: }\nrules: [{on: jump, do: [{lose: No.}]}, {on: pray, do: [{win: Yes.}]}]";
    expect(checked(yaml)).toMatchObject({ verdict: "dead-end", trap: ["jump"] });
    expect(checked(`deaths: allowed\n${yaml}`).verdict).toBe("proved");
  });
});

test("an unwinnable game says how far a player gets, and what is never met", () => {
  const { verdict, reasons, walkthrough } = checked(CELLAR.replace("{in: cellar}", "{in: vault}"));
  expect([verdict, walkthrough]).toEqual(["unwinnable", null]);
  expect(messages(reasons)).toEqual([
    "5: A player can reach 3 of the 4 rooms: the Hall, the Cellar and the landing.",
    "14: The rule `after: any`, which would win, can never fire: `at(vault)` is never true.",
    "11: The way north from the landing to the Vault is barred: the door is never opened, because the brass key is never brought to it.",
  ]);
});

test("it lists what can never happen", () => {
  const { warnings } = checked(`vars: {lit: false}
rooms:
  hall:
  attic:
things:
  ghost:
  bell: {in: hall}
rules:
  - {on: pull *, say: No.}
  - {on: pull bell, say: Ding.}
  - {on: sing, if: lit, say: La.}
  - {on: pray, do: [{win: Yes.}]}`);
  expect(messages(warnings)).toEqual([
    "7: The attic cannot be reached.",
    "9: The ghost can never be had.",
    "13: The rule `on: pull bell` is shadowed by the rule `on: pull *` at game.yaml:12, which comes first.",
    "14: The rule `on: sing` can never fire: `lit` is never true.",
  ]);
});

test.each([
  [{ oneWays: "loops" }, "proved"],
  [{ oneWays: "chapters" }, "proved"],
  [{ oneWays: "anywhere" }, "dead-end"],
  [{ dark: true }, "dead-end"],
])("a game far too large to count: %j is %s", (features, verdict) => {
  const world = generate({ rooms: 60, things: 20, doors: 12, shape: "corridor", seed: 5, ...features });
  expect(verdictOn(gameOf(JSON.stringify(world)))).toBe(verdict);
});

test.each([
  [undefined, "dead-end"],
  ["lamp kept", "proved"],
  ["no drops in the dark", "proved"],
  ["nothing shuts", "proved"],
])("darkness, containers and a carry limit, mended by %s: %s", (mend, verdict) => {
  const features = { oneWays: "loops", clutter: true, dark: true, mend };
  const world = generate({ rooms: 24, things: 16, doors: 8, shape: "corridor", seed: 4, ...features });
  expect(verdictOn(gameOf(JSON.stringify(world)))).toBe(verdict);
});

test("a trap whose fatal move is hard to be sure of gives way to a plainer one", () => {
  const features = { oneWays: "anywhere", clutter: true, dark: true };
  const world = generate({ rooms: 35, things: 25, doors: 8, shape: "corridor", seed: 21, ...features });
  expect(checked(JSON.stringify(world))).toMatchObject({ verdict: "dead-end", trap: expect.any(Array) });
});

describe("lighthouse", () => {
  const changed = (file, from, to) => {
    const folder = scratch();
    cpSync("games/lighthouse", folder, { recursive: true });
    const text = readFileSync(join(folder, file), "utf8");
    expect(text).toMatch(from);
    writeFileSync(join(folder, file), text.replace(from, to));
    return load(folder);
  };

  test("is proved, with nothing in it that can never happen", () => {
    expect(check(load("games/lighthouse"))).toMatchObject({ verdict: "proved", warnings: [] });
  });
  test("with a one-way exit is caught", () => {
    const { verdict, reasons } = check(changed("island.yaml", /^ {6}north: cliff_path\n/m, ""));
    expect(verdict).toBe("unwinnable");
    expect(reasons.at(-1).message).toMatch(/No transcript wins.*`north`, in the Landing/);
  });
  test("with a key that can be used up is caught", () => {
    const game = changed(
      "puzzles.yaml",
      /^rules:\n/m,
      "rules:\n  - { on: throw key, if: has(key), do: [{ move: { key: nowhere } }] }\n",
    );
    expect(check(game).trap.at(-1)).toBe("throw tower key");
  });
  test("can be won by following the hints", () => {
    const game = load("games/lighthouse");
    const story = play(game, { host: { adviser: new Hints(game) } });
    expect(story.say("hint")).toContain("postbox");
    for (let asked = 0; asked < 300 && story.state.status === "playing"; asked++)
      story.say(story.enter("hint").suggestion ?? "look");
    expect(story.state.status).toBe("won");
  });
});

test("hints go from a place to a thing to a command, and rewind finds the fatal move", () => {
  const game = gameOf(CELLAR);
  const story = play(game, { host: { adviser: new Hints(game) } });
  story.say("e. w");
  expect(story.say("hint")).toMatch(/^There is something to be done in the Cellar\./);
  expect(story.say("hint")).toMatch(/^Think about the brass key\./);
  expect(story.enter("hint").suggestion).toBe("east");
  expect(story.say("rewind")).toContain("no need");
  story.say("e. d. z. z. save. restore");
  expect(story.say("hint")).toContain("can no longer be won");
  expect(story.say("rewind")).toMatch(/^Rewound 3 moves, to just before “d”\.\n\nCellar/);
});

test("rewind says so when it cannot tell whether the place that it goes back to is safe", () => {
  const canWin = ({ world }) => ({ hall: true, landing: false })[world.room];
  const story = play(CELLAR, { host: { adviser: { canWin } } });
  story.say("e. d");
  expect(story.say("rewind")).toMatch(/^Rewound 1 move, to just before “d”\. I can't tell whether/);
});

test("the command's exit status gives the verdict", () => {
  const head = "format: 1\ntitle: T\nstart: hall\n";
  const slow = generate({ rooms: 110, things: 60, doors: 20, shape: "tree", seed: 1 });
  const cwd = scratch({ "dead.yaml": head + CELLAR, "slow.json": JSON.stringify(slow) });
  expect(questwright(["check", "dead.yaml"], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("dead.yaml:10: After `down`"),
  });
  const { status, stdout } = questwright(["check", "slow.json", "--json", "--time", "0.001"], { cwd });
  expect([status, JSON.parse(stdout)]).toMatchObject([
    3,
    { verdict: "undecided", trap: null, assumes: [], ranOutOf: "time" },
  ]);
  expect(questwright(["check", resolve("examples/heist")]).status).toBe(0);
});

test("a thing whose taking wins the game is not said to be out of reach", () => {
  const game = gameOf("rooms: {hall: {}}\nthings: {coin: {in: hall}}\nrules: [{after: take coin, do: {win: Rich.}}]");
  expect(check(game)).toMatchObject({ verdict: "proved", warnings: [] });
});

test("hints lead through a game too large to model whole, from wherever things have been left", () => {
  const world = generate({ rooms: 300, things: 150, doors: 12, shape: "corridor", seed: 3, clutter: true });
  const game = gameOf(JSON.stringify({ ...world, things: { ...world.things, crown: { in: "player" } } }));
  const story = play(game, { host: { adviser: new Hints(game) } });
  story.say(`${story.commands()[0]}. drop crown`);
  for (let asked = 0; story.state.status === "playing" && asked < 5000; asked++) {
    const { suggestion, passages } = story.enter("hint");
    expect(JSON.stringify(passages)).not.toContain("can't work out");
    if (suggestion) story.say(suggestion);
  }
  expect(story.state.status).toBe("won");
});

test("where someone wanders, the win and the trap do not go in circles", () => {
  const rooms = Array.from({ length: 8 }, (_, at) => (at === 0 ? "hall" : `r${at}`));
  const exits = (at) => [at > 0 && `west: ${rooms[at - 1]}`, at < 7 && `east: r${at + 1}`].filter(Boolean).join(", ");
  const game = gameOf(`
rooms: { ${rooms.map((room, at) => `${room}: { exits: { ${exits(at)} } }`).join(", ")} }
things:
  gardener: { in: r4, traits: [character], wanders: [r3, r4, r5] }
  pipe: { in: r7 }
  spade: {}
rules:
  - { on: give pipe to gardener, do: { move: { pipe: nowhere, spade: player } } }
  - { on: attack spade, do: { move: { spade: nowhere } } }
  - { on: dig, if: at(hall) and has(spade), do: { win: Dug. } }`);
  const { walkthrough, trap, seed } = check(game);
  // With the best of luck they take 17 commands and 12.
  expect([walkthrough.length < 30, trap.length < 25]).toEqual([true, true]);
  const story = new Story(game, { seed });
  for (const command of walkthrough) story.enter(command);
  expect(story.state.status).toBe("won");
});

test.each([
  ["one that is meant", "", "fatal: true, do: { move: { vase: nowhere } }"],
  ["an allowed death", "deaths: allowed", "do: { lose: It lands on you. }"],
])("a dead end that needs luck is not mistaken for %s by the same move", (_, setting, other) => {
  const { traps } = checked(`${setting}
rooms: { hall: { exits: { east: yard } }, yard: { exits: { west: hall, east: lane } }, lane: { exits: { west: yard } } }
things: { vase: { in: player }, cat: { in: lane, traits: [character], wanders: [hall, yard, lane] } }
rules:
  - { on: throw vase, if: here(cat), do: { move: { vase: nowhere } } }
  - { on: throw vase, if: not here(cat), ${other} }
  - { on: show vase to cat, do: { win: Admired. } }`);
  expect(traps.filter(({ meant }) => !meant).map(({ lost }) => lost)).toEqual(["the vase"]);
});

test("hints lead straight to a win where three people wander", () => {
  const game = load("bench/games/fete");
  const story = new Story(game, { seed: "2" }, { adviser: new Hints(game) });
  while (story.state.status === "playing" && story.state.turn < 150) {
    const { suggestion } = story.enter("hint");
    if (suggestion) story.enter(suggestion);
  }
  expect(story.state.status).toBe("won");
});

test("three people who wander can be proved", () => {
  expect(check(load("bench/games/fete")).verdict).toBe("proved");
});
