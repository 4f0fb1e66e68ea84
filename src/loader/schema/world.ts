import * as z from "zod";
import { TRAITS } from "../../rules/world/world.ts";
import { keys } from "../shape.ts";
import { condition, mapOf, oneOrMore, text, word } from "./common.ts";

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

const exit = keys({
  to: word.optional().describe("The room that it leads to. An exit leads one way."),
  if: condition.optional().describe("When it can be used. With no `else`, it is hidden until then."),
  else: text.optional().describe("The refusal when `if` fails, or when there is no `to`."),
  door: word.optional().describe("The thing that bars it while shut."),
});

export const room = keys({
  name,
  aka,
  description: text.optional().describe("What the player sees on entering, or on `look`."),
  dark: condition.optional().describe("True, or a condition: when the room needs a light."),
  scenery: mapOf(text).optional().describe("Things to look at, one to a line: `names, with, commas: description`."),
  exits: mapOf(z.union([word, exit]))
    .optional()
    .describe("Each direction, and where it leads."),
});

export const thing = keys({
  name,
  aka,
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
