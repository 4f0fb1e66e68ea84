import type { Pairs } from "../../../core/collections.ts";
import type { Arena } from "./arena.ts";
import { LARGEST_SIDE } from "./arena.ts";
import { setAuras } from "./auras.ts";
import type { ActiveAura } from "./battle.ts";
import { aimOf, cast, hindranceTo, isHostile } from "./casting.ts";
import type { Fighter } from "./fighter.ts";
import { flow } from "./harm.ts";
import { declareIntents } from "./intent.ts";
import type { Spell } from "./rulebook.ts";

export type Result = "won" | "lost" | "fled";

/** A quick spell goes before any other, however fast its caster. */
const HEAD_START = 2 ** 50;

export function headStartOf(spell: Spell | undefined): number {
  if (spell?.breaks) return -HEAD_START;
  return spell?.quick ? HEAD_START : 0;
}

function castDyingSpells(arena: Arena): void {
  // One that summons its own kind, and slays them as it falls, could otherwise go on for ever.
  for (let left = 2 * LARGEST_SIDE; left > 0; left--) {
    const fallen = arena.fighters.find(({ isDying }) => isDying);
    if (fallen === undefined) return;
    const spell = arena.spell(fallen.breed?.onDeath as string);
    if (arena.side(true).length > 0 || isHostile(spell)) cast(arena, fallen, spell, aimOf(arena, fallen, spell, 0));
    fallen.isDying = false;
  }
}

function resultOf({ hero, fighters }: Arena): Result | undefined {
  if (!hero.isStanding) return hero.state.fled ? "fled" : "lost";
  return fighters.some((fighter) => fighter.state.isFoe && fighter.isStanding) ? undefined : "won";
}

/** Plays one round, in which the hero makes this move, or none. Gives the result if it was the last. */
export function playRound(arena: Arena, move: Spell | undefined): Result | undefined {
  const moves = arena.fighters.map((each) => (each.breed && each.isStanding ? arena.spell(each.state.spell) : move));
  for (const fighter of inOrder(arena, moves)) {
    if (!fighter.isStanding) continue;
    takeTurn(arena, fighter, moves[fighter.index]);
    castDyingSpells(arena);
    const result = resultOf(arena);
    if (result) return result;
  }
  for (const fighter of arena.fighters) if (fighter.isStanding) endRound(arena, fighter);
  castDyingSpells(arena);
  const result = resultOf(arena);
  if (result) return result;
  arena.round++;
  declareIntents(arena);
  return undefined;
}

function inOrder(arena: Arena, moves: (Spell | undefined)[]): Fighter[] {
  const { order } = arena.combat;
  const dice: number[] = [];
  const rolls: Pairs<number> = [];
  arena.rolled = dice;
  const ranked: Fighter[] = [];
  const ranks: number[] = [];
  for (const fighter of arena.fighters) {
    if (!fighter.isStanding) continue;
    const speed = order ? fighter.work(order) : 0;
    if (dice.length > 0) rolls.push([fighter.name, speed]);
    const rank = speed + headStartOf(moves[fighter.index]);
    // With so few, putting each in its place is far quicker than `sort`.
    let at = ranked.length;
    for (; at > 0 && (ranks[at - 1] as number) < rank; at--) {
      ranked[at] = ranked[at - 1] as Fighter;
      ranks[at] = ranks[at - 1] as number;
    }
    ranked[at] = fighter;
    ranks[at] = rank;
  }
  arena.rolled = undefined;
  if (rolls.length > 0) arena.events.push({ type: "battle", what: "rolled", rolls });
  return ranked;
}

function takeTurn(arena: Arena, fighter: Fighter, intended: Spell | undefined): void {
  const { state, name: who } = fighter;
  fighter.hasActed = true;
  if (fighter.has("stun") || intended === undefined) {
    arena.events.push({ type: "battle", what: "stunned", who });
    return;
  }
  if (intended.breaks && fighter.hurt >= fighter.work(intended.breaks)) {
    arena.events.push({ type: "battle", what: "interrupted", who });
    return;
  }
  // Someone quicker may have drained the mana that the move needed.
  const mark = aimOf(arena, fighter, intended, state.target);
  const isSpoilt = hindranceTo(arena, fighter, intended, mark) !== undefined;
  if (isSpoilt) arena.events.push({ type: "battle", what: "wasted", who });
  const spell = isSpoilt ? arena.spell(fighter.nature.attack) : intended;
  const aim = isSpoilt ? aimOf(arena, fighter, spell, state.target) : mark;
  if (!isSpoilt || !hindranceTo(arena, fighter, spell, aim)) cast(arena, fighter, spell, aim);
}

/** Spelt out because a spread is several times slower. */
function aged({ id, turns, isFresh, stats, flows, guard, reflect, absorb }: ActiveAura): ActiveAura {
  return { id, turns: isFresh ? turns : turns - 1, isFresh: false, stats, flows, guard, reflect, absorb };
}

function endRound(arena: Arena, fighter: Fighter): void {
  const { state, name: who, index: to } = fighter;
  const { recover } = arena.combat;
  if (recover) state.mp = Math.max(state.mp, Math.min(fighter.maxMp, state.mp + fighter.work(recover)));
  if (state.auras.every(({ turns, flows }) => turns < 0 && flows.length === 0)) return;
  for (const active of state.auras) {
    if (active.isFresh || active.flows.length === 0) continue;
    for (const [kind, amount] of fighter.flowsOf(active))
      if (fighter.isStanding) flow(arena, kind, fighter, amount, fighter.auraOf(active).name);
  }
  const left: ActiveAura[] = [];
  for (const active of state.auras) {
    if (active.turns < 0) left.push(active);
    else if (active.isFresh || active.turns > 1) left.push(aged(active));
  }
  // An effect that stacks has worn off only when its last copy has.
  for (const { id } of left.length < state.auras.length && fighter.isStanding ? state.auras : [])
    if (!left.some((each) => each.id === id)) arena.events.push({ type: "battle", what: "faded", who, to, aura: id });
  setAuras(fighter, left);
}
