import { wordsOf } from "../../core/words.ts";
import { step } from "../../engine/step.ts";
import { utterancesIn } from "../../engine/view.ts";
import type { Utterance } from "../../rules/world/dialogue.ts";
import type { Action } from "../../rules/world/world.ts";
import { answer, type Reading } from "../reading.ts";
import { ARTICLES } from "../vocabulary.ts";
import type { Context } from "./context.ts";
import { pickedBy } from "./dialogue.ts";
import { the } from "./names.ts";

/** The words that differ between what a player says and a label that reports it. */
const SLIGHT = /^(?:i|im|ill|ive|am|are|is|its|it|me|you|he|she|his|her|their|your|will|have|do|about)$/;

const stemsOf = (text: string): string[] =>
  wordsOf(text).flatMap((word) => (ARTICLES.has(word) || SLIGHT.test(word) ? [] : word.replace(/s$/, "")));

const isDenial = (text: string): boolean =>
  wordsOf(text).some((word) => /^(?:no|not|never|nothing|(?:do|ca|wo|is|did)nt)$/.test(word));

/** The one reply that says what was typed. A question picks only a question, since anything else may be a promise or an insult. */
function replyOn(topic: string, menu: Utterance[], isStatement: boolean): Utterance | undefined {
  const wanted = stemsOf(topic);
  const says = ({ label, lock }: Utterance): boolean =>
    lock === undefined &&
    (isStatement ? isDenial(label) === isDenial(topic) : /\?|^ask\b/i.test(label)) &&
    wanted.every((word) => stemsOf(label).includes(word));
  const picked = pickedBy(topic, menu);
  if (picked && isStatement) return picked.lock === undefined ? picked : undefined;
  const [reply, another] = wanted.length > 0 ? menu.filter(says) : [];
  return another ? undefined : reply;
}

/** Raises a topic with someone who has no rule for it, but who can be talked to. */
export function raising(
  { game, state, adventurer }: Context,
  talk: Action,
  topic: string,
  isStatement: boolean,
): Reading {
  const open = utterancesIn(game, state);
  const afterwards = utterancesIn(game, step(game, state, talk).state);
  const offered = replyOn(topic, open, isStatement);
  const reply = offered ?? replyOn(topic, afterwards, isStatement);
  if (reply) return { kind: "commands", commands: [...(offered ? [] : [talk]), reply.action], aside: reply.label };
  const who = the(adventurer.atlas.thing(talk.things[0] as string));
  if (open.length > 0 && afterwards[0]?.action.verb === open[0]?.action.verb)
    return answer(`You can't take that up with ${who} just now. Choose what to say by its number.`);
  return { kind: "commands", commands: [talk], aside: `you can't raise that with ${who} just now, but you can talk` };
}
