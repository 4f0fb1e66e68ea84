import type { Pairs } from "../../../core/collections.ts";
import { grouped, valueIn } from "../../../core/collections.ts";
import type { Action } from "../../world/world.ts";
import type { Arena } from "../combat/arena.ts";
import { type Hindrance, isHostile } from "../combat/casting.ts";
import type { Fighter } from "../combat/fighter.ts";
import type { AuraPreview } from "../combat/preview.ts";
import { asFoundBy, type Preview, previewOf, timingOf, withCritical } from "../combat/preview.ts";
import type { Aura, Named, Spell } from "../combat/rulebook.ts";
import { catalogueOf } from "./campaign.ts";
import { barToMove, canRout, moveFor, stanceWait } from "./fights.ts";
import type { HeroContext } from "./hero-context.ts";

export interface AuraView extends Named {
  good: boolean;
  /** -1 for one that is always on. */
  turns: number;
  stacks: number;
  /** What one stack of it does. */
  does: Pick<AuraPreview, "stats" | "flows" | "guard" | "reflect" | "absorb" | "stun" | "invulnerable"> &
    Pick<Aura, "takes">;
}

const copied = (pairs: Pairs<number>): Pairs<number> => pairs.map(([id, amount]) => [id, amount]);

export const auraViews = (fighter: Fighter): AuraView[] =>
  [...grouped(fighter.state.auras, ({ id }) => id).values()].flatMap((alike) =>
    alike.slice(-1).map((active) => {
      const { id, name, description, icon, good, stun = false, invulnerable = false, takes } = fighter.auraOf(active);
      const { turns, stats, guard, reflect, absorb } = active;
      const does = {
        stats: copied(stats),
        flows: fighter.flowsOf(active),
        guard,
        reflect,
        absorb,
        stun,
        invulnerable,
        takes: copied(takes),
      };
      return { id, name, description, icon, good, turns, stacks: alike.length, does };
    }),
  );

export interface FighterView {
  index: number;
  /** "" for the hero. */
  name: string;
  icon?: string;
  isFoe: boolean;
  isBoss: boolean;
  level: number;
  hp: number;
  maxHp: number;
  mp: number;
  maxMp: number;
  auras: AuraView[];
  isStunned: boolean;
  /** What gives its stance away. */
  tell?: string;
  intent?: {
    name: string;
    icon?: string;
    description?: string;
    preview: Preview;
    /** The damage that would stop it, if it is dealt in this round. */
    breaks?: number;
    /** When it comes, beside the hero's plain attack. Undefined if the dice decide. */
    timing?: "before" | "after";
  };
  /** The spell that it will cast as it falls. */
  onDeath?: Named;
}

/** One of the hero's moves, aimed at their present target. */
export interface Option extends Named {
  command: Action;
  cost: number;
  cooldown: number;
  isQuick: boolean;
  /** It needs one foe to be picked. */
  isAimed: boolean;
  /** For a potion: how many are left. */
  left?: number;
  hindrance?: Hindrance;
  /** For a cooldown: the rounds until it is ready. */
  wait?: number;
}

export interface BattleView {
  round: number;
  /** Those still standing, the hero first. */
  fighters: FighterView[];
  target: number;
  options: (Option & { preview: Preview })[];
  /** Each stance, with the tell of the one that it beats. */
  stances: (Named & { beats: string; isHeld: boolean; deals?: number; takes?: number })[];
  /** The rounds until the stance can be changed. */
  stanceWait: number;
  /** The foes are so far beneath the hero that the fight can be settled at once. */
  canRout: boolean;
}

export function optionsIn(rpg: HeroContext, arena: Arena): [Option, Spell][] {
  const { hero, heroNature } = arena;
  const potions = catalogueOf(rpg.campaign).potions.filter(({ id }) => rpg.count(id) > 0);
  const commands: Action[] = [
    { verb: "attack", things: [] },
    ...heroNature.spells.map((id) => ({ verb: "cast", things: [id] })),
    { verb: "defend", things: [] },
    ...potions.map(({ id }) => ({ verb: "consume", things: [id] })),
    { verb: "flee", things: [] },
  ];
  const options: [Option, Spell][] = [];
  for (const command of hero.has("stun") ? [] : commands) {
    const spell = moveFor(rpg, arena, command);
    if (spell === undefined) continue;
    const { id, name, description, icon, cost, cooldown, quick = false } = spell;
    const hindrance = barToMove(arena, command, spell);
    const wait = hindrance === "cooldown" ? (valueIn(hero.state.ready, id) ?? 0) - arena.round : undefined;
    const left = command.verb === "consume" ? rpg.count(command.things[0] as string) : undefined;
    const isAimed = isHostile(spell) && spell.target === "foe";
    const option = {
      id,
      name,
      description,
      icon,
      command,
      cost,
      cooldown,
      isQuick: quick,
      isAimed,
      left,
      hindrance,
      wait,
    };
    options.push([option, spell]);
  }
  return options;
}

function fighterView(arena: Arena, fighter: Fighter): FighterView {
  const { index, name, breed, state, maxHp, maxMp } = fighter;
  const { isFoe, level, hp, mp } = state;
  const isStunned = fighter.has("stun");
  const spell = breed && !isStunned ? arena.spell(state.spell) : undefined;
  const intent = spell && {
    name: spell.name,
    icon: spell.icon,
    description: spell.description,
    preview: withCritical(arena, fighter, spell, previewOf(arena, fighter, spell, state.target)),
    breaks: spell.breaks && fighter.work(spell.breaks),
    timing: timingOf(arena, fighter, arena.spell(arena.heroNature.attack)),
  };
  const dying = breed?.onDeath === undefined ? undefined : arena.spell(breed.onDeath);
  const tell = isFoe ? arena.combat.stances?.list[state.stance]?.tell : undefined;
  return {
    index,
    name,
    icon: breed?.icon,
    isFoe,
    isBoss: breed?.boss ?? false,
    level,
    hp,
    maxHp,
    mp,
    maxMp,
    auras: auraViews(fighter),
    isStunned,
    tell,
    intent,
    onDeath: dying && { id: dying.id, name: dying.name, description: dying.description },
  };
}

const stancesIn = ({ combat, hero }: Arena): BattleView["stances"] =>
  (combat.stances?.list ?? []).map(({ tell: _, ...stance }, i, all) => ({
    ...stance,
    beats: all[(i + 1) % all.length]?.tell ?? "",
    isHeld: i === hero.state.stance,
  }));

export function battleView(rpg: HeroContext): BattleView {
  const arena = rpg.arena();
  const { hero, round } = arena;
  const { target } = hero.state;
  return {
    round,
    fighters: [...arena.side(false), ...arena.side(true)].map((fighter) => fighterView(arena, fighter)),
    target,
    options: optionsIn(rpg, arena).map(([option, spell]) => {
      const found = asFoundBy(arena, spell);
      return {
        ...option,
        preview: withCritical(found, found.hero, spell, previewOf(found, found.hero, spell, target)),
      };
    }),
    stances: stancesIn(arena),
    stanceWait: stanceWait(arena),
    canRout: canRout(arena),
  };
}
