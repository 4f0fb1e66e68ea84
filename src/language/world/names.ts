import { derived } from "../../core/collections.ts";
import { wordsOf } from "../../core/words.ts";
import type { Thing, World } from "../../rules/world/world.ts";
import { ARTICLES } from "../vocabulary.ts";

interface Named {
  id: string;
  name: string;
  aka: string[];
}

interface Names {
  full: string;
  id: string;
  words: Set<string>;
  /** "box" in "box of chocolates", "key" in "brass key". */
  nouns: Set<string>;
}

export const namesOf = derived(({ id, name, aka }: Named): Names => {
  const all = [name, ...aka].map(wordsOf);
  const nounIn = (words: string[]): string => words[words.indexOf("of") - 1] ?? words.at(-1) ?? "";
  return {
    full: wordsOf(name).join(" "),
    id: wordsOf(id).join(" "),
    words: new Set(all.flat()),
    nouns: new Set(all.map(nounIn)),
  };
});

/** Every word that names something in the world, or that a rule listens for. */
export const wordsKnownIn = derived(
  ({ things, rooms, rules }: World) =>
    new Set([
      ...[...things, ...rooms].flatMap((named) => [...namesOf(named).words]),
      ...rules.flatMap(({ patterns }) => patterns.flatMap(({ word }) => wordsOf(word ?? ""))),
    ]),
);

/** How well some words fit a name: the whole name beats a noun, which beats an adjective. 0 is not at all. */
function fitness(names: Names, typed: string, bare: string, words: string[]): number {
  if (names.full === typed || (words.length > 0 && names.full === bare)) return 4;
  if (words.length === 0) return 0;
  if (words.every((word) => names.words.has(word))) {
    return words.some((word) => names.nouns.has(word)) ? 3 : typed === "of" ? 0 : 2;
  }
  const loosely = (word: string): boolean =>
    names.words.has(word) || names.words.has(`${word}s`) || (word.endsWith("s") && names.words.has(word.slice(0, -1)));
  return names.id === typed || words.every(loosely) ? 1 : 0;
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

const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

/** The words for whichever of the things offered a reply picks, by name or by number. */
export function chosenFrom(offered: Named[], reply: string[]): string[] | undefined {
  const words = reply.filter((word, i) => !ARTICLES.has(word) && (word !== "one" || i === 0));
  const named = bestNamed(words, offered);
  const numbered = offered[ORDINALS.indexOf(words.join())] ?? offered[Number(words.join()) - 1];
  const chosen = named.length === 1 ? named[0] : numbered;
  return chosen ? [`#${chosen.id}`] : named.length > 1 ? words : undefined;
}

/** "the lamp", or just "Ada". */
export const the = ({ name, article }: Thing): string => (article === "" ? name : `the ${name}`);
