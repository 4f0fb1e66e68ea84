import { counted } from "../../core/words.ts";
import type { Atlas } from "../../rules/world/atlas.ts";
import type { WorldEvent } from "../../rules/world/events.ts";
import type { Subject } from "../../rules/world/verbs/verb.ts";
import { standardVerb } from "../../rules/world/verbs/verbs.ts";
import type { Action } from "../../rules/world/world.ts";
import { artOf, aside, joined, line, note, type Passage, paragraphs, prose, refusal, toned } from "../passage.ts";
import { contents, describeInventory, describeScene, sentences } from "./describing.ts";
import { the } from "./names.ts";
import { REFUSALS } from "./refusals.ts";
import { subjectOf } from "./subject.ts";

export function narrateWorld(atlas: Atlas, event: WorldEvent): Passage[] {
  const subject = (id: string | undefined): Subject => subjectOf(id === undefined ? id : atlas.thing(id));
  switch (event.type) {
    case "refused":
      return [refusal(REFUSALS[event.reason](subject(event.thing), subject(event.other)))];
    case "said":
      return paragraphs(event.text, event.refusal ? "refusal" : "prose");
    case "did":
      return [
        event.implied ? aside(`(first ${deed(atlas, event.action, 1)})`) : line(`You ${deed(atlas, event.action, 0)}.`),
      ];
    case "idled": {
      const { verb, things } = event.action;
      const wording = standardVerb(verb)?.nothing;
      return [prose(wording?.(subject(things[0]), subject(things[1])) ?? "Nothing comes of that.")];
    }
    case "looked": {
      const { art, hasMenu } = atlas.room(event.scene.id);
      const told = describeScene(atlas, event.scene);
      // A menu lists the exits itself.
      if (hasMenu) told.pop();
      return art && event.isNew ? [...artOf(art), ...told] : told;
    }
    case "examined": {
      const { item, description } = event;
      const { The, the, is } = subject(item.id);
      const state = item.condition && item.condition !== "worn" ? [` ${The} ${is} ${item.condition}.`] : [];
      const told = [...paragraphs(description), ...sentences([...state, ...contents(atlas, item)])];
      return told.length > 0 ? told : [prose(`You see nothing special about ${the}.`)];
    }
    case "searched": {
      const [found] = sentences(contents(atlas, event.item));
      return [
        line(
          ...(found?.parts ?? [
            `There is nothing ${event.item.contents?.preposition ?? "in"} ${subject(event.item.id).the}.`,
          ]),
        ),
      ];
    }
    case "carrying":
      return describeInventory(atlas, event.items);
    case "greeted": {
      const { greeting, topics } = event;
      const { The, has } = subject(event.thing);
      if (topics.length === 0) return paragraphs(greeting || `${The} ${has} nothing to say just now.`);
      const offered = joined(
        topics.map((topic) => [toned("command", topic)]),
        " or ",
      );
      return [...paragraphs(greeting), note("You could ask about ", ...offered, ".")];
    }
    case "overflowed":
      return [prose(`Your hands are full, so you set ${subject(event.thing).the} down.`)];
    case "scored":
      return [note(toned("good", `${event.points < 0 ? "−" : "+"}${counted(Math.abs(event.points), "point")}`))];
    case "ended":
      return paragraphs(event.text);
    case "traced":
      return [];
  }
}

function deed(atlas: Atlas, { verb, things: [thing, other], preposition }: Action, form: 0 | 1): string {
  const words = `${standardVerb(verb)?.told?.[form] ?? verb} ${the(atlas.thing(thing as string))}`;
  if (other === undefined) return words;
  const holder = atlas.thing(other);
  const joiner =
    verb !== "put"
      ? "with"
      : holder.traits.includes("surface")
        ? "on"
        : holder.traits.includes("container")
          ? "in"
          : preposition;
  return `${words} ${joiner} ${the(holder)}`;
}
