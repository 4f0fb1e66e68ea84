import { counted } from "../../core/words.ts";
import type { Atlas } from "../../rules/world/atlas.ts";
import type { WorldEvent } from "../../rules/world/events.ts";
import type { Item } from "../../rules/world/scene.ts";
import type { Subject } from "../../rules/world/verbs/verb.ts";
import { standardVerb } from "../../rules/world/verbs/verbs.ts";
import type { Action, Thing } from "../../rules/world/world.ts";
import {
  artOf,
  aside,
  joined,
  line,
  note,
  type Passage,
  paragraphs,
  pictureOf,
  prose,
  refusal,
  toned,
} from "../passage.ts";
import type { Alias } from "../reading.ts";
import { spelled } from "../vocabulary.ts";
import { contents, describeInventory, describeScene, sentences } from "./describing.ts";
import { the } from "./names.ts";
import { REFUSALS } from "./refusals.ts";
import { isSatOn, subjectCalled, subjectOf } from "./subject.ts";

function describeLook(atlas: Atlas, { scene, isNew, wording }: WorldEvent & { type: "looked" }): Passage[] {
  const { art, hasMenu } = atlas.room(scene.id);
  const told = describeScene(atlas, scene, wording);
  // A menu lists the exits itself.
  if (hasMenu) told.pop();
  // A room's picture is seen on the first visit, and on each `look`.
  if (scene.picture && isNew !== false) told.splice(1, 0, ...pictureOf(scene.picture));
  return art && isNew ? [...artOf(art), ...told] : told;
}

function describeGreeting({ The, has }: Subject, { greeting, topics }: WorldEvent & { type: "greeted" }): Passage[] {
  if (topics.length === 0) return greeting ? paragraphs(greeting) : [prose(`${The} ${has} nothing to say just now.`)];
  const offered = topics.map((topic) => [toned("command", topic)]);
  return [...paragraphs(greeting), note("You could ask about ", ...joined(offered, " or "), ".")];
}

/** A stock answer keeps to the player's `alias`, which may be meant for only a part of the thing. */
export function narrateWorld(atlas: Atlas, event: WorldEvent, alias?: Alias): Passage[] {
  const subject = (id: string | undefined): Subject =>
    alias && alias[0] === id ? subjectCalled(alias[1]) : subjectOf(id === undefined ? id : atlas.thing(id));
  if (event.wording !== undefined && event.type !== "looked")
    return paragraphs(event.wording, event.type === "refused" ? "refusal" : "prose");
  if (event.isUntimely && !(event.type === "idled" && /^(?:ask|give|show)$/.test(event.action.verb)))
    return [(event.type === "refused" ? refusal : prose)("That gets you nowhere just now.")];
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
      const text = wording?.(subject(things[0]), subject(things[1])) ?? "Nothing comes of that.";
      return [prose(event.isUntimely ? text.replace(/\.$/, " just now.") : text)];
    }
    case "looked":
      return describeLook(atlas, event);
    case "examined":
      return describeThing(atlas, event.item, event.description);
    case "introspected":
      return paragraphs(event.description || "You are much as you were. Try `inventory` to see what you have.");
    case "arrived":
    case "departed":
    case "followed":
      return [prose(describeStroll(atlas.thing(event.thing), event))];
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
    case "greeted":
      return describeGreeting(subject(event.thing), event);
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

function describeThing(atlas: Atlas, item: Item, description: string): Passage[] {
  const thing = atlas.thing(item.id);
  const { The, the, is } = subjectOf(thing);
  const state = item.condition && item.condition !== "worn" ? [` ${The} ${is} ${item.condition}.`] : [];
  const told = [
    ...pictureOf(thing.picture),
    ...paragraphs(description),
    ...sentences([...state, ...contents(atlas, item)]),
  ];
  return told.length > 0 ? told : [prose(`You see nothing special about ${the}.`)];
}

const COMING_FROM = new Map(Object.entries({ up: "above", down: "below", in: "inside", out: "outside" }));

function describeStroll(thing: Thing, { type, direction = "" }: { type: string; direction?: string }): string {
  const { The } = subjectOf(thing);
  const [s, way] = [thing.plural ? "" : "s", direction.replaceAll("_", " ")];
  if (type === "followed") return `${The} follow${s} you.`;
  if (type === "departed") return way ? `${The} head${s} ${way}.` : `${The} leave${s}.`;
  return `${The} arrive${s}${way && ` from ${COMING_FROM.get(way) ?? (/^(?:north|east|south|west)/.test(way) ? `the ${way}` : way)}`}.`;
}

/** One line for an action that was done to several identical things. */
export const describeRepeated = (atlas: Atlas, action: Action, count: number): Passage =>
  line(`You ${deed(atlas, action, 0, count)}.`);

function deed(atlas: Atlas, { verb, things: [id, other], preposition }: Action, form: 0 | 1, count = 1): string {
  const thing = atlas.thing(id as string);
  const told = standardVerb(verb)?.told?.[form] ?? verb;
  const posed = isSatOn(thing) ? told.replace(" into", " on").replace(" out of", " off") : told;
  const some = count > 1 ? `${spelled(count)} ${thing.pluralName}` : `${thing.article} ${thing.name}`;
  const object = verb === "drink" || verb === "pour" || !thing.pluralName ? the(thing) : some;
  if (other === undefined) return `${posed} ${object}`;
  const holder = atlas.thing(other);
  if (verb === "pour") return `${told.replace(" out", "")} ${object} into ${the(holder)}`;
  const inOrOn = holder.traits.includes("surface") ? "on" : "in";
  return `${posed} ${object} ${verb === "put" ? inOrOn : (preposition ?? "with")} ${the(holder)}`;
}
