import type { Renamed } from "../core/renaming.ts";
import type { Text } from "../core/text.ts";
import type { Cave } from "../rules/caves/cave.ts";
import type { Campaign } from "../rules/rpg/campaign/campaign.ts";
import type { Picture, World } from "../rules/world/world.ts";

/** A verb or direction that an author has added, or given more wordings. */
export interface Wordings {
  id: string;
  words: string[];
}

/** A game, compiled from its files. It never changes, and survives JSON. */
export interface Game {
  id: string;
  /** The Treaty of Babel's identifier, which tells two games of one title apart. */
  ifid?: string;
  /** A digest of the game's files, which changes with any edit but one to their layout or comments. */
  edition: string;
  renamed?: Renamed[];
  title: string;
  author?: string;
  tagline?: string;
  release?: string;
  blurb?: string;
  about?: Text;
  cover?: Picture;
  /** Each picture's file, as a `data:` URL. */
  pictures?: Record<string, string>;
  /** False if the author allows none. */
  hints?: false;
  art?: string;
  icon?: string;
  palette?: { accent?: string; tint?: string };
  intro?: Text;
  goal?: Text;
  undo: boolean;
  /** Losing is part of the design, and not a dead end. */
  deathsAllowed: boolean;
  verbs: Wordings[];
  directions: Wordings[];
  world: World;
  caves: Cave[];
  campaign?: Campaign;
  /** The commands in the files of its `transcripts` folder, the likeliest wins first. */
  transcripts?: { seed: string; commands: string[] }[];
}

export const caveOf = ({ caves }: Game, id: string): Cave => caves.find((cave) => cave.id === id) as Cave;

/** The cave that is the whole game, if one is. */
export const soleCave = ({ caves, world }: Game): Cave | undefined => caves.find(({ id }) => id === world.start);

/** An adventure so large that hints need a leaner search. */
export const isVast = ({ campaign, world }: Game): boolean => !campaign && world.rooms.length > 50;
