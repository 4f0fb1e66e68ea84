import type { Game } from "../engine/game.ts";
import type { State } from "../engine/state.ts";
import { type Command, type GameEvent, step } from "../engine/step.ts";
import { adventurerIn } from "../engine/view.ts";
import { grammarFor } from "../language/grammars.ts";
import { describeEnding, describeSurroundings, narrate } from "../language/narrator.ts";
import { aside, line, type Passage, refusal } from "../language/passage.ts";
import type { Grammar } from "../language/reading.ts";
import { describeRepeated } from "../language/world/narrator.ts";
import { atlasOf } from "../rules/world/atlas.ts";
import { isChoice } from "../rules/world/world.ts";
import type { Reply, Story } from "./story.ts";

/** Plays commands as one move, and says whether all went well. */
export function playMove(story: Story, commands: Command[], typed: string, reply: Reply, isJourney = false): boolean {
  const { game } = story;
  const played: Command[] = [];
  const first = story.state;
  let grammar: Grammar | undefined;
  let allWell = true;
  let run: { plural?: string; count: number } = { count: 0 };
  for (const command of commands) {
    const before = story.state;
    const { state, events, refused } = step(game, before, command);
    story.state = state;
    if (state !== before) played.push(command);
    reply.events.push(...events);
    const astray = isJourney && (refused || !arrived(game, before, state, command));
    const passing = isJourney && !astray && command !== commands.at(-1) && state.status === "playing";
    const passages = passing ? inPassing(game, events, state) : narrate(game, events, state);
    if (
      commands.length > 1 &&
      command.things.length > 0 &&
      events.some(({ type }) => type === "said" || type === "examined")
    ) {
      grammar ??= grammarFor(game, first);
      reply.passages.push(aside(`(${grammar.phrase(command)})`));
    }
    const isLooking =
      !refused &&
      state.turn === before.turn &&
      (command.word === "everything" || command.verb === "look" || (command.rules === "cave" && state === before));
    if (isLooking) reply.before = undefined;
    if (isLooking && command.rules === "hero") passages.push(...describeSurroundings(game, state));
    // A cave or a menu goes on to show what has changed, which is answer enough.
    const isShown = command.rules !== undefined || state.hero !== before.hero || state.delve !== undefined;
    const plural = commands.length > 1 && passages.length === 1 ? pluralIn(game, events) : undefined;
    run = { plural, count: plural && plural === run.plural ? run.count + 1 : 1 };
    if (run.count > 1) {
      reply.passages.pop();
      passages[0] = describeRepeated(atlasOf(game.world), command, run.count);
    }
    reply.passages.push(
      ...(passages.length > 0 || isShown ? passages : [refused ? refusal("You can't do that.") : line("Done.")]),
    );
    if (state.status !== "playing" && state !== before) reply.passages.push(...describeEnding(game, state));
    allWell &&= !refused && !astray && state.status === "playing";
    if (astray || state.status !== "playing" || (refused && command.rules)) break;
  }
  if (played.length > 0)
    story.history.add({ typed, commands: played.length === commands.length ? commands : played }, story.state);
  return allWell;
}

/** Whether a step of a journey led where its exit points. */
function arrived(game: Game, before: State, after: State, command: Command): boolean {
  const { direction } = command;
  const { atlas, room } = adventurerIn(game, before);
  if (after.battle || after.delve) return false;
  if (isChoice(command)) return adventurerIn(game, after).room !== room;
  const exit = atlas.room(room).exits.find((each) => each.direction === direction);
  return exit?.to === adventurerIn(game, after).room;
}

/** A room on the way somewhere gets only its name. */
function inPassing(game: Game, events: GameEvent[], after: State): Passage[] {
  return events.flatMap((event) =>
    event.type === "looked"
      ? [aside(`(${event.scene.dark ? "darkness" : event.scene.name})`)]
      : narrate(game, [event], after),
  );
}

/** What several are called of the identical thing that was acted on, if the engine's own words told of that. */
function pluralIn({ world }: Game, events: GameEvent[]): string | undefined {
  const event = events.find(({ type }) => type !== "traced");
  if (event?.type !== "did" || event.wording !== undefined) return undefined;
  return atlasOf(world).thing(event.action.things[0] as string).pluralName;
}
