import * as v from "valibot";
import { Complaint } from "../core/complaint.ts";
import type { Stream } from "../core/random.ts";
import { count, integer, pairs } from "../core/record.ts";
import type { IfMissing } from "../core/renaming.ts";
import { Renaming } from "../core/renaming.ts";
import { delveRecord, recordDelve, restoreDelve } from "../rules/caves/record.ts";
import type { Battle } from "../rules/rpg/combat/battle.ts";
import type { Hero } from "../rules/rpg/hero/hero.ts";
import { UNMADE } from "../rules/rpg/hero/hero.ts";
import { battleRecord, heroRecord } from "../rules/rpg/hero/record.ts";
import { HeroReader, TALLY_OWNERS, withinRange } from "../rules/rpg/hero/restoring.ts";
import { Adventurer } from "../rules/world/adventurer.ts";
import type { WorldRecord } from "../rules/world/record.ts";
import { recordWorld, restoreWorld, worldRecord } from "../rules/world/record.ts";
import type { FactOwners } from "../rules/world/saved-facts.ts";
import { delveUnderWay } from "./caves/record.ts";
import type { Game } from "./game.ts";
import { soleCave } from "./game.ts";
import { restartedFight } from "./rpg/record.ts";
import type { State } from "./state.ts";

/** A rule set's part. In a game without that rule set, whose page lacks its code, it is only noticed. */
const partOf = <T extends v.GenericSchema>(isInGame: boolean, record: () => T) =>
  v.optional(isInGame ? record() : (v.object({}) as v.GenericSchema as T));

export const statusRecord = () => v.picklist(["playing", "won", "lost"]);

/** A state as a save holds it: keyed by ids, and with nothing that can be worked out again. */
export function stateRecord({ caves, campaign }: Game) {
  const hasHero = campaign !== undefined;
  const word = v.pipe(integer(), v.minValue(-(2 ** 31)), v.maxValue(2 ** 31 - 1));
  const stream: v.GenericSchema<Stream> = v.strictTuple([word, word, word, word]);
  return v.object({
    seed: v.string(),
    turn: count(),
    status: statusRecord(),
    streams: pairs(stream),
    world: worldRecord(),
    delve: partOf(caves.length > 0, delveRecord),
    hero: partOf(hasHero, heroRecord),
    battle: partOf(hasHero, battleRecord),
    before: partOf(hasHero, () => v.object({ world: worldRecord(), hero: heroRecord() })),
  });
}

type StateRecord = v.InferOutput<ReturnType<typeof stateRecord>>;

export const commandRecord = () =>
  v.object({
    verb: v.string(),
    things: v.array(v.string()),
    direction: v.optional(v.string()),
    preposition: v.optional(v.string()),
    word: v.optional(v.string()),
    rules: v.optional(v.picklist(["cave", "hero"])),
    isPassing: v.optional(v.boolean()),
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
export function restoreState(game: Game, record: StateRecord, ifMissing: IfMissing, onRestart?: () => void): State {
  const { seed, turn, status, streams, hero, battle, before, delve } = record;
  const { campaign, caves } = game;
  // These say `record.`, so that they are kept in a page that is built without caves or heroes.
  if (record.delve && caves.length === 0) throw new Complaint("it needs a cave, which the game no longer has");
  if (record.hero && !campaign) throw new Complaint("it needs a hero, which the game no longer has");
  if (!record.hero && (record.battle || record.before))
    throw new Complaint("it is damaged (it has a fight, but no hero)");

  const renaming = new Renaming(game.renamed);
  const owners: FactOwners = {
    done: (id) => ({ kind: "choice", id: id.replace("choice/", ""), prefix: "choice/" }),
    ...(campaign && TALLY_OWNERS),
    cleared: (id) => ({ kind: "cave", id }),
    left: (id) => ({ kind: "timer", id: id.replace("timer:", ""), prefix: "timer:" }),
  };
  const restored = (world: WorldRecord, saved?: Hero, fight?: Battle): Pick<State, "world" | "hero" | "battle"> => {
    const adventurer = new Adventurer(game.world, restoreWorld(game.world, world, renaming, owners));
    // A save from before the game had a hero goes on by making one.
    if (!campaign || !saved) return { world: adventurer.state, hero: campaign && UNMADE, battle: undefined };
    const reader = new HeroReader(campaign, game.world, renaming);
    const fitted = withinRange(campaign, adventurer, reader.hero(saved), fight && reader.battle(fight));
    return { world: adventurer.state, ...fitted };
  };
  const now = restored(record.world, hero, battle);
  const earlier = before && restored(before.world, before.hero);
  const state: State = {
    seed,
    turn,
    status,
    streams,
    world: now.world,
    delve: delve && delveUnderWay(game, restoreDelve(delve), renaming),
    hero: now.hero,
    battle: now.battle,
    before: earlier && { world: earlier.world, hero: earlier.hero as Hero },
  };
  const restarted = state.battle && restartedFight(game, state, state.battle);
  if (restarted) {
    state.battle = restarted;
    onRestart?.();
  }
  if (ifMissing === "refuse") renaming.insistOnAll();
  if (soleCave(game) && !state.delve) throw new Complaint("it was not made in the cave that the game now is");
  return state;
}
