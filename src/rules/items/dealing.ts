import { type Pairs, valueIn, withValue } from "../../core/collections.ts";
import { catalogueOf } from "../campaign/campaign.ts";
import type { CampaignRefusal } from "../campaign/events.ts";
import type { Standing, Venture } from "../campaign/venture.ts";
import { aimOf, cast, isHostile } from "../combat/casting.ts";
import { award } from "../hero/growth.ts";
import { barTo } from "../hero/hero.ts";
import { type Bill, type Good, isPrecious, isUnique, type Recipe, resaleOf } from "./items.ts";

export const DEALS = ["buy", "sell", "craft", "reforge", "dismantle"] as const;
export type Deal = (typeof DEALS)[number];

const paying = ({ needs, gold }: Bill): Pairs<number> =>
  [...needs, ["gold", gold] as [string, number]].map(([id, count]) => [id, -count]);

/** What changes hands in one deal for a good, or undefined if there is no such deal. `check` reads this too. */
export function termsOf(deal: Deal, good: Good, recipe?: Recipe): Pairs<number> | undefined {
  const { id, gear, price } = good;
  if (deal === "buy")
    return [
      ["gold", -price],
      [id, 1],
    ];
  if (deal === "craft") return recipe && [...paying(recipe), [id, recipe.count]];
  if (isPrecious(good)) return undefined;
  if (deal === "sell")
    return resaleOf(good) === 0
      ? undefined
      : [
          [id, -1],
          ["gold", resaleOf(good)],
        ];
  if (deal === "reforge") return gear?.reforge && [[id, -1], ...paying(gear.reforge), [gear.reforge.to, 1]];
  return gear && gear.dismantles.length > 0 ? [[id, -1], ...gear.dismantles] : undefined;
}

export const recipeFor = ({ campaign }: Standing, { id }: Good): Recipe | undefined =>
  campaign.recipes.find(({ makes }) => makes === id);

/** What the shop that is open has for a hero of this level. */
export function stockFor(standing: Standing): Good[] | undefined {
  const { screens, build } = standing.hero;
  const shop = catalogueOf(standing.campaign).shops.get(screens.findLast(({ kind }) => kind === "shop")?.id ?? "");
  return shop?.sells.map((id) => standing.good(id)).filter(({ level }) => level <= build.level);
}

/** What the shop that is open has bought on this visit. */
export const boughtByShop = ({ hero }: Standing): Pairs<number> =>
  hero.screens.findLast(({ kind }) => kind === "shop")?.bought?.filter(([, count]) => count > 0) ?? [];

const isBuyBack = (standing: Standing, deal: Deal, { id }: Good): boolean =>
  deal === "buy" && valueIn(boughtByShop(standing), id) !== undefined;

/** What changes hands in a deal that is made now. A sale can be taken back, for what was paid, until the hero leaves. */
function termsNow(standing: Standing, deal: Deal, good: Good): Pairs<number> | undefined {
  if (isBuyBack(standing, deal, good)) return termsOf("sell", good)?.map(([id, amount]) => [id, -amount]);
  return termsOf(deal, good, deal === "craft" ? recipeFor(standing, good) : undefined);
}

/** Whether reforging a piece, as often as that can be done, changes any of its numbers. */
function gainsByReforging(standing: Standing, { gear }: Good): boolean {
  const next = gear?.reforge && standing.good(gear.reforge.to);
  return next !== undefined && (`${next.gear?.stats}` !== `${gear?.stats}` || gainsByReforging(standing, next));
}

/** Why this is not the place for a deal, if it is not. */
function barOfPlace(standing: Standing, deal: Deal, good: Good): CampaignRefusal | undefined {
  if (deal === "buy" || deal === "sell") {
    const stock = stockFor(standing);
    if (stock === undefined) return "no shop";
    return deal === "sell" || stock.includes(good) || isBuyBack(standing, deal, good) ? undefined : "not offered";
  }
  const needsSmith = deal !== "craft" || recipeFor(standing, good)?.needsSmith;
  return needsSmith && !standing.hero.screens.some(({ kind }) => kind === "smith") ? "no smith" : undefined;
}

function barOfMeans(standing: Standing, deal: Deal, good: Good, terms: Pairs<number>): CampaignRefusal | undefined {
  const available = (id: string): number => {
    if (id === "gold") return standing.gold;
    return deal === "reforge" && id === good.id ? standing.count(id) : standing.spare(id);
  };
  const [short] = terms.find(([id, amount]) => available(id) < -amount) ?? [];
  if (short === undefined) return undefined;
  if (short !== good.id) return short === "gold" ? "too poor" : "lacking";
  return standing.count(short) > 0 ? "in use" : "none held";
}

