import type { Pairs } from "../../../core/collections.ts";
import type { Flow } from "./rulebook.ts";

/** An aura on a fighter, with its formulas worked out. */
export interface ActiveAura {
  id: string;
  /** -1 for one that is always on. */
  turns: number;
  /** It came too late to count for the round that is being played. */
  isFresh?: boolean;
  stats: Pairs<number>;
  flows: [Flow, number][];
  guard: number;
  reflect: number;
  absorb: number;
}

/** One fighter, between rounds. */
export interface FighterState {
  /** "" for the hero. */
  breed: string;
  isFoe: boolean;
  level: number;
  /** The percent of a hero's points that it rolled for its rank. */
  might: number;
  /** Tells apart those of one breed, from 1, or 0 if there is no need. */
  nth: number;
  summoned: boolean;
  hp: number;
  mp: number;
  fled: boolean;
  auras: ActiveAura[];
  /** The round from which each spell can be cast again. */
  ready: Pairs<number>;
  /** How many of its phases have begun. */
  phase: number;
  stance: number;
  /** What it will do this round. For the hero, `target` is whom their moves are aimed at. */
  spell: string;
  target: number;
}

/** The hero is always the first fighter. */
export interface Battle {
  /** The errand that it is part of. */
  errand: string;
  round: number;
  fighters: FighterState[];
}

/** In events, a fighter is their name, and the hero is "". */
export type BattleEvent = { type: "battle" } & (
  | { what: "began"; breeds: string[]; names: string[] }
  | { what: "rolled"; rolls: Pairs<number> }
  | { what: "cast"; who: string; isFoe: boolean; spell: string; name: string; verb?: string; target?: string }
  | { what: "missed" | "stunned" | "fell" | "fled" | "caught" | "wasted" | "interrupted"; who: string }
  | { what: Flow; who: string; to: number; amount: number; source?: string; blow?: Blow }
  | { what: "gained" | "faded" | "dispelled"; who: string; to: number; aura: string }
  | { what: "summoned"; who: string }
  | { what: "phase"; who: string; say: string }
);

/** What went into a hit, besides its amount. */
export interface Blow {
  critical: boolean;
  dice: number[];
  /** The percent of this element that the target takes. */
  taken: number;
  element?: string;
  stance?: "won" | "lost";
  guarded: boolean;
  absorbed: number;
}
