import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { completions } from "../../src/language/completion.ts";
import { lexiconOf } from "../../src/language/lexicon.ts";
import { load } from "../../src/loader/files.ts";
import { play } from "../support/play.ts";

const manor = load("test/fixtures/manor.yaml");
const replyTo = (...lines) => {
  const story = play(manor);
  return lines.map(story.say).at(-1);
};

describe("wordings", () => {
  test.each([
    "take lamp",
    "TAKE  THE Lamp!",
    "please get the brass lamp.",
    "pick lamp up",
    "pick up lamp, please",
    "grab #lamp",
    "take lamps",
  ])("%s", (line) => expect(replyTo(line)).toBe("You take the brass lamp."));

  test.each([
    ["take cafe sign", "You take the café sign."],
    ["take CAFÉ", "You take the café sign."],
    ["take box", "You take the box of chocolates."],
    ["take chocolates", "You take the box of chocolates."],
    ["take cloak from table", "You take the cloak."],
    ["take cloak off the table", "You take the cloak."],
    ["put the cloak on", "(first taking the cloak)\nYou put on the cloak."],
    ["turn lamp on", "You turn on the brass lamp."],
    ["put lamp on top of table", "(first taking the brass lamp)\nYou put the brass lamp on the table."],
    ["look under table", "Dust."],
    ["look in bag", "You open the bag.\nIn the bag is a coin."],
    ["look walls", "Oak."],
    ["panelling", "Oak."],
    ["ring", "What do you want to ring?"],
    ["toll table", "You can't see what that would do for the table, or for you."],
    ["x unicorn", "You can't see any “unicorn” here."],
    ["take oil can", "You can't see any “oil can” here."],
  ])("%s", (line, reply) => expect(replyTo(line)).toBe(reply));

  test.each(["e", "east", "go east", "walk to the east", "go e."])("%s", (line) =>
    expect(replyTo(line)).toMatch(/^Rose Garden/),
  );

  test.each(["ask ada about the ferry", "ask about boat", "ada, the old ferry", "talk to ada about ferry"])(
    "%s",
    (line) => expect(replyTo("e", line)).toBe("Late again."),
  );

  test.each(["give coin to ada", "give ada the coin", "give coin"])("%s", (line) =>
    expect(replyTo("open bag. take coin. e", line)).toBe("She thanks you."),
  );

  test.each(["type 417 on keypad", 'key in "417"', "type keypad 417"])("%s", (line) =>
    expect(replyTo("take key. n", line)).toBe("The tide turns."),
  );

  test("a code must be exact, and is not offered", () => {
    const story = play(manor);
    story.say("take key. n");
    expect(story.say("type 416 417 on keypad")).toBe("You try that for a moment. Nothing changes.");
    expect(story.commands().join()).not.toContain("417");
  });

  test("a noun beats an adjective", () => {
    const story = play("rooms: {hall: }\nthings: {oil: {in: hall, name: lamp oil}, lamp: {in: hall, name: old lamp}}");
    expect(story.say("take lamp")).toBe("You take the old lamp.");
  });

  test("an author's wording wins over a built-in one", () => {
    const story = play("verbs: {chart: [map, x]}\nrooms: {hall: }\nrules: [{on: chart, say: Charted.}]");
    expect([story.say("map"), story.say("x")]).toEqual(["Charted.", "Charted."]);
  });

  test("help lists only wordings that the parser knows", () => {
    const listed = replyTo("help verbs")
      .split("\n")
      .filter((line) => line.startsWith("  "));
    const wordings = listed.flatMap((line) => line.trim().split(/, |\s{2,}/));
    expect(wordings).toEqual(expect.arrayContaining(["toll", "astern", "pick up"]));
    for (const wording of wordings) expect(replyTo(wording), wording).not.toMatch(/I don't know|taking that as/);
  });
});

describe("chains and lists", () => {
  test("get lamp.e.w is three commands", () => {
    const story = play(manor);
    story.say("get lamp.e.w");
    expect([story.held(), story.room(), story.state.turn]).toEqual([["lamp"], "hall", 3]);
  });

  test.each(["w. e", "take table then e", "x unicorn; e"])("%s stops at its failure", (line) => {
    const story = play(manor);
    story.say(line);
    expect([story.room(), story.state.turn]).toEqual(["hall", 0]);
  });

  test.each([
    ["take lamp and key", ["lamp", "brass_key"]],
    ["take lamp, key and sign", ["lamp", "brass_key", "sign"]],
    ["take lamp and go east and drop it", []],
    ["take all except box, sign and cloak", ["lamp", "brass_key", "bag"]],
    ["take all from table", ["cloak"]],
    ["take lamp and key. drop them", []],
    ["x lamp. take it", ["lamp"]],
  ])("%s", (line, held) => {
    const story = play(manor);
    story.say(line);
    expect(story.held()).toEqual(held);
  });

  test("each part of take all is a turn, and undo takes back the whole", () => {
    const story = play(manor);
    expect(story.say("take all")).toContain("Your hands are full, with no room for the cloak.");
    expect(story.state.turn).toBe(5);
    story.say("undo");
    expect(story.held()).toEqual([]);
  });
});

describe("questions", () => {
  test("two benches", () => {
    const story = play(manor);
    story.say("e");
    expect(story.say("x bench")).toBe("Which do you mean: the stone bench or the wooden bench?");
    expect(story.say("the wooden one")).toBe("Warm.");
    story.say("x bench");
    expect(story.say("3")).toBe("Choose a number from 1 to 2.");
    expect(story.say("1")).toBe("Cold.");
    story.say("x bench");
    expect(story.say("w")).toMatch(/^Hall/);
  });

  test("only the sensible one is meant", () =>
    expect(replyTo("take key. e", "take key")).toBe("You take the iron key."));
  test("a missing thing", () => expect(replyTo("take", "the lamp")).toBe("You take the brass lamp."));
  test("a missing second thing", () => {
    expect(replyTo("take lamp", "put lamp")).toBe("What do you want to put the brass lamp in?");
    expect(replyTo("take lamp", "put lamp", "on the table")).toBe("You put the brass lamp on the table.");
  });
  test("a missing direction", () => expect(replyTo("go", "east")).toMatch(/^Rose Garden/));
  test("a pronoun that means nothing yet", () => {
    expect(replyTo("x lamp", "give it to him")).toBe("“him” doesn't refer to anything yet.");
  });

  test("things with one name can each be named", () => {
    const story = play("rooms: {hall: }\nthings: {a: {in: hall, name: coin}, b: {in: hall, name: coin}}");
    expect(story.commands()).toEqual(expect.arrayContaining(["take #a", "take #b"]));
    story.say("take coin");
    story.say("second");
    expect(story.held()).toEqual(["b"]);
  });
});

describe("slips", () => {
  test("are mended, and it says so", () => {
    expect(replyTo("tkae lmap")).toBe("(taking that as “take lamp”)\nYou take the brass lamp.");
  });
  test.each(["fall", "bake", "sew", "pin"])("never out of a real verb, such as %s", (verb) =>
    expect(replyTo(`${verb} lamp`)).toContain(`You can't see how to ${verb} the brass lamp.`),
  );
  test("never into a thing not in view", () =>
    expect(replyTo("take macthes")).toBe("You can't see any “macthes” here."));
  test.each([
    ["", "restrat", "restart"],
    ["", "eat chocolatse", "eat chocolates"],
    ["e", "nroth", "north"],
    ["e", "rign bell", "ring bell"],
  ])("never into what cannot be taken back: %s %s", (before, slip, meant) => {
    const story = play(manor);
    story.say(before);
    const { state } = story;
    expect(story.say(slip)).toBe(`Did you mean “${meant}”?`);
    expect(story.state).toBe(state);
    story.say("yes");
    expect(story.state).not.toBe(state);
  });
  test("oops", () => expect(replyTo("take the gizmo", "oops lamp")).toBe("You take the brass lamp."));
  test("again", () => expect(replyTo("e", "ring bell", "g", "again")).toBe("Tug 2."));
  test.each(["", "  ", "what on earth do I do"])("%j gets suggestions that work", (line) => {
    expect(replyTo(line)).toMatch(/You could try take .*, examine .* or help\./);
  });
  test("a line past the limit", () => expect(replyTo("x ".repeat(501))).toContain("1,000 characters"));
});

describe("travel", () => {
  test("go to walks through rooms already seen, a turn a step", () => {
    const story = play(manor);
    expect(story.say("go to shed")).toContain("haven't been");
    story.say("e. aft. w. w");
    expect(story.say("go to shed")).toMatch(/^\(Rose Garden\)\nshed/);
    expect(story.state.turn).toBe(6);
    story.say("back");
    expect(story.room()).toBe("garden");
  });
  test("back does not climb a one-way exit", () => expect(replyTo("e. n", "back")).toContain("no way"));
  test("the map shows only what is explored", () => {
    const map = replyTo("e", "map");
    expect(map).toMatch(/Hall +│───║Rose Garden/);
    expect(map).not.toMatch(/study|shed|cellar/i);
  });
});

test("completion offers what is in view", () => {
  const story = play(manor);
  const complete = (typed) => completions(manor, story.state, story.commands(), typed);
  expect([complete("take ch"), complete("take ben"), complete("exa")]).toEqual([["chocolates"], [], ["examine"]]);
});

const words = [...lexiconOf(manor).words, ...manor.world.things.flatMap(({ name }) => name.split(" "))].filter(
  (word) => word !== "restart",
);
const glue = "and all it them except , . then on in to about with the of g oops yes 1 # constructor __proto__".split(
  " ",
);
const line = fc.oneof(
  {
    weight: 6,
    arbitrary: fc
      .array(fc.oneof(fc.constantFrom(...words), fc.constantFrom(...glue)), { maxLength: 5 })
      .map((w) => w.join(" ")),
  },
  fc.string({ unit: "binary" }),
);

test("any text gets an answer", () => {
  fc.assert(
    fc.property(fc.array(line, { minLength: 30, maxLength: 60 }), (lines) => {
      const story = play(manor);
      for (const typed of lines) expect(story.say(typed), typed).toMatch(/\S/);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("every listed command is accepted, however awkward the names", () => {
  const awkward = play(`
rooms: {hall: {exits: {north: yard}}, yard: {exits: {south: hall}}}
things:
  a: {in: hall, name: salt and pepper}
  b: {in: hall, name: jack in the box, traits: [container]}
  c: {in: hall, name: Mr. Smith's hat, traits: [wearable]}
  d: {in: hall, name: pick me up}
  all: {in: hall}
  north: {in: hall}
  鍵: {in: hall}
  f: {in: hall, name: "???"}
`);
  for (const story of [awkward, play(manor)]) {
    fc.assert(
      fc.property(fc.nat(), (pick) => {
        if (story.state.status !== "playing" || story.room() === "pit") story.say("restart");
        const offered = story.commands();
        const typed = offered[pick % offered.length];
        const { turn } = story.state;
        story.say(typed);
        expect(story.state.turn, typed).toBe(typed === "look" ? turn : turn + 1);
      }),
      { seed: 2, numRuns: 1500, endOnFailure: true, unbiased: true },
    );
  }
});

test("a wrong code is heard as a code, and not as a thing that is missing", () => {
  const story = play(`rooms: {hall: {}}\nrules: [{on: set "475", do: {win: Click.}}]`);
  expect(story.say("set 123")).not.toMatch(/can't see|don't know/);
  expect(story.say("set 475")).toContain("Click.");
});

test("completion offers what would finish a command, before any other name", () => {
  const story = play("rooms: {hall: {exits: {west: hall}, scenery: {sky: Grey.}}}\nthings: {spade: {in: hall}}");
  const after = (typed) => completions(story.game, story.state, story.commands(), typed);
  expect(["go ", "take ", "take s", "push s"].map(after)).toEqual([["west"], ["spade"], ["spade"], ["sky", "spade"]]);
});
