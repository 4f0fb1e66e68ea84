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

/** Seats, vehicles, liquids, things to push, identical things, pictures and the author's own stock replies. `publishing/pages.ts` looks for the same. */
const EXTRAS = "picture|vessel|along|seat|isSeat|original|pluralName|messages|spring";

/** The calls about those that can only give false, and the counts that can only be 0. */
const ABOUT_EXTRAS = [
  String.raw`(?:adventurer\.is\([\w.]+, |may\(\w+, |traits\.includes\()"(?:enterable|vehicle|liquid|pushable)"\)`,
  String.raw`(?:portions\.has|seats\.has|sources\.includes|isLiquid|isWet|springNear)\([\w, [\]]+\)`,
  String.raw`(?:seats|copies)\.size|sources\.length`,
].join("|");

/**
 * For each of the smaller scripts: the folders and files that are emptied, the parts of a game or a state and the kinds of effect
 * that it never has, and the questions that come to nothing.
 */
export const LEFT_OUT = {
  plain: {
    paths: [...ADVENTURE.paths, "seats.ts", "liquids.ts", "messages.ts"],
    parts: `${ADVENTURE.parts}|${EXTRAS}`,
    cases: [...ADVENTURE.cases, "alike", "launch"],
    questions: ABOUT_EXTRAS,
  },
  adventure: ADVENTURE,
  dungeon: { paths: ["rpg"], parts: HERO, cases: [] },
};

/**
 * Settles each test for one of the parts, so that the minifier drops what it guards. A local variable of the same name counts
 * too, so such a name must mean nothing else. A save's `record` may have any.
 */
function settled(source, parts) {
  const part = String.raw`(?<![\w.])(?!record\.)(?:[\w.]+\.)?(?:${parts})`;
  const tested = String.raw`${part}(?=\s+(?:&&|\?|\|\||[!=]==)\s|\?\.)|(?<=(?:if \(|&& |\|\| )!?)${part}(?=[);,])`;
  return source
    .replace(new RegExp(tested, "g"), "undefined")
    .replace(new RegExp(String.raw`[\w.]+ === "(?:${parts})"`, "g"), "false")
    .replace(new RegExp(String.raw`[\w.?]+ !== "(?:${parts})"`, "g"), "true");
}

const answered = (source, questions = "$^") =>
  source.replace(new RegExp(String.raw`(?<![\w.])(?:[\w.]+\.)?(?:${questions})`, "g"), (asked) =>
    asked.endsWith(")") ? "false" : "0",
  );

/** An esbuild plugin that makes one of the smaller scripts. */
export function leavingOut({ paths, parts, questions }) {
  const load = ({ path }) => {
    const isLeftOut = relative("src", path)
      .split(sep)
      .some((name) => paths.includes(name));
    return {
      contents: isLeftOut ? "" : settled(answered(readFileSync(path, "utf8"), questions), parts),
      loader: "default",
    };
  };
  return { name: "fewer rule sets", setup: (bundler) => bundler.onLoad({ filter: /\.tsx?$/ }, load) };
}
