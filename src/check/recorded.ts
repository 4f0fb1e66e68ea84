import { Actor } from "../assist/bots/actor.ts";
import { derived } from "../core/collections.ts";
import { complaintFrom } from "../core/complaint.ts";
import type { Game } from "../engine/game.ts";
import type { GameEvent } from "../engine/step.ts";
import { allDeeds } from "../rules/world/deeds.ts";
import type { Origin } from "../rules/world/world.ts";
import { Story } from "../story/story.ts";
import type { Replay } from "./report.ts";

/** One of the author's transcripts that ends the game, with only its moves typed. */
export interface RecordedEnding {
  actor: Actor;
  /** The `win` or `lose` that it comes to, if there is no doubt which. */
  origin?: Origin;
}

function originOf({ world }: Game, events: GameEvent[], kind: "win" | "lose"): Origin | undefined {
  const rules = events.flatMap((event) => (event.type === "traced" && world.rules[event.rule ?? -1]) || []);
  const origins = rules
    .flatMap(({ deeds }) => allDeeds(deeds))
    .flatMap((deed) => (deed.kind === kind ? deed.origin : []));
  return origins.length === 1 ? origins[0] : undefined;
}

/** Types some lines into a new game, and says which `win` or `lose` they come to, if there is no doubt which. */
export function playedOut(game: Game, { seed, commands }: Replay): { story: Story; origin?: Origin } {
  const story = new Story(game, { seed });
  let last: GameEvent[] = [];
  for (const line of commands)
    complaintFrom(() => {
      const { events } = story.enter(line);
      if (events.some(({ type }) => type === "ended")) last = events;
    });
  const { status } = story.state;
  return { story, origin: status === "playing" ? undefined : originOf(game, last, status === "won" ? "win" : "lose") };
}

export const recordedEndings = derived((game: Game): RecordedEnding[] =>
  (game.transcripts ?? []).flatMap((transcript) => {
    const { story, origin } = playedOut(game, transcript);
    const actor = new Actor(game, { seed: transcript.seed });
    for (const move of story.history.moves) for (const command of move.commands) actor.type(command);
    return actor.state.status === "playing" ? [] : { actor, origin };
  }),
);
