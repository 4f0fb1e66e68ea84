import * as z from "zod";
import { keys } from "../shape.ts";
import { cave } from "./caves.ts";
import { colour, condition, icon, mapOf, oneOrMore, picture, text, word } from "./common.ts";
import { rpgSections } from "./rpg.ts";
import { conversation, room, rule, thing, timer, variable } from "./world.ts";

const sections = {
  include: oneOrMore(word).optional().describe("More files inside the game's folder. Their rules follow this file's."),
  vars: mapOf(variable).optional().describe("Flags, counters and choices."),
  conditions: mapOf(condition).optional().describe("Names for conditions, which any other can use."),
  regions: mapOf(oneOrMore(word)).optional().describe("Named lists of rooms."),
  kinds: mapOf(thing).optional().describe("Keys to share among the things that name one as their `kind`."),
  timers: mapOf(timer).optional().describe("Countdowns, by id."),
  conversations: mapOf(conversation).optional().describe("Menus of things to say, by id."),
  messages: mapOf(text).optional().describe("Your own words for the stock replies, by name."),
  verbs: mapOf(oneOrMore(word))
    .optional()
    .describe("New verbs and their wordings, or more wordings for standard ones."),
  directions: mapOf(oneOrMore(word)).optional().describe("New directions and their wordings."),
  rooms: mapOf(room).optional().describe("The places of the game, by id."),
  things: mapOf(thing).optional().describe("The objects and characters of the game, by id."),
  rules: z.array(rule).optional().describe("What happens when the player acts."),
  caves: mapOf(cave).optional().describe("Generated dungeons, by id."),
  renamed: mapOf(word).optional().describe("For old saves: each old id and its new one, or `nowhere` to retire it."),
  ...rpgSections,
};

/** A file named by `include`. */
export const part = keys(sections);

/** A game's main file. */
export const main = keys({
  format: z.literal(1).describe("The version of the game format."),
  id: word.optional().describe("What saves are filed under. Defaults to the title."),
  ifid: z
    .string()
    .regex(/^[0-9A-Za-z-]{8,63}$/, "it should be 8 to 63 letters, digits and hyphens, such as a UUID")
    .optional()
    .describe("Tells this game from all others, whatever its title. Never change it."),
  title: word.describe("The name of the game."),
  author: word.optional().describe("Shown beside the title."),
  tagline: word.optional().describe("One line for the menu."),
  release: word.optional().describe("Its number or name, shown by `about`."),
  blurb: word.optional().describe("A few lines for a catalogue, and the description of an exported page."),
  about: text.optional().describe("Shown by `about` and `credits`."),
  cover: picture,
  player: keys({ description: text.optional().describe("What `examine me` shows.") })
    .optional()
    .describe("The player."),
  hints: z.boolean().optional().describe("False turns hints off, and keeps the solution out of an export."),
  art: z.string().optional().describe("ASCII art for the title."),
  icon,
  palette: keys({ accent: colour, tint: colour })
    .optional()
    .describe("Colours for the browser: one for what stands out, and one to tint the rest."),
  intro: text.optional().describe("Shown at the start."),
  goal: text.optional().describe("Shown at the start, and by `goal`."),
  start: word.describe("The first room, or a cave that is the whole game."),
  carry: z.int().min(0).optional().describe("How many things can be directly in hand."),
  undo: z.boolean().optional().describe("False turns undo off."),
  deaths: z.literal("allowed").optional().describe("Says that a `lose` is part of the design, and not a dead end."),
  ...sections,
});

export type RawPart = z.infer<typeof part>;
/** Partial, because checking carries on past a missing key. */
export type RawGame = Partial<z.infer<typeof main>>;
