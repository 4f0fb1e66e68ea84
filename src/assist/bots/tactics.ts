import { best, sum } from "../../core/collections.ts";
import { heroCommand } from "../../engine/command.ts";
import type { Command } from "../../engine/step.ts";
import {
  type FighterView,
  fighterView,
  type Option,
  optionsIn,
  stancesIn,
} from "../../rules/rpg/campaign/battle-view.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { type AuraPreview, type Preview, previewOf, type Span } from "../../rules/rpg/combat/preview.ts";

/** A roll's mean. The top of a range often needs a critical hit, so the middle would be too hopeful. */
const usual = ([least, most]: Span): number => least + (most - least) * 0.4;
const landed = ({ damage, chance }: Preview): number => (usual(damage) * chance) / 100;

const PATIENCE = 15;

/** How the fight looks. Everything in it is on the battle screen. */
interface Outlook {
  hero: FighterView;
  foes: FighterView[];
  /** What the hero stands to take this round: probably, at worst, and the share that a guard would meet. */
  incoming: number;
  worst: number;
  blockable: number;
  /** What the plain attack does, and the rounds that the fight has left at that rate. */
  strength: number;
  rounds: number;
  /** What a point of the hero's health is worth, in damage to a foe. */
  health: number;
  isPatient: boolean;
  statLevel: number;
}

const threatOf = ({ intent, level }: FighterView, { incoming, foes }: Pick<Outlook, "incoming" | "foes">): number =>
  Math.max(intent ? landed(intent.preview) : 0, (0.6 * incoming) / foes.length, level) +
  (intent && (intent.preview.heal[1] > 0 || intent.preview.summons.length > 0) ? level * 3 : 0);

/** The skilled player's move: whichever gains most, going by the previews, in damage dealt and health kept. */
export function bestMove(rpg: HeroContext): Command {
  const arena = rpg.arena();
  const hero = fighterView(arena, arena.hero);
  if (hero.isStunned) return heroCommand("wait");
  const foes = arena.side(true).map((foe) => fighterView(arena, foe));
  const options = optionsIn(rpg, arena).filter(([{ hindrance }]) => hindrance === undefined);
  const aimedAtHero = foes
    .map(({ intent }) => intent?.preview)
    .filter((preview): preview is Preview => preview !== undefined && (preview.target === 0 || preview.isWide));
  const incoming = sum(aimedAtHero.map(landed));

  // The foe to kill first is the one that does most harm for the least health. The harm must not depend on the
  // hero's stance, or changing stance to suit one target would make another the target.
  const harmOf = (foe: FighterView): number => (foe.tell ? foe.level : threatOf(foe, { incoming, foes }));
  const isWarded = ({ auras }: FighterView): boolean => auras.some(({ good, turns }) => good && turns > 0);
  const target = best(foes, (foe) => (harmOf(foe) * (isWarded(foe) ? 0.7 : 1)) / (foe.hp + 1)) as FighterView;
  const counter = stancesIn(arena).find(({ beats }) => beats === target.tell);
  if (counter && !counter.isHeld) return heroCommand("stance", [], counter.id);

  const previews = options.map(([option, spell]) => ({
    option,
    preview: previewOf(arena, arena.hero, spell, option.isAimed && spell.when ? arena.hero.state.target : target.index),
  }));
  const strength = Math.max(
    1,
    landed(previews[0]?.preview ?? ({ damage: [1, 1], chance: 100 } as Preview)),
    0.6 * Math.max(...previews.map(({ preview }) => landed(preview))),
  );
  const rounds = Math.min(12, sum(foes.map(({ hp }) => hp)) / strength);
  const pace = Math.max(incoming * 0.7, hero.maxHp * 0.05);
  const outlook: Outlook = {
    hero,
    foes,
    incoming,
    strength,
    rounds,
    worst: sum(aimedAtHero.map(({ damage }) => damage[1])),
    blockable: sum(aimedAtHero.filter(({ pierces }) => !pierces).map(landed)) / Math.max(1, incoming),
    // Nobody wins by healing for ever, so caution wears off as a fight drags on.
    health: strength / Math.min(pace, hero.maxHp * 0.16) / (1 + (arena.round / PATIENCE) ** 2),
    isPatient: arena.round < 3 * PATIENCE,
    statLevel: Math.max(4, ...arena.heroNature.stats.filter((value) => value < hero.maxHp / 2)),
  };
  const chosen = best(previews, ({ option, preview }) => worthOf(option, preview, outlook)) as (typeof previews)[0];
  const { command, isAimed } = chosen.option;
  return { ...command, rules: "hero", word: isAimed && foes.length > 1 ? `${chosen.preview.target}` : undefined };
}

