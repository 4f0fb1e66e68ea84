import { type Pairs, unique, valueIn } from "../../core/collections.ts";
import type { Campaign } from "../../rules/rpg/campaign/campaign.ts";
import { atLevel } from "../../rules/rpg/combat/formulas.ts";
import type { Good } from "../../rules/rpg/items/items.ts";
import { field, items, type Written } from "../positions.ts";
import type { Register } from "../register.ts";
import type { RawItem } from "../schema/rpg.ts";
import { byItem, byStat, compileFormula, idsOf, named, plainly } from "./formulas.ts";
import type { Sections } from "./sections.ts";
import { compileSpell } from "./spells.ts";

export function compileGoods(register: Register, sections: Sections): Pick<Campaign, "goods" | "recipes" | "shops"> {
  const billOf = (raw: { needs?: Record<string, number>; gold?: number }) => ({
    needs: byItem(register, raw.needs),
    gold: raw.gold ?? 0,
  });
  const types = sections.gearTypes.map(({ key, entry: { value: raw } }) => ({
    ...named(register, key.value, raw),
    slot: raw.slot,
    stats: byStat(register, raw.stats, (written) => compileFormula(register, written, "level")),
    price: compileFormula(register, field(raw, "price"), "level"),
    attack: idsOf(register, field(raw, "attack"), "spell")[0],
  }));
  const qualities = sections.qualities.map(({ key, entry: { value: raw } }, grade) => ({
    ...named(register, key.value, raw),
    grade,
    power: raw.power ?? 100,
    dismantles: byItem(register, raw.dismantles),
    reforge: raw.reforge && {
      ...billOf(raw.reforge),
      to: idsOf(register, field(raw.reforge, "to"), "quality")[0] ?? "",
    },
  }));

  /** A piece of gear, followed by all that it can be reforged into. */
  const forge = (
    plain: Good,
    raw: RawItem,
    type: (typeof types)[0],
    qualityId: string | undefined,
    made: string[],
  ): Good[] => {
    const quality = qualities.find(({ id }) => id === qualityId);
    const { power = 100, grade = 0, dismantles = [], reforge } = quality ?? {};
    const scaled = (amount: number): number => Math.round((amount * power) / 100);
    const [own, typical] = [
      byStat(register, raw.stats, plainly),
      type.stats.map(([id, formula]): [string, number] => [id, scaled(atLevel(formula, plain.level))]),
    ];
    const stats: Pairs<number> = unique([...typical, ...own].map(([id]) => id)).map((id) => [
      id,
      (valueIn(typical, id) ?? 0) + (valueIn(own, id) ?? 0),
    ]);
    const next = reforge && ![...made, qualityId].includes(reforge.to) ? reforge : undefined;
    const good: Good = {
      ...plain,
      ...(made.length > 0 && { id: `${plain.id}/${qualityId}`, name: `${plain.name} (${quality?.name})` }),
      icon: plain.icon ?? type.icon,
      price: raw.price ?? (type.price ? scaled(atLevel(type.price, plain.level)) : 0),
      gear: {
        type: type.id,
        slot: type.slot,
        quality: quality?.name,
        grade,
        stats,
        attack: type.attack,
        dismantles,
        reforge: next && { ...next, to: `${plain.id}/${next.to}` },
      },
    };
    return [good, ...(next ? forge(plain, raw, type, next.to, [...made, qualityId as string]) : [])];
  };

  const goods = sections.items.flatMap(({ key, entry }): Good[] => {
    const raw = entry.value;
    if (key.value === "xp" || key.value === "gold")
      register.fault(key, `"${key.value}" is what "gain" calls ${key.value}, so an item cannot be.`);
    const kind = raw.type === undefined ? (raw.kind ?? (raw.do ? "potion" : "junk")) : "gear";
    const use = kind === "potion" || kind === "food" ? compileSpell(register, key.value, raw, "self") : undefined;
    const good: Good = {
      ...named(register, key.value, raw),
      kind,
      price: raw.price ?? 0,
      level: raw.level ?? 1,
      origin: register.originOf(key),
      use,
    };
    if (kind !== "gear") return [good];
    if (raw.type === undefined) register.fault(entry, `Gear needs a "type", from "gear_types".`);
    const [typeId] = idsOf(register, field(raw, "type"), "gear type");
    const type = types.find(({ id }) => id === typeId);
    return type
      ? forge(good, raw, type, idsOf(register, field(raw, "quality"), "quality")[0] ?? qualities[0]?.id, [])
      : [good];
  });

  const itemId = (written: Written<string>): string => register.refer(written, ["item"]) ?? "";
  return {
    goods,
    recipes: sections.recipes.map(({ key, entry: { value: raw } }) => ({
      ...billOf(raw),
      makes: itemId(key),
      count: raw.count ?? 1,
      level: raw.level ?? 1,
      needsSmith: raw.smith ?? false,
      origin: register.originOf(key),
    })),
    shops: sections.shops.map(({ key, entry: { value: raw } }) => ({
      ...named(register, key.value, raw),
      greeting: raw.greeting?.trim(),
      sells: items(field(raw, "sells")).map(itemId),
    })),
  };
}
