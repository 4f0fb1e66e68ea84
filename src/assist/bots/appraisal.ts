import { sum } from "../../core/collections.ts";
import type { Arena } from "../../rules/rpg/combat/arena.ts";
import type { Fighter } from "../../rules/rpg/combat/fighter.ts";
import type { Flow } from "../../rules/rpg/combat/rulebook.ts";
/** What things are worth in one round of one fight, all in points of damage to a foe. */
export interface Rates {
  /** What the hero deals in a usual round, and how many rounds the fight has left at that rate. */
  strength: number;
  rounds: number;
  /** A point of the hero's health, and of their mana. */
  health: number;
  mana: number;
  /** What each foe deals in a usual round, by its index. A newcomer counts as the last. */
  threats: number[];
  statLevel: number;
}

/** A lead in health matters less than the last of it. */
function comfort(hp: number, maxHp: number): number {
  return 0.45 * hp + 0.5 * Math.min(hp, 0.6 * maxHp) + 1.1 * Math.min(hp, 0.33 * maxHp);
}

/** How good a position is for the hero. */
export function appraise(arena: Arena, rates: Rates): number {
  const { hero } = arena;
  const { hp, mp } = hero.state;
  const maxHp = hero.maxHp;
  const foes = arena.side(true);
  const threatOf = ({ index }: Fighter): number => rates.threats[index] ?? (rates.threats.at(-1) as number);
  const incoming = sum(foes.map(threatOf));
  let worth = rates.health * comfort(hp, maxHp) + rates.mana * mp;
  worth += aurasWorth(hero, rates, { dealt: rates.strength, taken: incoming, life: rates.health, blow: 1 });
  // The roll may be worse than the usual one.
  if (hp < 0.3 * hero.hurt) worth -= 8 * rates.strength;
  for (const foe of foes) {
    const threat = threatOf(foe);
    // Whoever can be felled soonest for the most relief is the one to wear down.
    const lifetime = Math.sqrt(foe.state.hp / rates.strength) + 1;
    worth -=
      foe.state.hp + (foes.length > 1 || foe.state.summoned ? threat * rates.health * lifetime : threat * rates.health);
    worth -= aurasWorth(foe, rates, {
      dealt: threat,
      taken: rates.strength / foes.length,
      life: 1,
      blow: rates.health,
    });
  }
  for (const friend of arena.side(false))
    if (friend !== hero) worth += rates.strength * 0.5 * Math.min(4, rates.rounds);
  return worth;
}

/** What a fighter deals and takes in a round, and what a point of their own health and of their blows is worth. */
interface Exchange {
  dealt: number;
  taken: number;
  life: number;
  blow: number;
}

/** What the rounds that its statuses have left are worth to a fighter. */
function aurasWorth(fighter: Fighter, { rounds, statLevel }: Rates, { dealt, taken, life, blow }: Exchange): number {
  let worth = 0;
  for (const active of fighter.state.auras) {
    if (active.turns < 0) continue;
    const { stun, invulnerable, good } = fighter.auraOf(active);
    const lasts = Math.max(0, Math.min(active.turns, rounds - 1));
    const flow = (kind: Flow): number => sum(active.flows.map(([each, amount]) => (each === kind ? amount : 0)));
    const shift = Math.max(-0.7, Math.min(0.7, sum(active.stats.map(([, amount]) => amount)) / statLevel));
    const blocked = invulnerable ? taken : (taken * active.guard) / 100;
    const shielded = Math.min(active.absorb, taken * lasts) * life * 0.7;
    const each =
      (0.6 * blocked + 0.5 * flow("heal") - 0.9 * flow("damage")) * life +
      (0.8 * shift * dealt - (stun ? dealt : 0) + 0.006 * taken * active.reflect) * blow;
    // One that only other formulas look at is taken at its author's word.
    worth += shielded + lasts * (each || active.absorb ? each : (good ? 0.25 : -0.25) * dealt * blow);
  }
  return worth;
}
