import { value } from "../../core/expression.ts";
import type { Cave } from "../../rules/caves/cave.ts";
import { type Campaign, type HeroOrigin, ORIGINS } from "../../rules/rpg/campaign/campaign.ts";
import { countFact, GOLD, HERO_NAME, killsFact, LEVEL, PLENTY } from "../../rules/rpg/campaign/tallies.ts";
import { freePoints } from "../../rules/rpg/hero/growth.ts";
import { UNMADE } from "../../rules/rpg/hero/hero.ts";
import type { World } from "../../rules/world/world.ts";
import { field } from "../positions.ts";
import type { Register } from "../register.ts";
import type { RawOrigin } from "../schema/rpg.ts";
import { compileText } from "../texts.ts";
import { pointsIn } from "../world/deeds.ts";
import { compileCombat } from "./combat.ts";
import { asPairs, byItem, byStat, compileFormula, idsOf, named, plainly } from "./formulas.ts";
import { compileGoods } from "./goods.ts";
import { Menus } from "./places.ts";
import { compileQuests } from "./quests.ts";
import type { Sections } from "./sections.ts";

/** Compiles an RPG's sections, and adds to the world the rules and facts that they need. */
export function compileCampaign(register: Register, sections: Sections, world: World, caves: Cave[]): Campaign {
  const { hero, battle, tips } = sections;
  const campaign = { combat: compileCombat(register, sections), ...compileGoods(register, sections) };
  const ownRules = world.rules.length;
  const menus = new Menus(register, campaign, world);
  menus.compile(sections);
  const quests = compileQuests({ register, menus, world, campaign, caves }, sections.quests);
  world.maxScore += pointsIn(world.rules.slice(ownRules).flatMap(({ deeds }) => deeds));

  const heroName = hero.name ?? "Wanderer";
  const tallies = [
    ...campaign.goods.map(({ id }) => countFact(id)),
    ...register.idsOf("enemy", "family").map(killsFact),
  ];
  world.variables.push(
    { id: HERO_NAME, start: heroName },
    { id: LEVEL, start: 1, max: PLENTY },
    { id: GOLD, start: hero.gold ?? 0, max: PLENTY },
  );
  for (const id of tallies) world.variables.push({ id, start: 0, max: PLENTY });
  const defeat = typeof battle.defeat === "object" ? battle.defeat : undefined;
  return {
    ...campaign,
    heroName,
    story: compileText({ register }, field(hero, "story")),
    maxLevel: hero.levels?.max ?? 1,
    xpToNext: compileFormula(register, hero.levels && field(hero.levels, "xp"), "level") ?? value(1),
    reallocate: hero.points?.reallocate ?? false,
    items: byItem(register, hero.items),
    origins: ORIGINS.flatMap((kind) =>
      sections.origins[kind].map(({ key, entry }) => compileOrigin(register, kind, key.value, entry.value)),
    ),
    defeat: defeat && {
      gold: defeat.gold ?? 0,
      hp: defeat.hp ?? 25,
      say: compileText({ register }, field(defeat, "say")),
    },
    // Quests go to the top of a menu.
    choices: menus.choices.toSorted((a, b) => Number(b.kind === "quest") - Number(a.kind === "quest")),
    quests,
    tips: { ...tips },
  };
}

function compileOrigin(register: Register, kind: HeroOrigin["kind"], id: string, raw: RawOrigin): HeroOrigin {
  return {
    ...named(register, id, raw),
    kind,
    art: raw.art?.trimEnd(),
    stats: byStat(register, raw.stats, plainly),
    growth: byStat(register, raw.growth, plainly),
    learns: (raw.learns ?? []).map((lesson) => ({
      level: lesson.level,
      spells: idsOf(register, field(lesson, "spells"), "spell"),
      oneOf: idsOf(register, field(lesson, "one_of"), "spell"),
    })),
    takes: asPairs(raw.takes),
    auras: idsOf(register, field(raw, "effects"), "effect"),
    wields: raw.wields === undefined ? undefined : idsOf(register, field(raw, "wields"), "gear type"),
    items: byItem(register, raw.items),
    favours: byStat(register, raw.favours, plainly),
    attack: idsOf(register, field(raw, "attack"), "spell")[0],
  };
}

/** Whether the game is an adventure that happens to have fights: it has no menus, and nothing about its hero is chosen. */
export const isIncidental = (campaign: Campaign, { rooms }: World): boolean =>
  !rooms.some(({ hasMenu }) => hasMenu) &&
  campaign.maxLevel === 1 &&
  campaign.shops.length === 0 &&
  ORIGINS.every((kind) => campaign.origins.filter((origin) => origin.kind === kind).length < 2) &&
  freePoints(campaign, UNMADE.build) === 0;
