import { derived } from "../../core/collections.ts";
import { wordsOf } from "../../core/words.ts";
import type { Thing, World } from "../../rules/world/world.ts";
import { ARTICLES } from "../vocabulary.ts";

interface Named {
  id: string;
  name: string;
  aka: string[];
  pluralName?: string;
}

interface Names {
  full: string;
  id: string;
  words: Set<string>;
  /** "box" in "box of chocolates", "key" in "brass key". */
  nouns: Set<string>;
  /** The words that mean several of it. */
  plurals: Set<string>;
  /** Its words and plurals, and its words with an s more or less. */
  loose: Set<string>;
}

export const namesOf = derived(({ id, name, aka, pluralName = "" }: Named): Names => {
  const all = [name, ...aka].map(wordsOf);
  const nounIn = (words: string[]): string => words[words.indexOf("of") - 1] ?? words.at(-1) ?? "";
  const [words, nouns] = [new Set(all.flat()), new Set(all.map(nounIn))];
  const plurals = [
    ...wordsOf(pluralName),
    ...[...nouns].flatMap((noun) => [`${noun}s`, `${noun}es`, noun.replace(/y$/, "ies")]),
  ];
  return {
    full: wordsOf(name).join(" "),
    id: wordsOf(id).join(" "),
    words,
    nouns,
    plurals: new Set(plurals.filter((word) => !words.has(word))),
    loose: new Set([
      ...plurals,
      ...all.flat().flatMap((word) => [word, `${word}s`, word.replace(/(?<=[hx])es$|s$/, "")]),
    ]),
  };
});

/** Every word that names something in the world, or that a rule listens for. */
export const wordsKnownIn = derived(
  ({ things, rooms, rules }: World) =>
    new Set([
      ...[...things, ...rooms].flatMap((named: Named) => [...namesOf(named).words, ...wordsOf(named.pluralName ?? "")]),
      ...rules.flatMap(({ patterns }) => patterns.flatMap(({ word }) => wordsOf(word ?? ""))),
    ]),
);

/** The words of all the prose in some data, with a space either side of each. */
export const proseOf = derived(
  (data: object) => ` ${wordsOf(`${JSON.stringify(data).match(/"[^"]* [^"]*"(?=[,\]}])/g)}`).join(" ")} `,
);

/** Whether some data holds an id, alone or as the owner of a fact. */
export const mentions = (data: object, id: string): boolean =>
  JSON.stringify(data).replaceAll(".", '"').includes(`"${id}"`);

/** How well some words fit a name: the whole name beats a noun, which beats an adjective. 0 is not at all. */
function fitness(names: Names, typed: string, bare: string, words: string[]): number {
  if (names.full === typed || (words.length > 0 && names.full === bare)) return 4;
  if (words.length === 0) return 0;
  if (words.every((word) => names.words.has(word))) {
    if (words.some((word) => names.nouns.has(word))) return 3;
    return typed === "of" ? 0 : 2;
  }
  return names.id === typed || names.id === bare || words.every((word) => names.loose.has(word)) ? 1 : 0;
}

/** The candidates that the words fit best. */
export function bestNamed<T extends Named>(typed: string[], candidates: T[]): T[] {
  if (typed.length === 1 && typed[0]?.startsWith("#")) return candidates.filter(({ id }) => `#${id}` === typed[0]);
  const whole = typed.join(" ");
  const words = typed.filter((word) => !ARTICLES.has(word));
  const bare = words.length === typed.length ? whole : words.join(" ");
  let best: T[] = [];
  let bestFit = 1;
  for (const candidate of candidates) {
    const score = fitness(namesOf(candidate), whole, bare, words);
    if (score > bestFit) [best, bestFit] = [[], score];
    if (score === bestFit) best.push(candidate);
  }
  return best;
}

/** Whether words that fit a thing speak of several such. */
export const isPlural = (typed: string[], thing: Named): boolean =>
  typed.some((word) => namesOf(thing).plurals.has(word));

const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

/** The words for whichever of the things offered a reply picks, by name or by number. */
export function chosenFrom(offered: Named[], reply: string[]): string[] | undefined {
  const words = reply.filter((word, i) => !ARTICLES.has(word) && (word !== "one" || i === 0));
  if (/^(?:both|all)(?:,of,them)?$/.test(words.join())) return offered.flatMap(({ id }) => ["and", `#${id}`]).slice(1);
  const named = bestNamed(words, offered);
  const numbered = offered[ORDINALS.indexOf(words.join())] ?? offered[Number(words.join()) - 1];
  const chosen = named.length === 1 ? named[0] : numbered;
  if (chosen) return [`#${chosen.id}`];
  return named.length > 1 ? words : undefined;
}

/** "the lamp", or just "Ada". */
export const the = ({ name, article }: Thing): string => (article === "" ? name : `the ${name}`);
