import type { Text } from "../core/text.ts";
import type { World } from "../rules/world/world.ts";

/** A verb or direction that an author has added, or given more wordings. */
export interface Wordings {
  id: string;
  words: string[];
}

/** A game, compiled from its files. It never changes, and survives JSON. */
export interface Game {
  id: string;
  title: string;
  author?: string;
  tagline?: string;
  art?: string;
  intro?: Text;
  goal?: Text;
  undo: boolean;
  /** Losing is part of the design, and not a dead end. */
  deathsAllowed: boolean;
  verbs: Wordings[];
  directions: Wordings[];
  world: World;
}
