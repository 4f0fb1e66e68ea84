import { render } from "../../core/text.ts";
import { listed } from "../../core/words.ts";
import type { Game } from "../../engine/game.ts";
import type { State } from "../../engine/state.ts";
import { adventurerIn } from "../../engine/view.ts";
import { grammarFor } from "../../language/grammars.ts";
import { note, type Passage, paragraphs, prose, toned } from "../../language/passage.ts";
import { the } from "../../language/world/names.ts";
import type { Adventurer } from "../../rules/world/adventurer.ts";
import type { Action } from "../../rules/world/world.ts";
import type { Adviser, Reply, Story } from "../../story/story.ts";
import { Expert } from "../bots/bots.ts";
import { theRoom } from "../wording.ts";
import { type Direction, Guide, type Pathfinder } from "./guide.ts";

type Hint = Pick<Reply, "passages" | "suggestion">;

/** Gives one player their hints: a place, then a thing, then the very command. */
export class Hints implements Adviser {
  private expert: Expert | undefined;
  private advised: State | undefined;
  private suggestion = "";
  private subject = "";
  private asked = 0;

  constructor(
    private readonly game: Game,
    private readonly guide: Pathfinder = new Guide(game),
  ) {}

  canWin(state: State): boolean | undefined {
    if (state.status !== "playing") return state.status === "won";
    const way = this.guide.wayFrom(state);
    return way === undefined ? undefined : way !== "none";
  }

  hint({ state }: Story): Hint {
    if (state.status === "won") return { passages: [note("You need no hint: you have won.")] };
    if (state.status === "lost" && (state.delve || state.hero))
      return { passages: [note("It is too late for a hint.")] };
    const advice = state.delve || state.hero ? this.advice(state) : undefined;
    if (advice) return advice;
    const way = state.status === "lost" ? "none" : this.wayOn(state);
    if (way === undefined) return { passages: [note("I can't work out a hint from here.")] };
    if (way === "none")
      return {
        passages: [note("The game can no longer be won. Type `rewind` to return to the last moment when it could.")],
      };

    const adventurer = adventurerIn(this.game, state);
    const aim = way.find(({ isAim }) => isAim) as Direction;
    const next = way.find(({ isStop }) => isStop) as Direction;
    const subject = JSON.stringify(aim.hints.length > 0 ? aim.hints : next.action);
    this.asked = subject === this.subject ? this.asked + 1 : 0;
    this.subject = subject;

    const own = render(aim.hints[this.asked], adventurer);
    const more = note("Ask again for more.");
    if (this.asked === 0) return { passages: [...(own ? paragraphs(own) : [this.place(adventurer, way, next)]), more] };
    if (this.asked === 1) return { passages: [...(own ? paragraphs(own) : [this.thing(adventurer, next)]), more] };
    const suggestion = grammarFor(this.game, state).phrase(way[0]?.action as Action);
    return { passages: [prose("Try ", toned("command", suggestion), ".")], suggestion };
  }

  /** A hero in the middle of a typed puzzle is not sent away to gain levels first. */
  private wayOn(state: State): ReturnType<Pathfinder["wayFrom"]> {
    const way = state.hero && this.guide.wayFrom(state, true);
    return Array.isArray(way) && way.some(({ isAim }) => isAim) ? way : this.guide.wayFrom(state);
  }

  /** In a cave, a fight or a menu, a hint is the expert's next move, with the reason. */
  private advice(state: State): Hint | undefined {
    this.expert ??= new Expert(this.game, this.guide, ([first]) => first as string);
    const { command, reason, isAimless } = this.expert.advise(state) ?? {};
    if (command === undefined || !reason) return undefined;
    const isWinnable = !isAimless || this.canWin(state);
    if (isWinnable === false) return undefined;
    const why = isWinnable ? reason : "I can't tell what is left to do, but experience may help.";
    // Asking twice must not count as having tried it twice.
    if (this.advised !== state) this.expert.note(state, command);
    const suggestion = this.advised === state ? this.suggestion : grammarFor(this.game, state).phrase(command);
    [this.advised, this.suggestion] = [state, suggestion];
    return { passages: [prose(`${why} Try `, toned("command", suggestion), ".")], suggestion };
  }

  private place(adventurer: Adventurer, way: Direction[], { room }: Direction): Passage {
    const { atlas } = adventurer;
    if (room === adventurer.room) return prose("There is something to be done right here.");
    if (adventurer.hasVisited(room)) return prose(`There is something to be done in ${theRoom(atlas, room)}.`);
    const edge = way[way.findIndex((step) => !adventurer.hasVisited(step.room)) - 1] as Direction;
    const from = edge.room === adventurer.room ? "here" : theRoom(atlas, edge.room);
    return prose(`There is more to explore, beyond ${from}.`);
  }

  private thing({ atlas }: Adventurer, { action, room }: Direction): Passage {
    const { things, direction, verb } = action;
    if (things.length > 0) return prose(`Think about ${listed(things.map((id) => the(atlas.thing(id))))}.`);
    if (direction) return prose(`Think about the way ${direction} from ${theRoom(atlas, room)}.`);
    return prose(
      verb === "wait" ? "It is a matter of timing." : "It needs no thing at all: think about what you could do there.",
    );
  }
}
