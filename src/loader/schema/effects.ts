import * as z from "zod";
import { MOST_FOES } from "../../rules/rpg/campaign/fights.ts";
import { TRAITS } from "../../rules/world/world.ts";
import { keys } from "../shape.ts";
import { condition, formula, mapOf, oneOrMore, text, word } from "./common.ts";

export const traits = oneOrMore(z.enum(TRAITS));

const amount = z.union([z.int(), word]);

const plainEffects = {
  say: text.optional().describe("Shows text."),
  set: mapOf(z.union([z.boolean(), amount]))
    .optional()
    .describe("Sets variables, each to a value or an expression."),
  add: mapOf(amount).optional().describe("Adds to counters. A negative number subtracts."),
  move: mapOf(word).optional().describe("Moves each thing to a place, or `player` to a room."),
  mark: mapOf(traits).optional().describe("Gives each thing a trait."),
  unmark: mapOf(traits).optional().describe("Takes a trait from each thing."),
  move_all: mapOf(word).optional().describe("Moves all that each room or thing holds to a place."),
  swap: z.array(word).min(2).max(2).optional().describe("Two things, which change places."),
  start: oneOrMore(word).optional().describe("Starts a timer, from the top."),
  stop: oneOrMore(word).optional().describe("Stops a timer."),
  talk: word.optional().describe("Opens a conversation."),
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
  if: condition.optional().describe("Chooses between `then` and `else`."),
};

type Effects = RawEffect | RawEffect[];

export type RawEffect = z.infer<z.ZodObject<typeof plainEffects>> & {
  one_of?: (RawChance | RawEffect[])[];
  then?: Effects;
  else?: Effects;
};
export type RawChance = RawEffect & { weight?: number; do?: Effects };

export const effects: z.ZodType<Effects> = z.lazy(() => oneOrMore(effect));

const effectKeys = {
  ...plainEffects,
  one_of: z
    .lazy((): z.ZodType<RawEffect["one_of"]> => z.array(z.union([chance, z.array(effect)])))
    .optional()
    .describe("One of these, at random. Each is an effect or a list of them, and may have a `weight` and an `if`."),
  // biome-ignore lint/suspicious/noThenProperty: the format's own word, and a schema is never awaited.
  then: effects.optional().describe("The effects when `if` holds."),
  else: effects.optional().describe("The effects when `if` fails."),
};

export const effect: z.ZodType<RawEffect> = keys(effectKeys);

export const chance: z.ZodType<RawChance> = keys({
  weight: z.int().min(1).max(1_000_000).optional().describe("How likely it is, beside the others. Default 1."),
  ...effectKeys,
  if: condition.optional().describe("When it can happen."),
  do: effects.optional().describe("What happens, in order."),
});
