import type { Arena } from "./arena.ts";
import { setAuras } from "./auras.ts";
import type { Blow } from "./battle.ts";
import type { Fighter } from "./fighter.ts";
import type { Flow, SpellAction } from "./rulebook.ts";

const percentOf = (amount: number, percent: number): number => Math.floor((amount * percent) / 100);

function roomFor(kind: Flow, fighter: Fighter): number {
  if (kind === "damage") return Number.POSITIVE_INFINITY;
  if (kind === "drain") return fighter.state.mp;
  return kind === "heal" ? fighter.maxHp - fighter.state.hp : fighter.maxMp - fighter.state.mp;
}

/** Changes health or mana, within their bounds. `source` names the aura that did it. */
export function flow(arena: Arena, kind: Flow, fighter: Fighter, wanted: number, source?: string, blow?: Blow): void {
  const { state, name, index } = fighter;
  const amount = Math.max(0, Math.min(wanted, roomFor(kind, fighter)));
  if (amount === 0 && source !== undefined) return;
  if (kind === "damage" || kind === "heal") state.hp = Math.max(0, state.hp + (kind === "heal" ? amount : -amount));
  else state.mp += kind === "restore" ? amount : -amount;
  arena.events.push({ type: "battle", what: kind, who: name, to: index, amount, source, blow });
  if (kind === "damage") fighter.hurt += amount;
  if (state.hp === 0) {
    arena.events.push({ type: "battle", what: "fell", who: name });
    fighter.isDying = fighter.breed?.onDeath !== undefined;
  } else if (kind === "damage") changePhase(arena, fighter);
}

function changePhase(arena: Arena, fighter: Fighter): void {
  const { state, breed } = fighter;
  for (
    let phase = breed?.phases[state.phase];
    phase && state.hp * 100 < phase.below * fighter.maxHp;
    phase = breed?.phases[state.phase]
  ) {
    state.phase++;
    arena.ready(fighter, phase.auras);
    if (phase.say) arena.events.push({ type: "battle", what: "phase", who: fighter.name, say: phase.say });
  }
}

/** Which of the two has the better stance. Summoned fighters have none. */
function stanceOf({ combat }: Arena, { state: own }: Fighter, { state: other }: Fighter): Blow["stance"] {
  const count = combat.stances?.list.length;
  if (count === undefined || own.isFoe === other.isFoe || (own.breed !== "" && other.breed !== "")) return undefined;
  if ((own.stance + 1) % count === other.stance) return "won";
  return (other.stance + 1) % count === own.stance ? "lost" : undefined;
}

/** One blow, from the roll through every defence to what comes back on the attacker. */
export function strike(arena: Arena, attacker: Fighter, target: Fighter, action: SpellAction & { kind: Flow }): void {
  const { combat, luck } = arena;
  const dice: number[] = [];
  arena.rolled = combat.showDice ? dice : undefined;
  let amount = attacker.work(action.amount, target);
  arena.rolled = undefined;

  const critical =
    combat.critical !== undefined && (arena.criticalLuck ?? luck).chance(attacker.work(combat.critical.chance, target));
  if (critical) amount = percentOf(amount, combat.critical?.power ?? 100);
  const stance = stanceOf(arena, attacker, target);
  if (stance) amount = percentOf(amount, (stance === "won" ? combat.stances?.win : combat.stances?.lose) ?? 100);
  const held = combat.stances?.list[arena.hero.state.stance];
  if (held && attacker !== target && attacker.index * target.index === 0)
    amount = percentOf(amount, (attacker.index === 0 ? held.deals : held.takes) ?? 100);
  if (combat.damage) amount = attacker.work(combat.damage, target, amount);
  const taken = target.takes(action.element);
  amount = percentOf(amount, taken);

  let unguarded = 1;
  let reflect = 0;
  for (const active of target.state.auras) {
    if (!action.pierce && active.guard > 0) unguarded *= Math.max(0, 1 - active.guard / 100);
    reflect += active.reflect;
  }
  const isImmune = taken === 0 || unguarded === 0 || target.has("invulnerable");
  amount = isImmune ? 0 : Math.max(1, Math.floor(amount * unguarded + 1e-9));
  const absorbed = absorb(target, amount);
  amount -= absorbed;

  flow(arena, "damage", target, amount, undefined, {
    critical,
    dice,
    taken,
    element: action.element,
    stance,
    guarded: unguarded < 1,
    absorbed,
  });
  if (action.leech && attacker.isStanding) flow(arena, "heal", attacker, percentOf(amount, action.leech), "leech");
  if (reflect > 0 && attacker !== target && attacker.isStanding && !attacker.has("invulnerable"))
    flow(arena, "damage", attacker, percentOf(amount, reflect), "reflection");
}

/** Spends shields on a blow, oldest first, and gives how much they took. A shield that is used up is gone. */
function absorb(target: Fighter, amount: number): number {
  const { state } = target;
  if (amount === 0 || !state.auras.some((active) => active.absorb > 0)) return 0;
  let left = amount;
  const kept = state.auras.flatMap((active) => {
    const taken = Math.min(left, Math.max(0, active.absorb));
    left -= taken;
    if (taken === 0) return [active];
    return taken === active.absorb && active.turns >= 0 ? [] : [{ ...active, absorb: active.absorb - taken }];
  });
  setAuras(target, kept);
  return amount - left;
}
