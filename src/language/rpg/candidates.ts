import { extended } from "../../core/collections.ts";
import { heroCommand } from "../../engine/command.ts";
import type { Game } from "../../engine/game.ts";
import type { State } from "../../engine/state.ts";
import { type Command, offered } from "../../engine/step.ts";
import { questionFor } from "../../rules/rpg/campaign/commands.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { isChoice } from "../../rules/world/world.ts";
import { menuFor } from "./menu.ts";

/** What a battle refuses, so that it can say so. */
export function peacetimeCommands(rpg: HeroContext): Command[] {
  return rpg
    .held()
    .flatMap(({ id, kind }) =>
      kind === "food" || kind === "gear" ? [heroCommand(kind === "food" ? "consume" : "equip", [id])] : [],
    );
}

/** What could be meant, including what would be refused, so that the refusal can say why. */
export function candidatesIn(game: Game, state: State, rpg: HeroContext): Command[] {
  const { entries } = menuFor(game, state);
  const listedHere = entries.flatMap(({ command }) =>
    command && (command.rules || isChoice(command)) ? [command] : [],
  );
  const pages = ["sheet", "journal", "bestiary", ...(entries.length > 0 ? ["everything"] : [])].map((page) =>
    heroCommand("show", [], page),
  );
  const always = [...listedHere, ...offered(game, state).filter(({ rules }) => rules === "hero"), ...pages];
  if (rpg.battle) {
    const foes = rpg
      .arena()
      .side(true)
      .map(({ index }) => `${index}`);
    const aimed = listedHere.filter(({ verb }) => ["attack", "cast", "consume"].includes(verb));
    return [
      ...always,
      heroCommand("flee"),
      heroCommand("show", [], "pack"),
      ...foes.flatMap((word) => [heroCommand("target", [], word), ...aimed.map((each) => extended(each, { word }))]),
    ];
  }
  if (questionFor(rpg)) return always;
  const verbsFor = (isGear: boolean): string[] =>
    isGear ? ["equip", "unequip", "sell", "reforge", "dismantle"] : ["sell"];
  return [
    ...always,
    ...["pack", "points", "recipes", "sell"].map((screen) => heroCommand("open", [], screen)),
    ...rpg.held().flatMap(({ id, gear }) => verbsFor(gear !== undefined).map((verb) => heroCommand(verb, [id]))),
    ...rpg.campaign.recipes.map(({ makes }) => heroCommand("craft", [makes])),
  ];
}
