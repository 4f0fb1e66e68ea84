import { best, sum } from "../../core/collections.ts";
import type { Span } from "../../core/intervals.ts";
import type { Luck } from "../../core/random.ts";
import type { Command } from "../../engine/command.ts";
import { heroCommand } from "../../engine/command.ts";
import type { Option } from "../../rules/rpg/campaign/battle-view.ts";
import { optionsIn } from "../../rules/rpg/campaign/battle-view.ts";
import { canRout, stanceWait } from "../../rules/rpg/campaign/fights.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import type { Arena } from "../../rules/rpg/combat/arena.ts";
import { aimOf, cast, chanceToHit } from "../../rules/rpg/combat/casting.ts";
import type { Fighter } from "../../rules/rpg/combat/fighter.ts";
import { asFoundBy, faceValueOf, previewOf } from "../../rules/rpg/combat/preview.ts";
import { playRound } from "../../rules/rpg/combat/round.ts";
import type { Spell } from "../../rules/rpg/combat/rulebook.ts";
import type { Rates } from "./appraisal.ts";
import { appraise } from "./appraisal.ts";

/** Each roll comes out in the middle, and whatever is likelier than not happens. */
const USUAL_LUCK: Luck = { between: (least, most) => (least + most) >> 1, chance: (percent) => percent >= 45 };

/** Nobody wins by healing for ever, so caution wears off over about this many rounds. */
const PATIENCE = 18;
/** How many points of health it is worth to save one point of the last potion. */
const WASTE = 2;
const GREEDY_HEALS_BELOW = 0.35;
const [VICTORY, DEFEAT] = [1e7, -1e9];

const mean = ([least, most]: Span): number => (least + most) / 2;

/** The damage that a move would do, if its caster had the field to themselves. */
function damageOf(arena: Arena, caster: Fighter, spell: Spell): number {
  if (!spell.actions.some(({ kind }) => kind === "damage")) return 0;
  const trial = arena.fork(USUAL_LUCK);
  const copy = trial.fighters[caster.index] as Fighter;
  const aim = aimOf(trial, copy, spell, caster.state.target);
  cast(trial, copy, spell, aim, true);
  return aim.hurt;
}

function ratesIn(given: Arena, moves: Spell[]): Rates {
  // They must not depend on the hero's stance, or each change of it could make another look better.
  const neutral = given.fork(USUAL_LUCK);
  neutral.hero.state.stance = 0;
  const arena = neutral.onward();
  const { hero, heroNature } = arena;
  const foes = arena.side(true);
  const [plain = 1, ...others] = moves.map((spell) => damageOf(arena, hero, spell));
  const toughest = Math.max(...foes.map((foe) => foe.maxHp));
  const strength = Math.max(1, plain, 0.6 * Math.max(0, ...others), toughest / 20);
  const usual = (foe: Fighter): number => {
    const [intended, basic] = [foe.state.spell, foe.nature.attack].map((id) =>
      damageOf(arena, foe, arena.spell(id)),
    ) as Span;
    // One that deals nothing is there to heal, to shield or to summon, which is no better.
    return (
      Math.max(basic, Math.min(intended, 2 * basic), hero.maxHp * 0.04) *
      (foe.nature.spells.length > 0 || foe.breed?.pattern ? 1.15 : 1)
    );
  };
  const threats = arena.fighters.map((each) => (each.state.isFoe && each.isStanding ? usual(each) : hero.maxHp * 0.05));
  const pace = Math.max(sum(foes.map(({ index }) => threats[index] as number)), hero.maxHp * 0.06);
  const rounds = Math.min(12, sum(foes.map(({ state }) => state.hp)) / strength);
  return {
    strength,
    rounds,
    threats,
    health: strength / Math.min(pace, hero.maxHp * 0.16) / (1 + (arena.round / PATIENCE) ** 2),
    mana: (strength * (rounds > 3 ? 1.6 : 0.5)) / Math.max(1, hero.maxMp),
    statLevel: Math.max(4, ...heroNature.stats.filter((value) => value < hero.maxHp / 2)),
  };
}

