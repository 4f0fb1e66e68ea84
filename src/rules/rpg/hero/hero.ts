import { derived, known, type Pairs, unique, valueIn } from "../../../core/collections.ts";
import { type Campaign, catalogueOf, type HeroOrigin, ORIGINS, type Situation } from "../campaign/campaign.ts";
import type { ActiveAura } from "../combat/battle.ts";
import type { Nature } from "../combat/fighter.ts";
import type { Good } from "../items/items.ts";

/** A menu that stays open until the player goes back. */
export interface Screen {
  kind: "pack" | "points" | "recipes" | "settings" | "shop" | "sell" | "smith" | "use";
  /** The shop, or the errand. */
  id?: string;
  /** What a shop has bought on this visit, and will sell back for what it paid. */
  bought?: Pairs<number>;
}

/** What the hero has chosen to be. All of their stats are worked out from this, so no bonus can stick. */
export interface Build {
  origins: Pairs<string>;
  level: number;
  spent: Pairs<number>;
  picks: string[];
  /** The item in each slot. It is still counted among what the hero holds. */
  gear: Pairs<string>;
}

export interface Hero {
  /** The questions that make a hero, in turn, and then "done". */
  making: "name" | HeroOrigin["kind"] | "points" | "done";
  build: Build;
  /** Towards the next level. */
  xp: number;
  hp: number;
  mp: number;
  /** The health and mana that went with some gear, and that come back with it. */
  shed?: [hp: number, mp: number];
  auras: ActiveAura[];
  screens: Screen[];
  /** For each kind of enemy met, the elements that have been tried on it. */
  lore: Pairs<string[]>;
  told: Situation[];
  isBrief: boolean;
  victories: number;
  defeats: number;
}

export const UNMADE: Hero = {
  making: "name",
  build: { origins: [], level: 1, spent: [], picks: [], gear: [] },
  xp: 0,
  hp: 1,
  mp: 0,
  auras: [],
  screens: [],
  lore: [],
  told: [],
  isBrief: false,
  victories: 0,
  defeats: 0,
};

/** Every step asks these questions, and a build seldom changes. */
function perBuild<T>(work: (campaign: Campaign, build: Build) => T): (campaign: Campaign, build: Build) => T {
  const inCampaign = derived((campaign: Campaign) => derived((build: Build) => work(campaign, build)));
  return (campaign, build) => inCampaign(campaign)(build);
}

export const originsOf = perBuild((campaign, { origins }): HeroOrigin[] =>
  ORIGINS.flatMap(
    (kind) => campaign.origins.find((each) => each.kind === kind && each.id === valueIn(origins, kind)) ?? [],
  ),
);

const gearOf = (campaign: Campaign, { gear }: Build): Good[] =>
  gear.map(([, id]) => known(catalogueOf(campaign).goods, id));

export const heroNature = perBuild((campaign, build): Nature => {
  const { level, spent, picks } = build;
  const origins = originsOf(campaign, build);
  const gear = gearOf(campaign, build).flatMap((good) => good.gear ?? []);
  const lessons = origins.flatMap(({ learns }) => learns).filter((lesson) => lesson.level <= level);
  return {
    stats: campaign.combat.stats.map(({ id, start, perPoint }) => {
      let total = start + (valueIn(spent, id) ?? 0) * perPoint;
      for (const { stats, growth } of origins)
        total += (valueIn(stats, id) ?? 0) + (valueIn(growth, id) ?? 0) * (level - 1);
      for (const { stats } of gear) total += valueIn(stats, id) ?? 0;
      return total;
    }),
    takes: origins.flatMap(({ takes }) => takes),
    auras: origins.flatMap(({ auras }) => auras),
    wields: gear.map(({ type }) => type),
    attack: [...origins, ...gear].findLast(({ attack }) => attack)?.attack ?? campaign.combat.attack,
    spells: unique(lessons.flatMap(({ spells, oneOf }) => [...spells, ...oneOf.filter((id) => picks.includes(id))])),
  };
});

/** The spells of which the hero must now pick one. Empty if there is no such choice. */
export const spellsOnOffer = perBuild((campaign, build): string[] => {
  const offers = originsOf(campaign, build)
    .flatMap(({ learns }) => learns)
    .filter(({ level, oneOf }) => level <= build.level && oneOf.length > 0)
    .sort((a, b) => a.level - b.level);
  // Each pick answers the first offer that held it. An edit to the game may have left an early one unanswered.
  const picks = [...build.picks];
  const open = offers.find(({ oneOf }) => {
    const at = picks.findIndex((id) => oneOf.includes(id));
    if (at >= 0) picks.splice(at, 1);
    return at < 0;
  });
  return open?.oneOf.filter((id) => !build.picks.includes(id)) ?? [];
});

/** Why the hero cannot use a piece of gear, if they cannot. */
export function barTo(campaign: Campaign, build: Build, { gear, level }: Good): "level" | "type" | undefined {
  const slotOf = (type: string): string | undefined =>
    campaign.goods.find((good) => good.gear?.type === type)?.gear?.slot;
  const isLimited = ({ wields }: HeroOrigin): boolean =>
    wields !== undefined && !wields.includes(gear?.type ?? "") && wields.some((type) => slotOf(type) === gear?.slot);
  if (originsOf(campaign, build).some(isLimited)) return "type";
  return level > build.level ? "level" : undefined;
}
