import type { Expression } from "../../core/expression.ts";
import { value } from "../../core/expression.ts";
import type { Text } from "../../core/text.ts";
import { rewritten } from "../../core/text.ts";
import type { WorldEvent } from "./events.ts";
import type { World } from "./world.ts";
/** The name under which an author can reword an event, and the things that it is about. */
export function messageFor(event: WorldEvent): [name: string, ...things: (string | undefined)[]] | undefined {
  switch (event.type) {
    case "refused":
      return [event.reason.replaceAll(" ", "_"), event.thing, event.other];
    case "idled":
      return [event.action.verb, ...event.action.things];
    case "did":
      return event.implied ? undefined : [`did_${event.action.verb}`, ...event.action.things];
    case "examined":
      return event.description || event.item.condition || event.item.contents?.items.length
        ? undefined
        : ["nothing_special", event.item.id];
    case "searched":
      return event.item.contents?.items.length ? undefined : ["nothing_inside", event.item.id];
    case "carrying":
      return event.items.length > 0 ? undefined : ["empty_handed"];
    case "looked":
      return event.scene.dark ? ["darkness"] : undefined;
    case "greeted":
      return event.greeting || event.topics.length > 0 ? undefined : ["nothing_to_say", event.thing];
    default:
      return "thing" in event ? [event.type, event.thing] : undefined;
  }
}

/** In a message, these blanks are filled with the names of the things that it is about, or with a word that was typed. */
export const BLANKS = ["it", "other"];

/** The author's words for a stock reply, with their blanks filled. */
export function messageCalled({ messages = {} }: World, name: string, names: string[]): Text | undefined {
  const filled = (blank: Expression): Expression =>
    blank.op === "ask" && blank.question === "name"
      ? value(names[BLANKS.indexOf(blank.about[0] as string)] ?? "")
      : blank;
  return Object.hasOwn(messages, name) ? rewritten(messages[name] as Text, filled) : undefined;
}
