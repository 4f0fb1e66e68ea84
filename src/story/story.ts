import { mapped, unique } from "../core/collections.ts";
import { LIMITS } from "../core/limits.ts";
import { nextPosition, render } from "../core/text.ts";
import { figure } from "../core/words.ts";
import { caveOf, type Game } from "../engine/game.ts";
import { differOnlyInTime, type Setup, type State } from "../engine/state.ts";
import { buttons, type Command, type GameEvent, moves } from "../engine/step.ts";
import { adventurerIn, utterancesIn, type View, view } from "../engine/view.ts";
import { describeSettings } from "../language/caves/narrator.ts";
import { grammarFor } from "../language/grammars.ts";
import { describeCave, describeOptions, describeSurroundings } from "../language/narrator.ts";
import { Parser } from "../language/parser.ts";
import {
  artOf,
  aside,
  emphasised,
  note,
  type Passage,
  paragraphs,
  pictureOf,
  prose,
  refusal,
  toned,
} from "../language/passage.ts";
import type { Conversation, Reading } from "../language/reading.ts";
import { describePrompt } from "../language/rpg/prompt.ts";
import { sentencesOf } from "../language/sentences.ts";
import { describeDialogue } from "../language/world/dialogue.ts";
import { pickedBy } from "../language/world/replies.ts";
import { messageCalled } from "../rules/world/messages.ts";
import { History } from "./history.ts";
import { obey } from "./meta-commands.ts";
import { playMove } from "./playing.ts";
import type { Autosave } from "./saves/autosave.ts";
import type { Moment } from "./saves/format.ts";
import type { SaveFile } from "./saves/storage.ts";
import type { SaveStore } from "./saves/store.ts";
import { firstState } from "./setup.ts";
import { suggestionsFor } from "./suggestions.ts";

/** The answer to one typed line. */
export interface Reply {
  passages: Passage[];
  events: GameEvent[];
  /** What to give `prompt`: the state that the player last saw, or nothing if they should see it all again. */
  before?: State;
  /** The next command, once a hint is that specific. */
  suggestion?: string;
  quit?: boolean;
  /** The saves that the line wrote or restored, in order. */
  saves?: (SaveFile & { isRestored: boolean })[];
  /** The rest of the line, which could not be carried out yet. Enter it when `ready`. */
  waiting?: { rest: string; ready: Promise<void> };
}

/** What a story needs from the program around it. An order whose part is missing says that it cannot be done. */
export interface Host {
  saves?: SaveStore;
  autosave?: Autosave;
  adviser?: Adviser;
  /** Starts or stops recording the play, and says what it did. */
  transcribe?(name: string): string;
}

export interface Adviser {
  hint(story: Story): Pick<Reply, "passages" | "suggestion">;
  /** Undefined when that could not be worked out in time. */
  canWin(state: State): boolean | undefined;
}

const NONE: Passage[] = [];

/** One game being played: typed lines go in, and replies come out. */
export class Story implements Moment {
  state: State;
  history: History;
  conversation: Conversation = {};
  /** A save that has been resumed, and that the player has yet to be warned about. */
  private resumed: Pick<Moment, "state" | "isStale" | "isRestarted"> | undefined;
  /** The last answer from `commands`, which holds until something changes. */
  private listed: { state: State; withSecrets: boolean; commands: string[] } | undefined;

  constructor(
    readonly game: Game,
    setup: Setup = {},
    readonly host: Host = {},
  ) {
    this.state = firstState(game, setup);
    this.history = new History(game, this.state);
  }

  view(): View {
    return view(this.game, this.state);
  }

  /** The commands that are accepted now, exactly as they can be typed. Those of secret rules are not for showing to a player. */
  commands(withSecrets = true): string[] {
    const { game, state } = this;
    if (this.listed?.withSecrets !== withSecrets || !differOnlyInTime(this.listed.state, state)) {
      const grammar = grammarFor(game, state);
      const commands = unique(
        mapped((withSecrets ? moves : buttons)(game, state), (command) => grammar.phrase(command)),
      );
      this.listed = { state, withSecrets, commands };
    }
    return [...this.listed.commands];
  }

  /** A command as it could be typed now. */
  phrase(command: Command): string {
    return grammarFor(this.game, this.state).phrase(command);
  }

  banner(): Passage[] {
    const { art, title, author, cover } = this.game;
    const name: Passage = { kind: "title", parts: author ? [title, toned("faint", `  by ${author}`)] : [title] };
    return [...artOf(art), ...pictureOf(cover), name];
  }

  /** The banner, the introduction, the goal and the first room. A game that is under way needs no introduction. */
  opening(): Passage[] {
    const { game, state } = this;
    const { delve, seed } = state;
    const adventurer = adventurerIn(game, state);
    if (state.turn > 0) return [...this.banner(), ...this.goal(), ...describeSurroundings(game, state)];
    return [
      ...this.banner(),
      ...paragraphs(render(game.intro, adventurer)),
      ...(delve ? paragraphs(render(caveOf(game, delve.cave).intro, adventurer)) : []),
      ...(game.campaign?.isIncidental ? paragraphs(render(game.campaign.story, adventurer)) : []),
      ...this.goal(),
      note(`Type \`help\` to learn how to play${game.hints === false ? "" : ", or `hint` if you are stuck"}.`),
      ...(delve ? [describeSettings(delve, seed)] : []),
      ...describeSurroundings(game, state, true),
    ];
  }

