import { inserted } from "../../../core/collections.ts";
import type { ActiveAura } from "./battle.ts";
import type { Fighter } from "./fighter.ts";
import type { Aura, Formula } from "./rulebook.ts";

/** Puts an aura, good or bad, on a fighter, in the way that it says it stacks. */
export function bless(caster: Fighter, bearer: Fighter, aura: Aura, turns: number, isFresh = false): void {
  const { auras } = bearer.state;
  const replaced = replacedBy(aura, auras);
  const kept = replaced ? auras.filter((each) => each !== replaced) : auras;
  // Its formulas must not count the very aura that it replaces, or it would grow with each renewal.
  bearer.state.auras = kept;
  const work = (formula: Formula | undefined): number => (formula ? caster.work(formula, bearer) : 0);
  const active: ActiveAura = {
    id: aura.id,
    turns,
    isFresh,
    stats: aura.stats.map(([stat, formula]) => [stat, work(formula)]),
    flows: aura.flows.map(([flow, formula]) => [flow, Math.max(0, work(formula))]),
    guard: work(aura.guard),
    reflect: work(aura.reflect),
    absorb: work(aura.absorb),
  };
  bearer.state.auras = auras;
  if (replaced && turns >= 0) {
    // The one replaced was counting for this round. Otherwise a poison renewed late in each round would never bite.
    const carriesOn = isFresh && !replaced.isFresh;
    if (carriesOn) active.isFresh = false;
    active.turns += aura.stacking === "extend" ? replaced.turns : Number(carriesOn);
  }
  setAuras(bearer, inserted(kept, kept.length, active));
}

/** The oldest timed copy of an aura, unless there is room for another. */
function replacedBy({ id, stacking, maxStacks }: Aura, auras: ActiveAura[]): ActiveAura | undefined {
  const isAlike = (each: ActiveAura): boolean => each.id === id && each.turns >= 0;
  return stacking === "stack" && auras.filter(isAlike).length < maxStacks ? undefined : auras.find(isAlike);
}

const altersStats = ({ stats }: ActiveAura): boolean => stats.length > 0;

/** Health and mana never stay above a maximum that has just come down. */
export function setAuras(fighter: Fighter, auras: ActiveAura[]): void {
  const { state } = fighter;
  const touchesStats = auras.some(altersStats) || state.auras.some(altersStats);
  state.auras = auras;
  if (!touchesStats) return;
  state.hp = Math.min(state.hp, fighter.maxHp);
  state.mp = Math.min(state.mp, fighter.maxMp);
}

export const dispellable = (fighter: Fighter, which: "good" | "bad" | "all"): ActiveAura[] =>
  fighter.state.auras.filter(
    (active) => active.turns >= 0 && (which === "all" || fighter.auraOf(active).good === (which === "good")),
  );
