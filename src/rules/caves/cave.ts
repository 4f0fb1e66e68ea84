import type { Text } from "../../core/text.ts";
import type { Settings } from "./settings.ts";

export const CAVE_LINES = [
  "faint",
  "strong",
  "miss",
  "wound",
  "kill",
  "eaten",
  "escape",
  "carcass",
  "bump",
  "thief",
  "thief_empty",
  "won",
] as const;

export type CaveLine = (typeof CAVE_LINES)[number];

interface Gem {
  name: string;
  plural: string;
  icon?: string;
  colour?: string;
}

/** A kind of dungeon, as its author described it. */
export interface Cave {
  id: string;
  name: string;
  intro?: Text;
  monster: { name: string; plural: string; icon?: string; hits: number; escape: number };
  gems: Gem[];
  settings: Settings;
  arrows: number;
  range: number;
  /** How many walks into walls bring the thief, or 0. */
  thief: number;
  words: Partial<Record<CaveLine, string | string[]>>;
}

export interface DelveErrand {
  type: "delve";
  id: string;
  cave: string;
}

export const clearedFact = (cave: string): string => `${cave}.cleared`;
