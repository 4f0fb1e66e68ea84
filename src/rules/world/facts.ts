import type { Value } from "../../core/expression.ts";
import { type Expression, fact, operation, value } from "../../core/expression.ts";
import { PLAYER, type Trait } from "./world.ts";

// Play changes nothing but facts, each of which has a name and a finite range. An author's variable is
// named by its id; the rest are named here. Ids hold no dot, so the two cannot collide.

export const placeFact = (thing: string): string => `${thing}.place`;
export const traitFact = (thing: string, trait: Trait): string => `${thing}.${trait}`;
export const firedFact = (rule: string): string => `rule:${rule}.fired`;
export const scoredFact = (rule: string, nth: number): string => `rule:${rule}.scored${nth === 0 ? "" : nth + 1}`;
export const ROOM = placeFact(PLAYER);
export const SCORE = `${PLAYER}.score`;

// These are declared as variables, in a game that needs them.
/** What the player is in or on, or `NOWHERE`. */
export const SEAT = "(seat)";
/** The conversation that is open, or `NOWHERE`. */
export const TALK = "(conversation)";
export const visitedFact = (room: string): string => `room:${room}.visited`;
/** The character was in the room that the player has just left. */
export const leftBehindFact = (follower: string): string => `thing:${follower}.behind`;
/** How many turns a character is into its round. */
export const routeFact = (walker: string): string => `thing:${walker}.route`;
export const timerFact = (timer: string): string => `timer:${timer}.left`;

/** The facts that only say how far some varying text has got. */
export const TEXT_PREFIX = "text:";

/** What a condition can ask of the world, beyond reading a fact. */
export type Question =
  /** Carried or worn, however nested. */
  | "has"
  /** In this room or carried, however nested, seen or not. */
  | "here"
  /** Close enough, and in enough light, to be handled. */
  | "reach"
  /** The first thing is directly in the place. */
  | "in"
  /** The first thing is somewhere inside the second. */
  | "within"
  /** The adventurer can see. */
  | "lit"
  /** The hands hold all that they may. */
  | "full"
  /** The player is in or on the thing. */
  | "inside"
  /** Nothing is in the thing, which is near. */
  | "empty"
  /** Nothing tells two copies of a thing apart. */
  | "alike"
  /** A number: how many of the other things are directly in the first place. */
  | "count"
  /** For text only: what a thing is called. */
  | "name";

export const ask = (question: Question, ...about: string[]): Expression => ({ op: "ask", question, about });
export const is = (thing: string, trait: Trait): Expression => fact(traitFact(thing, trait));
export const at = (room: string): Expression => operation(fact(ROOM), "==", value(room));
export const placed = (thing: string, place: string): Expression => ask("in", thing, place);
export const held = (thing: string): Expression => placed(thing, PLAYER);
export const inside = (thing: string): Expression => ask("inside", thing);
export const equals = (name: string, wanted: Value): Expression => operation(fact(name), "==", value(wanted));

/** The engine keeps these facts for itself. */
export const isBookkeeping = (name: string): boolean => /^(?:\(|room:|thing:|text:)/.test(name);
