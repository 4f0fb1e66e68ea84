import type { Pairs } from "../../../core/collections.ts";
import { Complaint } from "../../../core/complaint.ts";
import type { Renaming } from "../../../core/renaming.ts";
import type { Adventurer } from "../../world/adventurer.ts";
import { errandsIn } from "../../world/deeds.ts";
import type { FactOwners } from "../../world/saved-facts.ts";
import type { World } from "../../world/world.ts";
import type { CampaignErrand } from "../campaign/campaign.ts";
import { type Campaign, catalogueOf, type HeroOrigin } from "../campaign/campaign.ts";
import { HeroContext } from "../campaign/hero-context.ts";
import { LEVEL } from "../campaign/tallies.ts";
import type { ActiveAura, Battle, FighterState } from "../combat/battle.ts";
import { breedOf } from "../combat/fighter.ts";
import { indexOf, pointsAt, STANCE } from "../combat/rulebook.ts";
import { type Build, type Hero, originsOf, type Screen } from "./hero.ts";

const CHOICE = "choice/";

/** Whom each of the facts in `tallies.ts` is about. */
export const TALLY_OWNERS: FactOwners = {
  count: (id) => ({ kind: "item", id }),
  kills: (id) => ({ kind: "enemy or family", id }),
  taken: (id) => ({ kind: "quest", id }),
  found: (id) => ({ kind: "room", id }),
  done: (id) =>
    id.startsWith(CHOICE) ? { kind: "choice", id: id.slice(CHOICE.length), prefix: CHOICE } : { kind: "quest", id },
};

/** Reads a saved hero, and their fight, under today's ids. */
export class HeroReader {
  constructor(
    private readonly campaign: Campaign,
    private readonly world: World,
    private readonly renaming: Renaming,
  ) {}

  hero(saved: Hero): Hero {
    const { campaign, renaming } = this;
    const { making } = saved;
    const isAsked = ["name", "points", "done"].includes(making) || campaign.origins.some(({ kind }) => kind === making);
    if (!isAsked) renaming.lack(`the question "${making}"`);
    return {
      ...saved,
      build: this.build(saved.build),
      auras: this.auras(saved.auras),
      screens: saved.screens.flatMap((screen) => this.screen(screen)),
      lore: this.rekeyed(saved.lore, (id) => this.enemy(id)),
    };
  }

  /** Undefined if the fight, or one of those in it, has been retired. */
  battle(saved: Battle): Battle | undefined {
    const [first, ...others] = saved.fighters;
    if (first?.breed !== "" || first.isFoe || !others.some(({ isFoe, hp, fled }) => isFoe && hp > 0 && !fled))
      throw new Complaint("it is damaged (its fight needs the hero and a living enemy)");
    const errand = this.errand(saved.errand, "fight");
    const fighters = saved.fighters.flatMap((fighter, at) => this.fighter(fighter, at === 0));
    return errand !== undefined && fighters.length === saved.fighters.length
      ? { ...saved, errand, fighters }
      : undefined;
  }

  private build(saved: Build): Build {
    const { campaign, renaming } = this;
    const { goods } = catalogueOf(campaign);
    const level = Math.min(saved.level, campaign.maxLevel);
    const origins = saved.origins.flatMap(([kind, id]): Pairs<string> => {
      const offered = catalogueOf(campaign).origins.get(kind as HeroOrigin["kind"]) ?? [];
      const now = renaming.find(kind, id, (each) => offered.some((origin) => origin.id === each)) ?? offered[0]?.id;
      return now === undefined ? [] : [[kind, now]];
    });
    const pickable = originsOf(campaign, { ...saved, origins }).flatMap(({ learns }) =>
      learns.flatMap(({ oneOf, spells }) => [...oneOf, ...spells]),
    );
    const gear = saved.gear.flatMap(
      ([, id]) => renaming.find("item", id, (each) => goods.get(each)?.gear !== undefined) ?? [],
    );
    let points = pointsAt(campaign.combat, level);
    const spent = this.rekeyed(saved.spent, (id) => this.stat(id)).map(([id, count]): [string, number] => {
      const kept = Math.min(count, points);
      points -= kept;
      return [id, kept];
    });
    return {
      origins,
      level,
      spent,
      picks: saved.picks.flatMap((id) => renaming.find("spell", id, (each) => pickable.includes(each)) ?? []),
      gear: [...new Map(gear.map((id) => [goods.get(id)?.gear?.slot as string, id]))],
    };
  }

