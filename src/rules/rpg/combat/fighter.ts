import { derived, entry, known, type Pairs, valueIn } from "../../../core/collections.ts";
import { evaluate, type Scope, type Value } from "../../../core/expression.ts";
import { WORST_LUCK } from "../../../core/random.ts";
import type { Arena } from "./arena.ts";
import type { ActiveAura, FighterState } from "./battle.ts";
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

/** Works out a formula that knows only a level, with the lowest roll of any dice. */
export const atLevel = (formula: Formula, level: number, luck = WORST_LUCK): number =>
  evaluate(formula, {
    read: () => 0,
    ask(question, [count, sides]) {
      if (question === "dice") return roll(luck, Number(count), Number(sides));
      return question === "level" ? level : 0;
    },
  }) as number;

function roll(luck: Arena["luck"], count: number, sides: number, shown?: number[]): number {
  let total = 0;
  for (let die = 0; die < count; die++) {
    const pips = luck.between(1, sides);
    shown?.push(pips);
    total += pips;
  }
  return total;
}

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
export class Fighter implements Scope {
  readonly breed: Breed | undefined;
  readonly nature: Nature;
  hasActed = false;
  /** The damage taken in this round. */
  hurt = 0;
  /** It has fallen in this round, and has yet to cast its dying spell. */
  isDying = false;
  /** Whom `target` means, and what `amount` is, in the formula being worked out. */
  private other: Fighter = this;
  private amount = 0;

  constructor(
    private readonly arena: Arena,
    readonly index: number,
    /** The arena's own copy. Lists in it are replaced, never changed. */
    readonly state: FighterState,
    twin?: Fighter,
  ) {
    const { combat } = arena;
    this.breed = twin || state.breed === "" ? twin?.breed : known(arena.index.breeds, state.breed);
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

  stat(id: string): number {
    let total = this.nature.stats[this.arena.index.stats.get(id) as number] as number;
    for (const { stats } of this.state.auras) for (const bonus of stats) if (bonus[0] === id) total += bonus[1];
    return Math.max(0, total);
  }

  /** Whether any aura on the fighter is of this sort. */
  has(sort: "stun" | "invulnerable"): boolean {
    if (sort === "stun" && this.index === 0 && this.arena.round % ROUNDS_TO_SHAKE_OFF === 0) return false;
    for (const active of this.state.auras) if (this.auraOf(active)[sort]) return true;
    return false;
  }

  auraOf({ id }: ActiveAura): Aura {
    return known(this.arena.index.auras, id);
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
    const { other, amount: outer } = this;
    this.other = target;
    this.amount = amount;
    const result = Number(evaluate(formula, this));
    this.other = other;
    this.amount = outer;
    return result;
  }

  read(): Value {
    return this.amount;
  }

  ask(question: string, about: string[]): Value {
    const { arena } = this;
    if (question === "dice") return roll(arena.luck, Number(about[0]), Number(about[1]), arena.rolled);
    const who = about[0] === "target" ? this.other : this;
    switch (question) {
      case "stat":
        return who.stat(about[1] as string);
      case "level":
        return who.state.level;
      case "hp":
        return who.state.hp;
      case "mp":
        return who.state.mp;
      case "max_hp":
        return who.maxHp;
      case "max_mp":
        return who.maxMp;
      case "affected":
        return who.state.auras.some(({ id }) => id === about[1]);
      case "wields":
        return who.nature.wields.includes(about[1] as string);
      case "round":
        return arena.round;
      default:
        return arena.side(who.state.isFoe === (question === "friends")).length;
    }
  }
}

export const breedOf = (combat: Combat, id: string): Breed => known(indexOf(combat).breeds, id);
