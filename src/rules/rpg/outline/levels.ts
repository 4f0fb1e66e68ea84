import { sum } from "../../../core/collections.ts";
import { type Expression, fact, operation, value } from "../../../core/expression.ts";
import type { Campaign } from "../campaign/campaign.ts";
import { LEVEL } from "../campaign/tallies.ts";
import { xpNeeded } from "../hero/growth.ts";
import { EXPERIENCE } from "./amounts.ts";

/** All the experience that it takes to reach a level. */
export const experienceFor = (campaign: Campaign, level: number): number =>
  sum(Array.from({ length: level - 1 }, (_, below) => xpNeeded(campaign, below + 1) ?? 0));

/** Rewrites a sum or comparison that reads the hero's level as one that reads their experience. */
export function inExperience(campaign: Campaign, expression: Expression): Expression {
  const isLevel = (side: Expression): boolean => side.op === "fact" && side.fact === LEVEL;
  const reached = (level: number): Expression =>
    operation(fact(EXPERIENCE), ">=", value(experienceFor(campaign, level)));
  // Only the levels up to the first above a number can compare differently with it.
  const countedUpTo = (highest: number): Expression =>
    Array.from({ length: Math.min(highest, campaign.maxLevel) - 1 }, (_, at) => reached(at + 2)).reduce(
      (total, each) => operation(total, "+", each),
      value(1),
    );
  if (expression.op !== "apply") return isLevel(expression) ? countedUpTo(campaign.maxLevel) : expression;
  const { left, operator, right } = expression;
  const limit = /[=<>]/.test(operator) && right.op === "value" && isLevel(left) ? Number(right.value) : undefined;
  if (limit === undefined) return operation(inExperience(campaign, left), operator, inExperience(campaign, right));
  const isPlain = operator === ">=" && limit > 1 && limit <= campaign.maxLevel;
  return isPlain ? reached(limit) : operation(countedUpTo(limit + 1), operator, right);
}
