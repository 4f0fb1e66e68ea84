import * as z from "zod";
import { MOST_FOES } from "../../rules/rpg/campaign/fights.ts";
import { TRAITS } from "../../rules/world/world.ts";
import { keys } from "../shape.ts";
import { art, condition, formula, icon, mapOf, oneOrMore, text, word } from "./common.ts";

const traits = oneOrMore(z.enum(TRAITS));
const name = word.optional().describe("What it is called. Defaults to the id, with spaces for underscores.");
const aka = oneOrMore(word).optional().describe("Other words that players may use for it.");

export const variable = z.union([
  z.boolean(),
  keys({
    start: z.union([z.int(), word, z.boolean()]).optional().describe("Its value when the game begins."),
    max: z.int().min(0).max(1_000_000_000).optional().describe("Makes it a counter, which stays within 0 and this."),
    one_of: z.array(word).min(1).optional().describe("Makes it a choice among these words."),
  }),
]);

const fatal = z.boolean().optional().describe("True tells `check` that a dead end here is meant.");

const exit = keys({
  to: word.optional().describe("The room that it leads to. An exit leads one way."),
  if: condition.optional().describe("When it can be used. With no `else`, it is hidden until then."),
  else: text.optional().describe("The refusal when `if` fails, or when there is no `to`."),
  cave: word.optional().describe("A cave that must be got through, the first time."),
  door: word.optional().describe("The thing that bars it while shut."),
  fatal,
});

export const thing = keys({
  name,
  aka,
  icon,
  article: z.string().optional().describe('The word before its name, if "a" or "an" is wrong.'),
  plural: z.boolean().optional().describe('True for "some matches".'),
  proper: z.boolean().optional().describe("True for a name that takes no article."),
  description: text.optional().describe("What `examine` shows."),
  appearance: text.optional().describe("Stands for it in the room's description, while it lies where it started."),
  in: oneOrMore(word)
    .optional()
    .describe("A room, a thing, `player` or `nowhere`. A fixed thing may list several rooms."),
  traits: traits.optional().describe("What kind of thing it is, and how it starts."),
  key: word.optional().describe("The thing that locks and unlocks it."),
  replies: mapOf(text).optional().describe("Answers to tries that change nothing: `push, pull: It will not budge.`"),
  greeting: text.optional().describe("A character's answer to `talk to`."),
  topics: mapOf(text).optional().describe("A character's answers to `ask about`: `ferry, boat: Late again.`"),
});

const amount = z.union([z.int(), word]);

export const effect = keys({
  say: text.optional().describe("Shows text."),
  set: mapOf(z.union([z.boolean(), amount]))
    .optional()
    .describe("Sets variables, each to a value or an expression."),
  add: mapOf(amount).optional().describe("Adds to counters. A negative number subtracts."),
  move: mapOf(word).optional().describe("Moves each thing to a place, or `player` to a room."),
  mark: mapOf(traits).optional().describe("Gives each thing a trait."),
  unmark: mapOf(traits).optional().describe("Takes a trait from each thing."),
  score: z.int().optional().describe("Awards points, once."),
  win: text.optional().describe("Wins the game, with this text."),
  lose: text.optional().describe("Loses the game, with this text."),
  fight: z
    .union([
      word,
      z.array(word).min(1).max(MOST_FOES),
      keys({
        any: z.array(word).min(1).describe("Enemies to pick from."),
        count: formula.optional().describe("How many."),
      }),
    ])
    .optional()
    .describe("A battle. The effects after it happen only if it is won."),
  gain: mapOf(formula).optional().describe("Gives `xp`, `gold` or items."),
  spend: mapOf(formula).optional().describe("Takes `gold` or items."),
  rest: z.int().min(0).max(100).optional().describe("Restores this percent of health and mana."),
  shop: word.optional().describe("Opens a shop."),
  smith: z.literal(true).optional().describe("Opens the smithy."),
  use: keys({ item: word.describe("The right tool."), wrong: text.optional().describe("Shown for any other.") })
    .optional()
    .describe("Asks which tool to use. The effects after it happen only for the right one."),
  delve: word.optional().describe("A cave. The effects after it happen only if it is got through."),
  get one_of() {
    return z.array(chance).optional().describe("One of these, at random.");
  },
  if: condition.optional().describe("Chooses between `then` and `else`."),
  // biome-ignore lint/suspicious/noThenProperty: the format's own word, and a schema is never awaited.
  get then() {
    return z
      .union([effect, z.array(effect)])
      .optional()
      .describe("The effects when `if` holds.");
  },
  get else() {
    return z
      .union([effect, z.array(effect)])
      .optional()
      .describe("The effects when `if` fails.");
  },
});

