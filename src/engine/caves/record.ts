import type { Renaming } from "../../core/renaming.ts";
import type { Delve } from "../../rules/caves/delve.ts";
import { errandsIn } from "../../rules/world/deeds.ts";
import type { Game } from "../game.ts";

/** Undefined if the cave, or the way into it, has been retired. */
export function delveUnderWay({ caves, world }: Game, delve: Delve, renaming: Renaming): Delve | undefined {
  const cave = renaming.find("cave", delve.cave, (id) => caves.some((each) => each.id === id));
  if (delve.errand === undefined) return cave === undefined ? cave : { ...delve, cave };
  const errand = renaming.find("rule", delve.errand, (id) => errandsIn(world).get(id)?.errand.type === "delve");
  return cave === undefined || errand === undefined ? undefined : { ...delve, cave, errand };
}
