import * as z from "zod/mini";
import { Complaint } from "../core/complaint.ts";
import type { Stream } from "../core/random.ts";
import { delveRecord, recordDelve, restoreDelve } from "../rules/caves/record.ts";
import { UNMADE } from "../rules/hero/hero.ts";
import { battleRecord, checkHero, heroRecord } from "../rules/hero/record.ts";
import { errandsIn } from "../rules/world/deeds.ts";
import { recordWorld, restoreWorld, worldRecord } from "../rules/world/record.ts";
import type { Game } from "./game.ts";
import type { State } from "./state.ts";

/** A rule set's part. In a game without that rule set, whose page lacks its code, it is only noticed. */
const partOf = <T extends z.ZodMiniType>(isInGame: boolean, record: () => T) =>
  z.optional(isInGame ? record() : (z.object({}) as z.ZodMiniType as T));

export const statusRecord = () => z.enum(["playing", "won", "lost"]);

/** A state as a save holds it: keyed by ids, and with nothing that can be worked out again. */
export function stateRecord({ caves, campaign }: Game) {
  const hasHero = campaign !== undefined;
  const stream: z.ZodMiniType<Stream> = z.tuple([z.int32(), z.int32(), z.int32(), z.int32()]);
  return z.object({
    seed: z.string(),
    turn: z.int().check(z.nonnegative()),
    status: statusRecord(),
    streams: z.array(z.tuple([z.string(), stream])),
    world: worldRecord(),
    delve: partOf(caves.length > 0, delveRecord),
    hero: partOf(hasHero, heroRecord),
    battle: partOf(hasHero, battleRecord),
    before: partOf(hasHero, () => z.object({ world: worldRecord(), hero: heroRecord() })),
  });
}

type StateRecord = z.infer<ReturnType<typeof stateRecord>>;

export const commandRecord = () =>
  z.object({
    verb: z.string(),
    things: z.array(z.string()),
    direction: z.optional(z.string()),
    preposition: z.optional(z.string()),
    word: z.optional(z.string()),
    rules: z.optional(z.enum(["cave", "hero"])),
  });

export function recordState({ world, delve, before, ...rest }: State): StateRecord {
  return {
    ...rest,
    world: recordWorld(world),
    delve: delve && recordDelve(delve),
    before: before && { ...before, world: recordWorld(before.world) },
  };
}

/** Complains, with a reason that follows "because", if the game lacks something that the state needs. */
export function restoreState(
  game: Game,
  { seed, turn, status, streams, world, delve, hero, battle, before }: StateRecord,
): State {
  const { campaign, caves } = game;
  const errand = battle?.errand ?? delve?.errand;
  if (errand !== undefined && !errandsIn(game.world).has(errand))
    throw new Complaint(`it was made during "${errand}", which the game no longer has`);
  if (delve && caves.length === 0) throw new Complaint("it needs a cave, which the game no longer has");
  if (delve && !caves.some(({ id }) => id === delve.cave))
    throw new Complaint(`it needs the cave "${delve.cave}", which the game no longer has`);
  if (hero && !campaign) throw new Complaint("it needs a hero, which the game no longer has");
  if (!hero && (battle || before)) throw new Complaint("it is damaged (it has a fight, but no hero)");
  if (campaign && hero) checkHero(campaign, hero, battle);
  if (campaign && before) checkHero(campaign, before.hero, undefined);
  return {
    seed,
    turn,
    status,
    streams,
    world: restoreWorld(game.world, world),
    delve: delve && restoreDelve(delve),
    // A save from before the game had a hero goes on by making one.
    hero: hero ?? (campaign && UNMADE),
    battle,
    before: before && { ...before, world: restoreWorld(game.world, before.world) },
  };
}
