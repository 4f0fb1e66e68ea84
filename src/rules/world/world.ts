import type { Expression, Value } from "../../core/expression.ts";
import type { Text } from "../../core/text.ts";
import type { Deed } from "./deeds.ts";

export const PLAYER = "player";
export const HERE = "here";
export const NOWHERE = "nowhere";
/** The place of a door, or of a fixed thing that stands in more than one room. */
export const SEVERAL = "(several rooms)";
/** In a rule, the thing that its pattern's `*` matched. */
export const IT = "it";

export const TRAITS = [
  "fixed",
  "scenery",
  "container",
  "surface",
  "openable",
  "open",
  "locked",
  "light",
  "switchable",
  "on",
  "wearable",
  "worn",
  "edible",
  "character",
  "enterable",
  "vehicle",
  "pushable",
  "liquid",
] as const;

export type Trait = (typeof TRAITS)[number];

/** The rooms, things and rules of a game, as its author wrote them. Play never changes it. */
export interface World {
  start: string;
  carry?: number;
  rooms: Room[];
  things: Thing[];
  variables: Variable[];
  rules: Rule[];
  maxScore: number;
  /** What `examine me` shows. */
  self?: Text;
  conversations?: Dialogue[];
  /** The author's words for stock replies, by name. */
  messages?: Record<string, Text>;
}

/** A menu of things to say. Each reply is a rule, with a verb of its own. */
export interface Dialogue {
  id: string;
  replies: {
    id: string;
    label: string;
    key?: string;
    when: Expression;
    /** While `when` fails and `shown` holds, it is listed as locked. */
    lock?: { shown: Expression; text: Text };
  }[];
}

export interface Picture {
  /** Its path within the game's folder. */
  file: string;
  alt: string;
}

/** Where in the game's files something was written. */
export interface Origin {
  file: string;
  line: number;
}

export interface Room {
  id: string;
  name: string;
  aka: string[];
  description?: Text;
  dark?: Expression;
  exits: Exit[];
  /** Shown on the first visit. */
  art?: string;
  icon?: string;
  picture?: Picture;
  /** It is played from a menu, which lists its exits. */
  hasMenu?: boolean;
  origin: Origin;
}

export interface Exit {
  direction: string;
  to?: string;
  when?: Expression;
  refusal?: Text;
  door?: string;
  /** A dead end here is meant. */
  fatal?: boolean;
  origin: Origin;
}

export interface Thing {
  id: string;
  name: string;
  aka: string[];
  /** "" for a proper name. */
  article: string;
  plural: boolean;
  description?: Text;
  appearance?: Text;
  greeting?: Text;
  icon?: string;
  start: string;
  /** The rooms that it stands in while its place is `SEVERAL`. */
  rooms: string[];
  traits: Trait[];
  key?: string;
  picture?: Picture;
  pronoun?: "he" | "she" | "they" | "it";
  /** For one of several identical things. */
  pluralName?: string;
  /** The thing that this is a copy or a portion of. */
  original?: string;
  /** A liquid has a portion for each container, which is either in that container or nowhere. */
  vessel?: string;
  /** The rooms that a vehicle keeps to. Undefined is all of them. */
  travels?: string[];
  origin: Origin;
}

export interface Variable {
  id: string;
  start: Value;
  max?: number;
  choices?: string[];
}

/** Something that the adventurer tries to do. */
export interface Action {
  verb: string;
  things: string[];
  direction?: string;
  preposition?: string;
  /** A topic or a code. */
  word?: string;
  /** For a `go` that another action stands for: what is pushed along. */
  along?: string;
}

/** An action with blanks: `*` is any thing, the verb `any` is any action, and what is left out matches anything. */
export interface Pattern extends Action {
  /** The word was written before the thing, as in `type "417" on keypad`. */
  wordFirst?: boolean;
  /** Which of its things `it` names, if that is not a `*` but one of a kind. */
  it?: number;
}

export interface Rule {
  id?: string;
  timing: "on" | "after";
  patterns: Pattern[];
  when?: Expression;
  once?: boolean;
  continues?: boolean;
  deeds: Deed[];
  hints?: Text[];
  /** A dead end here is meant. */
  fatal?: boolean;
  /** It is never offered to the player. */
  secret?: boolean;
  /** It stands for some other key, such as a thing's `replies` or a timer. */
  shorthand?: boolean;
  /** At the end of a turn, it comes before (-1) or after (1) the author's own rules. */
  phase?: -1 | 1;
  /** It also runs when a fight or a cave has ended, which is no turn of the world. */
  followsErrands?: boolean;
  /** For a choice on a menu: what the menu calls it. */
  label?: string;
  origin: Origin;
}

/** Something for another rule set to do, such as a fight. The world does not look inside it. */
export interface Errand {
  type: string;
  /** For one that the player may fail at: what its sequel is filed under. */
  id?: string;
}

export const going = (direction: string): Action => ({ verb: "go", things: [], direction });

const CHOICE = "choice:";

/** A choice on a menu is a rule with a verb of its own, which no wording leads to. */
export const choiceAction = (id: string): Action => ({ verb: CHOICE + id, things: [] });
export const isChoice = ({ verb }: Action): boolean => verb.startsWith(CHOICE);
export const choiceIn = ({ verb }: Action): string => verb.slice(CHOICE.length);

const REPLY = "reply:";

export const replyAction = (id: string): Action => ({ verb: REPLY + id, things: [] });
export const isReply = ({ verb }: Action): boolean => verb.startsWith(REPLY);

const ORDER = "order:";

/** An order is an action on whoever is given it, and on the things that it names. */
export const orderTo = <T extends Action>(actor: string, action: T): T => ({
  ...action,
  verb: ORDER + action.verb,
  things: [actor, ...action.things],
});

export const anyOrderTo = (actor: string): Action => orderTo(actor, { verb: "any", things: [] });

/** What an order asks for. Undefined if the action is no order. */
export const orderedIn = (action: Action): Action | undefined =>
  action.verb.startsWith(ORDER)
    ? { ...action, verb: action.verb.slice(ORDER.length), things: action.things.slice(1) }
    : undefined;
