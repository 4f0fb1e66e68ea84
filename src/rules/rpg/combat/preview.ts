import { extended } from "../../../core/collections.ts";
import type { Span } from "../../../core/intervals.ts";
import { BEST_LUCK, type Luck, WORST_LUCK } from "../../../core/random.ts";
import type { Arena } from "./arena.ts";
import type { ActiveAura, BattleEvent } from "./battle.ts";
import { aimOf, cast, chanceToFlee, chanceToHit, isHostile } from "./casting.ts";
import type { Fighter } from "./fighter.ts";
import { headStartOf } from "./round.ts";
import type { Flow, Spell } from "./rulebook.ts";

/** What an aura would do. */
export interface AuraPreview
  extends Pick<ActiveAura, "id" | "turns" | "stats" | "flows" | "guard" | "reflect" | "absorb"> {
  name: string;
  good: boolean;
  stun: boolean;
  invulnerable: boolean;
  onSelf: boolean;
  /** It does not depend on a further chance. */
  isSure: boolean;
  /** It is there already, and would only be renewed. */
  isRenewal: boolean;
}

/** What a move would do if it were made now, and landed. */
export interface Preview extends Record<Flow, Span> {
  /** The index of the fighter whom it is aimed at. */
  target: number;
  isWide: boolean;
  chance: number;
  /** The most damage with a critical hit, which `damage` leaves out. Only a battle's view has it. */
  critical?: number;
  pierces: boolean;
  /** The damage that would come back on whoever makes a hostile move, if any. */
  recoil?: Span;
  auras: AuraPreview[];
  dispels: number;
  summons: string[];
  flees: boolean;
}

/** Casts the spell on copies of the battle, once with the worst of luck and once with the best. */
export function previewOf(arena: Arena, caster: Fighter, spell: Spell, chosen: number): Preview {
  const aim = aimOf(arena, caster, spell, chosen);
  const tryWith = (luck: Luck): Arena => {
    const trial = arena.fork(luck);
    trial.criticalLuck = WORST_LUCK;
    cast(trial, trial.fighters[caster.index] as Fighter, spell, trial.fighters[aim.index] as Fighter, true);
    return trial;
  };
  const watched = new WatchedLuck();
  const worst = tryWith(watched);
  const luckiest = watched.wasNeeded ? tryWith(BEST_LUCK) : worst;
  const helped = isHostile(spell) ? caster : aim;
  const span = (kind: Flow, { index }: Fighter): Span => {
    const [a, b] = [totalOf(worst.events, kind, index), totalOf(luckiest.events, kind, index)];
    return a < b ? [a, b] : [b, a];
  };
  const flight = spell.actions.find((action) => action.kind === "flee");
  const preview: Preview = {
    target: aim.index,
    isWide: spell.target === "foes" || spell.target === "friends",
    chance: flight ? chanceToFlee(arena, caster, flight) : chanceToHit(arena, caster, spell, aim),
    damage: span("damage", aim),
    drain: span("drain", aim),
    heal: span("heal", helped),
    restore: span("restore", helped),
    pierces: spell.actions.some((action) => action.kind === "damage" && action.pierce),
    auras: [],
    dispels: 0,
    summons: [],
    flees: flight !== undefined,
  };
  const recoil = caster === aim ? undefined : span("damage", caster);
  if (recoil?.[1]) preview.recoil = recoil;
  // A blow that might kill should not hide what follows it when it does not.
  const telling = luckiest.fighters[aim.index]?.isStanding ? luckiest : worst;
  for (const event of telling.events) {
    if (event.what === "summoned") preview.summons.push(event.who);
    if (event.what === "dispelled") preview.dispels++;
    if (event.what !== "gained") continue;
    // A wide spell may pass over the one whom it is aimed at.
    const isOnlyElsewhere = !telling.events.some(
      (other) => other.what === "gained" && other.aura === event.aura && other.to === aim.index,
    );
    const isListed = preview.auras.some(({ id }) => id === event.aura);
    if (event.to !== aim.index && event.to !== caster.index && (isListed || !isOnlyElsewhere)) continue;
    const bearer = telling.fighters[event.to] as Fighter;
    const active = bearer.state.auras.findLast(({ id }) => id === event.aura);
    if (active === undefined) continue;
    const { id, turns, stats, guard, reflect, absorb } = active;
    const { name, good, stun = false, invulnerable = false, stacking } = bearer.auraOf(active);
    const isSure = worst.events.some((other) => other.what === "gained" && other.aura === id);
    const isRenewal =
      stacking !== "extend" &&
      arena.fighters[event.to]?.state.auras.filter((each) => each.id === id).length ===
        bearer.state.auras.filter((each) => each.id === id).length;
    preview.auras.push({
      id,
      name,
      turns,
      stats,
      flows: bearer.flowsOf(active),
      guard,
      reflect,
      absorb,
      good,
      stun,
      invulnerable,
      onSelf: event.to === caster.index,
      isSure,
      isRenewal,
    });
  }
  return preview;
}

