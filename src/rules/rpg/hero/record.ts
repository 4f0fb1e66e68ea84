import * as v from "valibot";
import { count, integer, pairs } from "../../../core/record.ts";
import { SITUATIONS } from "../campaign/campaign.ts";
import { FLOWS } from "../combat/rulebook.ts";

const auras = () =>
  v.array(
    v.object({
      id: v.string(),
      turns: integer(),
      isFresh: v.optional(v.boolean()),
      stats: pairs(integer()),
      flows: v.array(v.strictTuple([v.picklist(FLOWS), integer()])),
      guard: integer(),
      reflect: integer(),
      absorb: integer(),
    }),
  );

export const heroRecord = () =>
  v.object({
    making: v.picklist(["name", "race", "class", "trade", "points", "done"]),
    build: v.object({
      origins: pairs(v.string()),
      level: v.pipe(count(), v.minValue(1)),
      spent: pairs(count()),
      picks: v.array(v.string()),
      gear: pairs(v.string()),
    }),
    xp: count(),
    hp: count(),
    mp: count(),
    shed: v.optional(v.strictTuple([count(), count()])),
    auras: auras(),
    screens: v.array(
      v.object({
        kind: v.picklist(["pack", "points", "recipes", "settings", "shop", "sell", "smith", "use"]),
        id: v.optional(v.string()),
        bought: v.optional(pairs(v.pipe(v.number(), v.safeInteger()))),
      }),
    ),
    lore: pairs(v.array(v.string())),
    told: v.array(v.picklist(SITUATIONS)),
    isBrief: v.boolean(),
    victories: count(),
    defeats: count(),
  });

export const battleRecord = () =>
  v.object({
    errand: v.string(),
    round: count(),
    fighters: v.array(
      v.object({
        breed: v.string(),
        isFoe: v.boolean(),
        level: count(),
        might: count(),
        nth: count(),
        summoned: v.boolean(),
        hp: count(),
        mp: count(),
        fled: v.boolean(),
        auras: auras(),
        ready: pairs(count()),
        phase: count(),
        stance: count(),
        spell: v.string(),
        target: count(),
      }),
    ),
  });
