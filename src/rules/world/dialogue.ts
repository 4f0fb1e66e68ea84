import { byId, derived } from "../../core/collections.ts";
import { holds } from "../../core/expression.ts";
import { render } from "../../core/text.ts";
import type { Adventurer } from "./adventurer.ts";
import { TALK } from "./facts.ts";
import type { Action, World } from "./world.ts";
import { replyAction } from "./world.ts";
/** One entry of an open conversation's menu. */
export interface Utterance {
  /** The number or letter that picks it. */
  key: string;
  label: string;
  /** Why it cannot be picked. */
  lock?: string;
  action: Action;
}

const dialoguesIn = derived(({ conversations = [] }: World) => byId(conversations));

/** What can be said now. It is empty unless a conversation is open. */
export function utterances(adventurer: Adventurer): Utterance[] {
  const { world } = adventurer.atlas;
  const { replies = [] } = (world.conversations && dialoguesIn(world).get(adventurer.read(TALK) as string)) ?? {};
  let numbered = 0;
  return replies.flatMap(({ id, label, key, when, lock }) => {
    const isOpen = holds(when, adventurer);
    if (!isOpen && !(lock && holds(lock.shown, adventurer))) return [];
    const reason = isOpen ? undefined : render(lock?.text, adventurer);
    return [{ key: key ?? `${++numbered}`, label, lock: reason, action: replyAction(id) }];
  });
}
