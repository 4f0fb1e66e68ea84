import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { withTheMap } from "../../src/assist/bots/caver.ts";
import { Hints } from "../../src/assist/hints/hints.ts";
import { layOut } from "../../src/language/passage.ts";
import { load } from "../../src/loader/files.ts";
import { settingWords } from "../../src/rules/caves/settings.ts";
import { readSave, writeSave } from "../../src/story/saves/format.ts";
import { paint } from "../../src/terminal/paint.ts";
import { gameOf, play } from "../support/play.ts";

const otyugh = load("games/otyugh");
const begin = (settings = "", seed = "1") => play(otyugh, { seed, settings: settings.match(/\S+/g) ?? [] });
const settingsOf = (story) => settingWords(story.state.delve.settings).join(" ");
const hinted = (game, seed = "1") => play(game, { seed, host: { adviser: new Hints(game) } });

/** Follows the hints until the cave is behind, and gives the last reply. */
function followHints(story) {
  let reply = "";
  for (let turns = 0; turns < 500 && story.state.delve && story.state.status === "playing"; turns++)
    reply = story.say(story.enter("hint").suggestion);
  return reply;
}

/** Walks the shortest route without a shot, which meets a monster at the end if not before. */
function blunder(story) {
  let reply = "";
  while (story.state.delve && story.state.status === "playing") {
    const { verb, direction } = withTheMap(story.game, story.state.delve);
    reply = story.say(verb === "pick" ? "pick arrow" : direction);
  }
  return reply;
}

test("the opening shows the default settings and the seed, and the player has 3 arrows", () => {
  const story = begin("", "xyz");
  const shown = "rows 7, columns 7, interconnectivity 4, percentage 65, difficulty 2, wrapping n, seed xyz";
  expect(layOut(story.opening())).toContain(shown);
  expect(story.say("settings")).toBe(shown);
  expect(story.view()).toMatchObject({ arrows: 3, treasure: [], room: { id: expect.stringMatching(/^r\dc\d$/) } });
});

test.each([
  ["8 9 73 0 3 YES", "8 9 73 0 3 y"],
  ["8 9 56 100 1 No", "8 9 56 100 1 n"],
  ["10", "10 7 4 65 2 n"],
  ["difficulty=3 9 Wrapping=Y", "9 7 4 65 3 y"],
])("the settings %s are read as %s", (typed, read) => {
  expect(settingsOf(begin(typed))).toBe(read);
});

test.each([
  ["6", "rows must be a whole number from 7 to 100"],
  ["7.5", "rows must be a whole number from 7 to 100"],
  ["7 101", "columns must be a whole number from 7 to 100"],
  ["7 7 37", "from 0 to 36 for 7 × 7 without wrapping"],
  ["7 7 51 65 2 y", "from 0 to 50 for 7 × 7 with wrapping"],
  ["7 7 -1", "from 0 to 36"],
  ["7 7 4 101", "percentage must be a whole number from 0 to 100"],
  ["7 7 4 65 0", "difficulty must be a whole number from 1 to 3"],
  ["7 7 4 65 4 maybe", "from 1 to 3, and wrapping must be y, yes, n or no"],
  ["7 7 4 65 2 n 1", "too many settings"],
  ["rowz=8", /no setting "rowz".*Did you mean "rows"/],
])("the settings %s are refused", (typed, reason) => {
  expect(() => begin(typed)).toThrow(reason);
});

test("`restart` gives the very same dungeon, also after `new` and after the end", () => {
  const story = begin();
  story.say("new 8 9 5 30 3 y");
  const first = story.state;
  blunder(story);
  expect(story.state.status).toBe("lost");
  story.say("restart");
  expect(story.state).toEqual(first);
});

test("`new` asks for each setting, and again after a bad one", () => {
  const story = begin();
  const { seed } = story.state;
  expect(story.say("new")).toContain("Rows? (7 to 100; Enter keeps 7)");
  expect(story.say("6")).toMatch(/must be a whole number from 7 to 100.*Rows\?/s);
  expect(story.say("8.5")).toContain("Rows?");
  expect(story.say("8")).toContain("Columns?");
  expect(story.say("")).toContain("Wrapping");
  expect(story.say("maybe")).toMatch(/y, yes, n or no.*Wrapping/s);
  expect(story.say("Y")).toContain("(0 to 57;");
  for (const line of ["58", "57", "20"]) story.say(line);
  expect(story.state.seed).toBe(seed);
  expect(story.say("3")).toContain(`seed ${story.state.seed}`);
  expect(settingsOf(story)).toBe("8 7 57 20 3 y");
  expect(story.state.seed).not.toBe(seed);
});

test("`new` offers to keep only an interconnectivity that fits the new grid", () => {
  const story = begin("20 20 300");
  expect(["new", "7", "7", "n"].map(story.say).at(-1)).toContain("Enter keeps 36");
  for (const line of ["", "", ""]) story.say(line);
  expect(settingsOf(story)).toBe("7 7 36 65 2 n");
});

