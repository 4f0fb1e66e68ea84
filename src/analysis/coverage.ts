import type { Variant } from "../core/text.ts";
import { wordsOf } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import type { GameEvent } from "../engine/step.ts";
import type { Origin } from "../rules/world/world.ts";
import { type Finding, finding, theRule } from "./check/wording.ts";

export type Unseen = Record<"rooms" | "rules" | "text", Finding[]>;

const OPENING_WORDS = 8;

/** The author's texts, each with the nearest room, thing or rule that it was written in. */
function* textsIn(part: unknown, origin?: Origin): Generator<[Variant, Origin]> {
  if (typeof part !== "object" || part === null) return;
  const nearest = "origin" in part ? (part.origin as Origin) : origin;
  if ("parts" in part && nearest) yield [part as Variant, nearest];
  else for (const inner of Object.values(part)) yield* textsIn(inner, nearest);
}

/** What some plays of a game have not shown, given all that they printed and all their events. */
export function unseenIn({ world }: Game, printed: string, events: GameEvent[]): Unseen {
  const rooms = new Set(events.flatMap((event) => (event.type === "looked" ? [event.scene.id] : []))).add(world.start);
  const rules = new Set(events.flatMap((event) => (event.type === "traced" ? [event.rule] : [])));
  const read = wordsOf(printed).join(" ");
  // A topic or a reply is listed by its text.
  const unfired = world.rules.filter(({ shorthand }, index) => !shorthand && !rules.has(index));
  const isUnfired = new Set(unfired.map(({ origin }) => origin));
  return {
    rooms: world.rooms.filter(({ id }) => !rooms.has(id)).map(({ origin, name }) => finding(origin, name)),
    rules: unfired.map((rule) => finding(rule.origin, theRule(rule))),
    text: [...textsIn(world)].flatMap(([{ parts }, origin]) => {
      const written = parts.filter((part) => typeof part === "string");
      if (isUnfired.has(origin) || written.every((part) => read.includes(wordsOf(part).join(" ")))) return [];
      const words = written.join("…").trim().split(/\s+/);
      return [finding(origin, `"${words.slice(0, OPENING_WORDS).join(" ")}${words[OPENING_WORDS] ? "…" : ""}"`)];
    }),
  };
}