/** A preview with its critical hit, if it can have one. */
export function withCritical(arena: Arena, caster: Fighter, spell: Spell, preview: Preview): Preview {
  if (arena.combat.critical === undefined || preview.damage[1] === 0) return preview;
  const trial = arena.fork(BEST_LUCK);
  cast(trial, trial.fighters[caster.index] as Fighter, spell, trial.fighters[preview.target] as Fighter, true);
  const critical = totalOf(trial.events, "damage", preview.target);
  return critical > preview.damage[1] ? extended(preview, { critical }) : preview;
}

/** Whether a fighter is sure to act before or after the hero makes this move. Undefined if the dice decide. */
export function timingOf(arena: Arena, other: Fighter, move: Spell | undefined): "before" | "after" | undefined {
  const { order } = arena.combat;
  const lead = headStartOf(arena.spell(other.state.spell)) - headStartOf(move);
  if (lead !== 0 || order === undefined) return lead > 0 ? "before" : "after";
  const [slow, fast] = [WORST_LUCK, BEST_LUCK].map((luck) => arena.fork(luck).fighters) as [Fighter[], Fighter[]];
  const speed = (all: Fighter[], { index }: Fighter): number => (all[index] as Fighter).work(order);
  if (speed(slow, other) > speed(fast, arena.hero)) return "before";
  return speed(fast, other) <= speed(slow, arena.hero) ? "after" : undefined;
}

/** The battle as the hero's move will find it, once what is sure to come first has happened. Blows are left out. */
export function asFoundBy(arena: Arena, move: Spell): Arena {
  const prepares = ({ breed, state, isStanding }: Fighter): boolean =>
    breed !== undefined &&
    isStanding &&
    arena.spell(state.spell).actions.some(({ kind }) => kind === "effect" || kind === "dispel");
  const earlier = arena.fighters.filter(
    (each) => prepares(each) && !each.has("stun") && timingOf(arena, each, move) === "before",
  );
  if (earlier.length === 0) return arena;
  const trial = arena.fork(WORST_LUCK);
  for (const { index, state } of earlier) {
    const [caster, spell] = [trial.fighters[index] as Fighter, arena.spell(state.spell)];
    const actions = spell.actions.filter(({ kind }) => kind === "effect" || kind === "dispel");
    cast(trial, caster, { ...spell, actions }, aimOf(trial, caster, spell, state.target));
  }
  return trial.onward();
}

/** What a spell's own formulas give, before any defence or maximum cuts it down. */
export function faceValueOf(arena: Arena, spell: Spell, kind: Flow): Span {
  const totalWith = (luck: Luck): number => {
    const { hero } = arena.fork(luck);
    let total = 0;
    for (const action of spell.actions) {
      if (action.kind !== kind || (action.when && !hero.work(action.when))) continue;
      if (action.chance === undefined || luck.chance(hero.work(action.chance)))
        total += Math.max(0, hero.work(action.amount));
    }
    return total;
  };
  return [totalWith(WORST_LUCK), totalWith(BEST_LUCK)];
}

function totalOf(events: BattleEvent[], kind: Flow, index: number): number {
  let total = 0;
  for (const event of events) if (event.what === kind && "amount" in event && event.to === index) total += event.amount;
  return total;
}

/** The worst of luck, noting whether better luck could have made any difference. */
class WatchedLuck implements Luck {
  wasNeeded = false;

  between(least: number, most: number): number {
    this.wasNeeded = true;
    return WORST_LUCK.between(least, most);
  }

  chance(percent: number): boolean {
    this.wasNeeded = true;
    return WORST_LUCK.chance(percent);
  }
}
