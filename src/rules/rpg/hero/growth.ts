import { type Pairs, sum, valueIn, withValue } from "../../../core/collections.ts";
import type { Campaign } from "../campaign/campaign.ts";
import type { CampaignRefusal } from "../campaign/events.ts";
import type { HeroTurn } from "../campaign/hero-context.ts";
import { LEVEL } from "../campaign/tallies.ts";
import { atLevel } from "../combat/formulas.ts";
import { pointsAt, shareOut } from "../combat/rulebook.ts";
import { altered, type Build, heroNature, originsOf, spellsOnOffer } from "./hero.ts";

/** Undefined at the highest level. */
export const xpNeeded = ({ maxLevel, xpToNext }: Campaign, level: number): number | undefined =>
  level < maxLevel ? Math.max(1, atLevel(xpToNext, level)) : undefined;

export const freePoints = ({ combat }: Campaign, { level, spent }: Build): number =>
  combat.stats.some(({ perPoint }) => perPoint > 0)
    ? pointsAt(combat, level) - sum(spent.map(([, points]) => points))
    : 0;

/** Hands over experience, gold and items, and tells of them and of any new level. */
export function award(rpg: HeroTurn, amounts: Pairs<number>): void {
  const { campaign, host } = rpg;
  let needed = xpNeeded(campaign, rpg.hero.build.level);
  const xp = needed ? sum(amounts.map(([what, amount]) => (what === "xp" ? Math.max(0, amount) : 0))) : 0;
  const goods = rpg.exchange(amounts.filter(([what]) => what !== "xp"));
  if (xp > 0 || goods.length > 0)
    host.tell({ type: "hero", what: "traded", amounts: xp > 0 ? [["xp", xp], ...goods] : goods });
  for (const [what, amount] of goods) {
    const kind = amount > 0 && what !== "gold" && rpg.good(what).kind;
    if (kind === "gear" || kind === "junk") rpg.tip(kind);
  }
  if (xp > 0) rpg.change({ xp: rpg.hero.xp + xp });
  while (needed && rpg.hero.xp >= needed) {
    rpg.change({ xp: rpg.hero.xp - needed });
    levelUp(rpg);
    needed = xpNeeded(campaign, rpg.hero.build.level);
  }
}

function levelUp(rpg: HeroTurn): void {
  const { campaign, host, adventurer } = rpg;
  const before = heroNature(campaign, rpg.hero.build);
  const level = rpg.hero.build.level + 1;
  rpg.change({ build: altered(rpg.hero.build, { level }) });
  rpg.refill(100);
  adventurer.write(LEVEL, level);
  const after = heroNature(campaign, rpg.hero.build);
  const stats = campaign.combat.stats.map(({ id }, i): [string, number] => [
    id,
    (after.stats[i] as number) - (before.stats[i] as number),
  ]);
  host.tell({
    type: "hero",
    what: "levelled",
    level,
    stats: stats.filter(([, gain]) => gain !== 0),
    points: freePoints(campaign, rpg.hero.build),
  });
  for (const id of after.spells) if (!before.spells.includes(id)) host.tell({ type: "hero", what: "learned", id });
  rpg.tip("level");
}

export function learn(rpg: HeroTurn, spell: string): CampaignRefusal | undefined {
  const { build } = rpg.hero;
  if (!spellsOnOffer(rpg.campaign, build).includes(spell)) return "not offered";
  rpg.rebuild({ picks: [...build.picks, spell] });
  rpg.host.tell({ type: "hero", what: "learned", id: spell });
  return undefined;
}

export function spend(rpg: HeroTurn, points: Pairs<number>): CampaignRefusal | undefined {
  const { campaign, hero } = rpg;
  const isOpen = (id: string): boolean => campaign.combat.stats.some((stat) => stat.id === id && stat.perPoint > 0);
  if (!points.every(([id, count]) => isOpen(id) && Number.isInteger(count) && count >= 0)) return "not offered";
  const total = sum(points.map(([, count]) => count));
  if (total === 0 || total > freePoints(campaign, hero.build)) return "no points";
  rpg.rebuild({
    spent: points.reduce(
      (spent, [id, count]) => withValue(spent, id, (valueIn(spent, id) ?? 0) + count),
      hero.build.spent,
    ),
  });
  rpg.host.tell({ type: "hero", what: "spent", points: points.filter(([, count]) => count > 0) });
  return undefined;
}

/** Spends every free point: at random, or so as to come nearest to what the hero's origins favour. */
export function spendAll(rpg: HeroTurn, atRandom: boolean): CampaignRefusal | undefined {
  const { campaign, hero, host } = rpg;
  const open = campaign.combat.stats.filter(({ perPoint }) => perPoint > 0).map(({ id }) => id);
  const favoured = originsOf(campaign, hero.build).flatMap(({ favours }) => favours);
  const weights = open.map((id): [string, number] => [
    id,
    favoured.length > 0 ? sum(favoured.map(([each, weight]) => (each === id ? weight : 0))) : 1,
  ]);
  const ideal = shareOut(pointsAt(campaign.combat, hero.build.level), weights);
  let points: Pairs<number> = [];
  const lackOf = (id: string): number =>
    (valueIn(ideal, id) ?? 0) - (valueIn(hero.build.spent, id) ?? 0) - (valueIn(points, id) ?? 0);
  for (let left = freePoints(campaign, hero.build); left > 0; left--) {
    const id = atRandom ? host.dice("points").pick(open) : open.reduce((a, b) => (lackOf(b) > lackOf(a) ? b : a));
    points = withValue(points, id, (valueIn(points, id) ?? 0) + 1);
  }
  return spend(rpg, points);
}

export function reallocate(rpg: HeroTurn): CampaignRefusal | undefined {
  const { campaign, hero } = rpg;
  if ((!campaign.reallocate && hero.making === "done") || hero.build.spent.length === 0) return "not offered";
  rpg.rebuild({ spent: [] });
  rpg.host.tell({ type: "hero", what: "reallocated" });
  return undefined;
}
