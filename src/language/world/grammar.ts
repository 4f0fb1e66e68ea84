import type { Game } from "../../engine/game.ts";
import type { State } from "../../engine/state.ts";
import type { Command } from "../../engine/step.ts";
import { adventurerIn } from "../../engine/view.ts";
import { lexiconOf } from "../lexicon.ts";
import type { Conversation, Grammar, Question, Reading } from "../reading.ts";
import { tokensOf } from "../sentences.ts";
import { PREPOSITIONS } from "../vocabulary.ts";
import { readAction } from "./actions.ts";
import type { Context } from "./context.ts";
import { bestNamed, chosenFrom, namesOf, wordsKnownIn } from "./names.ts";
import { Nouns } from "./nouns.ts";
import { phraseOf, verbPhrase } from "./phrasing.ts";
import { goBack, goTo, goTowards, readTravel } from "./travel.ts";

/** What would break a command in two if a name held it. */
const CHAINS = /[.;!?,"#]|\b(?:and|then)\b/;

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
    const opening = context.lexicon.opening(words);
    if (opening?.meaning.kind === "direction" && opening.rest.length === 0)
      return goTowards(context, opening.meaning.id);
    if (opening?.meaning.kind !== "verb") return this.withoutVerb(words);
    const { meaning, rest } = opening;
    // A particle that came last moves up beside its verb, so that the names are the tail of the command.
    const ordered =
      rest.length > 0 && rest.at(-1) !== words.at(-1) ? ([words[0], words.at(-1), ...rest] as string[]) : words;
    const start = ordered.length - rest.length;
    const verb = meaning.id;
    return (
      readTravel(context, verb, ordered, start) ?? readAction(context, verb === "go" ? "enter" : verb, ordered, start)
    );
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
    if (command.things.every((id) => this.isPlainlyNamed(id))) return phrase;
    if (nouns.inReach.length <= MOST_READ_BACK && this.readsBack(phrase, command)) return phrase;
    return phraseOf(game.world, lexicon, command, (id) => (this.isPlainlyNamed(id) ? nameOf(id) : `#${id}`));
  }

  private readsBack(phrase: string, { verb, things }: Command): boolean {
    const reading = new WorldGrammar(this.context.game, this.context.state, {}).read(tokensOf(phrase));
    const understood = reading.kind === "commands" && reading.commands.map((c) => [c.verb, ...c.things]).join(";");
    return understood === [verb, ...things].join() && !CHAINS.test(phrase.toLowerCase());
  }

  /** Whether a thing's name can be taken for nothing else, here. */
  private isPlainlyNamed(id: string): boolean {
    const { adventurer, lexicon, nouns } = this.context;
    const thing = adventurer.atlas.thing(id);
    const { full } = namesOf(thing);
    const isGrammar = (word: string): boolean => PREPOSITIONS.has(word) || lexicon.words.has(word);
    if (full === "" || CHAINS.test(thing.name.toLowerCase()) || full.split(" ").some(isGrammar)) return false;
    return !nouns.hasNamesake(thing);
  }

  /** `lamp` alone examines it, and `keeper, anything` speaks to the keeper. */
  private withoutVerb(words: string[]): Reading {
    const { context } = this;
    const { adventurer, lexicon, nouns } = context;
    if (words.join() === "back") return goBack(adventurer);
    const as = (verb: string, ...rest: string[]): Reading =>
      readAction(context, verb, [verbPhrase(lexicon, verb), ...rest], 1);
    const comma = words.indexOf(",");
    const [named] = bestNamed(comma < 0 ? words : words.slice(0, comma), nouns.inReach);
    if (named && comma < 0) return as("examine", ...words);
    if (named && adventurer.is(named.id, "character")) {
      const said = words.slice(comma + 1);
      const greets = lexicon.opening(said)?.meaning.id === "talk";
      return greets ? as("talk", `#${named.id}`) : as("ask", `#${named.id}`, "about", ...said);
    }
    if (words[0] === "leave" && bestNamed(words.slice(1), nouns.inReach).length > 0)
      return as("drop", ...words.slice(1));
    if (lexicon.opening(words)?.meaning.id === "out") return goTowards(context, "out");
    return { kind: "answer", text: `I don't know how to “${words[0]}”.`, lost: true };
  }
}