/** Why a deal cannot be done now, if it cannot. */
export function barToDeal(standing: Standing, deal: Deal, good: Good): CampaignRefusal | undefined {
  const misplaced = barOfPlace(standing, deal, good);
  if (misplaced) return misplaced;
  const terms = termsNow(standing, deal, good);
  if (terms === undefined && isPrecious(good)) return "precious";
  if (terms === undefined) return deal === "sell" ? "worthless" : "not offered";
  if (isUnique(good) && standing.count(good.id) > 0) return "have one";
  if (deal === "craft" && (recipeFor(standing, good)?.level ?? 0) > standing.hero.build.level) return "level";
  if (deal === "reforge" && !gainsByReforging(standing, good)) return "no better";
  return barOfMeans(standing, deal, good, terms);
}

function noteBought(venture: Venture, id: string, count: number): void {
  const bought = withValue(boughtByShop(venture), id, (valueIn(boughtByShop(venture), id) ?? 0) + count);
  venture.change({ screens: venture.hero.screens.map((each) => (each.kind === "shop" ? { ...each, bought } : each)) });
}

export function makeDeal(venture: Venture, deal: Deal, good: Good): CampaignRefusal | undefined {
  const bar = barToDeal(venture, deal, good);
  if (bar) return bar;
  const wasWorn = deal === "reforge" && valueIn(venture.hero.build.gear, good.gear?.slot ?? "") === good.id;
  const { hp, mp } = venture.hero;
  award(venture, termsNow(venture, deal, good) ?? []);
  if (deal === "sell" || isBuyBack(venture, deal, good)) noteBought(venture, good.id, deal === "sell" ? 1 : -1);
  if (!wasWorn) return undefined;
  venture.change({ hp, mp });
  return equip(venture, venture.good(good.gear?.reforge?.to as string));
}

export const saleableJunk = (standing: Standing): Good[] =>
  standing.held().filter((good) => good.kind === "junk" && resaleOf(good) > 0);

export function sellJunk(venture: Venture): CampaignRefusal | undefined {
  const junk = saleableJunk(venture);
  if (stockFor(venture) === undefined) return "no shop";
  if (junk.length === 0) return venture.held().some(({ kind }) => kind === "junk") ? "worthless" : "none held";
  const takings = junk.reduce((gold, good) => gold + resaleOf(good) * venture.count(good.id), 0);
  for (const { id } of junk) noteBought(venture, id, venture.count(id));
  award(venture, [...junk.map(({ id }): [string, number] => [id, -venture.count(id)]), ["gold", takings]]);
  return undefined;
}

export function equip(venture: Venture, good: Good): CampaignRefusal | undefined {
  const { build } = venture.hero;
  if (good.gear === undefined) return "no use";
  if (venture.spare(good.id) === 0 || valueIn(build.gear, good.gear.slot) === good.id)
    return venture.count(good.id) > 0 ? "in use" : "none held";
  const bar = barTo(venture.campaign, build, good);
  if (bar) return bar;
  venture.rebuild({ gear: withValue(build.gear, good.gear.slot, good.id) });
  venture.occasion.tell({ type: "hero", what: "equipped", id: good.id });
  return undefined;
}

export function unequip(venture: Venture, { id }: Good): CampaignRefusal | undefined {
  if (!venture.wears(id)) return "not offered";
  venture.rebuild({ gear: venture.hero.build.gear.filter(([, worn]) => worn !== id) });
  venture.occasion.tell({ type: "hero", what: "unequipped", id });
  return undefined;
}

/** Eats or drinks outside a battle. What would do no good is refused, so that it is not wasted. */
export function consume(venture: Venture, { id, use }: Good): CampaignRefusal | undefined {
  if (venture.count(id) === 0) return "none held";
  if (use === undefined || isHostile(use) || use.actions.some(({ kind }) => kind === "flee")) return "no use";
  const arena = venture.arena(venture.occasion.dice("battle"));
  const before = venture.hero;
  cast(arena, arena.hero, use, aimOf(arena, arena.hero, use, 0));
  arena.hero.state.hp = Math.max(1, arena.hero.state.hp);
  venture.withdraw(arena.hero);
  const { hp, mp, auras } = venture.hero;
  if (
    hp === before.hp &&
    mp === before.mp &&
    auras.every((active) => before.auras.includes(active)) &&
    auras.length === before.auras.length
  )
    return "no use";
  venture.exchange([[id, -1]]);
  for (const event of arena.events) venture.occasion.tell(event);
  return undefined;
}
