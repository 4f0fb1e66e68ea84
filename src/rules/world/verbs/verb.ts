import type { Expression } from "../../../core/expression.ts";
import type { Atlas } from "../atlas.ts";
import type { Action, Trait } from "../world.ts";
import type { Behaviour } from "./attempt.ts";

/** The things that an action could name, and the traits that they have or could come to have. */
export interface Cast {
  atlas: Atlas;
  /** The rooms that the player could be in. */
  rooms: string[];
  things: string[];
  may(thing: string, trait: Trait): boolean;
  /** Those that are not fixed, or may not always be. */
  portable: string[];
  /** A crowd has too many pairs to offer. */
  mostPairs: number;
}

/** The things that a verb is about, with whatever else the action needs. */
export type Target = Omit<Action, "verb">;

/** A thing's name, and the words that must agree with it. */
export interface Subject {
  the: string;
  The: string;
  is: string;
  has: string;
  itself: string;
  isCharacter: boolean;
  isScenery: boolean;
}

/** All that there is to know about a standard verb. The parser, the buttons, the narrator and the prover read this. */
export interface Verb {
  /** Its wordings, with commas between. The first is the one that the game itself uses. */
  words: string;
  /** How many things it needs when no rule says otherwise. */
  needs: number;
  /** The preposition before a second thing or a word. */
  joins?: string;
  /** What it does when no rule answers. Without one, a turn passes and nothing comes of it. */
  behaviour?: Behaviour;
  /** The behaviour is only for some actions, such as those on a liquid. Nothing comes of the rest. */
  appliesTo?(atlas: Atlas, action: Action): boolean;
  /** Fuller actions that this one means, each while its condition holds. */
  standsFor?(atlas: Atlas, action: Action): [Expression, Action][];
  /** The behaviour also works with one more thing than the verb needs. */
  takesAnother?: boolean;
  /** What the behaviour can change the world by. Without this, it is tried on everything. */
  targets?(cast: Cast): Target[];
  /** The behaviour only leads to other verbs' actions, so it gets no button. */
  isSynonym?: boolean;
  /** A synonym that has a button after all, for its `targets`. */
  isOffered?: boolean;
  /** It takes no turn. */
  isFree?: boolean;
  /** The rooms whose exits the behaviour looks at. No other verb may imply such an action. */
  roomsThatMatter?(atlas: Atlas, action: Action): string[] | undefined;
  /** How it is told when it is done, and when it is done on the way to something else. */
  told?: [done: string, doing: string];
  /** How it is told when nothing comes of it. `the` is "" where no thing was named. */
  nothing?(thing: Subject, other: Subject): string;
}

export const each = (things: string[]): Target[] => things.map((thing) => ({ things: [thing] }));

export const thoseThatMay =
  (trait: Trait) =>
  ({ things, may }: Cast): Target[] =>
    each(things.filter((thing) => may(thing, trait)));

/** For a behaviour that only shows or says something. */
export const changesNothing = (): Target[] => [];
