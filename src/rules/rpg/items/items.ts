import type { Pairs } from "../../../core/collections.ts";
import type { Origin } from "../../world/world.ts";
import type { Named, Spell } from "../combat/rulebook.ts";

export const ITEM_KINDS = ["gear", "potion", "food", "reagent", "junk", "key", "quest", "tool"] as const;

/** What something costs, besides the item that is worked on. */
export interface Bill {
  needs: Pairs<number>;
  gold: number;
}

/** Something that the hero can hold any number of. Unlike a thing, it has no place. */
export interface Good extends Named {
  kind: (typeof ITEM_KINDS)[number];
  price: number;
  level: number;
  origin: Origin;
  /** What drinking or eating it does. */
  use?: Spell;
  gear?: {
    type: string;
    slot: string;
    quality?: string;
    /** Its quality's place in the game's list, for showing rarity. */
    grade: number;
    stats: Pairs<number>;
    attack?: string;
    dismantles: Pairs<number>;
    reforge?: Bill & { to: string };
  };
}

export interface Recipe extends Bill {
  makes: string;
  count: number;
  level: number;
  needsSmith: boolean;
  origin: Origin;
}

export interface Shop extends Named {
  greeting?: string;
  sells: string[];
}

const RESALE_PERCENT = 40;

/** The story may need these, so they cannot be parted with. */
export const isPrecious = ({ kind }: Good): boolean => kind === "key" || kind === "quest" || kind === "tool";
/** The hero never holds more than one of these. */
export const isUnique = ({ kind }: Good): boolean => kind === "key" || kind === "tool";
export const resaleOf = ({ price }: Good): number => Math.floor((price * RESALE_PERCENT) / 100);
