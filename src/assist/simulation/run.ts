import { best, grouped, type Pairs } from "../../core/collections.ts";
import { Dice, streamOf } from "../../core/random.ts";
import { heroCommand } from "../../engine/command.ts";
import type { Game } from "../../engine/game.ts";
import { type State, type Status, start } from "../../engine/state.ts";
import { type Command, step } from "../../engine/step.ts";
import { adventurerIn, heroContextIn } from "../../engine/view.ts";
import type { Budget } from "../../prover/budget.ts";
import type { Campaign } from "../../rules/rpg/campaign/campaign.ts";
import { catalogueOf } from "../../rules/rpg/campaign/campaign.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { breedOf } from "../../rules/rpg/combat/fighter.ts";
import type { Breed } from "../../rules/rpg/combat/rulebook.ts";
import { heroNature } from "../../rules/rpg/hero/hero.ts";
import { type BotName, botFor } from "../bots/bots.ts";
import { greedyMove } from "../bots/tactics.ts";
import type { Guide } from "../hints/guide.ts";

/** A race and a class, where the game has them. */
export interface Build {
  name: string;
  origins: Pairs<string>;
}

export function buildsOf({ campaign }: Game): Build[] {
  const origins = grouped(campaign?.origins ?? [], ({ kind }) => kind);
  const pairings = (["race", "class"] as const).reduce<Pairs<string>[]>(
    (builds, kind) =>
      builds.flatMap((build) => origins.get(kind)?.map(({ id }): Pairs<string> => [...build, [kind, id]]) ?? [build]),
    [[]],
  );
  return pairings.map((pairs) => ({ name: pairs.map(([, id]) => id).join(" ") || "player", origins: pairs }));
}

export interface Run {
  /** "playing" means that it gave up: after too many commands or defeats, or with no move to make. */
  status: Status;
  turns: number;
  /** Where it gave up, unless that was for its defeats. */
  stall?: string;
  /** Where each defeat happened, and to whom. */
  defeats: string[];
  /** Each boss, with the hero's level on beating it and the other fights since the boss before. */
  milestones: { name: string; level: number; fights: number }[];
  /** How many fights there were, and how many of them began against more than one foe. */
  fights: number;
  groups: number;
  /** For the skilled bot: each different fight, and whether it and the greedy bot won from where it first met that. */
  trials: { name: string; isBoss: boolean; skilled: boolean; greedy: boolean }[];
  /** The spells and potions that the hero had in some fight, and those that they used. */
  had: string[];
  used: string[];
  commands?: Command[];
}

/** The most commands in one run. A bot that plays at random gets nowhere in any number. */
const CAPS: Record<BotName, number> = { skilled: 20_000, greedy: 6000, naive: 6000, random: 500 };
/** Where a defeat does not end the game, a player who has had so many would have given up. */
const MOST_DEFEATS = 12;
const MOST_ROUNDS = 100;

/** `keep` says what is wanted besides the figures: the commands, or the greedy bot's tries at each fight. */
export function playOnce(
  game: Game,
  guide: Guide,
  { build, bot, seed }: { build: Build; bot: BotName; seed: string },
  keep: "commands" | "trials",
  budget?: Budget,
): Run {
  const decide = botFor(bot, game, guide, new Dice(streamOf(seed, "bot")));
  const observer = new Observer(game, keep === "trials" && bot === "skilled");
  const commands: Command[] = [];
  let state = start(game, { seed });
  for (
    let count = 0;
    count < CAPS[bot] && state.status === "playing" && (state.hero?.defeats ?? 0) < MOST_DEFEATS;
    count++
  ) {
    budget?.spend(300);
    const origin = build.origins.find(([kind]) => kind === state.hero?.making);
    const command = origin ? heroCommand("become", [origin[1]]) : decide(state);
    if (command === undefined) break;
    const next = step(game, state, command);
    if (next.state === state) continue;
    observer.observe(state, next.state, command);
    state = next.state;
    if (keep === "commands") commands.push(command);
  }
  const { run, had, used } = observer;
  return {
    ...run,
    status: state.status,
    turns: state.turn,
    stall: state.status === "playing" && (state.hero?.defeats ?? 0) < MOST_DEFEATS ? observer.roomOf(state) : undefined,
    had: [...had],
    used: [...used],
    commands: keep === "commands" ? commands : undefined,
  };
}

/** Keeps the figures of one run. */
class Observer {
  readonly run: Omit<Run, "status" | "turns" | "had" | "used"> = {
    defeats: [],
    milestones: [],
    fights: 0,
    groups: 0,
    trials: [],
  };
  readonly had = new Set<string>();
  readonly used = new Set<string>();
  private sinceBoss = 0;
  private trial: Run["trials"][0] | undefined;

  constructor(
    private readonly game: Game,
    private readonly holdsTrials: boolean,
  ) {}

  observe(before: State, after: State, { verb, things }: Command): void {
    const { battle, hero } = before;
    if (after.status === "lost" && !battle)
      this.run.defeats.push(before.delve ? "in the dungeon" : this.roomOf(before));
    if (hero === undefined || after.hero === undefined) return;
    if (verb === "cast" || verb === "consume") this.used.add(things[0] as string);
    const isWon = after.hero.victories > hero.victories;
    if (battle && (isWon || !after.battle)) this.ended(before, isWon, after.hero.defeats > hero.defeats);
    if (after.battle && (isWon || !battle)) this.began(after);
  }

  private began(state: State): void {
    const { run, had, game } = this;
    const rpg = heroContextIn(game, state) as HeroContext;
    for (const id of heroNature(rpg.campaign, rpg.hero.build).spells) had.add(id);
    for (const { id } of catalogueOf(rpg.campaign).potions) if (rpg.count(id) > 0) had.add(id);
    const foes = this.foesIn(state);
    const { name, boss } = chiefOf(foes);
    run.fights++;
    run.groups += Number(foes.length > 1);
    const isNew = this.holdsTrials && !run.trials.some((each) => each.name === name);
    this.trial = isNew ? { name, isBoss: boss, skilled: false, greedy: greedyWins(game, state) } : undefined;
    if (this.trial) run.trials.push(this.trial);
  }

  private ended(state: State, isWon: boolean, isLost: boolean): void {
    const { run } = this;
    const { name, boss } = chiefOf(this.foesIn(state));
    if (this.trial) this.trial.skilled = isWon;
    if (isLost) run.defeats.push(`${name}, ${this.roomOf(state)}`);
    if (!isWon) return;
    if (boss && !run.milestones.some((each) => each.name === name)) {
      run.milestones.push({ name, level: state.hero?.build.level ?? 1, fights: this.sinceBoss });
      this.sinceBoss = 0;
    } else this.sinceBoss++;
  }

  private foesIn({ battle }: State): Breed[] {
    const { combat } = this.game.campaign as Campaign;
    return (battle?.fighters ?? []).flatMap(({ isFoe, summoned, breed }) =>
      isFoe && !summoned ? breedOf(combat, breed) : [],
    );
  }

  roomOf(state: State): string {
    const { atlas, room } = adventurerIn(this.game, state);
    return atlas.room(room).name;
  }
}

const chiefOf = (foes: Breed[]): Breed => foes.find(({ boss }) => boss) ?? (best(foes, ({ level }) => level) as Breed);

function greedyWins(game: Game, first: State): boolean {
  let state = first;
  for (let left = MOST_ROUNDS; left > 0 && state.battle && state.hero?.victories === first.hero?.victories; left--)
    ({ state } = step(game, state, greedyMove(heroContextIn(game, state) as HeroContext)));
  return state.hero?.victories !== first.hero?.victories;
}