/** What the hero may do in a round. */
interface Plan {
  option: Option;
  spell: Spell;
  target: number;
  stance: number;
}

/** The healing that a potion would waste. */
const overflowOf = (arena: Arena, spell: Spell): number =>
  Math.max(0, mean(faceValueOf(arena, spell, "heal")) - (arena.hero.maxHp - arena.hero.state.hp));

/** Plays the round out in the mind, against the intents that are shown. */
function worthOf(arena: Arena, { option, spell, target, stance }: Plan, rates: Rates): number {
  const after = (move: Spell | undefined): number => {
    const trial = arena.fork(USUAL_LUCK);
    Object.assign(trial.hero.state, { target, stance });
    const result = playRound(trial, move);
    if (result === "lost") return DEFEAT - sum(trial.side(true).map(({ state }) => state.hp));
    // Running away is better only than falling.
    return result === "fled" ? DEFEAT / 2 : appraise(trial, rates) + (result ? VICTORY : 0);
  };
  const odds = chanceToHit(arena, arena.hero, spell, aimOf(arena, arena.hero, spell, target)) / 100;
  const landed = after(spell);
  const isBig = arena.fighters.some(({ breed }) => breed?.boss);
  const price = option.left
    ? rates.strength * (isBig ? 0.3 : 1.2) + (WASTE * rates.health * overflowOf(arena, spell)) / option.left
    : 0.03 * option.cooldown * rates.strength;
  return (
    (odds > 0.9
      ? landed - (1 - odds) * rates.strength
      : odds * landed + (1 - odds) * after({ ...spell, actions: [] })) - price
  );
}

const openMoves = (rpg: HeroContext, arena: Arena): [Option, Spell][] =>
  optionsIn(rpg, arena).filter(([{ hindrance }]) => hindrance === undefined);

/** The skilled player's move: whichever leaves them best placed when this round is over. */
export function bestMove(rpg: HeroContext): Command {
  const arena = rpg.arena();
  const { state } = arena.hero;
  if (canRout(arena)) return heroCommand("rout");
  const moves = openMoves(rpg, arena);
  if (moves.length === 0) return heroCommand("wait");
  const foes = arena.side(true).map(({ index }) => index);
  const rates = ratesIn(
    arena,
    moves.flatMap(([{ left }, spell]) => (left ? [] : spell)),
  );
  const plans = moves.flatMap(([option, spell]) =>
    (option.isAimed && !spell.when ? foes : [state.target]).map((target) => ({
      option,
      spell,
      target,
      stance: state.stance,
    })),
  );
  const plan = best(plans, (each) => worthOf(arena, each, rates)) as Plan;
  const stances = stanceWait(arena) === 0 ? (arena.combat.stances?.list ?? []) : [];
  // A change must be worth the bother, and worth being held to.
  const inertia = rates.strength * (arena.combat.stances?.cooldown ? 0.3 : 0.05);
  const stance = best(
    stances.keys(),
    (each) => worthOf(arena, { ...plan, stance: each }, rates) + (each === state.stance ? inertia : 0),
  );
  if (stance !== undefined && stance !== state.stance) return heroCommand("stance", [], stances[stance]?.id);
  return {
    ...plan.option.command,
    rules: "hero",
    word: plan.option.isAimed && foes.length > 1 ? `${plan.target}` : undefined,
  };
}

/** The move of a player who gives it no thought: heal when low, and otherwise take the highest previewed damage. */
export function greedyMove(rpg: HeroContext): Command {
  const arena = rpg.arena();
  const { hero } = arena;
  const previews = openMoves(rpg, arena).map(([option, spell]) => {
    const found = asFoundBy(arena, spell);
    return { option, ...previewOf(found, found.hero, spell, hero.state.target) };
  });
  const cures =
    hero.state.hp < GREEDY_HEALS_BELOW * hero.maxHp ? previews.filter(({ heal, damage }) => heal[1] > damage[1]) : [];
  const chosen = best(cures, ({ heal }) => mean(heal)) ?? best(previews, ({ damage }) => mean(damage));
  return chosen ? { ...chosen.option.command, rules: "hero" } : heroCommand("wait");
}
