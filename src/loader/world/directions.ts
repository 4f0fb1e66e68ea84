import { derived } from "../../core/collections.ts";
import { didYouMean } from "../../core/spelling.ts";
import { wordsOf } from "../../core/words.ts";
import type { Lexicon } from "../../language/lexicon.ts";
import type { Written } from "../positions.ts";
import type { Register } from "../register.ts";

const directionsIn = derived((lexicon: Lexicon) => new Set(lexicon.ids("direction")));

export function compileDirection(
  register: Register,
  lexicon: Lexicon,
  written: Written<string>,
  word = written.value,
): string {
  const known = directionsIn(lexicon);
  const direction = known.has(word) ? word : lexicon.direction(wordsOf(word));
  if (direction === undefined) {
    register.fault(
      written,
      `There is no direction "${word}".${didYouMean(word, known) || ` Add it under "directions".`}`,
      word,
    );
  }
  return direction ?? word;
}