test.each(["new", "new game", "new dungeon"])("`%s` can be cancelled, and a bad line changes nothing", (line) => {
  const story = begin();
  const { state } = story;
  expect(story.say(line)).toMatch(/cancel.*Rows\?/s);
  story.say("9");
  story.say("cancel");
  expect(story.say("new 5")).toContain("from 7 to 100");
  expect(story.state).toBe(state);
});

const commandsOf = (story) => story.history.moves.flatMap(({ commands }) => commands);

test.each([
  [["move", "north"], { verb: "go", direction: "north" }],
  [["go", "to the west"], { verb: "go", direction: "west" }],
  [["s"], { verb: "go", direction: "south" }],
  [["s s 2"], { verb: "shoot", direction: "south", word: "2" }],
  [["shoot", "e", "3"], { verb: "shoot", direction: "east", word: "3" }],
  [["shoot", "west 5"], { verb: "shoot", direction: "west", word: "5" }],
  [["shoot 2", "n"], { verb: "shoot", direction: "north", word: "2" }],
  [["shoot east 6", "0", "1"], { verb: "shoot", direction: "east", word: "1" }],
  [["kill the otyugh", "w", "one"], { verb: "shoot", direction: "west", word: "1" }],
  [["Fire an arrow two caves to the EAST!"], { verb: "shoot", direction: "east", word: "2" }],
  [["shot east 1", "yes"], { verb: "shoot", direction: "east", word: "1" }],
  [["pick", "the treasure"], { verb: "pick", word: "treasure" }],
  [["pick", "an arrow"], { verb: "pick", word: "arrow" }],
  [["pick up a ruby"], { verb: "pick", word: "treasure" }],
  [["p a"], { verb: "pick", word: "arrow" }],
])("%j is one command, with questions for what it lacks", (lines, command) => {
  const story = begin("7 7 4 100 1");
  for (const line of lines.slice(0, -1)) expect(story.say(line)).toMatch(/\?$/);
  story.say(lines.at(-1));
  expect(commandsOf(story)).toMatchObject([command]);
});

test.each([
  "shoot east 1.5",
  "shoot east -1",
  "shoot east 1 2",
  "shoot north east 1",
  "go north east",
  "go up",
  "north 3",
  "pick all but treasure",
  "pick arrow and shoot east 1",
  "leave",
])("`%s` is not guessed at, and costs nothing", (line) => {
  const story = begin("7 7 4 100 1");
  const { state } = story;
  expect(story.say(line)).not.toBe("");
  expect(story.state).toBe(state);
});

test("`and` before a direction starts another command", () => {
  const story = begin("7 7 4 100 1");
  story.say("pick arrow and north");
  expect(commandsOf(story).map(({ verb }) => verb)).toEqual(["pick", "go"]);
});

test("typing each hint wins, and the ending sums the game up", () => {
  expect(followHints(hinted(otyugh, "7"))).toMatch(/You have won.*E end.*slain \d+ Otyughs?\..*seed 7/s);
});

test("a map that is too wide shrinks, and then says that it shows only a part", () => {
  const mapIn = (columns) => {
    const story = begin("7 60");
    blunder(story);
    return paint(story.enter("map").passages, { columns, colour: false, plain: false });
  };
  expect(mapIn(80).split("\n")[0]).toHaveLength(60);
  expect(mapIn(40)).toMatch(/@.*Only this part fits/s);
  expect(mapIn(40)).not.toContain("?");
});

const HILL = `
rooms:
  hall: { exits: { north: { to: grotto, cave: warren } } }
  grotto: { name: Grotto, exits: { south: hall } }
things:
  lamp: { in: player }
caves:
  warren: { name: The Warren, intro: It is damp., monster: { name: grue } }
rules:
  - { on: pray, if: cleared(warren), do: [{ win: Amen. }] }
`;
const hill = gameOf(HILL);

test("getting through a cave leads to the exit's room, and clears the way for good", () => {
  const story = hinted(hill);
  expect(story.say("pray")).not.toContain("Amen.");
  expect(story.say("n")).toMatch(/^The Warren.*leave.*It is damp\./s);
  expect(story.say("new")).toContain("I can't begin a new game");
  expect(followHints(story)).toMatch(/found the way through.*Grotto/s);
  expect(story.held()).toEqual(["lamp"]);
  story.say("s. n");
  expect(story.room()).toBe("grotto");
  expect(story.say("pray")).toContain("Amen.");
});

