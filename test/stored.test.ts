// Files in fixtures/format-1 are never edited: every later version must open them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { load } from "../src/loader/load.ts";
import { readSave, writeSave } from "../src/story/save.ts";
import { play } from "./support/play.ts";

test.each(["adventure", "caves", "rpg"])("a format 1 %s game opens and has a move", (kind) => {
  expect(play(load(`test/fixtures/format-1/${kind}.yaml`)).commands()).not.toEqual([]);
});

test.each(["lighthouse", "otyugh", "dragon", "marches", "eldgard"])("a version 1 save of %s opens whole", (name) => {
  const text = readFileSync(`test/fixtures/format-1/${name}.save`, "utf8");
  const story = play(load(`games/${name}`));
  story.resume(readSave(story.game, text));
  const [before, after] = [text, writeSave(story.game, story)].map((each) => JSON.parse(each));
  expect([after.summary, after.state, after.moves]).toEqual([before.summary, before.state, before.moves]);
  expect(story.commands()).not.toEqual([]);
});
