import { extended } from "../../../core/collections.ts";
import type { Action } from "../../world/world.ts";
import { freePoints } from "../hero/growth.ts";
import { spellsOnOffer } from "../hero/hero.ts";
import { barToDeal, boughtByShop, DEALS, stockFor } from "../items/dealing.ts";
import { optionsIn } from "./battle-view.ts";
import { catalogueOf } from "./campaign.ts";
import { questionFor } from "./commands.ts";
import { canRout, mayWait, stanceWait } from "./fights.ts";
import type { HeroContext } from "./hero-context.ts";

const on = (verb: string, id: string, word?: string): Action => ({ verb, things: [id], word });
const just = (verb: string, word?: string): Action => ({ verb, things: [], word });

/** The moves of a battle. Each is accepted. */
export function battleMoves(rpg: HeroContext): Action[] {
  const arena = rpg.arena();
  const foes = arena.side(true).map(({ index }) => `${index}`);
  const stances =
    arena.combat.stances?.list.filter((_, i) => i !== arena.hero.state.stance && stanceWait(arena) === 0) ?? [];
  const moves = optionsIn(rpg, arena).flatMap(([{ command, isAimed, hindrance }, { when }]) => {
    if (hindrance) return [];
    // A spell with a condition may be legal against only the present target.
    return isAimed && foes.length > 1
      ? (when ? [`${arena.hero.state.target}`] : foes).map((word) => extended(command, { word }))
      : [command];
  });
  return [
    ...moves,
    ...(mayWait(arena) ? [just("wait")] : []),
    ...(canRout(arena) ? [just("rout")] : []),
    ...stances.map(({ id }) => just("stance", id)),
  ];
}

/** The hero's commands that are worth trying outside a battle. Some may be refused. */
export function heroMoves(rpg: HeroContext): Action[] {
  const { campaign, hero } = rpg;
  const question = questionFor(rpg);
  const stats = campaign.combat.stats.filter(({ perPoint }) => perPoint > 0);
  const spending = [
    ...(freePoints(campaign, hero.build) > 0
      ? [just("spend_all", "wisely"), just("spend_all", "random"), ...stats.map(({ id }) => on("spend", id, "1"))]
      : []),
    just("reallocate"),
  ];
  if (question === "name") return [just("name", campaign.heroName)];
  if (question === "spell") return spellsOnOffer(campaign, hero.build).map((id) => on("learn", id));
  if (question === "points") return [just("back"), ...spending];
  if (question) return (catalogueOf(campaign).origins.get(question) ?? []).map(({ id }) => on("become", id));

  const held = rpg.held();
  const goods = new Set([
    ...(stockFor(rpg) ?? []),
    ...held,
    ...boughtByShop(rpg).map(([id]) => rpg.good(id)),
    ...campaign.recipes.map(({ makes }) => rpg.good(makes)),
  ]);
  return [
    ...(hero.screens.length > 0 ? [just("back")] : []),
    ...held.flatMap(({ id, kind, gear, use }) => [
      ...(gear ? [on("equip", id)] : []),
      ...(use ? [on("consume", id)] : []),
      ...(kind === "tool" ? [on("try", id)] : []),
    ]),
    ...DEALS.flatMap((deal) => [...goods].flatMap((good) => (barToDeal(rpg, deal, good) ? [] : [on(deal, good.id)]))),
    just("sell_junk"),
    ...spending,
  ];
}