const chance = keys({
  weight: z.int().min(1).max(1_000_000).optional().describe("How likely it is, beside the others. Default 1."),
  if: condition.optional().describe("When it can happen."),
  say: text.optional().describe("Shown before `do` runs."),
  get do() {
    return z
      .union([effect, z.array(effect)])
      .optional()
      .describe("What happens, in order.");
  },
});

const choice = keys({
  label: word.describe("What the menu says."),
  id: word.optional().describe("Lets conditions ask `done(id)`."),
  key: z
    .string()
    .regex(/^[a-z]$/, "it should be one small letter")
    .optional()
    .describe("A letter, in place of its number."),
  icon,
  if: condition.optional().describe("When it is offered."),
  else: text.optional().describe("Shows it as locked, with this reason, while `if` fails."),
  once: z.boolean().optional().describe("True offers it until it has succeeded."),
  after: oneOrMore(word).optional().describe("Choices that must be done first."),
  cost: z.int().min(0).optional().describe("Gold."),
  say: text.optional().describe("Shown before `do` runs."),
  do: oneOrMore(effect).optional().describe("What happens, in order."),
  to: word.optional().describe("A room to go to afterwards."),
  hints: z.array(text).max(2).optional().describe("Nudges for `hint`, gentle first."),
  fatal,
});

export const room = keys({
  name,
  aka,
  icon,
  art,
  description: text.optional().describe("What the player sees on entering, or on `look`."),
  dark: condition.optional().describe("True, or a condition: when the room needs a light."),
  scenery: mapOf(text).optional().describe("Things to look at, one to a line: `names, with, commas: description`."),
  exits: mapOf(z.union([word, exit]))
    .optional()
    .describe("Each direction, and where it leads."),
  choices: z.array(choice).optional().describe("In an RPG: the entries of its menu."),
  foes: oneOrMore(word).optional().describe("In an RPG: the enemies that live here."),
  travel: z.array(chance).optional().describe("In an RPG: what travelling here can bring."),
  region: word.optional().describe("Makes it a location, found by travelling in that room."),
  level: z.int().min(1).optional().describe("For a location: the level from which it can be found."),
  needs: word.optional().describe("For a location: the item that it takes to get in."),
  xp: z.int().min(0).optional().describe("For a location: the experience for finding it."),
});

export const rule = keys({
  id: word.optional().describe("Lets saves remember the rule. Needed with `once` or `score`."),
  on: oneOrMore(word).optional().describe("The actions that this rule answers, in place of the standard behaviour."),
  after: oneOrMore(word).optional().describe("The actions that this rule follows. `any` is the end of every turn."),
  if: condition.optional().describe("When the rule applies."),
  say: text.optional().describe("Shown before `do` runs."),
  refuse: text.optional().describe("In place of `say` and `do`: nothing changes, and no turn passes."),
  do: oneOrMore(effect).optional().describe("What happens, in order."),
  continue: z.boolean().optional().describe("True lets the standard behaviour follow this rule."),
  once: z.boolean().optional().describe("True fires the rule only once."),
  fatal,
  hints: z
    .array(text)
    .max(2)
    .optional()
    .describe("Nudges for `hint` to give when this rule is the next step, gentle first."),
});

export type RawVariable = z.infer<typeof variable>;
export type RawExit = z.infer<typeof exit>;
export type RawRoom = z.infer<typeof room>;
export type RawThing = z.infer<typeof thing>;
export type RawEffect = z.infer<typeof effect>;
export type RawRule = z.infer<typeof rule>;
export type RawChance = z.infer<typeof chance>;
export type RawChoice = z.infer<typeof choice>;
