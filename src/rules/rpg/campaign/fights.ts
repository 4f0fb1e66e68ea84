import { type Pairs, valueIn, withValue } from "../../../core/collections.ts";
import type { Dice } from "../../../core/random.ts";
import type { Action } from "../../world/world.ts";
import type { Arena } from "../combat/arena.ts";
import type { Battle } from "../combat/battle.ts";
import type { Hindrance } from "../combat/casting.ts";
import { aimOf, hindranceTo } from "../combat/casting.ts";
import type { Fighter } from "../combat/fighter.ts";
import { declareIntents, isPointless } from "../combat/intent.ts";
import { playRound } from "../combat/round.ts";
import type { Breed, Spell, SpellAction } from "../combat/rulebook.ts";
import { STANCE } from "../combat/rulebook.ts";
import { award } from "../hero/growth.ts";
import { type CampaignErrand, catalogueOf } from "./campaign.ts";
import type { CampaignRefusal } from "./events.ts";
import type { HeroContext, HeroTurn } from "./hero-context.ts";
import { countFact, killsFact } from "./tallies.ts";

export const MOST_FOES = 6;

/** A fight at its very beginning, for a hero who is in none. */
export function battleFor(
  rpg: HeroContext,
  { id, foes, count }: CampaignErrand & { type: "fight" },
  dice: Dice,
): Battle {
  const arena = rpg.arena(dice);
  const size = count ? Math.max(1, Math.min(MOST_FOES, arena.hero.work(count))) : 0;
  for (const breed of count ? Array.from({ length: size }, () => dice.pick(foes)) : foes) arena.spawn(breed, true);
  declareIntents(arena);
  return { ...arena.battle, errand: id };
}

export function beginFight(rpg: HeroTurn, errand: CampaignErrand & { type: "fight" }): void {
  // An ambush in the turn in which a fight begins must not take that fight's place, or its sequel would be lost.
  if (rpg.battle) return;
  const { host } = rpg;
  const dice = host.dice("battle");
  rpg.battle = battleFor(rpg, errand, dice);
  const arena = rpg.arena();
  const breeds = arena.side(true).map(({ state }) => state.breed);
  rpg.change({ screens: [] });
  for (const breed of breeds) remember(rpg, breed);
  host.mark("fight");
  host.tell({ type: "battle", what: "began", breeds, names: arena.side(true).map(({ name }) => name) });
  rpg.tip("battle");
}

function remember(rpg: HeroTurn, breed: string, element?: string): void {
  const { lore } = rpg.hero;
  const tried = valueIn(lore, breed);
  if (tried && (element === undefined || tried.includes(element))) return;
  rpg.change({ lore: withValue(lore, breed, element === undefined ? [] : [...(tried ?? []), element]) });
}

/** The move that a command names, if the hero has it. */
export function moveFor(rpg: HeroContext, arena: Arena, { verb, things: [id = ""] }: Action): Spell | undefined {
  const { combat, heroNature } = arena;
  if (verb === "attack") return arena.spell(heroNature.attack);
  if (verb === "defend") return combat.defend === undefined ? undefined : arena.spell(combat.defend);
  if (verb === "flee") return arena.rules.move(rpg.campaign.combat.flee);
  if (verb === "cast") return heroNature.spells.includes(id) ? arena.spell(id) : undefined;
  const draught = verb === "consume" ? catalogueOf(rpg.campaign).draughts.get(id) : undefined;
  return draught && rpg.count(id) > 0 ? arena.rules.move(draught) : undefined;
}

/** Why the hero cannot make a move now, if they cannot. A potion that would change nothing is not wasted. */
export function barToMove(arena: Arena, { verb }: Action, move: Spell): Hindrance | undefined {
  const { hero } = arena;
  const aim = aimOf(arena, hero, move, hero.state.target);
  const isIdle = (action: SpellAction): boolean =>
    action.kind !== "effect" &&
    move.target !== "friends" &&
    move.target !== "foes" &&
    isPointless(arena, action, action.onSelf ? hero : aim);
  return (
    hindranceTo(arena, hero, move, aim) ?? (verb === "consume" && move.actions.every(isIdle) ? "no use" : undefined)
  );
}

/** A hero who cannot even attack may let the round pass, so that there is always a move. */
export function mayWait(arena: Arena): boolean {
  const { hero, heroNature } = arena;
  const attack = arena.spell(heroNature.attack);
  return (
    hero.has("stun") || hindranceTo(arena, hero, attack, aimOf(arena, hero, attack, hero.state.target)) !== undefined
  );
}

/** The rounds until the hero can change stance. */
export const stanceWait = ({ hero, round }: Arena): number =>
  Math.max(0, (valueIn(hero.state.ready, STANCE) ?? 0) - round);

export function canRout({ combat: { beneath }, fighters, hero }: Arena): boolean {
  const isMatch = ({ state, breed }: Fighter): boolean =>
    state.isFoe && (breed?.boss || state.level > hero.state.level - (beneath as number));
  return beneath !== undefined && !fighters.some(isMatch);
}

/** Changing stance or target takes no time. `word` is the id of a stance, or the index of a target. */
function prepare(arena: Arena, { verb, word }: Action): CampaignRefusal | undefined {
  const { state } = arena.hero;
  const { list = [], cooldown } = arena.combat.stances ?? {};
  if (verb === "stance") {
    const stance = list.findIndex(({ id }) => id === word);
    if (stance < 0) return "not offered";
    if (stance === state.stance) return undefined;
    if (stanceWait(arena) > 0) return "cooldown";
    state.stance = stance;
    if (cooldown) state.ready = withValue(state.ready, STANCE, arena.round + cooldown);
  } else if (word !== undefined) {
    const target = arena.fighters[Number(word)];
    if (!target?.isStanding || !target.state.isFoe) return "not offered";
    state.target = target.index;
  }
  return undefined;
}

