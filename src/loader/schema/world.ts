import * as z from "zod";
import { LIMITS } from "../../core/limits.ts";
import { keys } from "../shape.ts";
import { art, condition, icon, mapOf, oneOrMore, picture, text, word } from "./common.ts";
import { chance, effects, traits } from "./effects.ts";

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
  kind: word.optional().describe("One of `kinds`, whose keys it shares."),
  name,
  aka,
  icon,
  article: z.string().optional().describe('The word before its name, if "a" or "an" is wrong.'),
  plural: z.boolean().optional().describe('True for "some matches".'),
  count: z.int().min(1).max(LIMITS.copies).optional().describe("How many identical ones there are."),
  plural_name: word.optional().describe("What several are called, if adding an s is wrong."),
  pronoun: z.enum(["he", "she", "they", "it"]).optional().describe("What players may call it."),
  picture,
  proper: z.boolean().optional().describe("True for a name that takes no article."),
  description: text.optional().describe("What `examine` shows."),
  appearance: text.optional().describe("Stands for it in the room's description, while it lies where it started."),
  in: oneOrMore(word)
    .optional()
    .describe("A room, a thing, `player` or `nowhere`. A fixed thing may list several rooms, or name a region."),
  traits: traits.optional().describe("What kind of thing it is, and how it starts."),
  key: word.optional().describe("The thing that locks and unlocks it."),
  replies: mapOf(text).optional().describe("Answers to tries that change nothing: `push, pull: It will not budge.`"),
  greeting: text.optional().describe("A character's answer to `talk to`."),
  topics: mapOf(text).optional().describe("A character's answers to `ask about`: `ferry, boat: Late again.`"),
  conversation: word.optional().describe("The conversation that `talk to` opens."),
  travels: oneOrMore(word).optional().describe("For a vehicle: the rooms or regions that it keeps to."),
  route: z.array(word).min(2).optional().describe("The rooms that it goes round, starting in the first."),
  every: z.int().min(1).max(1000).optional().describe("How many turns it spends at each stop. Default 1."),
  follows: condition.optional().describe("True, or a condition: when it follows the player."),
  wanders: oneOrMore(word).optional().describe("The rooms or regions in which it moves at random."),
});

export const timer = keys({
  turns: z.int().min(1).max(100_000).describe("How long it runs."),
  at: mapOf(effects).optional().describe("What happens when so many turns are left."),
  running: z.boolean().optional().describe("True starts it with the game."),
  while: condition.optional().describe("It pauses unless this holds."),
  repeat: z.boolean().optional().describe("True starts it again when it reaches 0."),
  fatal,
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
  do: effects.optional().describe("What happens, in order."),
  to: word.optional().describe("A room to go to afterwards."),
  hints: z.array(text).max(2).optional().describe("Nudges for `hint`, gentle first."),
  fatal,
});

export const conversation = keys({
  say: text.optional().describe("Shown each time that it opens."),
  choices: z
    .array(choice.extend({ to: word.optional().describe("The conversation that comes next. Without one, it ends.") }))
    .optional()
    .describe("What the player can say."),
});

export const room = keys({
  name,
  aka,
  icon,
  art,
  picture,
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
  do: effects.optional().describe("What happens, in order."),
  continue: z.boolean().optional().describe("True lets the standard behaviour follow this rule."),
  secret: z.boolean().optional().describe("True keeps it out of the buttons, the suggestions and `help`."),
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
export type RawRule = z.infer<typeof rule>;
export type RawTimer = z.infer<typeof timer>;
export type RawConversation = z.infer<typeof conversation>;
export type RawChoice = z.infer<typeof choice>;
