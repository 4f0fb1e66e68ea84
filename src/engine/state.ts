import type { Pairs } from "../core/collections.ts";
import { Complaint } from "../core/complaint.ts";
import { Dice, type Stream, streamOf } from "../core/random.ts";
import { entriesOf } from "../core/table.ts";
import type { Text } from "../core/text.ts";
import { nextPosition, render } from "../core/text.ts";
import { beginDelve, type Delve } from "../rules/caves/delve.ts";
import { readSettings } from "../rules/caves/settings.ts";
import type { Battle } from "../rules/rpg/combat/battle.ts";
import { type Hero, UNMADE } from "../rules/rpg/hero/hero.ts";
import type { WorldState } from "../rules/world/adventurer.ts";
import { Adventurer } from "../rules/world/adventurer.ts";
import { ROOM, TEXT_PREFIX } from "../rules/world/facts.ts";
import { beginWorld } from "../rules/world/record.ts";
import { sceneOf } from "../rules/world/scene.ts";
import { type Game, soleCave } from "./game.ts";

export type Status = "playing" | "won" | "lost";

/** One moment of play, as plain JSON. It is never changed: each step makes a new one. */
export interface State {
  seed: string;
  turn: number;
  status: Status;
  /** The streams of random numbers that have been drawn from. */
  streams: Pairs<Stream>;
  world: WorldState;
  delve?: Delve;
  hero?: Hero;
  battle?: Battle;
  /** How things stood before the present fight, in a game that offers another try. */
  before?: { world: WorldState; hero: Hero };
}

/** Whether two states are the same but for their count of turns, which no rule can read. */
export const differOnlyInTime = (a: State, b: State): boolean =>
  a.world === b.world &&
  a.status === b.status &&
  a.streams === b.streams &&
  a.hero === b.hero &&
  a.battle === b.battle &&
  a.delve === b.delve;

/** How a game is begun. The same setup and commands always give the same game. */
export interface Setup {
  seed?: string;
  /** Values in the order that the game declares its settings, or as `name=value`. */
  settings?: string[];
}

/** Complains of bad settings, with a reason that follows "because". */
export function start(game: Game, { seed = "", settings = [] }: Setup = {}): State {
  const cave = soleCave(game);
  if (cave === undefined && settings.length > 0) throw new Complaint("it has no settings");
  return {
    seed,
    turn: 0,
    status: "playing",
    streams: [],
    world: afterOpening(game, seed),
    delve: cave && beginDelve(cave, readSettings(cave.settings, settings), new Dice(streamOf(seed, "dungeon"))),
    hero: game.campaign && UNMADE,
    battle: undefined,
    before: undefined,
  };
}

/** The world once the opening has been printed, which moves its varying text on. */
function afterOpening({ world, intro, goal, campaign }: Game, seed: string): WorldState {
  const adventurer = new Adventurer(world, beginWorld(world));
  const print = (text: Text | undefined): string =>
    render(text, adventurer, (sequence) => {
      const position = nextPosition(sequence, 0, seed);
      adventurer.write(sequence.key, position);
      return position;
    });
  for (const text of [intro, goal]) print(text);
  if (campaign === undefined) sceneOf(adventurer, { print });
  return adventurer.state;
}

/** Whether nothing at all has been done yet. Making a hero takes no turn, but it writes their name among the facts. */
export const isUnplayed = ({ turn, world }: State): boolean =>
  turn === 0 && entriesOf(world.facts).every(([fact]) => fact === ROOM || fact.startsWith(TEXT_PREFIX));
