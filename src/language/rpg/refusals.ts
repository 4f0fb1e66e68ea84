import { listed } from "../../core/words.ts";
import type { CampaignRefusal } from "../../rules/rpg/campaign/events.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { barToDeal, type Deal, recipeFor, termsOf } from "../../rules/rpg/items/dealing.ts";
import type { Good } from "../../rules/rpg/items/items.ts";

export const HERO_REFUSALS: Record<CampaignRefusal, string> = {
  mana: "You haven't the mana.",
  cooldown: "That isn't ready yet.",
  "not now": "That can't be done just now.",
  "no escape": "There is no running from this one.",
  "no room": "There is no room for another on your side.",
  "not offered": "That is not on offer.",
  "none held": "You have none.",
  "have one": "You have one already.",
  "too poor": "You haven't the gold.",
  lacking: "You lack what it takes.",
  precious: "You may need that yet.",
  worthless: "Nobody would give you anything for that.",
  "no better": "Reforging would not make that any better.",
  "in use": "You are wearing that.",
  level: "Your level is too low.",
  type: "You can't use gear of that type.",
  "no points": "You haven't that many points.",
  "no use": "That would do you no good now.",
  "no shop": "There is no one here to trade with.",
  "no smith": "That takes a smith.",
  "in battle": "Not in the middle of a fight.",
};

/** What is missing, if a deal is barred for want of materials. */
export function shortfallOf(rpg: HeroContext, deal: Deal, good: Good): string | undefined {
  if (barToDeal(rpg, deal, good) !== "lacking") return undefined;
  const missing = (termsOf(deal, good, recipeFor(rpg, good)) ?? []).flatMap(([id, amount]) => {
    const short = id === "gold" || id === good.id ? 0 : -amount - rpg.spare(id);
    return short > 0 ? [`${short} more ${rpg.good(id).name}`] : [];
  });
  return `You need ${listed(missing)}.`;
}

/** Whether an entry's price or detail shows why it is locked. */
export const isToldAlready = (lock: string): boolean =>
  lock === HERO_REFUSALS["too poor"] || lock === HERO_REFUSALS.type;
