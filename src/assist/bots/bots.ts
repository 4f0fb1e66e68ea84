import type { Dice } from "../../core/random.ts";
import { heroCommand } from "../../engine/command.ts";
import type { Game } from "../../engine/game.ts";
import type { State } from "../../engine/state.ts";
import { type Command, moves, offered } from "../../engine/step.ts";
import { adventurerIn, heroContextIn } from "../../engine/view.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { isChoice } from "../../rules/world/world.ts";
import type { Direction, Pathfinder } from "../hints/guide.ts";
import type { Advice } from "./advice.ts";
import { Caver } from "./caver.ts";
import { bestMove, greedyMove } from "./tactics.ts";
import { Wayfarer } from "./wayfarer.ts";

export const BOTS = ["skilled", "greedy", "naive", "random"] as const;
export type BotName = (typeof BOTS)[number];

/** Plays any game. It fights and explores caves by what a player could see, and takes puzzles from the guide. Undefined means that it has no idea what to do. */
export type Bot = (state: State) => Command | undefined;

/** The skilled player, who also gives the hints in caves and RPGs. */
export class Expert {
  private readonly caver: Caver;
  private readonly wayfarer: Wayfarer;
  private state: State | undefined;
  /** How far the story had got when the guide last had no typed puzzle to offer. */
  private askedAt = "";
  private isPuzzling = false;

  constructor(
    private readonly game: Game,
    private readonly guide: Pathfinder,
    pick: (spells: string[]) => string,
  ) {
    this.caver = new Caver(game);
    this.wayfarer = new Wayfarer(pick, (isStuck) => this.puzzle(isStuck));
  }

  /** A reason of "" means that the command is the guide's. */
  advise(state: State): Advice | undefined {
    this.state = state;
    if (state.delve) return this.caver.advise(state.delve, state.turn);
    const rpg = heroContextIn(this.game, state);
    if (rpg?.battle)
      return { command: bestMove(rpg), reason: "Against what they are about to do, this gains the most." };
    if (rpg) return this.wayfarer.advise(rpg);
    const way = this.guide.wayFrom(state);
    return Array.isArray(way) && way[0] ? { command: way[0].action, reason: "" } : undefined;
  }

  note(state: State, command: Command): void {
    const rpg = state.battle ? undefined : heroContextIn(this.game, state);
    if (rpg) this.wayfarer.note(rpg, command);
  }

  /** The guide's next step, if the next thing that it has to do is typed rather than picked. */
  private puzzle(isStuck: boolean): Command | undefined {
    const state = this.state as State;
    const { rooms, things } = this.game.world;
    const progress = `${state.hero?.build.level} ${Math.floor((state.hero?.victories ?? 0) / 10)}`;
    const isAllMenus = things.length === 0 && rooms.every(({ hasMenu }) => hasMenu);
    if (isStuck && !this.isPuzzling && (progress === this.askedAt || isAllMenus)) return undefined;
    const way = this.guide.wayFrom(state, true);
    const adventurer = adventurerIn(this.game, state);
    // The menus know no way through a locked door.
    const isLocked = ({ room, action }: Direction): boolean => {
      const { door } = adventurer.atlas.room(room).exits.find(({ direction }) => direction === action.direction) ?? {};
      return door !== undefined && adventurer.is(door, "locked");
    };
    const stop = Array.isArray(way) ? way.find((each) => each.isStop || isLocked(each)) : undefined;
    this.isPuzzling = stop !== undefined && !isChoice(stop.action) && stop.action.rules === undefined;
    if (!this.isPuzzling) this.askedAt = progress;
    return this.isPuzzling && Array.isArray(way) ? way[0]?.action : undefined;
  }
}

export function botFor(name: BotName, game: Game, guide: Pathfinder, dice: Dice): Bot {
  if (name === "random") return (state) => randomMove(game, state, dice);
  const expert = new Expert(game, guide, (spells) => dice.pick(spells));
  return (state) => {
    if (name === "greedy" && state.battle) return greedyMove(heroContextIn(game, state) as HeroContext);
    if (name === "naive" && state.battle)
      return heroCommand(heroContextIn(game, state)?.arena().hero.has("stun") ? "wait" : "attack");
    // With nothing but a bow, the plain thing to do is to walk on and hope.
    if (name === "naive" && state.delve && state.delve.errand === undefined)
      return dice.pick(moves(game, state).filter(({ verb }) => verb === "go"));
    const command = expert.advise(state)?.command;
    if (command) expert.note(state, command);
    return command;
  };
}

/** It may be refused, which costs a try but no turn. */
function randomMove(game: Game, state: State, dice: Dice): Command | undefined {
  const options = offered(game, state);
  return options.length > 0 ? dice.pick(options) : undefined;
}

export const HOW_BOTS_PLAY: Record<BotName, string> = {
  skilled: "thinks each round through against the intents that are shown, shops, rests and follows quests",
  greedy: "is the same, but in a fight heals below 35% and otherwise takes the highest previewed damage",
  naive: "is the same, but in a fight always uses the plain attack",
  random: "makes any move on offer",
};
