// Files in fixtures/format-1 are never edited: every later version must open them.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { load } from "../src/loader/files.ts";
import { readSave, writeSave } from "../src/story/saves/format.ts";
import { play } from "./support/play.ts";

test.each(["adventure", "caves", "rpg"])("a format 1 %s game opens and has a move", (kind) => {
  expect(play(load(`test/fixtures/format-1/${kind}.yaml`)).commands()).not.toEqual([]);
});

const saves = readdirSync("test/fixtures/format-1").filter((file) => file.endsWith(".save"));
const games = new Map();

test.each(saves)("the version 1 save %s opens whole", (file) => {
  const text = readFileSync(`test/fixtures/format-1/${file}`, "utf8");
  const [name] = file.split(/[-.]/);
  if (!games.has(name)) games.set(name, load(`games/${name}`));
  const story = play(games.get(name));
  story.resume(readSave(story.game, text));
  const [before, after] = [text, writeSave(story.game, story)].map((each) => JSON.parse(each));
  expect([after.summary, after.state]).toEqual([before.summary, before.state]);
  // Those with a stage in their name hold sales, which a shop now remembers, so their moves may no longer lead to their state.
  if (!file.includes("-")) expect(after.moves).toEqual(before.moves);
  expect(story.commands()).not.toEqual([]);
});
