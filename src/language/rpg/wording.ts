import type { Pairs } from "../../core/collections.ts";
import type { Span } from "../../core/intervals.ts";
import { counted } from "../../core/words.ts";
import type { AuraView } from "../../rules/rpg/campaign/battle-view.ts";
import type { Campaign } from "../../rules/rpg/campaign/campaign.ts";
import { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { gainsFrom } from "../../rules/rpg/campaign/view.ts";
import { type AuraPreview, faceValueOf, type Preview, previewOf } from "../../rules/rpg/combat/preview.ts";
import { FLOWS } from "../../rules/rpg/combat/rulebook.ts";
import type { Good } from "../../rules/rpg/items/items.ts";
import { joined, type Part, type Tone, toned } from "../passage.ts";

const BAR = 12;

/** "████░░ 20/30". Any health at all shows as something. */
function bar(now: number, most: number, tone: Tone): Part[] {
  const filled = Math.min(BAR, Math.ceil((BAR * now) / Math.max(1, most)));
  return [
    { text: "█".repeat(filled), tone, isDecor: true },
    { text: `${"░".repeat(BAR - filled)} `, tone: "faint", isDecor: true },
    `${now}/${most}`,
  ];
}

export const healthBar = (hp: number, maxHp: number): Part[] => [
  ...bar(hp, maxHp, hp * 3 < maxHp ? "bad" : "good"),
  " HP",
];
export const manaBar = (mp: number, maxMp: number): Part[] =>
  maxMp > 0 ? ["  ", ...bar(mp, maxMp, "magic"), " MP"] : [];

export const dotted = (items: (Part[] | false | undefined)[]): Part[] =>
  items
    .filter((item): item is Part[] => Array.isArray(item) && item.length > 0)
    .flatMap((item, i) => (i === 0 ? item : [toned("faint", " · "), ...item]));

const signed = (amount: number): string => `${amount < 0 ? "−" : "+"}${Math.abs(amount)}`;
const spanOf = ([least, most]: Span): string => (least === most ? `${most}` : `${least}–${most}`);
export const statName = ({ combat }: Campaign, id: string): string =>
  combat.stats.find((stat) => stat.id === id)?.name ?? id;

export const statChanges = (campaign: Campaign, changes: Pairs<number>): Part[] =>
  joined(
    changes.map(([id, amount]) => [toned(amount < 0 ? "bad" : "good", `${signed(amount)} ${statName(campaign, id)}`)]),
    ", ",
  );

export const manaPrice = (cost: number): Part | undefined => (cost > 0 ? toned("magic", `${cost} MP`) : undefined);
export const goldAmount = (gold: number): Part => toned("gold", `${gold} gold`);

/** "weak to fire", for a percent of damage taken that is not 100. */
export function affinity(element: string | undefined, percent: number): string {
  if (percent > 100) return `weak to ${element}`;
  return `${percent === 0 ? "immune to" : "resists"} ${element}`;
}

export const auraTag = ({ name, good, turns, stacks }: AuraView): Part =>
  toned(good ? "good" : "bad", `${name}${stacks > 1 ? ` ×${stacks}` : ""}${turns > 0 ? ` (${turns})` : ""}`);

function doingsOf(
  campaign: Campaign,
  { stats, flows, guard, reflect, absorb, stun, invulnerable }: Omit<AuraView["does"], "takes">,
): string[] {
  const nouns = { damage: "damage", heal: "health", restore: "mana", drain: "mana drained" };
  return [
    stun ? "stun" : "",
    invulnerable ? "no damage" : "",
    guard > 0 ? `blocks ${guard}%` : "",
    absorb > 0 ? `absorbs ${absorb}` : "",
    reflect > 0 ? `reflects ${reflect}%` : "",
    ...flows.map(([kind, amount]) => (amount > 0 ? `${amount} ${nouns[kind]} a round` : "")),
    ...stats.map(([id, amount]) => `${signed(amount)} ${statName(campaign, id)}`),
  ].filter(Boolean);
}

/** A status, with what it does. */
export function explainAura(campaign: Campaign, aura: AuraView): Part[] {
  const doings = [
    ...doingsOf(campaign, aura.does),
    ...aura.does.takes.map(([element, percent]) => affinity(element, percent)),
  ];
  const meaning = [doings.length > 0 && `${doings.join(", ")}.`, aura.description?.trim()].filter(Boolean).join(" ");
  return [auraTag(aura), meaning && `: ${meaning}`];
}

function describeAura(campaign: Campaign, aura: AuraPreview): Part[] {
  const { name, turns, isSure, good } = aura;
  const effects = [...doingsOf(campaign, aura), ...(turns > 1 ? [counted(turns, "round")] : [])];
  return [
    isSure ? "" : "perhaps ",
    toned(good ? "good" : "gold", name),
    effects.length > 0 ? ` (${effects.join(", ")})` : "",
  ];
}

/** "Tonic ×3", "Sword ×2 (one worn)". */
export function labelOf(rpg: HeroContext, { id, name }: Good): string {
  const count = rpg.count(id);
  return `${name}${count > 1 ? ` ×${count}` : ""}${rpg.wears(id) ? ` (${count > 1 ? "one " : ""}worn)` : ""}`;
}

/** Letters are dealt afresh as fighters arrive, so a preview cannot promise one. */
const withoutLetter = (name: string): string => name.replace(/ [A-Z]$/, "");

/** What a move would do, and how likely it is to. */
export function describePreview(campaign: Campaign, preview: Preview): Part[] {
  const { damage, critical, heal, restore, drain, chance, isWide, pierces, auras, dispels, summons } = preview;
  return dotted([
    damage[1] > 0 && [
      toned("bad", `${spanOf(damage)} damage`),
      isWide ? " to all" : "",
      critical ? toned("faint", ` (${critical} critical)`) : "",
      pierces ? ", unblockable" : "",
    ],
    preview.recoil && [toned("bad", `${spanOf(preview.recoil)} comes back`)],
    heal[1] > 0 && [toned("good", `heals ${spanOf(heal)}`)],
    restore[1] > 0 && [toned("magic", `+${spanOf(restore)} mana`)],
    drain[1] > 0 && [toned("magic", `drains ${spanOf(drain)} mana`)],
    ...auras.map((aura) => describeAura(campaign, aura)),
    dispels > 0 && [`ends ${counted(dispels, "effect")}`],
    summons.length > 0 && [`calls ${summons.map(withoutLetter).join(", ")}`],
    (chance < 100 || preview.flees) && [`${chance}% to ${preview.flees ? "escape" : "hit"}`],
  ]);
}

/** The one thing that a move is chiefly for, in a few characters. */
export function gistOf({ damage, heal, restore, isWide, auras, dispels, recoil }: Preview): Part[] {
  if (auras.some(({ stun }) => stun)) return [toned("gold", "stun")];
  if (damage[1] > 0)
    return [toned("bad", spanOf(damage) + (isWide ? " all" : "") + (recoil ? `, ${recoil[1]} back` : ""))];
  if (heal[1] > 0) return [toned("good", `+${spanOf(heal)} HP`)];
  if (restore[1] > 0) return [toned("magic", `+${spanOf(restore)} MP`)];
  const guard = auras.find((aura) => aura.guard > 0)?.guard;
  return [guard ? `blocks ${guard}%` : "", dispels > 0 ? "dispel" : ""].filter(Boolean).slice(0, 1);
}

/** What a good is for. Gear is always shown against what is worn. */
export function describeGood(rpg: HeroContext, good: Good): Part[] {
  const { campaign, hero } = rpg;
  const { gear, use, description, level } = good;
  if (gear === undefined) {
    if (use === undefined || description)
      return [description ?? (good.kind === "quest" || good.kind === "tool" ? "for a quest" : good.kind)];
    // On a hero with nothing to regain, a potion would seem to do nothing.
    const arena = new HeroContext(campaign, rpg.adventurer, { ...hero, hp: 1, mp: 0, auras: [] }, undefined).arena();
    const preview = previewOf(arena, arena.hero, use, 0);
    for (const kind of FLOWS) preview[kind] = faceValueOf(arena, use, kind);
    return describePreview(campaign, preview);
  }
  const isOn = rpg.wears(good.id);
  const gains = isOn ? gear.stats : gainsFrom(rpg, good);
  const against = !isOn && hero.build.gear.some(([slot]) => slot === gear.slot) ? " (against yours)" : "";
  return dotted([
    [
      [
        gear.grade > 0 && gear.quality?.toLowerCase(),
        gear.slot === "weapon" ? gear.type.replaceAll("_", " ") : gear.slot,
      ]
        .filter(Boolean)
        .join(" "),
    ],
    gains?.length ? [...statChanges(campaign, gains), against] : [gains ? "the same as yours" : "you cannot use this"],
    level > hero.build.level && [toned("bad", `level ${level}`)],
  ]);
}

/** "3 Herb, 20 gold". */
export const describeAmounts = (rpg: HeroContext, amounts: Pairs<number>): Part[] =>
  joined(
    amounts
      .filter(([, amount]) => amount !== 0)
      .map(([id, amount]) => {
        const count = Math.abs(amount);
        if (id === "xp" || id === "gold")
          return [toned(id === "xp" ? "magic" : "gold", `${count} ${id === "xp" ? "experience" : id}`)];
        return [toned("thing", rpg.good(id).name), count > 1 ? ` ×${count}` : ""];
      }),
    ", ",
  );
