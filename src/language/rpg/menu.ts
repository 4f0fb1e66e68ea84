import { derived, entry as remembered } from "../../core/collections.ts";
import { heroCommand } from "../../engine/command.ts";
import type { Game } from "../../engine/game.ts";
import type { State } from "../../engine/state.ts";
import type { Command } from "../../engine/step.ts";
import { standingIn } from "../../engine/view.ts";
import { questionFor } from "../../rules/campaign/commands.ts";
import type { Standing } from "../../rules/campaign/venture.ts";
import type { Part } from "../passage.ts";
import { battleMenu } from "./battle-menu.ts";
import { placeMenu } from "./place-menu.ts";
import { questionMenu } from "./question-menus.ts";
import { screenMenu } from "./screen-menus.ts";

/** One line of a menu. */
export interface Entry {
  /** What picks it. A number is filled in where there is no letter. */
  key?: string;
  label: string;
  detail?: Part[];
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

function build(game: Game, state: State, standing: Standing): Menu {
  if (state.status === "lost" && state.before)
    return {
      entries: [{ label: "Try again from before this fight", icon: "hourglass", command: heroCommand("retry") }],
    };
  if (state.status !== "playing" || state.delve) return { entries: [] };
  if (standing.battle) return battleMenu(standing);
  const question = questionFor(standing);
  const screen = standing.hero.screens.at(-1);
  return question
    ? questionMenu(standing, question)
    : screen
      ? screenMenu(standing, screen)
      : placeMenu(game, standing);
}

const menus = derived((_: State) => new Map<Game, Menu>());

/** What a player of an RPG can pick from now. Both clients show this, and the parser reads its keys. */
export function menuFor(game: Game, state: State): Menu {
  return remembered(menus(state), game, () => {
    const standing = standingIn(game, state);
    const menu = standing ? build(game, state, standing) : { entries: [] };
    const used = new Set<string>();
    let count = 0;
    const entries = menu.entries.map((entry) => {
      const key =
        entry.command === undefined
          ? undefined
          : entry.key !== undefined && !used.has(entry.key)
            ? entry.key
            : `${++count}`;
      used.add(key ?? "");
      return { ...entry, key };
    });
    return { ...menu, entries };
  });
}
