import * as z from "zod";
import { keys } from "../shape.ts";

export const oneOrMore = <T extends z.ZodType>(item: T) => z.union([item, z.array(item)]);
export const mapOf = <T extends z.ZodType>(entry: T) => z.record(z.string(), entry);

export const word = z.string().min(1);
export const condition = z.union([word, z.boolean()]);

export const text = z.union([
  z.string(),
  z.array(
    keys({
      if: condition.optional().describe("When this text is the one shown. Leave it out on the last."),
      text: z.string().describe("What is shown. {name} shows a variable."),
    }),
  ),
]);

export type RawText = z.infer<typeof text>;

export const icon = word.optional().describe("The name of an icon from game-icons.net, such as `lighthouse`.");
export const colour = z
  .string()
  .regex(/^#[0-9a-fA-F]{6}$/, 'it should be a colour such as "#d9a441", in quotes')
  .optional()
  .describe('A colour, such as "#d9a441".');
export const art = z.string().optional().describe("ASCII art.");
/** A whole number, or an expression that gives one. */
export const formula = z.union([z.int(), word]);

export const picture = keys({
  file: word.describe("A PNG, JPEG, GIF or WebP, by its path within the game's folder."),
  alt: word.describe("What it shows, for a player who cannot see it."),
})
  .optional()
  .describe("A picture, for the page.");
