import { render } from "../../core/text.ts";
import { wordsOf } from "../../core/words.ts";
import { step } from "../../engine/step.ts";
import type { Thing } from "../../rules/world/world.ts";
import { waysOut } from "./bearings.ts";
import type { Context } from "./context.ts";
import { ruled } from "./intent.ts";

/** Where the prose speaks of something. `whole` is the thing whose prose that is, if it is not the room's. */
export interface Sighting {
  sentence: string;
  whole?: Thing;
}

const EVERYWHERE = /^(?:floor|ground|walls?|ceiling|sky|air)$/;

/** Words without their plural endings, for comparing. */
export const singular = (text: string): string => ` ${wordsOf(text).join(" ")} `.replace(/e?s? /g, " ");

/** The first sentence that has a name in it, of those that describe the room and what is within reach. */
export function sightingOf(context: Context, name: string): Sighting | undefined {
  const { game, state, adventurer, nouns } = context;
  // A rule may be keeping a text from the player.
  const shows = (verb: string, { id }: Thing): true | undefined =>
    !ruled(adventurer, { verb, things: [id] }) ||
    step(game, state, { verb, things: [id] }).events.some(({ type }) => type === "examined" || type === "greeted") ||
    undefined;
  const room = adventurer.atlas.room(adventurer.room);
  const sources = [
    { texts: [room.description], whole: undefined },
    ...nouns.inReach.map((whole) => ({
      texts: [whole.appearance, shows("examine", whole) && whole.description, shows("talk", whole) && whole.greeting],
      whole,
    })),
  ];
  for (const { texts, whole } of sources) {
    // Speech is not cut up, or its quotation marks would be lost.
    const sentences = texts.flatMap((text) => render(text, adventurer).match(/(?:"[^"]*"|[^.!?])+[.!?]*/g) ?? []);
    const sentence = sentences.find((each) => singular(each).includes(singular(name)));
    if (sentence) return { sentence: sentence.trim(), whole };
  }
  const isImplied =
    EVERYWHERE.test(name) || singular(room.name).includes(singular(name)) || doorwayCalled(context, name);
  return isImplied ? { sentence: "" } : undefined;
}

/** The direction in `north door`, if there is a way out there that the author has given no door. */
export function doorwayCalled({ adventurer, lexicon }: Context, name: string): string | undefined {
  const way = / door(?:way)?$/.test(name) ? lexicon.direction(name.split(" ").slice(0, -1)) : undefined;
  return way && waysOut(adventurer).includes(way) ? way : undefined;
}
