import { render } from "../core/text.ts";
import { type BattleView, battleView } from "../rules/campaign/battle-view.ts";
import { Standing } from "../rules/campaign/venture.ts";
import { type HeroView, heroView } from "../rules/campaign/view.ts";
import { gemsIn } from "../rules/caves/delve.ts";
import { type Smell, WAYS, waysIn } from "../rules/caves/grid.ts";
import { type CellView, cellView } from "../rules/caves/view.ts";
import { Adventurer } from "../rules/world/adventurer.ts";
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
export const standingIn = (game: Game, state: State): Standing | undefined =>
  game.campaign && state.hero && new Standing(game.campaign, adventurerIn(game, state), state.hero, state.battle);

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
  const standing = standingIn(game, state);
  if (standing) seen.hero = heroView(standing);
  if (standing && battle) seen.battle = battleView(standing);
  if (delve === undefined) return seen;

  const cave = caveOf(game, delve.cave);
  const cell = cellView(cave, delve, delve.at);
  const exits = waysIn(cell.exits).map((way) => ({ direction: WAYS[way] as string }));
  const room = { id: cell.id, name: cave.name, dark: false, description: "", items: [], exits };
  return { ...seen, room, cell, smell: cell.smell, arrows: delve.arrows, treasure: gemsIn(delve.purse) };
}
