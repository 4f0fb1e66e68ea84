import { unique } from "../core/collections.ts";
import { nearest } from "../core/spelling.ts";
import { wordsOf } from "../core/words.ts";
import { riskOf } from "../engine/caution.ts";
import type { Game } from "../engine/game.ts";
import type { State } from "../engine/state.ts";
import { type Command, step } from "../engine/step.ts";
import { isStock } from "../rules/world/events.ts";
import { grammarFor } from "./grammars.ts";
import { type Lexicon, lexiconOf } from "./lexicon.ts";
import { NEAR_VERBS, OTHER_VERBS } from "./other-verbs.ts";
import { paraphrasesOf, withoutFillers } from "./paraphrases.ts";
import type { Question } from "./reading.ts";
import { answer, type Conversation, type Grammar, question, type Reading } from "./reading.ts";
import { secretWordsIn } from "./secrets.ts";
import { tokensOf } from "./sentences.ts";
import { ARTICLES, type MetaCommand, NUMBERS, PREPOSITIONS, WITH_ARGUMENT } from "./vocabulary.ts";
import { isPassage } from "./world/bearings.ts";
import { WorldGrammar } from "./world/grammar.ts";

export interface Parsed {
  reading: Reading;
  /** The command as it was understood, if a slip in it was mended. */
  mended?: string;
  /** A further command in the same sentence: the `north` of `take lamp and north`. */
  rest?: string;
}

const MANNERS = new Set(["please", "kindly", "now", "carefully", "quickly", "then"]);
const LINKS = new Set([
  ",",
  "and",
  "all",
  "everything",
  "except",
  "but",
  "it",
  "them",
  "him",
  "her",
  "back",
  "me",
  "of",
]);
const REPEATS = ["again", "g", "oops", "o"];
const YES = new Set(["yes", "y", "yeah", "yep", "ok", "okay", "sure"]);
const DRASTIC = new Set<MetaCommand>([
  "quit",
  "restart",
  "restore",
  "save",
  "undo",
  "rewind",
  "transcript",
  "hint",
  "new",
]);

/** The part of parsing that every kind of play shares: orders, questions, `again`, `oops` and slips. */
export class Parser {
  private readonly lexicon: Lexicon;
  private readonly grammar: Grammar;

  constructor(
    private readonly game: Game,
    private readonly state: State,
    /** Updated as sentences are parsed. */
    private readonly conversation: Conversation,
  ) {
    this.lexicon = lexiconOf(game);
    this.grammar = grammarFor(game, state, conversation);
  }

  parse(sentence: string): Parsed {
    const { conversation } = this;
    const isSpeech = /^["“].*["”]$/.test(sentence) && conversation.question === undefined;
    const typed = isSpeech ? ["say", ...wordsOf(sentence)] : this.withoutManners(tokensOf(sentence));
    const unhidden = sentence.startsWith("now ") && this.pastMenus(typed);
    if (unhidden) return { reading: unhidden };
    const answered = this.answered(typed);
    const order = answered ? undefined : this.order(typed, sentence);
    const { question: open } = conversation;
    if (open?.expects === "setting" && !order) return { reading: this.setting(open, typed, sentence) };
    const claimed = answered ? undefined : this.grammar.claim?.(sentence, order !== undefined);
    if (claimed) {
      conversation.question = undefined;
      if (claimed.kind === "commands" && typed.length > 0) conversation.last = typed;
      return { reading: claimed };
    }
    // An order leaves a question open, so that a game can be saved in the middle of one.
    if (order) return { reading: order };

    const { slip } = conversation;
    if (open?.options && !answered && /^\d+$/.test(typed.join())) {
      return { reading: answer(`Choose a number from 1 to ${open.options.length}.`) };
    }
    conversation.question = undefined;
    conversation.slip = undefined;
    const first = typed[0] ?? "";
    if (isSpeech) return { reading: this.read(typed) };
    if (answered) return this.understand(answered, true);
    if (open?.expects === "yes" && (first === "no" || first === "nope")) return { reading: answer("All right.") };
    if (!REPEATS.includes(first) || this.lexicon.meanings.has(first)) return this.understand(typed);
    return this.repeating(typed, slip);
  }

