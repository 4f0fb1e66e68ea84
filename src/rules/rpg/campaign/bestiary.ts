import type { Pairs } from "../../../core/collections.ts";
import { breedOf } from "../combat/fighter.ts";
import { indexOf } from "../combat/rulebook.ts";
import type { HeroContext } from "./hero-context.ts";
import { killsFact } from "./tallies.ts";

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

export function bestiaryOf({ campaign, hero, adventurer }: HeroContext): BestiaryEntry[] {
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
