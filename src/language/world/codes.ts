import { unique } from "../../core/collections.ts";
import type { Reading } from "../reading.ts";
import { readAction, TWINS } from "./actions.ts";
import { type Context, patternsNear } from "./context.ts";
import { namesOf } from "./names.ts";

const isNumber = (word = ""): boolean => /^\d[\d -]*$/.test(word);

const ENTERING = new Set([...TWINS, "open", "unlock", "try", "use", "input", "key", "punch", "press", "spin"]);

/**
 * However a number is offered to a lock, as in `314`, `dial 314` or `open red locker with 314`, it is tried in the way that the
 * author wrote. `plain` is the usual reading, which stands unless it has failed or has taken other words for part of the code.
 */
export function readCode(context: Context, words: string[], plain: Reading): Reading | undefined {
  const word = plain.kind === "commands" ? plain.commands[0]?.word : undefined;
  if (plain.kind !== "answer" && (!word || isNumber(word))) return undefined;
  const code = words.filter(isNumber);
  if (code.length === 0 || !(isNumber(words[0]) || ENTERING.has(words[0] as string))) return undefined;
  const { adventurer, nouns } = context;
  const near = TWINS.flatMap((verb) => patternsNear(context, verb));
  // A number alone is no attempt on a lock that is out of sight.
  const isAtHand = ([lock]: string[]): boolean =>
    lock ? nouns.inReach.some(({ id }) => id === lock) : !isNumber(words[0]);
  const patterns = near.filter((pattern) => isNumber(pattern.word) && isAtHand(pattern.things));
  if (patterns.length === 0 || near.some((pattern) => word && pattern.word === word)) return undefined;
  // Which lock is meant must not depend on the code, or a wrong one would give something away.
  const locks = unique(patterns.flatMap(({ things }) => things.slice(0, 1)));
  const fitness = (id: string): number =>
    2 * words.filter((each) => namesOf(adventurer.atlas.thing(id)).words.has(each)).length +
    Number(nouns.lastCalled("it").includes(id));
  const options = locks.filter((id) => locks.every((other) => fitness(other) <= fitness(id)));
  const [{ verb, preposition = "to" }] = patterns.filter(({ things }) => things[0] === options[0]) as [
    (typeof patterns)[0],
  ];
  const meant = [verb, ...options.slice(0, 1).flatMap((id) => [`#${id}`, preposition]), ...code];
  return options.length > 1 ? nouns.which(meant, { options, from: 1, to: 2 }) : readAction(context, verb, meant, 1);
}
