import { derived } from "../../core/collections.ts";
import { didYouMean } from "../../core/spelling.ts";
import { wordsOf } from "../../core/words.ts";
import type { Lexicon } from "../../language/lexicon.ts";
import { ARTICLES, PREPOSITIONS } from "../../language/vocabulary.ts";
import { lookingAt } from "../../language/world/intent.ts";
import { ANY } from "../../rules/world/script.ts";
import type { Pattern } from "../../rules/world/world.ts";
import { going } from "../../rules/world/world.ts";
import type { Written } from "../positions.ts";
import type { Register } from "../register.ts";
import { compileDirection } from "./directions.ts";

const verbsIn = derived((lexicon: Lexicon) => new Set(lexicon.ids("verb")));

/** Reads a pattern such as `put key under mat`, in the same wordings that players use. */
export function compilePattern(register: Register, lexicon: Lexicon, written: Written<string>): Pattern | undefined {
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

  const pattern: Pattern = { verb, things: [] };
  for (const [i, token] of rest.entries()) {
    const mustJoin = PREPOSITIONS.has(token) && rest.length === 3 && i === 1;
    const isThing = token === "*" || (register.kindOf(token) === "thing" && !mustJoin);
    if (/^["“”„«'‘‚]/.test(token)) {
      pattern.word = token.slice(1, -1).trim();
      if (wordsOf(pattern.word).length === 0)
        return register.fault(written, "A quoted word needs a letter or a digit in it.");
      if (pattern.things.length === 0 && i < rest.length - 1) pattern.wordFirst = true;
    } else if (!isThing && PREPOSITIONS.has(token)) pattern.preposition = PREPOSITIONS.get(token);
    else if (isThing || !ARTICLES.has(token))
      pattern.things.push(register.refer(written, ["thing"], ["*"], token) ?? "*");
  }
  if (pattern.things.length + (pattern.word === undefined ? 0 : 1) > 2) {
    return register.fault(
      written,
      "A pattern is a verb with up to two things, or one thing and a quoted word. Use each thing's id.",
    );
  }
  if (verb === "talk" && pattern.word !== undefined) pattern.verb = "ask";
  return verb === "look" && pattern.things.length === 1 ? lookingAt(pattern) : pattern;
}

function verbOf(register: Register, lexicon: Lexicon, tokens: string[]): [string | undefined, string[]] {
  const [first = ""] = tokens;
  // Ids and quoted words are hidden from the lexicon, so that none is taken for part of the verb.
  const isWord = (token: string, i: number): boolean =>
    i === 0 || (/^\p{L}+$/u.test(token) && register.kindOf(token) !== "thing");
  const opening = lexicon.opening(tokens.map((token, i) => (isWord(token, i) ? wordsOf(token).join(" ") : `#${i}`)));
  const rest =
    opening?.rest.map((word) => (word.startsWith("#") ? (tokens[Number(word.slice(1))] as string) : word)) ?? [];
  if (opening?.meaning.kind === "verb" && rest.length < tokens.length - 1) return [opening.meaning.id, rest];
  const meaning = lexicon.meanings.get(wordsOf(first).join(" "));
  return [verbsIn(lexicon).has(first) ? first : meaning?.kind === "verb" ? meaning.id : undefined, tokens.slice(1)];
}
