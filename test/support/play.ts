import { readFileSync } from "node:fs";
import { layOut } from "../../src/language/passage.ts";
import { folderOf } from "../../src/loader/folder.ts";
import { compile } from "../../src/loader/load.ts";
import { memoryStorage as storageIn } from "../../src/story/saves/storage.ts";
import { SaveStore } from "../../src/story/saves/store.ts";
import { Story } from "../../src/story/story.ts";

const HEAD = "format: 1\ntitle: Test\nstart: hall\n";

/** A game from YAML, which needs no heading if it starts in `hall`. */
export const gameOf = (yaml, others = {}) =>
  compile(folderOf({ "game.yaml": /^format:|^\{/m.test(yaml) ? yaml : HEAD + yaml, ...others }));

export const fixture = (name) => gameOf(readFileSync(`test/fixtures/${name}.yaml`, "utf8"));

export function memoryStorage() {
  const files = new Map();
  return { files, ...storageIn(files) };
}

/** A story with `say`, which types a line and gives the reply as text. */
export function play(game, { storage = memoryStorage(), seed = "1", host = {}, settings } = {}) {
  const compiled = typeof game === "string" ? gameOf(game) : game;
  const saves = new SaveStore(compiled, storage);
  const story = new Story(compiled, { seed, settings }, { saves, ...host });
  return Object.assign(story, {
    saves,
    storage,
    say: (line) => layOut(story.enter(line).passages),
    room: () => story.view().room.id,
    held: () => story.view().inventory.map(({ id }) => id),
  });
}

/** Types some lines, given with " | " between them, into a new story, and gives the last reply. */
export const lastReply = (game, lines) => lines.split(" | ").map(play(game).say).at(-1);
