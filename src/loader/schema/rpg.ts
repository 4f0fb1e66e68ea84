import * as z from "zod";
import { SITUATIONS } from "../../rules/rpg/campaign/campaign.ts";
import { DEEDS } from "../../rules/rpg/combat/rulebook.ts";
import { ITEM_KINDS } from "../../rules/rpg/items/items.ts";
import { keys } from "../shape.ts";
import { art, condition, formula, icon, mapOf, oneOrMore, picture, text, word } from "./common.ts";
import { effect } from "./effects.ts";

const optional = <T extends z.ZodType>(schema: T, meaning: string) => schema.optional().describe(meaning);
const count = z.int().min(0).max(1_000_000);
const level = z.int().min(1).max(1000);
const percent = z.int().min(0).max(100);
const ids = oneOrMore(word);
const named = {
  name: optional(word, "What it is called. Defaults to the id, with spaces."),
  description: optional(z.string(), "A line about it, for menus."),
  icon,
};
const takes = optional(mapOf(count), "Percent of damage taken, by element: { fire: 150 }.");
const always = optional(ids, "Effects that are always on.");
const flows = {
  damage: optional(formula, "Health taken."),
  heal: optional(formula, "Health given."),
  restore: optional(formula, "Mana given."),
  drain: optional(formula, "Mana taken."),
  element: optional(word, "The damage's element, for `takes`."),
};

const hero = keys({
  stats: optional(
    mapOf(
      keys({
        ...named,
        start: optional(z.int(), "The hero's base."),
        per_point: optional(count, "What each point spent on it adds."),
      }),
    ),
    "The stats that fighters have.",
  ),
  max_hp: formula.describe("The most health, from the stats."),
  max_mp: optional(formula, "The most mana, from the stats."),
  levels: optional(
    keys({
      max: level.describe("The highest level."),
      xp: formula.describe("What it takes to get from `level` to the next."),
    }),
    "Experience and levels.",
  ),
  points: optional(
    keys({
      start: optional(count, "Points at level 1."),
      per_level: optional(count, "Points for each new level."),
      reallocate: optional(z.boolean(), "True lets the player take points back."),
    }),
    "Points to spend on stats.",
  ),
  name: optional(word, "The name offered by default."),
  gold: optional(count, "Gold at the start."),
  items: optional(mapOf(count), "Items at the start."),
  story: optional(text, "Shown once the hero has been made."),
});

const origin = keys({
  ...named,
  art,
  stats: optional(mapOf(z.int()), "Added to the hero's base stats."),
  growth: optional(mapOf(z.int()), "Added for each level after the first."),
  learns: optional(
    z.array(
      keys({
        level: level.describe("When."),
        spells: optional(ids, "Spells that are given."),
        one_of: optional(z.array(word).min(2), "Spells of which the player picks one."),
      }),
    ),
    "The spells that come with each level.",
  ),
  takes,
  effects: always,
  wields: optional(ids, "The only types of gear that can be used, in their slots."),
  items: optional(mapOf(count), "More starting items."),
  favours: optional(mapOf(count), "Weights by stat, for spending points."),
  attack: optional(word, "A spell that replaces the plain attack."),
});

const battle = keys({
  attack: word.describe("The spell behind the plain attack."),
  defend: optional(word, "The spell behind `defend`."),
  order: optional(formula, "The highest acts first."),
  miss: optional(formula, "Percent chance that a spell aimed at a foe misses."),
  critical: optional(
    keys({ chance: formula.describe("Percent chance."), power: count.describe("Percent of the usual damage.") }),
    "Critical hits.",
  ),
  damage: optional(formula, "What is left of `amount` after the target's defences."),
  flee: optional(formula, "Percent chance of running away."),
  recover: optional(formula, "Mana regained each round."),
  xp: optional(formula, "The experience that an enemy gives."),
  gold: optional(formula, "The gold that an enemy gives."),
  priorities: optional(
    keys(
      Object.fromEntries(
        DEEDS.map((kind) => [kind, optional(formula, `How much an enemy wants an action of the kind "${kind}".`)]),
      ),
    ),
    "How enemies choose.",
  ),
  beneath: optional(
    level,
    "A fight can be settled at once if every foe is this many levels below the hero, and no boss.",
  ),
  show_dice: optional(z.boolean(), "True shows each roll that goes into damage."),
  stances: optional(
    keys({
      win: count.describe("Percent damage with the better stance."),
      lose: count.describe("Percent damage with the worse."),
      cooldown: optional(count, "Rounds for which the hero must keep a new stance."),
      list: z
        .array(
          keys({
            ...named,
            id: word.describe("Its id."),
            tell: word.describe("What gives it away in an enemy."),
            deals: optional(count, "Percent of the usual damage that the hero deals in it."),
            takes: optional(count, "Percent of the usual damage that the hero takes in it."),
          }),
        )
        .min(3)
        .max(5)
        .describe("Each beats the next."),
    }),
    "A game of rock, paper and scissors.",
  ),
  defeat: optional(
    z.union([
      z.literal("retry"),
      keys({
        gold: optional(percent, "Percent of gold lost."),
        hp: optional(percent, "Percent of health on waking."),
        say: optional(text, "Shown on waking."),
      }),
    ]),
    "What follows a lost fight.",
  ),
});

