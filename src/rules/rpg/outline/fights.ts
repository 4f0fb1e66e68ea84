import { unique } from "../../../core/collections.ts";
import { and, type Expression, fact, operation, value } from "../../../core/expression.ts";
import type { Span } from "../../../core/intervals.ts";
import { atlasOf } from "../../world/atlas.ts";
import { type Effect, oneOf, set } from "../../world/effects.ts";
import { equals } from "../../world/facts.ts";
import { NOTHING, type OutlinedMove, requiring, sequelEffects, UNSURE } from "../../world/outline.ts";
import type { World } from "../../world/world.ts";
import type { Campaign, CampaignErrand } from "../campaign/campaign.ts";
import { GOLD } from "../campaign/tallies.ts";
import { breedsIn } from "../campaign/yields.ts";
import type { Battle } from "../combat/battle.ts";
import type { Spell } from "../combat/rulebook.ts";
import { type Ledger, spanOfAmount } from "./amounts.ts";
import { heroMove } from "./move.ts";
import { spoilsFrom } from "./spoils.ts";

export const BATTLE = "(battle)";

type Fight = CampaignErrand & { type: "fight" };

/** A fight, as the outline tells it from others. */
export type Bout = Fight & { name: string };

/** A fight against one foe drawn by lot is a bout for each, if the draw decides whether the hero can run. */
export function boutsOf(campaign: Campaign, fight: Fight): Bout[] {
  const { id, foes, count } = fight;
  const isSingle = count !== undefined && spanOfAmount(count, [1, campaign.maxLevel])[1] <= 1;
  const isMixed = unique(breedsIn(campaign, foes).map(({ boss }) => boss)).length > 1;
  return isSingle && isMixed
    ? unique(foes).map((foe) => ({ ...fight, name: `${id}/${foe}`, foes: [foe], count: undefined }))
    : [{ ...fight, name: id }];
}

/** A fight is won, or else fled from or lost. A defeat that ends the game is left out, since the fight can be tried again. */
export function fighting(
  world: World,
  campaign: Campaign,
  ledger: Ledger,
  errand: Bout,
  isOutside: Expression,
): OutlinedMove[] {
  const ending = [requiring(and(equals(BATTLE, errand.name), isOutside)), set(BATTLE, NOTHING)];
  const bosses = breedsIn(campaign, errand.foes).map(({ boss }) => boss);
  const oddsOf = ({ actions }: Spell): Span[] =>
    actions.flatMap((action) => (action.kind === "flee" ? [spanOfAmount(action.odds, [1, campaign.maxLevel])] : []));
  const { flee, spells } = campaign.combat;
  const ways = [flee, ...spells, ...campaign.goods.flatMap(({ use }) => use ?? [])].flatMap(oddsOf);
  const isCornered =
    ways.every(([, most]) => most === 0) || (errand.count ? bosses.every(Boolean) : bosses.some(Boolean));
  const canFlee = !bosses.some(Boolean) && oddsOf(flee).some(([least]) => least > 0);
  const kept = operation(operation(fact(GOLD), "*", value(100 - (campaign.defeat?.gold ?? 0))), "/", value(100));
  const fine: Effect[] = ledger.followed.has(GOLD) ? [{ kind: "set", fact: GOLD, to: kept }] : [];
  return [
    heroMove(
      "win",
      [],
      [...ending, ...spoilsFrom(campaign, ledger, errand), ...sequelEffects(atlasOf(world), errand.id)],
    ),
    ...(isCornered ? [] : [heroMove("flee", [], [...ending, ...(canFlee ? [] : [UNSURE])])]),
    ...(campaign.defeat ? [heroMove("lose", [], [...ending, UNSURE, ...fine])] : []),
  ];
}

/** What begins a fight. */
export function drawing(campaign: Campaign, fight: Fight): Effect[] {
  const options = boutsOf(campaign, fight).map(({ name }) => [set(BATTLE, name)]);
  return options.length > 1 ? [oneOf(...options)] : options.flat();
}

/** The name of the bout that a battle is. */
export function boutIn(bouts: Bout[], { errand, fighters }: Battle): string {
  const drawn = `${errand}/${fighters[1]?.breed}`;
  return bouts.some(({ name }) => name === drawn) ? drawn : errand;
}
