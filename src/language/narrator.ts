import { counted } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import type { GameEvent } from "../engine/step.ts";
import type { View } from "../engine/view.ts";
import { atlasOf } from "../rules/world/atlas.ts";
import { note, type Passage, prose, toned } from "./passage.ts";
import { narrateWorld } from "./world/narrator.ts";

/** Puts what happened into words. */
export function narrate(game: Game, events: GameEvent[]): Passage[] {
  const atlas = atlasOf(game.world);
  const passages: Passage[] = [];
  // Points wait until the end, so that they do not break into the story.
  const points: Passage[] = [];
  for (const event of events) (event.type === "scored" ? points : passages).push(...narrateWorld(atlas, event));
  return points.length > 0 ? [...passages, ...points] : passages;
}

export function describeScore({ score, maxScore, turn }: View): string {
  const turns = counted(turn, "turn");
  return maxScore > 0
    ? `You have scored ${score} of ${counted(maxScore, "point")}, in ${turns}.`
    : `You have taken ${turns}.`;
}

export function describeEnding(game: Game, view: View): Passage[] {
  const verdict = view.status === "won" ? toned("good", "You have won") : toned("bad", "You have lost");
  const options = `You can ${game.undo ? "`undo`, " : ""}\`restore\`, \`restart\` or \`quit\`.`;
  return [{ kind: "ending", parts: [verdict] }, prose(describeScore(view)), note(options)];
}
