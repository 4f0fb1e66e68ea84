import { derived } from "../core/collections.ts";
import { fold, wordsOf } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import { lexiconOf } from "./lexicon.ts";

const SIMPLE = /^[a-z]+(?: [a-z]+)*$/;
const BREAK = /"[^"]*"|\d\.\d|([.;!?]+|\s(?:and\s+)?then\s)/gi;
const TITLES = /\b(?:mrs?|ms|dr|st|mt|prof|rev|capt|sgt|vs)$/i;
const NAMING = /^\s*(?:save|restore|load|transcript|script)\s/i;

/** The words in names that end in a full stop, such as "Mr." */
const abbreviations = derived(
  ({ world }: Game) =>
    new Set([...world.things, ...world.rooms].flatMap(({ name }) => fold(name).match(/[\p{L}\p{N}]+(?=\.)/gu) ?? [])),
);

/** A save's name may hold any punctuation, so it ends only at a break that a command follows. */
function isInName(game: Game, name: string, mark: string, rest: string): boolean {
  const words = wordsOf(rest);
  if (!/^\s/.test(mark) && !/^\s/.test(rest)) return true;
  if (mark === "." && TITLES.test(name)) return true;
  // An RPG's menus take words of their own.
  const isCommand =
    lexiconOf(game).opening(words) ||
    /^(?:again|g)$/.test(words[0] ?? "") ||
    (game.campaign && !/^\s*\p{Lu}/u.test(rest));
  return words.length > 0 && !isCommand;
}

/** Splits a typed line into the commands of a chain. */
export function sentencesOf(game: Game, line: string): string[] {
  if (SIMPLE.test(line) && !line.includes(" then ")) return [line];
  const sentences: string[] = [];
  let from = 0;
  for (const { 1: mark, index } of line.matchAll(BREAK)) {
    if (mark === undefined) continue;
    const sentence = line.slice(from, index);
    const end = index + mark.length;
    const isAbbreviation = mark === "." && abbreviations(game).has(wordsOf(sentence).at(-1) ?? "");
    if (isAbbreviation || (NAMING.test(line.slice(from, end + 1)) && isInName(game, sentence, mark, line.slice(end))))
      continue;
    sentences.push(sentence);
    from = end;
  }
  return [...sentences, line.slice(from)].map((sentence) => sentence.trim()).filter((sentence) => sentence !== "");
}

/** A sentence's words and commas. `#id` stays whole: it names one thing among several that are called alike. */
export function tokensOf(sentence: string): string[] {
  if (SIMPLE.test(sentence)) return sentence.match(/[a-z]+/g) as string[];
  return sentence
    .replace(/(?<=^(?:take|get|drop|wear) .+) & /gi, " and ")
    .split(/(,|(?<!\S)-\d+|#[\p{L}_][\p{L}\p{N}\p{M}_/-]*)/u)
    .flatMap((piece, i) => (i % 2 ? [piece] : wordsOf(piece)));
}
