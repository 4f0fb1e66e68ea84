import { type Command, caveCommand, heroCommand } from "../../engine/command.ts";
import type { Game } from "../../engine/game.ts";
import type { Setup, State } from "../../engine/state.ts";
import { moves } from "../../engine/step.ts";
import { Turn } from "../../engine/turn.ts";
import { heroContextIn } from "../../engine/view.ts";
import type { Budget } from "../../prover/budget.ts";
import { questionFor } from "../../rules/rpg/campaign/commands.ts";
import { grantVictory } from "../../rules/rpg/campaign/fights.ts";
import type { HeroContext, HeroTurn } from "../../rules/rpg/campaign/hero-context.ts";
import { freePoints } from "../../rules/rpg/hero/growth.ts";
import { spellsOnOffer } from "../../rules/rpg/hero/hero.ts";
import { Story } from "../../story/story.ts";
import { sureWinner } from "./sure-winner.ts";
import { bestMove } from "./tactics.ts";

const MOST_ROUNDS = 300;
const MOST_CAVE_MOVES = 20_000;

/** Types the prover's moves into a real game. One move of an outline, such as winning a fight, may take many commands. */
export class Actor {
  commands: string[] = [];
  /** How many fights it could not win, and took as won. */
  granted = 0;
  private readonly story: Story;

  constructor(
    private readonly game: Game,
    readonly setup: Setup,
    private readonly budget?: Budget,
  ) {
    this.story = new Story(game, setup);
  }

  get state(): State {
    return this.story.state;
  }

  /** Carries on from a state that it has not typed its way to. */
  resume(state: State): void {
    this.story.state = state;
  }

  /** Another who has typed the same, and carries on alone. */
  fork(): Actor {
    const twin = new Actor(this.game, this.setup, this.budget);
    twin.resume(this.state);
    twin.story.conversation = { ...this.story.conversation };
    twin.commands = [...this.commands];
    return twin;
  }

  /** Types one real command, and says whether it was accepted. */
  type(command: Command): boolean {
    const { story, state } = this;
    this.budget?.spend(1000);
    const typed = story.phrase(command);
    story.enter(typed);
    return story.state !== state && this.commands.push(typed) > 0;
  }

  /** Makes one of the model's moves, and says whether it could. */
  perform(command: Command): boolean {
    const { rules, verb, things } = command;
    if (rules === undefined) return this.type(command) && (this.state.hero?.making !== "done" || this.settle());
    if (rules === "cave") return verb === "leave" ? this.type(caveCommand(verb)) : this.crossCave();
    const own: Record<string, () => boolean> = {
      make: () => this.make(things),
      win: () => this.win(),
      flee: () => this.fight(() => this.preferring("flee")) === "fled",
      lose: () => this.fight(() => this.preferring("defend")) === "lost",
      close: () => this.close(things[0] as string),
    };
    return (own[verb]?.() ?? this.deal(command)) && this.settle();
  }

  /** Finds the way through the cave that the player is in. */
  crossCave(): boolean {
    const decide = sureWinner(this.game);
    const errand = this.state.delve?.errand;
    for (
      let left = MOST_CAVE_MOVES;
      this.state.status === "playing" && this.state.delve && this.state.delve.errand === errand;
      left--
    )
      if (left === 0 || !this.type(decide(this.state.delve, this.state.turn))) return false;
    return this.settle();
  }

  private get rpg(): HeroContext {
    return heroContextIn(this.game, this.state) as HeroContext;
  }

  /** `origins` are each a kind and an id. */
  private make(origins: string[]): boolean {
    if (this.rpg.hero.making === "name") this.type(heroCommand("name", [], this.rpg.campaign.heroName));
    for (const [kind, id] of origins.map((origin) => origin.split(" ")))
      if (this.rpg.hero.making === kind) this.type(heroCommand("become", [id as string]));
    return true;
  }

  /** Answers whatever a new level asks. */
  private settle(): boolean {
    while (this.game.campaign && this.state.status === "playing" && !this.state.battle && !this.state.delve) {
      const { rpg } = this;
      const question = questionFor(rpg);
      const hasPoints = freePoints(rpg.campaign, rpg.hero.build) > 0;
      if (!question && !hasPoints) break;
      const answer = hasPoints ? heroCommand("spend_all", [], "wisely") : heroCommand("back");
      if (
        !this.type(
          question === "spell" ? heroCommand("learn", spellsOnOffer(rpg.campaign, rpg.hero.build).slice(0, 1)) : answer,
        )
      )
        return false;
    }
    return true;
  }

  private deal(command: Command): boolean {
    if (this.type(command)) return true;
    // What is worn cannot be parted with.
    for (const [, worn] of this.rpg.hero.build.gear)
      if (this.type(heroCommand("unequip", [worn])) && this.type(command)) return true;
    return false;
  }

  private close(menu: string): boolean {
    while (this.rpg.hero.screens.some(({ kind }) => kind === menu)) if (!this.type(heroCommand("back"))) return false;
    return true;
  }

  private preferring(verb: string): Command {
    const options = moves(this.game, this.state);
    return options.find((each) => each.verb === verb) ?? (options[0] as Command);
  }

  private fight(decide: () => Command): "won" | "lost" | "fled" | undefined {
    const { victories, defeats } = this.rpg.hero;
    for (let left = MOST_ROUNDS; left > 0 && this.type(decide()); left--) {
      const { hero, battle } = this.rpg;
      if (hero.victories > victories) return "won";
      if (hero.defeats > defeats) return "lost";
      if (battle === undefined) return "fled";
    }
    return undefined;
  }

  private win(): boolean {
    const [{ state }, { length }] = [this, this.commands];
    if (this.fight(() => bestMove(this.rpg)) === "won") return true;
    const turn = new Turn(this.game, state);
    grantVictory(turn.rpg as HeroTurn);
    this.story.state = turn.finish(true);
    this.commands.length = length;
    this.granted++;
    return true;
  }
}
