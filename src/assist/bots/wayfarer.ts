import { best } from "../../core/collections.ts";
import { holds } from "../../core/expression.ts";
import { heroCommand } from "../../engine/command.ts";
import type { Command } from "../../engine/step.ts";
import type { Choice } from "../../rules/rpg/campaign/campaign.ts";
import { questionFor } from "../../rules/rpg/campaign/commands.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { type Lead, leadsFrom } from "../../rules/rpg/campaign/leads.ts";
import { freePoints } from "../../rules/rpg/hero/growth.ts";
import { spellsOnOffer } from "../../rules/rpg/hero/hero.ts";
import { stockFor } from "../../rules/rpg/items/dealing.ts";
import type { Good } from "../../rules/rpg/items/items.ts";
import { choiceAction, choiceIn, isChoice } from "../../rules/world/world.ts";
import type { Advice } from "./advice.ts";
import { needsOf, readyToMake } from "./needs.ts";
import { atTheShop, atTheSmith, betterGear, gives, wanted } from "./quartermaster.ts";

interface Prospect {
  lead: Lead;
  choice: Choice;
  isPromising: boolean;
}

function prospectsAlong(leads: Lead[]): Prospect[] {
  const prospects: Prospect[] = [];
  for (const lead of leads)
    for (const { choice, lock, isPromising } of lead.offers)
      if (lock === undefined) prospects.push({ lead, choice, isPromising });
  return prospects;
}

/** After losing a fight, or running from it, a level or this many victories are wanted before trying it again. */
const VICTORIES_BEFORE_RETRY = 6;
const REST_BELOW = { hp: 0.7, mp: 0.4, beforeBigFight: 0.9 };

/** Decides what a sensible hero does between fights, from the menus and the journal, and from what it has tried. */
export class Wayfarer {
  /** How far on the hero was when each choice was last made. */
  private readonly tried = new Map<string, { level: number; victories: number; gold: number; times: number }>();
  private readonly stocks = new Map<string, Good[]>();
  private readonly triedTools = new Set<string>();
  private last = "";
  private hasJustTyped = false;
  private losses = { defeats: 0, victories: -VICTORIES_BEFORE_RETRY };
  /** The way to what it last decided on. It is followed for as long as nothing else happens. */
  private journey: { steps: [room: string, by: Command][]; hero: unknown; reason: string } | undefined;

  constructor(
    /** Picks one of several spells. */
    private readonly pick: (spells: string[]) => string,
    /** The next command of a typed puzzle, if one can be worked on now. */
    private readonly puzzle: (isStuck: boolean) => Command | undefined,
  ) {}

  advise(rpg: HeroContext): Advice {
    const upkeep = this.journey?.hero === rpg.hero ? undefined : this.upkeep(rpg);
    if (upkeep) return upkeep;
    const { room } = rpg.adventurer;
    const onward = this.journey?.hero === rpg.hero && this.journey.steps.find(([from]) => from === room);
    if (onward && this.journey && rpg.adventurer.atlas.room(room).hasMenu)
      return { command: onward[1], reason: this.journey.reason };
    return this.decide(rpg);
  }

  /** Notes a command that was made, so that what did not work is not made again at once. */
  note({ hero, gold }: HeroContext, command: Command): void {
    if (command.verb === "try") this.triedTools.add(`${this.last} ${command.things}`);
    if (!isChoice(command)) return;
    this.last = choiceIn(command);
    this.tried.set(this.last, {
      level: hero.build.level,
      victories: hero.victories,
      gold,
      times: (this.tried.get(this.last)?.times ?? 0) + 1,
    });
  }

  private upkeep(rpg: HeroContext): Advice | undefined {
    const { campaign, hero } = rpg;
    const advice = (command: Command | undefined, reason: string): Advice | undefined => command && { command, reason };
    const question = questionFor(rpg);
    if (question === "name") return advice(heroCommand("name", [], campaign.heroName), "Any name will do.");
    if (question === "spell")
      return advice(heroCommand("learn", [this.pick(spellsOnOffer(campaign, hero.build))]), "Any of these will serve.");
    if (question && question !== "points")
      return advice(
        heroCommand("become", [campaign.origins.find(({ kind }) => kind === question)?.id as string]),
        "Any of these can win.",
      );
    if (freePoints(campaign, hero.build) > 0)
      return advice(heroCommand("spend_all", [], "wisely"), "You have points to spend.");
    const gear = question ? undefined : betterGear(rpg);
    const screen = question ?? hero.screens.at(-1)?.kind;
    if (gear || screen === undefined) return advice(gear, "You are carrying better gear than you wear.");
    if (screen === "shop") {
      this.stocks.set(this.last, stockFor(rpg) ?? []);
      return advice(atTheShop(rpg, needsOf(rpg)), "Sell what you have outgrown, and keep a few potions.");
    }
    const tool =
      screen === "use" &&
      rpg.held().find(({ id, kind }) => kind === "tool" && !this.triedTools.has(`${this.last} ${id}`));
    if (tool) return advice(heroCommand("try", [tool.id]), "A wrong tool costs nothing to try.");
    return advice(
      screen === "smith" ? atTheSmith(rpg, needsOf(rpg)) : heroCommand("back"),
      "There is no more that you need here.",
    );
  }

