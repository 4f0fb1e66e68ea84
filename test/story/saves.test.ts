import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Complaint } from "../../src/core/complaint.ts";
import { load } from "../../src/loader/files.ts";
import { readSave, writeSave } from "../../src/story/saves/format.ts";
import { survey } from "../../src/story/saves/listing.ts";
import { questwright, scratch } from "../support/cli.ts";
import { gameOf, memoryStorage, play } from "../support/play.ts";

const manor = load("test/fixtures/manor.yaml");
const source = readFileSync("test/fixtures/manor.yaml", "utf8");

test("saving and reloading after every turn changes nothing", () => {
  const loose = [
    "undo",
    "g",
    "take it",
    "x bench",
    "stone",
    "drop them",
    "take all",
    "back",
    "go to hall",
    "take",
    "lamp",
    "map",
    "x zzz",
    "oops key",
  ];
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.nat(), fc.constantFrom(...loose)), { minLength: 40, maxLength: 80 }), (picks) => {
      const [story, twin] = [play(manor), play(manor)];
      for (const pick of picks) {
        const offered = story.commands();
        const line = typeof pick === "string" ? pick : (offered[pick % offered.length] ?? "undo");
        expect(twin.say(line)).toBe(story.say(line));
        twin.resume(readSave(manor, writeSave(manor, twin)));
        expect(twin.view()).toEqual(story.view());
      }
    }),
    { seed: 3, numRuns: 40 },
  );
});

test("a save made at a question is restored at it", () => {
  const story = play(manor);
  for (const line of ["e", "x bench", "save", "w", "restore"]) story.say(line);
  expect(story.say("stone")).toBe("Cold.");
});

test("a save does not grow with the length of the play", () => {
  const story = play(manor);
  const sizeAfter = (turns) => {
    for (let i = 0; i < turns; i++) story.say(i % 2 ? "drop lamp" : "take lamp");
    return writeSave(manor, story).length;
  };
  const early = sizeAfter(200);
  expect(sizeAfter(5000)).toBeLessThan(early + 20);
});

test("an old save loads after the author adds to the game", () => {
  const storage = memoryStorage();
  play(manor, { storage }).say("take lamp. e. ring bell. save");
  const grown = source
    .replace("rooms:\n", "rooms:\n  attic:\n")
    .replace("things:\n", "things:\n  rake: { in: garden }\n")
    .replace("rules:\n", "rules:\n  - { on: take lamp, refuse: No. }\n");
  const story = play(gameOf(grown), { storage });
  expect(story.say("restore")).toMatch(/Rose Garden.*rake/s);
  expect([story.held(), story.say("ring bell")]).toEqual([["lamp"], "Tug 1."]);
});

test("a save that needs something gone says what, and is left alone", () => {
  const storage = memoryStorage();
  play(manor, { storage }).say("take sign. save");
  const before = [...storage.files];
  const story = play(gameOf(source.replace(/ {2}sign:.*\n/, "")), { storage });
  expect(story.say("restore")).toContain('it needs the thing "sign", which the game no longer has');
  expect([...storage.files]).toEqual(before);
});

test.each([
  ["dragon", "a hero"],
  ["otyugh", "a cave"],
])("a save of %s is refused by a game that no longer has %s", (name, part) => {
  const save = JSON.parse(readFileSync(`test/fixtures/format-1/${name}.save`, "utf8"));
  expect(() => readSave(manor, JSON.stringify({ ...save, game: manor.id }))).toThrow(`it needs ${part}, which`);
});

test("saves that cannot be listed are a warning, and play can begin", () => {
  const entries = () => {
    throw new Complaint("permission was denied");
  };
  expect(survey({ ...memoryStorage(), entries })).toEqual({
    saves: [],
    warnings: ["Saves cannot be kept here, because permission was denied."],
  });
});