function endRound(rpg: HeroTurn, arena: Arena, result: ReturnType<typeof playRound>): void {
  const { hero } = arena;
  if (result === undefined) {
    rpg.battle = arena.battle;
    if (rpg.campaign.tips.hurt && hero.state.hp * 3 < hero.maxHp) rpg.tip("hurt");
  } else if (result === "lost") lose(rpg, hero);
  else {
    const { errand } = arena.battle;
    for (const { id } of hero.state.auras.filter((active) => active.turns > 0 && !hero.auraOf(active).lasting))
      rpg.host.tell({ type: "battle", what: "faded", who: "", to: 0, aura: id });
    rpg.withdraw(hero);
    if (result === "won") win(rpg, arena, errand);
    else rpg.host.tell({ type: "hero", what: "escaped" });
  }
}

/** Plays a command in a battle. */
export function fight(rpg: HeroTurn, command: Action): CampaignRefusal | "round" | undefined {
  const { verb } = command;
  const arena = rpg.arena(rpg.host.dice("battle"));
  const { fighters } = arena;
  const fault = prepare(arena, command);
  if (fault) return fault;
  if (verb === "stance" || verb === "target") {
    rpg.battle = arena.battle;
    return undefined;
  }
  if (verb === "rout") {
    if (!canRout(arena)) return "not offered";
    rpg.host.tell({ type: "hero", what: "routed" });
    grantVictory(rpg);
    return "round";
  }

  const move = moveFor(rpg, arena, command);
  if (move === undefined && !(verb === "wait" && mayWait(arena)))
    return verb === "consume" && !rpg.count(command.things[0] ?? "") ? "none held" : "in battle";
  const hindrance = move && barToMove(arena, command, move);
  if (hindrance) return hindrance;
  const result = playRound(arena, move);
  for (const event of arena.events) {
    rpg.host.tell(event);
    if (event.what === "cast" && event.who === "" && verb === "consume" && event.spell === move?.id)
      rpg.tally(countFact(command.things[0] as string), -1);
    if (event.what === "damage" && event.blow?.element && fighters[event.to]?.state.isFoe)
      remember(rpg, fighters[event.to]?.state.breed as string, event.blow.element);
  }
  endRound(rpg, arena, result);
  return "round";
}

/** Ends the battle as though every foe had been slain. It is for a rout, and for replaying a proof, which takes fights as won. */
export function grantVictory(rpg: HeroTurn): void {
  const arena = rpg.arena(rpg.host.dice("battle"));
  const { errand } = arena.battle;
  for (const foe of arena.side(true)) foe.state.hp = 0;
  rpg.withdraw(arena.hero);
  win(rpg, arena, errand);
}

function win(rpg: HeroTurn, arena: Arena, errand: string): void {
  const { host } = rpg;
  const dice = host.dice("loot");
  const slain = arena.fighters.filter(({ state }) => state.isFoe && !state.summoned && state.hp === 0);
  const breeds = slain.map(({ breed }) => breed as Breed);
  for (const { id, family } of breeds)
    for (const each of family ? [id, family.id] : [id]) rpg.tally(killsFact(each), 1);

  let spoils: Pairs<number> = [];
  const gain = (what: string, amount: number): void => {
    spoils = withValue(spoils, what, (valueIn(spoils, what) ?? 0) + Math.max(0, amount));
  };
  const roll = (drops: Breed["drops"]): void => {
    for (const [id, chance] of drops) if (dice.chance(chance)) gain(id, 1);
  };
  for (const foe of slain) for (const what of ["xp", "gold"] as const) gain(what, foe.work((foe.breed as Breed)[what]));
  for (const { drops } of breeds) roll(drops);
  // A family's drops are rolled once, however many of it have fallen.
  for (const [i, { family, familyDrops }] of breeds.entries())
    if (breeds.findIndex((other) => other.family?.id === family?.id) === i) roll(familyDrops);
  rpg.change({ victories: rpg.hero.victories + 1 });
  host.tell({ type: "hero", what: "victory" });
  award(rpg, spoils);
  host.succeed(errand);
}

/** The hero wakes with no more health or mana than they came with, so losing is never a way to rest. */
function lose(rpg: HeroTurn, fallen: Fighter): void {
  const { campaign, host } = rpg;
  const { hp, mp } = rpg.hero;
  rpg.withdraw(fallen);
  rpg.change({ defeats: rpg.hero.defeats + 1, auras: [] });
  // A meal that has just worn off may have been holding the maximum up.
  rpg.settle();
  host.tell({ type: "hero", what: "defeat" });
  const { defeat } = campaign;
  if (defeat === undefined) {
    rpg.tip("defeat");
    host.mark("death");
    return;
  }
  const waking = Math.floor((rpg.arena().hero.maxHp * defeat.hp) / 100);
  rpg.change({ hp: Math.max(1, Math.min(hp, waking)), mp: Math.min(mp, rpg.hero.mp) });
  host.tell({ type: "said", text: host.print(defeat.say) });
  award(rpg, [["gold", -Math.ceil((rpg.gold * defeat.gold) / 100)]]);
  rpg.tip("defeat");
}
