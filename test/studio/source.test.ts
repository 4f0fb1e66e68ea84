import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { load } from "../../src/loader/files.ts";
import { plain, spliced } from "../../src/studio/files/files.ts";
import { mainIn } from "../../src/studio/files/importing.ts";
import { Compiler } from "../../src/studio/source/compiler.ts";
import { positionAfter } from "../../src/studio/source/position.ts";
import { puzzlesIn } from "../../src/studio/source/puzzles.ts";
import { renamed } from "../../src/studio/source/renaming.ts";
import { insertion } from "../../src/studio/source/splicing.ts";

const sourceOf = (text) => ({ main: "game.yaml", files: new Map([["game.yaml", text]]) });
const filesIn = (folder) => ({
  main: "game.yaml",
  files: new Map(
    readdirSync(folder)
      .filter((name) => name.endsWith(".yaml"))
      .map((name) => [name, readFileSync(`${folder}/${name}`, "utf8")]),
  ),
});

function rename(source, id, to, compiler = new Compiler()) {
  const definition = compiler.compile(source).definitions.find((each) => each.id === id);
  return { ...source, files: new Map([...source.files, ...renamed(compiler, source, definition, to)]) };
}

test("an edit leaves every other byte as it was saved", () => {
  const lines = fc.array(fc.constantFrom("a", "é", "\n", "\r\n"));
  fc.assert(
    fc.property(fc.constantFrom("", "\ufeff"), lines, lines, lines, (mark, head, cut, tail) => {
      const saved = mark + [head, cut, tail].flat().join("");
      const edit = { from: head.length, to: head.length + cut.length, insert: "x" };
      expect(spliced(saved, [edit])).toBe(`${mark}${head.join("")}x${tail.join("")}`);
      expect(plain(saved)).toHaveLength(edit.to + tail.length);
    }),
    { seed: 1 },
  );
});

test.each([
  "rooms:\n  a:\n    exits:\n      up: c # stairs\n\n# things\nthings: {}",
  "rooms:\n    a:\n        description: |\n            Two\n            lines.\n\n    c: {}\n",
  "rooms:\n  a: # empty\n  c: {}\n",
  "rooms:\n  a:\n    exits:\n",
  "rooms: { a: {}, c: { exits: {} } }",
  "rooms:\n  a: { exits: { up: c, }, }\n",
  '{"rooms": {"a": {"name": "A"}}}',
  "title: T",
])("an exit is added to %j by one insertion", (text) => {
  const after = spliced(text, [insertion(text, ["rooms", "a", "exits", "north"], "b")]);
  const old = parse(text);
  const a = { ...old.rooms?.a, exits: { ...old.rooms?.a?.exits, north: "b" } };
  expect((text.startsWith("{") ? JSON.parse : parse)(after)).toEqual({ ...old, rooms: { ...old.rooms, a } });
});

test.each([
  ["rooms:\n  hall:\n    ", ["rooms", "hall"], true],
  ["rooms:\n  hall:\n    name: A\n  ", ["rooms"], true],
  ["rooms:\n  hall:\n    description: >\n      note: this\n      ", ["rooms", "hall", "description"], false],
  ["rules:\n- on: wait\n  do:\n    - ", ["rules", 0, "do", 0], true],
  ["rules:\n  - on: a\n  - if: has(", ["rules", 0, "if"], false],
  ['rules:\n  - { say: "a, b: {c", do: [{ move: { lamp: ', ["rules", 0, "do", 0, "move", "lamp"], false],
  ["things:\n  lamp: { in: hall,\n    ", ["things", "lamp"], true],
])("the cursor after %j is placed", (text, path, mayBeKey) => {
  expect(positionAfter(text)).toEqual({ path, mayBeKey });
});

test("a rename changes ids and no words that only look like them, and can be turned round", () => {
  const gameWith = (id) => `format: 1
title: ring
start: hall
verbs: { ring: [ring] }
rooms: { hall: { description: "A ring. {if has(${id})}Your ring.{end}" } }
things:
  ${id}: { in: hall, name: ring } # a ring
rules:
  - on: [ring ${id}, take ${id}]
    if: not has(${id})
      and ${id} in hall
    do: { move: { ${id}: player }, win: ring }
`;
  const once = rename(sourceOf(gameWith("ring")), "ring", "band");
  expect(once.files.get("game.yaml")).toBe(`${gameWith("band")}renamed:\n  ring: band\n`);
  expect(rename(once, "band", "ring").files.get("game.yaml")).toBe(`${gameWith("ring")}renamed:\n  band: ring\n`);
  expect(() => rename(once, "band", "hall")).toThrow(/Nothing was renamed.*hall/);
});

test.each(["examples/heist", "games/lighthouse", "templates/rpg"])(
  "one id of each kind in %s is renamed, and then it is gone",
  (folder) => {
    const [source, compiler] = [filesIn(folder), new Compiler()];
    const { definitions, game } = compiler.compile(source);
    for (const { id, kind } of new Map(
      definitions.filter(({ kind }) => kind !== "message").map((each) => [each.kind, each]),
    ).values()) {
      const definition = definitions.find((each) => each.id === id && each.kind === kind);
      const after = compiler.compile({
        ...source,
        files: new Map([...source.files, ...renamed(compiler, source, definition, "fresh_id")]),
      });
      expect([after.problems, after.definitions.filter((each) => each.kind === kind && each.id === id)]).toEqual([
        [],
        [],
      ]);
    }
    expect(compiler.compile(source).game).toEqual(game);
  },
);

test("the chart follows what each puzzle needs", () => {
  const chart = puzzlesIn(load("templates/adventure")).map(({ label, needs }) => [
    label,
    ...needs.map((each) => each.label),
  ]);
  expect(chart).toEqual([
    ["Get the biscuit"],
    ["Give biscuit goose", "Get the biscuit"],
    ["Get the spare key", "Give biscuit goose"],
    ["Unlock the front door", "Get the spare key"],
    [expect.stringMatching(/kettle/), "Unlock the front door"],
  ]);
});

test("the main file is found among others, unless that is ambiguous", () => {
  const main = (files) => mainIn(new Map(Object.entries(files)));
  expect(main({ "a/rooms.yaml": "rooms:", "a/Well.YML": "title: W\nformat: 1", "a/b/c.yaml": "format: 1" })).toBe(
    "a/Well.YML",
  );
  expect(() => main({ "a.yaml": "format: 1", "b.yaml": "format: 1" })).toThrow(/not clear/);
});
