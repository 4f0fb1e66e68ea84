import { derived } from "../core/collections.ts";
import { ALWAYS } from "../core/expression.ts";
import type { Cave } from "../rules/caves/cave.ts";
import { caveOutline, IS_ABOVE_GROUND } from "../rules/caves/outline.ts";
import { countFact, PLENTY } from "../rules/rpg/campaign/tallies.ts";
import { campaignOutline } from "../rules/rpg/outline/outline.ts";
import type { Effect } from "../rules/world/effects.ts";
import type { Outline } from "../rules/world/outline.ts";
import type { Game } from "./game.ts";
import type { State } from "./state.ts";

/** The outline of each rule set that a game uses, besides the world's. */
export const outlinesOf = derived(({ world, campaign, caves }: Game): Outline<State>[] => {
  const rpg = campaign && campaignOutline(world, campaign, caves.length > 0 ? IS_ABOVE_GROUND : ALWAYS);
  const gemsFrom = ({ gems }: Cave): Effect[] =>
    gems.flatMap(({ name }) => rpg?.ledger.add(countFact(name), 0, PLENTY) ?? []);
  return [...(rpg ? [rpg] : []), ...(caves.length > 0 ? [caveOutline(world, caves, gemsFrom)] : [])];
});
