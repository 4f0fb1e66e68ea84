import { wordsOf } from "../../core/words.ts";
import type { Pattern } from "../../rules/world/world.ts";
import type { Reading } from "../reading.ts";
import { ARTICLES, FROM_FLOOR, NUMBERS, PREPOSITIONS } from "../vocabulary.ts";
import type { Nouns, Phrase } from "./nouns.ts";

/** What follows a verb: up to two phrases, a preposition, and a topic or code. */
export interface Clause {
  phrases: Phrase[];
  preposition?: string;
  word?: string;
}

export const SPEECH = new Set(["ask", "say", "set", "shout", "sing", "talk", "think", "type", "write", "wish"]);

/** Reads the words from `start` on. `patterns` are the verb's patterns for things within reach. */
export function clauseOf(
  nouns: Nouns,
  verb: string,
  words: string[],
  start: number,
  patterns: Pattern[],
): Clause | Reading {
  if (start === words.length) return { phrases: [] };
  if (patterns.length === 0 && verb !== "read" && !SPEECH.has(verb)) return things(nouns, words, start);
  const listensFor = patterns.filter(({ word }) => word !== undefined);
  // One says a word to a door, but `ask colonel how he got into the study` is not put to the study.
  const isAskable = ({ phrases }: Clause): boolean => {
    const { from = start, options = [] } = phrases[0]?.mentions[0] ?? {};
    return (
      verb !== "ask" ||
      from === start ||
      nouns.inReach.some(({ id, traits }) => options.includes(id) && traits.includes("character"))
    );
  };
  const spoken = listensFor.length > 0 || SPEECH.has(verb) ? speeches(nouns, words, start).filter(isAskable) : [];
  // A name after `ask` is who is asked, and not somebody else's topic.
  const isAddressed = verb === "talk" || (verb === "ask" && spoken[0]?.phrases[0]?.mentions[0]?.from === start);
  const heard = heardIn(
    spoken.filter((each) => !isAddressed || each.phrases[0] || each.preposition),
    listensFor,
    /^(?:ask|talk|buy)$/.test(verb) ? TOPIC_FITS : CODE_FITS,
  );
  if (heard) return heard;
  const named = things(nouns, words, start);
  // `consult book about soup`, where no rule has heard of soup.
  const lookedUp =
    verb === "read" &&
    "kind" in named &&
    speeches(nouns, words, start).find(({ phrases, preposition }) => phrases[0] && preposition === "about");
  if (lookedUp) return lookedUp;
  if (/^(?:\w+ about|ask for)$/.test(`${verb} ${words[start]}`) && spoken.length > 0) return spoken.at(-2) ?? named;
  const aboutThing = !("kind" in named) && named.phrases.length === 2;
  const preferSpeech =
    "kind" in named || verb === "say" || (aboutThing && (verb === "ask" || verb === "talk") && !patterns.some(isPair));
  // `ask ghost about key` lacks a ghost; it is not a question about "ghost about key".
  const needsThing =
    (verb === "set" && (words.indexOf("to") > start || listensFor.every(({ things }) => things.length > 0))) ||
    ((verb === "ask" || verb === "talk") && words[start] !== "about" && words[start] !== "for");
  return (preferSpeech && spoken.find(({ phrases }) => phrases.length > 0 || !needsThing)) || named;
}

const STRAY = new Set(["open", "out", "up", "down", "off", "loose", "free", "back", "away", "next"]);

function either(first: Phrase | Reading, second: () => Phrase | Reading | undefined): Phrase | Reading {
  const other = "kind" in first ? second() : undefined;
  return other && !("kind" in other) ? other : first;
}

const isPair = ({ things }: Pattern): boolean => things.length === 2;

/** How closely what was said must fit a rule's word. */
type Fit = (wanted: string[], typed: string[]) => boolean;

const inFigures = (word: string): string | number => (NUMBERS.indexOf(word) > 0 ? NUMBERS.indexOf(word) : word);
const bare = (words: string[]): string =>
  words
    .filter((each) => !ARTICLES.has(each))
    .map(inFigures)
    .join("");

/** Closest first. A code must be exact, and a topic is also recognised inside a longer phrase. */
const CODE_FITS: Fit[] = [
  (wanted, typed) => wanted.join("") === typed.join(""),
  (wanted, typed) => bare(wanted) !== "" && bare(wanted) === bare(typed),
];
const TOPIC_FITS: Fit[] = [
  ...CODE_FITS,
  (wanted, typed) => wanted.every((each) => typed.includes(each) || typed.includes(`${each}s`) || ARTICLES.has(each)),
];

/** Whether all of what was said is a rule's topic or code. */
export const isJust = (wanted: string, typed: string[]): boolean =>
  CODE_FITS.some((fits) => fits(wordsOf(wanted), typed));

