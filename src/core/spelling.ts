import distance from "leven";

const sorted = (word: string): string => [...word].sort().join("");

/** Comparing longer names would take too long, and nobody mistypes one. */
const LONGEST = 40;

/** Edit distance, in which two swapped letters are one slip. Counting stops soon after `most`. */
function slips(typed: string, word: string, most: number): number {
  const edits = distance(typed, word, { maxDistance: Math.max(most, 2) + 1 });
  return edits === 2 && sorted(typed) === sorted(word) ? 1 : edits;
}

/** The words that are fewest slips away, if that is at most `most`. */
export function nearest(typed: string, words: Iterable<string>, most: number): string[] {
  let best: string[] = [];
  let fewest = most;
  for (const word of typed.length > LONGEST ? [] : words) {
    if (Math.abs(word.length - typed.length) > fewest) continue;
    const count = slips(typed, word, fewest);
    if (count < fewest) [best, fewest] = [[], count];
    if (count === fewest && !best.includes(word)) best.push(word);
  }
  return best;
}

/** ` Did you mean "x"?`, or "" when nothing is close. */
export function didYouMean(typed: string, words: Iterable<string>): string {
  const [word] = nearest(typed.toLowerCase(), words, Math.max(2, Math.min(5, Math.ceil(typed.length / 2))));
  return word === undefined ? "" : ` Did you mean "${word}"?`;
}