const action = keys({
  ...flows,
  pierce: optional(z.boolean(), "True ignores `guard`."),
  leech: optional(count, "Percent of the damage dealt that heals the caster."),
  effect: optional(word, "An effect to apply."),
  turns: optional(level, "Replaces the effect's own."),
  dispel: optional(z.enum(["good", "bad", "all"]), "Ends timed effects."),
  summon: optional(word, "An enemy that joins the caster's side."),
  flee: optional(formula, "Runs away, with this percent chance."),
  chance: optional(formula, "Percent chance that this action happens."),
  if: optional(condition, "When this action happens."),
  on: optional(z.literal("self"), "Acts once, on the caster."),
});
const actions = optional(oneOrMore(action), "What it does, in order.");
const target = optional(z.enum(["foe", "foes", "self", "friend", "friends"]), "Whom it is aimed at.");

const spell = keys({
  ...named,
  cost: optional(count, "Mana."),
  cooldown: optional(count, "Rounds before it can be cast again."),
  target,
  element: flows.element,
  if: optional(condition, "When it can be cast."),
  hit: optional(formula, "Percent chance to hit."),
  quick: optional(z.boolean(), "True goes before all moves that are not."),
  breaks: optional(formula, "It goes last, and fails if its caster has taken this much damage in the round."),
  priority: optional(formula, "How much an enemy wants it, in place of its actions' sum."),
  verb: optional(word, 'How it is told: "swings a club at".'),
  do: actions,
});

const aura = keys({
  ...named,
  ...flows,
  turns: optional(level, "How long it lasts."),
  good: optional(z.boolean(), "True for a blessing."),
  stacking: optional(z.enum(["refresh", "extend", "stack"]), "What a second application does."),
  max_stacks: optional(z.int().min(1).max(99), "The most copies, with `stack`."),
  stats: optional(mapOf(formula), "Added to stats."),
  guard: optional(formula, "Percent of damage blocked."),
  reflect: optional(formula, "Percent of damage sent back."),
  absorb: optional(formula, "A shield of this many points."),
  stun: optional(z.boolean(), "True loses the bearer their moves."),
  invulnerable: optional(z.boolean(), "True stops all damage."),
  takes,
  lasting: optional(z.boolean(), "True keeps it on the hero after a battle."),
});

const habits = {
  pattern: optional(z.array(word).min(1), "Spells that it casts in turn, one a round, in place of choosing."),
  stance: optional(word, "The stance that it keeps. Without one, it picks at random each round."),
};

const family = keys({
  ...named,
  picture,
  art,
  level: optional(level, "Also the hero's level at which it is a fair fight."),
  rank: optional(word, "Its rank."),
  boss: optional(z.boolean(), "True means that it cannot be fled from."),
  stats: optional(mapOf(formula), "Formulas of `level`."),
  hp: optional(formula, "Its health."),
  mp: optional(formula, "Its mana."),
  build: optional(mapOf(count), "Weights by stat, for its rank's points."),
  attack: optional(word, "Its plain attack."),
  spells: optional(ids, "Its spells."),
  ...habits,
  on_death: optional(word, "A spell that it casts as it falls."),
  effects: always,
  takes,
  phases: optional(
    z.array(
      keys({
        below: percent.describe("The percent of health below which it begins."),
        say: optional(word, "Shown as it begins."),
        spells: optional(ids, "Replace the old ones, and any pattern."),
        ...habits,
        effects: always,
      }),
    ),
    "How it changes as it is hurt.",
  ),
  xp: optional(formula, "The experience that it gives."),
  gold: optional(formula, "The gold that it gives."),
  drops: optional(mapOf(percent), "Percent chance, by item."),
  say: optional(word, "Shown when the fight begins."),
});
const enemy = keys({ ...family.shape, family: optional(word, "The family that it adds to.") });

