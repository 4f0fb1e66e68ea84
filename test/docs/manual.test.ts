import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { load } from "../../src/loader/files.ts";
import { check } from "../support/built.ts";
import { gameOf, play } from "../support/play.ts";

const PROVED = { verdict: "proved", warnings: [] };

/** The parts of a page under its `##` headings, each with its fenced blocks. */
const partsOf = (page) =>
  readFileSync(page, "utf8")
    .split(/^## /m)
    .slice(1)
    .map((part) => ({
      heading: part.slice(0, part.indexOf("\n")),
      blocks: [...part.matchAll(/^```(\w+)\n(.*?)^```$/gms)].map(([, language, text]) => ({ language, text })),
    }));

describe("the recipes", () => {
  const recipes = new Map(partsOf("docs/recipes.md").map(({ heading, blocks }) => [heading, blocks[0].text]));

  test("are all found", () => expect(recipes.size).toBeGreaterThanOrEqual(8));

  test.each([...recipes])("%s is proved", (_, yaml) => {
    expect(check(gameOf(yaml))).toMatchObject(PROVED);
  });

  test("Chapters has a dead end without its guard", () => {
    const unguarded = recipes.get("Chapters").replace("    if: has(rings)\n", "");
    expect(check(gameOf(unguarded))).toMatchObject({ verdict: "dead-end", trap: ["enter taxi"] });
  });
});

describe("the tutorial", () => {
  // As the page tells its reader, each block replaces the top-level sections that it names.
  const sections = new Map();
  const stages = [];
  for (const { heading, blocks } of partsOf("docs/tutorial.md")) {
    for (const { language, text } of blocks) {
      if (language === "yaml") {
        for (const section of text.split(/^(?=\w+:)/m)) sections.set(section.split(":")[0], section);
        stages.push({ heading, yaml: [...sections.values()].join(""), verdict: "proved", commands: [] });
      } else if (text.startsWith("$ questwright check")) {
        Object.assign(stages.at(-1), {
          verdict: text.match(/^Wishing Well: ([\w-]+)\./m)[1],
          commands: text.match(/(?<=^> ).*/gm) ?? [],
        });
      }
    }
  }

  test("makes one dead end, and mends it", () => {
    expect(stages.map(({ verdict }) => verdict)).toEqual(["proved", "dead-end", "proved", "proved", "proved"]);
  });

  test.each(stages)("$heading: $verdict", ({ yaml, verdict, commands }) => {
    const report = check(gameOf(yaml));
    expect(report).toMatchObject({ verdict, warnings: [] });
    if (commands.length > 0) expect(report.trap ?? report.walkthrough).toEqual(commands);
  });
});

test("the longer example is proved", () => {
  expect(check(load("examples/ferry"), { seconds: 300 })).toMatchObject({ verdict: "proved" });
}, 320_000);

describe("the heist", () => {
  test("is proved", () => {
    expect(check(load("examples/heist"))).toMatchObject(PROVED);
  });

  test.each([
    ["x knight", "36/36 HP"],
    ["hit him with the toffee", "Gummed Up"],
    ["stick toffee in the knight", "Gummed Up"],
    ["give toffee to gran", "You are in a fight."],
    ["smash reliquary", "You are in a fight."],
  ])("takes `%s` in its fight", (line, reply) => {
    const story = play(load("examples/heist"));
    const commands = readFileSync("examples/heist/transcripts/win.txt", "utf8").match(/(?<=^> ).*/gm);
    commands.find((command) => story.say(command) && story.state.battle);
    expect(story.say(line)).toContain(reply);
  });

  test("is won by its transcript", () => {
    const story = play(load("examples/heist"));
    const commands = readFileSync("examples/heist/transcripts/win.txt", "utf8").match(/(?<=^> ).*/gm);
    expect(commands.map(story.say).at(-1)).toContain("You have won");
  });
});
