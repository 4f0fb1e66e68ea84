import { derived, known, type Pairs, valueIn } from "../../../core/collections.ts";
import { type Campaign, catalogueOf, type HeroOrigin, ORIGINS, type Situation } from "../campaign/campaign.ts";
import type { ActiveAura } from "../combat/battle.ts";
import type { Nature } from "../combat/fighter.ts";
import { indexOf } from "../combat/rulebook.ts";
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

/** Spelt out because a spread gives each build a shape of its own, which V8 then reads slowly. */
export const altered = ({ origins, level, spent, picks, gear }: Build, changes: Partial<Build>): Build =>
  Object.assign({ origins, level, spent, picks, gear }, changes);

/** Every step asks these questions, and a build seldom changes. */
function perBuild<T>(work: (campaign: Campaign, build: Build) => T): (campaign: Campaign, build: Build) => T {
  const inCampaign = derived((campaign: Campaign) => derived((build: Build) => work(campaign, build)));
  return (campaign, build) => inCampaign(campaign)(build);
}

export function originsOf(campaign: Campaign, { origins }: Build): HeroOrigin[] {
  const chosen: HeroOrigin[] = [];
  for (const kind of ORIGINS) {
    const id = valueIn(origins, kind);
    const origin = campaign.origins.find((each) => each.kind === kind && each.id === id);
    if (origin) chosen.push(origin);
  }
  return chosen;
}

export const heroNature = perBuild((campaign, build): Nature => {
  const { combat } = campaign;
  const places = indexOf(combat).stats;
  const stats = combat.stats.map(({ id, start, perPoint }) => start + (valueIn(build.spent, id) ?? 0) * perPoint);
  const nature: Nature = {
    stats,
    hp: undefined,
    mp: undefined,
    takes: [],
    auras: [],
    attack: combat.attack,
    spells: [],
    wields: [],
  };
  const raise = (bonuses: Pairs<number>, times = 1): void => {
    for (const [id, bonus] of bonuses) (stats[known(places, id)] as number) += bonus * times;
  };
  for (const origin of originsOf(campaign, build)) {
    raise(origin.stats);
    raise(origin.growth, build.level - 1);
    nature.takes.push(...origin.takes);
    nature.auras.push(...origin.auras);
    nature.attack = origin.attack ?? nature.attack;
    for (const lesson of origin.learns) if (lesson.level <= build.level) learnFrom(lesson, build.picks, nature.spells);
  }
  for (const [, id] of build.gear) {
    const { gear } = known(catalogueOf(campaign).goods, id);
    if (gear === undefined) continue;
    raise(gear.stats);
    nature.wields.push(gear.type);
    nature.attack = gear.attack ?? nature.attack;
  }
  return nature;
});

function learnFrom({ spells, oneOf }: HeroOrigin["learns"][0], picks: string[], learnt: string[]): void {
  for (const id of spells) if (!learnt.includes(id)) learnt.push(id);
  for (const id of oneOf) if (picks.includes(id) && !learnt.includes(id)) learnt.push(id);
}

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
