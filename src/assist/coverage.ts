import { grouped } from "../core/collections.ts";
import type { Variant } from "../core/text.ts";
import { wordsOf } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import type { GameEvent } from "../engine/step.ts";
import type { Campaign } from "../rules/rpg/campaign/campaign.ts";
import type { Origin } from "../rules/world/world.ts";
import { type Finding, finding, openingOf, theRule } from "./wording.ts";

export type Unseen = Record<"rooms" | "rules" | "text", Finding[]>;

/** The keys under which an RPG keeps text that has no variants or blanks. */
const PLAIN_TEXT = new Set(["description", "say"]);

type Located = [parts: Variant["parts"], origin: Origin];

/** The author's texts, each with the nearest room, thing, rule, item, enemy or quest that it was written in. */
function* textsIn(part: unknown, outer?: Origin): Generator<Located> {
  if (typeof part !== "object" || part === null) return;
  // An ending has an origin of its own, but its text is counted with its rule.
  const origin = "origin" in part && !("kind" in part && "text" in part) ? (part.origin as Origin) : outer;
  if ("parts" in part && origin) return yield [(part as Variant).parts, origin];
  for (const [key, inner] of Object.entries(part)) {
    if (origin && typeof inner === "string" && PLAIN_TEXT.has(key)) yield [[inner], origin];
    else yield* textsIn(inner, origin);
  }
}

/** Each text once, though an item's qualities and a family's members all repeat it. */
function campaignTexts({ goods, quests, combat }: Campaign): Located[] {
  const copies = grouped(textsIn([goods, quests, combat.breeds]), ([parts]) => parts.join());
  return [...copies.values()].flatMap((each) => each.slice(0, 1));
}

/** What some plays of a game have not shown, given all that they printed and all their events. */
export function unseenIn({ world, campaign }: Game, printed: string, events: GameEvent[]): Unseen {
  const rooms = new Set(events.flatMap((event) => (event.type === "looked" ? [event.scene.id] : []))).add(world.start);
  const rules = new Set(events.flatMap((event) => (event.type === "traced" ? [event.rule] : [])));
  const read = wordsOf(printed).join(" ");
  // A topic or a reply is listed by its text.
  const unfired = world.rules.filter(({ shorthand }, index) => !shorthand && !rules.has(index));
  const isUnfired = new Set(unfired.map(({ origin }) => origin));
  return {
    rooms: world.rooms.filter(({ id }) => !rooms.has(id)).map(({ origin, name }) => finding(origin, name)),
    rules: unfired.map((rule) => finding(rule.origin, theRule(rule))),
    text: [...textsIn(world), ...(campaign ? campaignTexts(campaign) : [])].flatMap(([parts, origin]) => {
      const written = parts.filter((part) => typeof part === "string");
      if (isUnfired.has(origin) || written.every((part) => read.includes(wordsOf(part).join(" ")))) return [];
      return [finding(origin, `"${openingOf(parts)}"`)];
    }),
  };
}
