import { expect, test } from "vitest";
import { buttons, moves, Story, start, step, view } from "../../src/library/play.ts";
import { load } from "../../src/loader/files.ts";

function wreck(value, seen = new Set()) {
  if (typeof value !== "object" || value === null || seen.has(value)) return;
  seen.add(value);
  for (const key of Object.keys(value)) {
    wreck(value[key], seen);
    Reflect.set(value, key, "wrecked");
  }
  if (Array.isArray(value)) Reflect.set(value, value.length, "wrecked");
}

/** Everything that the library says along one walk, each part of which is then handed to `use`. */
function walk(name, use) {
  const game = load(name);
  const story = new Story(game, { seed: "1" });
  const said = [];
  const take = (...results) => {
    said.push(JSON.stringify(results));
    use(results);
  };
  take(story.opening());
  for (let state = start(game, { seed: "1" }), turn = 0; turn < 150 && state.status === "playing"; turn++) {
    const offered = moves(game, state);
    const command = JSON.stringify(offered[(turn * turn * 7 + 1) % offered.length]);
    const next = step(game, state, JSON.parse(command));
    const { passages, events } = story.enter(story.phrase(JSON.parse(command)));
    take(offered, buttons(game, state), view(game, state), next.events);
    take(passages, events, story.view(), story.prompt(), story.commands());
    if (turn % 20 === 19) take(story.enter("undo 3").passages);
    state = story.state;
  }
  return said;
}

test.each(["examples/ferry", "games/otyugh", "games/dragon"])("a caller may change what it is given of %s", (name) => {
  const clean = walk(name, () => {});
  expect(walk(name, wreck)).toEqual(clean);
});
