import type { Pairs } from "../../../core/collections.ts";
import type { Hindrance } from "../combat/casting.ts";

export type CampaignRefusal =
  | Hindrance
  | "not offered"
  | "none held"
  | "have one"
  | "too poor"
  | "lacking"
  | "precious"
  | "in use"
  | "level"
  | "type"
  | "no points"
  | "worthless"
  | "no better"
  | "no shop"
  | "no smith"
  | "in battle";

export type HeroEvent = { type: "hero" } & (
  | { what: "refused"; reason: CampaignRefusal }
  /** Amounts of `xp`, `gold` and items. A negative one is given up. */
  | { what: "traded"; amounts: Pairs<number> }
  | { what: "levelled"; level: number; stats: Pairs<number>; points: number }
  | { what: "became" | "learned" | "equipped" | "unequipped" | "greeted" | "accepted"; id: string }
  | { what: "spent"; points: Pairs<number> }
  | { what: "tip"; text: string }
  | {
      what:
        | "victory"
        | "defeat"
        | "escaped"
        | "routed"
        | "rested"
        | "reallocated"
        | "retried"
        | "wrong tool"
        | "adjusted";
    }
  | { what: "shown"; page: "map" | "pack" | "sheet" | "journal" | "bestiary" | "everything" }
);
