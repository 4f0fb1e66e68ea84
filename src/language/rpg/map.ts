import { unique } from "../../core/collections.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { offersIn } from "../../rules/rpg/campaign/leads.ts";
import { chartOf } from "../../rules/world/chart.ts";
import { line, type Passage, toned } from "../passage.ts";

/** A menu's choices have no compass directions, so its places are listed and not drawn. */
export function listPlaces(rpg: HeroContext): Passage[] {
  const { adventurer } = rpg;
  return chartOf(adventurer).map(({ id, name, exits }) => {
    const ways = [...exits, ...offersIn(rpg, id).map(({ choice }) => choice)];
    const names = unique(ways.flatMap(({ to }) => (to ? adventurer.atlas.room(to).name : [])));
    const onward = names.length > 0 ? `: to ${names.join(", ")}` : "";
    return line(toned("strong", name), id === adventurer.room ? " (you are here)" : "", onward);
  });
}
