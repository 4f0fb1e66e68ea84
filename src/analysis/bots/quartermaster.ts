import { best, sum, valueIn } from "../../core/collections.ts";
import { heroCommand } from "../../engine/command.ts";
import type { Command } from "../../engine/step.ts";
import { catalogueOf } from "../../rules/campaign/campaign.ts";
import type { Standing } from "../../rules/campaign/venture.ts";
import { gainsFrom } from "../../rules/campaign/view.ts";
import { barTo, originsOf } from "../../rules/hero/hero.ts";
import { barToDeal, saleableJunk, stockFor } from "../../rules/items/dealing.ts";
import type { Good } from "../../rules/items/items.ts";
import { readyToMake } from "./needs.ts";

const POTIONS_WANTED = { heal: 4, restore: 2 };

export const gives = ({ use }: Good, flow: "heal" | "restore"): boolean =>
  use?.actions.some(({ kind }) => kind === flow) ?? false;

/** How much better off the hero would be in this gear, going by what their origins favour. */
function merit(standing: Standing, good: Good): number {
  const { campaign, hero } = standing;
  if (good.gear === undefined || barTo(campaign, hero.build, good)) return 0;
  const favours = originsOf(campaign, hero.build).flatMap((origin) => origin.favours);
  const weightOf = (id: string): number =>
    (favours.length > 0 ? (valueIn(favours, id) ?? 0.2) : 1) /
    (campaign.combat.stats.find((stat) => stat.id === id)?.perPoint || 1);
  return sum((gainsFrom(standing, good) ?? []).map(([id, gain]) => gain * weightOf(id)));
}

export function betterGear(standing: Standing): Command | undefined {
  const spare = catalogueOf(standing.campaign).gear.filter(({ id }) => standing.spare(id) > 0);
  const good = best(spare, (each) => merit(standing, each));
  return good && merit(standing, good) > 0 ? heroCommand("equip", [good.id]) : undefined;
}

/** The best thing to buy from this stock with the gold in hand: a few healing potions first, then gear, then more potions. */
export function wanted(standing: Standing, stock: Good[]): Good | undefined {
  const affordable = stock.filter(({ price, level }) => price <= standing.gold && level <= standing.hero.build.level);
  const potion = (flow: "heal" | "restore", most: number): Good | undefined => {
    const isSuch = (good: Good): boolean => good.kind === "potion" && gives(good, flow);
    const count = sum(standing.campaign.goods.filter(isSuch).map(({ id }) => standing.count(id)));
    return count < most ? best(affordable.filter(isSuch), ({ price }) => price) : undefined;
  };
  const gear = best(affordable, (good) => merit(standing, good));
  const upgrade = gear && merit(standing, gear) > 0 && standing.count(gear.id) === 0 ? gear : undefined;
  return (
    potion("heal", 2) ?? upgrade ?? potion("heal", POTIONS_WANTED.heal) ?? potion("restore", POTIONS_WANTED.restore)
  );
}

export function atTheShop(standing: Standing, needed: Set<string>): Command {
  const held = standing.held();
  if (saleableJunk(standing).length > 0) return heroCommand("sell_junk");
  const castOff = held.find(
    (good) =>
      good.gear &&
      good.level <= standing.hero.build.level &&
      !needed.has(good.id) &&
      !barToDeal(standing, "sell", good),
  );
  if (castOff) return heroCommand("sell", [castOff.id]);
  const stock = stockFor(standing) ?? [];
  const good =
    stock.find((each) => needed.has(each.id) && !barToDeal(standing, "buy", each)) ?? wanted(standing, stock);
  return good ? heroCommand("buy", [good.id]) : heroCommand("back");
}

export function atTheSmith(standing: Standing, needed: Set<string>): Command {
  const recipe = readyToMake(standing, needed, true);
  if (recipe) return heroCommand("craft", [recipe.makes]);
  const worn = standing.hero.build.gear.map(([, id]) => standing.good(id));
  const improvable = worn.find((good) => !barToDeal(standing, "reforge", good));
  const craftable = standing.campaign.recipes
    .map(({ makes }) => standing.good(makes))
    .find((good) => merit(standing, good) > 0 && !barToDeal(standing, "craft", good));
  return improvable
    ? heroCommand("reforge", [improvable.id])
    : craftable
      ? heroCommand("craft", [craftable.id])
      : heroCommand("back");
}
