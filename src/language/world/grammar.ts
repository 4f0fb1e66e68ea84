import { derived } from "../../core/collections.ts";
import { wordsOf } from "../../core/words.ts";
import type { Game } from "../../engine/game.ts";
import type { State } from "../../engine/state.ts";
import type { Command } from "../../engine/step.ts";
import { adventurerIn } from "../../engine/view.ts";
import type { Action, Thing } from "../../rules/world/world.ts";
import { orderedIn } from "../../rules/world/world.ts";
import { lexiconOf } from "../lexicon.ts";
import type { Conversation, Grammar, Question, Reading } from "../reading.ts";
import { tokensOf } from "../sentences.ts";
import { PREPOSITIONS } from "../vocabulary.ts";
import { readAction } from "./actions.ts";
import { readCode } from "./codes.ts";
import { type Context, outcomeOf } from "./context.ts";
import { guessed } from "./guesses.ts";
import { readIdiom } from "./idioms.ts";
import { chosenFrom, wordsKnownIn } from "./names.ts";
import { Nouns } from "./nouns.ts";
import { readOrder } from "./orders.ts";
import { phraseOf } from "./phrasing.ts";
import { readScenery } from "./scenery.ts";
import { goTo, goTowards, keptToWay, readPassage, readTravel } from "./travel.ts";
import { readVerbless } from "./verbless.ts";

/** What would break a command in two if a name held it. */
const CHAINS = /[.;!?,"#]|\b(?:and|then)\b/;

/** The words of a name, or null if they could break a command up. */
const plainWordsOf = derived((thing: Thing): string[] | null => {
  const words = wordsOf(thing.name);
  return words.length === 0 || CHAINS.test(thing.name.toLowerCase()) || words.some((word) => PREPOSITIONS.has(word))
    ? null
    : words;
});

/** Reading a phrase back looks at everything within reach, so in a bigger crowd a doubtful name gives way to its id. */
const MOST_READ_BACK = 100;

/** Understands commands about rooms and things. */
export class WorldGrammar implements Grammar {
  private readonly context: Context;

  constructor(game: Game, state: State, conversation: Conversation) {
    const adventurer = adventurerIn(game, state);
    this.context = { game, state, adventurer, lexicon: lexiconOf(game), nouns: new Nouns(adventurer, conversation) };
  }

  read(words: string[]): Reading {
    const { context } = this;
    const plain = this.readPlainly(words);
    const [failure, name = ""] = (plain.kind === "answer" && plain.message) || [];
    return (
      readCode(context, words, plain) ??
      guessed(context, words, plain) ??
      (failure === "not_here" ? readScenery(context, words, name, (other) => this.readPlainly(other)) : undefined) ??
      plain
    );
  }

  private readPlainly(words: string[]): Reading {
    const { context } = this;
    const order = words.includes(",") || words.includes("to") ? readOrder(context, words) : undefined;
    if (order) return order;
    const opening = context.lexicon.opening(words);
    if (opening?.meaning.kind === "direction" && opening.rest.length === 0)
      return goTowards(context, opening.meaning.id, words);
    if (opening?.meaning.kind !== "verb") return readVerbless(context, words);
    const { meaning, rest } = opening;
    // A particle that came last moves up beside its verb, so that the names are the tail of the command.
    const ordered =
      rest.length > 0 && rest.at(-1) !== words.at(-1) ? ([words[0], words.at(-1), ...rest] as string[]) : words;
    const start = ordered.length - rest.length;
    const verb = meaning.id;
    const reading =
      readPassage(context, verb, rest) ??
      readIdiom(context, verb, rest, start === 1 ? (words[0] as string) : "") ??
      readTravel(context, verb, ordered, start) ??
      readAction(context, verb === "go" ? "enter" : verb, ordered, start);
    return keptToWay(context, verb, rest, reading);
  }

  fill({ expects, options }: Question, reply: string[]): string[] | undefined {
    const { adventurer, lexicon, nouns } = this.context;
    if (expects === "word") return lexicon.opening(reply) && !this.knows(reply[0] as string) ? undefined : reply;
    if (options) {
      const { rooms, things } = adventurer.atlas;
      const offered = options.flatMap((id) => rooms.get(id) ?? things.get(id) ?? []);
      return chosenFrom(offered, reply);
    }
    if (expects === "direction") return lexicon.direction(reply) || goTo(adventurer, reply, 0) ? reply : undefined;
    const names = reply.slice(PREPOSITIONS.has(reply[0] as string) && reply.length > 1 ? 1 : 0);
    return "kind" in nouns.phrase(names, 0, names.length) ? undefined : names;
  }

  knows(word: string): boolean {
    return wordsKnownIn(this.context.game.world).has(word);
  }

  names(): string[] {
    return this.context.nouns.inReach.flatMap(({ name, aka }) => [name, ...aka]);
  }

  phrase(command: Command): string {
    const { game, lexicon, adventurer, nouns } = this.context;
    const nameOf = (id: string): string => adventurer.atlas.thing(id).name;
    const phrase = phraseOf(game.world, lexicon, command, nameOf);
    const isPlain = (id: string): boolean => this.isPlainlyNamed(id, orderedIn(command) !== undefined);
    if (command.things.every(isPlain)) return phrase;
    // One of some identical things is told from the rest by where it is.
    const holder = adventurer.atlas.things.get(adventurer.placeOf(command.things[0] as string));
    const located = (id: string): string =>
      id === command.things[0] ? `${nameOf(id)} from ${holder?.name ?? "floor"}` : nameOf(id);
    const phrases =
      nouns.inReach.length <= MOST_READ_BACK ? [phrase, phraseOf(game.world, lexicon, command, located)] : [];
    const plain = phrases.find((each) => this.readsBack(each, command));
    if (plain) return plain;
    return phraseOf(game.world, lexicon, command, (id) => (isPlain(id) ? nameOf(id) : `#${id}`));
  }

  private readsBack(phrase: string, command: Command): boolean {
    const { game, state, adventurer } = this.context;
    const reading = new WorldGrammar(game, state, {}).read(tokensOf(phrase));
    const meant = (id: string): string =>
      command.verb === "examine" ? (adventurer.atlas.thing(id).original ?? id) : adventurer.firstLike(id);
    const keyOf = (action: Action): string => [action.verb, ...action.things.map(meant)].join();
    const understood = reading.kind === "commands" && reading.commands.map(keyOf).join(";");
    const names = orderedIn(command) ? phrase.replace(",", "") : phrase;
    // The water in the kettle will do for the water, if a rule treats them alike.
    const [first = ""] = command.things;
    const isAlike = (): boolean =>
      reading.kind === "commands" &&
      adventurer.is(first, "liquid") &&
      `${reading.commands.map((each) => outcomeOf(this.context, each))}` === outcomeOf(this.context, command);
    return (understood === keyOf(command) || isAlike()) && !CHAINS.test(names.toLowerCase());
  }

  /** Whether a thing's name can be taken for nothing else, here. An order begins with a name, so there any verb's word may mislead. */
  private isPlainlyNamed(id: string, isInOrder: boolean): boolean {
    const { adventurer, lexicon, nouns } = this.context;
    const thing = adventurer.atlas.thing(id);
    const words = plainWordsOf(thing);
    if (words === null || nouns.hasNamesake(thing)) return false;
    return isInOrder
      ? !words.some((word) => lexicon.words.has(word))
      : !lexicon.laterWords.has(words[0] as string) &&
          lexicon.meanings.get(words.at(-1) as string)?.kind !== "direction";
  }
}
