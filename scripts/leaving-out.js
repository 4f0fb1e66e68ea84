// A game never calls into a rule set that it does not use, or the bots that play that, so its page is built without them.
import { readFileSync } from "node:fs";
import { relative, sep } from "node:path";

/** A game with no hero has a map in its page, so it needs none that is drawn in characters. */
const HERO = String.raw`campaign|rpg|hero|heroPage|battle|isSeasoned|isDrawable\(rooms\)`;

const ADVENTURE = {
  paths: ["rpg", "caves", "bots", "random.ts"],
  parts: String.raw`${HERO}|cave|delve|chance|errand|pilot|lean|caves\.length > 0|(?:soleCave|needsSteering|isVast)\([\w., ]+\)|kind === Kind\.Luck`,
  cases: ["errand", "chance"],
};

/** Seats, vehicles, liquids, things to push, identical things, pictures and the author's own stock replies. */
const EXTRAS = "picture|vessel|along|seat|isSeat|original|pluralName|messages|spring";

/** The questions about those, which are false wherever they are asked. */
const ABOUT_EXTRAS =
  /(?:[\w.]+\.)?(?:(?:adventurer\.is|may)\([\w.]+, "(?:enterable|vehicle|liquid|pushable)"\)|(?:portions|seats)\.has\(\w+\)|(?:seats|copies)\.size > 0|sources\.length > 0)|\bis(?:Liquid|Wet)\([\w, [\]]+\)/g;

/** For each of the smaller scripts: the folders and files that are emptied, and the parts of a game or a state, and the kinds of effect, that it never has. `falsehoods` are calls that can only give false. */
export const LEFT_OUT = {
  plain: {
    paths: [...ADVENTURE.paths, "seats.ts", "liquids.ts", "messages.ts"],
    parts: `${ADVENTURE.parts}|${EXTRAS}`,
    cases: [...ADVENTURE.cases, "alike", "launch"],
    falsehoods: ABOUT_EXTRAS,
  },
  adventure: ADVENTURE,
  dungeon: { paths: ["rpg"], parts: HERO, cases: [] },
};

/** Settles each test for one of the parts, so that the minifier drops what it guards. A save's `record` may have any. */
function settled(source, parts) {
  const part = String.raw`(?<![\w.])(?!record\.)(?:[\w.]+\.)?(?:${parts})`;
  const tested = String.raw`${part}(?=\s+(?:&&|\?|\|\||[!=]==)\s|\?\.)|(?<=(?:if \(|&& |\|\| )!?)${part}(?=[);,])`;
  return source
    .replace(new RegExp(tested, "g"), "undefined")
    .replace(new RegExp(String.raw`[\w.]+ === "(?:${parts})"`, "g"), "false")
    .replace(new RegExp(String.raw`[\w.?]+ !== "(?:${parts})"`, "g"), "true");
}

/** An esbuild plugin that makes one of the smaller scripts. */
export function leavingOut({ paths, parts, falsehoods = /$^/ }) {
  const load = ({ path }) => {
    const isLeftOut = relative("src", path)
      .split(sep)
      .some((name) => paths.includes(name));
    return {
      contents: isLeftOut ? "" : settled(readFileSync(path, "utf8").replace(falsehoods, "false"), parts),
      loader: "default",
    };
  };
  return { name: "fewer rule sets", setup: (bundler) => bundler.onLoad({ filter: /\.tsx?$/ }, load) };
}
