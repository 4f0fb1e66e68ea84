import { unique } from "../../core/collections.ts";
import { heroCommand } from "../../engine/command.ts";
import { catalogueOf } from "../../rules/rpg/campaign/campaign.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { differences, gainsFrom } from "../../rules/rpg/campaign/view.ts";
import { barTo, type Screen } from "../../rules/rpg/hero/hero.ts";
import {
  barToDeal,
  boughtByShop,
  type Deal,
  recipeFor,
  saleableJunk,
  stockFor,
  termsOf,
} from "../../rules/rpg/items/dealing.ts";
import { type Good, ITEM_KINDS, resaleOf } from "../../rules/rpg/items/items.ts";
import { carried } from "../../rules/world/scene.ts";
import { BACK, type Entry, type Menu } from "./entries.ts";
import { pointsMenu } from "./question-menus.ts";
import { HERO_REFUSALS, shortfallOf } from "./refusals.ts";
import { describeAmounts, describeGood, dotted, goldAmount, labelOf, statChanges } from "./wording.ts";

export function screenMenu(rpg: HeroContext, { kind, id = "" }: Screen): Menu {
  const { campaign, hero, adventurer } = rpg;
  const held = rpg.held().sort((a, b) => ITEM_KINDS.indexOf(a.kind) - ITEM_KINDS.indexOf(b.kind));
  const entryFor = (good: Good, count = rpg.count(good.id)): Entry => ({
    label: count > 1 ? `${good.name} ×${count}` : good.name,
    icon: good.icon,
    grade: good.gear?.grade,
    detail: describeGood(rpg, good),
  });
  const dealing = (deal: Deal, good: Good, entry: Partial<Entry>): Entry => {
    const bar = barToDeal(rpg, deal, good);
    const lock = bar && (shortfallOf(rpg, deal, good) ?? HERO_REFUSALS[bar]);
    return { ...entryFor(good, 1), command: heroCommand(deal, [good.id]), lock, ...entry };
  };
  const cost = (deal: Deal, good: Good) =>
    describeAmounts(
      rpg,
      (termsOf(deal, good, recipeFor(rpg, good)) ?? []).filter(([each, amount]) => amount < 0 && each !== good.id),
    );
  const recipes = (): Entry[] =>
    campaign.recipes
      .filter(({ level, needsSmith }) => level <= hero.build.level && (kind !== "smith" || needsSmith))
      .map(({ makes }) => rpg.good(makes))
      .map((good) =>
        dealing("craft", good, {
          label: `Make ${good.name}`,
          detail: dotted([["from ", ...cost("craft", good)], describeGood(rpg, good)]),
        }),
      );
  const menu = (title: string, entries: Entry[], ...shortcuts: Entry[]): Menu => ({
    title,
    remark: entries.length === 0 ? ["There is nothing here."] : undefined,
    entries: [...entries, ...shortcuts, BACK],
  });

  switch (kind) {
    case "points":
      return pointsMenu(rpg);
    case "pack": {
      const goods = held.map((good): Entry => {
        if (rpg.wears(good.id))
          return {
            ...entryFor(good),
            label: labelOf(rpg, good),
            isHeld: true,
            command: heroCommand("unequip", [good.id]),
          };
        const bar = good.gear && barTo(campaign, hero.build, good);
        return {
          ...entryFor(good),
          command: good.gear || good.use ? heroCommand(good.gear ? "equip" : "consume", [good.id]) : undefined,
          lock: bar && HERO_REFUSALS[bar],
        };
      });
      return menu("Inventory", [...goods, ...carried(adventurer).map(({ name, icon }) => ({ label: name, icon }))]);
    }
    case "shop": {
      const stock = stockFor(rpg)?.filter((good) => !good.gear || gainsFrom(rpg, good)) ?? [];
      // Gear that is in no way better than what is worn would only lengthen the list.
      const worthwhile = stock.filter(
        (good) =>
          !good.gear || good.level >= hero.build.level - 1 || gainsFrom(rpg, good)?.some(([, gain]) => gain > 0),
      );
      const returns = boughtByShop(rpg).map(([each]) => rpg.good(each));
      const wares = unique([...worthwhile, ...returns]).map((good) =>
        dealing("buy", good, {
          price: goldAmount(returns.includes(good) ? resaleOf(good) : good.price),
          label: `${good.name}${returns.includes(good) ? " (buy back)" : ""}${rpg.count(good.id) > 0 ? ` (have ${rpg.count(good.id)})` : ""}`,
        }),
      );
      const junk =
        saleableJunk(rpg).length > 0
          ? [{ key: "a", label: "Sell all junk", command: heroCommand("sell_junk"), isShortcut: true }]
          : [];
      const shortcuts = [
        { key: "s", label: "Sell", command: heroCommand("open", [], "sell") },
        { key: "i", label: "Inventory", command: heroCommand("open", [], "pack") },
      ];
      return menu(
        catalogueOf(campaign).shops.get(id)?.name ?? "Shop",
        wares,
        ...junk,
        ...shortcuts.map((each) => ({ ...each, isShortcut: true })),
      );
    }
    case "sell": {
      const spare = held.filter((good) => termsOf("sell", good) && rpg.spare(good.id) > 0);
      return menu(
        "Sell",
        spare.map((good) =>
          dealing("sell", good, {
            label: entryFor(good, rpg.spare(good.id)).label,
            price: goldAmount(resaleOf(good)),
          }),
        ),
      );
    }
    case "smith": {
      const reforged = held.flatMap((good): Entry[] => {
        const better = good.gear?.reforge && rpg.good(good.gear.reforge.to);
        const detail =
          better &&
          dotted([
            ["for ", ...cost("reforge", good)],
            statChanges(campaign, differences(better.gear?.stats ?? [], good.gear?.stats ?? [])),
          ]);
        return detail
          ? [
              dealing("reforge", good, {
                label: `Reforge ${good.name}${rpg.wears(good.id) ? " (worn)" : ""}`,
                detail,
              }),
            ]
          : [];
      });
      const scrapped = held
        .filter((good) => good.gear?.dismantles.length && rpg.spare(good.id) > 0)
        .map((good) =>
          dealing("dismantle", good, {
            label: `Dismantle ${good.name}`,
            detail: ["into ", ...describeAmounts(rpg, good.gear?.dismantles ?? [])],
          }),
        );
      return menu("The smith", [...reforged, ...recipes(), ...scrapped]);
    }
    case "recipes":
      return menu("Recipes", recipes());
    case "use":
      return menu(
        "Use what?",
        held
          .filter((good) => good.kind === "tool")
          .map((good) => ({ ...entryFor(good), command: heroCommand("try", [good.id]) })),
      );
    case "settings":
      return menu("Settings", [
        {
          label: `Make battle text ${hero.isBrief ? "full" : "brief"}`,
          command: heroCommand("adjust", [], hero.isBrief ? "full" : "brief"),
        },
        { label: "Show the tips again", command: heroCommand("adjust", [], "tips") },
      ]);
  }
}
