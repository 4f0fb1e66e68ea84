import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonSchema } from "../../src/loader/schema/json-schema.ts";
import { questwright, scratch } from "../support/cli.ts";

const SHED = `format: 1
title: Shed
start: hall
rooms:
  hall: { exits: { east: shed, up: attic } }
  attic: { exits: { down: hall } }
  shed: { description: Cobwebs., exits: { west: { to: hall, if: has(rake) } } }
things:
  rake: { in: shed, description: It has lost a tooth. }
rules:
  - { on: push rake, do: { say: Thwack. } }
`;

test.each(["adventure", "caves", "rpg"])("a new %s game wins, checks, tests and exports", (kind) => {
  const cwd = scratch();
  const run = (...args) => questwright(args, { cwd }).status;
  const folder = "my gäme: $&";
  expect(run("new", folder, "--kind", kind)).toBe(0);
  expect(readFileSync(join(cwd, folder, "transcripts/win.txt"), "utf8")).toMatch(/My gäme: \$&.*you have won/is);
  expect([run("check", folder), run("test", folder), run("export", folder, "-o", "a.html")]).toEqual([0, 0, 0]);
});

test("new never overwrites", () => {
  const cwd = scratch({ "mine/game.yaml": "precious" });
  const { status, stderr } = questwright(["new", "mine"], { cwd });
  expect([status, readFileSync(join(cwd, "mine/game.yaml"), "utf8")]).toEqual([2, "precious"]);
  expect([stderr.includes("already has a game.yaml"), existsSync(join(cwd, "mine/transcripts"))]).toEqual([
    true,
    false,
  ]);
});

test("the JSON Schema describes every key", () => {
  const schema = jsonSchema();
  const described = (key) =>
    key.description ?? schema.definitions[(key.$ref ?? key.allOf?.[0].$ref)?.split("/").at(-1)]?.description;
  const keys = [];
  JSON.stringify(schema, (name, value) => {
    if (name === "properties") keys.push(...Object.entries(value));
    return value;
  });
  expect(keys.length).toBeGreaterThan(200);
  expect(keys.filter(([, key]) => !described(key)).map(([name]) => name)).toEqual([]);
});

test("a recorded transcript replays, a change shows as a diff, and --update accepts it", () => {
  const cwd = scratch({ "game.yaml": SHED });
  const run = (...args) => questwright(["test", ".", ...args], { cwd });
  questwright(["play", "."], { cwd, input: "e\nsave\ntranscript\ntake rake\nrestore\n" });
  const same = run();
  expect(same.status).toBe(0);
  expect(same.stdout).toMatch(
    /rooms:\n.*game.yaml:6: attic\n.*rules:\n.*game.yaml:11: .*text:\n.*:9: "It has lost a tooth."\n$/is,
  );

  const path = join(cwd, "transcripts/transcript.txt");
  writeFileSync(path, `\ufeff${readFileSync(path, "utf8").replaceAll("\n", " \r\n")}`);
  expect(run().status).toBe(0);

  writeFileSync(join(cwd, "game.yaml"), SHED.replace("Cobwebs", "Dust"));
  expect(run()).toMatchObject({ status: 1, stdout: expect.stringMatching(/after "e".*- Cobwebs.\n {2}\+ Dust./s) });
  expect([run("--update").status, run().status]).toEqual([0, 0]);
});

test("--update leaves a file of notes alone", () => {
  const cwd = scratch({ "game.yaml": SHED, "transcripts/notes.txt": "Ideas" });
  expect(questwright(["test", ".", "--update"], { cwd }).status).toBe(2);
  expect(readFileSync(join(cwd, "transcripts/notes.txt"), "utf8")).toBe("Ideas");
});

test("map gives every room's exits, as words, JSON and a drawing", () => {
  const cwd = scratch({ "game.yaml": SHED });
  expect(questwright(["map", "."], { cwd }).stdout).toMatch(/west.*has\(rake\)/);
  expect(JSON.parse(questwright(["map", ".", "--json", "--svg", "a.svg"], { cwd }).stdout)).toMatchObject({
    start: "hall",
    rooms: { hall: { exits: { east: "shed", up: "attic" } } },
  });
  expect(readFileSync(join(cwd, "a.svg"), "utf8")).toMatch(/^<svg.*attic/is);
});

const OTHERS = ["examples/heist", "examples/ferry"].map((path) => join(process.cwd(), path));

test.each([...JSON.parse(readFileSync("games/index.json", "utf8")), ...OTHERS])(
  "the transcripts of %s replay unchanged",
  (game) => {
    const { status, stdout, stderr } = questwright(["test", game]);
    expect(status, stdout + stderr).toBe(0);
  },
);

test("the README's example prints what it shows", () => {
  const [, yaml, shown] = /```yaml\n(.*?)```.*?well.yaml\n(.*?)```/s.exec(readFileSync("README.md", "utf8"));
  expect(questwright(["check", "well.yaml"], { cwd: scratch({ "well.yaml": yaml }) }).stdout).toBe(shown);
});

test("a bare list of commands passes while it wins, and is never rewritten", () => {
  const game = "format: 1\ntitle: T\nstart: a\nrooms: {a: {}}\nrules: [{on: jump, do: [{win: Up.}]}]";
  const cwd = scratch({ "game.yaml": game, "transcripts/win.txt": "wait\njump\n" });
  expect(questwright(["test", ".", "--update"], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("still wins"),
  });
  expect(readFileSync(join(cwd, "transcripts/win.txt"), "utf8")).toBe("wait\njump\n");
  writeFileSync(join(cwd, "game.yaml"), game.replace("jump", "sing"));
  expect(questwright(["test", "."], { cwd }).stderr).toContain("does not win");
  writeFileSync(join(cwd, "transcripts/win.txt"), "wait\nnorth\nsouth\n");
  expect(questwright(["test", "."], { cwd }).stderr).toContain(`command 2, "north", gets "You can't go`);
});

test("a site names each page after its game's file, in any alphabet", () => {
  const cwd = scratch({ "Сарай 2.yaml": SHED });
  expect(questwright(["site", "out", "Сарай 2.yaml"], { cwd }).status).toBe(0);
  expect(existsSync(join(cwd, "out/сараи-2.html"))).toBe(true);
});