test("a damaged save is listed as damaged, the rest load, and nothing is overwritten", () => {
  const storage = memoryStorage();
  const story = play(manor, { storage });
  story.say("save good. save cut");
  storage.files.set("cut", storage.files.get("cut").slice(0, 90)).set("empty", "");
  expect(story.say("saves")).toMatch(
    /empty +cannot be read: it is damaged \(the file is empty\)\n +cut +cannot be read: it is damaged \(.*JSON.*\)\n +good +Hall/,
  );
  expect(story.say("restore cut")).toMatch(/^I can't restore “cut”, because it is damaged \(.*JSON.*\)\.$/);
  expect(story.say("restore GOOD")).toContain("Restored");
  expect(story.say("save cut")).toContain("now “cut (older)”");
  expect(storage.files.get("cut (older)")).toHaveLength(90);
});

test.each([
  ['"summary": ', '"summary" ', /^it is damaged \(.* on line 4\)$/],
  ['"turn":0', '"turn":-1', "it is damaged (state.turn cannot be -1)"],
  ['"turn":0', '"turn":"0"', 'it is damaged (state.turn cannot be "0")'],
  ['"turn":0', '"turn":null', "it is damaged (state.turn cannot be null)"],
  ['"seed"', '"sead"', "it is damaged (state.seed is missing)"],
  ['"playing"', '"winning"', 'it is damaged (state.status cannot be "winning")'],
  ['"visited":["hall"]', '"visited":{}', "it is damaged (state.world.visited has the wrong shape)"],
  ['"facts":[', '"facts":[["rule:gone.place",true],', 'it needs "rule:gone.place" to be true'],
  ['"facts":[', '"facts":[["rat.kills","many"],', 'it needs "rat.kills" to be "many"'],
  [/.*/s, "[]", "it is not a Questwright save"],
])("a save in which %s is edited to %s is refused with the cause", (from, to, cause) => {
  expect(() => readSave(manor, writeSave(manor, play(manor)).replace(from, to))).toThrow(cause);
});

test("a failed save is reported, and the earlier one is whole", () => {
  const story = play(manor);
  story.say("save a. e");
  story.storage.write = () => {
    throw new Complaint("the disk is full");
  };
  expect(story.say("save a")).toBe("I can't save “a”, because the disk is full.");
  expect(story.say("restore a")).toContain("Hall");
});

test("two runs that save over one name at the same moment keep the save that was there", () => {
  const storage = memoryStorage();
  const [first, left, right] = [0, 1, 2].map(() => play(manor, { storage }));
  first.say("save tea");
  const [earlier, { read }] = [storage.read("tea"), storage];
  storage.read = (name) => {
    storage.read = read;
    right.say("d. save tea");
    return read(name);
  };
  left.say("e. save tea");
  expect([storage.files.size, storage.read("tea (older)")]).toEqual([3, earlier]);
});

test.each(["Zoë 🐉", "a/b:c?", "../x", "con"])("a save called %s works, and stays inside the save folder", (name) => {
  const cwd = scratch({ "game.yaml": source });
  questwright(["play", "."], { cwd, input: `e\nsave ${name}\n` });
  const [folder, ...others] = readdirSync(join(cwd, "home"));
  expect([others, readdirSync(join(cwd, "home", folder)).length]).toEqual([[], 1]);
  expect(questwright(["play", "."], { cwd, input: `restore ${name}\n` }).stdout).toContain(
    `Restored “${name}”.\n\nRose Garden`,
  );
});

test("a save that an editor gave a BOM and CRLF still loads", () => {
  const cwd = scratch({ "game.yaml": source });
  questwright(["play", "."], { cwd, input: "e\nsave a\n" });
  const file = join(cwd, "home", readdirSync(join(cwd, "home"))[0], "save-a.json");
  writeFileSync(file, `\ufeff${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`);
  expect(questwright(["play", "."], { cwd, input: "restore a\n" }).stdout).toContain("Restored");
});

test.each(["utf16le", "latin1"])(
  "a save that an editor wrote as %s is refused with the cause, and kept",
  (encoding) => {
    const cwd = scratch({ "game.yaml": source });
    questwright(["play", ".", "--seed", "Zoë"], { cwd, input: "save a\n" });
    const file = join(cwd, "home", readdirSync(join(cwd, "home"))[0], "save-a.json");
    const bytes = Buffer.from(readFileSync(file, "utf8"), encoding);
    writeFileSync(file, bytes);
    const { stdout } = questwright(["play", "."], { cwd, input: "restore a\nsave a\n" });
    expect(stdout).toMatch(
      /can't restore “a”, because it is not UTF-8 text.*can't save “a”, because that name is taken/s,
    );
    expect(readFileSync(file)).toEqual(bytes);
  },
);

test("a save folder that cannot be written is reported in plain words", () => {
  const cwd = scratch({ "game.yaml": source, file: "" });
  mkdirSync(join(cwd, "home"));
  const { stdout, status } = questwright(["play", "."], { cwd, home: join(cwd, "file"), input: "save\nlook\n" });
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/I can't save, because there is a file where a folder should be.*Hall/s),
  ]);
});
