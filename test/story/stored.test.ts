// Files in fixtures/format-1 are never edited: every later version must open them.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { layOut } from "../../src/language/passage.ts";
import { load } from "../../src/loader/files.ts";
import { readSave, writeSave } from "../../src/story/saves/format.ts";
import { play } from "../support/play.ts";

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
  const save = readSave(story.game, text);
  story.resume(save);
  const [before, after] = [text, writeSave(story.game, story)].map((each) => JSON.parse(each));
  // A fight that has been rewritten begins again, against the same foes.
  const kept = ({ summary, state }) => [summary, save.isRestarted ? { ...state, battle: state.battle.errand } : state];
  expect(kept(after)).toEqual(kept(before));
  if (save.isRestarted) expect(layOut(story.warnings())).toContain("so it begins again");
  // Moves are kept for undo wherever they still lead to the state. The puzzles, fights and shops that the others hold have changed.
  if (["otyugh.save", "dragon.save"].includes(file)) expect(after.moves).toEqual(before.moves);
  expect(story.commands()).not.toEqual([]);
});
