import { type Pairs, valueIn, withValue } from "../../../core/collections.ts";
import { type Campaign, catalogueOf } from "../campaign/campaign.ts";
import type { CampaignRefusal } from "../campaign/events.ts";
import type { HeroContext, HeroTurn } from "../campaign/hero-context.ts";
import { aimOf, cast, isHostile } from "../combat/casting.ts";
import { award } from "../hero/growth.ts";
import { barTo, type Screen } from "../hero/hero.ts";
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

export const recipeFor = ({ campaign }: HeroContext, { id }: Good): Recipe | undefined =>
  campaign.recipes.find(({ makes }) => makes === id);

/** What the shop that is open has for a hero of this level. */
export function stockFor(rpg: HeroContext): Good[] | undefined {
  const { screens, build } = rpg.hero;
  const shop = catalogueOf(rpg.campaign).shops.get(screens.findLast(({ kind }) => kind === "shop")?.id ?? "");
  return shop?.sells.map((id) => rpg.good(id)).filter(({ level }) => level <= build.level);
}

/** What the shop that is open has bought on this visit. */
export const boughtByShop = ({ hero }: HeroContext): Pairs<number> =>
  hero.screens.findLast(({ kind }) => kind === "shop")?.bought?.filter(([, count]) => count > 0) ?? [];

const isBuyBack = (rpg: HeroContext, deal: Deal, { id }: Good): boolean =>
  deal === "buy" && valueIn(boughtByShop(rpg), id) !== undefined;

/** What changes hands in a deal that is made now. A sale can be taken back, for what was paid, until the hero leaves. */
function termsNow(rpg: HeroContext, deal: Deal, good: Good): Pairs<number> | undefined {
  if (isBuyBack(rpg, deal, good)) return termsOf("sell", good)?.map(([id, amount]) => [id, -amount]);
  return termsOf(deal, good, deal === "craft" ? recipeFor(rpg, good) : undefined);
}

/** Whether reforging a piece, as often as that can be done, changes any of its numbers. */
export function gainsByReforging(campaign: Campaign, { gear }: Good): boolean {
  const next = gear?.reforge && catalogueOf(campaign).goods.get(gear.reforge.to);
  return next !== undefined && (`${next.gear?.stats}` !== `${gear?.stats}` || gainsByReforging(campaign, next));
}

/** Why this is not the place for a deal, if it is not. */
function barOfPlace(rpg: HeroContext, deal: Deal, good: Good): CampaignRefusal | undefined {
  if (deal === "buy" || deal === "sell") {
    const stock = stockFor(rpg);
    if (stock === undefined) return "no shop";
    return deal === "sell" || stock.includes(good) || isBuyBack(rpg, deal, good) ? undefined : "not offered";
  }
  const needsSmith = deal !== "craft" || recipeFor(rpg, good)?.needsSmith;
  return needsSmith && !rpg.hero.screens.some(({ kind }) => kind === "smith") ? "no smith" : undefined;
}

function barOfMeans(rpg: HeroContext, deal: Deal, good: Good, terms: Pairs<number>): CampaignRefusal | undefined {
  const available = (id: string): number => {
    if (id === "gold") return rpg.gold;
    return deal === "reforge" && id === good.id ? rpg.count(id) : rpg.spare(id);
  };
  const [short] = terms.find(([id, amount]) => available(id) < -amount) ?? [];
  if (short === undefined) return undefined;
  if (short !== good.id) return short === "gold" ? "too poor" : "lacking";
  return rpg.count(short) > 0 ? "in use" : "none held";
}

/** Why a deal cannot be done now, if it cannot. */
export function barToDeal(rpg: HeroContext, deal: Deal, good: Good): CampaignRefusal | undefined {
  const misplaced = barOfPlace(rpg, deal, good);
  if (misplaced) return misplaced;
  const terms = termsNow(rpg, deal, good);
  if (terms === undefined && isPrecious(good)) return "precious";
  if (terms === undefined) return deal === "sell" ? "worthless" : "not offered";
  if (isUnique(good) && rpg.count(good.id) > 0) return "have one";
  if (deal === "craft" && (recipeFor(rpg, good)?.level ?? 0) > rpg.hero.build.level) return "level";
  if (deal === "reforge" && !gainsByReforging(rpg.campaign, good)) return "no better";
  return barOfMeans(rpg, deal, good, terms);
}

