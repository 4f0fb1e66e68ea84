import { type Pairs, sum, valueIn, withValue } from "../../core/collections.ts";
import type { Campaign } from "../campaign/campaign.ts";
import type { CampaignRefusal } from "../campaign/events.ts";
import { LEVEL } from "../campaign/tallies.ts";
import type { Venture } from "../campaign/venture.ts";
import { atLevel } from "../combat/fighter.ts";
import { pointsAt, shareOut } from "../combat/rulebook.ts";
import { type Build, heroNature, originsOf, spellsOnOffer } from "./hero.ts";

/** Undefined at the highest level. */
export const xpNeeded = ({ maxLevel, xpToNext }: Campaign, level: number): number | undefined =>
  level < maxLevel ? Math.max(1, atLevel(xpToNext, level)) : undefined;

export const freePoints = ({ combat }: Campaign, { level, spent }: Build): number =>
  combat.stats.some(({ perPoint }) => perPoint > 0)
    ? pointsAt(combat, level) - sum(spent.map(([, points]) => points))
    : 0;

/** Hands over experience, gold and items, and tells of them and of any new level. */
export function award(venture: Venture, amounts: Pairs<number>): void {
  const { campaign, occasion } = venture;
  const xp = xpNeeded(campaign, venture.hero.build.level)
    ? sum(amounts.map(([what, amount]) => (what === "xp" ? Math.max(0, amount) : 0)))
    : 0;
  const goods = venture.exchange(amounts.filter(([what]) => what !== "xp"));
  if (xp > 0 || goods.length > 0)
    occasion.tell({ type: "hero", what: "traded", amounts: xp > 0 ? [["xp", xp], ...goods] : goods });
  for (const [what, amount] of goods) {
    const kind = amount > 0 && what !== "gold" && venture.good(what).kind;
    if (kind === "gear" || kind === "junk") venture.tip(kind);
  }
  venture.change({ xp: venture.hero.xp + xp });
  for (
    let needed = xpNeeded(campaign, venture.hero.build.level);
    needed && venture.hero.xp >= needed;
    needed = xpNeeded(campaign, venture.hero.build.level)
  ) {
    venture.change({ xp: venture.hero.xp - needed });
    levelUp(venture);
  }
}

function levelUp(venture: Venture): void {
  const { campaign, occasion, adventurer } = venture;
  const before = heroNature(campaign, venture.hero.build);
  const level = venture.hero.build.level + 1;
  venture.rebuild({ level });
  venture.refill(100);
  adventurer.write(LEVEL, level);
  const after = heroNature(campaign, venture.hero.build);
  const stats = campaign.combat.stats.map(({ id }, i): [string, number] => [
    id,
    (after.stats[i] as number) - (before.stats[i] as number),
  ]);
  occasion.tell({
    type: "hero",
    what: "levelled",
    level,
    stats: stats.filter(([, gain]) => gain !== 0),
    points: freePoints(campaign, venture.hero.build),
  });
  for (const id of after.spells) if (!before.spells.includes(id)) occasion.tell({ type: "hero", what: "learned", id });
  venture.tip("level");
}

export function learn(venture: Venture, spell: string): CampaignRefusal | undefined {
  const { build } = venture.hero;
  if (!spellsOnOffer(venture.campaign, build).includes(spell)) return "not offered";
  venture.rebuild({ picks: [...build.picks, spell] });
  venture.occasion.tell({ type: "hero", what: "learned", id: spell });
  return undefined;
}

export function spend(venture: Venture, points: Pairs<number>): CampaignRefusal | undefined {
  const { campaign, hero } = venture;
  const isOpen = (id: string): boolean => campaign.combat.stats.some((stat) => stat.id === id && stat.perPoint > 0);
  if (!points.every(([id, count]) => isOpen(id) && Number.isInteger(count) && count >= 0)) return "not offered";
  const total = sum(points.map(([, count]) => count));
  if (total === 0 || total > freePoints(campaign, hero.build)) return "no points";
  venture.rebuild({
    spent: points.reduce(
      (spent, [id, count]) => withValue(spent, id, (valueIn(spent, id) ?? 0) + count),
      hero.build.spent,
    ),
  });
  venture.occasion.tell({ type: "hero", what: "spent", points: points.filter(([, count]) => count > 0) });
  return undefined;
}

/** Spends every free point: at random, or so as to come nearest to what the hero's origins favour. */
export function spendAll(venture: Venture, atRandom: boolean): CampaignRefusal | undefined {
  const { campaign, hero, occasion } = venture;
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
    const id = atRandom ? occasion.dice("points").pick(open) : open.reduce((a, b) => (lackOf(b) > lackOf(a) ? b : a));
    points = withValue(points, id, (valueIn(points, id) ?? 0) + 1);
  }
  return spend(venture, points);
}

export function reallocate(venture: Venture): CampaignRefusal | undefined {
  const { campaign, hero } = venture;
  if ((!campaign.reallocate && hero.making === "done") || hero.build.spent.length === 0) return "not offered";
  venture.rebuild({ spent: [] });
  venture.occasion.tell({ type: "hero", what: "reallocated" });
  return undefined;
}
