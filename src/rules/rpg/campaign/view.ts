import { type Pairs, unique, valueIn } from "../../../core/collections.ts";
import { freePoints, xpNeeded } from "../hero/growth.ts";
import { barTo, heroNature, originsOf, type Screen } from "../hero/hero.ts";
import type { Good } from "../items/items.ts";
import { type AuraView, auraViews } from "./battle-view.ts";
import { questionFor } from "./commands.ts";
import type { HeroContext } from "./hero-context.ts";
import { HERO_NAME } from "./tallies.ts";

export interface HeroView {
  name: string;
  /** Race and class. */
  title: string;
  icon?: string;
  level: number;
  xp: number;
  /** Null at the highest level. */
  xpNeeded: number | null;
  hp: number;
  maxHp: number;
  mp: number;
  maxMp: number;
  gold: number;
  points: number;
  stats: { id: string; name: string; value: number }[];
  spells: string[];
  gear: Pairs<string>;
  items: Pairs<number>;
  auras: AuraView[];
  /** What the player must answer, or else the menu that is open. */
  screen: ReturnType<typeof questionFor> | Screen["kind"] | null;
  victories: number;
  defeats: number;
}

export function heroView(rpg: HeroContext): HeroView {
  const { campaign, hero, adventurer, gold } = rpg;
  const { build, xp, victories, defeats } = hero;
  const fighter = rpg.arena().hero;
  const origins = originsOf(campaign, build).filter(({ kind }) => kind !== "trade");
  const isNew = hero.making !== "done";
  return {
    name: adventurer.read(HERO_NAME) as string,
    title: origins.map(({ name }) => name).join(" "),
    icon: origins.findLast(({ icon }) => icon)?.icon,
    level: build.level,
    xp,
    xpNeeded: xpNeeded(campaign, build.level) ?? null,
    hp: isNew ? fighter.maxHp : fighter.state.hp,
    maxHp: fighter.maxHp,
    mp: isNew ? fighter.maxMp : fighter.state.mp,
    maxMp: fighter.maxMp,
    gold,
    points: freePoints(campaign, build),
    stats: campaign.combat.stats.map(({ id, name }) => ({ id, name, value: fighter.stat(id) })),
    spells: [...heroNature(campaign, build).spells],
    gear: build.gear.map(([slot, id]) => [slot, id]),
    items: rpg.held().map(({ id }) => [id, rpg.count(id)]),
    auras: auraViews(fighter),
    screen: questionFor(rpg) ?? hero.screens.at(-1)?.kind ?? null,
    victories,
    defeats,
  };
}

/** How each stat would change if this were worn in place of what is. Undefined if the hero can never use it. */
export function gainsFrom(rpg: HeroContext, good: Good): Pairs<number> | undefined {
  const { campaign, hero } = rpg;
  if (good.gear === undefined || barTo(campaign, hero.build, good) === "type") return undefined;
  const wornId = valueIn(hero.build.gear, good.gear.slot);
  return differences(good.gear.stats, (wornId && rpg.good(wornId).gear?.stats) || []);
}

/** How much higher each stat is in one list than in another. */
export const differences = (stats: Pairs<number>, others: Pairs<number>): Pairs<number> =>
  unique([...stats, ...others].map(([id]) => id))
    .map((id): [string, number] => [id, (valueIn(stats, id) ?? 0) - (valueIn(others, id) ?? 0)])
    .filter(([, gain]) => gain !== 0);
