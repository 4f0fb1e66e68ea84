import { entry } from "../../../core/collections.ts";
import { holds } from "../../../core/expression.ts";
import { render } from "../../../core/text.ts";
import { exitsOf } from "../../world/scene.ts";
import type { Choice } from "./campaign.ts";
import type { HeroContext } from "./hero-context.ts";
import { offersIn } from "./leads.ts";
/** A place on the map of a game that is played from menus. */
export interface Place {
  id: string;
  name: string;
  icon?: string;
  status: "here" | "known" | "new" | "locked";
  /** Why it cannot be entered, if that is known. */
  lock?: string;
  /** How many one-off things there are to do. */
  waiting: number;
  /** The places that are reached by way of this one. */
  beyond: Place[];
}

/** A choice that costs nothing and does nothing but lead somewhere. */
export const isPlainWay = ({ kind, cost, once, yields }: Choice): boolean =>
  kind === "go" && cost === 0 && !once && yields.length === 0;

function waysFrom(rpg: HeroContext, room: string): { to: string; lock?: string }[] {
  const { adventurer } = rpg;
  const shown = exitsOf(adventurer, room).map(({ direction }) => direction);
  const exits = adventurer.atlas.room(room).exits.filter(({ direction }) => shown.includes(direction));
  return [
    ...offersIn(rpg, room).flatMap(({ choice: { to }, lock }) => (to ? [{ to, lock }] : [])),
    ...exits.map(({ to = "", when, refusal }) => ({
      to,
      lock: holds(when, adventurer) ? undefined : render(refusal, adventurer),
    })),
  ];
}

/** The places that the hero knows of, as trees from where the game began. A second tree is of places with no way in now. */
export function placesOf(rpg: HeroContext): Place[] {
  const { adventurer } = rpg;
  const { atlas } = adventurer;
  const placed = new Map<string, Place>();
  const add = (id: string, lock?: string): Place => {
    const { name, icon } = atlas.room(id);
    const isKnown = adventurer.hasVisited(id);
    const open = isKnown ? "known" : "new";
    const waiting = isKnown
      ? offersIn(rpg, id).filter((each) => each.choice.once && each.lock === undefined).length
      : 0;
    const there = lock === undefined ? open : "locked";
    return entry(placed, id, () => ({
      id,
      name,
      icon,
      lock,
      waiting,
      beyond: [],
      status: id === adventurer.room ? "here" : there,
    }));
  };
  return [atlas.world.start, adventurer.room].flatMap((root) => {
    if (placed.has(root)) return [];
    const pending = [add(root)];
    for (const place of pending) {
      const ways = adventurer.hasVisited(place.id) ? waysFrom(rpg, place.id) : [];
      for (const { to, lock } of ways.sort((a, b) => Number(a.lock !== undefined) - Number(b.lock !== undefined)))
        if (!placed.has(to)) place.beyond.push(pending[pending.push(add(to, lock)) - 1] as Place);
    }
    return pending.slice(0, 1);
  });
}

export const flattened = (places: Place[]): Place[] => places.flatMap((place) => [place, ...flattened(place.beyond)]);
