import type { CampaignRefusal } from "../../rules/campaign/events.ts";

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
  "in use": "You are wearing that.",
  level: "Your level is too low.",
  type: "You can't use gear of that type.",
  "no points": "You haven't that many points.",
  "no use": "That would do you no good now.",
  "no shop": "There is no one here to trade with.",
  "no smith": "That takes a smith.",
  "in battle": "Not in the middle of a fight.",
};
