import { derived } from "../../core/collections.ts";
import { wordsOf } from "../../core/words.ts";
import type { Utterance } from "../../rules/world/dialogue.ts";
import { ARTICLES } from "../vocabulary.ts";

export const plainly = (text: string): string => wordsOf(text).join(" ");
const wordingsOf = derived(({ key, label }: Utterance) => ({ key: plainly(key), label: plainly(label) }));

/** The entry of a conversation that a line picks, by its number or by all of its label. */
export function pickedBy(line: string, menu: Utterance[]): Utterance | undefined {
  const typed = menu.length > 0 && plainly(line);
  if (!typed) return undefined;
  const labelled = menu.filter((each) => wordingsOf(each).label === typed);
  return (
    menu.find((each) => wordingsOf(each).key === typed.replace(/^(?:option|number|choose|select) (?=\d)/, "")) ??
    labelled.find(({ lock }) => lock === undefined) ??
    labelled[0]
  );
}

/** The words that differ between what a player says and a label that reports it. */
const SLIGHT =
  /^(?:i|im|ill|ive|am|are|is|was|were|its|it|me|you|he|she|him|his|her|their|your|will|have|do|about|for|to|of|with|ask|say|tell|buy|one|here)$/;

/** The words that carry the meaning of a line. */
export const stemsOf = (text: string): string[] =>
  wordsOf(text).flatMap((word) => (ARTICLES.has(word) || SLIGHT.test(word) ? [] : word.replace(/s$/, "")));

const isDenial = (text: string): boolean =>
  wordsOf(text).some((word) => /^(?:no|not|never|nothing|(?:do|ca|wo|is|did)nt)$/.test(word));

/** How a topic was raised. A question picks only a question, since anything else may be a promise or an insult. */
export type Mood = "statement" | "question" | "request";

const SUITS = { statement: /^/, question: /\?|^ask\b/i, request: /\?|^(?:ask|buy|order|borrow|tell \w+ to)\b/i };

/** The one reply that says what was typed. Failing that, it is the one that says less, if that `isHarmless`. */
export function replyOn(
  topic: string,
  menu: Utterance[],
  mood: Mood,
  isHarmless?: (reply: Utterance) => boolean,
): Utterance | undefined {
  const picked = pickedBy(topic, menu);
  if (picked && mood === "statement") return picked;
  const wanted = stemsOf(topic);
  const isIn = (stems: string[], others: string[]): boolean =>
    stems.length > 0 && stems.every((stem) => others.includes(stem));
  const suited = menu.filter(
    ({ label }) => SUITS[mood].test(label) && (mood !== "statement" || isDenial(label) === isDenial(topic)),
  );
  const tests = [
    ({ label }: Utterance): boolean => isIn(wanted, stemsOf(label)),
    (reply: Utterance): boolean => {
      const stems = stemsOf(reply.label);
      // "How to light the oven" is not about the lights.
      return mood !== "statement" && isIn(stems, wanted) && stems.at(-1) === wanted.at(-1) && !!isHarmless?.(reply);
    },
  ];
  const [reply, another] = tests.map((test) => suited.filter(test)).find(([any]) => any) ?? [];
  return another ? undefined : reply;
}
