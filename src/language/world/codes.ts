import { unique } from "../../core/collections.ts";
import type { Pattern, Thing } from "../../rules/world/world.ts";
import type { Reading } from "../reading.ts";
import { readAction, TWINS } from "./actions.ts";
import { type Context, patternsNear } from "./context.ts";
import { namesOf } from "./names.ts";

const isNumber = (word = ""): boolean => /^\d[\d -]*$/.test(word);

/** The words of a command that only offers a number, besides the name of the lock. */
const OFFERING =
  /^(?:set|turn|type|enter|dial|open|unlock|try|spin|press|push|the|to|in|on|into|with|code|combination|lock)$/;

/**
 * However a number is offered to a lock, as in `314`, `dial 314` or `open red locker with 314`, it is tried in the way that the
 * author wrote. `plain` is the usual reading, which stands unless it has failed or has taken other words for part of the code.
 */
export function readCode(context: Context, words: string[], plain: Reading): Reading | undefined {
  const word = plain.kind === "commands" ? plain.commands[0]?.word : undefined;
  if ((plain.kind !== "answer" && (!word || isNumber(word))) || !words.some(isNumber)) return undefined;
  const { nouns } = context;
  const near = TWINS.flatMap((verb) => patternsNear(context, verb));
  const lockOf = ({ things }: Pattern): Thing | undefined => nouns.inReach.find(({ id }) => id === things[0]);
  // A number alone is no attempt on a lock that is out of sight.
  const patterns = near.filter((each) => isNumber(each.word) && (each.things[0] ? lockOf(each) : !isNumber(words[0])));
  const locks = unique(patterns.flatMap((each) => lockOf(each) ?? []));
  const code = words.filter((each) => !OFFERING.test(each) && !locks.some((lock) => namesOf(lock).words.has(each)));
  // In `open locker 12`, the number is part of a name.
  const isName = /^(?:open|unlock)$/.test(words[0] as string) && !words.includes("with");
  if (isName || !code[0] || !code.every(isNumber) || near.some((each) => word && each.word === word)) return undefined;
  // Which lock is meant must not depend on the code, or a wrong one would give something away.
  const fitness = (lock: Thing): number =>
    2 * words.filter((each) => namesOf(lock).words.has(each)).length + Number(nouns.lastCalled("it").includes(lock.id));
  const options = locks.filter((lock) => locks.every((other) => fitness(other) <= fitness(lock))).map(({ id }) => id);
  const pattern = patterns.find(({ things }) => things[0] === options[0]);
  if (pattern === undefined) return undefined;
  const { verb, preposition = "to" } = pattern;
  const meant = [verb, ...(options[0] ? [`#${options[0]}`, preposition] : []), ...code];
  return options.length > 1 ? nouns.which(meant, { options, from: 1, to: 2 }) : readAction(context, verb, meant, 1);
}
