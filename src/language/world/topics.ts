import { riskOf } from "../../engine/caution.ts";
import type { State } from "../../engine/state.ts";
import { step } from "../../engine/step.ts";
import { adventurerIn, utterancesIn } from "../../engine/view.ts";
import type { Utterance } from "../../rules/world/dialogue.ts";
import { type Action, PLAYER } from "../../rules/world/world.ts";
import { type Reading, sureAnswer } from "../reading.ts";
import type { Context } from "./context.ts";
import { the } from "./names.ts";
import { type Mood, replyOn } from "./replies.ts";

/** Raises a topic with someone who has no rule for it, but who can be talked to. */
export function raising({ game, state, adventurer }: Context, talk: Action, topic: string, mood: Mood): Reading {
  const open = utterancesIn(game, state);
  const { state: greeted } = step(game, state, talk);
  const afterwards = utterancesIn(game, greeted);
  const isHarmlessIn =
    (from: State) =>
    ({ action }: Utterance): boolean =>
      adventurerIn(game, step(game, from, action).state).contentsOf(PLAYER) === adventurer.contentsOf(PLAYER) &&
      riskOf(game, from, action) !== "grave";
  const offered = replyOn(topic, open, mood, isHarmlessIn(state));
  const reply = offered ?? replyOn(topic, afterwards, mood, isHarmlessIn(greeted));
  if (reply?.lock) return sureAnswer(reply.lock);
  if (reply) return { kind: "commands", commands: [...(offered ? [] : [talk]), reply.action], aside: reply.label };
  const who = the(adventurer.atlas.thing(talk.things[0] as string));
  if (open.length > 0)
    return sureAnswer(`You can't take that up with ${who} just now. Choose what to say by its number.`);
  return { kind: "commands", commands: [talk], aside: `you can't raise that with ${who} just now, but you can talk` };
}
