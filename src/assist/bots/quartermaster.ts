import { best, derived, entry, sum, valueIn } from "../../core/collections.ts";
import { heroCommand } from "../../engine/command.ts";
import type { Command } from "../../engine/step.ts";
import { catalogueOf } from "../../rules/rpg/campaign/campaign.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { gainsFrom } from "../../rules/rpg/campaign/view.ts";
import { type Build, barTo, originsOf } from "../../rules/rpg/hero/hero.ts";
import { barToDeal, saleableJunk, stockFor } from "../../rules/rpg/items/dealing.ts";
import type { Good } from "../../rules/rpg/items/items.ts";
import { readyToMake } from "./needs.ts";

const POTIONS_WANTED = { heal: 4, restore: 2 };

export const gives = ({ use }: Good, flow: "heal" | "restore"): boolean =>
  use?.actions.some(({ kind }) => kind === flow) ?? false;

const merits = derived((_: Build) => new Map<Good, number>());

/** How much better off the hero would be in this gear, going by what their origins favour. */
const merit = (rpg: HeroContext, good: Good): number => entry(merits(rpg.hero.build), good, () => weighed(rpg, good));

function weighed(rpg: HeroContext, good: Good): number {
  const { campaign, hero } = rpg;
  if (good.gear === undefined || barTo(campaign, hero.build, good)) return 0;
  const favours = originsOf(campaign, hero.build).flatMap((origin) => origin.favours);
  const weightOf = (id: string): number =>
    (favours.length > 0 ? (valueIn(favours, id) ?? 0.2) : 1) /
    (campaign.combat.stats.find((stat) => stat.id === id)?.perPoint || 1);
  return sum((gainsFrom(rpg, good) ?? []).map(([id, gain]) => gain * weightOf(id)));
}

export function betterGear(rpg: HeroContext): Command | undefined {
  const spare = catalogueOf(rpg.campaign).gear.filter(({ id }) => rpg.count(id) > 0 && rpg.spare(id) > 0);
  const good = best(spare, (each) => merit(rpg, each));
  return good && merit(rpg, good) > 0 ? heroCommand("equip", [good.id]) : undefined;
}

/** The best thing to buy from this stock with the gold in hand: a few healing potions first, then gear, then more potions. */
export function wanted(rpg: HeroContext, stock: Good[]): Good | undefined {
  const affordable = stock.filter(({ price, level }) => price <= rpg.gold && level <= rpg.hero.build.level);
  const potion = (flow: "heal" | "restore", most: number): Good | undefined => {
    const isSuch = (good: Good): boolean => good.kind === "potion" && gives(good, flow);
    const count = sum(rpg.campaign.goods.filter(isSuch).map(({ id }) => rpg.count(id)));
    return count < most ? best(affordable.filter(isSuch), ({ price }) => price) : undefined;
  };
  const gear = best(affordable, (good) => merit(rpg, good));
  const upgrade = gear && merit(rpg, gear) > 0 && rpg.count(gear.id) === 0 ? gear : undefined;
  return (
    potion("heal", 2) ?? upgrade ?? potion("heal", POTIONS_WANTED.heal) ?? potion("restore", POTIONS_WANTED.restore)
  );
}

export function atTheShop(rpg: HeroContext, needed: Set<string>): Command {
  const held = rpg.held();
  if (saleableJunk(rpg).length > 0) return heroCommand("sell_junk");
  const castOff = held.find(
    (good) => good.gear && good.level <= rpg.hero.build.level && !needed.has(good.id) && !barToDeal(rpg, "sell", good),
  );
  if (castOff) return heroCommand("sell", [castOff.id]);
  const stock = stockFor(rpg) ?? [];
  const good = stock.find((each) => needed.has(each.id) && !barToDeal(rpg, "buy", each)) ?? wanted(rpg, stock);
  return good ? heroCommand("buy", [good.id]) : heroCommand("back");
}

export function atTheSmith(rpg: HeroContext, needed: Set<string>): Command {
  const recipe = readyToMake(rpg, needed, true);
  if (recipe) return heroCommand("craft", [recipe.makes]);
  const worn = rpg.hero.build.gear.map(([, id]) => rpg.good(id));
  const improvable = worn.find((good) => !barToDeal(rpg, "reforge", good));
  const craftable = rpg.campaign.recipes
    .map(({ makes }) => rpg.good(makes))
    .find((good) => merit(rpg, good) > 0 && !barToDeal(rpg, "craft", good));
  if (improvable) return heroCommand("reforge", [improvable.id]);
  return craftable ? heroCommand("craft", [craftable.id]) : heroCommand("back");
}