const rank = keys({
  ...named,
  points: optional(z.array(count.max(9999)).length(2), "The least and most percent of a hero's points."),
  reward: optional(count, "Percent of the usual experience and gold."),
  boss: optional(z.boolean(), "True means that it cannot be fled from."),
});

const item = keys({
  ...named,
  kind: optional(z.enum(ITEM_KINDS), "What it is for."),
  price: optional(count, "What shops ask for it."),
  level: optional(level, "The level from which it is stocked, and can be worn."),
  do: actions,
  target,
  type: optional(word, "Its type of gear."),
  quality: optional(word, "Its quality, as gear."),
  stats: optional(mapOf(z.int()), "Added to its type's stats."),
});

const gearType = keys({
  ...named,
  slot: word.describe("Where it is worn. A slot holds one piece."),
  stats: optional(mapOf(formula), "Formulas of the item's `level`."),
  price: optional(formula, "A formula of the item's `level`."),
  attack: optional(word, "A spell that replaces the plain attack."),
});

const bill = {
  needs: optional(mapOf(count), "The items that it takes."),
  gold: optional(count, "The gold that it takes."),
};

const quality = keys({
  ...named,
  power: optional(count, "Percent of its type's stats and price."),
  dismantles: optional(mapOf(count), "What a smith gets out of one."),
  reforge: optional(keys({ to: word.describe("The quality that it becomes."), ...bill }), "How a smith improves one."),
});

const recipe = keys({
  ...bill,
  count: optional(level, "How many it makes."),
  level: optional(level, "The level from which it can be made."),
  smith: optional(z.boolean(), "True if it needs a smith."),
});

const shop = keys({ ...named, greeting: optional(word, "Shown on entering."), sells: optional(ids, "Its stock.") });

const quest = keys({
  ...named,
  giver: word.describe("Who offers it."),
  in: word.describe("The room where it is accepted and handed in."),
  if: optional(condition, "When it is offered."),
  offer: optional(text, "Shown on accepting."),
  thanks: optional(text, "Shown on handing it in."),
  objectives: z
    .array(
      keys({
        kill: optional(word, "An enemy or family to kill."),
        bring: optional(word, "An item to hand over."),
        count: optional(level, "How many."),
        clear: optional(word, "A location or cave to clear."),
        done: optional(word, "A choice or quest to have done."),
        text: optional(word, "What the journal says."),
      }),
    )
    .describe("What must be done."),
  reward: optional(oneOrMore(effect), "Effects, on handing it in."),
});

export const rpgSections = {
  hero: optional(hero, "Makes the game an RPG: stats, levels and what the hero starts with."),
  races: optional(mapOf(origin), "The races that a hero can be."),
  classes: optional(mapOf(origin), "The classes that a hero can be."),
  trades: optional(mapOf(origin), "The ways in which a new hero can swap one stat for another."),
  battle: optional(battle, "How battles go."),
  spells: optional(mapOf(spell), "The moves of heroes and enemies."),
  effects: optional(mapOf(aura), "Timed effects."),
  families: optional(mapOf(family), "What enemies share."),
  enemies: optional(mapOf(enemy), "The enemies."),
  ranks: optional(mapOf(rank), "How strong each rank of enemy is."),
  items: optional(mapOf(item), "What the hero can hold any number of."),
  gear_types: optional(mapOf(gearType), "The types of gear."),
  qualities: optional(mapOf(quality), "The qualities of gear. The first is the default."),
  recipes: optional(mapOf(recipe), "How items are made, by the id of the item."),
  shops: optional(mapOf(shop), "The shops."),
  quests: optional(mapOf(quest), "The quests."),
  tips: optional(
    keys(Object.fromEntries(SITUATIONS.map((each) => [each, optional(word, `Shown once, at the first "${each}".`)]))),
    "Tips for new players.",
  ),
};

export type RawOrigin = z.infer<typeof origin>;
export type RawAction = z.infer<typeof action>;
export type RawSpell = z.infer<typeof spell>;
export type RawAura = z.infer<typeof aura>;
export type RawEnemy = z.infer<typeof enemy>;
export type RawRank = z.infer<typeof rank>;
export type RawItem = z.infer<typeof item>;
export type RawQuest = z.infer<typeof quest>;
