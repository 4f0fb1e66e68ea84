import type { Atlas } from "../atlas.ts";
import { ask } from "../facts.ts";
import type { Action } from "../world.ts";
import { actionOf } from "./attempt.ts";
import { drink, fill, onContents, pour } from "./liquids.ts";
import type { Cast, Target, Verb } from "./verb.ts";
import { each } from "./verb.ts";

const isLiquid = ({ things }: Atlas, id = ""): boolean => things.get(id)?.traits.includes("liquid") ?? false;

const isOrHoldsLiquid = (atlas: Atlas, { things: [thing = ""] }: Action): boolean =>
  isLiquid(atlas, thing) || atlas.portions.has(thing);

const vesselsIn = ({ atlas, things }: Cast): string[] => things.filter((thing) => atlas.portions.has(thing));
const sourcesIn = ({ atlas, things }: Cast): string[] => atlas.sources.filter((source) => things.includes(source));

const pairs = (firsts: string[], preposition: string, seconds: string[]): Target[] =>
  firsts.flatMap((first) =>
    seconds.filter((second) => second !== first).map((second) => ({ things: [first, second], preposition })),
  );

const asContents: Verb["standsFor"] = (atlas, action) => (atlas.sources.length > 0 ? onContents(atlas, action, 0) : []);

export const POURING: Record<string, Verb> = {
  fill: {
    words: "fill, refill, fill up, top up",
    needs: 1,
    takesAnother: true,
    behaviour: (attempt, thing, other) => fill(attempt, thing, other),
    appliesTo: (atlas, { things: [, other] }) =>
      other === undefined ? atlas.sources.length > 0 : isLiquid(atlas, other),
    standsFor(atlas, action) {
      if (atlas.sources.length === 0) return [];
      if (action.things.length !== 1) return onContents(atlas, action, 1);
      return atlas.sources.map((source) => [ask("reach", source), actionOf("fill", [...action.things, source])]);
    },
    targets: (cast) => pairs(vesselsIn(cast), "with", sourcesIn(cast)),
    told: ["fill", "filling"],
    nothing: (t) => `You can't see how to fill ${t.the} here.`,
  },
  pour: {
    words: "pour, empty, pour out, pour away, spill, tip out",
    needs: 1,
    joins: "on",
    takesAnother: true,
    behaviour: (attempt, thing, other) => pour(attempt, thing, other),
    appliesTo: isOrHoldsLiquid,
    standsFor: asContents,
    targets(cast) {
      const vessels = vesselsIn(cast);
      return [...each(vessels), ...pairs(vessels.slice(0, Math.ceil(cast.mostPairs / vessels.length)), "in", vessels)];
    },
    told: ["pour out", "pouring out"],
    nothing: (t) => `Nothing pours from ${t.the}.`,
  },
  drink: {
    words: "drink, sip, swallow, swig",
    needs: 1,
    behaviour: (attempt, thing, other) => drink(attempt, thing, other),
    appliesTo: isOrHoldsLiquid,
    standsFor: asContents,
    targets: (cast) => vesselsIn(cast).map((vessel) => ({ things: [vessel], preposition: "from" })),
    told: ["drink", "drinking"],
    nothing: (t) => `You can't drink ${t.the}.`,
  },
};
