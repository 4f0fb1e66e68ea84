import { best, valueIn, withValue } from "../../../core/collections.ts";
import { type Arena, LARGEST_SIDE } from "./arena.ts";
import { bless, dispellable, setAuras } from "./auras.ts";
import type { Fighter } from "./fighter.ts";
import { flow, strike } from "./harm.ts";
import type { Spell, SpellAction } from "./rulebook.ts";

export type Hindrance = "mana" | "cooldown" | "not now" | "no escape" | "no room" | "no use";

export const isHostile = ({ target }: Spell): boolean => target === "foe" || target === "foes";

/** Whom a spell is aimed at: the chosen foe if they still stand, or else whoever is most obvious. */
export function aimOf(arena: Arena, caster: Fighter, spell: Spell, chosen: number): Fighter {
  const { isFoe } = caster.state;
  if (spell.target === "friend") return best(arena.side(isFoe), (friend) => -friend.state.hp / friend.maxHp) ?? caster;
  if (!isHostile(spell)) return caster;
  const foe = arena.fighters[chosen];
  return foe?.isStanding && foe.state.isFoe !== isFoe ? foe : (arena.side(!isFoe)[0] ?? caster);
}

/** Why a spell cannot be cast now, if it cannot. */
export function hindranceTo(arena: Arena, caster: Fighter, spell: Spell, aim: Fighter): Hindrance | undefined {
  const { state } = caster;
  if (spell.cooldown > 0 && (valueIn(state.ready, spell.id) ?? 0) > arena.round) return "cooldown";
  if (state.mp < spell.cost) return "mana";
  if (spell.when && !caster.work(spell.when, aim)) return "not now";
  if (spell.actions.every(isSummons) && arena.side(state.isFoe).length >= LARGEST_SIDE) return "no room";
  return !state.isFoe && spell.actions.some(isFlight) && arena.fighters.some(isBoss) ? "no escape" : undefined;
}

const isSummons = ({ kind }: SpellAction): boolean => kind === "summon";
const isFlight = ({ kind }: SpellAction): boolean => kind === "flee";
const isBoss = ({ state, breed }: Fighter): boolean => state.isFoe && breed?.boss === true;

const clamped = (percent: number): number => Math.max(0, Math.min(100, percent));

/** The percent chance that a spell lands on a target. */
export function chanceToHit({ combat }: Arena, caster: Fighter, spell: Spell, target: Fighter): number {
  const own = spell.hit ? caster.work(spell.hit, target) : 100;
  return clamped(own - (combat.miss && isHostile(spell) ? Math.max(0, caster.work(combat.miss, target)) : 0));
}

/** Pays for a spell and does what it does. A preview sets `sure`, because it gives the chance to hit separately. */
export function cast(arena: Arena, caster: Fighter, spell: Spell, aim: Fighter, sure = false): void {
  const { state } = caster;
  state.mp -= spell.cost;
  if (spell.cooldown > 0) state.ready = withValue(state.ready, spell.id, arena.round + spell.cooldown + 1);
  const isWide = spell.target === "foes" || spell.target === "friends";
  const target = isWide || spell.target === "self" ? undefined : aim.name;
  arena.events.push({
    type: "battle",
    what: "cast",
    who: caster.name,
    isFoe: state.isFoe,
    spell: spell.id,
    name: spell.name,
    verb: spell.verb,
    target,
  });

  const aimedAt = isWide ? arena.side(state.isFoe !== isHostile(spell)) : [aim];
  const struck = sure || !(spell.hit || arena.combat.miss) ? aimedAt : hitAmong(arena, caster, spell, aimedAt);
  if (struck.length > 0) for (const action of spell.actions) actOnEach(arena, caster, spell, action, aim, struck);
}

const hitAmong = (arena: Arena, caster: Fighter, spell: Spell, targets: Fighter[]): Fighter[] =>
  targets.filter((each) => {
    const lands = arena.luck.chance(chanceToHit(arena, caster, spell, each));
    if (!lands) arena.events.push({ type: "battle", what: "missed", who: each.name });
    return lands;
  });

function actOnEach(
  arena: Arena,
  caster: Fighter,
  spell: Spell,
  action: Spell["actions"][0],
  aim: Fighter,
  struck: Fighter[],
): void {
  const once = action.onSelf || action.kind === "summon" || action.kind === "flee";
  for (const each of once ? [caster] : struck) {
    // Formulas still know whom the spell was aimed at, even in an action on the caster.
    const about = once ? aim : each;
    if (
      !(each.isStanding || (once && caster.isDying)) ||
      !(caster.isStanding || caster.isDying) ||
      (action.when && !caster.work(action.when, about))
    )
      continue;
    if (action.chance === undefined || arena.luck.chance(caster.work(action.chance, about)))
      act(arena, caster, spell, action, each, about);
  }
}

function act(arena: Arena, caster: Fighter, spell: Spell, action: SpellAction, target: Fighter, about: Fighter): void {
  const { events } = arena;
  const { name: who, index: to } = target;
  switch (action.kind) {
    case "damage":
      strike(arena, caster, target, action);
      break;
    case "effect": {
      const aura = arena.rules.aura(action.aura);
      bless(caster, target, aura, action.turns ?? aura.turns, target.hasActed && !spell.quick);
      events.push({ type: "battle", what: "gained", who, to, aura: aura.id });
      break;
    }
    case "dispel": {
      const ended = dispellable(target, action.which);
      setAuras(
        target,
        target.state.auras.filter((active) => !ended.includes(active)),
      );
      for (const { id } of ended) events.push({ type: "battle", what: "dispelled", who, to, aura: id });
      break;
    }
    case "summon":
      if (arena.side(caster.state.isFoe).length >= LARGEST_SIDE) break;
      events.push({
        type: "battle",
        what: "summoned",
        who: arena.spawn(action.breed, caster.state.isFoe, caster).name,
      });
      break;
    case "flee":
      caster.state.fled = arena.luck.chance(chanceToFlee(arena, caster, action));
      events.push({ type: "battle", what: caster.state.fled ? "fled" : "caught", who });
      break;
    default:
      flow(arena, action.kind, target, caster.work(action.amount, about));
  }
}

export const chanceToFlee = (arena: Arena, caster: Fighter, { odds }: SpellAction & { kind: "flee" }): number =>
  clamped(caster.work(odds, arena.side(!caster.state.isFoe)[0]));
