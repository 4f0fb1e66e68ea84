import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import * as z from "zod";
import { load } from "../../src/loader/files.ts";
import { jsonSchema } from "../../src/loader/schema/json-schema.ts";
import { scratch } from "../support/cli.ts";
import { gameOf, play } from "../support/play.ts";

const HEAD = "format: 1\ntitle: T\nstart: hall\n";

test.each(["! lit", "! lit and true", "! (lit or lit)", "! false"])("`if: %s` means not", (condition) => {
  const yaml = `vars: { lit: false }\nrooms: { hall: {} }\nrules:\n  - on: pray\n    if: ${condition}\n    say: Dark.`;
  expect(play(yaml).say("pray")).toBe("Dark.");
});

test.each(["&c. and so on", "&c.", "! is all that it says"])("the text `%s` keeps its first word", (text) => {
  expect(play(`rooms:\n  hall:\n    description: ${text}`).view().room.description).toBe(text);
});

test("an anchor still works, and one that might be text is a located error", () => {
  const rooms = (text) => `rooms:\n  hall:\n    description: ${text}\n`;
  expect(play(`${rooms("&c. bare")}  shed:\n    description: *c.\n`).view().room.description).toBe("bare");
  expect(play(rooms("&spare Bare.")).view().room.description).toBe("Bare.");
  expect(() => gameOf(rooms("&c and so on"))).toThrow(/:6:\d+: YAML takes "&c" for an anchor/);
});

test.each(["‘please’", "„please“", "'please'", "«please»"])("a pattern may quote with %s", (word) => {
  expect(play(`rooms: { hall: {} }\nrules:\n  - on: say ${word}\n    say: Granted.`).say("say please")).toBe(
    "Granted.",
  );
});

test.each(["game.yml", "Game.YAML"])("a folder's game may be called %s", (name) => {
  expect(load(join(scratch({ [name]: `${HEAD}rooms: { hall: {} }` }))).title).toBe("T");
});

test.each([
  ['palette: { accent: "#D9A441" }\nrooms: { hall: {} }', true],
  ["author: 1984\nrooms: { hall: { name: 101, description: true } }", true],
  ["rooms:\n  hall:\nthings:\n  pin:\nrules:", true],
  ["rooms: { hall: { exits: { north: } } }", false],
  ['palette: { accent: "#D9A44" }\nrooms: { hall: {} }', false],
  ["rooms: { hall: { colour: red } }", false],
])("the editor's schema agrees with the loader on %j", (yaml, isGood) => {
  const loads = () => gameOf(HEAD + yaml);
  if (isGood) loads();
  else expect(loads).toThrow();
  expect(z.fromJSONSchema(jsonSchema()).safeParse(parse(HEAD + yaml)).success).toBe(isGood);
});

test.each([
  ["rooms:\n  hall:\n  name: Hall", 'If it belongs to "hall", indent it further.'],
  ["rooms:\n  hall:\n    exits:\nup: hall", 'If it belongs to "exits", indent it further.'],
  ["rooms:\n  hall:\n    name: Hall\n    desc\n    dark: true", "needs a colon"],
])("a slip in layout is called that: %j", (yaml, advice) => {
  expect(() => gameOf(yaml)).toThrow(advice);
});

test("a stock reply is not cut short by a #", () => {
  expect(() => gameOf(`${HEAD}rooms: { hall: {} }\nmessages:\n  unknown_verb: Try door #2.`)).toThrow(
    "starts a comment",
  );
});
