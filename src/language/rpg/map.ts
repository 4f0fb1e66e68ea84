import { unique } from "../../core/collections.ts";
import { offersIn } from "../../rules/campaign/leads.ts";
import type { Standing } from "../../rules/campaign/venture.ts";
import { chartOf } from "../../rules/world/chart.ts";
import { line, type Passage, toned } from "../passage.ts";

/** A menu's choices have no compass directions, so its places are listed and not drawn. */
export function listPlaces(standing: Standing): Passage[] {
  const { adventurer } = standing;
  return chartOf(adventurer).map(({ id, name, exits }) => {
    const ways = [...exits, ...offersIn(standing, id).map(({ choice }) => choice)];
    const names = unique(ways.flatMap(({ to }) => (to ? adventurer.atlas.room(to).name : [])));
    const onward = names.length > 0 ? `: to ${names.join(", ")}` : "";
    return line(toned("strong", name), id === adventurer.room ? " (you are here)" : "", onward);
  });
}
