import { wordsOf } from "../../core/words.ts";
import { riskOf } from "../../engine/caution.ts";
import type { State } from "../../engine/state.ts";
import { step } from "../../engine/step.ts";
import { adventurerIn, utterancesIn } from "../../engine/view.ts";
import type { Utterance } from "../../rules/world/dialogue.ts";
import { type Action, PLAYER } from "../../rules/world/world.ts";
import { NEAR_VERBS } from "../other-verbs.ts";
import { type Reading, sureAnswer } from "../reading.ts";
import { SPEECH } from "./clause.ts";
import type { Context } from "./context.ts";
import { ruled } from "./intent.ts";
import { bestNamed, the } from "./names.ts";
import { type Mood, replyOn, stemsOf } from "./replies.ts";

/** Raises a topic with someone who has no rule for it, but who can be talked to. */
export function raising({ game, state, adventurer }: Context, talk: Action, topic: string, mood: Mood): Reading {
  const { state: greeted } = step(game, state, talk);
  const isHarmlessIn =
    (from: State) =>
    ({ action }: Utterance): boolean =>
      adventurerIn(game, step(game, from, action).state).contentsOf(PLAYER) === adventurer.contentsOf(PLAYER) &&
      riskOf(game, from, action) !== "grave";
  // `my brother` may be Anton, once he has been met.
  const met = bestNamed(wordsOf(topic), game.world.things).filter(({ id }) =>
    adventurer.hasVisited(adventurer.placeOf(id)),
  );
  const topics = met[0] ? [topic, met[0].name] : [topic];
  const replyIn = (from: State): Utterance | undefined =>
    topics.map((each) => replyOn(each, utterancesIn(game, from), mood, isHarmlessIn(from))).find(Boolean);
  const offered = replyIn(state);
  const reply = offered ?? replyIn(greeted);
  if (reply?.lock) return sureAnswer(reply.lock);
  if (reply) return { kind: "commands", commands: [...(offered ? [] : [talk]), reply.action], aside: reply.label };
  const who = the(adventurer.atlas.thing(talk.things[0] as string));
  if (utterancesIn(game, state)[0])
    return sureAnswer(`You can't take that up with ${who} just now. Choose what to say by its number.`);
  return { kind: "commands", commands: [talk], aside: `you can't raise that with ${who} just now, but you can talk` };
}

/** A line of conversation may be a deed, as "Serve the brandy" is. One that the player has yet to see is only shown to them. */
export function enacting({ game, state, adventurer, nouns }: Context, words: string[], verb = ""): Reading | undefined {
  const verbs = [words[0], verb].flatMap((each = "") => NEAR_VERBS.get(each) ?? each);
  const typed = stemsOf(words.join(" "));
  const isTyped = ({ label }: Utterance): boolean => {
    const [deed = "", ...rest] = wordsOf(label);
    const stems = stemsOf(rest.join(" "));
    return verbs.includes(deed) && !SPEECH.has(deed) && stems.length > 0 && stems.every((stem) => typed.includes(stem));
  };
  const people = nouns.inReach.filter(({ id }) => adventurer.is(id, "character"));
  const named = words.flatMap((word) => bestNamed([word], people));
  const talks = (named[0] ? named : people).flatMap(
    ({ id }) => ruled(adventurer, { verb: "talk", things: [id] }) ?? [],
  );
  const [deed, another] = utterancesIn(game, state).filter(isTyped);
  if (deed && !another && talks[0]) {
    // In company, it may be meant for someone else.
    const isSame = [words[0], verb].includes(wordsOf(deed.label)[0]) && !people[1];
    return deed.lock
      ? sureAnswer(deed.lock)
      : { kind: "commands", commands: [deed.action], aside: deed.label, guess: isSame ? "near" : "far" };
  }
  const talk = talks.find((each) => utterancesIn(game, step(game, state, each).state).some(isTyped));
  return talk && { kind: "commands", commands: [talk], aside: "talking first", guess: "near" };
}
