import { derived, extended, entry as remembered } from "../../core/collections.ts";
import { heroCommand } from "../../engine/command.ts";
import type { Game } from "../../engine/game.ts";
import type { State } from "../../engine/state.ts";
import { heroContextIn } from "../../engine/view.ts";
import { questionFor } from "../../rules/rpg/campaign/commands.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { battleMenu } from "./battle-menu.ts";
import type { Menu } from "./entries.ts";
import { placeMenu } from "./place-menu.ts";
import { questionMenu } from "./question-menus.ts";
import { screenMenu } from "./screen-menus.ts";

function build(game: Game, state: State, rpg: HeroContext): Menu {
  if (state.status === "lost" && state.before)
    return {
      entries: [{ label: "Try again from before this fight", icon: "hourglass", command: heroCommand("retry") }],
    };
  if (state.status !== "playing" || state.delve) return { entries: [] };
  if (rpg.battle) return battleMenu(rpg);
  const question = questionFor(rpg);
  const screen = rpg.hero.screens.at(-1);
  if (question) return questionMenu(rpg, question);
  return screen ? screenMenu(rpg, screen) : placeMenu(game, rpg);
}

const menus = derived((_: State) => new Map<Game, Menu>());

/** What a player of an RPG can pick from now. Both clients show this, and the parser reads its keys. */
export function menuFor(game: Game, state: State): Menu {
  return remembered(menus(state), game, () => {
    const rpg = heroContextIn(game, state);
    const menu = rpg ? build(game, state, rpg) : { entries: [] };
    const used = new Set<string>();
    let count = 0;
    const entries = menu.entries.map((entry) => {
      const own = entry.key !== undefined && !used.has(entry.key) ? entry.key : undefined;
      const key = entry.command && (own ?? `${++count}`);
      used.add(key ?? "");
      return extended(entry, { key });
    });
    return { ...menu, entries };
  });
}
