import { Dice, streamOf } from "../../core/random.ts";
import type { CampaignErrand } from "../../rules/rpg/campaign/campaign.ts";
import { battleFor } from "../../rules/rpg/campaign/fights.ts";
import { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import type { Battle } from "../../rules/rpg/combat/battle.ts";
import type { Hero } from "../../rules/rpg/hero/hero.ts";
import { hasChanged } from "../../rules/rpg/hero/restoring.ts";
import { Adventurer } from "../../rules/world/adventurer.ts";
import { errandsIn } from "../../rules/world/deeds.ts";
import type { Game } from "../game.ts";
import type { State } from "../state.ts";

/** A saved fight from its beginning, if the game has changed it since. */
export function restartedFight({ campaign, world }: Game, state: State, battle: Battle): Battle | undefined {
  const fight = errandsIn(world).get(battle.errand)?.errand as CampaignErrand & { type: "fight" };
  if (!campaign || !fight || !hasChanged(campaign, fight, battle)) return undefined;
  const rpg = new HeroContext(campaign, new Adventurer(world, state.world), state.hero as Hero, undefined);
  return battleFor(rpg, fight, new Dice(streamOf(state.seed, "restart")));
}
