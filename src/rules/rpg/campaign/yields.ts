import { unique } from "../../../core/collections.ts";
import type { Expression } from "../../../core/expression.ts";
import { clearedFact, type DelveErrand } from "../../caves/cave.ts";
import type { Deed } from "../../world/deeds.ts";
import type { Rule } from "../../world/world.ts";
import { type Breed, indexOf } from "../combat/rulebook.ts";
import type { Campaign, CampaignErrand } from "./campaign.ts";
import { countFact, killsFact, tallyOf } from "./tallies.ts";

export type AnyErrand = CampaignErrand | DelveErrand;

export const errandOf = (deed: Deed): AnyErrand | undefined =>
  deed.kind === "errand" ? (deed.errand as AnyErrand) : undefined;

export const breedsIn = ({ combat }: Pick<Campaign, "combat">, foes: string[]): Breed[] =>
  foes.flatMap((id) => indexOf(combat).breeds.get(id) ?? []);

/** The tallies that beating these enemies adds to, once for each time. With `ifLucky`, those that it may add to as well. */
export const spoilsOf = (breeds: Breed[], ifLucky: boolean): string[] => [
  ...breeds.flatMap(({ id, family }) => (family ? [id, family.id] : [id]).map(killsFact)),
  ...[...breeds.flatMap(({ drops }) => drops), ...new Map(breeds.flatMap(({ familyDrops }) => familyDrops))]
    .filter(([, chance]) => chance >= (ifLucky ? 1 : 100))
    .map(([item]) => countFact(item)),
];

/** Whether succeeding at a rule is sure to make its own condition false, as beating a king does for `not defeated(king)`. */
export function isOneOff(
  campaign: Pick<Campaign, "combat"> | undefined,
  { when, deeds }: Pick<Rule, "when" | "deeds">,
): boolean {
  const earnedBy = (errand: ReturnType<typeof errandOf>): string[] => {
    if (errand?.type === "fight")
      return campaign && !errand.count ? spoilsOf(breedsIn(campaign, errand.foes), false) : [];
    if (errand?.type === "gain") return errand.amounts.map(([what]) => tallyOf(what));
    return errand?.type === "delve" ? [clearedFact(errand.cave)] : [];
  };
  const written = (list: Deed[]): string[] =>
    list.flatMap((deed) => {
      if (deed.kind === "if") return written(deed.yes).filter((fact) => written(deed.no).includes(fact));
      if (deed.kind !== "errand") return deed.kind === "set" ? [deed.variable] : [];
      return [...earnedBy(errandOf(deed)), ...written(deed.sequel)];
    });
  const denied = (condition: Expression | undefined): string[] => {
    if (condition?.op === "and") return condition.of.flatMap(denied);
    const inner = condition?.op === "not" ? condition.of : undefined;
    const subject =
      inner?.op === "apply" && inner.operator === ">=" && inner.right.op === "value" && inner.right.value === 1
        ? inner.left
        : inner;
    return subject?.op === "fact" ? [subject.fact] : [];
  };
  const changed = unique(written(deeds));
  return denied(when).some((fact) => changed.includes(fact));
}
