import { best } from "../../core/collections.ts";
import { wordsOf } from "../../core/words.ts";
import { type Slot, slots, spotOf } from "../../loader/positions.ts";
import { isProse } from "../../loader/prose.ts";
import type { Origin } from "../../rules/world/world.ts";
import type { Location } from "./compiler.ts";

/** A run of this many words in common is no accident. */
const TELLING = 4;
const NAMES = new Set(["name", "label", "title", "giver"]);

interface Phrase {
  words: string[];
  slot: Slot;
  /** It is what something is called, so it may be any part of a line that the engine wrote. */
  isName: boolean;
}

function* phrasesIn(data: object, path: (string | number)[]): Generator<Phrase> {
  for (const [key, slot] of slots.get(data) ?? []) {
    const value = (data as Record<string | number, unknown>)[key];
    const here = [...path, key];
    // A thing or a room with no name is called by its id, and a piece of scenery by its key.
    if (here.length === 2 || path.at(-1) === "scenery")
      yield { words: wordsOf(String(key).replaceAll("_", " ")), slot: { ...slot, value: slot.key }, isName: true };
    if (typeof value === "string" && isProse(here))
      yield { words: wordsOf(value), slot, isName: NAMES.has(String(key)) };
    else if (typeof value === "object" && value !== null) yield* phrasesIn(value, here);
  }
}

function longestRun(a: string[], b: string[]): number {
  let [longest, runs] = [0, [] as number[]];
  for (const word of a) {
    const before = runs;
    runs = b.map((other, at) => (other === word ? (before[at - 1] ?? 0) + 1 : 0));
    longest = Math.max(longest, ...runs);
  }
  return longest;
}

/**
 * Where a line of output was written: the text that has the longest run of words in common with it. Of equals, it is the one
 * just below any of the places that are `near`. For the engine's own words, it is whatever they name.
 */
export function authorOf(parts: object[], output: string, near: Origin[]): Location | undefined {
  const words = wordsOf(output);
  const found = parts
    .flatMap((part) => [...phrasesIn(part, [])])
    .flatMap((phrase) => {
      const run = longestRun(words, phrase.words);
      const isWhole = run > 0 && (run === phrase.words.length || (run === words.length && !phrase.isName));
      return isWhole || run >= TELLING ? [{ run: run - Number(phrase.isName) / 2, spot: spotOf(phrase) }] : [];
    });
  const distanceOf = ({ file, line }: Location): number =>
    Math.min(999, ...near.filter((each) => each.file === file && each.line <= line).map((each) => line - each.line));
  return best(found, ({ run, spot }) => run * 2000 - distanceOf(spot))?.spot ?? near[0];
}