  goal(): Passage[] {
    const { goal, status } = this.view();
    return goal && status === "playing" ? [prose(toned("strong", "Your goal: "), ...emphasised(goal))] : [];
  }

  /** What a client with no panels of its own shows before the next command: the cave, or what has changed in an RPG. */
  prompt(before?: State, told?: Passage[], rows?: number): Passage[] {
    const { game, state } = this;
    const menu = utterancesIn(game, state);
    if (menu.length > 0) return state === before ? [] : describeDialogue(menu);
    const cave = state === before ? [] : describeCave(game, state);
    return game.campaign ? [...cave, ...describePrompt(game, state, before, told, rows)] : cave;
  }

  enter(typed: string): Reply {
    const reply: Reply = { passages: [], events: [], before: this.state };
    if (typed.length > LIMITS.line) {
      reply.passages.push(note(`That line is over the limit of ${figure(LIMITS.line)} characters.`));
      return reply;
    }
    // A name or a setting may hold a full stop.
    const isVerbatim = this.state.hero?.making === "name" || this.conversation.question?.expects === "setting";
    if (!isVerbatim && typed.trimStart().startsWith("*")) return { ...reply, passages: [note("Noted.")] };
    const sentences =
      isVerbatim || pickedBy(typed, utterancesIn(this.game, this.state)) ? [typed] : sentencesOf(this.game, typed);
    if (sentences.length === 0) sentences.push("");
    for (let sentence = sentences.shift(); sentence !== undefined; sentence = sentences.shift()) {
      const { reading, mended, rest } = new Parser(this.game, this.state, this.conversation).parse(sentence);
      if (mended) reply.passages.push(aside(`(taking that as “${mended}”)`));
      if (rest) sentences.unshift(rest);
      if (!this.follow(reading, mended ?? sentence, reply)) break;
    }
    if (reply.waiting) reply.waiting.rest = [reply.waiting.rest, ...sentences].join(". ");
    return reply;
  }

  /** Starts afresh, beside the playthrough that was under way. */
  begin(setup: Setup): Passage[] {
    const state = firstState(this.game, setup);
    this.turnTo({ state, history: new History(this.game, state), conversation: {} });
    return this.opening();
  }

  /** Leaves this playthrough for another. Complains, the first time, if that would lose progress. */
  turnTo(moment: Moment, source?: SaveFile): void {
    const { autosave } = this.host;
    autosave?.secure(this);
    autosave?.replace(this, moment, source);
    this.resume(moment);
  }

  /** Carries on from another moment. */
  resume({ state, history, conversation, isStale, isRestarted }: Moment): void {
    this.state = state;
    this.history = history;
    this.conversation = conversation;
    this.resumed = isStale ? { state, isStale, isRestarted } : undefined;
  }

  /** What a player should be told, once, of a save that is older than the game. It is no part of a transcript. */
  warnings(): Passage[] {
    if (this.resumed === undefined) return NONE;
    const { state, isStale, isRestarted } = this.resumed;
    const isLost = state.status === "playing" && !state.delve && this.host.adviser?.canWin(state) === false;
    this.resumed = undefined;
    const edited =
      "Warning: this save was made with another version of the game, or with a different game of the same title.";
    return [
      ...(isStale === true ? [note(edited)] : []),
      ...(isRestarted ? [note("This fight has changed since the save was made, so it begins again.")] : []),
      ...(isLost
        ? [refusal("Warning: the game can no longer be won from this save. You can `restart`, or `restore` another.")]
        : []),
    ];
  }

  /** Acts on a reading, and says whether a chain of commands may go on. */
  private follow(reading: Reading, typed: string, reply: Reply): boolean {
    if (reading.kind === "meta") return obey(this, reading.order, reading.argument, reply);
    const outlastsGame =
      reading.kind === "commands" && reading.commands.every(({ verb }) => verb === "retry" || verb === "show");
    if (
      this.state.status !== "playing" &&
      !outlastsGame &&
      !(reading.kind === "question" && reading.question.expects === "yes")
    ) {
      this.conversation.question = undefined;
      reply.passages.push(refusal("The game is over."), describeOptions(this.game, this.state));
      return false;
    }
    if (reading.kind === "commands") {
      if (reading.aside) reply.passages.push(aside("(", ...emphasised(reading.aside), ")"));
      return playMove(this, reading, typed, reply);
    }
    if (reading.kind === "journey") {
      const walk = reading.steps.map((step, at, all) => ({ ...step, isPassing: at < all.length - 1 || undefined }));
      return playMove(this, { commands: walk, isJourney: true }, typed, reply);
    }
    const reworded =
      this.game.world.messages && reading.kind === "answer" && reading.message && this.reworded(...reading.message);
    if (reworded) reply.passages.push(...paragraphs(reworded, "refusal"));
    else if (reading.text !== "") reply.passages.push(refusal(reading.text));
    if (reading.kind === "answer" && reading.lost) reply.passages.push(suggestionsFor(this.game, this.state, typed));
    return false;
  }

  /** The author's words for one of the parser's replies. These take no move, so the parser keeps count of those that vary. */
  private reworded(name: string, word: string): string | undefined {
    const { game, state, conversation } = this;
    const text = messageCalled(game.world, name, [word]);
    if (text === undefined) return undefined;
    const times = (conversation.reworded ?? 0) + 1;
    conversation.reworded = times % 1000;
    return render(text, adventurerIn(game, state), (sequence) =>
      Array.from({ length: Math.min(times, 1000) }).reduce<number>(
        (position) => nextPosition(sequence, position, state.seed),
        0,
      ),
    );
  }
}
