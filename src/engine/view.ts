import { render } from "../core/text.ts";
import { Adventurer } from "../rules/world/adventurer.ts";
import { SCORE } from "../rules/world/facts.ts";
import { offers } from "../rules/world/offers.ts";
import { carried, type Item, type Scene, sceneOf } from "../rules/world/scene.ts";
import type { Game } from "./game.ts";
import type { State, Status } from "./state.ts";
import { type Command, step } from "./step.ts";

/** All that the player may know. Clients and bots see nothing else. */
export interface View {
  status: Status;
  turn: number;
  goal: string;
  score: number;
  maxScore: number;
  room: Scene;
  inventory: Item[];
}

export const adventurerIn = (game: Game, state: State): Adventurer => new Adventurer(game.world, state.world);

export function view(game: Game, state: State): View {
  const adventurer = adventurerIn(game, state);
  return {
    status: state.status,
    turn: state.turn,
    goal: render(game.goal, adventurer),
    score: adventurer.read(SCORE) as number,
    maxScore: game.world.maxScore,
    room: sceneOf(adventurer),
    inventory: carried(adventurer),
  };
}

/** The commands that are accepted now. */
export function moves(game: Game, state: State): Command[] {
  return offers(adventurerIn(game, state)).filter((command) => !step(game, state, command).refused);
}