  private fighter(saved: FighterState, isHero: boolean): FighterState[] {
    const { combat } = this.campaign;
    const { spells, breeds } = indexOf(combat);
    const breed = isHero ? "" : this.enemy(saved.breed);
    if (breed === undefined) return [];
    const isSpell = (id: string): boolean => spells.has(id);
    const intends = !isHero && saved.hp > 0;
    return [
      {
        ...saved,
        breed,
        auras: this.auras(saved.auras),
        ready: this.rekeyed(saved.ready, (id) =>
          this.renaming.findIfAny("spell", id, (each) => each === STANCE || isSpell(each)),
        ),
        phase: Math.min(saved.phase, breeds.get(breed)?.phases.length ?? 0),
        stance: Math.min(saved.stance, (combat.stances?.list.length ?? 1) - 1),
        spell: intends ? (this.renaming.find("spell", saved.spell, isSpell) ?? combat.attack) : saved.spell,
      },
    ];
  }

  private screen(saved: Screen): Screen[] {
    const { kind, id = "", bought } = saved;
    if (kind !== "shop" && kind !== "sell" && kind !== "use") return [saved];
    const { shops, goods } = catalogueOf(this.campaign);
    const now = kind === "use" ? this.errand(id, "use") : this.renaming.find("shop", id, (each) => shops.has(each));
    const itemOf = (item: string): string | undefined =>
      this.renaming.findIfAny("item", item, (each) => goods.has(each));
    return now === undefined ? [] : [{ kind, id: now, ...(bought && { bought: this.rekeyed(bought, itemOf) }) }];
  }

  private auras(saved: ActiveAura[]): ActiveAura[] {
    const { auras } = indexOf(this.campaign.combat);
    return saved.flatMap((aura) => {
      const id = this.renaming.find("effect", aura.id, (each) => auras.has(each));
      return id === undefined ? [] : [{ ...aura, id, stats: this.rekeyed(aura.stats, (stat) => this.stat(stat)) }];
    });
  }

  private errand(id: string, type: string): string | undefined {
    return this.renaming.find("rule", id, (each) => errandsIn(this.world).get(each)?.errand.type === type);
  }

  private enemy(id: string): string | undefined {
    return this.renaming.find("enemy", id, (each) => indexOf(this.campaign.combat).breeds.has(each));
  }

  private stat(id: string): string | undefined {
    return this.renaming.find("stat", id, (each) => indexOf(this.campaign.combat).stats.has(each));
  }

  private rekeyed<T>(pairs: Pairs<T>, keyOf: (id: string) => string | undefined): Pairs<T> {
    return pairs.flatMap(([id, value]): Pairs<T> => {
      const key = keyOf(id);
      return key === undefined ? [] : [[key, value]];
    });
  }
}

/** Brings health, mana and the level within what the game now allows. */
export function withinRange(
  campaign: Campaign,
  adventurer: Adventurer,
  hero: Hero,
  battle?: Battle,
): { hero: Hero; battle?: Battle } {
  if (adventurer.read(LEVEL) !== hero.build.level) adventurer.write(LEVEL, hero.build.level);
  const { maxHp, maxMp } = new HeroContext(campaign, adventurer, hero, undefined).arena().hero;
  const fighters = battle && new HeroContext(campaign, adventurer, hero, battle).arena().fighters;
  return {
    hero: { ...hero, hp: Math.min(hero.hp, maxHp), mp: Math.min(hero.mp, maxMp) },
    battle: fighters && {
      ...battle,
      fighters: fighters.map(({ state, maxHp, maxMp }) => ({
        ...state,
        hp: Math.min(state.hp, maxHp),
        mp: Math.min(state.mp, maxMp),
      })),
    },
  };
}

/** Whether a saved fight could no longer have come about: it has other foes now, or one of them has other moves. */
export function hasChanged(
  { combat }: Campaign,
  { foes, count }: CampaignErrand & { type: "fight" },
  { fighters }: Battle,
): boolean {
  const met = fighters.filter(({ isFoe, summoned }) => isFoe && !summoned).map(({ breed }) => breed);
  const isKnown = ({ breed, spell, hp }: FighterState): boolean => {
    const habits = breed === "" || hp === 0 ? undefined : breedOf(combat, breed);
    const spells = habits && [habits, ...habits.phases].flatMap((each) => each.pattern ?? each.spells ?? []);
    return !spells || spell === habits.attack || spells.includes(spell);
  };
  return (count ? met.some((id) => !foes.includes(id)) : met.join() !== foes.join()) || !fighters.every(isKnown);
}
