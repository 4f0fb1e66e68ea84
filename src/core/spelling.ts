import { distance } from "fastest-levenshtein";

const sorted = (word: string): string => [...word].sort().join("");

/** Edit distance, in which two swapped letters are one slip. */
function slips(typed: string, word: string): number {
  const edits = distance(typed, word);
  return edits === 2 && sorted(typed) === sorted(word) ? 1 : edits;
}

/** The words that are fewest slips away, if that is at most `most`. */
export function nearest(typed: string, words: Iterable<string>, most: number): string[] {
  let best: string[] = [];
  let fewest = most;
  for (const word of words) {
    if (Math.abs(word.length - typed.length) > fewest) continue;
    const count = slips(typed, word);
    if (count < fewest) [best, fewest] = [[], count];
    if (count === fewest && !best.includes(word)) best.push(word);
  }
  return best;
}

/** ` Did you mean "x"?`, or "" when nothing is close. */
export function didYouMean(typed: string, words: Iterable<string>): string {
  const [word] = nearest(typed.toLowerCase(), words, Math.max(2, Math.ceil(typed.length / 2)));
  return word === undefined ? "" : ` Did you mean "${word}"?`;
}
