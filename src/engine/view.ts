import { render } from "../core/text.ts";
import { gemsIn } from "../rules/caves/delve.ts";
import { type Smell, WAYS, waysIn } from "../rules/caves/grid.ts";
import { type CellView, cellView } from "../rules/caves/view.ts";
import { type BattleView, battleView } from "../rules/rpg/campaign/battle-view.ts";
import { questionFor } from "../rules/rpg/campaign/commands.ts";
import { HeroContext } from "../rules/rpg/campaign/hero-context.ts";
import { type HeroView, heroView } from "../rules/rpg/campaign/view.ts";
import { Adventurer } from "../rules/world/adventurer.ts";
import type { Utterance } from "../rules/world/dialogue.ts";
import { utterances } from "../rules/world/dialogue.ts";
import { SCORE } from "../rules/world/facts.ts";
import { carried, type Item, type Scene, sceneOf } from "../rules/world/scene.ts";
import { caveOf, type Game } from "./game.ts";
import type { State, Status } from "./state.ts";

/** All that the player may know of the present moment. Clients and bots see nothing else. */
export interface View {
  status: Status;
  turn: number;
  seed: string;
  goal: string;
  score: number;
  maxScore: number;
  room: Scene;
  inventory: Item[];
  /** While a conversation is open: what can be said. */
  conversation?: Omit<Utterance, "action">[];
  /** In a cave: the cell that the player is in, its smell, and their arrows and gems, oldest first. */
  cell?: CellView;
  smell?: Smell;
  arrows?: number;
  treasure?: string[];
  hero?: HeroView;
  battle?: BattleView;
}

export const adventurerIn = (game: Game, state: State): Adventurer => new Adventurer(game.world, state.world);

/** Undefined unless the game is an RPG. */
export const heroContextIn = (game: Game, state: State): HeroContext | undefined =>
  game.campaign && state.hero && new HeroContext(game.campaign, adventurerIn(game, state), state.hero, state.battle);

/** What can be said now. A fight, a cave, a shop or a question keeps a conversation waiting. */
export function utterancesIn(game: Game, state: State): Utterance[] {
  if (!game.world.conversations || state.status !== "playing" || state.battle || state.delve) return [];
  const rpg = heroContextIn(game, state);
  return rpg && (questionFor(rpg) || rpg.hero.screens.length > 0) ? [] : utterances(adventurerIn(game, state));
}

export function view(game: Game, state: State): View {
  const adventurer = adventurerIn(game, state);
  const { status, turn, seed, delve, battle } = state;
  const seen: View = {
    status,
    turn,
    seed,
    goal: render(game.goal, adventurer),
    score: adventurer.read(SCORE) as number,
    maxScore: game.world.maxScore,
    room: sceneOf(adventurer),
    inventory: carried(adventurer),
  };
  const said = utterancesIn(game, state);
  if (said.length > 0) seen.conversation = said.map(({ key, label, lock }) => ({ key, label, lock }));
  const rpg = heroContextIn(game, state);
  if (rpg) seen.hero = heroView(rpg);
  if (rpg && battle) seen.battle = battleView(rpg);
  if (delve === undefined) return seen;

  const cave = caveOf(game, delve.cave);
  const cell = cellView(cave, delve, delve.at);
  const exits = waysIn(cell.exits).map((way) => ({ direction: WAYS[way] as string }));
  const room = { id: cell.id, name: cave.name, dark: false, description: "", items: [], exits };
  return { ...seen, room, cell, smell: cell.smell, arrows: delve.arrows, treasure: gemsIn(delve.purse) };
}
