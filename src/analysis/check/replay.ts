import type { Game } from "../../engine/game.ts";
import type { Status } from "../../engine/state.ts";
import { grammarFor } from "../../language/grammars.ts";
import { Story } from "../../story/story.ts";
import type { Move } from "../model/model.ts";

/** Types each move into a real game, and gives the commands. Throws if the game does not go as the prover said. */
export function replayed(game: Game, moves: Move[], expected: Status): { commands: string[]; story: Story } {
  const story = new Story(game);
  const commands = moves.flatMap(({ action }) => {
    if (action === undefined) return [];
    const { state } = story;
    const typed = grammarFor(game, state).phrase(action);
    story.enter(typed);
    if (story.state === state) throw new Error(`The prover expected "${typed}" to work, and it did not.`);
    return [typed];
  });
  if (story.state.status !== expected)
    throw new Error(`The prover expected the game to be ${expected}, and it is ${story.state.status}.`);
  return { commands, story };
}