  /** `now` sets a menu aside, for an action that one of its labels would hide. */
  private pastMenus(words: string[]): Reading | undefined {
    const { game, state, conversation } = this;
    const reading = state.battle || state.delve ? undefined : new WorldGrammar(game, state, conversation).read(words);
    return reading?.kind === "commands" ? reading : undefined;
  }

  private setting({ before }: Question, typed: string[], sentence: string): Reading {
    if (typed[0] !== "cancel")
      return { kind: "meta", order: "new", argument: `${before.slice(1).join(" ")} ${sentence.trim() || "?"}` };
    this.conversation.question = undefined;
    return answer("All right.");
  }

  /** `again`, or `oops` with a word. */
  private repeating(typed: string[], slip: Conversation["slip"]): Parsed {
    const { last } = this.conversation;
    if (typed[0] === "again" || typed[0] === "g")
      return last ? this.understand(last) : { reading: answer("There is nothing to repeat.") };
    if (slip && typed.length > 1) return this.understand(slip.words.toSpliced(slip.at, 1, ...typed.slice(1)));
    return { reading: answer("After a word that I don't know, `oops WORD` puts another in its place.") };
  }

  private withoutManners(words: string[]): string[] {
    const isManners = (word: string, at: number): boolean =>
      MANNERS.has(word) &&
      at + (this.lexicon.opening(words)?.rest.length ?? words.length) >= words.length &&
      !this.lexicon.meanings.has(word) &&
      !this.grammar.knows(word);
    const kept = words.some(isManners) ? words.filter((word, at) => !isManners(word, at)) : words;
    while (kept[0] === ",") kept.shift();
    while (kept.at(-1) === ",") kept.pop();
    return kept;
  }

  private answered(reply: string[]): string[] | undefined {
    const open = this.conversation.question;
    if (open === undefined || open.expects === "setting" || reply.length === 0) return undefined;
    if (open.expects === "yes") return YES.has(reply.join(" ")) ? open.before : undefined;
    const filling = this.grammar.fill(open, reply);
    return filling && [...open.before, ...filling, ...open.after];
  }

  private order(words: string[], sentence?: string): Reading | undefined {
    if (words.length === 0) return undefined;
    const opening = this.lexicon.opening(words);
    if (opening?.meaning.kind !== "meta") return undefined;
    const order = opening.meaning.id;
    if (order === "undo" && !/^(?:\d+|\w+ (?:moves?|turns?)|that|it|last|move|turn|)$/.test(opening.rest.join(" ")))
      return undefined;
    // One can also load a van, or help a friend.
    if (/^(?:load|help)$/.test(`${words[0]}`) && opening.rest[0] && this.isName(opening.rest.slice(-1)))
      return undefined;
    if (!WITH_ARGUMENT.has(order)) {
      return opening.rest.every((word) => word === "game") ? { kind: "meta", order, argument: "" } : undefined;
    }
    const pieces = sentence?.trim().split(/\s+/) ?? words;
    const argument = pieces.slice(pieces.findIndex((piece) => wordsOf(piece)[0] === words[0]) + 1).join(" ");
    return { kind: "meta", order, argument: argument.replace(/^["“](.*)["”]$/, "$1") };
  }

