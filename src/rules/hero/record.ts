import * as z from "zod/mini";
import { Complaint } from "../../core/complaint.ts";
import { listed } from "../../core/words.ts";
import { type Campaign, catalogueOf, SITUATIONS } from "../campaign/campaign.ts";
import type { Battle } from "../combat/battle.ts";
import { FLOWS, indexOf } from "../combat/rulebook.ts";
import type { Hero } from "./hero.ts";

const count = () => z.int().check(z.nonnegative());
const pairs = <T extends z.ZodMiniType>(value: T) => z.array(z.tuple([z.string(), value]));
const auras = () =>
  z.array(
    z.object({
      id: z.string(),
      turns: z.int(),
      isFresh: z.optional(z.boolean()),
      stats: pairs(z.int()),
      flows: z.array(z.tuple([z.enum(FLOWS), z.int()])),
      guard: z.int(),
      reflect: z.int(),
      absorb: z.int(),
    }),
  );

export const heroRecord = () =>
  z.object({
    making: z.enum(["name", "race", "class", "trade", "points", "done"]),
    build: z.object({
      origins: pairs(z.string()),
      level: z.int().check(z.positive()),
      spent: pairs(count()),
      picks: z.array(z.string()),
      gear: pairs(z.string()),
    }),
    xp: count(),
    hp: count(),
    mp: count(),
    auras: auras(),
    screens: z.array(
      z.object({
        kind: z.enum(["pack", "points", "recipes", "settings", "shop", "sell", "smith", "use"]),
        id: z.optional(z.string()),
      }),
    ),
    lore: pairs(z.array(z.string())),
    told: z.array(z.enum(SITUATIONS)),
    isBrief: z.boolean(),
    victories: count(),
    defeats: count(),
  });

export const battleRecord = () =>
  z.object({
    errand: z.string(),
    round: count(),
    fighters: z.array(
      z.object({
        breed: z.string(),
        isFoe: z.boolean(),
        level: count(),
        might: count(),
        nth: count(),
        summoned: z.boolean(),
        hp: count(),
        mp: count(),
        fled: z.boolean(),
        auras: auras(),
        ready: pairs(count()),
        phase: count(),
        stance: count(),
        spell: z.string(),
        target: count(),
      }),
    ),
  });

/** Complains if the hero or their battle needs something that the game no longer has. */
export function checkHero(
  campaign: Campaign,
  { build, auras: own, screens, making }: Hero,
  battle: Battle | undefined,
): void {
  const { goods, shops, origins } = catalogueOf(campaign);
  const index = indexOf(campaign.combat);
  const fighters = battle?.fighters ?? [];
  const lacks = (kind: string, ids: (string | undefined)[], has: (id: string) => boolean): string[] =>
    ids.flatMap((id) => (id === undefined || has(id) ? [] : [`the ${kind} "${id}"`]));
  const gone = [
    ...build.origins.flatMap(([kind, id]) =>
      lacks(kind, [id], () => campaign.origins.some((each) => each.kind === kind && each.id === id)),
    ),
    ...lacks(
      "question",
      [making],
      (kind) => ["name", "points", "done"].includes(kind) || [...origins.keys()].some((each) => each === kind),
    ),
    ...lacks(
      "item",
      build.gear.map(([, id]) => id),
      (id) => goods.get(id)?.gear !== undefined,
    ),
    ...lacks(
      "effect",
      [own, ...fighters.map((each) => each.auras)].flat().map(({ id }) => id),
      (id) => index.auras.has(id),
    ),
    ...lacks(
      "shop",
      screens.map(({ kind, id }) => (kind === "shop" || kind === "sell" ? (id ?? "") : undefined)),
      (id) => shops.has(id),
    ),
    ...lacks(
      "enemy",
      fighters.slice(1).map(({ breed }) => breed),
      (id) => index.breeds.has(id),
    ),
    ...lacks(
      "spell",
      fighters.slice(1).map(({ spell, hp }) => (hp > 0 ? spell : undefined)),
      (id) => index.spells.has(id),
    ),
  ];
  if (gone.length > 0) throw new Complaint(`it needs ${listed(gone)}, which the game no longer has`);
  const [first, ...others] = fighters;
  if (battle && (first?.breed !== "" || first.isFoe || !others.some(({ isFoe, hp, fled }) => isFoe && hp > 0 && !fled)))
    throw new Complaint("it is damaged (its fight needs the hero and a living enemy)");
}
