import type { Game } from "../../engine/game.ts";
import type { Setup, State, Status } from "../../engine/state.ts";
import type { Command } from "../../engine/step.ts";
import { grammarFor } from "../../language/grammars.ts";
import { Story } from "../../story/story.ts";
import { sureWinner } from "./fairness.ts";

/** The seed that a report's commands are played with. */
export const SEED = "1";

export interface Replay {
  commands: string[];
  /** The state before the last of the commands that were given. */
  before: State;
}

/**
 * Types each command into a real game, and gives what was typed. If `throughCaves`, it also finds the way through
 * any cave that a command leads into. Throws if the game does not go as it was expected to.
 */
export function replayed(game: Game, setup: Setup, moves: Command[], expected: Status, throughCaves = true): Replay {
  const story = new Story(game, setup);
  const decide = sureWinner(game);
  const commands: string[] = [];
  const type = (command: Command): void => {
    const { state } = story;
    const typed = grammarFor(game, state).phrase(command);
    story.enter(typed);
    if (story.state === state) throw new Error(`"${typed}" was expected to work, and it did not.`);
    commands.push(typed);
  };
  const crossCave = (): void => {
    while (throughCaves && story.state.delve && story.state.status === "playing")
      type(decide(story.state.delve, story.state.turn));
  };
  let before = story.state;
  crossCave();
  for (const move of moves) {
    before = story.state;
    type(move);
    crossCave();
  }
  if (story.state.status !== expected)
    throw new Error(`The game was expected to be ${expected}, and it is ${story.state.status}.`);
  return { commands, before };
}