  private understand(sentence: string[], confirmed = false): Parsed {
    // `say "dog, sit"` is the order itself.
    const isOrder = sentence[0] === "say" && sentence[2] === "," && this.isName(sentence.slice(1, 2));
    const { words, rest } = this.firstCommand(isOrder ? sentence.slice(1) : sentence);
    let parsed: Parsed = { reading: this.read(words) };
    if (words.length > 0) this.conversation.last = words;
    const { reading } = parsed;
    if (reading.kind === "answer")
      parsed =
        this.paraphrased(words, reading.message?.[0] === "unknown_verb") ??
        (reading.isSure && !reading.message ? undefined : this.pruned(words, reading.message?.[1])) ??
        (reading.message?.[0] === "unknown_verb" ? this.withNearVerb(words) : undefined) ??
        (reading.isSure ? undefined : this.mend(words, confirmed)) ??
        parsed;
    parsed = this.doubted(parsed.reading) ?? parsed;
    if (parsed.reading.kind === "question") this.conversation.question = parsed.reading.question;
    if (rest) parsed.rest = rest.join(" ");
    return parsed;
  }

  private doubted(reading: Reading): Parsed | undefined {
    if (reading.kind !== "commands" || !reading.guess) return undefined;
    const command = reading.commands[0] as Command;
    const risk = riskOf(this.game, this.state, command);
    const isDoubtful = reading.guess === "far" ? risk : risk === "grave";
    return isDoubtful ? confirmation(tokensOf(this.grammar.phrase(command))) : undefined;
  }

  private read(words: string[]): Reading {
    if (words.length === 0) return { kind: "answer", text: "", lost: true };
    return this.order(words) ?? this.grammar.claim?.(words.join(" "), false) ?? this.grammar.read(words);
  }

  /** To hear what is missing is better than to hear that a verb `isUnknown`. */
  private paraphrased(words: string[], isUnknown: boolean): Parsed | undefined {
    for (const other of paraphrasesOf(words)) {
      const reading = this.lexicon.opening(other) && this.read(other);
      if (reading === undefined || reading.kind === "meta") continue;
      if (reading.kind === "answer" && !reading.isSure && !(isUnknown && reading.message?.[0] === "not_here")) continue;
      this.conversation.last = other;
      return { reading };
    }
    return undefined;
  }

  private withNearVerb(words: string[]): Parsed | undefined {
    const verb = words.length > 1 && NEAR_VERBS.get(words[0] as string)?.[0];
    if (!verb) return undefined;
    const other = [verb, ...words.slice(1).filter((word) => word !== verb)];
    const reading = this.read(other);
    // `pop balloon` is no putting that lacks a place.
    if (reading.kind === "question") return undefined;
    const [event] =
      reading.kind === "commands" ? step(this.game, this.state, reading.commands[0] as Command).events : [];
    // To say that digging is no use is no answer to `clear the points`.
    if (event?.type === "idled" && !/^(?:give|pay|show)$/.test(verb)) return undefined;
    this.conversation.last = other;
    return reading.kind === "commands" && !isStock(event)
      ? { reading: { ...reading, guess: "near" }, mended: other.join(" ") }
      : { reading };
  }

  /** Reads the words again without their fillers, unless those are the names of something. */
  private pruned(words: string[], missing = ""): Parsed | undefined {
    const kept = withoutFillers(words, (word) => this.grammar.knows(word));
    const reading = kept.length < words.length && this.lexicon.opening(kept) ? this.read(kept) : undefined;
    const isBetter =
      !this.lexicon.opening(words) || !` ${kept.join(" ")} `.includes(missing.split(" ").at(-1) as string);
    if (reading === undefined || ((reading.kind === "answer" || reading.kind === "question") && !isBetter))
      return undefined;
    if (reading.kind !== "answer") this.conversation.last = kept;
    return { reading };
  }

  /** `and` or a comma starts a new command when a verb follows it, and otherwise continues a list. */
  private firstCommand(words: string[]): { words: string[]; rest?: string[] } {
    for (let at = 1; at < words.length - 1; at++) {
      if (words[at] !== "and" && words[at] !== ",") continue;
      const rest = words.slice(at + 1);
      const named =
        !LINKS.has(rest[1]?.replace(/^(?:and|,|of)$/, "") ?? "") &&
        this.grammar.names().some((name) => wordsOf(name).includes(rest[0] as string));
      const addressed = words[at] === "," && (!this.lexicon.opening(words) || this.isName(words.slice(0, at)));
      if (this.lexicon.opening(rest) && !named && !addressed)
        return { words: this.withoutManners(words.slice(0, at)), rest };
    }
    return { words };
  }

