import type { Expression } from "../../../core/expression.ts";
import { not, or } from "../../../core/expression.ts";
import type { Atlas } from "../atlas.ts";
import type { Effect } from "../effects.ts";
import { cases, only, otherwise, place, refuse, when } from "../effects.ts";
import { ask, is, placed } from "../facts.ts";
import type { Action } from "../world.ts";
import { NOWHERE } from "../world.ts";
import type { Attempt, Behaviour } from "./attempt.ts";
import { actionOf } from "./attempt.ts";

const portionOf = (atlas: Atlas, liquid: string, vessel: string): string | undefined =>
  atlas.portions.get(vessel)?.find((id) => atlas.thing(id).original === (atlas.thing(liquid).original ?? liquid));

const opened = ({ first }: Attempt, vessel: string): Effect => first(is(vessel, "open"), "open", vessel);

export const fill: Behaviour = (attempt, vessel, liquid) => {
  const { atlas, instead, done } = attempt;
  const portion = liquid === "" ? undefined : portionOf(atlas, liquid, vessel);
  if (!atlas.portions.has(vessel)) return [refuse("not a container", vessel)];
  if (portion === undefined) return [refuse("no liquid", vessel)];
  if (atlas.thing(liquid).vessel) return instead({ verb: "pour", things: [liquid, vessel], preposition: "in" });
  return [
    opened(attempt, vessel),
    only(not(ask("empty", vessel)), refuse("not empty", vessel)),
    place(portion, vessel),
    done,
  ];
};

/** A container that has nothing to give. One that has stands for its liquid, and never gets here. */
const dry = (vessel: string): Effect[] => [
  cases(when(is(vessel, "open"), refuse("empty", vessel)), otherwise(refuse("shut", vessel))),
];

export const pour: Behaviour = (attempt, liquid, target) => {
  const { atlas, instead, done, action } = attempt;
  if (atlas.portions.has(liquid)) return dry(liquid);
  const portion = target === "" ? undefined : portionOf(atlas, liquid, target);
  if (atlas.thing(liquid).vessel === undefined)
    return portion ? instead(actionOf("fill", [target, liquid])) : [refuse("liquid", liquid)];
  if (target === "") return [place(liquid, NOWHERE), done];
  if (portion === undefined) return instead({ verb: action.verb, things: [liquid] });
  const isWet = or(...(atlas.portions.get(target) ?? []).map((each) => placed(each, target)));
  return [
    opened(attempt, target),
    only(isWet, refuse("not empty", target)),
    place(liquid, NOWHERE),
    place(portion, target),
    done,
  ];
};

export const drink: Behaviour = ({ atlas, done }, liquid) => {
  if (atlas.portions.has(liquid)) return dry(liquid);
  return atlas.thing(liquid).vessel ? [place(liquid, NOWHERE), done] : [done];
};

/** An action on a container, as one on the liquid that it holds. */
export const onContents = (atlas: Atlas, action: Action, slot: number): [Expression, Action][] =>
  (atlas.portions.get(action.things[slot] ?? "") ?? []).map((portion) => [
    ask("reach", portion),
    {
      ...action,
      things: action.things.with(slot, portion),
      preposition: action.things.length > 1 ? action.preposition : undefined,
    },
  ]);
