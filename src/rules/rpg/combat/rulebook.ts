import { byId, derived, type Pairs } from "../../../core/collections.ts";
import type { Expression } from "../../../core/expression.ts";
import type { Origin, Picture } from "../../world/world.ts";

/** An expression about a fighter, and perhaps a target. */
export type Formula = Expression;

export interface Named {
  id: string;
  name: string;
  description?: string;
  icon?: string;
}

export interface Stat extends Named {
  start: number;
  /** 0 if points cannot be spent on it. */
  perPoint: number;
}

export const FLOWS = ["damage", "heal", "restore", "drain"] as const;
/** A change to health or mana. */
export type Flow = (typeof FLOWS)[number];

export const DEEDS = [...FLOWS, "effect", "dispel", "summon", "flee"] as const;

/** One thing that a spell does. */
export type SpellAction = { chance?: Formula; when?: Expression; onSelf?: boolean } & (
  | { kind: Flow; amount: Formula; element?: string; pierce?: boolean; leech?: number }
  | { kind: "effect"; aura: string; turns?: number }
  | { kind: "dispel"; which: "good" | "bad" | "all" }
  | { kind: "summon"; breed: string }
  | { kind: "flee"; odds: Formula }
);

/** Any move in a battle: a plain attack, a potion and running away are all spells. */
export interface Spell extends Named {
  cost: number;
  cooldown: number;
  target: "foe" | "foes" | "self" | "friend" | "friends";
  when?: Expression;
  hit?: Formula;
  quick?: boolean;
  /** It goes last, and fails if its caster has taken this much damage in the round. */
  breaks?: Formula;
  priority?: Formula;
  verb?: string;
  actions: SpellAction[];
}

/** A timed effect, which the format calls just an effect. */
export interface Aura extends Named {
  turns: number;
  good: boolean;
  stacking: "refresh" | "extend" | "stack";
  maxStacks: number;
  stats: Pairs<Formula>;
  flows: [Flow, Formula][];
  element?: string;
  guard?: Formula;
  reflect?: Formula;
  absorb?: Formula;
  stun?: boolean;
  invulnerable?: boolean;
  takes: Pairs<number>;
  lasting?: boolean;
}

/** What a player can learn to expect of an enemy. */
export interface Habits {
  /** The spells that it casts, by the round. */
  pattern?: string[];
  stance?: number;
}

interface Phase extends Habits {
  below: number;
  say?: string;
  spells?: string[];
  auras: string[];
}

/** A kind of enemy, with what its family and rank give it already folded in. */
export interface Breed extends Named, Habits {
  /** The spell that it casts as it falls. */
  onDeath?: string;
  level: number;
  family?: Named;
  rank?: string;
  boss: boolean;
  stats: Pairs<Formula>;
  hp?: Formula;
  mp?: Formula;
  /** The least and most percent of a hero's points that it has. */
  points?: [number, number];
  build: Pairs<number>;
  attack: string;
  spells: string[];
  auras: string[];
  takes: Pairs<number>;
  phases: Phase[];
  xp: Formula;
  gold: Formula;
  drops: Pairs<number>;
  /** Rolled once for each victory, however many of the family were in it. */
  familyDrops: Pairs<number>;
  art?: string;
  picture?: Picture;
  say?: string;
  origin: Origin;
}

interface Stance extends Named {
  tell: string;
  /** Percent of the usual damage, for the hero. */
  deals?: number;
  takes?: number;
}

/** How battles go in one game. */
export interface Combat {
  stats: Stat[];
  maxHp: Formula;
  maxMp: Formula;
  points: { start: number; perLevel: number };
  spells: Spell[];
  auras: Aura[];
  breeds: Breed[];
  attack: string;
  defend?: string;
  flee: Spell;
  order?: Formula;
  miss?: Formula;
  critical?: { chance: Formula; power: number };
  damage?: Formula;
  recover?: Formula;
  priorities: Partial<Record<SpellAction["kind"], Formula>>;
  showDice: boolean;
  stances?: { win: number; lose: number; cooldown?: number; list: Stance[] };
  /** Foes this many levels below the hero can be routed at once. */
  beneath?: number;
}

export const indexOf = derived(({ stats, spells, auras, breeds }: Combat) => ({
  stats: new Map(stats.map(({ id }, i) => [id, i])),
  spells: byId(spells),
  auras: byId(auras),
  breeds: byId(breeds),
}));

/** The points that a hero of this level has had to spend. */
export const pointsAt = ({ points }: Combat, level: number): number => points.start + points.perLevel * (level - 1);

/** Shares out a whole number by weights, with nothing left over. */
export function shareOut(total: number, weights: Pairs<number>): Pairs<number> {
  const whole = weights.reduce((sum, [, weight]) => sum + weight, 0);
  let [weighed, given] = [0, 0];
  return weights.map(([id, weight]) => {
    weighed += weight;
    const share = (whole > 0 ? Math.round((total * weighed) / whole) : 0) - given;
    given += share;
    return [id, share];
  });
}

/** What the cooldown on changing stance is filed under, among those of spells. */
export const STANCE = "(stance)";
