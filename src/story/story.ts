import { LIMITS } from "../core/limits.ts";
import { render } from "../core/text.ts";
import { figure } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import { type Setup, type State, start } from "../engine/state.ts";
import { type Command, type GameEvent, step } from "../engine/step.ts";
import { adventurerIn, moves, type View, view } from "../engine/view.ts";
import { grammarFor } from "../language/grammars.ts";
import { describeEnding, narrate } from "../language/narrator.ts";
import { Parser } from "../language/parser.ts";
import { aside, joined, line, note, type Passage, paragraphs, prose, refusal, toned } from "../language/passage.ts";
import type { Conversation, Reading } from "../language/reading.ts";
import { sentencesOf } from "../language/sentences.ts";
import { History } from "./history.ts";
import { obey } from "./orders.ts";
import type { Moment } from "./save.ts";
import type { Shelf } from "./shelf.ts";

/** The answer to one typed line. */
export interface Reply {
  passages: Passage[];
  events: GameEvent[];
  /** The next command, once a hint is that specific. */
  suggestion?: string;
  quit?: boolean;
}

/** What a story needs from the program around it. An order whose part is missing says that it cannot be done. */
export interface Host {
  shelf?: Shelf;
  adviser?: Adviser;
  /** Starts or stops recording the play, and says what it did. */
  transcribe?(name: string): string;
}

export interface Adviser {
  hint(story: Story): Pick<Reply, "passages" | "suggestion">;
  /** Undefined when that could not be worked out in time. */
  canWin(state: State): boolean | undefined;
}

/** One game being played: typed lines go in, and replies come out. */
export class Story implements Moment {
  state: State;
  history: History;
  conversation: Conversation = {};

  constructor(
    readonly game: Game,
    setup: Setup = {},
    readonly host: Host = {},
  ) {
    this.state = start(game, setup);
    this.history = new History(game, this.state);
  }

  view(): View {
    return view(this.game, this.state);
  }

  /** The commands that are accepted now, exactly as they can be typed. */
  commands(): string[] {
    const grammar = grammarFor(this.game, this.state);
    return [...new Set(moves(this.game, this.state).map((command) => grammar.phrase(command)))];
  }

  banner(): Passage[] {
    const { art, title, author } = this.game;
    const name: Passage = { kind: "title", parts: author ? [title, toned("faint", `  by ${author}`)] : [title] };
    return art ? [{ kind: "art", parts: [art] }, name] : [name];
  }

  /** The banner, the introduction, the goal and the first room. */
  opening(): Passage[] {
    const { goal } = this.view();
    return [
      ...this.banner(),
      ...paragraphs(render(this.game.intro, adventurerIn(this.game, this.state))),
      ...(goal ? [prose(toned("strong", "Your goal: "), goal)] : []),
      note("Type `help` to learn how to play, or `hint` if you are stuck."),
      ...this.surroundings(),
    ];
  }

  /** Where the player stands, told without running any rule. */
  surroundings(): Passage[] {
    const now = this.view();
    return now.status === "playing"
      ? narrate(this.game, [{ type: "looked", scene: now.room }])
      : describeEnding(this.game, now);
  }

  enter(typed: string): Reply {
    const reply: Reply = { passages: [], events: [] };
    if (typed.length > LIMITS.line) {
      reply.passages.push(note(`That line is over the limit of ${figure(LIMITS.line)} characters.`));
      return reply;
    }
    const sentences = sentencesOf(this.game, typed);
    if (sentences.length === 0) sentences.push("");
    for (let sentence = sentences.shift(); sentence !== undefined; sentence = sentences.shift()) {
      const { reading, mended, rest } = new Parser(this.game, this.state, this.conversation).parse(sentence);
      if (mended) reply.passages.push(aside(`(taking that as “${mended}”)`));
      if (!this.follow(reading, mended ?? sentence, reply)) break;
      if (rest) sentences.unshift(rest);
    }
    return reply;
  }

  /** Carries on from another moment. */
  resume({ state, history, conversation }: Moment): void {
    this.state = state;
    this.history = history;
    this.conversation = conversation;
  }

  /** Acts on a reading, and says whether a chain of commands may go on. */
  private follow(reading: Reading, typed: string, reply: Reply): boolean {
    if (reading.kind === "order") return obey(this, reading.order, reading.argument, reply);
    if (this.state.status !== "playing" && reading.kind !== "question") {
      reply.passages.push(refusal("The game is over."), ...describeEnding(this.game, this.view()).slice(-1));
      return false;
    }
    if (reading.kind === "commands") return this.play(reading.commands, typed, reply);
    if (reading.kind === "journey") {
      const walk = reading.directions.map((direction) => ({ verb: "go", things: [], direction }));
      return this.play(walk, typed, reply, true);
    }
    if (reading.text !== "") reply.passages.push(refusal(reading.text));
    if (reading.kind === "answer" && reading.lost) reply.passages.push(this.suggestions());
    return false;
  }

  private play(commands: Command[], typed: string, reply: Reply, isJourney = false): boolean {
    const { game } = this;
    const played: Command[] = [];
    let allWell = true;
    for (const command of commands) {
      const before = this.state;
      const { state, events, refused } = step(game, before, command);
      this.state = state;
      if (state !== before) played.push(command);
      reply.events.push(...events);
      const astray = isJourney && (refused || !this.arrived(before, command));
      const passing = isJourney && !astray && command !== commands.at(-1) && state.status === "playing";
      const passages = passing ? this.inPassing(events) : narrate(game, events);
      if (commands.length > 1 && !isJourney && events.some(({ type }) => type === "said" || type === "examined")) {
        reply.passages.push(aside(`(${grammarFor(game, before).phrase(command)})`));
      }
      reply.passages.push(
        ...(passages.length > 0 ? passages : [refused ? refusal("You can't do that.") : line("Done.")]),
      );
      if (state.status !== "playing") reply.passages.push(...describeEnding(game, this.view()));
      allWell &&= !refused && !astray && state.status === "playing";
      if (astray || state.status !== "playing") break;
    }
    if (played.length > 0) this.history.add({ typed, commands: played }, this.state);
    return allWell;
  }

  /** Whether a step of a journey led where its exit points. */
  private arrived(before: State, { direction }: Command): boolean {
    const { atlas, room } = adventurerIn(this.game, before);
    const exit = atlas.room(room).exits.find((each) => each.direction === direction);
    return exit?.to === adventurerIn(this.game, this.state).room;
  }

  /** A room on the way somewhere gets only its name. */
  private inPassing(events: GameEvent[]): Passage[] {
    return events.flatMap((event) =>
      event.type === "looked"
        ? [aside(`(${event.scene.dark ? "darkness" : event.scene.name})`)]
        : narrate(this.game, [event]),
    );
  }

  /** A few commands that work here and give nothing away. */
  private suggestions(): Passage {
    const accepted = moves(this.game, this.state);
    const grammar = grammarFor(this.game, this.state);
    const picks = ["take", "talk", "examine", "go"].flatMap(
      (verb) => accepted.findLast((each) => each.verb === verb) ?? [],
    );
    const phrases = [...picks.map((command) => grammar.phrase(command)), "help"];
    return note(
      "You could try ",
      ...joined(
        phrases.map((phrase) => [toned("command", phrase)]),
        " or ",
      ),
      ".",
    );
  }
}
