import type { Luck } from "../../../core/random.ts";
import { bless } from "./auras.ts";
import type { Battle, BattleEvent, FighterState } from "./battle.ts";
import { Fighter, type Nature } from "./fighter.ts";
import type { Prepared } from "./prepared.ts";
import type { Combat, Spell } from "./rulebook.ts";

export const LARGEST_SIDE = 4;

const FRESH: FighterState = {
  breed: "",
  isFoe: false,
  level: 1,
  might: 0,
  nth: 0,
  summoned: false,
  hp: 1,
  mp: 0,
  fled: false,
  auras: [],
  ready: [],
  phase: 0,
  stance: 0,
  spell: "",
  target: 0,
};

/** Spelt out because every round and preview copies every fighter, and a spread is several times slower. */
function copyOf(state: FighterState): FighterState {
  const { breed, isFoe, level, might, nth, summoned, hp, mp, fled, auras, ready, phase, stance, spell, target } = state;
  return { breed, isFoe, level, might, nth, summoned, hp, mp, fled, auras, ready, phase, stance, spell, target };
}

export const freshFighter = (own: Partial<FighterState>): FighterState => Object.assign(copyOf(FRESH), own);

/** A working copy of a battle, on which a round is played or a move is tried out. */
export class Arena {
  /** The settings of battle. Its spells, auras and breeds are in `rules`. */
  readonly combat: Combat;
  readonly fighters: Fighter[];
  readonly events: BattleEvent[] = [];
  round: number;
  /** Collects the dice of the formula being worked out, when they are to be shown. */
  rolled: number[] | undefined = undefined;
  /** Decides critical hits in place of `luck`, for a preview that shows them apart. */
  criticalLuck: Luck | undefined = undefined;

  constructor(
    readonly rules: Prepared,
    readonly heroNature: Nature,
    private readonly from: Battle,
    readonly luck: Luck,
    /** An arena with the same fighters, which has already looked them up. */
    like?: Arena,
  ) {
    this.combat = rules.settings;
    this.round = from.round;
    this.fighters = from.fighters.map((state, at) => new Fighter(this, at, copyOf(state), like?.fighters[at]));
  }

  get hero(): Fighter {
    return this.fighters[0] as Fighter;
  }

  get battle(): Battle {
    return { errand: this.from.errand, round: this.round, fighters: this.fighters.map(({ state }) => state) };
  }

  /** Those still standing on one side. */
  side(isFoe: boolean): Fighter[] {
    return this.fighters.filter((fighter) => fighter.state.isFoe === isFoe && fighter.isStanding);
  }

  spell(id: string): Spell {
    return this.rules.spell(id);
  }

  /** Another copy of the battle as this one began, with other luck. */
  fork(luck: Luck): Arena {
    return new Arena(this.rules, this.heroNature, this.from, luck, this);
  }

  /** A battle that begins as this one now stands. */
  onward(): Arena {
    return new Arena(this.rules, this.heroNature, this.battle, this.luck, this);
  }

  /** Brings in a fighter at full strength. A summoned one takes the place of one that has fallen. */
  spawn(id: string, isFoe: boolean, summoner?: Fighter): Fighter {
    const breed = this.rules.breed(id);
    const kin = this.fighters.filter(({ state }) => state.breed === id);
    const nextLetter = (): number => Math.max(...kin.map(({ state }) => state.nth)) + 1;
    const lone = kin.find((each) => each.isStanding && each.state.nth === 0);
    if (lone) lone.state.nth = nextLetter();
    const nth = kin.some((each) => each.isStanding) ? nextLetter() : 0;
    const might = breed.points ? this.luck.between(...breed.points) : 0;
    const state = freshFighter({
      breed: id,
      isFoe,
      level: summoner?.state.level ?? breed.level,
      might,
      nth,
      summoned: summoner !== undefined,
    });
    const vacant = this.fighters.find((each) => each.state.summoned && each.state.isFoe === isFoe && !each.isStanding);
    const fighter = new Fighter(this, vacant?.index ?? this.fighters.length, state);
    this.fighters[fighter.index] = fighter;
    this.ready(fighter);
    state.hp = fighter.maxHp;
    state.mp = fighter.maxMp;
    return fighter;
  }

  /** Gives a fighter the auras that are always on them. */
  ready(fighter: Fighter, auras = fighter.nature.auras): void {
    for (const id of auras) bless(fighter, fighter, this.rules.aura(id), -1);
  }
}
