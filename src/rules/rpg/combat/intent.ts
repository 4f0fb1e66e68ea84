import type { Arena } from "./arena.ts";
import { dispellable } from "./auras.ts";
import { aimOf, hindranceTo } from "./casting.ts";
import type { Fighter } from "./fighter.ts";
import type { Spell, SpellAction } from "./rulebook.ts";

const USUAL_PRIORITY = 10;

/** An action that would change nothing earns no points. */
export function isPointless(arena: Arena, action: SpellAction, target: Fighter): boolean {
  const { hp, mp, auras } = target.state;
  if (action.kind === "heal") return hp >= target.maxHp;
  if (action.kind === "restore") return mp >= target.maxMp;
  if (action.kind === "drain") return mp === 0;
  if (action.kind === "dispel") return dispellable(target, action.which).length === 0;
  if (action.kind !== "effect") return false;
  const aura = arena.rules.aura(action.aura);
  return auras.filter(({ id }) => id === action.aura).length >= (aura.stacking === "stack" ? aura.maxStacks : 1);
}

function priorityOf(arena: Arena, fighter: Fighter, spell: Spell, aim: Fighter): number {
  if (spell.priority) return fighter.work(spell.priority, aim);
  let points = 0;
  for (const action of spell.actions) {
    if (isPointless(arena, action, action.onSelf ? fighter : aim) || (action.when && !fighter.work(action.when, aim)))
      continue;
    const formula = arena.combat.priorities[action.kind];
    points += formula ? fighter.work(formula, aim) : USUAL_PRIORITY;
  }
  return points;
}

/** The legal spell that a fighter wants most, by lot if several tie. */
function choiceOf(arena: Arena, fighter: Fighter, target: number): string {
  const { state, breed, nature } = fighter;
  let { spells } = nature;
  let pattern = breed?.pattern;
  for (let at = 0; at < state.phase; at++) {
    const phase = breed?.phases[at];
    if (phase?.spells || phase?.pattern) [spells, pattern] = [phase.spells ?? spells, phase.pattern];
  }
  if (pattern) {
    const due = arena.spell(pattern[(arena.round - 1) % pattern.length] as string);
    return hindranceTo(arena, fighter, due, aimOf(arena, fighter, due, target)) ? nature.attack : due.id;
  }
  if (spells.length === 0) return nature.attack;
  let wanted: string[] = [];
  let highest = Number.NEGATIVE_INFINITY;
  for (let i = 0; i <= spells.length; i++) {
    const spell = arena.spell(spells[i] ?? nature.attack);
    const aim = aimOf(arena, fighter, spell, target);
    if (hindranceTo(arena, fighter, spell, aim)) continue;
    const priority = priorityOf(arena, fighter, spell, aim);
    if (priority > highest) wanted = [spell.id];
    else if (priority === highest) wanted.push(spell.id);
    highest = Math.max(highest, priority);
  }
  return wanted[wanted.length > 1 ? arena.luck.between(0, wanted.length - 1) : 0] ?? nature.attack;
}

/** Settles what each fighter but the hero will do in the coming round. */
export function declareIntents(arena: Arena): void {
  const { luck, combat, hero } = arena;
  hero.state.target = aimOf(arena, hero, arena.spell(combat.attack), hero.state.target).index;
  const hasFriends = arena.fighters.some(({ state }) => state.summoned && !state.isFoe);
  for (const fighter of arena.fighters) {
    const { state, breed } = fighter;
    if (breed === undefined || !fighter.isStanding) continue;
    const foes = state.isFoe && hasFriends ? arena.side(false) : [];
    // The hero draws more than their share of blows. Their own summons follow their lead.
    const drawn = foes.length > 1 ? foes[luck.between(-1, foes.length - 1)]?.index : 0;
    const chosen = state.isFoe ? (drawn ?? 0) : hero.state.target;
    state.spell = choiceOf(arena, fighter, chosen);
    state.target = chosen;
    if (!combat.stances || !state.isFoe) continue;
    const kept = breed.phases.findLast(({ stance }, at) => at < state.phase && stance !== undefined) ?? breed;
    state.stance = kept.stance ?? luck.between(0, combat.stances.list.length - 1);
  }
}
