import { byId, derived, grouped, type Pairs } from "../../../core/collections.ts";
import type { Expression } from "../../../core/expression.ts";
import type { Text } from "../../../core/text.ts";
import type { Combat, Formula, Named } from "../combat/rulebook.ts";
import type { Good, Recipe, Shop } from "../items/items.ts";
import type { Quest } from "../quests/journal.ts";

export const ORIGINS = ["race", "class", "trade"] as const;

/** A race, a class or a trade: one of the answers that make a hero. */
export interface HeroOrigin extends Named {
  kind: (typeof ORIGINS)[number];
  art?: string;
  stats: Pairs<number>;
  growth: Pairs<number>;
  learns: { level: number; spells: string[]; oneOf: string[] }[];
  takes: Pairs<number>;
  auras: string[];
  wields?: string[];
  items: Pairs<number>;
  favours: Pairs<number>;
  attack?: string;
}

/** An entry on a room's menu. What it does is a rule of the world. */
export interface Choice {
  id: string;
  room: string;
  label: string;
  key?: string;
  when: Expression;
  /** Why it is locked, shown while `shown` holds and `when` does not. */
  lock?: { shown: Expression; text: Text };
  cost: number;
  once: boolean;
  /** The room that it does nothing but lead to. */
  to?: string;
  /** What the menu lets the player see coming. */
  kind: "go" | "fight" | "rest" | "shop" | "smith" | "quest" | "travel" | "delve" | "use" | "other";
  /** The level of the strongest enemy that it can bring, or 0. */
  level: number;
  /** The enemies, families and items that it can yield. */
  yields: string[];
  /** For travel: when there is something to discover. */
  promising?: Expression;
  /** For using a tool: when the right one is held. */
  ready?: Expression;
  icon?: string;
}

export const SITUATIONS = [
  "battle",
  "hurt",
  "level",
  "gear",
  "junk",
  "shop",
  "smith",
  "quest",
  "discovery",
  "defeat",
] as const;
export type Situation = (typeof SITUATIONS)[number];

/** All that makes a game an RPG. */
export interface Campaign {
  combat: Combat;
  heroName: string;
  /** The game is an adventure with a fight in it. Its hero is not asked for a name, and is shown only in battle. */
  isIncidental?: boolean;
  story?: Text;
  maxLevel: number;
  xpToNext: Formula;
  reallocate: boolean;
  items: Pairs<number>;
  origins: HeroOrigin[];
  /** Undefined means that the game is lost, with an offer to try again. */
  defeat?: { gold: number; hp: number; say?: Text };
  goods: Good[];
  recipes: Recipe[];
  shops: Shop[];
  choices: Choice[];
  quests: Quest[];
  tips: Partial<Record<Situation, string>>;
}

export const catalogueOf = derived(({ goods, shops, choices, origins }: Campaign) => ({
  goods: byId(goods),
  potions: goods.filter(({ kind }) => kind === "potion"),
  draughts: byId(goods.flatMap(({ kind, use }) => (kind === "potion" && use) || [])),
  gear: goods.filter(({ kind }) => kind === "gear"),
  shops: byId(shops),
  choices: byId(choices),
  choicesIn: grouped(choices, ({ room }) => room),
  origins: grouped(origins, ({ kind }) => kind),
}));

export type CampaignErrand =
  | { type: "fight"; id: string; foes: string[]; count?: Formula }
  | { type: "use"; id: string; item: string; wrong?: Text }
  | { type: "gain" | "spend"; amounts: Pairs<Formula> }
  | { type: "rest"; percent: number }
  | { type: "shop"; shop: string }
  | { type: "smith" }
  | { type: "notice"; situation: "quest" | "discovery"; quest?: string };
