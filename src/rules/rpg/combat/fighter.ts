import { derived, entry, known, type Pairs, valueIn } from "../../../core/collections.ts";
import type { Arena } from "./arena.ts";
import type { ActiveAura, FighterState } from "./battle.ts";
import { atLevel, Term } from "./formulas.ts";
import { type Aura, type Breed, type Combat, type Formula, indexOf, pointsAt, shareOut } from "./rulebook.ts";

/** What a fighter brings to a battle, and keeps throughout it. */
export interface Nature {
  /** In the order of the game's stats. */
  stats: number[];
  hp?: Formula;
  mp?: Formula;
  takes: Pairs<number>;
  auras: string[];
  /** The types of gear in use. */
  wields: string[];
  attack: string;
  spells: string[];
}

/** Once in so many rounds the hero acts although stunned, so that no fight lasts for ever. */
const ROUNDS_TO_SHAKE_OFF = 10;

const natures = derived((_: Breed) => new Map<number, Nature>());

export function natureOf(combat: Combat, breed: Breed, level: number, might: number): Nature {
  return entry(natures(breed), level * 10_000 + might, () => {
    const shares = shareOut(Math.round((pointsAt(combat, level) * might) / 100), breed.build);
    const stats = combat.stats.map(({ id, perPoint }) =>
      breed.stats.reduce(
        (sum, [stat, formula]) => sum + (stat === id ? atLevel(formula, level) : 0),
        (valueIn(shares, id) ?? 0) * perPoint,
      ),
    );
    const { hp, mp, takes, auras, attack, spells } = breed;
    return { stats, hp, mp, takes, auras, attack, spells, wields: [] };
  });
}

/** A fighter during a round. Their stats always come from their nature and the auras now on them. */
export class Fighter {
  readonly breed: Breed | undefined;
  readonly nature: Nature;
  hasActed = false;
  /** The damage taken in this round. */
  hurt = 0;
  /** It has fallen in this round, and has yet to cast its dying spell. */
  isDying = false;

  constructor(
    readonly arena: Arena,
    readonly index: number,
    /** The arena's own copy. Lists in it are replaced, never changed. */
    readonly state: FighterState,
    twin?: Fighter,
  ) {
    const { combat } = arena;
    this.breed = twin || state.breed === "" ? twin?.breed : arena.rules.breed(state.breed);
    this.nature =
      twin?.nature ?? (this.breed ? natureOf(combat, this.breed, state.level, state.might) : arena.heroNature);
  }

  get name(): string {
    const { breed, state } = this;
    if (breed === undefined) return "";
    return state.nth === 0 ? breed.name : `${breed.name} ${String.fromCharCode(65 + ((state.nth - 1) % 26))}`;
  }

  get isStanding(): boolean {
    return this.state.hp > 0 && !this.state.fled;
  }

  get maxHp(): number {
    return Math.max(1, this.work(this.nature.hp ?? this.arena.combat.maxHp));
  }

  get maxMp(): number {
    return Math.max(0, this.work(this.nature.mp ?? this.arena.combat.maxMp));
  }

  stat(id: string, place = this.arena.combat.stats.findIndex((stat) => stat.id === id)): number {
    let total = this.nature.stats[place] as number;
    for (const { stats } of this.state.auras) for (const bonus of stats) if (bonus[0] === id) total += bonus[1];
    return Math.max(0, total);
  }

  /** Whether any aura on the fighter is of this sort. */
  has(sort: "stun" | "invulnerable"): boolean {
    if (sort === "stun" && this.index === 0 && this.arena.round % ROUNDS_TO_SHAKE_OFF === 0) return false;
    for (const active of this.state.auras) {
      const { stun, invulnerable } = this.auraOf(active);
      if (sort === "stun" ? stun : invulnerable) return true;
    }
    return false;
  }

  auraOf({ id }: ActiveAura): Aura {
    return this.arena.rules.aura(id);
  }

  /** The percent of an element's damage that gets through. */
  takes(element: string | undefined): number {
    if (element === undefined) return 100;
    let percent = 100;
    for (const [each, part] of this.nature.takes) if (each === element) percent = (percent * part) / 100;
    for (const active of this.state.auras)
      percent = (percent * (valueIn(this.auraOf(active).takes, element) ?? 100)) / 100;
    return Math.round(percent);
  }

  /** What an aura would do to them at the end of a round, after their resistances. */
  flowsOf(active: ActiveAura): ActiveAura["flows"] {
    const share = this.has("invulnerable") ? 0 : this.takes(this.auraOf(active).element);
    return active.flows.map(([kind, amount]) => [
      kind,
      kind === "damage" ? Math.floor((amount * share) / 100) : amount,
    ]);
  }

  /** Works out a formula about this fighter and a target. */
  work(formula: Formula, target: Fighter = this, amount = 0): number {
    return (formula instanceof Term ? formula : this.arena.rules.term(formula)).work(this, target, amount);
  }
}

export const breedOf = (combat: Combat, id: string): Breed => known(indexOf(combat).breeds, id);
