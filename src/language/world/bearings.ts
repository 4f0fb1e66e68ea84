import { unique } from "../../core/collections.ts";
import { render } from "../../core/text.ts";
import { wordsOf } from "../../core/words.ts";
import type { Adventurer } from "../../rules/world/adventurer.ts";
import { exitsOf } from "../../rules/world/scene.ts";
import type { Context } from "./context.ts";
import { bestNamed } from "./names.ts";

const STAIRS = /^(?:stair(?:s|case|way)?|steps|ladder)$/;
const PASSAGES =
  /^(?:door(?:way)?|gate(?:way)?|arch(?:way)?|path|lane|road|street|track|trail|passage|corridor|tunnel|bridge|stile)$/;

export const isVertical = (direction: string): boolean => direction === "up" || direction === "down";

/** Whether a noun is for something that is there to be walked along or through. */
export const isPassage = (noun: string): boolean => STAIRS.test(noun) || PASSAGES.test(noun);

/** The directions of the exits that the player is shown. */
export const waysOut = (adventurer: Adventurer): string[] => exitsOf(adventurer).map(({ direction }) => direction);

/** From a vehicle, the only exit but the way that the player came. */
export function wayAcross(adventurer: Adventurer): string | undefined {
  const { atlas, room, state, seat } = adventurer;
  const back = atlas.room(room).exits.find(({ to }) => to === state.from)?.direction;
  const [way, another] = waysOut(adventurer).filter((direction) => direction !== back);
  return seat && !another ? way : undefined;
}

/** The exit that leads to a room next door, visited or not, if the words name one. */
export function wayToRoom(context: Context, name: string[]): string | undefined {
  const { adventurer } = context;
  const { atlas, room } = adventurer;
  const shown = waysOut(adventurer);
  const exits = atlas.room(room).exits.filter(({ direction }) => shown.includes(direction));
  const named = bestNamed(
    name,
    exits.map(({ to }) => atlas.room(to as string)),
  );
  const ways = exits.flatMap(({ to, direction }) => (named.some(({ id }) => id === to) ? direction : []));
  // "The farm is east" says which is meant, of Farm Crossing and Low Farm Yard.
  const described = ways[1] && wayDescribed(context, name);
  return ways.find((way) => way === described) ?? ways[0];
}

/** The one exit that the room's description gives for something: "The lane leads north, and the slip is east." */
export function wayDescribed({ adventurer, lexicon, nouns }: Context, name: string[]): string | undefined {
  const noun = name.at(-1) ?? "";
  const [thing] = bestNamed(name, nouns.inReach);
  if (!adventurer.canSee() || (thing && !adventurer.is(thing.id, "scenery"))) return undefined;
  const isBearing = (word: string, next = "to"): boolean =>
    // The north wall is no way north, and most often `in` and `up` are only prepositions.
    /^(?:in|out|up|down)/.test(word)
      ? /^(?:in)?to$/.test(next)
      : isPassage(noun) || !/^(?:wall|side|end|corner)$/.test(next);
  const given = render(adventurer.atlas.room(adventurer.room).description, adventurer)
    .split(/[.,;:!?]| and /)
    .map(wordsOf)
    .filter((clause) => clause.includes(noun))
    .flatMap((clause) => clause.filter((word, at) => isBearing(word, clause[at + 1])))
    .map((word) => lexicon.direction([word]));
  const shown = waysOut(adventurer);
  const described = unique(shown.filter((direction) => given.includes(direction)));
  const [way, another] = !given.some(Boolean) && STAIRS.test(noun) ? shown.filter(isVertical) : described;
  return another ? undefined : way;
}

/** The exit that leads to a place, by its name or by the room's description. */
export const wayTo = (context: Context, name: string[]): string | undefined =>
  wayToRoom(context, name) ?? wayDescribed(context, name);