/**
 * Keeps count of what a shop has bought, and below zero of what it has sold. Buying back only undoes a sale, and must not serve
 * as a loan, so the list starts afresh once the hero makes something or resells a purchase.
 */
function noteDeal(rpg: HeroTurn, deal: Deal, id: string, count = 1): void {
  const noted = ({ bought = [] }: Screen): Pairs<number> => {
    const held = valueIn(bought, id) ?? 0;
    if (deal === "buy") return withValue(bought, id, held - count);
    if (deal !== "sell") return [];
    return held < 0 ? [[id, count]] : withValue(bought, id, held + count);
  };
  rpg.change({
    screens: rpg.hero.screens.map((each) => (each.kind === "shop" ? { ...each, bought: noted(each) } : each)),
  });
}

export function makeDeal(rpg: HeroTurn, deal: Deal, good: Good): CampaignRefusal | undefined {
  const bar = barToDeal(rpg, deal, good);
  if (bar) return bar;
  const wasWorn = deal === "reforge" && valueIn(rpg.hero.build.gear, good.gear?.slot ?? "") === good.id;
  award(rpg, termsNow(rpg, deal, good) ?? []);
  noteDeal(rpg, deal, good.id);
  if (!wasWorn) return undefined;
  return equip(rpg, rpg.good(good.gear?.reforge?.to as string));
}

export const saleableJunk = (rpg: HeroContext): Good[] =>
  rpg.held().filter((good) => good.kind === "junk" && resaleOf(good) > 0);

export function sellJunk(rpg: HeroTurn): CampaignRefusal | undefined {
  const junk = saleableJunk(rpg);
  if (stockFor(rpg) === undefined) return "no shop";
  if (junk.length === 0) return rpg.held().some(({ kind }) => kind === "junk") ? "worthless" : "none held";
  const takings = junk.reduce((gold, good) => gold + resaleOf(good) * rpg.count(good.id), 0);
  for (const { id } of junk) noteDeal(rpg, "sell", id, rpg.count(id));
  award(rpg, [...junk.map(({ id }): [string, number] => [id, -rpg.count(id)]), ["gold", takings]]);
  return undefined;
}

export function equip(rpg: HeroTurn, good: Good): CampaignRefusal | undefined {
  const { build } = rpg.hero;
  if (good.gear === undefined) return "no use";
  if (rpg.spare(good.id) === 0 || valueIn(build.gear, good.gear.slot) === good.id)
    return rpg.count(good.id) > 0 ? "in use" : "none held";
  const bar = barTo(rpg.campaign, build, good);
  if (bar) return bar;
  rpg.rebuild({ gear: withValue(build.gear, good.gear.slot, good.id) });
  rpg.host.tell({ type: "hero", what: "equipped", id: good.id });
  return undefined;
}

export function unequip(rpg: HeroTurn, { id }: Good): CampaignRefusal | undefined {
  if (!rpg.wears(id)) return "not offered";
  rpg.rebuild({ gear: rpg.hero.build.gear.filter(([, worn]) => worn !== id) });
  rpg.host.tell({ type: "hero", what: "unequipped", id });
  return undefined;
}

/** Eats or drinks outside a battle. What would do no good is refused, so that it is not wasted. */
export function consume(rpg: HeroTurn, { id, use }: Good): CampaignRefusal | undefined {
  if (rpg.count(id) === 0) return "none held";
  if (use === undefined || isHostile(use) || use.actions.some(({ kind }) => kind === "flee")) return "no use";
  const arena = rpg.arena(rpg.host.dice("battle"));
  const before = rpg.hero;
  cast(arena, arena.hero, use, aimOf(arena, arena.hero, use, 0));
  arena.hero.state.hp = Math.max(1, arena.hero.state.hp);
  rpg.withdraw(arena.hero);
  const { hp, mp, auras } = rpg.hero;
  if (
    hp === before.hp &&
    mp === before.mp &&
    auras.every((active) => before.auras.includes(active)) &&
    auras.length === before.auras.length
  )
    return "no use";
  rpg.exchange([[id, -1]]);
  for (const event of arena.events) rpg.host.tell(event);
  return undefined;
}
