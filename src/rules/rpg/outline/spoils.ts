import { unique } from "../../../core/collections.ts";
import { type Effect, oneOf } from "../../world/effects.ts";
import { UNSURE } from "../../world/outline.ts";
import type { Campaign, CampaignErrand } from "../campaign/campaign.ts";
import { MOST_FOES } from "../campaign/fights.ts";
import { countFact, GOLD, killsFact } from "../campaign/tallies.ts";
import { breedsIn, spoilsOf } from "../campaign/yields.ts";
import { type Breed, indexOf, type Spell } from "../combat/rulebook.ts";
import { EXPERIENCE, type Ledger, spanOfAmount } from "./amounts.ts";

function dropping(ledger: Ledger, drops: Breed["drops"]): Effect[] {
  return drops.flatMap(([item, percent]) => {
    const gain = percent > 0 ? ledger.add(countFact(item), 1) : [];
    return percent >= 100 || gain.length === 0 ? gain : [oneOf(gain, [])];
  });
}

/** What is had for slaying every one of a band. */
function slaying(ledger: Ledger, band: Breed[]): Effect[] {
  const firstOfFamily = band.filter(
    ({ family }, at) => band.findIndex((other) => other.family?.id === family?.id) === at,
  );
  return [
    ...band.flatMap(({ drops }) => dropping(ledger, drops)),
    ...firstOfFamily.flatMap(({ familyDrops }) => dropping(ledger, familyDrops)),
    ...band.flatMap(({ id, family, level, xp, gold }) => [
      ...(family ? [id, family.id] : [id]).flatMap((each) => ledger.add(killsFact(each), 1)),
      ...ledger.award("xp", xp, [level, level]),
      ...ledger.award("gold", gold, [level, level]),
    ]),
  ];
}

/** Anything from nothing to the most that so many of these could give. */
function atMost(ledger: Ledger, breeds: Breed[], count: number): Effect[] {
  const mostOf = (what: "xp" | "gold"): number =>
    Math.max(...breeds.map((breed) => spanOfAmount(breed[what], [breed.level, breed.level])[1]));
  const counted = breeds.map((breed) => spoilsOf([breed], true));
  const timesIn = (tally: string): number =>
    Math.max(...counted.map((tallies) => tallies.filter((each) => each === tally).length));
  return [
    ...unique(counted.flat()).flatMap((tally) => ledger.add(tally, 0, count * timesIn(tally))),
    ...ledger.add(EXPERIENCE, 0, count * mostOf("xp")),
    ...ledger.add(GOLD, 0, count * mostOf("gold")),
  ];
}

const fleesBy = ({ combat }: Campaign, id: string): Spell | undefined => {
  const spell = indexOf(combat).spells.get(id);
  return spell?.actions.some(({ kind }) => kind === "flee") ? spell : undefined;
};

const movesOf = (breed: Breed): string[] => [
  breed.attack,
  ...[breed, ...breed.phases].flatMap(({ spells = [], pattern = [] }) => [...spells, ...pattern]),
];

export const mayFlee = (campaign: Campaign, breed: Breed): boolean =>
  movesOf(breed).some((id) => fleesBy(campaign, id));

/** What winning a fight gives. A band of one kind is exact. A mixed one, or one from which some run away, is only bounded. */
export function spoilsFrom(
  campaign: Campaign,
  ledger: Ledger,
  { foes, count }: CampaignErrand & { type: "fight" },
): Effect[] {
  const breeds = breedsIn(campaign, foes);
  const sizes = count
    ? spanOfAmount(count, [1, campaign.maxLevel]).map((size) => Math.max(1, Math.min(MOST_FOES, size)))
    : [];
  const [least = foes.length, most = least] = sizes;
  const alike = (breed: Breed): Effect[] => [
    ...slaying(
      ledger,
      Array.from({ length: least }, () => breed),
    ),
    ...atMost(ledger, [breed], most - least),
  ];
  const bands = count ? unique(breeds).map(alike) : [slaying(ledger, breeds)];
  const isLoose = (bands.length > 1 && most > 1) || breeds.some((breed) => mayFlee(campaign, breed));
  const bound = isLoose ? atMost(ledger, breeds, most) : [];
  // One that does nothing but bolt before the hero can strike may never be slain.
  const doubt = breeds.some((breed) => movesOf(breed).every((id) => fleesBy(campaign, id)?.quick)) ? [UNSURE] : [];
  return [oneOf(...bands.map((band) => [...doubt, ...band]), ...(bound.length > 0 ? [[UNSURE, ...bound]] : []))];
}
