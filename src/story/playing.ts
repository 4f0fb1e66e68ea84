import type { Game } from "../engine/game.ts";
import type { State } from "../engine/state.ts";
import type { Step } from "../engine/step.ts";
import { type Command, type GameEvent, step } from "../engine/step.ts";
import { adventurerIn } from "../engine/view.ts";
import { grammarFor } from "../language/grammars.ts";
import { describeEnding, describeSurroundings, narrate } from "../language/narrator.ts";
import { aside, line, type Passage, refusal } from "../language/passage.ts";
import type { Alias } from "../language/reading.ts";
import { PLAIN } from "../language/world/intent.ts";
import { describeRepeated } from "../language/world/narrator.ts";
import { atlasOf } from "../rules/world/atlas.ts";
import { isStock, type WorldEvent } from "../rules/world/events.ts";
import { rulesFor } from "../rules/world/script.ts";
import { isChoice, isReply } from "../rules/world/world.ts";
import type { Reply, Story } from "./story.ts";

interface Attempt {
  commands: Command[];
  alias?: Alias;
  isJourney?: boolean;
}

/** Plays commands as one move, and says whether all went well. */
export function playMove(story: Story, { commands, alias, isJourney }: Attempt, typed: string, reply: Reply): boolean {
  const { game } = story;
  const played: Command[] = [];
  const first = story.state;
  const isSeveral = commands.length > 1;
  let allWell = true;
  let run: Run = { count: 0 };
  for (const command of commands) {
    const before = story.state;
    const stepped = step(game, before, command);
    const { state, events, refused } = stepped;
    // A rule for one coin may have taken them all.
    const isGone = played[0] && reasonOf(stepped) === "out of reach";
    if (isGone && atlasOf(game.world).things.get(`${command.things[0]}`)?.original) continue;
    story.state = state;
    if (state !== before) played.push(command);
    reply.events.push(...events);
    noteFind(story, command, before);
    const isOver = state.status !== "playing";
    const [astray, passages] = isJourney
      ? legOf(game, before, stepped, command, command === commands.at(-1))
      : [false, narrate(game, toldOf(game, command, events, played.length > 1), state, alias)];
    if (isSeveral) reply.passages.push(...labelOf(game, first, command, events));
    if (isLooking(command, before, stepped)) passages.push(...lookAround(game, command, state, reply));
    run = tell(reply, passages, run, isSeveral ? pluralIn(game, events) : undefined, (count) =>
      describeRepeated(atlasOf(game.world), command, count),
    );
    reply.passages.push(...closing(game, command, before, stepped, passages.length > 0));
    allWell &&= !(isSetback(stepped) || astray || isOver);
    if (astray || isOver || (refused && command.rules)) break;
  }
  if (played.length > 0)
    story.history.add({ typed, commands: played.length === commands.length ? commands : played }, story.state);
  return allWell;
}

/** Lets `it` also mean what a command has brought to light. */
function noteFind({ game, state, conversation }: Story, { verb }: Command, before: State): void {
  if (PLAIN.has(verb) || before.world === state.world) return;
  const [had, has] = [adventurerIn(game, before), adventurerIn(game, state)];
  const known = new Set(had.inReach());
  const found = had.room === has.room && has.inReach().find((id) => !known.has(id) && !has.is(id, "character"));
  if (found) conversation.second = found;
}

/** How many identical things have just had the same thing done to them. */
interface Run {
  plural?: string;
  count: number;
}

/** Adds a command's passages to the reply, or one line in place of the last if this carries on a run. */
function tell(
  reply: Reply,
  passages: Passage[],
  run: Run,
  plural: string | undefined,
  summary: (count: number) => Passage,
): Run {
  const isAlike = plural !== undefined && passages.length === 1;
  const count = isAlike && plural === run.plural ? run.count + 1 : 1;
  if (count > 1) reply.passages.splice(-1, 1, summary(count));
  else reply.passages.push(...passages);
  return { plural: isAlike ? plural : undefined, count };
}

/** A stock reply would mislead where a rule is only waiting for its moment, and is dull on each turn of a long wait. */
function toldOf(game: Game, command: Command, events: GameEvent[], isRepeat: boolean): GameEvent[] {
  const [first, ...rest] = events;
  if (!isStock(first) || command.rules) return events;
  if (command.verb === "wait") return isRepeat ? rest : events;
  const isAwaited = rulesFor(atlasOf(game.world), command, []).some(
    (rule) => rule.timing === "on" && !rule.secret && !rule.continues,
  );
  return isAwaited ? [{ ...(first as WorldEvent), isUntimely: true }, ...rest] : events;
}

const reasonOf = ({ events: [event] }: Step): string => (event?.type === "refused" ? event.reason : "");

/** In `take ring and wear it`, having the ring already is no reason to stop. */
const isSetback = (step: Step): boolean => step.refused && !reasonOf(step).startsWith("already");

/** Among several commands, an author's own words do not show which one they answer. */
function labelOf(game: Game, state: State, command: Command, events: Step["events"]): Passage[] {
  const isUnclear =
    command.things.length > 0 &&
    command.verb !== "talk" &&
    events.some(({ type }) => type === "said" || type === "examined");
  return isUnclear ? [aside(`(${grammarFor(game, state).phrase(command)})`)] : [];
}

const isLooking = ({ word, verb, rules }: Command, before: State, { state: after, refused }: Step): boolean =>
  !refused &&
  after.turn === before.turn &&
  (word === "everything" || verb === "look" || (rules === "cave" && after === before));

/** A look leaves nothing to compare with, and in an RPG shows more than the room. */
function lookAround(game: Game, { rules }: Command, state: State, reply: Reply): Passage[] {
  reply.before = undefined;
  return rules === "hero" ? describeSurroundings(game, state) : [];
}

/** A word for a command that has had no answer, and the ending if it has brought one. */
function closing(
  game: Game,
  command: Command,
  before: State,
  { state, refused, events }: Step,
  isAnswered: boolean,
): Passage[] {
  // A cave or a menu goes on to show what has changed, which is answer enough.
  const isShown =
    command.rules !== undefined ||
    (command.verb === "wait" && isStock(events[0])) ||
    state.hero !== before.hero ||
    state.delve !== undefined;
  const word = refused ? refusal("You can't do that.") : line(isReply(command) ? "You say no more." : "Done.");
  const ending = state.status !== "playing" && state !== before ? describeEnding(game, state) : [];
  return isAnswered || isShown ? ending : [word, ...ending];
}

/** Whether a step of a journey went astray, and what is told of it. */
function legOf(
  game: Game,
  before: State,
  { state, events, refused }: Step,
  command: Command,
  isLast: boolean,
): [boolean, Passage[]] {
  const astray = refused || !arrived(game, before, state, command);
  return [astray, (astray || isLast || state.status !== "playing" ? narrate : inPassing)(game, events, state)];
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