function worthOf(option: Option, preview: Preview, outlook: Outlook): number {
  const { hero, foes, incoming, worst, strength, rounds, health } = outlook;
  const target = foes.find(({ index }) => index === preview.target);
  const odds = preview.chance / 100;
  const kills = target !== undefined && preview.damage[0] >= target.hp;
  if (
    kills &&
    odds > 0.85 &&
    (foes.length === 1 || (preview.isWide && foes.every(({ hp }) => hp <= preview.damage[0])))
  )
    return 1e6 - option.cost - (option.left ? 100 : 0);
  const isInDanger = outlook.isPatient && hero.hp <= (worst + incoming) / 2;
  if (preview.flees) return isInDanger && rounds > 2 ? 40 * strength * odds : -1;

  let worth =
    sum((preview.isWide ? foes : target ? [target] : []).map(({ hp }) => Math.min(hp, usual(preview.damage)))) * odds;
  let spared = Math.min(usual(preview.heal), hero.maxHp - hero.hp) * odds;
  if (kills) worth += threatOf(target, outlook) * health * odds * 0.5;
  // Healing is worth most when the next blows could be the last.
  worth += spared * health * (hero.hp - incoming < hero.maxHp * 0.35 ? 1.1 : option.left ? 0.1 : 0.45);
  for (const aura of preview.auras) {
    const { gain, saving } = auraWorth(aura, target, outlook);
    const certainty =
      odds *
      (aura.isSure ? 1 : 0.45) *
      (aura.isRenewal ? 0.15 : 1) *
      (preview.isWide && !aura.onSelf ? foes.length : 1);
    if (!kills || aura.onSelf) worth += (gain + saving * health * 0.8) * certainty;
    if (option.isQuick || !aura.onSelf) spared += saving * certainty;
  }
  worth +=
    preview.summons.length * strength * 0.6 * Math.min(5, rounds - 1) +
    preview.dispels * strength * 0.8 +
    usual(preview.drain) * 0.3;
  const manaWorth = (strength * (rounds > 3 ? 2.5 : 0.8)) / Math.max(1, hero.maxMp);
  worth +=
    (usual(preview.restore) * (hero.mp < hero.maxMp * 0.25 ? 1.6 : option.left ? 0 : 0.5) - option.cost * 0.5) *
    manaWorth;
  if (option.left) worth -= strength * (foes.some(({ isBoss }) => isBoss) ? 0.1 : 0.7);
  return isInDanger && hero.hp + spared > incoming * 1.15 ? worth + 100 * strength + spared * health : worth;
}

/** What an aura adds to the damage that the hero deals, and what it saves them. */
function auraWorth(
  aura: AuraPreview,
  target: FighterView | undefined,
  outlook: Outlook,
): { gain: number; saving: number } {
  const { incoming, blockable, strength, rounds, hero, health, statLevel } = outlook;
  const lasts = Math.max(0, Math.min(aura.turns, rounds - 0.5));
  const flowing = (kind: string): number =>
    sum(aura.flows.map(([each, amount]) => (each === kind ? amount : 0))) * lasts;
  const shift = Math.min(0.7, sum(aura.stats.map(([, amount]) => Math.abs(amount))) / statLevel);
  if (!aura.onSelf && target) {
    const stunned = aura.stun && !target.isStunned ? threatOf(target, outlook) * Math.min(aura.turns, 2) : 0;
    const isObscure = !aura.stun && aura.flows.length === 0 && aura.stats.length === 0;
    return {
      gain: Math.min(target.hp, flowing("damage")) + (isObscure ? 0.3 : shift * 0.7) * strength * lasts,
      saving: stunned,
    };
  }
  if (!aura.good)
    return {
      gain: -0.25 * strength * Math.min(2, lasts) - flowing("damage") * health - Number(aura.stun) * strength,
      saving: 0,
    };
  const exposure = incoming * (1 + 0.6 * Math.max(0, lasts - 1));
  const blocked = aura.invulnerable
    ? exposure
    : (exposure * blockable * aura.guard) / 100 + Math.min(aura.absorb, exposure);
  const isObscure =
    blocked === 0 &&
    aura.guard + aura.absorb + aura.reflect === 0 &&
    aura.flows.length === 0 &&
    aura.stats.length === 0;
  return {
    gain: (exposure * aura.reflect) / 100 + (isObscure ? 0.3 : shift) * strength * lasts,
    saving: blocked * 0.8 + Math.min(flowing("heal"), hero.maxHp - hero.hp + incoming) * 0.6,
  };
}