  private decide(rpg: HeroContext): Advice {
    const { adventurer, hero, gold, campaign } = rpg;
    const { level } = hero.build;
    // A puzzle is seen through, or the menus would keep sending the hero back to where it began.
    const typed = (this.hasJustTyped || !adventurer.atlas.room(adventurer.room).hasMenu) && this.puzzle(false);
    this.hasJustTyped = !!typed;
    this.journey = undefined;
    if (typed) return { command: typed, reason: "" };

    const leads = leadsFrom(rpg);
    const prospects = prospectsAlong(leads);
    const needs = needsOf(rpg);
    const since = ({ id }: Choice) => this.tried.get(id);
    const isRenewed = (choice: Choice): boolean => {
      const then = since(choice);
      return (
        then === undefined ||
        then.level < level ||
        hero.victories - then.victories >= VICTORIES_BEFORE_RETRY * Math.min(then.times, 3)
      );
    };
    const isFair = ({ choice }: Prospect): boolean =>
      choice.level <= Math.max(level, level === campaign.maxLevel ? Number.POSITIVE_INFINITY : 0);
    const isTask = ({ choice }: Prospect): boolean =>
      (choice.once ? choice.kind === "delve" || isRenewed(choice) : choice.kind === "other" && !since(choice)) &&
      holds(choice.ready, adventurer);
    const isSupply = ({ choice }: Prospect): boolean => {
      if (choice.kind === "smith") return (since(choice)?.level ?? 0) < level;
      const stock = this.stocks.get(choice.id);
      return (
        choice.kind === "shop" &&
        (since(choice)?.level !== level ||
          (stock !== undefined &&
            since(choice)?.victories !== hero.victories &&
            gold > 0 &&
            wanted(rpg, stock) !== undefined))
      );
    };

    const meetsNeed = ({ choice }: Prospect): boolean =>
      choice.kind === "smith"
        ? readyToMake(rpg, needs, true) !== undefined
        : (this.stocks.get(choice.id)?.some(({ id, price }) => needs.has(id) && price <= gold) ?? false);

    const unexplored = leads.find(({ isExplored }) => !isExplored);
    const task = prospects.find((each) => isFair(each) && isTask(each));
    const goal: [Prospect | Lead | undefined, string][] = [
      [
        prospects.find((each) => each.lead.distance <= (since(each.choice)?.level === level ? 1 : 3) && isSupply(each)),
        "It is worth seeing what there is to be had.",
      ],
      [
        unexplored && (!task || unexplored.distance < task.lead.distance) ? unexplored : task,
        task && !unexplored ? "There is something to be done." : "There is more to see and do.",
      ],
      [prospects.find(({ isPromising }) => isPromising), "There is somewhere new to discover."],
      [
        prospects.find((each) => !each.choice.once && isFair(each) && each.choice.yields.some((id) => needs.has(id))),
        "You need what is to be had there.",
      ],
      [prospects.find(meetsNeed), "You need what is to be had there."],
    ];
    const [aim, reason = ""] = goal.find(([each]) => each) ?? [];
    const recipe = readyToMake(rpg, needs, false);
    if (recipe) return { command: heroCommand("craft", [recipe.makes]), reason: "You will need it." };
    const puzzle = aim ? undefined : this.puzzle(true);
    if (puzzle) return { command: puzzle, reason: "" };

    const training = prospects.filter(
      ({ choice }) => !choice.once && (choice.kind === "fight" || choice.kind === "travel"),
    );
    const practice = best(
      training,
      ({ choice, lead }) =>
        (choice.level <= level ? choice.level : -choice.level) * 10 -
        lead.distance -
        (hero.defeats > 0 && choice.level === level && this.isLosing(rpg) ? 25 : 0),
    );
    const next =
      aim ??
      practice ??
      best(
        prospects.filter(({ choice }) => choice.kind !== "go" && choice.kind !== "rest"),
        ({ choice }) => Number(choice.once) * 1000 - (since(choice)?.times ?? 0) * 10 - choice.level,
      );
    const mend = next && "choice" in next ? this.recovery(rpg, prospects, next.choice) : undefined;
    if (mend && !("lead" in mend)) return { command: mend, reason: "You are hurt." };
    const destination = mend ?? next ?? leads.at(-1);
    const purpose = aim ? reason : "You need more experience for what lies ahead.";
    const advice = this.towards(rpg, destination as Prospect | Lead, mend ? "Rest before you fight again." : purpose);
    return { ...advice, isAimless: !aim };
  }

  /** Whether there has been a defeat in the last few fights. */
  private isLosing({ hero }: HeroContext): boolean {
    if (hero.defeats > this.losses.defeats) this.losses = { defeats: hero.defeats, victories: hero.victories };
    return hero.victories - this.losses.victories < 2;
  }

  /** A place to rest, or something to eat, if the hero is in no state for what comes next. */
  private recovery(rpg: HeroContext, prospects: Prospect[], next: Choice): Prospect | Command | undefined {
    if (next.level === 0 && next.kind !== "travel") return undefined;
    const { state, maxHp, maxMp } = rpg.arena().hero;
    const isBig = next.once && next.level >= rpg.hero.build.level - 1;
    const [hp, mp] = isBig ? [REST_BELOW.beforeBigFight, 0.7] : [REST_BELOW.hp, REST_BELOW.mp];
    if (state.hp >= maxHp * hp && state.mp >= maxMp * mp) return undefined;
    const food = state.hp < maxHp * 0.6 && rpg.held().find((good) => good.kind === "food" && gives(good, "heal"));
    const rest = prospects.find(({ choice }) => choice.kind === "rest");
    return food && (rest?.lead.distance ?? 9) > 0 ? heroCommand("consume", [food.id]) : rest;
  }

  private towards({ hero }: HeroContext, destination: Prospect | Lead, reason: string): Advice {
    const lead = "lead" in destination ? destination.lead : destination;
    const steps: [string, Command][] = [];
    for (let { from } = lead; from; { from } = from.lead) steps.push([from.lead.room, from.by]);
    this.journey = { steps, hero, reason };
    const command =
      lead.first ?? ("choice" in destination ? choiceAction(destination.choice.id) : { verb: "wait", things: [] });
    if (lead.first === undefined) this.journey = undefined;
    return { command, reason };
  }
}
