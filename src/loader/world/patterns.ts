import { derived } from "../../core/collections.ts";
import { didYouMean } from "../../core/spelling.ts";
import { wordsOf } from "../../core/words.ts";
import type { Lexicon } from "../../language/lexicon.ts";
import { ARTICLES, PREPOSITIONS } from "../../language/vocabulary.ts";
import { lookingAt } from "../../language/world/intent.ts";
import { ANY } from "../../rules/world/script.ts";
import { POURING } from "../../rules/world/verbs/pouring.ts";
import type { Pattern } from "../../rules/world/world.ts";
import { going, orderTo } from "../../rules/world/world.ts";
import type { Slot, Written } from "../positions.ts";
import type { Register } from "../register.ts";
import { compileDirection } from "./directions.ts";
import type { Glossary } from "./glossary.ts";

const verbsIn = derived((lexicon: Lexicon) => new Set(lexicon.ids("verb")));

/** Reads a pattern such as `put key under mat`, in the same wordings that players use. */
export function compilePattern(register: Register, lexicon: Lexicon, written: Written<string>): Pattern | undefined {
  const [, actor = "", order] = /^\s*([^\s,"]+)\s*,\s*(\S.*)$/s.exec(written.value) ?? [];
  if (order === undefined) return compileAction(register, lexicon, written);
  const [first] = register.glossary.thingsCalled(written, ["*"], actor);
  if (first && first !== "*" && !register.glossary.is(first, "character"))
    register.fault(written, `"${actor}" takes no orders. Give it the trait "character".`, actor);
  const action = first && compileAction(register, lexicon, { ...written, value: order });
  return action ? orderTo(actor.replace(".", "/"), action) : undefined;
}

function compileAction(register: Register, lexicon: Lexicon, written: Written<string>): Pattern | undefined {
  const tokens = written.value.match(/["“”„«][^"“”»]*["“”»]|['‘‚].*?['’‘](?!\S)|\S+/g) ?? [];
  if (tokens.join() === ANY) return { verb: ANY, things: [] };
  const direction = lexicon.direction(wordsOf(written.value));
  if (direction && !verbsIn(lexicon).has(written.value)) return going(direction);

  const [verb, rest] = verbOf(register, lexicon, tokens);
  if (verb === undefined) {
    const [typed = ""] = tokens;
    return register.fault(
      written,
      `There is no verb "${typed}".${didYouMean(typed, verbsIn(lexicon))} New ones go under "verbs".`,
    );
  }
  if (verb === "go") {
    const way = rest.join(" ");
    return {
      verb,
      things: [],
      direction: way === "" || way === "*" ? undefined : compileDirection(register, lexicon, written, way),
    };
  }

  const way = verb === "push" ? pushedWay(register, lexicon, rest) : undefined;
  const pattern = objectsOf(register, written, { verb, things: [], direction: way }, way ? rest.slice(0, 1) : rest);
  if (pattern === undefined) return undefined;
  if (verb === "talk" && pattern.word !== undefined) pattern.verb = "ask";
  return verb === "look" && pattern.things.length === 1 ? lookingAt(pattern) : pattern;
}

/** The direction in `push crate north`. In `push lever up`, that is only a preposition. */
function pushedWay({ glossary }: Register, lexicon: Lexicon, [thing = "", ...rest]: string[]): string | undefined {
  const isPushable = (glossary.groups.get(thing) ?? [thing]).some((id) => glossary.is(id, "pushable"));
  const isName = rest.some((word) => glossary.things.has(word));
  return !isName && (isPushable || !PREPOSITIONS.has(rest.join(" "))) ? lexicon.direction(rest) : undefined;
}

const namesThing = (register: Register, token: string): boolean =>
  register.kindOf(token) === "thing" || register.glossary.groups.has(token);

/** Fills in a pattern's things, preposition and word. An id that stands for several things is left as it is. */
function objectsOf(
  register: Register,
  written: Written<string>,
  pattern: Pattern,
  rest: string[],
): Pattern | undefined {
  const { glossary } = register;
  const idOf = (token: string): string =>
    glossary.groups.has(token) ? token : (glossary.thingsCalled(written, ["*"], token)[0] ?? "*");
  for (const [i, token] of rest.entries()) {
    const mustJoin = PREPOSITIONS.has(token) && rest.length === 3 && i === 1;
    const isThing = token === "*" || (namesThing(register, token) && !mustJoin);
    if (/^["“”„«'‘‚]/.test(token)) {
      pattern.word = token.slice(1, -1).trim();
      if (wordsOf(pattern.word).length === 0)
        return register.fault(written, "A quoted word needs a letter or a digit in it.");
      if (pattern.things.length === 0 && i < rest.length - 1) pattern.wordFirst = true;
    } else if (!isThing && PREPOSITIONS.has(token)) pattern.preposition = PREPOSITIONS.get(token);
    else if (isThing || !ARTICLES.has(token)) pattern.things.push(idOf(token));
  }
  if (pattern.things.length + (pattern.word === undefined ? 0 : 1) > 2) {
    return register.fault(
      written,
      "A pattern is a verb with up to two things, or one thing and a quoted word. Use each thing's id.",
    );
  }
  return pattern;
}

function verbOf(register: Register, lexicon: Lexicon, tokens: string[]): [string | undefined, string[]] {
  const [first = ""] = tokens;
  // Ids and quoted words are hidden from the lexicon, so that none is taken for part of the verb.
  const isWord = (token: string, i: number): boolean =>
    i === 0 || (/^\p{L}+$/u.test(token) && !namesThing(register, token));
  const opening = lexicon.opening(tokens.map((token, i) => (isWord(token, i) ? wordsOf(token).join(" ") : `#${i}`)));
  const rest =
    opening?.rest.map((word) => (word.startsWith("#") ? (tokens[Number(word.slice(1))] as string) : word)) ?? [];
  if (opening?.meaning.kind === "verb" && rest.length < tokens.length - 1) return [opening.meaning.id, rest];
  // `leave boat` and `exit boat`.
  if (
    opening?.meaning.id === "out" &&
    opening.meaning.kind === "direction" &&
    rest.length > 0 &&
    !verbsIn(lexicon).has(first)
  )
    return ["get_out", rest];
  const meaning = lexicon.meanings.get(wordsOf(first).join(" "));
  const meant = meaning?.kind === "verb" ? meaning.id : undefined;
  return [verbsIn(lexicon).has(first) ? first : meant, tokens.slice(1)];
}

/** The patterns that one stands for: one for each thing of a kind, and for each fuller action that the engine may make of it. */
export function spellOut(register: Register, written: { slot: Slot }, pattern: Pattern): Pattern[] {
  const { glossary } = register;
  const slot = pattern.things.includes("*") ? -1 : pattern.things.findIndex((id) => glossary.groups.has(id));
  const options = pattern.things.map((id) => glossary.groups.get(id) ?? [id]);
  register.expand(written, options.reduce((count, each) => count * each.length, 1) - 1);
  const spelt = options
    .reduce<string[][]>((lists, next) => lists.flatMap((list) => next.map((thing) => [...list, thing])), [[]])
    .map((things) => ({ ...pattern, things, it: slot < 0 ? undefined : slot }));
  const fuller = spelt.flatMap((each) => fullerThan(glossary, each));
  register.expand(written, fuller.length);
  return [...spelt, ...fuller];
}

function fullerThan(glossary: Glossary, pattern: Pattern): Pattern[] {
  const { verb, things, preposition } = pattern;
  if (verb === "stand" && things.length === 0)
    return glossary.thingsWith("enterable").map((seat) => ({ verb: "get_out", things: [seat] }));
  if (!Object.hasOwn(POURING, verb)) return [];
  const slot = verb === "fill" ? 1 : 0;
  const liquids = glossary.thingsWith("liquid");
  const contents = liquids.filter(
    (id) => things[slot] === undefined || glossary.things.get(id)?.vessel === things[slot],
  );
  if (things.length < slot) return [];
  return contents.map((id) => ({
    ...pattern,
    things: things.toSpliced(slot, 1, id),
    preposition: things.length > 1 ? preposition : undefined,
  }));
}
