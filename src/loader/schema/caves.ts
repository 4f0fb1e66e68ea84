import * as z from "zod";
import { CAVE_LINES } from "../../rules/caves/cave.ts";
import { keys } from "../shape.ts";
import { colour, icon, text, word } from "./common.ts";

const naming = {
  name: word.describe("What one is called."),
  plural: word.optional().describe('What several are called, if adding "s" is wrong.'),
  icon,
};

export const cave = keys({
  name: word.optional().describe("Its heading."),
  intro: text.optional().describe("Shown on entering."),
  monster: keys({
    ...naming,
    hits: z.int().min(1).max(9).optional().describe("How many arrows kill one."),
    escape: z.int().min(0).max(100).optional().describe("The percent chance of escaping a wounded one."),
  })
    .optional()
    .describe("The beast that is hunted."),
  gems: z
    .array(z.union([word, keys({ ...naming, colour })]))
    .min(1)
    .optional()
    .describe("The kinds of treasure."),
  rows: z.int().optional().describe("7 to 100."),
  columns: z.int().optional().describe("7 to 100."),
  interconnectivity: z.int().optional().describe("Passages beyond those that join every cell."),
  percentage: z.int().optional().describe("The share of caves with treasure, and of all cells with arrows."),
  difficulty: z.int().optional().describe("1 to 3. A fifth of the caves hold a monster, for each."),
  wrapping: z.boolean().optional().describe("Whether passages may cross the borders."),
  arrows: z.int().min(0).max(999).optional().describe("Arrows at the start."),
  range: z.int().min(1).max(9).optional().describe("The longest shot, in caves."),
  thief: z.int().min(0).optional().describe("How many walks into walls bring the thief, or 0 for no thief."),
  words: keys(
    Object.fromEntries(
      CAVE_LINES.map((line) => [
        line,
        z
          .union([word, z.array(word).min(1)])
          .optional()
          .describe(`Replaces the line for "${line}". A list takes turns.`),
      ]),
    ),
  )
    .optional()
    .describe("The cave's own words for what happens in it."),
});

export type RawCave = z.infer<typeof cave>;