test.each([
  ["death", blunder, "come to your senses outside"],
  ["`leave`", (story) => story.say("leave"), "way back out"],
  ["`get out`", (story) => story.say("get out"), "way back out"],
])("%s puts the player outside a cave, which is restocked when they return", (_, goOut, words) => {
  const story = hinted(hill);
  story.say("n. shoot n 5. shoot n 5. shoot n 5");
  expect(story.view().arrows).toBe(0);
  expect(goOut(story)).toContain(words);
  expect([story.room(), story.state.status, story.held()]).toEqual(["hall", "playing", ["lamp"]]);
  story.say("n");
  expect(story.view()).toMatchObject({ arrows: 3, treasure: [] });
  followHints(story);
  expect(story.room()).toBe("grotto");
});

test("in an RPG, `delve` runs the rest of its effects on getting through, and gems that are items are kept", () => {
  const game = gameOf(`
hero: { stats: { might: { start: 1 } }, max_hp: 9 }
classes: { digger: {} }
battle: { attack: hit }
spells: { hit: { do: [{ damage: 1 }] } }
items: { opal: { kind: junk } }
rooms:
  hall:
    choices: [{ label: Dig, do: [{ delve: mine }, { say: Daylight. }] }]
caves:
  mine: { gems: [opal, jet], percentage: 100 }
`);
  const story = hinted(game);
  for (let i = 0; i < 9 && !story.state.delve; i++) story.say(story.commands()[0]);
  let opals = 0;
  let reply = "";
  while (story.state.delve) {
    opals = story.view().treasure.filter((gem) => gem === "opal").length;
    reply = story.say(story.enter("hint").suggestion);
  }
  expect(reply).toContain("Daylight.");
  expect(opals).toBeGreaterThan(1);
  expect(layOut(story.prompt(story.enter("inventory").before))).toMatch(
    new RegExp(`opal.*\\b${opals}\\b|\\b${opals}\\b.*opal`, "i"),
  );
});

test.each([
  ["a whole game", otyugh],
  ["a part of one", hill],
])("in a cave that is %s, saving and reloading after every line changes nothing", (_, game) => {
  const loose = [..."n e s w 1 g shoot pick map new restart undo".split(" "), "pick all", "", "cancel"];
  const picks = fc.array(fc.oneof(fc.nat(), fc.constant("hint"), fc.constantFrom(...loose)), { minLength: 40 });
  fc.assert(
    fc.property(fc.nat(), picks, (seed, lines) => {
      const [story, twin] = [hinted(game, `${seed}`), play(game, { seed: `${seed}` })];
      for (const pick of ["n", ...lines]) {
        const offered = story.commands();
        const advised = pick === "hint" && story.state.delve ? story.enter("hint").suggestion : undefined;
        const line = advised ?? (loose.includes(pick) ? pick : (offered[pick % offered.length] ?? "restart"));
        expect(twin.say(line)).toBe(story.say(line));
        twin.resume(readSave(game, writeSave(game, twin)));
        expect(twin.view()).toEqual(story.view());
      }
    }),
    { seed: 1, numRuns: 4 },
  );
});

test.each([
  ["a short layer", (delve) => Object.assign(delve.dungeon, { arrows: "0" })],
  ["a player outside the grid", (delve) => Object.assign(delve, { at: 49 })],
  ["a passage with one end", (delve) => Object.assign(delve.dungeon, { exits: `f${delve.dungeon.exits.slice(1)}` })],
])("a save with %s is damaged", (_, spoil) => {
  const save = JSON.parse(writeSave(otyugh, begin()));
  spoil(save.state.delve);
  expect(() => readSave(otyugh, JSON.stringify(save))).toThrow("it is damaged");
});

test("the examples in docs/caves.md load, and hints get through them", () => {
  const examples = [...readFileSync("docs/caves.md", "utf8").matchAll(/```yaml\n(.*?)```/gs)];
  const endings = examples.map(([, yaml]) => {
    const story = hinted(gameOf(yaml));
    if (!story.state.delve) story.say("down");
    return followHints(story);
  });
  expect(endings).toEqual([expect.stringContaining("You have won"), expect.stringContaining("Grotto")]);
});

test("running and going back are as safe as careful steps, and leave nothing on the floor", () => {
  let [runs, saved] = [0, 0];
  for (let seed = 1; seed <= 40; seed++) {
    const story = hinted(otyugh, `${seed}`);
    for (let turns = 0; turns < 12 && story.state.status === "playing"; turns++) {
      const { suggestion } = story.enter("hint");
      const { at, arrows } = story.state.delve;
      const isStep = /^(?:north|east|south|west)$/.test(suggestion);
      const reply = story.say(isStep ? [`run ${suggestion}`, "back"][Number(turns % 5 === 4)] : suggestion);
      expect(story.state.status).not.toBe("lost");
      if (!isStep || story.state.delve.at === at || story.state.status === "won") continue;
      expect(reply).not.toContain("On the floor");
      runs++;
      saved += story.state.delve.arrows - arrows;
    }
  }
  expect([runs > 100, saved > 100]).toEqual([true, true]);
});
