import { grouped, type Pairs } from "../../core/collections.ts";
import { Dice, streamOf } from "../../core/random.ts";
import { heroCommand } from "../../engine/command.ts";
import type { Game } from "../../engine/game.ts";
import { type State, type Status, start } from "../../engine/state.ts";
import { type Command, step } from "../../engine/step.ts";
import { adventurerIn } from "../../engine/view.ts";
import type { Budget } from "../../prover/budget.ts";
import { countFact } from "../../rules/rpg/campaign/tallies.ts";
import { breedOf } from "../../rules/rpg/combat/fighter.ts";
import { heroNature } from "../../rules/rpg/hero/hero.ts";
import { type BotName, botFor } from "../bots/bots.ts";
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
  /** "playing" means that it ran out of turns. */
  status: Status;
  turns: number;
  /** Where each defeat happened, and to whom. */
  defeats: string[];
  /** Each boss, with the hero's level on beating it and the repeatable fights since the boss before. */
  milestones: { name: string; level: number; fights: number }[];
  /** The spells and potions that the hero had in some fight, and those that they used. */
  had: string[];
  used: string[];
  commands?: Command[];
}

/** The most commands in one run. A bot that plays at random gets nowhere in any number. */
const CAPS: Record<BotName, number> = { skilled: 20_000, naive: 6000, random: 500 };

export function playOnce(
  game: Game,
  guide: Guide,
  build: Build,
  bot: BotName,
  seed: string,
  keepCommands = false,
  budget?: Budget,
): Run {
  const decide = botFor(bot, game, guide, new Dice(streamOf(seed, "bot")));
  const [had, used, commands] = [new Set<string>(), new Set<string>(), [] as Command[]];
  const run: Run = { status: "playing", turns: 0, defeats: [], milestones: [], had: [], used: [] };
  const { campaign } = game;
  let state = start(game, { seed });
  let fights = 0;

  const observe = (before: State, after: State, command: Command): void => {
    const { battle, hero } = before;
    if (after.status === "lost" && !battle) run.defeats.push(before.delve ? "in the dungeon" : roomOf(game, before));
    if (!campaign || !hero) return;
    if (after.battle && !battle) {
      for (const id of heroNature(campaign, hero.build).spells) had.add(id);
      for (const { id, kind } of campaign.goods)
        if (kind === "potion" && !had.has(id) && adventurerIn(game, after).read(countFact(id))) had.add(id);
    }
    if (command.verb === "cast" || command.verb === "consume") used.add(command.things[0] as string);
    if (!battle || after.hero === hero) return;
    const foes = battle.fighters
      .filter(({ isFoe, summoned }) => isFoe && !summoned)
      .map(({ breed }) => breedOf(campaign.combat, breed));
    const chief = foes.find(({ boss }) => boss) ?? foes.reduce((a, b) => (b.level > a.level ? b : a));
    if (after.hero?.defeats !== hero.defeats) run.defeats.push(`${chief.name}, ${roomOf(game, before)}`);
    if (after.hero?.victories === hero.victories) return;
    if (chief.boss && !run.milestones.some(({ name }) => name === chief.name)) {
      run.milestones.push({ name: chief.name, level: hero.build.level, fights });
      fights = 0;
    } else if (!battle.errand.startsWith("choice/")) fights++;
  };

  for (let count = 0; count < CAPS[bot] && state.status === "playing"; count++) {
    budget?.spend(300);
    const origin = build.origins.find(([kind]) => kind === state.hero?.making);
    const command = origin ? heroCommand("become", [origin[1]]) : decide(state);
    if (command === undefined) break;
    const next = step(game, state, command);
    if (next.state === state) continue;
    observe(state, next.state, command);
    state = next.state;
    if (keepCommands) commands.push(command);
  }
  return {
    ...run,
    status: state.status,
    turns: state.turn,
    had: [...had],
    used: [...used],
    commands: keepCommands ? commands : undefined,
  };
}

function roomOf(game: Game, state: State): string {
  const { atlas, room } = adventurerIn(game, state);
  return atlas.room(room).name;
}
