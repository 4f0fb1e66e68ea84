import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { isPrecious, isUnique, type Recipe } from "../../rules/rpg/items/items.ts";
import { journalOf } from "../../rules/rpg/quests/journal.ts";

/** The enemies and items that the story still wants killed or got, with whatever it takes to make them. */
export function needsOf(rpg: HeroContext): Set<string> {
  const { campaign, adventurer, hero } = rpg;
  const needs = new Set<string>();
  for (const { objectives } of journalOf(campaign.quests, adventurer))
    for (const { met, wants } of objectives) if (wants && !met) needs.add(wants);
  const recipes = campaign.recipes.filter(({ level }) => level <= hero.build.level);
  // Only the story has a use for a key, a tool or a quest item.
  for (const { makes } of recipes) if (isPrecious(rpg.good(makes)) && rpg.count(makes) === 0) needs.add(makes);
  for (const id of needs) {
    const recipe = recipes.find(({ makes }) => makes === id);
    for (const [part, count] of recipe?.needs ?? []) if (rpg.spare(part) < count) needs.add(part);
  }
  return needs;
}

/** A recipe for something needed, whose parts are in hand. It uses up nothing else that is needed, or two could take turns for ever. */
export const readyToMake = (rpg: HeroContext, needs: Set<string>, needsSmith: boolean): Recipe | undefined =>
  rpg.campaign.recipes.find(
    (recipe) =>
      needs.has(recipe.makes) &&
      recipe.needsSmith === needsSmith &&
      recipe.level <= rpg.hero.build.level &&
      recipe.gold <= rpg.gold &&
      recipe.needs.every(([part]) => !needs.has(part)) &&
      !(isUnique(rpg.good(recipe.makes)) && rpg.count(recipe.makes) > 0),
  );