/** The first reading that some rule listens for, in that rule's own spelling. */
function heardIn(spoken: Clause[], patterns: Pattern[], fits: Fit[]): Clause | undefined {
  for (const isLike of fits) {
    for (const clause of spoken) {
      const options = clause.phrases[0]?.mentions[0]?.options;
      const hearing = patterns.filter(
        ({ things: [hearer = ""], word = "" }) =>
          (!options || hearer === "*" || options.includes(hearer)) && isLike(wordsOf(word), wordsOf(clause.word ?? "")),
      );
      const heard = hearing.find(({ preposition }) => preposition === clause.preposition) ?? hearing[0];
      if (heard) return { ...clause, preposition: heard.preposition ?? clause.preposition, word: heard.word };
    }
  }
  return undefined;
}

/** The ways to read the words as a thing and something said: `dial to 417`, `417 on keypad`, `friend`. */
function speeches(nouns: Nouns, words: string[], start: number): Clause[] {
  const end = words.length;
  const said = (from: number, to: number): string =>
    words
      .slice(from, to)
      .filter((word) => word !== ",")
      .join(" ");
  const clauses: Clause[] = [];
  const add = (from: number, to: number, word: string, preposition?: string): void => {
    const phrase = nouns.phrase(words, from, to);
    if (!("kind" in phrase) && word !== "") clauses.push({ phrases: [phrase], preposition, word });
  };
  for (let at = start + 1; at < end - 1; at++) {
    const preposition = PREPOSITIONS.get(words[at] as string);
    if (preposition) add(start, at, said(at + 1, end), preposition);
    if (preposition && preposition !== "for" && preposition !== "about") add(at + 1, end, said(start, at), preposition);
  }
  if (clauses.length === 0 && !PREPOSITIONS.has(words[end - 1] as string)) {
    for (let at = Math.min(end - 1, start + 6); at > start; at--) add(start, at, said(at, end));
  }
  const leading = PREPOSITIONS.get(words[start] as string);
  if (leading && start + 1 < end) clauses.push({ phrases: [], preposition: leading, word: said(start + 1, end) });
  return [...clauses, { phrases: [], word: said(start, end) }];
}

/** Reads `[preposition] phrase [preposition phrase]`. A name may itself hold a preposition. */
function things(nouns: Nouns, words: string[], start: number): Clause | Reading {
  const end = words.length;
  const whole = either(nouns.phrase(words, start, end), () =>
    FROM_FLOOR.test(words.join(" ")) ? nouns.located(words, start, end) : undefined,
  );
  if (!("kind" in whole)) return { phrases: [whole] };

  const leading = PREPOSITIONS.get(words[start] as string);
  if (leading) return following(nouns, words, words[start + 1] === "of" ? start + 2 : start + 1, leading);
  if (STRAY.has(words[start] as string) && start + 1 < end) return things(nouns, words, start + 1);
  let failure: Reading | undefined;
  for (let at = start + 1; at < end; at++) {
    const preposition = PREPOSITIONS.get(words[at] as string);
    if (preposition === undefined || (PREPOSITIONS.has(words[at + 1] as string) && at + 2 < end)) continue;
    // In `put coin from flask in jug`, the jug is where it goes, even if the flask is there.
    if (preposition === "from" && /^put .+ (?:in|on)(?:to)? /.test(words.join(" "))) continue;
    const [first, second, joiner] = splitAt(nouns, words, start, at, preposition);
    if ("kind" in first) failure ??= first;
    else if (second && "kind" in second) failure = second;
    else return { phrases: second ? [first, second] : [first], preposition: joiner };
  }
  return adjacent(nouns, words, start) ?? failure ?? whole;
}

function following(nouns: Nouns, words: string[], next: number, preposition: string): Clause | Reading {
  const rest = next === words.length ? { phrases: [] } : things(nouns, words, next);
  return "kind" in rest ? rest : { ...rest, preposition: rest.preposition ?? preposition };
}

type Named = ReturnType<Nouns["phrase"]>;

/** The phrase that ends a command, which may go on to say where its things are. */
const lastIn = (nouns: Nouns, words: string[], from: number): Named =>
  either(nouns.phrase(words, from, words.length), () => nouns.located(words, from, words.length));

/** The phrases either side of a preposition, and what it means there. */
function splitAt(
  nouns: Nouns,
  words: string[],
  start: number,
  at: number,
  preposition: string,
): [Named, Named | undefined, string] {
  let next = at + 1;
  while (words[next] === "of" || (words[next] === "top" && words[next + 1] === "of")) next++;
  // A stray particle is passed over, as in `pry crate open with spade`.
  const first = either(nouns.phrase(words, start, at), () =>
    at > start + 1 && STRAY.has(words[at - 1] as string)
      ? nouns.phrase(words, start, at - 1)
      : nouns.located(words, start, at),
  );
  const second = next === words.length ? undefined : lastIn(nouns, words, next);
  if (words[at - 1] === "next") return [first, second, "by"];
  return [first, second, next > at + 1 && preposition === "out" ? "from" : preposition];
}

/** Two names with nothing between them: `give keeper the key`. */
function adjacent(nouns: Nouns, words: string[], start: number): Clause | Reading | undefined {
  for (let at = start + 1; at < Math.min(words.length, start + 8); at++) {
    const [first, second] = [nouns.phrase(words, start, at), lastIn(nouns, words, at)];
    if ("kind" in second) continue;
    if (!("kind" in first)) return { phrases: [first, second] };
    if (words[start] === "him") return first;
  }
  return undefined;
}
