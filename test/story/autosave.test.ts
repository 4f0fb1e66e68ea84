import fc from "fast-check";
import { expect, test } from "vitest";
import { Complaint } from "../../src/core/complaint.ts";
import { isUnplayed } from "../../src/engine/state.ts";
import { load } from "../../src/loader/files.ts";
import { Autosave } from "../../src/story/saves/autosave.ts";
import { stateIn, writeSave } from "../../src/story/saves/format.ts";
import { listSaves, resumableIn } from "../../src/story/saves/listing.ts";
import { gameOf, memoryStorage, play } from "../support/play.ts";

const manor = load("test/fixtures/manor.yaml");
let tags = 100000;

/** A tab or a terminal, which carries on with the newest playthrough. */
function client(storage, game = manor) {
  const story = play(game, { storage });
  const autosave = new Autosave(game, storage, () => String(tags++));
  const last = resumableIn(listSaves(storage), game.edition);
  const source = last && story.saves.restore(last.name);
  if (source) story.resume(source);
  story.host.autosave = autosave;
  autosave.open(story, source);
  const type = (line) => {
    const reply = story.say(line);
    autosave.update(story);
    return reply;
  };
  return Object.assign(story, { autosave, type, now: () => stateIn(writeSave(game, story)) });
}

const places = (storage) => listSaves(storage).map(({ summary }) => summary.split(",")[0]);

test("a playthrough keeps one autosave from day to day", () => {
  const storage = memoryStorage();
  for (const line of ["take lamp", "e", "w", "d"]) {
    const day = client(storage);
    day.type(line);
    day.autosave.close();
  }
  expect(places(storage)).toEqual(["cellar"]);
});

test("a second client leaves the first one's autosave alone", () => {
  const storage = memoryStorage();
  const first = client(storage);
  first.type("e");
  client(storage).type("w. d");
  expect(places(storage)).toEqual(["cellar", "Rose Garden"]);
  expect(first.type("saves")).toMatch(
    /cellar, 3 turns[^\n]*points\n.*Rose Garden, 1 turn · 0 of \d+ points · playing now/,
  );
});

test("a game that was won after a restore does not carry on from the branch that was left", () => {
  const game = gameOf("rooms: { hall: {} }\nrules: [{ on: pray, do: { win: Amen. } }]");
  const storage = memoryStorage();
  const story = client(storage, game);
  for (const line of ["save a", "wait", "restore a", "pray"]) story.type(line);
  story.autosave.close();
  expect([client(storage, game).state.turn, storage.files.size]).toEqual([0, 3]);
});

test("restarts and restores that add nothing leave nothing behind", () => {
  const storage = memoryStorage();
  const story = client(storage);
  story.type("e. save a");
  for (let i = 0; i < 20; i++) for (const line of ["restore a", "restart", "restart", "d"]) story.type(line);
  expect(places(storage).sort()).toEqual(["Rose Garden", "cellar", "cellar"]);
});

test("a list of many playthroughs stays short, and they are deleted only on request", () => {
  const storage = memoryStorage();
  const story = client(storage);
  for (let turns = 1; turns <= 30; turns++) story.type(`${"wait. ".repeat(turns)}restart`);
  expect([story.type("saves").match(/autosave \d/g).length, storage.files.size]).toEqual([5, 31]);
  expect(story.type("saves all").match(/autosave \d/g)).toHaveLength(31);
  expect([story.type("saves tidy"), storage.files.size]).toEqual(["Deleted 26 older autosaves.", 5]);
});

test("another game of the same title does not overwrite this one's autosave", () => {
  const storage = memoryStorage();
  const [mine, other] = ["Mine.", "Theirs."].map((text) => gameOf(`rooms: { hall: { description: ${text} } }`));
  const first = client(storage, mine);
  first.type("wait");
  first.autosave.close();
  const second = client(storage, other);
  expect(second.warnings()[0].parts[0]).toContain("a different game of the same title");
  second.type("wait. wait");
  second.autosave.close();
  expect(client(storage, mine).state.turn).toBe(1);
});

test("a save that does not read back is not called saved", () => {
  const story = play(manor, { storage: { ...memoryStorage(), write() {} } });
  expect(story.say("save a")).toBe("I can't save “a”, because what was written could not be read back.");
});

test.each([
  ["save Before Mr. Flett", "Before Mr. Flett"],
  ["save Mr. North", "Mr. North"],
  ["save done! Phew", "done! Phew"],
  ["save as foo", "foo"],
  ['save as "foo bar"', "foo bar"],
  ["save autosave backup", "autosave backup"],
])("`%s` saves as “%s”, takes no turn, and is kept", (typed, name) => {
  const storage = memoryStorage();
  const story = client(storage);
  expect([story.type(typed), story.state.turn]).toEqual([`Saved as “${name}”.`, 0]);
  const text = storage.read(name);
  for (const line of [`restore ${name}`, "e", "restart"]) story.type(line);
  expect(storage.read(name)).toBe(text);
});

test("play, saves, restarts and a second client lose nothing, with storage that sometimes fills", () => {
  const lines = [
    "e",
    "w",
    "d",
    "u",
    "take all",
    "wait",
    "save a",
    "save",
    "restore",
    "restore a",
    "restart",
    "e. restart",
  ];
  const action = fc.tuple(fc.nat(1), fc.constantFrom(...lines, "REOPEN", "CRASH", "FILL", "NEWEST"));
  fc.assert(
    fc.property(fc.array(action, { minLength: 40, maxLength: 60 }), (actions) => {
      const inner = memoryStorage();
      let isFull = false;
      const write = (name, text) => {
        if (isFull) throw new Complaint("the disk is full");
        inner.write(name, text);
      };
      const storage = { ...inner, write };
      const stored = () => [...inner.files.values()].map(stateIn);
      const clients = [client(storage), client(storage)];
      let warned = {};
      const enter = (who, act) => {
        const story = clients[who];
        const { history, state: before } = story;
        const line = act === "NEWEST" ? `restore ${listSaves(storage)[0]?.name ?? ""}` : act;
        const reply = story.type(line);
        if (reply.includes("Saved as")) expect(stored()).toContain(story.now());
        if (story.history !== history) {
          const left = history.stateAt(history.moves.length);
          const text = stateIn(writeSave(manor, { state: left, history, conversation: {} }));
          if (!isUnplayed(left) && warned[who] !== before) expect(stored()).toContain(text);
        }
        if (reply.includes("would be lost")) warned = { ...warned, [who]: story.state };
        if (story.autosave.fault === "" && story.state !== before) expect(stored()).toContain(story.now());
      };
      for (const [who, act] of actions) {
        const [story, other] = [clients[who], clients[1 - who]];
        const theirs = other.autosave.name && storage.read(other.autosave.name);
        const files = new Map(inner.files);
        const own = story.autosave.name;
        if (act === "FILL") isFull = !isFull;
        else if (act === "REOPEN" || act === "CRASH") {
          if (act === "REOPEN") story.autosave.close();
          clients[who] = client(storage);
        } else enter(who, act);
        if (theirs) expect(storage.read(other.autosave.name)).toBe(theirs);
        for (const [name, text] of files)
          if (name !== own && !(name === "a" && act === "save a")) expect(stored()).toContain(stateIn(text));
      }
    }),
    { seed: 14, numRuns: 60 },
  );
});