  private isName(words: string[]): boolean {
    return (
      !this.lexicon.direction(words) &&
      this.grammar.names().some((name) => words.every((word) => wordsOf(name).includes(word)))
    );
  }

  private knows(word: string): boolean {
    const common = LINKS.has(word) || ARTICLES.has(word) || PREPOSITIONS.has(word) || /^[#\d]/.test(word);
    return common || NUMBERS.includes(word) || this.lexicon.words.has(word) || this.grammar.knows(word);
  }

  /** Reads the words again with their slips mended, where each has one likely meaning. */
  private mend(words: string[], confirmed: boolean): Parsed | undefined {
    const unknown = words.flatMap((word, at) => (this.knows(word) ? [] : [at]));
    if (unknown[0] === undefined) return undefined;
    this.conversation.slip = { words, at: unknown[0] };
    if (unknown.length > 2 || (unknown[0] === 0 && OTHER_VERBS.has(words[0] as string))) return undefined;
    const verbs = [...this.lexicon.words].filter((word) => !secretWordsIn(this.game).has(word));
    const nouns = this.grammar.names().flatMap(wordsOf);
    // In `stoke stove`, the first word is no slip for the second. Nor is a door short for a doorman.
    const likely = (at: number): string[] =>
      likelyWords(words[at] as string, [...verbs, ...nouns]).filter((word) =>
        at > 0 ? !isPassage(`${words[at]}`) : !words.includes(word),
      );
    const attempts = unknown.reduce(
      (all, at) => all.flatMap((each) => likely(at).map((w) => each.with(at, w))),
      [words],
    );
    // Trying a reading must not teach the conversation what "it" means.
    const trial = new Parser(this.game, this.state, { ...this.conversation });
    const sensible = attempts.filter((attempt) => {
      const { kind } = trial.read(attempt);
      return kind !== "answer" && (kind !== "question" || attempts.length === 1);
    });
    const [mended] = sensible;
    if (mended === undefined) return undefined;
    if (sensible.length > 1) {
      const options = sensible.slice(0, 3).map((each) => `“${each.join(" ")}”`);
      return { reading: answer(`Did you mean ${options.join(" or ")}?`) };
    }
    if (!confirmed && this.isDrastic(trial.read(mended))) return confirmation(mended);
    this.conversation.slip = undefined;
    this.conversation.last = mended;
    return { reading: this.read(mended), mended: mended.join(" ") };
  }

  private isDrastic(reading: Reading): boolean {
    if (reading.kind === "meta") return DRASTIC.has(reading.order);
    if (reading.kind === "journey") return reading.steps.length > 0;
    return reading.kind === "commands" && reading.commands.some((command) => riskOf(this.game, this.state, command));
  }
}

const confirmation = (words: string[]): Parsed => ({
  reading: question(`Did you mean “${words.join(" ")}”?`, words, "yes"),
});

/** The words that are one slip away, and those that begin with what was typed. */
function likelyWords(typed: string, words: string[]): string[] {
  if (typed.length < 3) return [];
  // With one of three letters changed, it is likelier to be another word: a mat is no man.
  const long = words.filter(
    (word) =>
      word.length > 3 ||
      (word.length === 3 && (typed.length > 3 || [...typed].every((letter) => word.includes(letter)))),
  );
  // So it is with the first of four: to hiss is not to kiss.
  const near = nearest(typed, long, typed.length > 7 ? 2 : 1).filter(
    (word) => word.length > 4 || word.slice(1) !== typed.slice(1),
  );
  return unique([...near, ...long.filter((word) => word.startsWith(typed))]).slice(0, 6);
}
