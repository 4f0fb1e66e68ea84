import { type Pairs, unique, valueIn } from "../../core/collections.ts";
import { holds } from "../../core/expression.ts";
import { render } from "../../core/text.ts";
import { breedOf } from "../combat/fighter.ts";
import { indexOf } from "../combat/rulebook.ts";
import { freePoints, xpNeeded } from "../hero/growth.ts";
import { barTo, heroNature, originsOf, type Screen } from "../hero/hero.ts";
import type { Good } from "../items/items.ts";
import { type Action, choiceAction, going } from "../world/world.ts";
import { type AuraView, auraViews } from "./battle-view.ts";
import { type Choice, catalogueOf } from "./campaign.ts";
import { questionFor } from "./commands.ts";
import { HERO_NAME, killsFact } from "./tallies.ts";
import type { Standing } from "./venture.ts";

export interface HeroView {
  name: string;
  /** Race and class. */
  title: string;
  icon?: string;
  level: number;
  xp: number;
  /** Null at the highest level. */
  xpNeeded: number | null;
  hp: number;
  maxHp: number;
  mp: number;
  maxMp: number;
  gold: number;
  points: number;
  stats: { id: string; name: string; value: number }[];
  spells: string[];
  gear: Pairs<string>;
  items: Pairs<number>;
  auras: AuraView[];
  /** What the player must answer, or else the menu that is open. */
  screen: ReturnType<typeof questionFor> | Screen["kind"] | null;
  victories: number;
  defeats: number;
}

export function heroView(standing: Standing): HeroView {
  const { campaign, hero, adventurer, gold } = standing;
  const { build, xp, victories, defeats } = hero;
  const fighter = standing.arena().hero;
  const origins = originsOf(campaign, build).filter(({ kind }) => kind !== "trade");
  const isNew = hero.making !== "done";
  return {
    name: adventurer.read(HERO_NAME) as string,
    title: origins.map(({ name }) => name).join(" "),
    icon: origins.findLast(({ icon }) => icon)?.icon,
    level: build.level,
    xp,
    xpNeeded: xpNeeded(campaign, build.level) ?? null,
    hp: isNew ? fighter.maxHp : fighter.state.hp,
    maxHp: fighter.maxHp,
    mp: isNew ? fighter.maxMp : fighter.state.mp,
    maxMp: fighter.maxMp,
    gold,
    points: freePoints(campaign, build),
    stats: campaign.combat.stats.map(({ id, name }) => ({ id, name, value: fighter.stat(id) })),
    spells: heroNature(campaign, build).spells,
    gear: build.gear,
    items: standing.held().map(({ id }) => [id, standing.count(id)]),
    auras: auraViews(fighter),
    screen: questionFor(standing) ?? hero.screens.at(-1)?.kind ?? null,
    victories,
    defeats,
  };
}

/** How each stat would change if this were worn in place of what is. Undefined if the hero can never use it. */
export function gainsFrom(standing: Standing, good: Good): Pairs<number> | undefined {
  const { campaign, hero } = standing;
  if (good.gear === undefined || barTo(campaign, hero.build, good) === "type") return undefined;
  const wornId = valueIn(hero.build.gear, good.gear.slot);
  const [mine, worn] = [good.gear.stats, (wornId && standing.good(wornId).gear?.stats) || []];
  return unique([...mine, ...worn].map(([id]) => id))
    .map((id): [string, number] => [id, (valueIn(mine, id) ?? 0) - (valueIn(worn, id) ?? 0)])
    .filter(([, gain]) => gain !== 0);
}

/** A choice that can be seen on a room's menu. */
export interface Offer {
  choice: Choice;
  /** Why it cannot be picked, if it cannot. */
  lock?: string;
  /** There is something to discover by it. */
  isPromising: boolean;
}

export function offersIn({ campaign, adventurer }: Standing, room: string): Offer[] {
  const offers: Offer[] = [];
  for (const choice of catalogueOf(campaign).choicesIn.get(room) ?? []) {
    const { when, lock, promising } = choice;
    if (holds(when, adventurer))
      offers.push({ choice, isPromising: promising !== undefined && holds(promising, adventurer) });
    else if (lock && holds(lock.shown, adventurer))
      offers.push({ choice, lock: render(lock.text, adventurer), isPromising: false });
  }
  return offers;
}

/** A room that the hero knows the way to, and what is on offer there if they have been. */
export interface Lead {
  room: string;
  distance: number;
  /** The first step towards it. None for the room that the hero is in. */
  first?: Action;
  /** The lead that it is reached from, and how. */
  from?: { lead: Lead; by: Action };
  isExplored: boolean;
  offers: Offer[];
}

/** Every room that open ways lead to from here, nearest first. */
export function leadsFrom(standing: Standing): Lead[] {
  const { adventurer } = standing;
  const { atlas, room: here } = adventurer;
  const leads = new Map<string, Lead>([[here, { room: here, distance: 0, isExplored: true, offers: [] }]]);
  for (const lead of leads.values()) {
    if (!lead.isExplored) continue;
    lead.offers = offersIn(standing, lead.room);
    const follow = (room: string | undefined, by: Action): void => {
      if (room === undefined || leads.has(room)) return;
      leads.set(room, {
        room,
        distance: lead.distance + 1,
        first: lead.first ?? by,
        from: { lead, by },
        isExplored: adventurer.hasVisited(room),
        offers: [],
      });
    };
    for (const { choice, lock } of lead.offers)
      if (lock === undefined && choice.to) follow(choice.to, choiceAction(choice.id));
    for (const { direction, to, when, door } of atlas.room(lead.room).exits) {
      if (holds(when, adventurer) && !(door && adventurer.is(door, "locked"))) follow(to, going(direction));
    }
  }
  return [...leads.values()];
}

export interface BestiaryEntry {
  id: string;
  name: string;
  icon?: string;
  description?: string;
  family?: string;
  level: number;
  slain: number;
  /** The elements found to do more or less than usual, by the percent that they do. */
  takes: Pairs<number>;
}

export function bestiaryOf({ campaign, hero, adventurer }: Standing): BestiaryEntry[] {
  const met = hero.lore.filter(([id]) => indexOf(campaign.combat).breeds.has(id));
  return met.map(([id, tried]) => {
    const { name, icon, description, family, level, takes } = breedOf(campaign.combat, id);
    const found = takes.filter(([element, percent]) => percent !== 100 && tried.includes(element));
    return {
      id,
      name,
      icon,
      description,
      family: family?.name,
      level,
      slain: adventurer.read(killsFact(id)) as number,
      takes: found,
    };
  });
}
