import { holds } from "../../core/expression.ts";
import { render } from "../../core/text.ts";
import { capitalised, counted } from "../../core/words.ts";
import { heroCommand } from "../../engine/command.ts";
import type { Game } from "../../engine/game.ts";
import type { Choice } from "../../rules/rpg/campaign/campaign.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { offersIn } from "../../rules/rpg/campaign/leads.ts";
import { freePoints } from "../../rules/rpg/hero/growth.ts";
import { exitsOf } from "../../rules/world/scene.ts";
import { choiceAction, type Exit, going } from "../../rules/world/world.ts";
import { lexiconOf } from "../lexicon.ts";
import type { Tone } from "../passage.ts";
import { type Part, toned } from "../passage.ts";
import type { Entry, Menu } from "./entries.ts";
import { dotted, goldAmount } from "./wording.ts";

const ICONS: Record<Choice["kind"], string> = {
  go: "footsteps",
  fight: "crossed-swords",
  rest: "campfire",
  shop: "swap-bag",
  smith: "anvil",
  quest: "scroll-unfurled",
  travel: "compass",
  delve: "cave-entrance",
  use: "hand",
  other: "magnifying-glass",
};

export function placeMenu(game: Game, rpg: HeroContext): Menu {
  const { adventurer, campaign, hero } = rpg;
  const { atlas } = adventurer;
  const room = atlas.room(adventurer.room);
  if (!room.hasMenu) return { entries: [] };

  const beyond = (to: string | undefined): Part[] | false => {
    if (to === undefined) return false;
    if (!adventurer.hasVisited(to)) return [toned("gold", "new")];
    const waiting = offersIn(rpg, to).filter(({ choice, lock }) => choice.once && lock === undefined).length;
    return waiting > 0 && [toned("faint", `${waiting} to do`)];
  };
  const choices = offersIn(rpg, room.id).map(({ choice, lock, isPromising }): Entry => {
    const { id, label, key, kind, level, cost, to, icon } = choice;
    const danger = (["faint", "gold", "bad"] as const)[1 + Math.sign(level - hero.build.level)] as Tone;
    return {
      ...{ key, label, lock, command: choiceAction(id) },
      icon: icon ?? (key === "b" ? "return-arrow" : atlas.rooms.get(to ?? "")?.icon) ?? ICONS[kind],
      price: cost > 0 ? goldAmount(cost) : undefined,
      detail: dotted([
        kind === "fight" && level > 0 && [toned(danger, `level ${level}`)],
        isPromising && [toned("gold", "something to discover")],
        key !== "b" && beyond(to),
      ]),
    };
  });
  const exits = exitsOf(adventurer).map(({ direction }): Entry => {
    const { to, when, refusal } = room.exits.find((exit) => exit.direction === direction) as Exit & { to: string };
    const { name, icon = ICONS.go } = atlas.room(to);
    return {
      key: lexiconOf(game)
        .wordingsOf("direction", direction)
        .find((wording) => wording.length <= 2),
      label: `${capitalised(direction)}: ${name}`,
      icon,
      detail: beyond(to) || undefined,
      lock: holds(when, adventurer) ? undefined : render(refusal, adventurer),
      command: going(direction),
    };
  });
  const points = freePoints(campaign, hero.build);
  const shortcut = (
    isOffered: boolean,
    key: string,
    label: string,
    icon: string,
    verb: string,
    word: string,
  ): Entry[] => (isOffered ? [{ key, label, icon, command: heroCommand(verb, [], word), isShortcut: true }] : []);
  return {
    title: room.name,
    entries: [
      ...choices.filter(({ key }) => key !== "b"),
      ...exits,
      ...choices.filter(({ key }) => key === "b"),
      ...shortcut(true, "i", "Inventory", "knapsack", "open", "pack"),
      ...shortcut(true, "c", "Character", "person", "show", "sheet"),
      ...shortcut(
        points > 0 || campaign.reallocate,
        "p",
        points > 0 ? `Spend ${counted(points, "point")}` : "Points",
        "upgrade",
        "open",
        "points",
      ),
      ...shortcut(
        atlas.rooms.size > 3 && !choices.some(({ key }) => key === "m"),
        "m",
        "Map",
        "treasure-map",
        "show",
        "map",
      ),
      ...shortcut(campaign.quests.length > 0, "j", "Journal", "open-book", "show", "journal"),
      ...shortcut(campaign.recipes.length > 0, "r", "Recipes", "cauldron", "open", "recipes"),
      ...shortcut(hero.lore.length > 0, "v", "Bestiary", "beast-eye", "show", "bestiary"),
    ],
  };
}
