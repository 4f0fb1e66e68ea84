import { type Command, heroCommand } from "../../engine/command.ts";
import type { Part } from "../passage.ts";

/** One line of a menu. */
export interface Entry {
  /** What picks it. A number is filled in where there is no letter. */
  key?: string;
  label: string;
  detail?: Part[];
  /** The gist of `detail`, for a menu that is short of room. */
  gist?: Part[];
  /** Gold or mana, for a client that shows it apart. */
  price?: Part;
  icon?: string;
  /** For gear: how rare it is, from 0. */
  grade?: number;
  /** Why it cannot be picked, if it cannot. */
  lock?: string;
  /** None for a line that only informs. */
  command?: Command;
  /** It belongs in the line of short cuts under the menu. */
  isShortcut?: boolean;
  isHeld?: boolean;
}

export interface Menu {
  title?: string;
  remark?: Part[];
  entries: Entry[];
}

export const BACK: Entry = { key: "b", label: "Back", command: heroCommand("back"), isShortcut: true };
