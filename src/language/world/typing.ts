import { derived, entry, unique } from "../../core/collections.ts";
import { wordsOf } from "../../core/words.ts";
import type { Game } from "../../engine/game.ts";
import type { State } from "../../engine/state.ts";
import { Adventurer } from "../../rules/world/adventurer.ts";
import { atlasOf } from "../../rules/world/atlas.ts";
import { beginWorld } from "../../rules/world/record.ts";
import { keyOfAction } from "../../rules/world/repertoire.ts";
import { type Action, isChoice, isReply, orderedIn, PLAYER } from "../../rules/world/world.ts";
import { lexiconOf } from "../lexicon.ts";
import { Parser } from "../parser.ts";
import { sentencesOf } from "../sentences.ts";
import { joinerOf, phraseOf } from "./phrasing.ts";

/** Whether the parser takes a line for this one action, and nothing else. */
function readsAs(game: Game, state: State, line: string, action: Action): boolean {
  const [sentence = "", another] = sentencesOf(game, line);
  const { reading, rest, mended } = new Parser(game, state, {}).parse(sentence);
  if (another || rest || mended || reading.kind !== "commands" || reading.commands.length !== 1) return false;
  const [read] = reading.commands as [Action];
  return keyOfAction(read) === keyOfAction(action) || isAlike(game, read, action);
}

/** A preposition that the parser supplies or drops is no difference, unless a rule or the verb cares about it. */
function isAlike({ world }: Game, read: Action, meant: Action): boolean {
  if (keyOfAction({ ...read, preposition: "" }) !== keyOfAction({ ...meant, preposition: "" })) return false;
  const rules = atlasOf(world).rulesAbout([meant.verb], meant.things);
  const isSingled = rules.some(([, { patterns }]) =>
    patterns.some(({ verb, preposition }) => verb === meant.verb && preposition),
  );
  return !isSingled && meant.verb !== "search" && meant.verb !== "put";
}

/** Lines that might be read as an action: its own wordings first, and then other verbs', since `remove hat` can take it. */
function* linesFor(game: Game, action: Action, call: (thing: string) => string): Generator<string> {
  const lexicon = lexiconOf(game);
  const { verb, things, direction, preposition, word } = action;
  const own = lexicon.wordingsOf("verb", verb);
  const order = orderedIn(action);
  if (order || (direction !== undefined && things.length > 0)) {
    const phrase = phraseOf(game.world, lexicon, action, call);
    yield phrase;
    const [usual, ...ways] = lexicon.wordingsOf("direction", direction ?? "");
    for (const way of ways) yield phrase.replace(new RegExp(`${usual}$`), way);
    return;
  }
  if (direction !== undefined) {
    const ways = lexicon.wordingsOf("direction", direction);
    for (const lead of ["", ...own]) for (const way of ways) yield `${lead} ${way}`.trim();
    return;
  }
  // Spaces do not count in a code, and without them no part of it can be taken for a command.
  const spellings =
    word === undefined ? [[]] : unique([" ", ""].map((gap) => wordsOf(word).join(gap))).map((each) => [each]);
  const others =
    own.length > 0 ? [] : lexicon.ids("verb").flatMap((each) => lexicon.wordingsOf("verb", each).slice(0, 1));
  for (const wording of [...own, ...others, ...(own.length > 0 ? [] : ["", "leave"])]) {
    for (const spelling of spellings) {
      const [first = "", second] = [...things.map(call), ...spelling];
      const joined = second === undefined ? [preposition, first] : [first, preposition ?? joinerOf(verb), second];
      yield [wording, ...joined].filter(Boolean).join(" ");
    }
  }
}

/** A state in which these things are in hand, and no other rule set is in the way. */
function holding({ world }: Game, things: string[], room: string | undefined): State {
  const adventurer = new Adventurer(world, beginWorld(world));
  if (room) adventurer.walk(room);
  for (const thing of things) adventurer.move(thing, PLAYER);
  return { seed: "", turn: 0, status: "playing", streams: [], world: adventurer.state };
}

const known = derived((_: Game) => new Map<string, boolean>());

/**
 * Whether some line is read as this action, wherever its things are within reach. A direction is judged in a room that has it,
 * or in the one given, since `out` can mean another where there is none.
 */
export function canBeTyped(game: Game, action: Action, given?: string): boolean {
  if (isChoice(action) || isReply(action)) return true;
  const { verb, things, word } = action;
  const isRuled = atlasOf(game.world)
    .rulesAbout([verb], things)
    .some(([, rule]) => rule.patterns.some((each) => each.verb === verb));
  // With no rule in the way, the parser only ever changes an action that would have been refused, or that does nothing.
  if (
    given === undefined &&
    !isRuled &&
    word === undefined &&
    action.direction === undefined &&
    lexiconOf(game).wordingsOf("verb", verb).length > 0
  )
    return true;
  return entry(known(game), `${keyOfAction(action)} ${given}`, () => {
    const room =
      given ?? game.world.rooms.find(({ exits }) => exits.some(({ direction }) => direction === action.direction))?.id;
    const state = holding(game, things, room);
    for (const line of linesFor(game, action, (thing) => `#${thing}`))
      if (readsAs(game, state, line, action)) return true;
    return false;
  });
}
