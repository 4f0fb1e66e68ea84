import type { Game } from "../../engine/game.ts";
import { type State, start } from "../../engine/state.ts";
import { type Command, moves, step } from "../../engine/step.ts";
import { standingIn } from "../../engine/view.ts";
import { questionFor } from "../../rules/campaign/commands.ts";
import { Expert } from "../bots/bots.ts";
import type { Budget } from "../budget.ts";
import { Guide } from "../guide.ts";
import { valuationOf } from "../model/abstraction.ts";
import type { Model, Move } from "../model/model.ts";

/** A real game so far. */
export interface Play {
  state: State;
  command?: Command;
  before?: Play;
}

export function commandsOf(play: Play): Command[] {
  const commands: Command[] = [];
  for (let at: Play | undefined = play; at?.command; at = at.before) commands.push(at.command);
  return commands.reverse();
}

const MOST_COMMANDS = 3000;

/**
 * Plays out a trap in an RPG, whose moves leave out the hero's making, the fights and the shopping. It follows the trap as
 * far as a new hero can, and then a skilled player's game, and at each pause tries for a command that does what the fatal
 * move does. Undefined if none loses the game.
 */
export function reenacted(game: Game, seed: string, model: Model, trap: Move[], budget: Budget): Play | undefined {
  const guide = new Guide(game);
  const expert = new Expert(game, guide, ([first]) => first as string);
  const fatal = trap.at(-1) as Move;
  const after = (before: Play, command: Command): Play => {
    budget.spend(200);
    const { state } = step(game, before.state, command);
    return state === before.state ? before : { state, command, before };
  };
  const advised = (play: Play): Play => {
    const command = expert.advise(play.state)?.command;
    if (command) expert.note(play.state, command);
    return command ? after(play, command) : play;
  };
  const isBusy = (state: State): boolean => {
    const standing = standingIn(game, state);
    return state.status === "playing" && Boolean(state.battle ?? state.delve ?? (standing && questionFor(standing)));
  };
  /** Any part of the fatal move will do, since it counts one victory as many. */
  const hasHappened = ({ state, before }: Play): boolean => {
    if (fatal.ends) return state.status === fatal.ends && state.hero?.hp !== 0;
    if (state.status !== "playing" || before === undefined || state.world === before.state.world) return false;
    const [old, now] = [before.state, state].map((each) => valuationOf(game, model, each));
    return [...fatal.sets].some(([each, to]) => now?.[each] === to && old?.[each] !== to);
  };
  /** Sees out whatever a command has begun, but stops at the moment of the fatal move. */
  const settled = (from: Play, stops: (play: Play) => boolean = () => false): Play => {
    let play = from;
    for (let left = MOST_COMMANDS; left > 0 && isBusy(play.state) && !stops(play); left--) play = advised(play);
    return play;
  };
  const isTrap = (play: Play): boolean =>
    hasHappened(play) &&
    (fatal.ends !== undefined || guide.wayFrom(play.state) === "none") &&
    Array.isArray(guide.wayFrom((play.before as Play).state));
  /** Selling takes two commands, the first to open the shop. */
  const blunderAt = (play: Play, commands: number): Play | undefined => {
    if (commands === 0) return undefined;
    for (const command of moves(game, play.state)) {
      const begun = after(play, command);
      if (begun === play) continue;
      const next = settled(begun, hasHappened);
      const opened = (next.state.hero?.screens.length ?? 0) > 0;
      const found = isTrap(next) ? next : opened ? blunderAt(next, commands - 1) : undefined;
      if (found) return found;
    }
    return undefined;
  };

  const made = settled({ state: start(game, { seed }) });
  function* pauses(): Generator<Play> {
    let play = made;
    for (const { action } of trap) {
      yield play;
      play = settled(after(play, action as Command));
    }
    play = made;
    for (let left = MOST_COMMANDS; left > 0 && play.state.status === "playing"; left--) {
      play = settled(advised(play));
      yield play;
    }
  }
  for (const play of pauses()) {
    const found = blunderAt(play, 1) ?? blunderAt(play, 2);
    if (found) return found;
  }
  return undefined;
}
