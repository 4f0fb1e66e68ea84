import { known, type Pairs } from "../../../core/collections.ts";
import { type Luck, WORST_LUCK } from "../../../core/random.ts";
import type { Adventurer } from "../../world/adventurer.ts";
import type { WorldEvent } from "../../world/events.ts";
import type { Stage } from "../../world/perform.ts";
import { Arena, freshFighter } from "../combat/arena.ts";
import type { Battle, BattleEvent } from "../combat/battle.ts";
import type { Fighter } from "../combat/fighter.ts";
import { preparedFrom } from "../combat/prepared.ts";
import { altered, type Build, type Hero, heroNature } from "../hero/hero.ts";
import { type Good, isUnique } from "../items/items.ts";
import { type Campaign, catalogueOf, type Situation } from "./campaign.ts";
import type { HeroEvent } from "./events.ts";
import { countFact, GOLD, PLENTY, tallyOf } from "./tallies.ts";

/** A hero at one moment, to be asked about. */
export class HeroContext {
  constructor(
    readonly campaign: Campaign,
    readonly adventurer: Adventurer,
    public hero: Hero,
    public battle: Battle | undefined,
  ) {}

  get gold(): number {
    return this.adventurer.read(GOLD) as number;
  }

  good(id: string): Good {
    return known(catalogueOf(this.campaign).goods, id);
  }

  count(item: string): number {
    return this.adventurer.read(countFact(item)) as number;
  }

  /** How many the hero holds and is not wearing. */
  spare(item: string): number {
    return this.count(item) - Number(this.wears(item));
  }

  wears(item: string): boolean {
    return this.hero.build.gear.some(([, worn]) => worn === item);
  }

  held(): Good[] {
    return this.campaign.goods.filter(({ id }) => this.count(id) > 0);
  }

  /** The battle, or else one with only the hero in it, where their formulas can be worked out. */
  arena(luck: Luck = WORST_LUCK): Arena {
    const { campaign, hero } = this;
    const rules = preparedFrom(campaign.combat);
    const nature = heroNature(campaign, hero.build);
    if (this.battle) return new Arena(rules, nature, this.battle, luck);
    const alone = freshFighter({ level: hero.build.level, hp: hero.hp, mp: hero.mp, auras: hero.auras });
    const fighters = [alone];
    const arena = new Arena(rules, nature, { errand: "", round: 1, fighters }, luck);
    arena.ready(arena.hero);
    // A fork starts from the battle that was given, which must have these auras too.
    alone.auras = arena.hero.state.auras;
    return arena;
  }
}

/** What the engine lends a rpg for one step. */
export interface TurnHost extends Stage {
  tell(event: WorldEvent | HeroEvent | BattleEvent): void;
  /** Runs the sequel of an errand at which the player has succeeded. */
  succeed(errand: string): void;
  /** A battle has begun, or the hero has fallen for good. */
  mark(moment: "fight" | "death"): void;
}

/** Spelt out because a victory changes the hero many times, and a spread is several times slower. */
function copyOf(hero: Hero): Hero {
  const { making, build, xp, hp, mp, shed, auras, screens, lore, told, isBrief, victories, defeats } = hero;
  return { making, build, xp, hp, mp, shed, auras, screens, lore, told, isBrief, victories, defeats };
}

/** A hero during one step. Its fields are replaced, never changed, so a refusal loses nothing. */
export class HeroTurn extends HeroContext {
  constructor(
    campaign: Campaign,
    readonly host: TurnHost,
    hero: Hero,
    battle: Battle | undefined,
  ) {
    super(campaign, host.adventurer, hero, battle);
  }

  change(changes: Partial<Hero>): void {
    this.hero = Object.assign(copyOf(this.hero), changes);
  }

  rebuild(changes: Partial<Build>): void {
    const { hp, mp, shed = [0, 0], build } = this.hero;
    this.change({ build: altered(build, changes), ...(changes.gear && { hp: hp + shed[0], mp: mp + shed[1] }) });
    this.settle();
    const left: Hero["shed"] = [hp + shed[0] - this.hero.hp, mp + shed[1] - this.hero.mp];
    if (changes.gear) this.change({ shed: left.some(Boolean) ? left : undefined });
  }

  /** Health and mana keep their amounts, unless their maximum has dropped below them. */
  settle(): void {
    const { maxHp, maxMp } = this.arena().hero;
    this.change({ hp: Math.min(this.hero.hp, maxHp), mp: Math.min(this.hero.mp, maxMp) });
  }

  refill(percent: number): void {
    const { maxHp, maxMp } = this.arena().hero;
    const filled = (now: number, most: number): number => Math.min(most, now + Math.ceil((most * percent) / 100));
    this.change({ hp: filled(this.hero.hp, maxHp), mp: filled(this.hero.mp, maxMp) });
  }

  /** Takes the hero's health, mana and lasting auras out of an arena. */
  withdraw(fighter: Fighter): void {
    const { hp, mp, auras } = fighter.state;
    this.battle = undefined;
    this.change({ hp, mp, auras: auras.filter((active) => active.turns > 0 && fighter.auraOf(active).lasting) });
    this.settle();
  }

  tally(fact: string, amount: number): void {
    this.adventurer.write(fact, Math.max(0, Math.min(PLENTY, (this.adventurer.read(fact) as number) + amount)));
  }

  /** Adds or takes gold and items, and gives what really changed hands. */
  exchange(amounts: Pairs<number>): Pairs<number> {
    const changed: Pairs<number> = [];
    for (const [what, wanted] of amounts) {
      const held = this.adventurer.read(tallyOf(what)) as number;
      const amount = Math.max(
        -held,
        what !== "gold" && isUnique(this.good(what)) ? Math.min(wanted, 1 - held) : wanted,
      );
      if (amount === 0) continue;
      this.tally(tallyOf(what), amount);
      changed.push([what, amount]);
    }
    if (changed.every(([, amount]) => amount > 0)) return changed;
    const kept = this.hero.build.gear.filter(([, id]) => this.count(id) > 0);
    if (kept.length < this.hero.build.gear.length) this.rebuild({ gear: kept });
    return changed;
  }

  tip(situation: Situation): void {
    const text = this.campaign.tips[situation];
    if (text === undefined || this.hero.told.includes(situation)) return;
    this.change({ told: [...this.hero.told, situation] });
    this.host.tell({ type: "hero", what: "tip", text });
  }
}
