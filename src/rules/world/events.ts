import type { Item, Scene } from "./scene.ts";
import type { Action, Origin } from "./world.ts";

export type Reason =
  | "out of reach"
  | "no exit"
  | "exit barred"
  | "fixed"
  | "already held"
  | "not held"
  | "hands full"
  | "holds nothing"
  | "inside itself"
  | "already there"
  | "no room there"
  | "not openable"
  | "already open"
  | "already shut"
  | "locked"
  | "no lock"
  | "no key"
  | "wrong key"
  | "already locked"
  | "not locked"
  | "not wearable"
  | "already worn"
  | "not worn"
  | "no switch"
  | "already on"
  | "already off"
  | "not edible"
  | "not a character"
  | "no way in"
  | "not inside"
  | "already inside"
  | "not pushable"
  | "liquid"
  | "no liquid"
  | "not a container"
  | "not empty"
  | "empty"
  | "shut"
  | "declined"
  | "no use"
  | "not on offer"
  | "game over";

export interface Refusal {
  type: "refused";
  reason: Reason;
  thing?: string;
  other?: string;
}

/** `wording` is the author's own, in place of the stock reply. `isUntimely` is for the narrator: a rule would answer at another time. */
export type WorldEvent = Happening & { wording?: string; isUntimely?: boolean };

type Happening =
  | Refusal
  /** The author's words, which for a refusal stand in place of a reason. */
  | { type: "said"; text: string; refusal?: boolean }
  | { type: "did"; action: Action; implied: boolean }
  /** The action was allowed, and nothing came of it. */
  | { type: "idled"; action: Action }
  | { type: "looked"; scene: Scene; isNew?: boolean }
  | { type: "examined"; item: Item; description: string }
  | { type: "searched"; item: Item }
  | { type: "carrying"; items: Item[] }
  | { type: "greeted"; thing: string; greeting: string; topics: string[] }
  | { type: "introspected"; description: string }
  /** A character has come or gone, by this direction if there is an exit that way. */
  | { type: "arrived" | "departed" | "followed"; thing: string; direction?: string }
  | { type: "overflowed"; thing: string }
  | { type: "scored"; points: number }
  | { type: "traced"; origin: Origin; rule?: number }
  | { type: "ended"; status: "won" | "lost"; text: string };

/** Whether an event says only that a verb means nothing for its things, and tells the player nothing about them. */
export const isStock = (event: { type: string; reason?: string } | undefined): boolean =>
  event?.type === "idled" ||
  (event?.type === "refused" &&
    /^(?:not (?:openable|edible|a )|no (?:switch|use|way|lock)|holds)/.test(`${event.reason}`));
